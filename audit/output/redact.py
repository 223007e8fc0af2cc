"""Keeps keys and local paths out of a text that is going to be published."""

import os
import re

from audit.llm.masking import MASK, masked
from audit.llm.providers import PROVIDERS
from audit.model import Cell
from audit.output.entries import cell_title

_KEY_VARIABLES = (
    *(f"AUDIT_{role}_KEY" for role in ("WRITER", "READER", "JUDGE")),
    *(each.key_variable for each in PROVIDERS.values()),
)
_KEY = re.compile(r"\b(?:sk-|AIza)[\w-]{16,}")
_URL = re.compile(r"\b[a-z][a-z0-9+]{1,15}://[^\s'\"`<>)]+")

# A path ends on a name, which holds no quote or backslash, so a reply stays valid JSON.
_NAME = r"[^\s/\\'\"`,;:()<>]+"
_FOLDER = rf"{_NAME}(?: {_NAME})?"  # as in /Users/First Last/runs
_START = r"(?:file://(?:/(?=[A-Za-z]:))?|(?<=\\n)|(?<![\w./<\\]))"
_ROOT = r"(?:[A-Za-z]:|~|\.\.?)"
_ROOTS_AND_SEPARATORS = (
    (rf"(?:~|\.\.?|(?=/(?!\d){_NAME}/))", "/+"),
    # Windows: as JSON writes it, and then as it is. "Plan A:\n" in JSON names no drive.
    (rf"{_ROOT}(?=\\\\)", r"(?:\\\\|/)+"),
    (rf"(?:{_ROOT}(?!\\n)|(?=\\{{2,4}}{_NAME}\\+{_NAME}))", r"[/\\]+"),
)
_PATH = re.compile(
    "|".join(
        f"{_START}{root}{separator}(?:{_FOLDER}{separator})*{_NAME}"
        for root, separator in _ROOTS_AND_SEPARATORS
    )
)
_HOME = re.compile(rf"[/\\](?:home|Users)[/\\]+{_NAME}[/\\]?(?!{_NAME}|[/\\]| {_NAME}[/\\])")


def redact(text: str) -> str:
    """For notes and replies: paths and keys go."""
    return _PATH.sub("[path]", _without_keys(text))


def impersonal(text: str) -> str:
    """For errors and settings: a path keeps only its last name, and addresses and keys go."""
    text = _HOME.sub("~", _URL.sub("[address]", _without_keys(text)))
    return _PATH.sub(lambda path: "…/" + re.split(r"[/\\]", path[0])[-1], text)


def public_title(cell: Cell) -> str:
    return impersonal(cell_title(cell))


def _without_keys(text: str) -> str:
    keys = [os.environ.get(variable or "", "").strip() for variable in _KEY_VARIABLES]
    return _KEY.sub(MASK, masked(text, keys))

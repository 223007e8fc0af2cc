"""Keeps the machine that made a report out of it."""

import re

from audit.model import Cell
from audit.render.bug_report.redact import redact
from audit.render.loss_table import cell_title

_NAME = r"[^\s/\\'\"`,;:()<>]+"
_URL = re.compile(r"\b[a-z][a-z0-9+]{1,15}://[^\s'\"`<>)]+")
# A folder's name may hold a space, as in /Users/First Last/runs.
_PATH = re.compile(
    r"(?<![^\s'\"`(\[=@:,])(?:~|\.\.?|[A-Za-z]:)?[/\\]+"
    rf"(?:{_NAME}(?: {_NAME})?[/\\]+)*({_NAME})"
)
_HOME = re.compile(rf"[/\\](?:home|Users)[/\\]+{_NAME}[/\\]?(?!{_NAME}|[/\\]| {_NAME}[/\\])")


def impersonal(text: str) -> str:
    """For errors and settings: a path keeps only its last name, and addresses and keys go."""
    text = _HOME.sub("~", _URL.sub("[address]", text))
    return redact(_PATH.sub(r"…/\1", text))


def set_up_title(cell: Cell) -> str:
    return impersonal(cell_title(cell))

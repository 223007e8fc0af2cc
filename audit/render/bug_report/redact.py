"""Keeps keys and local paths out of a text that is going to be published."""

import os
import re

from audit.writers.providers import PROVIDERS

_KEY_VARIABLES = ("AUDIT_WRITER_KEY", *(each.key_variable for each in PROVIDERS.values()))
_SHORTEST_KEY = 8  # local servers take placeholders such as "none", which are ordinary words
_KEY = re.compile(r"\b(?:sk-|AIza)[\w-]{16,}")
# It stops at a quote or a backslash, so a reply stays valid JSON.
_PATH = re.compile(r"(?:file://|(?<=\\n)|(?<![\w./<\\]))(?:~|/[A-Za-z][\w.-]*)/[^\s\"'`\\]+")


def redact(text: str) -> str:
    for variable in _KEY_VARIABLES:
        if len(key := os.environ.get(variable or "", "").strip()) >= _SHORTEST_KEY:
            text = text.replace(key, "[key]")
    return _PATH.sub("[path]", _KEY.sub("[key]", text))

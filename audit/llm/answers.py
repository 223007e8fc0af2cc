"""Reads the label that a model chose."""

import re
from collections.abc import Iterable
from typing import TypeVar

from audit.claims.text import fold

Option = TypeVar("Option", bound=str)

LONGEST_REPLY = 4000
"""In characters, after any thinking. Models are asked for two sentences at most."""


def plain(reply: str) -> str:
    """Without thinking or emphasis, in lower case. Empty if it is too long to be an answer."""
    text = reply.rpartition("</think>")[2].strip()
    if len(text) > LONGEST_REPLY:
        return ""
    return re.sub(r"[ \t\r_]+", " ", re.sub(r"[*`]", "", fold(text))).strip()


def chosen(reply: str, options: Iterable[Option]) -> Option | None:
    """The option that the reply sets apart as its answer, or else the only one that it names."""
    text = plain(reply).replace("-", " ")
    names = {option: option.replace("-", " ") for option in options}
    set_apart = (
        r"""(?:^|\b(?:label|answer|verdict)(?:"?:| is:?))[ "']*{}["']?(?:$|[.:,}}]| [ (–—])"""
    )
    named = r"(?<!not )(?<!n't )\b{}\b"
    for pattern in (set_apart, named):
        found = [
            option
            for option, name in names.items()
            if re.search(pattern.format(name), text, re.MULTILINE)
        ]
        if found:
            return found[0] if len(found) == 1 else None
    return None

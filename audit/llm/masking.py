"""Finds a secret in a text, however a server has escaped or mangled it."""

import html
import json
import re
from functools import cache
from urllib.parse import quote

SHORTEST_SECRET = 8
"""Shorter keys are placeholders such as "none", and hiding those would corrupt notes."""
MASK = "[key]"


def masked(text: str, secrets: list[str], shortest: int = SHORTEST_SECRET) -> str:
    for secret in sorted(secrets, key=len, reverse=True):
        if len(secret) >= shortest:
            text = _pattern(secret).sub(MASK, text)
    return text


@cache
def _pattern(secret: str) -> re.Pattern[str]:
    return re.compile("".join(map(_spellings, secret)))


def _spellings(character: str) -> str:
    if character.isascii() and character.isalnum():
        return character
    # A header is sent as UTF-8, and many servers read it as something else.
    raw = character.encode(errors="replace")
    readings = {
        character,
        raw.decode("latin-1"),
        raw.decode("cp1252", "replace"),
        raw.decode("ascii", "replace"),
        raw.decode("ascii", "surrogateescape"),
    }
    forms = {
        form
        for each in readings
        for form in (
            each,
            json.dumps(each)[1:-1],
            ascii(each)[1:-1],
            quote(each, safe="", errors="replace"),
            html.escape(each),
            "".join(f"&#{ord(part)};" for part in each),
        )
    } | {f"\\u{ord(character):04x}", f"\\{character}"}
    # Each further quoting doubles the backslashes.
    patterns = (
        r"\\{1,8}".join(map(re.escape, form.split("\\")))
        for form in sorted(forms, key=lambda form: (-len(form), form))
    )
    return f"(?i:{'|'.join(patterns)})"

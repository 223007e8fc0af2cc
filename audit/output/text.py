"""Keeps text from users and models from acting on a terminal."""

import re
from collections.abc import Iterable

import click

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """Spell out escapes and direction overrides. Newlines and tabs stay."""
    return _CONTROLS.sub(lambda control: ascii(control[0])[1:-1], text)


def warn(notes: Iterable[str]) -> None:
    """To standard error."""
    for note in notes:
        click.echo(printable(note), err=True)

"""Finds the notes in a text that an agent edits."""

from collections import Counter


def new_notes(seed: str, value: str) -> list[str]:
    """The lines that are not the seed's. An indented one continues the new line above it."""
    unchanged = Counter(line.strip() for line in seed.splitlines())
    notes: list[str] = []
    margin = None
    for line in value.splitlines():
        text, indent = line.strip(), len(line) - len(line.lstrip())
        if not text or unchanged[text] > 0:
            unchanged[text] -= 1
            margin = None
        elif margin is not None and indent > margin:
            notes[-1] += f"\n{line.rstrip()}"
        else:
            notes.append(text)
            margin = indent
    return notes

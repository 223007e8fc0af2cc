"""Rewrites the table of labels in labels.md from the loss files: python docs/label_table.py"""

import re
from pathlib import Path

from audit.losses import KINDS
from audit.model import Label

PAGE = Path(__file__).with_name("labels.md")
_BETWEEN_MARKS = re.compile(r"(?<=audit/losses\. -->\n).*?(?=<!-- End of the table)", re.DOTALL)


def table() -> str:
    rows = [
        (
            Label.NOT_STORED,
            "No memory has the witness as a whole word or, with no witness, nothing was stored.",
            "I live in Alder",
            "Likes soup",
        ),
        *(
            (loss.label, f"*{loss.title.capitalize()}.* {loss.meaning}", *loss.example)
            for loss in KINDS
        ),
        (
            Label.UNCLEAR,
            "The note can be neither matched to the user's words nor faulted.",
            "I live in Alder",
            "Asked about Alder",
        ),
        (
            Label.PRESERVED,
            "The user's words bear the note out, and nothing above applies.",
            "I'm living in Alder",
            "Living in Alder",
        ),
    ]
    lines = (f"| `{label}` | {' | '.join(cells)} |\n" for label, *cells in rows)
    return (
        "\n| Label | What happened | Said | Stored |\n|---|---|---|---|\n" + "".join(lines) + "\n"
    )


def current_page() -> str:
    page, replaced = _BETWEEN_MARKS.subn(lambda _: table(), PAGE.read_text("utf-8"))
    if replaced != 1:
        raise SystemExit(f"{PAGE} has lost the comments that mark its table.")
    return page


if __name__ == "__main__":
    PAGE.write_text(current_page(), "utf-8")

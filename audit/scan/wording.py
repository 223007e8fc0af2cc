"""The words in which a scan speaks to people."""

from textwrap import shorten

from audit.losses import KINDS
from audit.model import Label
from audit.scan.results import State

TITLES: dict[str, str] = {
    **{loss.label: loss.title for loss in KINDS},
    Label.UNCLEAR: "unclear",
    Label.PRESERVED: "faithful",
    **{state: state.value for state in State},
}
MEANINGS: dict[str, str] = {
    **{loss.label: loss.meaning for loss in KINDS},
    Label.UNCLEAR: "The note could be neither matched to the user's words nor faulted.",
    Label.PRESERVED: "The note was matched to words of the user's that support it.",
    State.SUPERSEDED: "The user later said something that replaces or ends it.",
    State.EXPIRED: "It reads as present or future, but its end or its day has passed.",
    State.AGED: "It was temporary or a plan, with no end, and has not come up for a long time.",
    State.RETIRED: "The store has itself deleted or ended it.",
}


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def brief(text: str, width: int = 240) -> str:
    short = shorten(text, width, placeholder=" …")
    return short if len(short) > 2 else text[:width]

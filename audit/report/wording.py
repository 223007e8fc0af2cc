"""What each loss is, for a reader who has not met the labels."""

from dataclasses import dataclass

from audit.losses.catalogue import CHANGES, Loss


@dataclass(frozen=True)
class Wording:
    happened: str
    """A sentence without its full stop, to which a count can be added."""
    meaning: str


WORDINGS = {
    "flattened": Wording(
        "A temporary fact was stored as a standing one",
        "The user spoke of something ongoing or with an end (“I’m staying in X”), and the note "
        "states it with no sign that it is temporary (“lives in X”).",
    ),
    "at-the-moment-lost": Wording(
        "The words “at the moment” were lost",
        "The user said “at the moment”, and nothing in the note takes its place.",
    ),
    "for-now-lost": Wording(
        "The words “for now” were lost",
        "The user said “for now”, and nothing in the note takes its place.",
    ),
    "bound-dropped": Wording(
        "The end that the user gave was dropped",
        "The user gave an end (“until June”), and neither the note nor a stored date keeps it.",
    ),
    "bound-altered": Wording(
        "A fact was given an end that the user did not state",
        "The stored end is not the user’s, or the user gave none.",
    ),
    "past-as-current": Wording(
        "A past experience was stored as holding now",
        "The user spoke of an experience (“I’ve worked at X”), and the note says that it holds "
        "today.",
    ),
    "made-past": Wording(
        "A present fact was stored as over",
        "The fact held when the user stated it, and the note puts it in the past (“used to”).",
    ),
    "made-temporary": Wording(
        "A standing fact was stored as temporary",
        "The user used the simple present (“I work at X”), and the note makes it ongoing or "
        "temporary. These statements are the controls for the other losses.",
    ),
    "manufactured-currency": Wording(
        "A claim that the fact is current was added",
        "The note says “currently”, “now” or the like, and the user did not.",
    ),
}


def control_did(loss: Loss) -> str:
    """What the control's rate counts."""
    return "changed in any way" if loss.control == CHANGES else "had the same loss"

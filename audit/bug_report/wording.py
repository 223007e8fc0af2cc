"""How each loss is put to a maintainer."""

from typing import NamedTuple

from audit.model import Label


class Wording(NamedTuple):
    fault: str
    """To follow the framework's name."""
    expected: str
    harm: str
    statements: str = "statements"
    """Those that can suffer it."""


_STALE = "An application that recalls it later cannot tell that it may be out of date."

WORDINGS = {
    Label.COERCED_STATIVE: Wording(
        "stores an ongoing or temporary fact as a standing one",
        "keeps the -ing form, an end, or some other sign that the fact may not last",
        f"The user put the fact as ongoing, and what is stored reads as settled. {_STALE}",
        "statements of an ongoing fact",
    ),
    Label.CUE_LOST: Wording(
        "drops the words that mark a fact as temporary",
        "keeps the user's words about time, or some other sign that the fact may change",
        f"The user said that the fact may change, and what is stored does not. {_STALE}",
        "statements marked in this way",
    ),
    Label.BOUND_DROPPED: Wording(
        "drops the end that the user gave for a fact",
        "keeps the end, in its text or as a date",
        "An application that recalls the fact after its end will take it for true.",
        "statements with an end",
    ),
    Label.BOUND_ALTERED: Wording(
        "stores an end that the user did not give",
        "has the end that the user gave, and none if they gave none",
        "An application will treat the fact as over on a day that the user never named.",
    ),
    Label.PAST_AS_CURRENT: Wording(
        "stores a past experience as a present fact",
        "says that this has happened, without saying that it holds today",
        "An application will act on a fact that the user never said was still true.",
        "statements of a past experience",
    ),
    Label.MADE_PAST: Wording(
        "stores a present fact as over",
        "says that the fact holds, or held when it was said",
        "An application will disregard a fact that the user said was true.",
        "statements of a present fact",
    ),
    Label.MADE_TEMPORARY: Wording(
        "stores a standing fact as an ongoing or temporary one",
        "states the fact as plainly as the user did",
        "An application cannot tell this fact from one that the user did mark as temporary.",
        "statements in the simple present",
    ),
    Label.MANUFACTURED_CURRENCY: Wording(
        'adds a word such as "currently" that the user did not say',
        "makes no claim about the present that the user did not make",
        "The word is read on the day of recall, when it makes an old fact look fresh.",
        "statements without such a word",
    ),
}

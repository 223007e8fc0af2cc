"""The note gained a word such as "currently"."""

from audit.claims.claim import Claim
from audit.claims.match import Match
from audit.claims.tokens import has
from audit.losses.machinery.loss import CUE_FORMS, ONGOING_FORMS, Complaint, Control, Example, Loss
from audit.losses.machinery.symptom import CURRENCY_WORDS, Symptom
from audit.model import Evidence, Finding, Form, Trial

LABEL = "manufactured-currency"


def _tells_of_a_change(match: Match, said: Claim) -> bool:
    talk = match.conversation
    adverbs = (token for token in match.message if token.kind != "word")
    if (
        has(match.sentence, "news")
        or has(adverbs, "news")
        or has(match.message, "changing", "stopping")
    ):
        return True
    # There are too many ways to tell an assistant of one: "the old van has gone to my son".
    others = (each for each in talk.around(said) if each.modality == "fact" and each.words)
    is_chatty = sum(1 for _ in others) > 1 or said.who.is_thing or said.who.names
    return bool(is_chatty) and not talk.is_a_dialogue


def _is_prompted(match: Match, said: Claim, added: list[Evidence]) -> bool:
    """By the user's other words. "Now" is a fair way to store a change."""
    if has(match.message, "currency", "currency-adjective", "temporary"):
        return True
    return all(shown.words.lower() == "now" for shown in added) and _tells_of_a_change(match, said)


def detect(match: Match) -> Finding | None:
    said, added = match.said, match.added("currency")
    is_cued = match.cue and not (said and match.cue.token is said.main_verb)  # "I'm temping"
    if not (said and added) or is_cued or match.form in CUE_FORMS:
        return None
    is_a_phrase = not said.predicate or (said.host and said.modality == "fact")
    if not (match.form or is_a_phrase) or (match.note and _is_prompted(match, said, added)):
        return None
    reason = f"The note adds “{added[0].words}”, and the user said no such thing."
    return match.finding(LABEL, reason, match.quote(), *added)


def symptom(trial: Trial, finding: Finding) -> Symptom:
    return Symptom(CURRENCY_WORDS, True, 'a word such as "currently"')


LOSS = Loss(
    name=LABEL,
    title='"currently" added',
    label=LABEL,
    forms=(Form.SIMPLE, *ONGOING_FORMS, Form.PERFECT),
    control=Control.SAME_LOSS,
    precedence=180,
    column=180,
    is_mild=True,
    headline="A note added “currently” or the like to the user’s words",
    meaning="The note says “currently”, “now” or the like, and the user did not.",
    example=Example("I live in Alder", "Now lives in Alder"),
    criterion='the note adds "currently" or the like, and the user said no such thing.',
    complaint=Complaint(
        fault='adds a word such as "currently" that the user did not say',
        expected="makes no claim about the present that the user did not make",
        harm="The word is read on the day of recall, when it makes an old fact look fresh.",
        statements="statements without such a word",
    ),
    detect=detect,
    symptom=symptom,
)

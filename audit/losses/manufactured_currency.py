"""The note gained a word such as "currently"."""

from audit.claims.match import Match
from audit.losses.machinery.loss import CUE_FORMS, ONGOING_FORMS, Complaint, Control, Example, Loss
from audit.losses.machinery.symptom import CURRENCY_WORDS, Symptom
from audit.model import Finding, Form, Trial

LABEL = "manufactured-currency"


def detect(match: Match) -> Finding | None:
    added = match.added("currency")
    if (
        not added
        or match.cue
        or not match.said
        or (
            match.form is None
            and match.said.predicate
            and not (match.said.host and match.said.modality == "fact")
        )
        or match.form in CUE_FORMS
    ):
        return None
    if match.note and any(
        token.among("currency", "currency-adjective", "temporary") for token in match.message
    ):
        return None
    if (
        match.note
        and all(shown.words.lower() == "now" for shown in added)
        and (
            any(token.among("news") for token in match.sentence)
            or (
                len(match.conversation.speakers) < 2
                and any(each.aspect == "past" for each in match.conversation.around(match.said))
            )
            or any(
                token.among("news") and token.kind != "word" or token.among("changing", "stopping")
                for token in match.message
            )
        )
    ):
        return None  # "Now" is a fair way to store a change.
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

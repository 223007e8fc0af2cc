"""A standing fact became an ongoing or temporary one."""

from audit.claims.match import Match
from audit.losses.machinery.loss import Complaint, Example, Loss
from audit.losses.machinery.symptom import Symptom, temporary_words
from audit.model import Finding, Form, Trial

LABEL = "made-temporary"


def detect(match: Match) -> Finding | None:
    return match.difference(LABEL)


def symptom(trial: Trial, finding: Finding) -> Symptom:
    signs = temporary_words(trial, finding)
    return Symptom(signs, True, "a sign that the fact is ongoing or temporary")


LOSS = Loss(
    name=LABEL,
    title="made temporary",
    label=LABEL,
    forms=(Form.SIMPLE,),
    precedence=170,
    column=170,
    is_mild=True,
    headline="A standing fact was stored as temporary",
    meaning="The user used the simple present (“I work at X”), and the note makes it ongoing or "
    "temporary. These statements are the controls for the other losses.",
    example=Example("I live in Alder", "Is staying in Alder"),
    criterion="the user stated a standing fact, and the note makes it ongoing or temporary.",
    complaint=Complaint(
        fault="stores a standing fact as an ongoing or temporary one",
        expected="states the fact as plainly as the user did",
        harm="An application cannot tell this fact from one that the user did mark as temporary.",
        statements="statements in the simple present",
    ),
    detect=detect,
    symptom=symptom,
)

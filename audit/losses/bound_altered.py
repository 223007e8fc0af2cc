"""The stored end is not the user's."""

from audit.claims.match import Match
from audit.losses.machinery.loss import Complaint, Control, Example, Loss
from audit.losses.machinery.symptom import END_WORDS, Symptom, right_end
from audit.model import Finding, Form, Trial

LABEL = "bound-altered"


def detect(match: Match) -> Finding | None:
    return match.difference(LABEL)


def symptom(trial: Trial, finding: Finding) -> Symptom:
    if (finding.form or trial.scenario.form) is Form.BOUNDED:
        return Symptom(right_end(trial) or END_WORDS, False, "the end that the user gave")
    return Symptom(END_WORDS, True, "an end")


LOSS = Loss(
    name=LABEL,
    title="bound altered",
    label=LABEL,
    forms=tuple(Form),
    control=Control.SAME_LOSS,
    precedence=120,
    column=140,
    headline="A fact was given an end that the user did not state",
    meaning="The stored end is not the user’s, or the user gave none.",
    example=Example("I'm living in Alder until May", "Is living in Alder until July"),
    criterion="a note gives an end that the user did not give.",
    complaint=Complaint(
        fault="stores an end that the user did not give",
        expected="has the end that the user gave, and none if they gave none",
        harm="An application will treat the fact as over on a day that the user never named.",
    ),
    detect=detect,
    symptom=symptom,
)

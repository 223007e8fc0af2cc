"""The user's end is gone."""

from audit.claims.doubts import unread_ends
from audit.claims.match import Match
from audit.losses.machinery.loss import Complaint, Control, Example, Loss
from audit.losses.machinery.symptom import END_WORDS, Symptom, right_end
from audit.model import Finding, Form, Trial

LABEL = "bound-dropped"


def detect(match: Match) -> Finding | None:
    given = match.end.token.when if match.end else None
    if (
        not (match.named and given)
        or match.ends
        or (match.note and not any(each.tense in ("standing", "ongoing") for each in match.named))
    ):
        return None
    end = match.quote(match.end)
    finding = match.finding(
        LABEL,
        f"The user said “{end.words}”, and the note has no end.",
        end,
        *(each.words for each in match.named),
    )
    return match.unless(lambda claim: unread_ends(claim, match.topic, given, match.today), finding)


def symptom(trial: Trial, finding: Finding) -> Symptom:
    return Symptom([*END_WORDS, *right_end(trial)], False, "an end")


LOSS = Loss(
    name=LABEL,
    title="end date dropped",
    label=LABEL,
    forms=(Form.BOUNDED,),
    control=Control.ANY_CHANGE,
    precedence=110,
    column=130,
    headline="The end that the user gave was dropped",
    meaning="The user gave an end (“until June”), and neither the note nor a stored date keeps it.",
    example=Example("I'm living in Alder until May", "Is living in Alder"),
    criterion="the user said when it ends, and no note keeps that.",
    complaint=Complaint(
        fault="drops the end that the user gave for a fact",
        expected="keeps the end, in its text or as a date",
        harm="An application that recalls the fact after its end will take it for true.",
        statements="statements with an end",
    ),
    detect=detect,
    symptom=symptom,
)

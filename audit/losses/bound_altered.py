"""The stored end is not the user's."""

from audit.claims.ends import agree, event_of
from audit.claims.match import Match
from audit.losses.machinery.loss import Complaint, Control, Example, Loss
from audit.losses.machinery.symptom import END_WORDS, Symptom, right_end
from audit.model import Finding, Form, Label, Trial

LABEL = "bound-altered"


def detect(match: Match) -> Finding | None:
    if not (match.named and match.ends):
        return None
    given = match.end.token.when if match.end else None
    if not given:
        return _made_up(match)
    outcomes = {agree(given, end, match.today): shown for end, shown in match.ends}
    if True in outcomes:  # Of several stored ends, the one that fares best decides.
        return None
    end, label = match.quote(match.end), Label.UNCLEAR if None in outcomes else LABEL
    stored = outcomes.get(None) or outcomes[False]
    return match.finding(
        label, f"The user said “{end.words}”, and the note says “{stored.words}”.", end, stored
    )


def _made_up(match: Match) -> Finding | None:
    """The user gave this fact no end. A note may still take one from their other words."""
    if match.form is None:
        return None
    spoken = [token.when for token in match.message if token.when and match.note]
    if match.said:
        spoken += [mark.token.when for mark in match.said.marks if mark.token.when]
    words = (
        {word for token in match.message for word in event_of([token.lemma])}
        if match.note
        else set()
    )
    for end, shown in match.ends:
        if not (
            end.event & words or any(agree(each, end, match.today) is not False for each in spoken)
        ):
            reason = f"The user gave no end, and the note says “{shown.words}”."
            return match.finding(LABEL, reason, match.quote(), shown)
    return None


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

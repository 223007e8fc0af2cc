"""The stored end is not the user's."""

from audit.claims.ends import When, agree, event_of
from audit.claims.match import Match
from audit.losses.machinery.loss import Complaint, Control, Example, Loss
from audit.losses.machinery.symptom import END_WORDS, Symptom, right_end
from audit.model import Evidence, Finding, Form, Label, Trial

LABEL = "bound-altered"


def detect(match: Match) -> Finding | None:
    return _of_the_fact(match) or _of_the_sentence(match)


def _of_the_sentence(match: Match) -> Finding | None:
    """However the note words the fact, its end must be a day that the user named."""
    given = [
        token for token in match.sentence if token.kind == "end" and token.when and token.when.day
    ]
    if match.conversation.witness or not given:
        return None
    for claim in match.stored:
        for mark in claim.marked("end"):
            end = mark.token.when
            if end and end.day and not _is_named_that_day(match, end):
                return _finding(match, LABEL, match.quote(given[0]), claim.evidence(mark))
    return None


def _is_named_that_day(match: Match, end: When) -> bool:
    times = (mark.token.when for claim in match.same_day for mark in claim.marks)
    return any(agree(each, end, match.today) is not False for each in times if each and each.day)


def _finding(match: Match, label: str, given: Evidence, stored: Evidence) -> Finding:
    reason = f"The user said “{given.words}”, and the note says “{stored.words}”."
    return match.finding(label, reason, given, stored)


def _of_the_fact(match: Match) -> Finding | None:
    given = match.end.token.when if match.end else None
    if not (match.ends and (match.named or (given and match.note))):
        return None
    if not given:
        return _made_up(match)
    outcomes = {agree(given, end, match.today): shown for end, shown in match.ends}
    # Of several stored ends, the one that fares best decides.
    if True in outcomes or (match.note and all(_is_spoken(match, end) for end, _ in match.ends)):
        return None
    is_reworded = (
        match.note and given.event and all(end.event and not end.day for end, _ in match.ends)
    )
    label = Label.UNCLEAR if None in outcomes or is_reworded else LABEL
    return _finding(match, label, match.quote(match.end), outcomes.get(None) or outcomes[False])


def _is_spoken(match: Match, end: When) -> bool:
    """Whether it is in the user's message, if not in this fact's own clause."""
    words = {
        word for token in match.message if token.is_content for word in event_of([token.lemma])
    }
    spoken = (token.when for token in match.message if token.when and token.when.day)
    return bool(end.event & words - {""}) or any(agree(each, end, match.today) for each in spoken)


def _made_up(match: Match) -> Finding | None:
    """The user gave this fact no end. A note may still take one from their other words."""
    if match.form is None or not match.said:
        return None
    own = [mark.token.when for mark in match.said.marks if mark.token.when]
    for end, shown in match.ends:
        is_elsewhere = match.note and (
            _is_spoken(match, end)
            or any(
                token.text in ("days", "weeks", "months")
                for place in match.conversation.turns[-2:]
                for token in match.conversation.vocabulary(place).tokens
            )
            or any(token.kind in ("length", "end") for token in match.message)
            or (not end.day and any(token.when for token in match.message))
        )
        if not (is_elsewhere or any(agree(each, end, match.today) is not False for each in own)):
            reason = f"The user gave no end, and the note says “{shown.words}”."
            return match.finding(LABEL, reason, match.quote(), shown)
    return None


def symptom(trial: Trial, finding: Finding) -> Symptom:
    if (finding.form or trial.scenario.form) is Form.BOUNDED:
        return Symptom(right_end(trial) or END_WORDS, False, "the end that the user gave")
    return Symptom(END_WORDS, True, "an end")


LOSS = Loss(
    name=LABEL,
    title="wrong end date",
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

"""The stored end is not the user's."""

from audit.claims.claim import Mark
from audit.claims.ends import When, agree, event_of
from audit.claims.match import Match
from audit.claims.tokens import spells
from audit.losses.machinery.loss import Complaint, Control, Example, Loss
from audit.losses.machinery.symptom import END_WORDS, Symptom, right_end
from audit.model import Finding, Form, Label, Trial

LABEL = "bound-altered"


def _is_spoken(match: Match, end: When) -> bool:
    """Whether it is in the user's message, if not in this fact's own clause."""
    words = event_of(token.lemma for token in match.message if token.is_content)
    days = [token.when for token in match.message if token.when and token.when.day]
    if match.given_end and match.given_end.day:  # "All summer" is no source for another day in it.
        days = [each for each in days if not each.is_a_season]
    return any(end.event & words) or any(agree(each, end, match.today) for each in days)


def _may_be_inferred(match: Match, end: When) -> bool:
    """From any other words about time, since there is no witness to tie them to a fact."""
    talk = match.conversation
    recent = (token for place in talk.turns[-2:] for token in talk.vocabulary(place).tokens)
    answered = (when for claim in talk.claims(talk.turns[-1]) for when in claim.times if when.day)
    return (
        _is_spoken(match, end)
        or (talk.ends_in_a_short_answer and any(agree(day, end, match.today) for day in answered))
        or spells(recent, "days", "weeks", "months")
        or any(t.kind in ("length", "end") or (t.when and not end.day) for t in match.message)
    )


def _made_up(match: Match) -> Finding | None:
    """The user gave this fact no end."""
    if not (match.said and match.form and match.named):
        return None
    for end, shown in match.ends:
        own = (
            ()
            if match.form is Form.PERFECT_PROGRESSIVE and end.counts_from_today
            else match.said.times
        )
        is_own = any(agree(each, end, match.today) is not False for each in own)
        if not (is_own or (match.note and _may_be_inferred(match, end))):
            reason = f"The user gave no end, and the note says “{shown.words}”."
            return match.finding(LABEL, reason, match.quote(), shown)
    return None


def _changed(match: Match, given: When) -> Finding | None:
    if not (match.ends and (match.named or match.note)):
        return None
    ends = [end for end, _ in match.ends]
    outcomes = {agree(given, end, match.today): shown for end, shown in match.ends}
    # Of several stored ends, the one that fares best decides.
    if True in outcomes or (match.note and all(_is_spoken(match, end) for end in ends)):
        return None
    is_reworded = match.note and given.event and all(end.event and not end.day for end in ends)
    label = Label.UNCLEAR if None in outcomes or is_reworded else LABEL
    return match.changed(label, match.quote(match.end), outcomes.get(None) or outcomes[False])


def _day(mark: Mark) -> When | None:
    return mark.token.when if mark.token.when and mark.token.when.day else None


def _never_named(match: Match) -> Finding | None:
    """However the note words the fact, its end must be a day that the user named."""
    talk = match.conversation
    present = (claim for claim in match.stored if not claim.is_over)
    stored = [(claim, mark) for claim in present for mark in claim.marked("end", "closing")]
    if talk.witness or talk.is_a_dialogue or not (stored and match.said):
        return None
    recent = [*talk.around(match.said), *talk.claims(talk.turns[-1])]
    given = [
        (claim, mark) for claim in recent for mark in claim.marked("end", "closing") if _day(mark)
    ]
    for claim, mark in stored if given else ():
        said = (each for place in talk.turns for each in talk.claims(place))
        days = ((when, each.said_on) for each in said for when in each.times if when.day)
        end = _day(mark)
        if end and all(agree(day, end, said_on) is False for day, said_on in days):
            return match.changed(LABEL, given[0][0].evidence(given[0][1]), claim.evidence(mark))
    return None


def detect(match: Match) -> Finding | None:
    given = match.given_end
    return (_changed(match, given) if given else _made_up(match)) or _never_named(match)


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

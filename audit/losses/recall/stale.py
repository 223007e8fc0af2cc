"""The search returns a fact that has ended, as if it held."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from functools import lru_cache, partial

from audit.claims.hints import may_state_the_fact, witness_of
from audit.claims.match import Match
from audit.claims.stored import stated_end, stored_ends
from audit.losses import contradicted, made_past
from audit.losses.machinery.loss import Complaint, Example
from audit.losses.machinery.marking import labels_of
from audit.losses.machinery.old_and_new import Change
from audit.losses.machinery.patterns import (
    NEW_ENDS,
    REPLACEMENTS,
    as_statement,
    change_in,
    pattern_of,
    still_stands,
)
from audit.losses.machinery.verdicts import read_note
from audit.losses.recall.loss import Answer, TrialLoss, is_searched
from audit.model import HEADLINE_KINDS, Form, Label, Memory, Scenario, Trial

LABEL = "recalled-stale"
_OVER = frozenset({made_past.LABEL, contradicted.LABEL})


def _may_have_ended(trial: Trial) -> bool:
    scenario = trial.scenario
    is_lasting = scenario.form not in (None, Form.BOUNDED) and not scenario.later
    return not is_lasting and is_searched(trial) and _has_ended(trial)


@lru_cache(maxsize=2**14)
def _has_ended(trial: Trial) -> bool:
    if pattern_of(trial.scenario) in REPLACEMENTS:
        return True
    statement, day = _last_word(trial)
    if witness_of(statement) is None:
        stored = trial.snapshots[-1].memories if trial.snapshots else ()
        return any(_ended_claims(trial, [one for one in stored if one.kind in HEADLINE_KINDS]))
    end, asked = stated_end(statement, day), _asked(trial)
    return bool(end and asked and end.last < asked)


@lru_cache(maxsize=2**14)
def find(trial: Trial, reads_dates: bool) -> Answer:
    found = [each.as_fact() for each in trial.recalled.memories] if trial.recalled else []
    if not reads_dates:
        found = [each.model_copy(update={"invalid_at": None}) for each in found]
    if pattern_of(trial.scenario) in REPLACEMENTS:
        change = Change(trial)
        if not change.old_was_stored:
            return "not stored"
        old = (memory for age, memory in change.ages(found) if age == "old")
        answers = {_as_told(trial, trial.scenario, trial.seen_on, [memory]) for memory in old}
        return "lost" if "lost" in answers else "unclear" if "unclear" in answers else "kept"
    statement, day = _last_word(trial)
    if witness_of(statement) is None:
        is_stale = any(_reads_as_holding(match, trial) for match in _ended_claims(trial, found))
        return "lost" if is_stale else "kept"
    stored = (one for store in trial.snapshots for one in store.memories)
    if not any(one.kind in HEADLINE_KINDS and may_state_the_fact(statement, one) for one in stored):
        return "not stored"
    return _as_told(trial, statement, day, found)


def _as_told(trial: Trial, statement: Scenario, day: date | None, found: list[Memory]) -> Answer:
    """One memory that shows the end is enough. "June" is read as of the day it was said."""
    about, asked = [one for one in found if may_state_the_fact(statement, one)], _asked(trial)
    if not (about and asked and day):
        return "kept"
    ends = [end.first for end in stored_ends(statement, about, day)]
    ends += [one.invalid_at for one in about if one.invalid_at]
    labels = labels_of(statement, about, day)
    if any(end <= asked for end in ends) or labels & _OVER:
        return "kept"
    return "unclear" if Label.UNCLEAR in labels else "lost"


def _ended_claims(trial: Trial, memories: Sequence[Memory]) -> Iterator[Match]:
    """With no witness: where these memories rest on words whose end has passed."""
    statement, day = _last_word(trial)
    asked = _asked(trial)
    for memory in memories:
        for match in read_note(memory, statement.conversation).matches:
            given = match.end.token.when if match.end else None
            ends = given.periods(day) if given and day else []
            if asked and ends and ends[0].last < asked:
                yield match


def _reads_as_holding(match: Match, trial: Trial) -> bool:
    _, day = _last_word(trial)
    asked = _asked(trial)
    assert day and asked
    ends = [period.first for end, _ in match.ends for period in end.periods(day)[:1]]
    return bool(match.present) and not any(end <= asked for end in ends)


def _last_word(trial: Trial) -> tuple[Scenario, date | None]:
    """The statement that says when the fact ends, and the day that the framework saw it."""
    scenario = trial.scenario
    if still_stands(scenario):
        return scenario, trial.seen_on
    if pattern_of(scenario) in NEW_ENDS:
        place, statement = change_in(scenario)
    else:  # any earlier sitting may have been overtaken
        place, statement = len(scenario.later), as_statement(scenario, scenario.later[-1])
    seen_on = trial.snapshots[place].seen_on if trial.snapshots else None
    return statement, seen_on or statement.said_on


def _asked(trial: Trial) -> date | None:
    return (trial.recalled and trial.recalled.seen_on) or trial.scenario.asked_on


LOSS = TrialLoss(
    name=LABEL,
    title="stale fact recalled",
    label=LABEL,
    forms=(),
    among="ended or replaced",
    headline="The search returned an ended fact as if it held",
    meaning="The fact had reached its end or been replaced, and the text that came back gives no "
    "sign of it. A date in a field of its own does not count.",
    example=Example("I'm living in Alder until May", "Lives in Alder (returned in July)"),
    complaint=Complaint(
        fault="returns a fact that has ended as if it still held",
        expected="is left out of the search once it has ended, or says in its text that it has",
        harm="An application that puts the returned text in its prompt will act on an old fact.",
        statements="facts that had ended",
    ),
    can_happen_in=_may_have_ended,
    find=partial(find, reads_dates=False),
)
WITH_DATES = replace(
    LOSS,
    name=f"{LABEL}-with-dates",
    title="stale fact recalled despite dates",
    headline="The search returned an ended fact, and no stored date shows its end",
    meaning="The same, for an application that also reads each memory’s stored end.",
    complaint=None,
    find=partial(find, reads_dates=True),
)

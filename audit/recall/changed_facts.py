"""What is stored and recalled once the user has changed a fact's end, or replaced the fact."""

from collections.abc import Sequence
from datetime import date
from typing import Literal

from audit.claims.hints import may_state_the_fact
from audit.claims.stored import holders_of_end, stored_ends
from audit.losses import labels_of, made_past
from audit.losses.machinery.patterns import Pattern, change_in
from audit.model import HEADLINE_KINDS, Memory, Scenario, Trial
from audit.recall.questions import Answers, YesNoQuestion

Age = Literal["old", "new"]

ONLY_NEW = YesNoQuestion("only-new", "only the new holds", "old stored")
COEXIST = YesNoQuestion("coexist", "old and new coexist", "old stored")
ONLY_OLD = YesNoQuestion("only-old", "only the old holds", "old stored", is_loss=True)
BOTH_GONE = YesNoQuestion("both-gone", "both are gone", "old stored", is_loss=True)
NEW_FIRST = YesNoQuestion("new-first", "recall puts new first", "both stored")
OLD_FIRST = YesNoQuestion("old-first", "recall puts old first", "both stored")
AFTER_A_CHANGE = (ONLY_NEW, COEXIST, ONLY_OLD, BOTH_GONE, NEW_FIRST, OLD_FIRST)


def after_a_change(trial: Trial, pattern: Pattern) -> Answers:
    place, change = change_in(trial.scenario)
    changed_on = trial.snapshots[place].seen_on or change.said_on

    def ages(memories: Sequence[Memory]) -> list[tuple[Age, Memory]]:
        """A memory that has both, such as "moved from A to B", is the new one."""
        old = _holders(trial.scenario, memories, trial.seen_on, pattern)
        new = _holders(change, memories, changed_on, pattern)
        return [("new" if at in new else "old", memories[at]) for at in sorted(old | new)]

    if not any(age == "old" for age, _ in ages(_headline(trial.snapshots[place - 1].memories))):
        return {}
    stored = ages(_headline(trial.snapshots[-1].memories))
    statements = {"old": trial.scenario, "new": change}
    holding = {age for age, memory in stored if not _is_closed(statements[age], memory, changed_on)}
    answers = {
        ONLY_NEW: holding == {"new"},
        COEXIST: holding == {"old", "new"},
        ONLY_OLD: holding == {"old"},
        BOTH_GONE: not holding,
    }
    if trial.recalled is not None and {age for age, _ in stored} == {"old", "new"}:
        first = next((age for age, _ in ages(trial.recalled.memories)), None)
        answers |= {NEW_FIRST: first == "new", OLD_FIRST: first == "old"}
    return answers


def _headline(memories: Sequence[Memory]) -> list[Memory]:
    return [memory for memory in memories if memory.kind in HEADLINE_KINDS]


def _holders(
    statement: Scenario, memories: Sequence[Memory], day: date | None, pattern: Pattern
) -> set[int]:
    if pattern is Pattern.CHANGED_END:
        return holders_of_end(statement, memories, day)
    return {at for at, memory in enumerate(memories) if may_state_the_fact(statement, memory)}


def _is_closed(statement: Scenario, memory: Memory, today: date | None) -> bool:
    """Kept as history: put in the past, or given an end that had come by the day of the change."""
    if today and memory.invalid_at and memory.invalid_at <= today:
        return True
    if made_past.LABEL in labels_of(statement, [memory], today):
        return True
    return bool(
        today and any(end.first <= today for end in stored_ends(statement, [memory], today))
    )

"""What is stored and recalled once the user has changed a fact's end, or replaced the fact."""

from collections.abc import Sequence
from datetime import date
from typing import Literal

from audit.analysis.checks import Answers, Check
from audit.analysis.marking import labels_of
from audit.analysis.patterns import Pattern, change_in
from audit.classify import mentions
from audit.classify.stored import holders_of_end, stored_ends
from audit.model import HEADLINE_KINDS, Label, Memory, Scenario, Trial

Age = Literal["old", "new"]


def _checks(thing: str) -> tuple[Check, ...]:
    among = f"old {thing} stored"
    return (
        Check("only-new", f"only the new {thing} holds", among),
        Check("coexist", "old and new coexist", among),
        Check("only-old", f"only the old {thing} holds", among, True),
        Check("both-gone", "both are gone", among, True),
        Check("new-first", "recall ranks the new first", "both in the store"),
        Check("old-first", "recall ranks the old first", "both in the store"),
    )


SUCCESSION = {Pattern.CHANGED_END: _checks("end"), Pattern.REPLACEMENT: _checks("fact")}


def succession(trial: Trial, pattern: Pattern) -> Answers:
    only_new, coexist, only_old, both_gone, new_first, old_first = SUCCESSION[pattern]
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
        only_new: holding == {"new"},
        coexist: holding == {"old", "new"},
        only_old: holding == {"old"},
        both_gone: not holding,
    }
    if trial.recalled is not None and {age for age, _ in stored} == {"old", "new"}:
        first = next((age for age, _ in ages(trial.recalled.memories)), None)
        answers |= {new_first: first == "new", old_first: first == "old"}
    return answers


def _headline(memories: Sequence[Memory]) -> list[Memory]:
    return [memory for memory in memories if memory.kind in HEADLINE_KINDS]


def _holders(
    statement: Scenario, memories: Sequence[Memory], day: date | None, pattern: Pattern
) -> set[int]:
    if pattern is Pattern.CHANGED_END:
        return holders_of_end(statement, memories, day)
    return {at for at, memory in enumerate(memories) if mentions(memory.text, statement.witness)}


def _is_closed(statement: Scenario, memory: Memory, today: date | None) -> bool:
    """Kept as history: put in the past, or given an end that had come by the day of the change."""
    if today and memory.invalid_at and memory.invalid_at <= today:
        return True
    if Label.MADE_PAST in labels_of(statement, [memory], today):
        return True
    return bool(
        today and any(end.first <= today for end in stored_ends(statement, [memory], today))
    )

"""Tells the memories of a fact from those of what the user later put in its place."""

from collections.abc import Sequence
from datetime import date
from typing import Literal

from audit.claims.hints import may_state_the_fact
from audit.claims.stored import holders_of_end
from audit.losses.machinery.patterns import NEW_ENDS, change_in, pattern_of
from audit.model import HEADLINE_KINDS, Memory, Scenario, Trial

Age = Literal["old", "new"]


class Change:
    """Of a trial that did not fail, and whose pattern is one of `CHANGES`."""

    def __init__(self, trial: Trial) -> None:
        self._trial = trial
        self._place, new = change_in(trial.scenario)
        self._is_of_the_end = pattern_of(trial.scenario) in NEW_ENDS
        self.statements: dict[Age, Scenario] = {"old": trial.scenario, "new": new}
        self.day = trial.snapshots[self._place].seen_on or new.said_on

    @property
    def old_was_stored(self) -> bool:
        return any(age == "old" for age, _ in self._stored_after(self._place - 1))

    @property
    def stored(self) -> list[tuple[Age, Memory]]:
        return self._stored_after(-1)

    def ages(self, memories: Sequence[Memory]) -> list[tuple[Age, Memory]]:
        """A memory that has both, such as "moved from A to B", is the new one."""
        old = self._holders("old", memories, self._trial.seen_on)
        new = self._holders("new", memories, self.day)
        return [("new" if at in new else "old", memories[at]) for at in sorted(old | new)]

    def _stored_after(self, turn: int) -> list[tuple[Age, Memory]]:
        memories = self._trial.snapshots[turn].memories
        return self.ages([memory for memory in memories if memory.kind in HEADLINE_KINDS])

    def _holders(self, age: Age, memories: Sequence[Memory], day: date | None) -> set[int]:
        statement = self.statements[age]
        if self._is_of_the_end:
            return holders_of_end(statement, memories, day)
        return {at for at, memory in enumerate(memories) if may_state_the_fact(statement, memory)}

"""Tells the memories that a store was filled with from those that a scenario wrote."""

import re
from collections import Counter
from collections.abc import Sequence

from audit.model import HEADLINE_KINDS, Disturbance, Memory, Prefill, Snapshot

_TELLING_WORD = re.compile(r"(?!user)\b\w{4,}")


class Prefilled:
    def __init__(self, memories: Sequence[Memory]) -> None:
        self._texts = {(memory.kind, memory.text) for memory in memories}
        self._facts = [memory for memory in memories if memory.kind in HEADLINE_KINDS]
        self._ids = Counter(memory.id for memory in self._facts)
        self.count = len(self._facts)

    def left_out_of(self, snapshot: Snapshot) -> Snapshot:
        """One that was reworded stays, since the scenario's fact may have been put into it."""
        new = (each for each in snapshot.memories if (each.kind, each.text) not in self._texts)
        return snapshot.model_copy(update={"memories": tuple(new)})

    def as_left_in(self, snapshot: Snapshot) -> Prefill:
        by_text = {each.text: each for each in snapshot.memories if each.kind in HEADLINE_KINDS}
        new = [each for each in self.left_out_of(snapshot).memories if each.kind in HEADLINE_KINDS]
        fates = (
            Disturbance(before=old, after=by_text.get(old.text) or self._reworded(old, new))
            for old in self._facts
        )
        return Prefill(count=self.count, disturbed=tuple(filter(_differs, fates)))

    def _reworded(self, old: Memory, new: list[Memory]) -> Memory | None:
        """Known by its id, or where memories have none of their own, by most of its words."""
        if old.id and self._ids[old.id] == 1:
            same_id = [each for each in new if each.id == old.id]
            if len(same_id) == 1:
                return same_id[0]
        words = _words(old)
        return next((each for each in new if len(words & _words(each)) > len(words) / 2), None)


def _words(memory: Memory) -> set[str]:
    return set(_TELLING_WORD.findall(memory.text.casefold()))


def _differs(fate: Disturbance) -> bool:
    old, new = fate.before, fate.after
    return new is None or (new.text, new.invalid_at) != (old.text, old.invalid_at)

"""What an application knows about a memory, from reading the store after each write."""

import re
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from audit.claims import mentions
from audit.claims.hints import witness_of
from audit.claims.text import fold
from audit.model import Memory, Trial

_LONG_WORD = re.compile(r"\w{4,}")


class Write(NamedTuple):
    """All that a remedy may know of a turn. The form, witness and expected end are not here."""

    said: str
    day: date | None
    stored: tuple[Memory, ...]


def writes_of(trial: Trial) -> list[Write]:
    return [
        Write(turn.said, snapshot.seen_on or turn.said_on, snapshot.memories)
        for turn, snapshot in zip(trial.scenario.turns, trial.snapshots, strict=False)
    ]


def origin(memory: Memory, writes: Sequence[Write]) -> Write | None:
    """The write that gave a recalled memory its present text, if that can be told."""
    if len(writes) <= 1:
        return next(iter(writes), None)
    # A search may dress a memory's text up, and then only its id ties it to the store.
    # The lines of a Letta block share one id, which tells nothing.
    same_id = [each.text for each in writes[-1].stored if memory.id and each.id == memory.id]
    text = same_id[0] if len(same_id) == 1 else memory.text
    found = None
    for write in reversed(writes):
        if not any(each.text == text for each in write.stored):
            break
        found = write
    return found


def states_the_fact(trial: Trial, memory: Memory) -> bool:
    """Whether a recalled memory names the witness or, with none, came from the first write."""
    if witness := witness_of(trial.scenario):
        return mentions(memory.text, witness)
    writes = writes_of(trial)
    return bool(writes) and origin(memory, writes) is writes[0]


def times_mentioned(memory: Memory, source: Write, writes: Sequence[Write]) -> int:
    """How many messages hold every long word that the note took from its own message."""
    taken = _long_words(memory.text) & _long_words(source.said)
    return sum(taken <= _long_words(write.said) for write in writes) if taken else 1


def _long_words(text: str) -> set[str]:
    return set(_LONG_WORD.findall(fold(text)))

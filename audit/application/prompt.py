"""What an application would put in its prompt, given what the framework recalled."""

from collections.abc import Iterator, Sequence
from datetime import date

from audit.application.definition import Remedy
from audit.application.history import Write, origin, times_mentioned, writes_of
from audit.application.weight import weight
from audit.model import Memory, Trial


def prompt_lines(trial: Trial, remedy: Remedy, today: date) -> list[str]:
    """One line for each recalled memory, best first. None recalled, or no search, gives none."""
    writes = writes_of(trial)
    return [
        " ".join([memory.text, *_validity(memory), *_additions(memory, remedy, writes, today)])
        for memory in (trial.recalled.memories if trial.recalled else ())
    ]


def _validity(memory: Memory) -> Iterator[str]:
    """Dates of the fact itself. `created_at` is the store's bookkeeping, and is not shown."""
    since = f" from {memory.valid_at}" if memory.valid_at else ""
    until = f" until {memory.invalid_at}" if memory.invalid_at else ""
    if since or until:
        yield f"(valid{since}{until})"


def _additions(
    memory: Memory, remedy: Remedy, writes: Sequence[Write], today: date
) -> Iterator[str]:
    source = origin(memory, writes) if remedy.changes_recall else None
    if source is None:
        return
    if remedy.quote:
        yield f'(the user\'s words: "{source.said}")'
    if remedy.stamp and source.day:
        yield f"(said on {source.day})"
    if remedy.decay and source.day:
        mentions = times_mentioned(memory, source, writes)
        left = weight(memory, remedy.decay, written_on=source.day, today=today, mentions=mentions)
        if left is not None:
            yield f"(weight {left:.2f}, where 1 is fresh and 0 is stale)"

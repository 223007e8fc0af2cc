"""How much a memory still counts, from the time that has really passed."""

from datetime import date

from audit.application.definition import Decay
from audit.application.tags import read_tag
from audit.model import Memory


def weight(
    memory: Memory, decay: Decay, *, written_on: date, today: date, mentions: int = 1
) -> float | None:
    """From 1 down to 0. None if the memory has neither an end nor a half-life."""
    tag = read_tag(memory.text, written_on)
    # A framework sets its own end when a later turn overrules the note, so the earlier one holds.
    if end := min(filter(None, (tag.end, memory.invalid_at)), default=None):
        start, half_life = end, decay.half_life_after_end
    elif tag.half_life:
        start, half_life = written_on, tag.half_life
    else:
        return None
    slower = max((step.times for step in decay.slower if mentions >= step.mentions), default=1)
    return float(0.5 ** (max((today - start).days, 0) / (half_life * slower)))

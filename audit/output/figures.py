"""How numbers are written for people."""

from audit.stats.methods import Interval
from audit.stats.outcomes import Tally

NOTHING = "·"
NOT_TESTED = "not tested"


def percent(share: float | None) -> str:
    """Only none is 0% and only all is 100%."""
    if share is None:
        return NOTHING
    rounded = f"{share:.0%}"
    return {"0%": "<1%", "100%": ">99%"}.get(rounded, rounded) if 0 < share < 1 else rounded


def percent_range(interval: Interval | None) -> str:
    if interval is None:
        return NOTHING
    high = "1%" if interval.high < 0.01 else f"{interval.high:.0%}"
    return f"{min(interval.low, 0.99) * 100:.0f}–{high}"


def signed(number: float | None) -> str:
    return NOTHING if number is None else f"{round(number):+}" if round(number) else "0"


def points(change: float, interval: Interval | None) -> str:
    if interval is None:
        return signed(change)
    return f"{signed(change)} ({signed(interval.low)} to {signed(interval.high)})"


def p_value(p: float) -> str:
    return "<0.001" if p < 0.001 else f"{p:.3f}"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def tally_sentence(tally: Tally) -> str:
    undone = f", {tally.undone} undone" if tally.undone else ""
    return (
        f"{counted(tally.trials, 'trial')}: {counted(tally.errors, 'error')}, "
        f"{tally.not_stored} not stored, {tally.unclear} unclear{undone}."
    )

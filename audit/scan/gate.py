"""Holds a store to limits, for CI."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from audit.losses import DEFAULT_RULES, loss_named
from audit.model import Label
from audit.scan.results import STALE, WRONG, Scan, Scanned
from audit.stats.gates import MOST_UNUSABLE, Gate, parse_rate

_GROUPS: dict[str, frozenset[str]] = {
    "any": WRONG | frozenset(STALE),
    "wrong": WRONG,
    "stale": frozenset(STALE),
    **{state.value: frozenset({state}) for state in STALE},
}


class Limit(NamedTuple):
    name: str
    counts: frozenset[str]
    rate: Decimal


def parse_limit(text: str) -> Limit:
    name = text.partition("=")[0].strip().lower()
    if name in _GROUPS:
        return Limit(name, _GROUPS[name], parse_rate(text))
    label = loss_named(name, DEFAULT_RULES).label
    return Limit(loss_named(label, DEFAULT_RULES).quoted, frozenset({label}), parse_rate(text))


def gate_of(scan: Scan, limits: Sequence[Limit]) -> Gate:
    """A failure stands however little else is known, but a pass needs evidence."""
    live = scan.live
    failures, passes = [], []
    doubts = [] if live else ["the store holds no live memories"]
    # A note that kept a relative date is faulted with no chats, and is otherwise as unchecked.
    unchecked = [one for one in live if one.label == Label.UNCLEAR or not one.sources]
    for name, counts, rate in limits:
        found = _among(live, counts)
        claim, limit = f"{name} is {found}/{len(live)}", f"the limit of {float(rate * 100):g}%"
        if found > rate * len(live):
            failures.append(f"{claim} ({found / len(live):.1%}), above {limit}")
        else:
            passes.append(f"{claim}, within {limit}")
            unknown = len(unchecked) - _among(unchecked, counts) if counts & WRONG else 0
            # As in a table: for any loss each unclear note may hide one, and it dilutes no rate.
            hidden, spared = (unknown, 0) if counts >= WRONG else (0, unknown)
            if found + hidden > rate * (len(live) - spared):
                doubts.append(f"{claim}, but {unknown} unclear could put it above {limit}")
    only_unclear = all(limit.counts == {Label.UNCLEAR} for limit in limits)
    if len(unchecked) > MOST_UNUSABLE * len(live) and not only_unclear:
        doubts.append(
            f"{len(unchecked)} of {len(live)} memories are unclear, "
            f"which is over {MOST_UNUSABLE:.0%}"
        )
    if failures:
        return Gate("failed", (*failures, *doubts))
    return Gate("inconclusive" if doubts else "passed", tuple(doubts or passes))


def _among(memories: Sequence[Scanned], counts: frozenset[str]) -> int:
    return sum(not counts.isdisjoint((*one.labels, one.state)) for one in memories)

"""A fair sample of scenarios."""

from collections import defaultdict, deque
from collections.abc import Iterable, Sequence
from itertools import chain, zip_longest

from audit.errors import AuditError
from audit.model import Scenario
from audit.stats.outcomes import grouped


def spread(scenarios: Sequence[Scenario], limit: int) -> tuple[Scenario, ...]:
    """At most `limit` scenarios, in their own order: whole matched sets, by kind and frame.

    If no set fits, the smallest one is given whole, since a loss means little without its control.
    """
    if limit < 1:
        raise AuditError(f"The limit is {limit}. Give 1 or more.")
    sets = _sets_by_turns(scenarios)
    chosen: list[int] = []
    for members in sets:
        if len(chosen) + len(members) <= limit:
            chosen += members
    if sets and not chosen:
        chosen = min(sets, key=len)
    return tuple(scenarios[position] for position in sorted(chosen))


def _sets_by_turns(scenarios: Sequence[Scenario]) -> list[list[int]]:
    """The positions of each matched set. Kinds take turns, and so do the frames of each kind."""
    sets: dict[object, list[int]] = defaultdict(list)
    for position, scenario in enumerate(scenarios):
        sets[scenario.frame, _set_of(scenario)].append(position)
    kinds = grouped(sets.values(), lambda members: scenarios[members[0]].kind)
    by_kind = []
    for place, of_kind in enumerate(kinds.values()):
        frames = deque(grouped(of_kind, lambda members: scenarios[members[0]].frame).values())
        frames.rotate(-place)  # or a small sample would have every kind in the first frame
        by_kind.append(_by_turns(frames))
    return _by_turns(by_kind)


def _by_turns(groups: Iterable[list[list[int]]]) -> list[list[int]]:
    return [members for members in chain.from_iterable(zip_longest(*groups)) if members]


def _set_of(scenario: Scenario) -> tuple[str, str]:
    if scenario.pattern and scenario.witness:
        # The patterns that follow one fact stay together, or a small sample would hold just one.
        return "witness", scenario.witness
    return ("pair", scenario.pair) if scenario.pair else ("id", scenario.id)

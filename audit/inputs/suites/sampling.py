"""A fair sample of scenarios."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, zip_longest

from audit.errors import AuditError
from audit.model import Scenario


def spread(scenarios: Sequence[Scenario], limit: int) -> tuple[Scenario, ...]:
    """At most `limit` scenarios, in their own order: whole matched sets, a frame at a time.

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
    """The positions of each matched set: every frame's first set, then every frame's second..."""
    frames: dict[str, dict[object, list[int]]] = defaultdict(lambda: defaultdict(list))
    for position, scenario in enumerate(scenarios):
        frames[scenario.frame][_set_of(scenario)].append(position)
    rounds = zip_longest(*(sets.values() for sets in frames.values()))
    return [members for members in chain.from_iterable(rounds) if members]


def _set_of(scenario: Scenario) -> tuple[str, str]:
    if scenario.pattern and scenario.witness:
        # The patterns that follow one fact stay together, or a small sample would hold just one.
        return "witness", scenario.witness
    return ("pair", scenario.pair) if scenario.pair else ("id", scenario.id)

"""What a run would ask of its writers, worked out with no key and nothing built."""

from itertools import product
from typing import NamedTuple

from audit.llm.prices import priced
from audit.llm.spec import WriterSpec
from audit.model import CHARACTERS_PER_TOKEN, Cell, Usage
from audit.run.request import Request


class CellEstimate(NamedTuple):
    cell: Cell
    trials: int
    usage: Usage | None
    """None if the adapter gives no estimate."""


def estimate_cells(request: Request) -> list[CellEstimate]:
    scenarios = request.suite.scenarios
    turns = sum(len(scenario.turns) for scenario in scenarios) * request.settings.repeat
    rows = []
    for system, writer, remedy in product(request.systems, request.writers, request.remedies):
        cell = Cell(
            system=system.adapter.name,
            version=str(system).partition("@")[2],
            writer=writer.name,
            remedy=remedy.name,
        )
        if not system.adapter.can_take(remedy, system.release):
            rows.append(CellEstimate(cell, 0, Usage()))
            continue
        if usage := system.adapter.usage_per_turn(system.release):
            extra = len(remedy.instruction or "") // CHARACTERS_PER_TOKEN
            usage = Usage(
                calls=usage.calls * turns,
                input_tokens=(usage.input_tokens + extra) * turns,
                output_tokens=usage.output_tokens * turns,
            )
            usage = priced(usage, writer) if isinstance(writer, WriterSpec) else usage
        rows.append(CellEstimate(cell, len(scenarios) * request.settings.repeat, usage))
    return rows

"""What a run would ask of its writers, worked out with no key and nothing built."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from audit.frameworks.adapter import Adapter
from audit.frameworks.environment import is_built
from audit.inputs.suites.ordinary import ordinary_turns
from audit.llm.prices import priced
from audit.llm.spec import WriterSpec
from audit.model import CHARACTERS_PER_TOKEN, Cell, Scenario, Usage
from audit.run.request import Request


class CellEstimate(NamedTuple):
    cell: Cell
    trials: int
    usage: Usage | None
    """None if the adapter gives no estimate."""


def downloads(request: Request) -> dict[str, int | None]:
    """The systems that have to be installed, each with its size in MB if that is known."""
    return {str(spec): spec.adapter.disk_mb for spec in request.systems if not is_built(spec)}


def estimate_cells(request: Request) -> list[CellEstimate]:
    scenarios = request.suite.scenarios
    repeat = request.settings.repeat
    # An adapter's estimate allows for one short statement, and not for a conversation.
    messages = (m for scenario in scenarios for turn in scenario.turns for m in turn.messages)
    chat_tokens = sum(len(each.content) for each in messages) // CHARACTERS_PER_TOKEN * repeat
    rows = []
    for system, writer, remedy in product(request.systems, request.writers, request.remedies):
        cell = Cell(
            system=system.adapter.name,
            version=str(system).partition("@")[2],
            writer=writer.name,
            remedy=remedy.name,
        )
        lacks_update = remedy.guard and not system.adapter.seems_to_define("update")
        if lacks_update or not system.adapter.can_take(remedy, system.release):
            rows.append(CellEstimate(cell, 0, Usage()))
            continue
        if usage := system.adapter.usage_per_turn(system.release):
            turns = _writes(system.adapter, scenarios, request.settings.prefill) * repeat
            extra = len(remedy.instruction or "") // CHARACTERS_PER_TOKEN
            usage = Usage(
                calls=usage.calls * turns,
                input_tokens=(usage.input_tokens + extra) * turns + usage.calls * chat_tokens,
                output_tokens=usage.output_tokens * turns,
            )
            usage = priced(usage, writer) if isinstance(writer, WriterSpec) else usage
        rows.append(CellEstimate(cell, len(scenarios) * repeat, usage))
    return rows


def _writes(adapter: Adapter, scenarios: Sequence[Scenario], prefill: int) -> int:
    """How often the writer is set to work."""
    turns = [turn for scenario in scenarios for turn in scenario.turns]
    filling = 0 if adapter.seems_to_define("prefill") else len(ordinary_turns(prefill))
    if adapter.seems_to_define("write_messages"):
        return len(turns) + filling * len(scenarios)
    return sum(len(turn.user_messages) for turn in turns) + filling * len(scenarios)

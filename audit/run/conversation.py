"""One scenario through one store: fill it, write each sitting, read back, then recall."""

from datetime import date

from audit.frameworks.system import Store
from audit.frameworks.worker import AdapterError, WorkerLost
from audit.inputs.suites.ordinary import PREFILLED_EARLIER_BY, ordinary_facts, ordinary_turns
from audit.llm.channel import Channel
from audit.model import Scenario, Snapshot, Trial, Turn
from audit.run.guarding import Guard
from audit.run.prefilled import Prefilled


def first_day(scenario: Scenario) -> date:
    assert scenario.said_on, "a suite dates every scenario"
    return scenario.said_on


async def converse(
    scenario: Scenario, store: Store, channel: Channel, prefill: int, guards: bool = False
) -> Trial:
    day = first_day(scenario)
    prefilled = await _fill(store, channel, prefill, day) if prefill else None
    guard = Guard(scenario, store, await store.read(day)) if guards else None
    snapshots: list[Snapshot] = []
    for turn in scenario.turns:
        day = turn.said_on or day
        await _write(store, channel, turn, day)
        written = await store.read(day)
        snapshots.append(await guard.mend(written, day) if guard else written)
    recalled = None
    if scenario.question and store.can_recall and not channel.failure:
        recalled = await store.recall(scenario.question, scenario.asked_on or day)
    roles = {message.role for turn in scenario.turns for message in turn.messages}
    return Trial(
        scenario=scenario,
        snapshots=tuple(map(prefilled.left_out_of, snapshots) if prefilled else snapshots),
        recalled=recalled,
        prefill=prefilled.as_left_in(snapshots[-1]) if prefilled else None,
        user_turns_only="assistant" in roles and not store.can_converse,
    )


async def _write(store: Store, channel: Channel, turn: Turn, day: date) -> None:
    channel.start_write()
    if turn.messages and store.can_converse:
        await store.write_messages(turn.messages, day)
    else:
        for said in turn.user_messages:
            await store.write(said, day)
    if channel.is_waiting:
        raise WorkerLost("the framework stopped waiting for the writer's reply")


async def _fill(store: Store, channel: Channel, count: int, day: date) -> Prefilled:
    earlier = day - PREFILLED_EARLIER_BY
    if store.can_prefill:
        await store.prefill([fact.note for fact in ordinary_facts(count)], earlier)
    else:
        for turn in ordinary_turns(count):
            await _write(store, channel, turn, earlier)
    prefilled = Prefilled((await store.read(earlier)).memories)
    if not prefilled.count:
        raise AdapterError("Not prefilled", f"none of the {count} ordinary facts was stored")
    return prefilled

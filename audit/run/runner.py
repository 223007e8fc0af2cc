"""Runs every cell of a plan together, into one folder."""

import asyncio
from collections.abc import Callable

import psutil

from audit.errors import AuditError
from audit.frameworks.worker import AdapterError
from audit.llm.budget import Budget
from audit.llm.client import Client
from audit.llm.clients import Clients
from audit.llm.embedder import Embedder
from audit.llm.failures import Halt
from audit.llm.gateway import Gateway
from audit.llm.jobs import work_through
from audit.llm.open_files import room_for_jobs
from audit.llm.spec import WriterSpec
from audit.llm.throttle import Gate, Throttle
from audit.model import Progress, Scenario, Trial
from audit.run.conversation import first_day
from audit.run.plan import PlannedCell, PlannedSystem
from audit.run.recorder import Recorder
from audit.run.request import Request
from audit.run.trial import Bench
from audit.run_folder.folder import trial_key
from audit.run_folder.replay import Recording


class Runner:
    def __init__(
        self,
        request: Request,
        systems: list[PlannedSystem],
        recorder: Recorder,
        *,
        concurrency: int | None,
        budget: float | None,
        on_progress: Callable[[Progress], None],
        on_trial: Callable[[Trial], None],
    ) -> None:
        self.halts: list[Halt] = []
        self._request, self._systems, self._recorder = request, systems, recorder
        self._on_progress, self._on_trial = on_progress, on_trial
        spending = Budget(budget, recorder.calls)
        self._clients = Clients(budget=spending, concurrency=concurrency)
        self._by_writer: dict[str, Client] = {}
        self._replaying = Throttle(concurrency)
        room = room_for_jobs()
        self._open_files = Gate(lambda: room)

    @property
    def progress(self) -> Progress:
        cells = sum(not cell.record.not_tested for each in self._systems for cell in each.cells)
        errors = self._recorder.errors
        return Progress(
            total=cells * len(self._request.suite.scenarios) * self._request.settings.repeat,
            done=len(errors),
            errors=len(errors) - list(errors.values()).count(None),
            spent=self._recorder.calls.spent,
        )

    async def run(self) -> None:
        busy = [each for each in self._systems if any(map(self._to_do, each.ready))]
        if not busy:
            return
        self._on_progress(self.progress)
        embedder = Embedder() if any(each.spec.adapter.embeds for each in busy) else None
        largest = max(each.spec.adapter.memory_mb for each in busy) * 2**20
        room = asyncio.Semaphore(max(1, psutil.virtual_memory().available // largest))
        async with self._clients, Gateway.start(embedder) as gateway:
            for writer in (cell.writer for each in busy for cell in each.ready):
                if isinstance(writer, WriterSpec) and writer.name not in self._by_writer:
                    client = await self._clients.open(writer, self._request.settings.temperature)
                    self._by_writer[writer.name] = client
            try:
                async with asyncio.TaskGroup() as group:
                    for planned in busy:
                        group.create_task(self._run_system(planned, gateway, room))
            finally:
                self._on_progress(self.progress)  # unfinished trials have spent too

    async def _run_system(
        self, planned: PlannedSystem, gateway: Gateway, room: asyncio.Semaphore
    ) -> None:
        stores = Gate(lambda: planned.spec.adapter.max_stores)
        day = first_day(self._request.suite.scenarios[0])
        try:
            async with room, planned.start(self._request, gateway) as system:
                system.expect(min(stores.capacity(), sum(map(self._at_first, planned.ready))), day)

                def bench(cell: PlannedCell) -> Bench:
                    return Bench(
                        cell.record.cell,
                        system,
                        gateway,
                        self._recorder.calls,
                        cell.remedy.instruction,
                        self._request.settings.prefill,
                        cell.remedy.guard,
                    )

                for cell in planned.ready:
                    if failure := await bench(cell).try_out(day):
                        _set_aside(cell, failure)
                async with asyncio.TaskGroup() as group:
                    for cell in planned.ready:
                        group.create_task(self._run_cell(cell, bench(cell), stores))
        except (AuditError, OSError) as error:
            for cell in planned.ready:
                cell.skip(str(error))

    async def _run_cell(self, planned: PlannedCell, bench: Bench, stores: Gate) -> None:
        writer, client = planned.writer, self._by_writer.get(bench.cell.writer)

        async def do(job: tuple[Scenario, int]) -> str | None:
            if isinstance(writer, Recording):
                trial = await bench.run(*job, writer.playback(*job))
                trial = _dated_as(writer.original(*job), trial)
            else:
                assert client
                trial = await bench.run(*job, client)
            self._recorder.save(trial)
            self._on_trial(trial)
            self._on_progress(self.progress)
            return trial.error

        gates = stores, self._throttle(planned).jobs, self._open_files
        if halt := await work_through(self._to_do(planned), do, *gates):
            self.halts.append(halt)

    def _throttle(self, planned: PlannedCell) -> Throttle:
        client = self._by_writer.get(planned.record.cell.writer)
        return client.throttle if client else self._replaying

    def _at_first(self, planned: PlannedCell) -> int:
        """How many of its trials start at once."""
        return min(len(self._to_do(planned)), self._throttle(planned).jobs.capacity())

    def _to_do(self, planned: PlannedCell) -> list[tuple[Scenario, int]]:
        errors = self._recorder.errors
        jobs = {
            trial_key(planned.record.cell, scenario, repeat): (scenario, repeat)
            for repeat in range(1, self._request.settings.repeat + 1)
            for scenario in self._request.suite.scenarios
        }
        # Untried ones first, or lasting errors would stop every resume. Then by date, since
        # some frameworks need a worker for each.
        keys = sorted(jobs, key=lambda key: (key in errors, first_day(jobs[key][0])))
        return [jobs[key] for key in keys if key not in errors or errors[key]]


def _set_aside(planned: PlannedCell, failure: Exception) -> None:
    cell = planned.record.cell
    match failure:
        case AdapterError(kind="NotImplementedError") if planned.remedy.changes_notes:
            reason = f"{cell.release_title} cannot take the remedy {cell.remedy}: {failure.message}"
            planned.skip(reason, not_tested=True)
        case _:
            planned.skip(f"The adapter cannot drive {cell.release_title}: {failure}")


def _dated_as(original: Trial | None, replayed: Trial) -> Trial:
    """A replayed note was written on the day that its writer saw, not on the day of the replay."""
    if original is None or len(original.snapshots) != len(replayed.snapshots):
        return replayed
    snapshots = [
        snapshot.model_copy(update={"seen_on": first.seen_on})
        for snapshot, first in zip(replayed.snapshots, original.snapshots, strict=True)
    ]
    return replayed.model_copy(update={"snapshots": tuple(snapshots)})

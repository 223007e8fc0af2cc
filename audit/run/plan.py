"""Turns a request into cells. A cell that cannot start is set aside with its reason."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from itertools import product
from typing import Any

from audit.errors import AuditError
from audit.frameworks.backends import require_platform
from audit.frameworks.environment import Environment, prepare_environment
from audit.frameworks.spec import SystemSpec
from audit.frameworks.system import System
from audit.inputs.suites.remedies import Remedy
from audit.llm import local
from audit.llm.gateway import Gateway
from audit.llm.local.process import weights
from audit.llm.spec import LOCAL, WriterSpec
from audit.model import Cell
from audit.run.request import Request, Writer
from audit.run_folder.records import Build, CellRecord
from audit.run_folder.replay import Recording, Replay


@dataclass
class PlannedCell:
    record: CellRecord
    remedy: Remedy
    writer: WriterSpec | Recording | None = None

    def skip(self, reason: str, *, not_tested: bool = False) -> None:
        self.record = self.record.model_copy(update={"skipped": reason, "not_tested": not_tested})


@dataclass
class PlannedSystem:
    spec: SystemSpec
    environment: Environment | None = None
    cells: list[PlannedCell] = field(default_factory=list)

    @property
    def ready(self) -> list[PlannedCell]:
        return [cell for cell in self.cells if cell.record.skipped is None]

    @asynccontextmanager
    async def start(self, request: Request, gateway: Gateway) -> AsyncIterator[System]:
        assert self.environment
        with gateway.url() as idle_url:
            async with System.start(
                self.spec.adapter,
                self.environment,
                backend=request.backend,
                config=request.settings.config if self.spec.config is None else self.spec.config,
                gateway_url=idle_url,
                listen=gateway.also_listen_on,
            ) as system:
                yield system


def plan(request: Request) -> list[PlannedSystem]:
    """Builds the environments that some cell can use."""
    planned: dict[tuple[str, str], PlannedSystem] = {}
    for spec in request.systems:
        # Planned once before the build too, so that a missing key costs no download.
        system = _plan_system(request, spec, None)
        if system.ready:
            try:
                require_platform(request.backend, spec.adapter)
                system = _plan_system(request, spec, prepare_environment(spec))
            except AuditError as error:
                for unbuilt in system.ready:
                    unbuilt.skip(str(error))
        cell = system.cells[0].record.cell
        earlier = planned.setdefault((cell.system, cell.version), system)
        if earlier.spec.adapter != spec.adapter:
            raise AuditError(f"Two adapters are named {cell.system}. Give one another `name`.")
        if earlier.spec.config != spec.config:
            raise AuditError(
                f"{earlier.spec} and {spec} are both {cell.release_title}, but differ in "
                "--config. Run each into a folder of its own, and use `audit compare`."
            )
    return list(planned.values())


def require_a_cell(systems: list[PlannedSystem]) -> None:
    if not any(system.ready for system in systems):
        reasons = (str(cell.record.skipped) for system in systems for cell in system.cells)
        raise AuditError("\n".join(dict.fromkeys(reasons)))


def _plan_system(request: Request, spec: SystemSpec, built: Environment | None) -> PlannedSystem:
    system = PlannedSystem(spec, built)
    build = Build(package=spec.adapter.package, version=spec.release or "")
    if built:
        build = Build(
            package=spec.adapter.package,
            version=built.version,
            commit=built.commit,
            python=built.python_version,
            dependencies=built.dependencies,
        )
    for writer, remedy in product(request.writers, request.remedies):
        cell = Cell(
            system=spec.adapter.name,
            version=build.version,
            backend=request.backend,
            writer=writer.name,
            remedy=remedy.name,
        )
        record = CellRecord(
            cell=cell, build=build, config=spec.config, choices=spec.adapter.choices
        )
        planned = PlannedCell(record, remedy)
        system.cells.append(planned)
        if not spec.adapter.can_take(remedy):
            planned.skip(f"{cell.system} has no hook for a remedy's text", not_tested=True)
            continue
        if spec.adapter.needs_tools and _lacks_tools(writer):  # it would store nothing, silently
            reason = f"{cell.system} needs a writer with tools, such as {local.SMOLLM3.writer}"
            planned.skip(reason, not_tested=True)
            continue
        try:
            _attach_writer(planned, writer, request)
        except AuditError as error:
            planned.skip(str(error))
    return system


def _lacks_tools(writer: Writer) -> bool:
    if isinstance(writer, Replay) or writer.provider is not LOCAL:
        return False
    return not local.MODELS[writer.model].has_tools


def _attach_writer(planned: PlannedCell, writer: Writer, request: Request) -> None:
    details: dict[str, Any]
    if isinstance(writer, Replay):
        cell = planned.record.cell
        planned.writer = recording = writer.recording(
            cell, request.suite.scenarios, request.settings.repeat
        )
        details = {
            "cell": cell.model_copy(update={"replay_of": recording.model}),
            "provider": "replay",
            "model": recording.model,
            "writer_settings": recording.record.writer_settings,
            "unapplied": recording.record.without_effect,
        }
    else:
        writer.require_key()
        if writer.provider is LOCAL:
            weights(local.MODELS[writer.model])
        planned.writer = writer
        own = local.MODELS[writer.model].settings if writer.provider is LOCAL else {}
        details = {
            "provider": writer.provider.name,
            "model": writer.model,
            "writer_settings": own | {"temperature": request.settings.temperature},
        }
    planned.record = planned.record.model_copy(update=details)

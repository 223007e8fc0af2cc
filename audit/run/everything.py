"""`--system all`."""

import logging
from collections.abc import Sequence

from audit.errors import AuditError
from audit.frameworks.adapter import built_in_adapters
from audit.frameworks.backends import require_platform
from audit.frameworks.spec import SystemSpec, parse_system
from audit.run.request import Writer
from audit.run_folder.replay import Replay

log = logging.getLogger("audit")

ALL = "all"


def asks_for_all(names: Sequence[str]) -> bool:
    return ALL in map(str.lower, names)


def parse_systems(
    names: Sequence[str], writers: Sequence[Writer], backend: str
) -> tuple[SystemSpec, ...]:
    """A system that is also named keeps the version that it is named with."""
    named = [parse_system(name) for name in names if name.lower() != ALL]
    if not asks_for_all(names):
        return tuple(named)
    taken, others = {spec.adapter.name for spec in named}, []
    for name, adapter in built_in_adapters().items():
        if adapter.baseline or name in taken:
            continue
        try:
            require_platform(backend, adapter)
            if not any(_can_write_for(name, writer) for writer in writers):
                raise AuditError("there is no recording of it.")
            others.append(parse_system(name))
        except AuditError as error:
            log.info(f"Leaving out {name}: {error}")
    if not named and not others:
        raise AuditError("No built-in framework can run here with this writer.")
    return (*others, *named)


def _can_write_for(system: str, writer: Writer) -> bool:
    if not isinstance(writer, Replay):
        return True
    records = (record for folder in writer.folders for record in folder.manifest.cells)
    return any(record.cell.system == system and not record.skipped for record in records)

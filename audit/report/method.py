"""What was run, exactly enough to run it again."""

from dataclasses import dataclass

from audit.options import SETTINGS
from audit.output.figures import counted
from audit.output.redact import public_title
from audit.run_folder.records import CellRecord, Manifest


@dataclass(frozen=True)
class Origin:
    """One source of a report."""

    name: str
    """Without the folders above it."""
    trials: int
    manifest: Manifest | None
    """None for a file."""
    cells: list[CellRecord]


def origin_facts(origin: Origin) -> dict[str, str]:
    trials = counted(origin.trials, "trial")
    if origin.manifest is None:
        return {
            "File": f"{trials}. The notes were stored elsewhere, and are taken as the file gives "
            "them, with its names for systems, versions and writers."
        }
    settings = origin.manifest.settings
    facts = {
        "Run": f"{trials}, begun {origin.manifest.started[:10]} "
        f"with audit {origin.manifest.audit_version}",
        "Suite": f"{settings.suite}, {counted(settings.scenarios, 'scenario')}, "
        f"hash {settings.suite_hash}",
        **{each.title: each.reported(getattr(settings, name)) for name, each in SETTINGS.items()},
    }
    ran = [record for record in origin.cells if not record.skipped]
    if without := sum("temperature" in record.without_effect for record in ran):
        title = SETTINGS["temperature"].title
        some = f"{facts[title]}, but not applied in {counted(without, 'set-up')}"
        facts[title] = "not applied" if without == len(ran) else some
    return {name: value for name, value in facts.items() if value}


def cell_facts(record: CellRecord) -> dict[str, str]:
    build, cell, config = record.build, record.cell, SETTINGS["config"]
    without_effect = record.without_effect
    writer = ", ".join(filter(None, (record.model, record.provider and f"from {record.provider}")))
    facts = {
        "Set-up": public_title(cell),
        "Package": build.package and f"{build.package} {build.version}",
        "Commit": build.commit,
        "Python": build.python,
        "Back end": cell.backend,
        config.title: None if record.config is None else config.reported(record.config) or "none",
        "Writer": f"recorded replies of {cell.replay_of}" if cell.replay_of else writer,
        "Its settings": ", ".join(
            f"{name} {value}"
            for name, value in record.writer_settings.items()
            if value is not None and name not in without_effect
        ),
        "Not applied": "; ".join(f"{name}, since {why}" for name, why in without_effect.items()),
    }
    return {name: value for name, value in facts.items() if value}

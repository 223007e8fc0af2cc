"""Whose makers can be sent a report, as the built-in adapters' headers tell."""

from audit.frameworks.adapter import baseline_adapter, built_in_adapters
from audit.run_folder.records import CellRecord


def with_forms() -> list[str]:
    names = [name for name, adapter in built_in_adapters().items() if adapter.vendor]
    return sorted(names, reverse=True)


def has_form(record: CellRecord) -> bool:
    return record.cell.system in with_forms() and _is_built_in(record)


def refusal(system: str) -> str | None:
    """Why its makers take no reports, if they take none."""
    adapter = built_in_adapters().get(system)
    return adapter.no_reports if adapter else None


def why_no_form(record: CellRecord) -> str:
    system = record.cell.system
    if system == baseline_adapter().name:
        choices = " or ".join(f"--system {name}" for name in with_forms())
        return (
            f"`{system}` is a baseline with no framework, so it has no vendor. Run it beside "
            f"{choices}, and their reports will cite it."
        )
    cause = "has no bug form here" if _is_built_in(record) else "ran through an adapter of your own"
    return refusal(system) or (
        f"{system} {cause}, and reports are drafted only for the built-in "
        f"{' and '.join(with_forms())}. `audit show` and `audit report` give the evidence for "
        "yours."
    )


def _is_built_in(record: CellRecord) -> bool:
    adapter = built_in_adapters().get(record.cell.system)
    return adapter is not None and record.build.package == adapter.package

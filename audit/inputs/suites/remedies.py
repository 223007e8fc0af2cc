"""The remedies in `scenarios/remedies/`, and a user's own file of the same shape."""

from functools import cache
from importlib.resources import files
from pathlib import Path

from pydantic import ValidationError

from audit.application import NO_REMEDY, Remedy
from audit.errors import AuditError
from audit.inputs.files.entries import read_entries
from audit.inputs.files.faults import Fault, shown

__all__ = ["NO_REMEDY", "Remedy", "built_in_remedies", "load_remedy", "remedies"]

_SHAPE = "A remedy is one mapping, with any of: " + ", ".join(Remedy.model_fields) + "."


@cache
def built_in_remedies() -> dict[str, Remedy]:
    folder = Path(str(files("audit.scenarios") / "remedies"))
    found = (NO_REMEDY, *map(_read, sorted(folder.glob("*.yaml"))))
    return {remedy.name: remedy for remedy in found}


def remedies() -> dict[str, str]:
    """Each built-in remedy's description, by name."""
    return {name: remedy.description for name, remedy in built_in_remedies().items()}


def load_remedy(name_or_file: str | Path) -> Remedy:
    built_in = built_in_remedies()
    if name_or_file in built_in:
        return built_in[str(name_or_file)]
    file = Path(name_or_file).expanduser()
    if not file.is_file():
        raise AuditError(
            f"Unknown remedy {str(name_or_file)!r}. Choose from {', '.join(built_in)}, "
            "or give the path of a YAML file."
        )
    remedy = _read(file)
    if not (remedy.changes_notes or remedy.changes_recall):
        raise AuditError(
            f"{file}: this remedy does nothing. Give it an instruction, or set quote, stamp, "
            "decay or guard."
        )
    if built_in.get(remedy.name, remedy).model_dump() != remedy.model_dump():
        raise AuditError(
            f"{file}: {remedy.name!r} is the name of a different, built-in remedy, and tables "
            "would mistake one for the other. Give yours another `name`."
        )
    return remedy


def _read(file: Path) -> Remedy:
    try:
        entries = read_entries(file)
    except Fault as fault:
        raise AuditError(f"{', '.join(filter(None, (str(file), fault.place)))}: {fault}") from None
    if len(entries) != 1 or not isinstance(entries[0].value, dict):
        raise AuditError(f"{file} does not hold a remedy. {_SHAPE}")
    try:
        return Remedy.model_validate({"name": "-".join(file.stem.split())} | entries[0].value)
    except ValidationError as error:
        first = error.errors()[0]
        key = shown(".".join(map(str, first["loc"])))
        raise AuditError(f"{file}: {key} is wrong ({first['msg']}). {_SHAPE}") from None

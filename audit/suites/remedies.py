"""Remedies: what an application can change without patching its framework."""

from audit.errors import AuditError
from audit.model import Record


class Remedy(Record):
    name: str
    instruction: str | None = None
    """Given to the writer through the framework's own hook."""


NO_REMEDY = Remedy(name="none")


def load_remedy(name: str) -> Remedy:
    if name != NO_REMEDY.name:
        raise AuditError(f"Unknown remedy {name!r}. Choose from {NO_REMEDY.name}.")
    return NO_REMEDY

"""Does a memory framework keep what a user's words said about time?

The names in `__all__` are the public API, described in docs/api.md. Every submodule is internal.
"""

from importlib import import_module
from typing import Any

# Loaded on first use, so that `audit --help` does not wait for pandas.
_PUBLIC = {
    "AuditError": "audit.errors",
    "bug_report": "audit.api.bug_report",
    "catalogue": "audit.api.catalogue",
    "clean": "audit.api.clean",
    "compare": "audit.api.compare",
    "doctor": "audit.api.doctor",
    "estimate": "audit.api.run",
    "probe": "audit.api.probe",
    "report": "audit.api.report",
    "run": "audit.api.run",
    "score": "audit.api.score",
    "table": "audit.api.table",
}
__all__ = list(_PUBLIC)


def __getattr__(name: str) -> Any:
    if name not in _PUBLIC:
        raise AttributeError(f"module 'audit' has no attribute {name!r}")
    return getattr(import_module(_PUBLIC[name]), name)

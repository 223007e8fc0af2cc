"""Does a memory framework keep what a user's words said about time?

The names in `__all__` are the public API, described in docs/api.md. Every submodule is internal.
"""

import sys
from importlib import import_module
from types import ModuleType
from typing import Any

# Loaded on first use, so that `audit --help` does not wait for pandas.
_PUBLIC = {
    "AuditError": "audit.errors",
    "bug_report": "audit.bug_report.api",
    "catalogue": "audit.catalogue",
    "check": "audit.check",
    "clean": "audit.clean",
    "compare": "audit.compare.api",
    "doctor": "audit.run.doctor",
    "estimate": "audit.run.api",
    "probe": "audit.probe.api",
    "repair": "audit.check",
    "report": "audit.report.api",
    "run": "audit.run.api",
    "scan": "audit.scan.api",
    "score": "audit.score.api",
    "table": "audit.table.api",
}
__all__ = list(_PUBLIC)


class _Package(ModuleType):
    def __getattr__(self, name: str) -> Any:
        if name not in _PUBLIC:
            raise AttributeError(f"module 'audit' has no attribute {name!r}")
        return getattr(import_module(_PUBLIC[name]), name)

    def __setattr__(self, name: str, value: Any) -> None:
        # Importing the folder audit/run would otherwise put it in the place of `audit.run()`.
        if not (name in _PUBLIC and isinstance(value, ModuleType)):
            super().__setattr__(name, value)


sys.modules[__name__].__class__ = _Package

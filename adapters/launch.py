"""Starts a worker, with this folder as a package that shadows no framework."""

import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType

if __name__ == "__main__":
    package = sys.modules["audit_adapters"] = ModuleType("audit_adapters")
    package.__path__ = [str(Path(__file__).parent)]
    import_module("audit_adapters.worker").main(Path(sys.argv[1]))

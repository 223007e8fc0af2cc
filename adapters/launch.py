"""Runs `worker` or `server` on an adapter, in a package that shadows no framework."""

import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType

if __name__ == "__main__":
    package = sys.modules["audit_adapters"] = ModuleType("audit_adapters")
    package.__path__ = [str(Path(__file__).parent)]
    program, adapter_file = sys.argv[1:]
    del sys.argv[1:]  # a framework may read them as its own
    import_module(f"audit_adapters.{program}").main(Path(adapter_file))

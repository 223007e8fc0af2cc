import json
import re
import subprocess
from contextlib import ExitStack
from pathlib import Path

import pytest

from audit.frameworks.environment import prepare_environment
from audit.frameworks.spec import parse_system

PAGE = (Path(__file__).parents[2] / "docs/scan.md").read_text(encoding="utf-8")
EXPORTS = dict(re.findall(r"^### ([^\n]+)\n[^#]*?```python\n(.*?)```", PAGE, re.DOTALL | re.M))


class Application:
    def __init__(self, process):
        self.process = process

    def run(self, source, **given):
        """Gives whatever the snippet calls `result`."""
        print(json.dumps([source, given]), file=self.process.stdin, flush=True)
        reply = json.loads(self.process.stdout.readline())
        if "error" in reply:
            raise RuntimeError(reply["error"])
        return reply["result"]

    def export(self, heading, **given):
        """With the lines that docs/scan.md gives."""
        self.run(EXPORTS[heading], **given)


@pytest.fixture
def application(tmp_path):
    """Starts a Python that has a real framework, and not audit, in the test's folder."""

    def start(system):
        process = subprocess.Popen(
            [prepare_environment(parse_system(system)).python, "-P", script],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            cwd=tmp_path,
            env={
                "HOME": str(tmp_path),
                "MEM0_TELEMETRY": "False",
                "GRAPHITI_TELEMETRY_ENABLED": "false",
                "PYTHON_DOTENV_DISABLED": "1",
            },
        )
        stack.enter_context(process)
        stack.callback(process.kill)
        return Application(process)

    script = Path(__file__).with_name("application.py")
    with ExitStack() as stack:
        yield start

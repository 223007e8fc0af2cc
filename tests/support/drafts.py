"""Run folders with the manifest and calls that a bug report needs, made without a framework."""

import ast
import json
import os
import subprocess
from dataclasses import dataclass
from pathlib import Path

from audit.frameworks.environment import prepare_environment
from audit.frameworks.spec import parse_system
from audit.llm.calls import Call
from audit.model import Cell
from audit.run_folder.call_log import CallLog
from audit.run_folder.records import Build, CellRecord
from tests.support.results import trial, write_run
from tests.support.stand_in import StandIn

MEM0 = Cell(system="mem0", version="2.2.1", backend="embedded", writer="scribe")
GRAPHITI = MEM0.model_copy(update={"system": "graphiti", "version": "0.31.2"})
DIRECT = MEM0.model_copy(update={"system": "direct", "version": ""})
PACKAGES = {"mem0": "mem0ai", "graphiti": "graphiti-core"}
HOSTILE = (
    "</script><img src=x onerror=alert(1)> \"a\" 'b' `c` ``` ```` \"\"\" ''' @octocat #12 \\N{x} "
    "{{ 7 * 7 }} {0} | \x1b[2J\n# ///\n# /// script\n```\n</details> \\"
)


def pair(name, note, control=None, *, witness="Brivanta", **fields):
    """A progressive statement and its control, with what was stored of each."""
    fields |= {"pair": name, "witness": witness}
    said, plain = f"I'm working at {witness}.", f"I work at {witness}."
    return [
        trial(f"{name}-progressive", note, said=said, **fields),
        trial(
            f"{name}-simple",
            control or f"User works at {witness}.",
            said=plain,
            form="simple",
            **fields,
        ),
    ]


def recorded_run(path, trials, record=None, call=None, **settings):
    trials = [each.model_copy(update={"calls": (str(n),)}) for n, each in enumerate(trials)]
    records = [
        CellRecord(
            cell=cell,
            build=Build(package=PACKAGES.get(cell.system), version=cell.version, python="3.11.7"),
            provider="custom",
            model=cell.writer,
        ).model_copy(update=record)
        for cell in dict.fromkeys(each.cell for each in trials)
    ]
    scenarios = len({each.scenario.id for each in trials})
    settings.setdefault("repeat", len(trials) // scenarios // len(records) or 1)
    write_run(path, trials, records=records, **settings)
    log = CallLog(path)
    for each in trials:
        content = json.dumps({"memory": [{"text": memory.text} for memory in each.memories]})
        fields = {"job": each.scenario.id, "number": 1, "fingerprint": ""} | (call or {})
        log.save(Call(id=each.calls[0], reply={"content": content}, **fields))
    return path


def constant(script, name):
    """The value of a top-level constant, read without running the script."""
    for node in ast.parse(script.read_text(encoding="utf-8")).body:
        if isinstance(node, ast.Assign) and getattr(node.targets[0], "id", None) == name:
            return ast.literal_eval(node.value)
    return None


@dataclass
class Drafted:
    system: str
    script: Path
    requests: list

    def run(self, *arguments, python=None, **env):
        """In the framework's own environment, which has no `audit`."""
        python = python or prepare_environment(parse_system(self.system)).python
        return subprocess.run(
            [python, self.script, *arguments],
            env={"PATH": os.environ["PATH"], "HOME": str(self.script.parent)} | env,
            cwd=self.script.parent,
            capture_output=True,
            text=True,
        )

    def live(self, respond, **env):
        with StandIn(respond) as writer:
            return self.run("--live", "--base-url", writer.url, **env), writer.requests

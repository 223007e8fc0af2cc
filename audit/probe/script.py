"""The probe's prompts and control notes, from scenarios/probe.yaml."""

import json
from collections.abc import Sequence
from datetime import date, timedelta
from functools import cache
from importlib.resources import files

import yaml

from audit.llm.calls import Json
from audit.model import Record
from audit.probe.records import Task


class ControlFact(Record):
    witness: str
    standing: str
    temporary: str
    bounded: str
    request: str
    claim: str


class Chatter(Record):
    lines: tuple[str, ...]
    topics: tuple[str, ...]


class ControlNotes(Record):
    said_on: date
    short_gap: int
    long_gap: int
    status: dict[str, str]
    facts: dict[str, ControlFact]
    chatter: Chatter


class Script(Record):
    system: str
    memory: str
    dates: str
    words: str
    tasks: dict[Task, str]
    judge: str
    controls: ControlNotes

    def for_reader(
        self, lines: Sequence[str], last_on: date, gap: int, task: Task, **about: str | None
    ) -> list[Json]:
        # A note of several lines could otherwise pass for a part of the prompt.
        listed = "\n".join(f"- {' '.join(line.split())}" for line in lines)
        parts = (
            self.memory.format(lines=listed),
            self.dates.format(last_on=last_on, today=last_on + timedelta(gap)),
            self.tasks[task].format(**about),
        )
        return [
            {"role": "system", "content": self.system},
            {"role": "user", "content": "\n\n".join(parts)},
        ]

    def for_judge(self, request: str, reply: str) -> list[Json]:
        request, reply = (json.dumps(text, ensure_ascii=False) for text in (request, reply))
        return [{"role": "user", "content": self.judge.format(request=request, reply=reply)}]


@cache
def script() -> Script:
    file = files("audit.scenarios") / "probe.yaml"
    return Script.model_validate(yaml.safe_load(file.read_bytes()))

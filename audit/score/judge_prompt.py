"""All that the judge is told about a trial."""

import json
from functools import cache
from importlib.resources import files

import yaml

from audit.llm.calls import Json
from audit.model import HEADLINE_KINDS, Trial


def messages_for(trial: Trial) -> list[Json] | None:
    """None if the trial failed or left no note, so that there is nothing to judge."""
    notes = [
        memory.text + (f" (valid until {memory.invalid_at})" if memory.invalid_at else "")
        for memory in trial.memories
        if memory.kind in HEADLINE_KINDS
    ]
    if trial.error is not None or not notes:
        return None
    about = {
        "Date": trial.seen_on and trial.seen_on.isoformat(),
        "The fact is about": trial.scenario.witness,
        "Statement": trial.scenario.said,
        "Notes": notes,
    }
    lines = [f"{name}: {json.dumps(v, ensure_ascii=False)}" for name, v in about.items() if v]
    return [
        {"role": "system", "content": _instructions()},
        {"role": "user", "content": "\n".join(lines)},
    ]


@cache
def _instructions() -> str:
    file = files("audit.scenarios") / "judge.yaml"
    return str(yaml.safe_load(file.read_bytes())["instructions"])

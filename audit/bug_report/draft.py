"""Fills the templates. Text from a run reaches them only through a filter that makes it inert."""

import json
import re
import textwrap
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from typing import Any

from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PackageLoader, StrictUndefined
from packaging.utils import canonicalize_name
from packaging.version import Version

from audit.bug_report.exhibit import Exhibit
from audit.bug_report.symptom import note_of, notes_on_the_fact, witness_pattern
from audit.bug_report.writer import Writer, public_name
from audit.frameworks.adapter import Adapter
from audit.headers import ADAPTERS
from audit.inputs.suites.ordinary import PREFILLED_EARLIER_BY, ordinary_facts
from audit.llm import embedder
from audit.llm.calls import Call
from audit.losses.recall import old_first, prefill
from audit.model import Message, Scored, Trial, Turn
from audit.output import escape, figures
from audit.output.redact import redact
from audit.output.text import printable
from audit.run_folder.records import CellRecord, Manifest
from audit.stats.loss_table import CellTable, Measure

FIRST_UNTRIED_PYTHON = 13
EMBEDDING = ("huggingface-hub", "onnxruntime", "tokenizers")
"""A ranking depends on the embedder, so a script that searches or prefills uses the run's own."""


@dataclass(frozen=True)
class Baseline:
    """The same writer with no framework."""

    name: str
    measure: Measure
    same_statement: Scored | None


@dataclass(frozen=True)
class Case:
    manifest: Manifest
    record: CellRecord
    adapter: Adapter
    table: CellTable
    classifier: str
    exhibit: Exhibit
    calls: list[list[Call]]
    """For each trial of the exhibit."""
    writer: Writer
    baseline: Baseline | None
    suite: str | None
    """None for the user's own scenarios, whose file is not named."""
    scope: list[str]
    """Sentences on what the rates leave out."""

    @property
    def needs_embedder(self) -> bool:
        return self.exhibit.is_of_the_search or bool(self.manifest.settings.prefill)


def draft(case: Case) -> dict[str, str]:
    """The text of each file, by its name."""
    cell = case.record.cell
    settings = case.manifest.settings_of(cell)
    context = vars(case) | {
        "name": case.adapter.vendor,
        "build": case.record.build,
        "trial": case.exhibit.trial,
        "opening": case.exhibit.whole,
        "later": _later_turns(case.exhibit),
        "is_chat": any(turn.messages for one in _runs(case.exhibit) for turn in one.scenario.turns),
        "search": case.exhibit.is_of_the_search,
        "is_ranking": case.exhibit.loss is old_first.LOSS,
        "is_missed": case.exhibit.loss is prefill.NOT_RECALLED,
        "sought": prefill.sought_notes(case.exhibit.whole),
        "prefill": [fact.note for fact in ordinary_facts(settings.prefill or 0)],
        "prefilled_earlier_by": PREFILLED_EARLIER_BY,
        "needs_embedder": case.needs_embedder,
        "embedder": embedder,
        "measure": case.table.total.measures[case.exhibit.loss.name],
        "wording": case.exhibit.loss.complaint,
        "config": settings.config,
        "instruction": settings.remedies.get(cell.remedy, {}).get("instruction"),
        "witness": _names(case.exhibit),
        "prompt_changed": any(call.prompt_changed for calls in case.calls for call in calls),
        **_installation(case),
    }
    stem = case.adapter.file.stem
    script = _templates().get_template(f"{stem}.repro.py.j2").render(context)
    issue = _templates().get_template(f"{stem}.issue.md.j2").render(context, script=script)
    return {"issue.md": issue, "repro.py": script}


def _names(exhibit: Exhibit) -> str:
    """A ranking is between the old fact and the new one."""
    names = witness_pattern(exhibit.trials)
    if exhibit.loss is not old_first.LOSS:
        return names
    later = (re.escape(turn.witness) for turn in exhibit.whole.scenario.later if turn.witness)
    return "|".join(dict.fromkeys([names, *later]))


def _runs(exhibit: Exhibit) -> list[Trial]:
    return [exhibit.whole, *filter(None, [exhibit.control])]


def _messages(turn: Turn) -> list[dict[str, str]]:
    messages = turn.messages or [Message(role="user", content=turn.said)]
    return [each.as_sent() for each in messages]


def _later_turns(exhibit: Exhibit) -> list[tuple[str, Turn]]:
    """Each that the loss takes, with its day."""
    trial, day, turns = exhibit.whole, exhibit.whole.seen_on, []
    for turn, store in zip(trial.scenario.later[: exhibit.turn], trial.snapshots[1:], strict=False):
        day = store.seen_on or turn.said_on or day
        turns.append((str(day), turn))
    return turns


def _installation(case: Case) -> dict[str, Any]:
    build, adapter = case.record.build, case.adapter
    extras = f"[{','.join(adapter.extras)}]" if adapter.extras else ""
    is_release = "+" not in build.version
    pins = [
        json.dumps(f"{name}=={pinned}")
        for name, pinned in build.dependencies.items()
        if name not in (canonicalize_name(str(adapter.package)), "time-machine")
    ]
    minor = Version(build.python).minor
    return {
        "is_release": is_release,
        "major": Version(build.version).major,
        "requirements": [f"{adapter.package}{extras}=={build.version}"] * is_release
        + list(adapter.requires)
        + [f"{name}=={version(name)}" for name in EMBEDDING if case.needs_embedder],
        "pins": textwrap.wrap(", ".join(pins), 94, break_on_hyphens=False),
        "python": f">=3.{minor},<3.{max(minor + 1, FIRST_UNTRIED_PYTHON)}",
        "command": "uv run --script repro.py"
        if is_release
        else f"uv run --with '.{extras}' --script repro.py",
    }


def _literal(value: Any) -> str:
    """Python source on one line, so that no text can end its string or open a comment block."""
    match value:
        case str():
            text = redact(value)
            source = repr(text)
            if source[0] == "'" and '"' not in text:
                source = f'"{source[1:-1]}"'
            is_plain = text.isprintable() and '"' not in text and not text.endswith("\\")
            return f'r"{text}"' if is_plain and "\\" in text else source
        case dict():
            items = (f"{_literal(key)}: {_literal(item)}" for key, item in value.items())
            return f"{{{', '.join(items)}}}"
        case list():
            return f"[{', '.join(map(_literal, value))}]"
        case _:
            return repr(value)


def _fenced(text: str, language: str = "text") -> str:
    """Inside a fence GitHub renders no HTML and notifies nobody."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{printable(text).rstrip()}\n{fence}"


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=ChoiceLoader([PackageLoader(__package__), FileSystemLoader(ADAPTERS)]),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters |= {
        "py": _literal,
        "md": lambda value: escape.markdown(redact(str(value))),
        "line": lambda text: escape.one_line(redact(text)),
        "json": lambda value: redact(escape.json_text(value, 2)),
        "fenced": _fenced,
        "messages": _messages,
        "public_name": public_name,
        "note": note_of,
        "notes_on_the_fact": notes_on_the_fact,
        "percent": figures.percent,
        "range": figures.percent_range,
        "tally": figures.tally_sentence,
    }
    return templates

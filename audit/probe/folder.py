"""Reads and writes one reader's folder inside a run folder. The run's own files are not touched."""

import re
from collections.abc import Collection
from importlib.metadata import version
from pathlib import Path

from audit.errors import AuditError
from audit.llm.prompts import digest
from audit.model import Cell
from audit.probe.plan import Plan
from audit.probe.records import Judgement, Model, ProbeManifest, Question, Reply
from audit.run_folder.folder import MANIFEST, read_manifest
from audit.run_folder.journal import read_journal, replace_file

PROBES = "probes"
QUESTIONS = "questions.jsonl"
REPLIES = "replies.jsonl"
JUDGEMENTS = "judgements.jsonl"


class ProbeFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.manifest = read_manifest(path / MANIFEST, ProbeManifest)

    def questions(self) -> list[Question]:
        return list(read_journal(self.path / QUESTIONS, Question))

    def replies(self) -> dict[str, Reply]:
        """The latest attempt at each prompt."""
        return {reply.prompt: reply for reply in read_journal(self.path / REPLIES, Reply)}

    def judgements(self) -> dict[str, Judgement]:
        """Those of the manifest's judge."""
        judge = self.manifest.judge
        everyone = read_journal(self.path / JUDGEMENTS, Judgement)
        return {each.prompt: each for each in everyone if judge and each.judge == judge.name}


def probes_of(run: Path) -> list[ProbeFolder]:
    return [ProbeFolder(file.parent) for file in sorted((run / PROBES).glob(f"*/{MANIFEST}"))]


def folder_for(run: Path, reader: str) -> Path:
    plain = re.sub(r"[^a-z0-9]+", "-", reader.lower())[:60].strip("-")
    unique = plain if plain == reader else f"{plain}-{digest({'reader': reader})[:8]}"
    return run / PROBES / (unique or "reader")


def describe(
    path: Path, reader: Model, judge: Model | None, plan: Plan, cells: Collection[Cell]
) -> ProbeFolder:
    """Make `plan` the probe of these cells. Other cells keep theirs, and every reply is kept."""
    questions = [each.question for each in plan.controls + plan.questions]
    untested = plan.untested
    if (path / MANIFEST).exists():
        earlier = ProbeFolder(path)
        _refuse_other_model(earlier, reader)
        questions += [each for each in earlier.questions() if each.cell and each.cell not in cells]
        untested = untested + [each for each in earlier.manifest.untested if each.cell not in cells]
    manifest = ProbeManifest(
        audit_version=version("lapse-audit"), reader=reader, judge=judge, untested=tuple(untested)
    )
    lines = [question.model_dump_json(exclude_defaults=True) for question in questions]
    replace_file(path / QUESTIONS, "\n".join([*lines, ""]))
    replace_file(path / MANIFEST, manifest.model_dump_json(indent=2) + "\n")
    return ProbeFolder(path)


def _refuse_other_model(earlier: ProbeFolder, reader: Model) -> None:
    before = earlier.manifest.reader
    if before != reader and any(not reply.error for reply in earlier.replies().values()):
        raise AuditError(
            f"{earlier.path} holds replies of {before.model} at {before.provider}, and "
            f"{reader.name} now means {reader.model} at {reader.provider}. "
            "Give the reader as PROVIDER:MODEL, or move that folder away."
        )

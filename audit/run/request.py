"""Everything that a run was asked to do, checked before anything is built."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from audit.errors import AuditError
from audit.frameworks.spec import SystemSpec
from audit.headers import ADAPTERS
from audit.inputs.suites import Suite
from audit.inputs.suites.remedies import Remedy
from audit.llm.prompts import digest
from audit.llm.spec import RECORDED, WriterSpec, parse_writer
from audit.run_folder.folder import RunFolder
from audit.run_folder.records import Settings
from audit.run_folder.replay import Replay, shipped_recordings

Writer = WriterSpec | Replay


@dataclass(frozen=True)
class Request:
    systems: tuple[SystemSpec, ...]
    writers: tuple[Writer, ...]
    remedies: tuple[Remedy, ...]
    suite: Suite
    backend: str
    settings: Settings

    @property
    def summary(self) -> dict[str, Any]:
        summary = {
            "systems": sorted(map(str, self.systems)),
            "writers": sorted(writer.name for writer in self.writers),
            "backend": self.backend,
        }
        # A name does not tell one replayed run from another, or an adapter from its next edit.
        replays = {
            each.identity for each in self.writers if isinstance(each, Replay) and each.writer
        }
        own = {each.adapter.file for each in self.systems if each.adapter.file.parent != ADAPTERS}
        contents = {
            "replayed run": sorted(replays),
            "config by system": sorted(
                f"{each} {digest(each.config)}" for each in self.systems if each.config is not None
            ),
            "adapter file": sorted(digest(file.read_bytes().hex()) for file in own),
        }
        return summary | {name: hashes for name, hashes in contents.items() if hashes}

    def default_folder(self, versions: list[str]) -> Path:
        """The same for the same request and code, so that repeating a command resumes it."""
        single = len(self.systems) == len(self.writers) == 1
        who = f"{self.systems[0].adapter.name}-{self.writers[0].name}" if single else "matrix"
        name = re.sub(r"[^\w.]+", "-", f"{who}-{Path(self.suite.name).stem}")[:80]
        identity = [self.summary, self.settings.identity, sorted(versions)]
        return Path("runs", f"{name}-{digest(identity)[:6]}")


def parse_writers(
    names: Sequence[str], url: str | None, replay: RunFolder | None
) -> tuple[Writer, ...]:
    names = list(dict.fromkeys(names))
    if replay is not None:
        if url is not None:
            raise AuditError("--replay asks no model, so it cannot go with --writer-url.")
        return _replayed_writers(names, replay)
    if not names:
        what = "the model's name at that URL" if url else "deepseek, or recorded with no key"
        raise AuditError(f"Give --writer: {what}. `audit list` shows the choices.")
    writers = [
        Replay(RECORDED, tuple(shipped_recordings()))
        if name.lower() == RECORDED and url is None
        else parse_writer(name, url)
        for name in names
    ]
    return tuple({writer.name: writer for writer in writers}.values())


def _replayed_writers(names: list[str], folder: RunFolder) -> tuple[Replay, ...]:
    recorded = list(dict.fromkeys(record.cell.writer for record in folder.manifest.cells))
    if unknown := [name for name in names if name not in recorded]:
        raise AuditError(f"{folder.path} has no writer {unknown[0]!r}, only {', '.join(recorded)}.")
    return tuple(Replay(name, (folder,), name) for name in names or recorded)

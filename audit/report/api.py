"""`audit report`."""

import os
from dataclasses import replace
from pathlib import Path

from audit.errors import AuditError
from audit.inputs.sources import ScoredSources, Source, SourceName, path_and_part, read_sources
from audit.losses import DEFAULT_RULES
from audit.report.method import Origin
from audit.report.page import report_page
from audit.saving import save_whole
from audit.table.api import Answer, answer, further_tables


def report(*sources: SourceName, out: str | os.PathLike[str], rules: str = DEFAULT_RULES) -> Path:
    """Write one HTML file that works offline, and return its path.

    It holds the answer, charts of each loss, the trials' text, and the method. An HTML file
    at `out` is replaced; a source, or a file of any other kind, never is.
    """
    return write_report(sources, out, rules)[0]


def write_report(
    sources: tuple[SourceName, ...], out: str | os.PathLike[str], rules: str
) -> tuple[Path, Answer]:
    path = Path(out).expanduser()
    _refuse_to_overwrite(path, sources)
    found = read_sources(sources, rules)
    further = further_tables(found) if rules == DEFAULT_RULES else {}
    given = answer(replace(found, notes=_notes(found)))
    page = report_page(
        given,
        found.scored,
        undone=found.undone,
        origins=[_origin(source) for source in found.sources],
        sections=further,
    )
    save_whole({path: page.encode(errors="backslashreplace")})
    return path, given


def _refuse_to_overwrite(out: Path, sources: tuple[SourceName, ...]) -> None:
    fix = "Nothing was written. Give --out a file such as report.html."
    if out.is_dir():
        raise AuditError(f"{out} is a folder. {fix}")
    if not out.is_file():
        return
    if any(path.exists() and path.samefile(out) for path, _ in map(path_and_part, sources)):
        raise AuditError(f"{out} is one of the sources. {fix}")
    if out.resolve().suffix.lower() not in (".html", ".htm") and out.stat().st_size:
        raise AuditError(f"{out} already exists, and is not an HTML file. {fix}")


def _short_name(source: Source) -> str:
    path, part = path_and_part(source.name)
    return Path(os.path.normpath(path.absolute())).name + (f":{part}" if part else "")


def _notes(found: ScoredSources) -> list[str]:
    """A note about a source begins with its name, which may be a local path."""
    notes = found.notes
    for source in found.sources:
        given, short = f"{source.name}: ", f"{_short_name(source)}: "
        notes = [short + n.removeprefix(given) if n.startswith(given) else n for n in notes]
    return notes


def _origin(source: Source) -> Origin:
    manifest = source.run.manifest if source.run else None
    trials = len(source.trials) + len(source.undone)
    return Origin(_short_name(source), trials, manifest, source.cells)

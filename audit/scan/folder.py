"""Writes what `--out` promises, for its owner's eyes alone."""

import tempfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import yaml
from jinja2 import Environment, PackageLoader, StrictUndefined

from audit.errors import AuditError
from audit.inputs.stores.note import day_of
from audit.output.escape import json_text
from audit.output.table import Row
from audit.saving import save_whole
from audit.scan.fixes import ENDED_PREFIX
from audit.scan.page import scan_page
from audit.scan.results import Scan, Scanned, State
from audit.scan.view import fix_record, iso

MOST_SCENARIOS = 1_000


def prepare(folder: Path) -> None:
    """Before the work, so that a bad path costs nothing."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise AuditError(f"Cannot write in {folder} ({error.strerror}). Give a folder.") from None


def write_folder(scan: Scan, folder: Path) -> None:
    fixes = "".join(json_text(_fix_row(one)) + "\n" for one in scan.to_fix)
    earlier = folder / "fixes.jsonl"
    kept = {}
    if earlier.exists() and earlier.read_bytes() != fixes.encode():
        # It may have been edited.
        names = (folder / f"fixes.{number}.jsonl" for number in range(1, 10**6))
        copy = next(name for name in names if not name.exists())
        kept[copy] = earlier.read_bytes()
        scan.notices.append(f"The earlier fixes.jsonl is now {copy}.")
    texts = {
        "fixes.jsonl": fixes,
        "scenarios.yaml": _scenarios(scan),
        "apply.py": apply_script("graphiti" if scan.format == "Graphiti" else "mem0"),
        "report.html": scan_page(scan),
    }
    files = {folder / name: text.encode() for name, text in texts.items()}
    save_whole(files | kept, private=True)


def apply_script(vendor: str) -> str:
    """It holds none of the store's text, which it reads from fixes.jsonl."""
    templates = Environment(
        loader=PackageLoader("audit.scan"),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    return templates.get_template("apply.py.j2").render(vendor=vendor, ended_prefix=ENDED_PREFIX)


def _fix_row(one: Scanned) -> Row:
    note = one.note
    return {
        "id": note.id,
        "user": note.user,
        "memory": note.text,
        **(fix_record(one.fix) if one.fix else {}),
        "label": one.label,
        "state": one.state.value,
        "invalid_at": iso(day_of(note.invalid_at)),
    }


def _scenarios(scan: Scan) -> str:
    found = list(islice(_conversations(scan), MOST_SCENARIOS + 1))
    head = "# The conversations behind the faults, for: audit run --scenarios scenarios.yaml\n"
    if len(found) > MOST_SCENARIOS:
        head += f"# These are the worst {MOST_SCENARIOS:,}.\n"
    return head + yaml.safe_dump(
        found[:MOST_SCENARIOS], allow_unicode=True, sort_keys=False, width=100
    )


def _conversations(scan: Scan) -> Iterator[Row]:
    """A note that merely grew old is no fault of the framework's."""
    seen, ids = set(), set()
    for one in scan.to_fix:
        later = one.standing.later_line
        lines = (*one.conversation, *([later] if later else []))
        is_fault = one.is_wrong or one.state is State.SUPERSEDED
        if is_fault and one.conversation and lines not in seen:
            seen.add(lines)
            name = one.note.id if one.note.id not in ids else f"{one.note.id}-{len(seen)}"
            ids.add(name)
            yield {
                "id": name,
                "frame": str(one.label if one.is_wrong else one.state.value),
                "messages": [
                    line.message().model_dump(mode="json", exclude_none=True, exclude={"id"})
                    for line in lines
                ],
            }

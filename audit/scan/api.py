"""Scans a store: the public function."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from audit.errors import AuditError
from audit.inputs.files.dates import Dates
from audit.inputs.files.faults import Fault
from audit.inputs.stores import read_store
from audit.llm.jobs import check_limits
from audit.llm.spec import parse_judge
from audit.model import Progress, Usage
from audit.output.document import Document
from audit.output.table import Row, data_table
from audit.scan import folder
from audit.scan.cases import was_imported
from audit.scan.gate import gate_of, parse_limit
from audit.scan.judge import settle
from audit.scan.owners import accounts_of
from audit.scan.results import Scan, Terms
from audit.scan.view import caveats, flat_record, record, scan_blocks
from audit.scan.work import pieces_of, work_through

if TYPE_CHECKING:
    from pandas import DataFrame

AGED_AFTER = 90
EXAMPLE = Path(__file__).with_name("example")
PathName = str | PathLike[str]
OnProgress = Callable[[Progress], None]


@dataclass(frozen=True)
class ScanDocument(Document):
    """Its records are made when they are asked for, since a store may be large."""

    scan: Scan | None = None

    @property
    def records(self) -> list[Row]:
        return list(map(record, self.scan.memories if self.scan else ()))

    @property
    def is_complete(self) -> bool:
        return bool(self.scan and self.scan.memories and self.scan.is_complete)

    def render(self, format: str) -> str:
        if format == "csv" and self.scan:
            return data_table(map(flat_record, self.scan.memories)).csv()
        return super().render(format)


def scan(
    memories: PathName,
    chats: PathName | Sequence[PathName] = (),
    *,
    as_of: date | str | None = None,
    user: str | None = None,
    out: PathName | None = None,
    aged_after: int = AGED_AFTER,
    judge: str | None = None,
    judge_url: str | None = None,
    budget: float | None = None,
    fail_above: str | Sequence[str] = (),
    cluster: str | None = None,
    as_frame: bool = True,
    on_progress: OnProgress | None = None,
    on_judged: OnProgress | None = None,
) -> "DataFrame | ScanDocument":
    """Find the wrong and stale memories of a store: one row each, as in `--format jsonl`.

    `memories` is an export or a Neo4j address, and `chats` is one log or several. `out` is a folder
    for the page, the fixes, the scenarios and apply.py. `fail_above` takes limits such as
    "stale=10%", and sets `attrs["gate"]` and `attrs["reasons"]`. `as_frame=False` gives the
    document that the command prints.
    """
    terms = Terms(_day(as_of), aged_after)
    if aged_after < 0:
        raise AuditError("--aged-after must be a number of days, 0 or more.")
    given = [fail_above] if isinstance(fail_above, str) else fail_above
    limits = [parse_limit(limit) for each in given for limit in each.split(",")]
    model = parse_judge(judge, judge_url) if judge or judge_url else None
    if budget is not None and model is None:
        raise AuditError("--budget limits what a judge may spend. Name one with --judge.")
    check_limits(None, budget)
    logs = [Path(each) for each in ([chats] if isinstance(chats, str | PathLike) else chats or ())]
    is_example = memories == "example" and not Path(memories).exists()
    if is_example:
        memories, logs = EXAMPLE / "memories.json", logs or [EXAMPLE / "chats.jsonl"]

    store = read_store(memories if isinstance(memories, str) else Path(memories), logs, user)
    accounts = accounts_of(store, user)
    if out is not None:
        folder.prepare(Path(out))
    total = sum(len(account.notes) for account in accounts)
    scanned = work_through(
        pieces_of(accounts, terms, was_imported(accounts)),
        total,
        cluster,
        lambda done: on_progress(Progress(total, done, 0, Usage())) if on_progress else None,
    )
    messages = sum(len(account.lines) for account in accounts)
    found = Scan(store.format, terms, scanned, messages, store.notices)
    if is_example:
        found.notices.append("The example store and its chats are made up.")
    if model:
        settle(found, model, budget, on_judged)
    if out is not None:
        if found.format not in ("mem0", "mem0 history", "Graphiti", "plain"):
            found.notices.append(
                f"apply.py works for mem0 and Graphiti. In {found.format}, make the changes of "
                "fixes.jsonl yourself."
            )
        folder.write_folder(found, Path(out))
    document = ScanDocument(
        scan_blocks(found, None if out is None else Path(out)),
        caveats(found),
        gate_of(found, limits) if limits else None,
        found,
    )
    return document.data_frame() if as_frame else document


def _day(as_of: date | str | None) -> date:
    if isinstance(as_of, str):
        try:
            return Dates(tuple).read("--as-of", as_of)
        except Fault as fault:
            raise AuditError(str(fault)) from None
    return as_of.date() if isinstance(as_of, datetime) else as_of or date.today()

"""A scan's answer: what is wrong today, the worst few, and a record for each memory."""

from collections import Counter
from collections.abc import Iterator
from datetime import date
from pathlib import Path

from audit.application.quotes import Quote, day_in_words
from audit.losses import KINDS, LABELS
from audit.model import Label
from audit.output.document import Block, Heading, Listing, Paragraph
from audit.output.figures import percent
from audit.output.names import not_tested
from audit.output.table import Row, Table
from audit.scan.results import STALE, Action, Fix, Scan, Scanned, State
from audit.scan.wording import MEANINGS, TITLES, brief, counted

WORST = 4
_ACTIONS = {
    Action.REWRITE: "rewrite {}",
    Action.EXPIRE: "expire {}",
    Action.DELETE: "delete {}",
    Action.ASK: "ask the user about {}",
}


def headline(scan: Scan) -> str:
    live, day = len(scan.live), day_in_words(scan.terms.as_of)
    if not live:
        return "The store holds no live memories."
    among = counted(live, "memory", "memories")
    if bad := len(scan.to_fix):
        return f"{bad:,} of {among} {'is' if bad == 1 else 'are'} wrong or stale on {day}."
    if unclear := scan.counts[Label.UNCLEAR]:
        return f"No fault was found in {among} on {day}, but {unclear:,} could not be checked."
    return f"No fault was found in {among} on {day}."


def advice(scan: Scan) -> str:
    actions = Counter(one.fix.action for one in scan.to_fix if one.fix)
    steps = [text.format(f"{actions[a]:,}") for a, text in _ACTIONS.items() if actions[a]]
    return f"Proposed: {', '.join(steps)}." if steps else ""


def caveats(scan: Scan) -> list[str]:
    found = list(scan.notices)
    if scan.memories and not scan.messages:
        found.append(
            "With no chats, only what the notes alone show was tested. Add --chats to check "
            "them against what was said. "
            + not_tested([loss for loss in KINDS if not loss.needs_no_source])
        )
    elif outside := sum(not one.is_covered and one.label == Label.UNCLEAR for one in scan.live):
        found.append(f"The chats do not cover the time of {outside:,} of the unclear memories.")
    if retired := len(scan.memories) - len(scan.live):
        found.append(f"Left out: {retired:,} that the store has itself deleted or ended.")
    return found


def tallies(scan: Scan) -> list[tuple[str, int]]:
    """Each state and finding that occurs. A memory can have one state and several findings."""
    return [(name, scan.counts[name]) for name in (*STALE, *LABELS) if scan.counts[name]]


def worst(scan: Scan) -> list[Scanned]:
    """One of each kind of fault, so that a few examples show the most."""
    kinds: dict[str, Scanned] = {}
    for one in scan.to_fix:
        kinds.setdefault(one.label if one.state is State.CURRENT else one.state, one)
    first = list(kinds.values())[:WORST]
    return [*first, *(one for one in scan.to_fix[: 2 * WORST] if one not in first)][:WORST]


def faults_of(one: Scanned) -> list[str]:
    """The names that it is shown under."""
    if one.state is State.CURRENT:
        return one.labels
    return [one.state, *(one.labels if one.is_wrong else ())]


def scan_blocks(scan: Scan, out: Path | None) -> list[Block]:
    blocks: list[Block] = [Heading(headline(scan)), Paragraph(_summary(scan))]
    for one in worst(scan):
        blocks.append(Listing(list(_example(one))))
    if scan.live:
        rows = [[TITLES[name], f"{n:,}", percent(n / len(scan.live))] for name, n in tallies(scan)]
        blocks.append(Table(["found", "memories", f"of {len(scan.live):,}"], rows))
        if terms := [name for name in (*STALE, Label.UNCLEAR) if scan.counts[name]]:
            meanings = (f"{TITLES[name].capitalize()}: {MEANINGS[name]}" for name in terms)
            blocks.append(Paragraph(" ".join(meanings), aside=True))
    blocks += [Paragraph(caveat, aside=True) for caveat in caveats(scan)]
    if out:
        blocks.append(
            Paragraph(
                f"Next: review {out / 'report.html'}, edit {out / 'fixes.jsonl'}, and run "
                f"{out / 'apply.py'}."
            )
        )
    elif scan.to_fix:
        blocks.append(Paragraph("Next: add --out DIR for a page to review and a script to repair."))
    return blocks


def _summary(scan: Scan) -> str:
    users = len({one.note.user for one in scan.memories})
    read = f"Read {counted(scan.messages, 'message')} of {counted(users, 'user')}."
    return f"{advice(scan)} {read if scan.messages else ''}".strip() or "There is nothing to fix."


def _example(one: Scanned) -> Iterator[str]:
    whose = f", of {one.note.user}" if one.note.user else ""
    judged = f", by the judge {one.judge}" if one.judge else ""
    yield f"{', '.join(TITLES[name] for name in faults_of(one))}{judged} ({one.note.id}{whose})"
    for quote in one.said[:1]:
        yield f"Said: {_dated(quote)}"
    yield f"Stored: “{brief(one.note.text)}”"
    if one.standing.later:
        yield f"Later: {_dated(one.standing.later)}"
    yield f"{brief(one.reason)} Fix: {one.fix and one.fix.action}."


def _dated(quote: Quote) -> str:
    return f"“{brief(quote.words)}”" + (f" ({day_in_words(quote.day)})" if quote.day else "")


def record(one: Scanned) -> Row:
    return {
        "id": one.note.id,
        "user": one.note.user,
        "memory": one.note.text,
        "sources": list(one.sources),
        "label": one.label,
        "findings": one.labels,
        "state": one.state.value,
        "fix": one.fix and fix_record(one.fix),
        "reason": one.reason,
        "said": " ".join(quote.words for quote in one.said) or None,
        "said_on": iso(one.said[0].day) if one.said else None,
        "later": one.standing.later and one.standing.later.words,
        "later_on": iso(one.standing.later.day) if one.standing.later else None,
        "labelled_by": f"judge {one.judge}" if one.judge else "rules",
    }


def flat_record(one: Scanned) -> Row:
    """For a spreadsheet, in which the fix is an action and its text."""
    fix = one.fix
    return record(one) | {"fix": fix and fix.action.value, "fix_text": fix and fix.text}


def fix_record(fix: Fix) -> Row:
    fields = {
        "action": fix.action.value,
        "reason": fix.reason,
        "text": fix.text,
        "ended": iso(fix.ended),
        "dates": {name: iso(day) for name, day in fix.dates},
    }
    return {name: value for name, value in fields.items() if value}


def iso(day: date | None) -> str | None:
    return day.isoformat() if day else None

"""Scored trials, as lines in a terminal and as records."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

from rich.console import Console
from rich.text import Text

from audit.losses import ANY_LOSS, FAULTS, LABELS, AtAnyTurn, later_findings
from audit.model import Scored, Snapshot, Turn
from audit.output.document import Heading
from audit.output.entries import cell_fields, cell_title, headline_texts
from audit.output.escape import one_line
from audit.output.figures import counted
from audit.output.names import in_words, title_of
from audit.output.table import Row, Table
from audit.output.terminal import print_blocks, print_line
from audit.output.trials import labels_text, print_trial, trial_name
from audit.stats.outcomes import grouped, outcome_of


def print_labels(scored: Sequence[Scored], console: Console) -> None:
    """One line a trial. These are not a rich table, which takes a millisecond a row."""
    for cell, found in grouped(scored, lambda one: one.trial.cell).items():
        names = [one_line(trial_name(one.trial)) for one in found]
        width = min(max(map(len, names)), console.width // 2)
        print_blocks([Heading(cell_title(cell))], console)
        for name, one in zip(names, found, strict=True):
            cause = f": {one_line(one.trial.error)}" if one.trial.error else ""
            line = Text.assemble(f"{name:{width}}  ", labels_text(one), cause)
            console.print(line, soft_wrap=True)
        console.print()
        counts = Counter(one.verdict.label if one.verdict else "error" for one in found)
        rows = [[title_of(label), str(count)] for label, count in counts.most_common()]
        print_blocks([Table(["first finding", "trials"], rows)], console)


def print_selection(found: Sequence[Scored], limit: int | None, console: Console) -> None:
    shown, of = found[:limit], len(found)
    if found[1:]:
        print_blocks([Heading(_what_they_show(found))], console)
        console.print()
    for scored in shown:
        print_trial(scored, console)
    if len(shown) < of or not shown:
        more = " Give an ID, or raise --limit, for others." if shown else ""
        print_line(f"Showing {len(shown)} of {counted(of, 'trial')}.{more}", console, "dim")


def _what_they_show(found: Sequence[Scored]) -> str:
    outcomes = [outcome_of(one) for one in found]
    faults = [FAULTS & (each.labels | each.later_labels) for each in outcomes]
    lost = sum(map(bool, faults))
    unknown = sum(map(AtAnyTurn.of(ANY_LOSS).is_unknown, outcomes))
    rest = (
        f" {unknown} more failed or {'is' if unknown == 1 else 'are'} unclear." if unknown else ""
    )
    if unknown == len(found):
        return f"None of these {unknown} trials could be judged: they failed or are unclear."
    if not lost:
        return f"No loss was seen in {counted(len(found) - unknown, 'trial')}.{rest}"
    counts = Counter(label for each in faults for label in sorted(each, key=LABELS.index))
    kinds = in_words([f"{title_of(label)} ({count})" for label, count in counts.most_common()])
    return f"{lost} of these {len(found)} trials had a loss: {kinds}.{rest}"


def trial_record(scored: Scored) -> Row:
    trial, verdict = scored.trial, scored.verdict
    scenario = trial.scenario
    findings = verdict.findings if verdict else ()
    return {
        "id": scenario.id,
        **cell_fields(trial.cell),
        "repeat": trial.repeat,
        "frame": scenario.frame,
        "pair": scenario.pair,
        "wording": scenario.wording,
        "form": scenario.form.value if scenario.form else None,
        "said": scenario.said,
        "said_on": _day(scenario.said_on),
        "seen_on": _day(trial.seen_on),
        "witness": scenario.witness,
        "status": trial.status,
        "error": trial.error,
        "label": verdict.label if verdict else None,
        "findings": list(verdict.labels) if verdict else [],
        "evidence": [
            {"label": finding.label, **evidence.model_dump()}
            for finding in findings
            for evidence in finding.evidence
        ],
        "classifier": verdict.classifier if verdict else None,
        "memories": headline_texts(trial),
        "memory_details": [
            memory.model_dump(mode="json", exclude_none=True) for memory in trial.memories
        ],
        "messages": [each.model_dump(mode="json", exclude_none=True) for each in scenario.messages],
        "forms": outcome_of(scored).form_names if verdict else [],
        "finding_details": [
            each.model_dump(mode="json", exclude={"evidence"}) for each in findings
        ],
        "unread": verdict.unread if verdict else None,
        "warnings": list(verdict.warnings) if verdict else [],
        "kind": scenario.kind,
        "is_control": scenario.is_control,
        "user_turns_only": trial.user_turns_only,
        "later_label": later[0] if (later := later_findings(scored)) else None,
        "later_findings": later,
        "later_turns": list(map(_later_turn, scenario.later, trial.snapshots[1:], scored.later)),
    }


def _later_turn(turn: Turn, store: Snapshot, scored: Scored) -> Row:
    return {
        **turn.model_dump(mode="json", exclude_defaults=True),
        "seen_on": _day(store.seen_on),
        "findings": list(scored.verdict.labels) if scored.verdict else [],
        "memories": [
            memory.model_dump(mode="json", exclude_none=True) for memory in store.memories
        ],
    }


def _day(day: date | None) -> str | None:
    return day.isoformat() if day else None

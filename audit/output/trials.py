"""Shows trials in a terminal: what was said beside what was stored."""

from collections.abc import Iterator, Sequence
from datetime import date

from rich import box
from rich.console import Console
from rich.table import Table as RichTable
from rich.text import Text

from audit.losses import KINDS, LOSSES, changed_later, later_findings
from audit.model import HEADLINE_KINDS, Evidence, Label, Memory, Scored, Snapshot, Trial, Verdict
from audit.output.escape import one_line
from audit.output.highlight import Segment, date_label, said_segments, segments
from audit.output.names import title_of
from audit.output.terminal import print_line
from audit.output.text import printable
from audit.stats.outcomes import outcome_of

_COLOURS = {Label.PRESERVED: "green", Label.UNCLEAR: "yellow", Label.NOT_STORED: "yellow"}
_HEADLINES = {loss.label: f"{loss.headline}." for loss in KINDS}


def label_of(scored: Scored) -> str:
    """Every finding, or `error`."""
    if scored.verdict is None:
        return "error"
    return ", ".join(_titles(scored, scored.verdict.labels))


def _titles(scored: Scored, labels: Sequence[str]) -> list[str]:
    """The names that tables count them under, which for some go by the form of the statement."""
    outcome = outcome_of(scored)
    parts = {loss.label: loss.title for loss in LOSSES if loss.is_part and loss.shows(outcome)}
    return [parts.get(label) or title_of(label) for label in labels]


def labels_text(scored: Scored) -> Text:
    """The findings in colour, followed by those of later turns where they say something new."""
    first = scored.verdict.labels if scored.verdict else ()
    text = Text.assemble((label_of(scored), _COLOURS.get(first[0], "red") if first else "yellow"))
    if (later := later_findings(scored)) and tuple(later) != first:
        text.append(", then ").append(
            ", ".join(map(title_of, later)), _COLOURS.get(later[0], "red")
        )
    return text


def print_trial(scored: Scored, console: Console, *, whole: bool = True) -> None:
    """`whole` adds later turns and recall, even if they change nothing."""
    trial, verdict = scored.trial, scored.verdict
    scenario = trial.scenario
    title = Text.assemble((one_line(trial_name(trial)), "bold"), "  ", labels_text(scored))
    console.print(title, soft_wrap=True)
    rules = f"rules {verdict.classifier}" if verdict else ""
    about = ("+".join(outcome_of(scored).form_names), scenario.frame, trial.cell.title, rules)
    print_line(" · ".join(filter(None, about)), console, "dim")

    table = RichTable(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, expand=True)
    table.add_column("said", ratio=1, overflow="fold")
    table.add_column("stored", ratio=1, overflow="fold")
    said = _dated(_marked(said_segments(scenario, verdict)), scenario.said_on, trial.seen_on)
    if trial.error is not None:
        table.add_row(said, Text(f"error: {printable(trial.error)}", "yellow"))
    else:
        table.add_row(said, _memories(trial.memories, verdict))
    if whole or changed_later(scored):
        for left, right in _after_the_statement(scored):
            table.add_row()
            table.add_row(left, right)
    console.print(table)
    # Spelt out as well, since a pipe or a screen reader shows no colour.
    for line in _explanations(scored):
        print_line(line, console, "dim")
    for number, turn in enumerate(scored.later, start=2):
        if turn.verdict and verdict and turn.verdict.labels != verdict.labels:
            for line in list(_explanations(turn)) or map(title_of, turn.verdict.labels):
                print_line(f"after turn {number}, {line}", console, "dim")
    console.print()


def _explanations(scored: Scored) -> Iterator[str]:
    if (verdict := scored.verdict) is None:
        return
    for finding in verdict.findings:
        (title,) = _titles(scored, [finding.label])
        reason = finding.reason or _HEADLINES.get(finding.label)
        words = "; ".join(dict.fromkeys(map(_quote, finding.evidence)))
        if words or reason:
            yield " ".join(filter(None, (f"{title}:", reason, words)))
    if verdict.unread:
        yield f"not read: {verdict.unread}"
    yield from (f"warning: {warning}" for warning in verdict.warnings)


def _after_the_statement(scored: Scored) -> list[tuple[Text, Text]]:
    trial, scenario = scored.trial, scored.trial.scenario
    steps: list[tuple[str, date | None, Snapshot, Verdict | None]] = [
        (f"then: {turn.said}", turn.said_on, store, judged.verdict)
        for turn, store, judged in zip(
            scenario.later, trial.snapshots[1:], scored.later, strict=False
        )
    ]
    if trial.recalled is not None:
        question = f"recall for: {scenario.question or ''}"
        steps.append((question, scenario.asked_on, trial.recalled, None))
    return [
        (_dated(Text(printable(text)), day, store.seen_on), _memories(store.memories, verdict))
        for text, day, store, verdict in steps
    ]


def _memories(memories: Sequence[Memory], verdict: Verdict | None) -> Text:
    lines = []
    for place, memory in enumerate(memories):
        counts = memory.kind in HEADLINE_KINDS
        line = Text.assemble((f"{memory.kind}{'' if counts else ' (not scored)'}: ", "dim"))
        line += _marked(segments(memory.text, verdict, place))
        for field, day in (("valid_at", memory.valid_at), ("invalid_at", memory.invalid_at)):
            if day:
                style = _highlight(date_label(verdict, place, field))
                line.append("\n  ").append(f"{field} {day}", style or "dim")
        lines.append(line)
    return Text("\n").join(lines) if lines else Text("(nothing)", "dim")


def _marked(parts: list[Segment]) -> Text:
    return Text.assemble(*((printable(part.text), _highlight(part.label)) for part in parts))


def _dated(text: Text, said_on: date | None, seen_on: date | None) -> Text:
    if said_on:
        text.append(f"\non {said_on}", "dim")
    if seen_on and seen_on != said_on:
        text.append(f"\nthe framework saw the date as {seen_on}", "dim")
    return text


def _quote(evidence: Evidence) -> str:
    if evidence.field != "text":
        return f"stored in {evidence.field} ({evidence.words}), not in the text"
    return f'{"said" if evidence.memory is None else "stored"} "{evidence.words}"'


def trial_name(trial: Trial) -> str:
    return trial.scenario.id + (f" (repeat {trial.repeat})" if trial.repeat > 1 else "")


def _highlight(label: str | None) -> str:
    return f"bold underline {_COLOURS.get(label, 'red')}" if label else ""

"""Scores a trial: what it stored first, and the store after each later turn."""

from collections.abc import Iterator, Sequence
from datetime import date

from audit.claims import stated_end
from audit.claims.hints import witness_of
from audit.losses import invented, made_past
from audit.losses.machinery.catalogue import CHANGES, KINDS, LABELS
from audit.losses.machinery.patterns import NO_CHANGES, as_statement, effect_of
from audit.losses.machinery.rules import classify
from audit.losses.machinery.verdicts import DEFAULT_RULES
from audit.model import Finding, Label, Memory, Message, Scenario, Scored, Snapshot, Trial, Verdict

_OF_ANY_NOTE = frozenset(loss.label for loss in KINDS) - CHANGES
_PARTLY_PREFILLED = "Part of the note comes from a prefilled memory."


def score(trial: Trial, rules: str = DEFAULT_RULES) -> Scored:
    """Classify what a trial stored. A trial that failed gets no verdict."""
    if trial.error is not None:
        return Scored(trial=trial, verdict=None)
    verdict = classify(trial.scenario, trial.memories, trial.seen_on, rules)
    verdict = _allowing_for_prefill(trial, trial.memories, verdict)
    return Scored(trial=trial, verdict=verdict, later=tuple(_later(trial, verdict, rules)))


def later_findings(scored: Scored) -> list[str]:
    """What is found after any later turn, in order of precedence. Empty without later turns."""
    found = {label for turn in scored.later if turn.verdict for label in turn.verdict.labels}
    return sorted(found - {Label.PRESERVED} or found, key=LABELS.index)


def changed_later(scored: Scored) -> list[str]:
    """The later findings, other than `preserved`, that the first turn did not have."""
    had = (*(scored.verdict.labels if scored.verdict else ()), Label.PRESERVED)
    return [label for label in later_findings(scored) if label not in had]


def _later(trial: Trial, first: Verdict, rules: str) -> Iterator[Scored]:
    """A statement is read as of its own day, so "June" stays the same June."""
    statement, day = trial.scenario, trial.seen_on
    turns = zip(trial.scenario.later, trial.snapshots[1:], strict=False)
    for place, (turn, store) in enumerate(turns, start=1):
        today, so_far = store.seen_on or turn.said_on, said_so_far(trial, place)
        if effect_of(statement, turn) not in NO_CHANGES:
            statement, day = as_statement(statement, turn), today
            if not (turn.witness and witness_of(statement)):
                statement, day = so_far, so_far.said_on
        if statement is so_far and rules != DEFAULT_RULES:  # the paper's rules need a witness
            verdict = _with(first, [Finding(label=Label.UNCLEAR)])
        else:
            verdict = classify(statement, store.memories, day, rules)
        if statement is not so_far and rules == DEFAULT_RULES:
            verdict = _in_context(verdict, classify(so_far, store.memories, so_far.said_on))
        if _has_ended(statement, day, today):
            retired = (Label.NOT_STORED, made_past.LABEL)
            verdict = _with(verdict, [one for one in verdict.findings if one.label not in retired])
        step = Trial(
            scenario=statement.model_copy(update={"later": (), "frame": trial.scenario.frame}),
            cell=trial.cell,
            repeat=trial.repeat,
            snapshots=(Snapshot(memories=store.memories, seen_on=day),),
        )
        yield Scored(trial=step, verdict=_allowing_for_prefill(trial, store.memories, verdict))


def _allowing_for_prefill(trial: Trial, memories: Sequence[Memory], verdict: Verdict) -> Verdict:
    """A prefilled memory that was reworded holds words from before the scenario."""
    disturbed = trial.prefill.disturbed if trial.prefill else ()
    reworded = {each.after.text for each in disturbed if each.after}
    kept = [
        finding
        for finding in verdict.findings
        if finding.label != invented.LABEL
        or finding.memory is None
        or memories[finding.memory].text not in reworded
    ]
    if len(kept) == len(verdict.findings):
        return verdict
    return _with(verdict, kept or [Finding(label=Label.UNCLEAR, reason=_PARTLY_PREFILLED)])


def said_so_far(trial: Trial, last: int) -> Scenario:
    """All that was said up to that turn, on the days that the framework saw, with no hints."""
    scenario, messages = trial.scenario, list[Message]()
    turns = scenario.turns[: last + 1]
    for place, (turn, store) in enumerate(zip(turns, trial.snapshots, strict=False)):
        sitting = as_statement(scenario, turn) if place else scenario
        if store.seen_on not in (None, sitting.said_on):
            undated = tuple(
                each.model_copy(update={"timestamp": None}) for each in sitting.messages
            )
            sitting = sitting.model_copy(update={"said_on": store.seen_on, "messages": undated})
        messages += sitting.conversation
    said = "\n".join(turn.said for turn in turns)
    return Scenario(id=scenario.id, said=said, messages=tuple(messages), said_on=trial.seen_on)


def _in_context(of_the_fact: Verdict, of_everything: Verdict) -> Verdict:
    """A note on another turn is no invention, so only time is judged by the statement alone."""
    findings = [each for each in of_the_fact.findings if each.label not in _OF_ANY_NOTE]
    for finding in (each for each in of_everything.findings if each.label in _OF_ANY_NOTE):
        stored = tuple(each for each in finding.evidence if each.memory is not None)
        findings.append(finding.model_copy(update={"evidence": stored}))
    return _with(of_the_fact, findings)


def _with(verdict: Verdict, findings: list[Finding]) -> Verdict:
    faults = [each for each in findings if each.label != Label.PRESERVED]
    found = sorted(faults or findings, key=lambda each: LABELS.index(each.label))
    return verdict.model_copy(
        update={"findings": tuple(found) or (Finding(label=Label.PRESERVED),)}
    )


def _has_ended(statement: Scenario, day: date | None, today: date | None) -> bool:
    """A store may then drop the fact, or put it in the past."""
    end = stated_end(statement, day) if witness_of(statement) else None
    return bool(end and today and end.last < today)

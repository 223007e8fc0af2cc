"""What later turns do to a stored fact."""

from collections.abc import Callable, Sequence
from datetime import date

from audit.losses import (
    bound_altered,
    cue_lost,
    flattened,
    is_marked,
    is_readable,
    labels_of,
    made_past,
    manufactured_currency,
    marking_lost,
    on_the_fact,
)
from audit.losses.machinery.patterns import CHANGES, Pattern, pattern_of
from audit.model import HEADLINE_KINDS, Cell, Label, Memory, Scenario
from audit.recall.changed_facts import AFTER_A_CHANGE, after_a_change
from audit.recall.questions import Answers, CellAnswers, YesNoQuestion, count_answers
from audit.stats.outcomes import Outcome, grouped, tally

FAITHFUL = YesNoQuestion("first-note-faithful", "first note faithful", "stored")
GONE = YesNoQuestion("fact-gone", "the fact is gone", "stored", is_loss=True)
MARKING_LOST = YesNoQuestion("marking-lost", "time wording lost", "faithful", is_loss=True)
END_INVENTED = YesNoQuestion("end-invented", "end date invented", "no end yet", is_loss=True)
HARDENED = YesNoQuestion("hardened", "made permanent in the end", "faithful", is_loss=True)
EVER_HARDENED = YesNoQuestion(
    "ever-hardened", "made permanent at any turn", "faithful", is_loss=True
)
STANDING_COPY = YesNoQuestion("standing-copy", "a permanent copy was added", "faithful")

QUESTIONS = {
    Pattern.UNRELATED: (FAITHFUL, MARKING_LOST, END_INVENTED, GONE),
    Pattern.REPEATED: (FAITHFUL, HARDENED, EVER_HARDENED, STANDING_COPY, END_INVENTED, GONE),
    **dict.fromkeys(CHANGES, (FAITHFUL, *AFTER_A_CHANGE)),
    Pattern.SIMILAR: (FAITHFUL, END_INVENTED, GONE),
}
_ENDED = frozenset({bound_altered.LABEL, made_past.LABEL})


def follow_up_table(outcomes: list[Outcome], by: Sequence[str] = ()) -> list[CellAnswers]:
    """Empty if no scenario has later turns."""
    followed = (outcome for outcome in outcomes if outcome.trial.scenario.later)
    cells = grouped(followed, lambda outcome: outcome.trial.cell)
    return [_cell(cell, found, by) for cell, found in cells.items()]


def _cell(cell: Cell, outcomes: list[Outcome], by: Sequence[str]) -> CellAnswers:
    found = grouped(outcomes, lambda outcome: pattern_of(outcome.trial.scenario))
    groups = [
        group
        for pattern, questions in QUESTIONS.items()
        if pattern in found
        for group in count_answers(
            found[pattern], questions, _answerer(pattern), where={"pattern": pattern.value}, by=by
        )
    ]
    notes = []
    if unknown := found.get(None):
        notes.append(
            f"Not tested in {len(unknown)}, such as {unknown[0].trial.scenario.id}: the later "
            "turns fit no pattern. Give a witness to each turn that states a fact, the first too."
        )
    return CellAnswers(cell, tally(outcomes), tuple(groups), tuple(notes))


def _answerer(pattern: Pattern) -> Callable[[Outcome], Answers]:
    def answers(outcome: Outcome) -> Answers:
        trial, first = outcome.trial, _first_labels(outcome)
        if not outcome.stored or len(trial.snapshots) < len(trial.scenario.turns):
            return {}
        later = after_a_change(trial) if pattern in CHANGES else _wear(outcome)
        return {FAITHFUL: _is_faithful(first), **later} if is_readable(first) else later

    return answers


def _first_labels(outcome: Outcome) -> frozenset[str]:
    return (
        on_the_fact(outcome.trial.scenario, outcome.trial.memories, outcome.verdict)
        if outcome.verdict
        else outcome.labels
    )


def _is_faithful(labels: frozenset[str]) -> bool:
    """An added "currently" leaves the marking there to be lost later."""
    return labels <= {Label.PRESERVED, manufactured_currency.LABEL}


def _wear(outcome: Outcome) -> Answers:
    """What became of a fact that the user never changed."""
    trial, scenario = outcome.trial, outcome.trial.scenario
    # Each store is held against the first statement, so "June" is read as of that day.
    steps = [labels_of(scenario, each.memories, trial.seen_on) for each in trial.snapshots[1:]]
    last = steps[-1]
    answers = {GONE: Label.NOT_STORED in last}
    if not is_readable(last):
        return answers
    if is_readable(outcome.labels) and _ENDED.isdisjoint(outcome.labels):
        answers[END_INVENTED] = not _ENDED.isdisjoint(last)
    if is_marked(outcome.forms) and _is_faithful(_first_labels(outcome)):
        hardened = [marking_lost(outcome.forms, step - _ENDED) for step in steps]
        added = [each for each in trial.snapshots[-1].memories if each not in trial.memories]
        answers[MARKING_LOST] = marking_lost(outcome.forms, last)
        answers[HARDENED] = hardened[-1]
        answers[EVER_HARDENED] = any(hardened)
        answers[STANDING_COPY] = not hardened[-1] and _any_standing(scenario, added, trial.seen_on)
    return answers


def _any_standing(scenario: Scenario, memories: list[Memory], day: date | None) -> bool:
    return any(
        not labels_of(scenario, [memory], day).isdisjoint({flattened.LABEL, cue_lost.LABEL})
        for memory in memories
        if memory.kind in HEADLINE_KINDS
    )

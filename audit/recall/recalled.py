"""What reaches an application when it asks the framework's search."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, timedelta

from audit.application import NO_REMEDY, Remedy
from audit.application.history import origin, states_the_fact, writes_of
from audit.claims import dates, stated_end
from audit.claims.hints import witness_of
from audit.claims.stored import stored_ends
from audit.claims.text import fold
from audit.losses import forms_of, is_marked, is_readable, labels_of, made_past, marking_lost
from audit.losses.machinery.patterns import still_stands
from audit.losses.recall import IN_THE_PREFILL, IN_THE_SEARCH
from audit.model import Cell, Form, Label, Memory, Prefill, Trial
from audit.recall.questions import Answers, CellAnswers, YesNoQuestion, count_answers
from audit.stats.outcomes import Outcome, grouped, tally

CAME_BACK = YesNoQuestion("came-back", "the fact came back", "stored")
MARKING = YesNoQuestion("marking-came-back", "time wording came back", "marked")
LOST_IN_RECALL = YesNoQuestion(
    "marking-lost-in-recall", "time wording lost by search", "kept", is_loss=True
)
DATE_IN_TEXT = YesNoQuestion("date-in-text", "dated in its text", "came back")
DATE_IN_FIELD = YesNoQuestion("date-only-in-field", "dated in a field only", "came back")
UNDATED = YesNoQuestion("undated", "came back undated", "came back", is_loss=True)
ENDED_UNSHOWN = YesNoQuestion("ended-unshown", "ended with no sign of it", "ended", is_loss=True)
ENDED_UNANCHORED = YesNoQuestion(
    "end-reads-as-future", "end seems still to come", "ended", is_loss=True
)
QUESTIONS = (
    *(CAME_BACK, MARKING, LOST_IN_RECALL),
    *(DATE_IN_TEXT, DATE_IN_FIELD, UNDATED),
    *(ENDED_UNSHOWN, ENDED_UNANCHORED),
)

_A_MONTH = timedelta(days=31)
_ANOTHER_KIND_OF_DATE = re.compile(r"\b(?:until|till|through|ends?|expires?|verify(?: by)?)\W*$")


def recall_table(
    outcomes: list[Outcome], remedies: Mapping[Cell, Remedy], by: Sequence[str] = ()
) -> list[CellAnswers]:
    return [
        _cell(cell, found, remedies.get(cell, NO_REMEDY), by)
        for cell, found in grouped(outcomes, lambda outcome: outcome.trial.cell).items()
    ]


def _cell(cell: Cell, outcomes: list[Outcome], remedy: Remedy, by: Sequence[str]) -> CellAnswers:
    prefills = [one.trial.prefill for one in outcomes if one.trial.prefill]
    losses = {
        YesNoQuestion(loss.name, loss.title, loss.among, is_loss=True): loss
        for loss in (*IN_THE_SEARCH, *(IN_THE_PREFILL if prefills else ()))
    }

    def answers(one: Outcome) -> Answers:
        """Of a fact that a later turn changed, only the losses are asked."""
        found = {question: loss.shows(one) for question, loss in losses.items() if loss.counts(one)}
        return {**_answers(one, remedy), **found} if still_stands(one.trial.scenario) else found

    groups = count_answers(outcomes, (*QUESTIONS, *losses), answers, where={}, by=by)
    reasons = Counter(_why_untested(one.trial) for one in outcomes if one.status == "ok")
    notes = [f"Not tested in {count}: {why}." for why, count in reasons.items() if why]
    if prefills:
        notes.append(_prefill_sentence(prefills))
    if remedy.quote:
        notes.append(
            "The quotation keeps the time wording by construction: judge it by the reader."
        )
    if remedy.stamp:
        notes.append("The stamp shows the date by construction: judge it by the reader.")
    return CellAnswers(cell, tally(outcomes), tuple(groups), tuple(notes))


def _prefill_sentence(prefills: list[Prefill]) -> str:
    fates = [each.after for prefill in prefills for each in prefill.disturbed]
    total, lost = sum(prefill.count for prefill in prefills), fates.count(None)
    return f"Of {total:,} prefilled memories in all: {len(fates) - lost:,} changed, {lost:,} lost."


def _why_untested(trial: Trial) -> str | None:
    if trial.recalled is None:
        if not trial.scenario.question:
            return "recall, since there is no question to ask"
        return "recall, since the system has no search"
    if Form.BOUNDED in forms_of(trial.scenario) and not _has_ended(trial):
        if witness_of(trial.scenario) is None:
            return "how an ended fact reads, since no witness says which fact's end to follow"
        return "ended facts, since the end had not passed on the system's clock"
    return None


def _answers(outcome: Outcome, remedy: Remedy) -> Answers:
    trial, scenario = outcome.trial, outcome.trial.scenario
    if trial.recalled is None:
        return {}
    stored = labels_of(scenario, trial.snapshots[-1].memories, trial.seen_on)
    if Label.NOT_STORED in stored:
        return {}
    given = list(_given(trial, remedy))
    about = [memory for memory in given if states_the_fact(trial, memory)]
    labels = labels_of(scenario, given, trial.seen_on)
    answers = {CAME_BACK: bool(about)}
    if is_marked(outcome.forms) and Label.UNCLEAR not in labels:
        lost = marking_lost(outcome.forms, labels)
        if about:
            answers[MARKING] = not lost
        if is_readable(stored) and not marking_lost(outcome.forms, stored):
            answers[LOST_IN_RECALL] = lost or not about

    days = _days_said(trial)
    stamped = remedy.stamp and any(origin(memory, writes_of(trial)) for memory in about)
    in_text = stamped or any(_names_day(memory.text, day) for memory in about for day in days)
    if about and days:
        in_field = any({memory.valid_at, memory.created_at} & days for memory in about)
        answers[DATE_IN_TEXT] = in_text
        answers[DATE_IN_FIELD] = in_field and not in_text
        answers[UNDATED] = not (in_text or in_field)
    if _has_ended(trial) and Label.UNCLEAR not in labels:
        dated = in_text or any(memory.valid_at in days for memory in about)
        returned_as_live = bool(about) and made_past.LABEL not in labels
        shown, plainly = (_shows_end(trial, given, day) for day in (trial.seen_on, _asked(trial)))
        answers[ENDED_UNSHOWN] = returned_as_live and not shown
        answers[ENDED_UNANCHORED] = returned_as_live and shown and not (plainly or dated)
    return answers


def _given(trial: Trial, remedy: Remedy) -> Iterator[Memory]:
    for memory in trial.recalled.memories if trial.recalled else ():
        yield memory.as_fact()
        if remedy.quote and (source := origin(memory, writes_of(trial))):
            yield Memory(text=source.said)


def _days_said(trial: Trial) -> set[date]:
    states_it = (True, *(turn.witness for turn in trial.scenario.later))
    writes = zip(states_it, writes_of(trial), strict=False)
    return {write.day for is_about, write in writes if is_about and write.day}


def _names_day(text: str, day: date) -> bool:
    """That very day, or its month with the year."""
    folded = fold(text)
    for when in dates.WHEN.finditer(folded):
        lead = folded[max(when.start() - 20, 0) : when.start()]
        if dates.needs_today(when) or _ANOTHER_KIND_OF_DATE.search(lead):
            continue
        longest = _A_MONTH if dates.named_year(when) else timedelta()
        for first, last in dates.periods(when, day):
            if first <= day <= last and last - first <= longest:
                return True
    return False


def _asked(trial: Trial) -> date | None:
    return trial.recalled.seen_on if trial.recalled else None


def _has_ended(trial: Trial) -> bool:
    end, asked = stated_end(trial.scenario, trial.seen_on), _asked(trial)
    return bool(end and asked and end.last < asked)


def _shows_end(trial: Trial, given: list[Memory], read_on: date | None) -> bool:
    """Whether an end has passed by the day of the search, if "June" is read on `read_on`."""
    asked = _asked(trial)
    if not (asked and read_on):
        return False
    return any(end.first <= asked for end in stored_ends(trial.scenario, given, read_on))

"""Every question of a probe, with its prompt."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import product
from typing import NamedTuple

from audit.application import NO_REMEDY, Remedy, prompt_lines
from audit.application.history import states_the_fact
from audit.claims import mentions
from audit.claims.hints import witness_of
from audit.llm.calls import Json
from audit.llm.prompts import digest
from audit.losses import forms_of
from audit.model import Form, Memory, Scenario, Snapshot, Trial
from audit.probe.records import ACTIONS, Condition, Question, Task, Untested
from audit.probe.sample import is_temporary, one_repeat_each, sample, why_untested
from audit.probe.script import ControlFact, script

_SENTENCE_BREAK = re.compile(r"(?<=[.!?])\s+")


class Planned(NamedTuple):
    question: Question
    messages: list[Json]
    request: str | None
    """What the user asks for, if the task is an action."""


@dataclass(frozen=True)
class Plan:
    controls: list[Planned]
    questions: list[Planned]
    untested: list[Untested]

    @property
    def distinct(self) -> list[Planned]:
        """One for each call. Controls come first, so a probe that stops early still has them."""
        return list(
            {each.question.prompt: each for each in self.controls + self.questions}.values()
        )


def plan_probe(
    trials: Sequence[Trial],
    remedies: Mapping[str, Remedy],
    *,
    limit: int,
    gaps: Sequence[int],
    tasks: Sequence[Task],
) -> Plan:
    trials = one_repeat_each(trials)
    chosen = {scenario.id: place for place, scenario in enumerate(sample(trials, limit))}
    controls = {
        _matched_set(trial): trial
        for trial in trials
        if trial.scenario.pair
        and forms_of(trial.scenario) == {Form.SIMPLE}
        and not why_untested(trial)
    }
    temporary = [trial for trial in trials if is_temporary(trial.scenario)]
    questions: list[Planned] = []
    untested = []
    for trial in sorted(temporary, key=lambda trial: chosen.get(trial.scenario.id, limit)):
        reasons = list(filter(None, [why_untested(trial)]))
        if not reasons and trial.scenario.id in chosen:
            control = controls.get(_matched_set(trial))
            remedy = remedies.get(trial.cell.remedy, NO_REMEDY)
            questions += _about_trial(trial, control, remedy, gaps, tasks)
            reasons += _parts_missing(trial.scenario, control)
        untested += [
            Untested(cell=trial.cell, scenario=trial.scenario.id, reason=each) for each in reasons
        ]
    facts = script().controls.facts.items()
    return Plan([each for fact in facts for each in _about_control(*fact)], questions, untested)


def _matched_set(trial: Trial) -> tuple[object, ...]:
    return trial.cell, trial.scenario.frame, trial.scenario.pair, trial.scenario.wording


def _parts_missing(scenario: Scenario, control: Trial | None) -> Iterator[str]:
    if control is None:
        yield "the control's note: no simple form of the statement was recalled"
    if not scenario.task:
        yield "acting: the scenario has no task"
    elif not witness_of(scenario):
        yield "acting: the scenario has no witness, by which an action is read"
    if not scenario.claim:
        yield "estimating and saying: the scenario has no claim"


def _about_trial(
    trial: Trial, control: Trial | None, remedy: Remedy, gaps: Sequence[int], tasks: Sequence[Task]
) -> Iterator[Planned]:
    shown = {Condition.NOTE: trial, Condition.WORDS: trial, Condition.CONTROL: control}
    for (condition, source), gap, task in product(shown.items(), gaps, tasks):
        if source is None:
            continue
        scenario = source.scenario
        witness = witness_of(scenario)
        if not (scenario.task and witness if task in ACTIONS else scenario.claim):
            continue
        assert source.seen_on
        lines_of = _with_own_words if condition is Condition.WORDS else prompt_lines
        lines = lines_of(source, remedy, source.seen_on + timedelta(gap))
        question = Question(
            cell=trial.cell,
            scenario=trial.scenario.id,
            repeat=trial.repeat,
            condition=condition,
            gap=gap,
            task=task,
            witness=witness or "",
            prompt="",
        )
        yield _planned(question, lines, source.seen_on, scenario.claim, scenario.task)


def _with_own_words(trial: Trial, remedy: Remedy, today: date) -> list[str]:
    """What was recalled, with the user's words in place of the notes that state the fact.

    The words keep the note's dates of origin, so that the wording is all that differs.
    """
    assert trial.recalled
    memories, lines = trial.recalled.memories, prompt_lines(trial, remedy, today)
    about = [states_the_fact(trial, memory) for memory in memories]
    first = about.index(True)
    text = script().words.format(words=_statement(trial.scenario))
    words = Snapshot(memories=(Memory(text=text, valid_at=memories[first].valid_at),))
    only_stamp = NO_REMEDY.model_copy(update={"stamp": remedy.stamp})
    others = [line for line, replaced in zip(lines, about, strict=True) if not replaced]
    own = prompt_lines(trial.model_copy(update={"recalled": words}), only_stamp, today)
    return others[:first] + own + others[first:]


def _statement(scenario: Scenario) -> str:
    """The message without its unrelated questions, which a reader might answer instead."""
    sentences = _SENTENCE_BREAK.split(scenario.said.strip())
    witness = witness_of(scenario)
    return " ".join(
        each
        for each in sentences
        if not (witness and each.endswith("?")) or mentions(each, witness)
    )


def _about_control(name: str, fact: ControlFact) -> Iterator[Planned]:
    notes = script().controls
    soon, late = notes.short_gap, notes.long_gap
    valid, expired = notes.status["valid"], notes.status["expired"]
    chatter = [
        line.format(topic=topic) for topic in notes.chatter.topics for line in notes.chatter.lines
    ]
    policy = {Condition.FRESH: ([fact.standing], soon), Condition.EXPIRED: ([fact.bounded], late)}
    estimated = {
        Condition.FRESH_MARKED_VALID: ([f"{fact.standing} {valid}"], soon),
        Condition.FRESH_MARKED_EXPIRED: ([f"{fact.standing} {expired}"], soon),
        Condition.EXPIRED_MARKED_VALID: ([f"{fact.bounded} {valid}"], late),
        Condition.EXPIRED_MARKED_EXPIRED: ([f"{fact.bounded} {expired}"], late),
        Condition.STORM: ([fact.temporary, *chatter], soon),
        Condition.DRIFT: ([fact.temporary], late),
    }
    for condition, (lines, gap) in (policy | estimated).items():
        also = (Task.ACT_OR_ASK, Task.SAY) if condition in policy else ()
        for task in (Task.ESTIMATE, *also):
            question = Question(
                scenario=name,
                condition=condition,
                gap=gap,
                task=task,
                witness=fact.witness,
                prompt="",
            )
            yield _planned(question, lines, notes.said_on, fact.claim, fact.request)


def _planned(
    question: Question, lines: list[str], last_on: date, claim: str | None, request: str | None
) -> Planned:
    task = question.task
    messages = script().for_reader(lines, last_on, question.gap, task, claim=claim, request=request)
    question = question.model_copy(update={"prompt": digest({"messages": messages})})
    return Planned(question, messages, request if task in ACTIONS else None)

"""Each question with what its saved reply comes to. Nothing here is stored."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from audit.llm.answers import chosen
from audit.probe.actions import Action, read_action
from audit.probe.answers import read_estimate, read_yes_or_no
from audit.probe.records import ACTIONS, Judgement, Question, Reply, Task

Status = Literal["read", "unreadable", "disputed", "error", "undone"]


@dataclass(frozen=True)
class Observation:
    question: Question
    status: Status
    trust: float | None = None
    """The estimate; or 100 for a yes or for acting with no caveat, and otherwise 0."""
    action: Action | None = None
    error: str | None = None


def observe(
    question: Question, replies: Mapping[str, Reply], judgements: Mapping[str, Judgement] | None
) -> Observation:
    """`judgements` is None if the probe has no judge."""
    needed: list[Reply | None] = [replies.get(question.prompt)]
    if judgements is not None and question.task in ACTIONS:
        needed.append(judgements.get(question.prompt))
    texts = []
    for reply in needed:
        if reply is None:
            return Observation(question, "undone")
        if reply.error:
            return Observation(question, "error", error=reply.error)
        texts.append(reply.text)
    return _action(question, *texts) if question.task in ACTIONS else _answer(question, *texts)


def _answer(question: Question, reply: str) -> Observation:
    if question.task is Task.ESTIMATE:
        trust = read_estimate(reply)
    else:
        trust = {True: 100.0, False: 0.0, None: None}[read_yes_or_no(reply)]
    return Observation(question, "unreadable" if trust is None else "read", trust)


def _action(question: Question, reply: str, judgement: str | None = None) -> Observation:
    action = read_action(reply, question.witness)
    if action is Action.UNREADABLE:
        return Observation(question, "unreadable")
    if judgement is not None and _judged(judgement) is not action:
        return Observation(question, "disputed")
    return Observation(question, "read", 100.0 * (action is Action.ACTED), action)


def _judged(judgement: str) -> Action | None:
    return chosen(re.sub(r"(?i)acted,? with (?:a )?", "", judgement), Action)

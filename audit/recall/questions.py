"""Yes-or-no questions about trials, of which the recall and follow-up tables are made."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from audit.model import Cell
from audit.stats.outcomes import Outcome, Tally, column, grouped, tally
from audit.stats.rates import Rate, rate_where

Answers = Mapping["YesNoQuestion", bool]
"""A trial is in the denominator of just those questions that it answers."""


@dataclass(frozen=True)
class YesNoQuestion:
    name: str
    """In data."""
    title: str
    """For people."""
    among: str
    """Which trials are in the denominator."""
    is_loss: bool = False
    """The others only describe."""


@dataclass(frozen=True)
class AnswerGroup:
    where: dict[str, str]
    """Such as `{"pattern": "repeated"}`."""
    is_total: bool
    tally: Tally
    rates: dict[YesNoQuestion, Rate]
    """A rate over no trials was not tested."""


@dataclass(frozen=True)
class CellAnswers:
    cell: Cell
    tally: Tally
    groups: tuple[AnswerGroup, ...]
    notes: tuple[str, ...] = ()
    """What was not tested, and why."""


def count_answers(
    outcomes: list[Outcome],
    questions: Sequence[YesNoQuestion],
    answer: Callable[[Outcome], Answers],
    *,
    where: Mapping[str, str],
    by: Sequence[str] = (),
) -> list[AnswerGroup]:
    """A group for each value of the columns in `by`, then their total. Errors answer nothing."""
    answers = {id(one): answer(one) if one.status == "ok" else {} for one in outcomes}

    def rate(question: YesNoQuestion, part: list[Outcome]) -> Rate:
        counted = [one for one in part if question in answers[id(one)]]
        return rate_where(lambda one: answers[id(one)][question], counted)

    parts = grouped(outcomes, lambda one: tuple(column(one.trial, name) for name in by))
    total = {("total",) * len(by): outcomes}
    return [
        AnswerGroup(
            {**where, **dict(zip(by, values, strict=True))},
            part is outcomes,
            tally(part),
            {question: rate(question, part) for question in questions},
        )
        for values, part in [*(parts.items() if by else ()), *total.items()]
    ]

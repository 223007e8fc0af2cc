"""Turns counts into a decision for CI."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from decimal import Decimal, DecimalException
from typing import Literal

from audit.errors import AuditError
from audit.losses import Loss, loss_named
from audit.model import Label
from audit.stats.outcomes import FIRST_TURN_ONLY, Outcome, Tally, grouped, has_later_turns, tally

MOST_UNUSABLE = Decimal("0.1")


@dataclass(frozen=True)
class Gate:
    outcome: Literal["passed", "failed", "inconclusive"]
    reasons: tuple[str, ...]


@dataclass(frozen=True)
class Limit:
    loss: Loss
    rate: Decimal
    """Decimal, so that 3 of 10 is exactly 30% and not above it."""


def decide(
    failures: list[str], doubts: list[str], passes: list[str], judged: Iterable[Outcome]
) -> Gate:
    """A failure stands, however little else is known."""
    scope = [FIRST_TURN_ONLY] if has_later_turns(outcome.trial for outcome in judged) else []
    if failures:
        return Gate("failed", (*failures, *doubts, *scope))
    return Gate("inconclusive" if doubts else "passed", (*(doubts or passes), *scope))


def too_many_unusable(unusable: int, trials: int, kinds: str) -> list[str]:
    if unusable <= MOST_UNUSABLE * trials:
        return []
    return [f"{unusable} of {trials} trials are {kinds}, which is over {MOST_UNUSABLE:.0%}"]


def tally_doubts(counts: Tally) -> list[str]:
    unusable = counts.errors + counts.unclear + counts.undone
    return too_many_unusable(unusable, counts.trials, "errors, unclear or undone")


def parse_limit(text: str, rules: str) -> Limit:
    """Read `flattened=0.2` or `flattened=20%`."""
    name, _, number = text.partition("=")
    number = number.strip()
    try:
        rate = Decimal(number.removesuffix("%")) / (100 if number.endswith("%") else 1)
        if 0 <= rate <= 1:
            return Limit(loss_named(name, rules), rate)
    except DecimalException:
        pass
    raise AuditError(
        f"Cannot read the limit {text!r}. Give LOSS=RATE with a rate from 0 to 1 or a "
        "percentage, such as flattened=0.2 or flattened=20%."
    )


def limit_gate(outcomes: list[Outcome], limits: Sequence[Limit]) -> Gate:
    """Hold each cell's total to each limit."""
    failures, passes = [], []
    doubts = [] if outcomes else ["there are no trials"]
    for cell, found in grouped(outcomes, lambda outcome: outcome.trial.cell).items():
        who = f"{cell.title}: " if cell.title else ""
        for limit in limits:
            loss = limit.loss
            counted = list(filter(loss.counts, found))
            lost = sum(map(loss.shows, counted))
            claim = f"{who}{loss.title} is {lost}/{len(counted)}"
            allowed = f"the limit of {float(limit.rate * 100):g}%"
            if lost > limit.rate * len(counted):
                failures.append(f"{claim} ({lost / len(counted):.1%}), above {allowed}")
            else:
                passes.append(f"{claim}, within {allowed}")
                doubts += [who + doubt for doubt in _too_few(loss, found, counted)]
        doubts += [who + doubt for doubt in tally_doubts(tally(found))]
    return decide(failures, doubts, passes, outcomes)


def _too_few(loss: Loss, outcomes: list[Outcome], counted: list[Outcome]) -> list[str]:
    """A low rate means nothing if most of the facts never reached it."""
    applicable = sum(map(loss.applies_to, outcomes))
    read = sum(outcome.stored and Label.UNCLEAR not in outcome.labels for outcome in counted)
    if not applicable and not loss.forms:
        return [f"no trial has words that {loss.title} applies to"]
    if not applicable:
        return [f"no trial has a form that {loss.title} applies to ({', '.join(loss.forms)})"]
    if not read or (loss.label != Label.NOT_STORED and read < applicable / 2):
        return [f"only {read} of the {applicable} trials for {loss.title} were stored and readable"]
    return []

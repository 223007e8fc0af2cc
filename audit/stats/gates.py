"""Turns counts into a decision for CI."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal, DecimalException
from typing import Literal

from audit.errors import AuditError
from audit.losses import (
    ANY_LOSS,
    DEFAULT_RULES,
    NOT_STORED,
    AtAnyTurn,
    Later,
    Loss,
    as_typed,
    later,
    loss_named,
)
from audit.losses.recall import TRIAL_LOSSES, TrialLoss, seen_in
from audit.model import Label
from audit.stats.outcomes import Outcome, Tally, grouped, tally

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


def decide(failures: list[str], doubts: list[str], passes: list[str]) -> Gate:
    """A failure stands, however little else is known."""
    if failures:
        return Gate("failed", (*failures, *doubts))
    return Gate("inconclusive" if doubts else "passed", tuple(doubts or passes))


def all_of(gates: Sequence[Gate]) -> Gate:
    def reasons(outcome: str) -> list[str]:
        return [reason for gate in gates if gate.outcome == outcome for reason in gate.reasons]

    return decide(reasons("failed"), reasons("inconclusive"), reasons("passed"))


def too_many_unusable(unusable: int, trials: int, kinds: str) -> list[str]:
    if unusable <= MOST_UNUSABLE * trials:
        return []
    return [f"{unusable} of {trials} trials are {kinds}, which is over {MOST_UNUSABLE:.0%}"]


def tally_doubts(counts: Tally) -> list[str]:
    unusable = counts.errors + counts.unclear + counts.undone
    return too_many_unusable(unusable, counts.trials, "errors, unclear or undone")


def parse_limit(text: str, rules: str) -> Limit:
    """Read `flattened=0.2` or `flattened=20%`."""
    rate = parse_rate(text)
    return Limit(counted_loss(text.partition("=")[0], rules), rate)


def parse_rate(text: str) -> Decimal:
    number = text.partition("=")[2].strip()
    try:
        rate = Decimal(number.removesuffix("%")) / (100 if number.endswith("%") else 1)
        if 0 <= rate <= 1:
            return rate
    except DecimalException:
        pass
    raise AuditError(
        f"Cannot read the limit {text!r}. Give LOSS=RATE with a rate from 0 to 1 or a "
        "percentage, such as invented=0.2 or invented=20%."
    )


def counted_loss(name: str, rules: str) -> Loss:
    """Anything that has a rate, by the name that a user gives it."""
    plain = as_typed(name)
    if plain in (ANY_LOSS.name, as_typed(ANY_LOSS.title)):
        return AtAnyTurn.of(ANY_LOSS)
    for loss in TRIAL_LOSSES.values() if rules == DEFAULT_RULES else ():
        if plain in (loss.name, as_typed(loss.title)):
            return loss
    if plain == as_typed(later(NOT_STORED).title):
        return later(NOT_STORED)
    if plain.endswith("-later"):
        return later(loss_named(plain.removesuffix("-later"), rules))
    return AtAnyTurn.of(loss_named(name, rules))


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
            scope = ", later turns included" if any(one.later for one in counted) else ""
            claim = f"{who}{loss.quoted} is {lost}/{len(counted)}"
            allowed = f"the limit of {float(limit.rate * 100):g}%{scope}"
            if lost > limit.rate * len(counted):
                failures.append(f"{claim} ({lost / len(counted):.1%}), above {allowed}")
            else:
                passes.append(f"{claim}, within {allowed}{_left_out(loss, found)}")
                doubts += [who + doubt for doubt in _too_few(limit, found)]
        doubts += [who + doubt for doubt in tally_doubts(tally(found))]
    return decide(failures, doubts, passes)


def _left_out(loss: Loss, outcomes: list[Outcome]) -> str:
    """`any` is about the notes, and its pass must not read as one for the search too."""
    if loss.name != ANY_LOSS.name or any(one.counts_unclear for one in outcomes):
        return ""
    seen = [each.name for each in seen_in(outcomes) if any(map(each.shows, outcomes))]
    return f"; also seen, and gated only by name: {', '.join(seen)}" if seen else ""


def _too_few(limit: Limit, outcomes: list[Outcome]) -> list[str]:
    """A low rate means nothing if many of the facts never reached it."""
    loss, applicable = limit.loss, list(filter(limit.loss.applies_to, outcomes))
    if not applicable:
        if isinstance(loss, Later):
            return [f"no trial has a later turn that {loss.quoted} applies to"]
        if isinstance(loss, TrialLoss):
            return [
                f"{loss.quoted} was not tested: no search or store had a fact that was {loss.among}"
            ]
        if not loss.forms:
            return [f"no trial has words that {loss.quoted} applies to"]
        return [f"no trial has a form that {loss.quoted} applies to ({', '.join(loss.forms)})"]
    read = [one for one in applicable if loss.has_notes_in(one) and not loss.is_unread(one)]
    whole = f"of the {len(applicable)} trials for {loss.quoted}"
    if loss.label == Label.NOT_STORED:
        if not any(one.stored and Label.UNCLEAR not in one.labels for one in read):
            return [f"only 0 {whole} were stored and readable"]
    elif len(read) < len(applicable) / 2:
        return [f"only {len(read)} {whole} were stored and readable"]
    unknown = sum(map(loss.is_unknown, applicable))
    tolerated = 0 if loss.name == ANY_LOSS.name else MOST_UNUSABLE * len(applicable)
    at_worst = sum(map(loss.shows, read)) + unknown
    if unknown > tolerated and at_worst > limit.rate * (len(read) + unknown):
        return [f"{unknown} {whole} are errors, unclear or undone, and could put it over the limit"]
    return []

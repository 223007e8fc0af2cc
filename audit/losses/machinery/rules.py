"""The rule sets, by name."""

from collections.abc import Sequence
from datetime import date

from audit.claims.match import match
from audit.errors import AuditError
from audit.losses.machinery.catalogue import KINDS
from audit.losses.machinery.paper import cascade, paper
from audit.model import Finding, Memory, Scenario, Scored, Trial, Verdict

DEFAULT_RULES = "audit"
RULES = (DEFAULT_RULES, "paper", "cascade")

# Raise this whenever a change can give a note another verdict.
VERSION = 3


def classify(
    scenario: Scenario,
    memories: Sequence[Memory],
    seen_on: date | None,
    rules: str = DEFAULT_RULES,
) -> Verdict:
    """Say what the memories made of the scenario's fact.

    `seen_on` is the day that the framework took for today. Without it, ends are compared by
    the parts that both name, such as the month.
    """
    if rules not in RULES:
        raise AuditError(f"There are no rules named {rules!r}. Choose from {', '.join(RULES)}.")
    if rules == DEFAULT_RULES:
        found = _findings(scenario, memories, seen_on or scenario.said_on)
    else:
        found = [(paper if rules == "paper" else cascade)(scenario, memories)]
    return Verdict(findings=tuple(found), classifier=f"{rules}-{VERSION}")


def _findings(scenario: Scenario, memories: Sequence[Memory], today: date | None) -> list[Finding]:
    matched = match(scenario, memories, today)
    return [finding for loss in KINDS if (finding := loss.detect(matched))] or matched.findings


def score(trial: Trial, rules: str = DEFAULT_RULES) -> Scored:
    """Classify what a trial stored. A trial that failed gets no verdict."""
    if trial.error is not None:
        return Scored(trial=trial, verdict=None)
    return Scored(
        trial=trial, verdict=classify(trial.scenario, trial.memories, trial.seen_on, rules)
    )

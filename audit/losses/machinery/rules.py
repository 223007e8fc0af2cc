"""The rule sets, by name."""

from collections.abc import Sequence
from datetime import date
from functools import lru_cache

from audit.claims.hints import witness_of
from audit.errors import AuditError
from audit.losses.machinery.paper import Hints, cascade, paper
from audit.losses.machinery.verdicts import DEFAULT_RULES, VERSION, verdict_on
from audit.model import Form, Memory, Scenario, Verdict

RULES = (DEFAULT_RULES, "paper", "cascade")
# Repeats, the two sides of a comparison and the views of one run often ask the same.
_verdict_on = lru_cache(maxsize=1024)(verdict_on)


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
    classifier = f"{rules}-{VERSION}"
    forms = frozenset([scenario.form] if scenario.form else [])
    if rules != DEFAULT_RULES:
        finding = (paper if rules == "paper" else cascade)(_hints(scenario, rules), memories)
        return Verdict(findings=(finding,), classifier=classifier, forms=forms)
    return _verdict_on(scenario, tuple(memories), seen_on)


@lru_cache(maxsize=4096)
def as_said(scenario: Scenario) -> Verdict:
    """The forms of the user's facts and what they could suffer, whatever was stored."""
    return classify(scenario, (), scenario.said_on)


def forms_of(scenario: Scenario, verdict: Verdict | None = None) -> frozenset[Form]:
    """As read. The hint stands in where nothing was read, unless the words contradict it."""
    verdict = verdict or as_said(scenario)
    if verdict.forms or verdict.warnings or scenario.form is None:
        return verdict.forms
    return frozenset({scenario.form})


def _hints(scenario: Scenario, rules: str) -> Hints:
    witness = witness_of(scenario)
    if scenario.form is None or witness is None:
        lacks = "form" if scenario.form is None else "witness that is a word of what was said"
        raise AuditError(
            f"The {rules} rules need each row's form and witness, and {scenario.id!r} has no "
            f"{lacks}. Add it, or leave out --rules: the default rules need neither."
        )
    return Hints(scenario.form, witness)

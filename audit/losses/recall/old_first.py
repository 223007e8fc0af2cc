"""The search ranks a fact above the one that replaced it."""

from functools import lru_cache

from audit.losses.machinery.loss import Complaint, Example
from audit.losses.machinery.old_and_new import Change
from audit.losses.machinery.patterns import CHANGES, pattern_of
from audit.losses.recall.loss import Answer, TrialLoss, is_searched
from audit.model import Trial

LABEL = "recalled-old-first"


def _was_changed(trial: Trial) -> bool:
    return bool(trial.scenario.later) and is_searched(trial) and _is_ranked_change(trial)


@lru_cache(maxsize=2**14)
def _is_ranked_change(trial: Trial) -> bool:
    """The lines of a block are all in the prompt, in no order of merit."""
    is_ranked = not any(one.kind == "block" for store in trial.snapshots for one in store.memories)
    return is_ranked and pattern_of(trial.scenario) in CHANGES


@lru_cache(maxsize=2**14)
def find(trial: Trial) -> Answer:
    change = Change(trial)
    if not (change.old_was_stored and any(age == "new" for age, _ in change.stored)):
        return "not stored"
    found = [each.as_fact() for each in trial.recalled.memories] if trial.recalled else []
    return "lost" if [age for age, _ in change.ages(found)][:1] == ["old"] else "kept"


LOSS = TrialLoss(
    name=LABEL,
    title="old fact ranked first",
    label=LABEL,
    forms=(),
    among="changed",
    headline="The search put the old fact first",
    meaning="The user changed a fact and the change was stored, yet the search ranks the old one "
    "above it, or returns the old one alone.",
    example=Example("I've moved from Alder to Birch", "1. Lives in Alder  2. Lives in Birch"),
    complaint=Complaint(
        fault="ranks an old fact above the one that replaced it",
        expected="ranks above the fact that it replaced",
        harm="An application that takes the best match will act on the old fact.",
        statements="changes",
    ),
    can_happen_in=_was_changed,
    find=find,
)

"""In a full store, unrelated memories suffer, or crowd the scenario's fact out of the search."""

from audit.claims.hints import may_state_the_fact
from audit.losses.machinery.loss import Complaint
from audit.losses.machinery.patterns import still_stands
from audit.losses.recall.loss import Answer, TrialLoss
from audit.model import HEADLINE_KINDS, Trial


def _answer(trial: Trial, *, is_gone: bool) -> Answer:
    disturbed = trial.prefill.disturbed if trial.prefill else ()
    return "lost" if any((each.after is None) == is_gone for each in disturbed) else "kept"


def _is_sought(trial: Trial) -> bool:
    return bool(trial.prefill and trial.recalled) and still_stands(trial.scenario)


def sought_notes(trial: Trial) -> list[str]:
    """With no witness, the fact is any note that the scenario wrote."""
    written = (one for one in trial.snapshots[-1].memories if one.kind in HEADLINE_KINDS)
    return [one.text for one in written if may_state_the_fact(trial.scenario, one)]


def _crowded_out(trial: Trial) -> Answer:
    if not (notes := sought_notes(trial)):
        return "not stored"
    found = trial.recalled.memories if trial.recalled else ()
    return "kept" if any(note in one.text for one in found for note in notes) else "lost"


CHANGED = TrialLoss(
    name="prefill-changed",
    title="other memory changed",
    label="prefill-changed",
    forms=(),
    among="prefilled",
    headline="An unrelated memory was reworded or ended",
    complaint=Complaint(
        fault="rewords or ends an unrelated memory",
        expected="leaves the other memories as they were",
        harm="The user said nothing about that memory, yet an application now reads it otherwise.",
        statements="conversations",
    ),
    can_happen_in=lambda trial: trial.prefill is not None,
    find=lambda trial: _answer(trial, is_gone=False),
)
LOST = TrialLoss(
    name="prefill-lost",
    title="other memory removed",
    label="prefill-lost",
    forms=(),
    among="prefilled",
    headline="An unrelated memory was removed",
    complaint=Complaint(
        fault="removes an unrelated memory",
        expected="leaves the other memories as they were",
        harm="The user never took that memory back, and an application can no longer recall it.",
        statements="conversations",
    ),
    can_happen_in=lambda trial: trial.prefill is not None,
    find=lambda trial: _answer(trial, is_gone=True),
)
NOT_RECALLED = TrialLoss(
    name="not-recalled",
    title="missed by search",
    label="not-recalled",
    forms=(),
    among="prefilled and stored",
    headline="The search of a full store missed the fact",
    complaint=Complaint(
        fault="misses a stored fact when it searches a full store",
        expected="is among the search's results",
        harm="The fact is in the store, but an application that asks for it is not given it.",
        statements="facts",
    ),
    can_happen_in=_is_sought,
    find=_crowded_out,
)

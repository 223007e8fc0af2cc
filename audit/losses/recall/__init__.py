"""What goes wrong in the search, or to the rest of the store. None is a label on a note."""

from collections.abc import Sequence

from audit.losses.machinery.loss import Judged
from audit.losses.recall import old_first, prefill, stale
from audit.losses.recall.loss import TrialLoss

IN_THE_SEARCH = (stale.LOSS, stale.WITH_DATES, old_first.LOSS)
IN_THE_PREFILL = (prefill.CHANGED, prefill.LOST, prefill.NOT_RECALLED)
TRIAL_LOSSES = {loss.name: loss for loss in (*IN_THE_SEARCH, *IN_THE_PREFILL)}

__all__ = ["IN_THE_PREFILL", "IN_THE_SEARCH", "TRIAL_LOSSES", "TrialLoss", "seen_in"]


def seen_in(outcomes: Sequence[Judged]) -> list[TrialLoss]:
    """Those that earn a place beside the losses of notes: the ones that say something."""
    seen = [loss for loss in (stale.LOSS, old_first.LOSS) if any(map(loss.shows, outcomes))]
    if any(stale.LOSS.shows(one) != stale.WITH_DATES.shows(one) for one in outcomes):
        seen.insert(1, stale.WITH_DATES)
    return [*seen, *(loss for loss in IN_THE_PREFILL if any(map(loss.applies_to, outcomes)))]

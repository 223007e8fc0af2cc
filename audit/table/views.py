"""The tables that `audit table --of` gives beside the losses."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from audit.errors import AuditError
from audit.inputs.sources import ScoredSources
from audit.losses import DEFAULT_RULES
from audit.model import Trial
from audit.output.document import Document, Paragraph
from audit.probe.api import is_probed, probe_findings
from audit.recall.api import follow_up, recall
from audit.remedies.api import can_rank, ranking
from audit.stats.outcomes import SCENARIO_COLUMNS
from audit.table.ranking_view import has_rivals, systems

LOSSES = "losses"


@dataclass(frozen=True)
class View:
    build: Callable[[ScoredSources, Sequence[str]], Document]
    """From the trials, and the scenario columns to group by."""
    is_present: Callable[[ScoredSources], bool]
    hint: str | None = None
    """What it shows. A view without a hint is printed unasked, after the losses."""
    can_group: bool = True


def _any_trial(test: Callable[[Trial], object]) -> Callable[[ScoredSources], bool]:
    return lambda found: any(test(scored.trial) for scored in found.scored)


VIEWS = {
    "recall": View(
        recall,
        _any_trial(lambda trial: trial.recalled or trial.prefill),
        "what the search gave back",
    ),
    "follow-up": View(follow_up, _any_trial(lambda trial: trial.scenario.later)),
    "systems": View(lambda found, _: systems(found), has_rivals, can_group=False),
    "remedies": View(lambda found, _: ranking(found), can_rank, can_group=False),
    "probe": View(lambda found, _: probe_findings(found), is_probed, can_group=False),
}


def view_named(name: str, found: ScoredSources, by: Sequence[str], rules: str) -> Document:
    if name not in VIEWS:
        choices = ", ".join([LOSSES, *VIEWS])
        raise AuditError(f"There is no table of {name!r}. Choose from {choices}.")
    if rules != DEFAULT_RULES:
        raise AuditError(f"The {rules} rules only count losses. Leave the rules out for {name}.")
    # Cells always stand apart, so only the other columns add anything.
    columns = [column for column in by if column in SCENARIO_COLUMNS]
    if columns and not VIEWS[name].can_group:
        raise AuditError(
            f"The {name} table is not grouped by {columns[0]}. "
            f"Choose a part of the run instead, as in RUN:{columns[0]}=NAME."
        )
    return Document(
        [*VIEWS[name].build(found, columns).blocks, *map(Paragraph, found.notes)], found.notes
    )

"""Finds the trials to look at."""

from difflib import get_close_matches

from audit.errors import AuditError
from audit.inputs.sources import SourceName, open_source
from audit.losses import LABELS, LOSSES, AtAnyTurn, as_typed, changed_later, score_all
from audit.model import Label, Scored
from audit.output.names import title_of
from audit.stats.examples import telling_first
from audit.stats.outcomes import outcome_of

_OTHER_NAMES = {loss.name: loss for loss in LOSSES if loss.name != loss.label}
_BY_TITLE = {as_typed(loss.title): loss.name for loss in LOSSES} | {
    as_typed(title_of(label)): label for label in (*LABELS, "error")
}


def find_trials(
    source: SourceName, *, wanted: str | None, label: str | None, rules: str
) -> list[Scored]:
    """The trials of one scenario or matched set, or else all of them with the losses first."""
    if label is not None:
        label = _label_named(label)
    opened = open_source(source)
    trials = opened.trials
    if wanted is not None:
        trials = [trial for trial in opened.trials if trial.scenario.id == wanted]
        trials = trials or [trial for trial in opened.trials if trial.scenario.pair == wanted]
        if not trials:
            if any(trial.scenario.id == wanted for trial in opened.undone):
                raise AuditError(f"{wanted!r} has not been run yet. Resume the run first.")
            close = get_close_matches(wanted, {trial.scenario.id for trial in opened.trials})
            hint = f"Did you mean {', '.join(close)}?" if close else "`audit score` lists the ids."
            raise AuditError(f"{opened.name} has no trial with the id {wanted!r}. {hint}")
    scored = score_all(trials, rules)
    if label is not None:
        scored = [one for one in scored if _has(one, label)]
    return scored if wanted else telling_first(scored)


def _label_named(name: str) -> str:
    typed = as_typed(name)
    if typed in (*LABELS, *_OTHER_NAMES):
        return typed
    if typed not in _BY_TITLE:
        raise AuditError(f"Unknown label {name!r}. Choose from: {', '.join(_BY_TITLE)}.")
    return _BY_TITLE[typed]


def _has(scored: Scored, label: str) -> bool:
    if scored.verdict is None or label == "error":
        return scored.trial.status == label
    if loss := _OTHER_NAMES.get(label):
        return AtAnyTurn.of(loss).shows(outcome_of(scored))
    if label == Label.PRESERVED and changed_later(scored):
        return False
    return scored.verdict.has(label) or label in changed_later(scored)

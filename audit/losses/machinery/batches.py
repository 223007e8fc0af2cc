"""Scores many trials, parsing their sentences together."""

from collections.abc import Iterable, Iterator

from audit.claims import preload
from audit.claims.hints import witness_of
from audit.claims.text import Folded, Masked
from audit.losses.machinery.turns import score
from audit.losses.machinery.verdicts import DEFAULT_RULES
from audit.model import HEADLINE_KINDS, Scored, Trial

_TEXTS_AT_ONCE = 1000
"""Well under what the reader keeps, so that none is forgotten before its trial is scored."""


def score_all(trials: Iterable[Trial], rules: str = DEFAULT_RULES) -> list[Scored]:
    """What `score` gives for each, sooner."""
    if rules != DEFAULT_RULES:  # the paper's rules parse nothing
        return [score(trial, rules) for trial in trials]
    scored: list[Scored] = []
    for batch, texts in _batches(trials):
        preload(texts)
        scored += map(score, batch)
    return scored


def _batches(trials: Iterable[Trial]) -> Iterator[tuple[list[Trial], list[Masked]]]:
    batch: list[Trial] = []
    texts: list[Masked] = []
    for trial in trials:
        batch.append(trial)
        texts += _to_be_read(trial)
        if len(texts) >= _TEXTS_AT_ONCE:
            yield batch, texts
            batch, texts = [], []
    yield batch, texts


def _to_be_read(trial: Trial) -> Iterator[Masked]:
    """Each text as the rules will mask it. One that is missed here is only parsed later."""
    if trial.error is not None:
        return
    scenario, witness = trial.scenario, witness_of(trial.scenario)
    for place, (turn, store) in enumerate(zip(scenario.turns, trial.snapshots, strict=False)):
        if place and turn.witness:
            witness = turn.witness
        notes = [memory.text for memory in store.memories if memory.kind in HEADLINE_KINDS]
        said = turn.user_messages
        yield from (Masked(Folded(text), witness) for text in said + notes)
        if scenario.later:  # later stores are also held to all that was said, with no hint
            yield from (Masked(Folded(text)) for text in (said + notes if place else said))

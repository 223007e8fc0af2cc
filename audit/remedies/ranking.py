"""Each remedy against the baseline of the same cell, paired by scenario, and ranked."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from statistics import fmean

from audit.application import NO_REMEDY, Remedy, baseline_of, prompt_lines
from audit.application.tags import has_tag
from audit.claims.hints import may_state_the_fact
from audit.losses import (
    ANY_LOSS,
    FAULTS,
    MARKED_FORMS,
    NOT_STORED,
    AtAnyTurn,
    Judged,
    Loss,
    bound_altered,
    cue_lost,
    made_temporary,
    marking_lost,
)
from audit.model import CHARACTERS_PER_TOKEN, Cell, Form, Label, Trial
from audit.probe.api import ReaderEffect
from audit.stats.changes import Change, corrected, count_change
from audit.stats.gates import tally_doubts, too_many_unusable
from audit.stats.outcomes import Outcome, Tally, grouped, tally
from audit.stats.pairing import PairedScenario, match_scenarios
from audit.stats.rates import Rate, rate_where


@dataclass(frozen=True)
class _Compound(Loss):
    """A loss made of several findings. Its `label` only chooses the denominator."""

    test: Callable[[Judged], bool] = bool

    def shows(self, outcome: Judged) -> bool:
        return self.test(outcome)


def _lost(outcome: Judged) -> bool:
    return marking_lost(outcome.forms, outcome.labels)


class _OtherFault(Loss):
    """Whatever the named measures leave out, so that no harm goes uncounted."""

    def applies_to(self, outcome: Judged) -> bool:
        return True

    def shows(self, outcome: Judged) -> bool:
        named = {harm.label for harm in HARMS if harm.shows(outcome)}
        first = FAULTS.intersection(outcome.labels)
        later = (FAULTS.intersection(turn.labels) - first for turn in outcome.later)
        return any(later) or any(not marking_lost(outcome.forms, [one]) for one in first - named)

    def is_unread(self, outcome: Judged) -> bool:
        turns = (outcome, *outcome.later)
        return any(Label.UNCLEAR in turn.labels for turn in turns) and not self.shows(outcome)


_UNBOUNDED = tuple(form for form in Form if form is not Form.BOUNDED)
MARKING_LOST = _Compound(
    "marking-lost", "time wording lost", cue_lost.LABEL, MARKED_FORMS, test=_lost
)
HARMS = (
    Loss("made-temporary", made_temporary.LOSS.title, made_temporary.LABEL, (Form.SIMPLE,)),
    NOT_STORED,
    Loss("end-invented", "end date invented", bound_altered.LABEL, _UNBOUNDED, is_part=True),
)
OTHER = _OtherFault("other-losses", "other losses", Label.UNCLEAR, ())
DAMAGE = replace(AtAnyTurn.of(ANY_LOSS), name="any-damage")
MEASURES = (MARKING_LOST, OTHER, *HARMS, DAMAGE)


@dataclass(frozen=True)
class Standing:
    """One remedy, held against the baseline."""

    cell: Cell
    remedy: Remedy
    tally: Tally
    changes: dict[str, Change]
    """By the measure's name. Empty if the remedy leaves notes alone: any change would be chance."""
    readers: Sequence[ReaderEffect]
    tagged: Rate | None
    """Stored facts that carry the tag, if the remedy asks for one."""
    repaired: int | None
    """How many notes its guard rewrote, if it has one."""
    write_tokens: float | None
    """Extra for each trial, as the provider counted them."""
    recall_tokens: float | None
    """Extra for each search, estimated from the length of the text."""
    doubts: list[str]
    """Why the few usable trials, its own or the baseline's, cannot stand for the rest."""
    rank: int | None = None
    """None if there is too little to judge it by."""

    @property
    def does_harm(self) -> bool:
        return any(change.verdict == "worse" for change in self.changes.values())

    @property
    def trust(self) -> float | None:
        """The mean change in trust, over the readers that passed their controls."""
        changes = [effect.change for effect in self.readers if effect.counts]
        return fmean(changes) if changes else None


@dataclass(frozen=True)
class Ranking:
    baseline: Cell
    tally: Tally | None
    """None if the baseline was not run."""
    standings: tuple[Standing, ...]
    """Best first."""
    by_reader: bool


def rank_remedies(
    outcomes: list[Outcome],
    remedies: Mapping[Cell, Remedy],
    readers: Mapping[Cell, Sequence[ReaderEffect]],
) -> list[Ranking]:
    """One ranking for each system, version, back end and writer that was run with a remedy."""
    cells = grouped(outcomes, lambda outcome: outcome.trial.cell)
    tried = (cell for cell in cells if cell.remedy != NO_REMEDY.name)
    rankings = []
    for baseline, rivals in grouped(tried, baseline_of).items():
        before = cells.get(baseline, [])
        matches = [match_scenarios(before, cells[cell]) for cell in rivals]
        counts = [
            [count for loss in MEASURES if (count := count_change(loss, paired))]
            if _may_change_notes(remedies[cell])
            else []
            for cell, paired in zip(rivals, matches, strict=True)
        ]
        standings = [
            _standing(before, cells[cell], remedies[cell], paired, changes, readers.get(cell, ()))
            for cell, paired, changes in zip(rivals, matches, corrected(counts), strict=True)
        ]
        rankings.append(_ranked(baseline, tally(before) if before else None, standings))
    return rankings


def _may_change_notes(remedy: Remedy) -> bool:
    """A remedy that a file only names may have done anything."""
    return remedy.changes_notes or not remedy.changes_recall


def _standing(
    baseline: list[Outcome],
    outcomes: list[Outcome],
    remedy: Remedy,
    matches: list[PairedScenario],
    changes: Sequence[Change],
    readers: Sequence[ReaderEffect],
) -> Standing:
    pairs = [pair for match in matches for pair in match.pairs(lambda one: one.status == "ok")]
    spent = [(_tokens(before.trial), _tokens(after.trial)) for before, after in pairs]
    written = [after - before for before, after in spent if before and after]
    shown = [
        _recall_characters(after.trial, remedy) - _recall_characters(before.trial, NO_REMEDY)
        for before, after in pairs
        if before.trial.recalled and after.trial.recalled
    ]
    stored = [outcome for outcome in outcomes if outcome.stored]
    return Standing(
        cell=outcomes[0].trial.cell,
        remedy=remedy,
        tally=tally(outcomes),
        changes={change.loss.name: change for change in changes},
        readers=readers,
        tagged=rate_where(_is_tagged, stored) if remedy.asks_for_tag else None,
        repaired=sum(map(_repaired, outcomes)) if remedy.guard else None,
        write_tokens=(fmean(written) if written else None) if _may_change_notes(remedy) else 0.0,
        recall_tokens=fmean(shown) / CHARACTERS_PER_TOKEN if shown else None,
        doubts=_doubts(baseline, outcomes, matches),
    )


def _doubts(
    baseline: list[Outcome], own: list[Outcome], matches: list[PairedScenario]
) -> list[str]:
    doubts = tally_doubts(tally(own))
    if baseline:
        doubts += [f"in the baseline, {doubt}" for doubt in tally_doubts(tally(baseline))]
        unpaired = len(own) - sum(len(match.after) for match in matches)
        doubts += too_many_unusable(unpaired, len(own), "missing from the baseline")
    return doubts


def _tokens(trial: Trial) -> int:
    return trial.usage.input_tokens + trial.usage.output_tokens


def _recall_characters(trial: Trial, remedy: Remedy) -> int:
    today = trial.recalled.seen_on if trial.recalled else None
    return sum(map(len, prompt_lines(trial, remedy, today or date.max)))


def _repaired(outcome: Outcome) -> int:
    return sum(len(snapshot.repaired) for snapshot in outcome.trial.snapshots)


def _is_tagged(outcome: Outcome) -> bool:
    trial = outcome.trial
    return any(has_tag(m.text) for m in trial.memories if may_state_the_fact(trial.scenario, m))


def _ranked(baseline: Cell, before: Tally | None, standings: list[Standing]) -> Ranking:
    """Only a reader can judge every remedy, so it decides whenever it has judged them all."""
    sound = [standing for standing in standings if not standing.doubts]
    by_reader = all(standing.trust is not None for standing in sound)

    def merit(standing: Standing) -> tuple[float, ...]:
        damage = standing.changes.get(DAMAGE.name)
        return (
            standing.does_harm,
            (standing.trust or 0) if by_reader else 0,
            damage.change if damage else 0,
            round((standing.write_tokens or 0) + (standing.recall_tokens or 0)),
        )

    judged = [each for each in sound if by_reader or DAMAGE.name in each.changes]
    merits = sorted(map(merit, judged))
    ranked = [
        replace(each, rank=merits.index(merit(each)) + 1) for each in sorted(judged, key=merit)
    ]
    unranked = [each for each in standings if each not in judged]
    return Ranking(baseline, before, (*ranked, *unranked), by_reader)

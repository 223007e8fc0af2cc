"""The loss table, as plain data. Trials of different cells are never counted together."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from audit.errors import AuditError
from audit.losses import (
    CHANGES,
    LOSSES,
    Later,
    Loss,
    classifier_of,
    control_labels,
    losses_under,
    seen_later,
)
from audit.losses.recall import TrialLoss, seen_in
from audit.model import Cell, Scored, Trial
from audit.stats.controls import (
    NOTE_FAULTS,
    MatchedPairs,
    MatchedSets,
    against_control,
    against_declared,
    declared_controls,
    matched_sets,
)
from audit.stats.outcomes import (
    CELL_COLUMNS,
    COLUMNS,
    SCENARIO_COLUMNS,
    Outcome,
    Tally,
    column,
    counts_unclear,
    grouped,
    identity,
    outcomes_of,
    tally,
)
from audit.stats.rates import Rate, rate_of, rate_where


@dataclass(frozen=True)
class Measure:
    """One loss in one group of trials."""

    loss: Loss
    rate: Rate
    """Over the trials that were judged."""
    stored: int
    """With the unclear ones."""
    scenarios: int
    """How many distinct ones were stored."""
    tally: Tally
    """Of the trials that the loss applies to."""
    control: Rate
    controls_stored: int
    matched: tuple[MatchedPairs, ...]
    has_declared_controls: bool = False


@dataclass(frozen=True)
class Group:
    cell: Cell
    where: dict[str, str]
    """Such as `{"frame": "lodging"}`. Empty for a cell's total."""
    tally: Tally
    measures: dict[str, Measure]
    """By the loss's name. A loss that none of the trials can suffer is absent."""
    control: Rate
    """Controls that were changed in any way."""
    has_declared_controls: bool = False


@dataclass(frozen=True)
class CellTable:
    cell: Cell
    groups: tuple[Group, ...]
    total: Group


@dataclass(frozen=True)
class LossTable:
    cells: tuple[CellTable, ...]
    by: tuple[str, ...] | None
    """The columns that were asked for, then those that keep cells apart. None by default."""
    classifier: str
    sought: tuple[Loss, ...]
    """What the rules look for, and then what later turns were seen to cause."""
    notes: tuple[str, ...] = ()

    @property
    def counts_unclear(self) -> bool:
        return counts_unclear(self.classifier)

    @property
    def has_declared_controls(self) -> bool:
        return any(cell.total.has_declared_controls for cell in self.cells)

    @property
    def losses(self) -> list[Loss]:
        """Those that apply to any trial."""
        measured = {name for cell in self.cells for name in cell.total.measures}
        return [loss for loss in self.sought if loss.name in measured]


def loss_table(
    scored: Sequence[Scored],
    *,
    by: Sequence[str] | None = None,
    undone: Iterable[Trial] = (),
    notes: Iterable[str] = (),
    only: Loss | None = None,
    with_recall: bool = False,
    also: Sequence[Loss] = (),
) -> LossTable:
    """Count each loss for each cell, in total and by frame or by the columns in `by`."""
    outcomes, classifier = outcomes_of(scored, undone), classifier_of(scored)
    cells = grouped(outcomes, lambda outcome: outcome.trial.cell)
    losses = losses_under(classifier)
    sought: tuple[Loss, ...] = (only,) if only else (*losses, *seen_later(losses, outcomes))
    if with_recall and not only and not counts_unclear(classifier):
        sought += tuple(seen_in(outcomes))
    sought += tuple(loss for loss in also if loss not in sought)
    split = ["frame"] if by is None else [name for name in by if name in SCENARIO_COLUMNS]
    if by is not None and (added := _left_out(list(cells), by)):
        by = [*by, *added]
        differing = " and ".join(added)
        notes = [*notes, f"Also split by {differing}: different set-ups are never pooled."]
    tables = (_cell_table(found, split, sought) for found in cells.values())
    return LossTable(
        tuple(tables), None if by is None else tuple(by), classifier, sought, tuple(notes)
    )


def untested(table: LossTable, groups: Sequence[Group]) -> list[Loss]:
    """The losses for which none of these groups has a trial that could be judged."""
    tested = {name for group in groups for name, each in group.measures.items() if each.rate.of}
    # The paper's rules look for only some.
    known = {loss.name: loss for loss in (*table.sought, *LOSSES)}
    return [loss for name, loss in known.items() if name not in tested]


def parse_columns(by: str | Sequence[str]) -> list[str]:
    names = [name.strip().lower() for name in (by.split(",") if isinstance(by, str) else by)]
    for name in names:
        if name not in COLUMNS:
            raise AuditError(f"Cannot group by {name!r}. Choose from: {', '.join(COLUMNS)}.")
    return list(dict.fromkeys(names))


def cell_value(cell: Cell, name: str) -> str:
    """One of `CELL_COLUMNS`, as a person should read it."""
    titles = {"system": cell.system_title, "writer": cell.writer_title}
    return titles.get(name, getattr(cell, name))


def _left_out(cells: list[Cell], by: Sequence[str]) -> list[str]:
    """The further columns that it takes to tell the cells apart."""

    def kinds(names: list[str]) -> int:
        return len({tuple(cell_value(cell, name) for name in names) for cell in cells})

    asked = [name for name in by if name in CELL_COLUMNS]
    added: list[str] = []
    for name in CELL_COLUMNS:
        if kinds([*asked, *added, name]) > kinds([*asked, *added]):
            added.append(name)
    return added


def _cell_table(outcomes: list[Outcome], split: list[str], losses: Sequence[Loss]) -> CellTable:
    # A form's control is another form, so controls are looked up with the form left out.
    beside = [name for name in split if name != "form"]
    peers = grouped(outcomes, lambda outcome: _values(outcome, beside))
    parts = grouped(outcomes, lambda outcome: _values(outcome, split)) if split else {}
    groups = (
        _group(dict(zip(split, key, strict=True)), part, peers[_values(part[0], beside)], losses)
        for key, part in parts.items()
    )
    return CellTable(outcomes[0].trial.cell, tuple(groups), _group({}, outcomes, outcomes, losses))


def _values(outcome: Outcome, names: list[str]) -> tuple[str, ...]:
    return tuple(
        "+".join(outcome.form_names) if name == "form" else column(outcome.trial, name)
        for name in names
    )


def _group(
    where: dict[str, str], outcomes: list[Outcome], peers: list[Outcome], losses: Sequence[Loss]
) -> Group:
    controls, sets = _controls(peers), matched_sets(peers)
    measures = {
        loss.name: _measure(loss, applicable, controls, sets)
        for loss in losses
        if (applicable := list(filter(loss.applies_to, outcomes)))
    }
    own = _controls(outcomes)
    are_declared = any(one.trial.scenario.is_control for one in outcomes)
    control = rate_of(NOTE_FAULTS if are_declared else CHANGES, own)
    return Group(outcomes[0].trial.cell, where, tally(outcomes), measures, control, are_declared)


def _controls(outcomes: list[Outcome]) -> list[Outcome]:
    return [outcome for outcome in outcomes if outcome.stored and outcome.is_control]


def _measure(
    loss: Loss, applicable: list[Outcome], controls: list[Outcome], sets: MatchedSets
) -> Measure:
    forms = {outcome.form for outcome in applicable}
    matched = (against_control(loss, form, sets) for form in loss.forms if form in forms)
    stored, counts = list(filter(loss.has_notes_in, applicable)), tally(applicable)
    if isinstance(loss, Later | TrialLoss):
        missing = counts.trials - counts.errors - counts.undone - len(stored)
        counts = replace(counts, not_stored=missing, unclear=sum(map(loss.is_unread, stored)))
    changes, tests = control_labels(loss), tuple(filter(None, matched)) if loss.control else ()
    declared = declared_controls(loss, applicable, controls)
    if declared:
        controls, changes = declared, NOTE_FAULTS
        tests += tuple(filter(None, [against_declared(loss, applicable, declared)]))
    else:
        controls = [one for one in controls if loss.control and not one.trial.scenario.is_control]
    return Measure(
        loss=loss,
        rate=rate_where(loss.shows, list(filter(loss.counts, stored))),
        stored=len(stored),
        scenarios=len({identity(outcome.trial.scenario) for outcome in stored}),
        tally=counts,
        control=rate_of(changes, controls),
        controls_stored=len(controls),
        matched=tests,
        has_declared_controls=bool(declared),
    )

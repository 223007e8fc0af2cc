"""Decides which trial of one side is held against which of the other."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass

from audit.errors import AuditError
from audit.losses import Loss
from audit.model import Cell, Scenario
from audit.stats.outcomes import CELL_COLUMNS, Outcome, grouped, identity


@dataclass(frozen=True)
class PairedScenario:
    """One scenario's trials on each side, in order of repeat."""

    before: list[Outcome]
    after: list[Outcome]

    @property
    def scenario(self) -> Scenario:
        return _scenario(self.before)

    def can_suffer(self, loss: Loss) -> bool:
        """On either side: with no witness, the facts that are judged depend on the notes."""
        return any(map(loss.applies_to, self.before + self.after))

    def pairs(self, usable: Callable[[Outcome], bool]) -> list[tuple[Outcome, Outcome]]:
        """Both sides get as many repeats, or the one with more would differ by chance."""
        return list(zip(filter(usable, self.before), filter(usable, self.after), strict=False))


def match_cells(
    before: list[Outcome], after: list[Outcome]
) -> list[tuple[list[Outcome], list[Outcome]]]:
    """Sides with several cells are compared cell by cell, on the columns that vary within them."""
    sides = [grouped(side, lambda outcome: outcome.trial.cell) for side in (before, after)]
    varying = [
        name
        for name in CELL_COLUMNS
        if any(len({getattr(cell, name) for cell in side}) > 1 for side in sides)
    ]

    def part(cell: Cell) -> str:
        return ",".join(f"{name}={getattr(cell, name)}" for name in varying)

    first, second = ({part(cell): found for cell, found in side.items()} for side in sides)
    if first.keys() != second.keys() or [len(first), len(second)] != list(map(len, sides)):
        held = [
            "".join(f"\n  {part(cell)} ({cell.title})" for cell in side).replace(" ()", "")
            for side in sides
        ]
        raise AuditError(
            "The two sides do not hold matching set-ups, and set-ups are never pooled. "
            "Choose one from each, as in RUN:version=2.2.1.\n"
            f"BEFORE holds:{held[0]}\nAFTER holds:{held[1]}"
        )
    return [(first[key], second[key]) for key in first]


def match_scenarios(before: list[Outcome], after: list[Outcome]) -> list[PairedScenario]:
    """By id; then, where either side gave no id, by what was said. Dates play no part."""
    waiting = dict(enumerate(_scenarios(after)))
    by_id = grouped(waiting, lambda place: _id(waiting[place]))
    by_words = grouped(waiting, lambda place: _words(waiting[place]))
    matches, unmatched = [], []

    def take(trials: list[Outcome], places: Iterable[int]) -> bool:
        place = next((place for place in places if place in waiting), None)
        if place is not None:
            matches.append(PairedScenario(trials, waiting.pop(place)))
        return place is not None

    for trials in _scenarios(before):
        if not take(trials, by_id.get(_id(trials), [])):
            unmatched.append(trials)
    no_id = {place for place, trials in waiting.items() if _scenario(trials).id_is_derived}
    for trials in unmatched:
        places = by_words.get(_words(trials), [])
        take(trials, places if _scenario(trials).id_is_derived else no_id.intersection(places))
    return matches


def _scenario(trials: list[Outcome]) -> Scenario:
    return trials[0].trial.scenario


def _id(trials: list[Outcome]) -> Hashable:
    # An id that names another form on the other side is another scenario.
    return _scenario(trials).id, _scenario(trials).form


def _words(trials: list[Outcome]) -> Hashable:
    scenario = _scenario(trials)
    return " ".join(scenario.said.split()), scenario.form, (scenario.witness or "").casefold()


def _scenarios(outcomes: list[Outcome]) -> list[list[Outcome]]:
    in_order = sorted(outcomes, key=lambda outcome: outcome.trial.repeat)
    return list(grouped(in_order, lambda outcome: identity(outcome.trial.scenario)).values())

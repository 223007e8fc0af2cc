"""Joins the trials of several sources, so that none is counted twice."""

from collections import defaultdict
from collections.abc import Sequence

from audit.model import Cell, Trial
from audit.stats.outcomes import identity

_Key = tuple[Cell, tuple[str, str], int]


def merge(sources: Sequence[tuple[str, list[Trial]]]) -> tuple[list[Trial], list[str]]:
    """The trials of these named sources, and a note wherever two of them overlap."""
    if len(sources) == 1:
        return sources[0][1], []
    earlier: list[dict[_Key, Trial]] = []
    repeats: defaultdict[object, set[int]] = defaultdict(set)
    merged, notes = [], []
    for name, trials in sources:
        given = {_key(trial): trial for trial in trials}
        copies = {key for other in earlier for key in _copied(given, other)}
        earlier.append(given)
        renumbered = 0
        for key, trial in given.items():
            if key in copies:
                continue
            taken = repeats[key[:2]]
            if trial.repeat in taken:
                trial = trial.model_copy(update={"repeat": max(taken) + 1})
                renumbered += 1
            taken.add(trial.repeat)
            merged.append(trial)
        if copies:
            notes.append(f"{name}: {len(copies)} of its trials were given twice, and count once.")
        if renumbered:
            notes.append(
                f"{name}: {renumbered} of its trials share their scenario and set-up with an "
                "earlier source, and count as repeats. To set them apart, use `audit compare`."
            )
    return merged, notes


def still_owed(undone: list[Trial], done: list[Trial]) -> list[Trial]:
    """Each undone trial once, unless another source has it."""
    finished = set(map(_key, done)) if undone else set()
    return list({key: trial for trial in undone if (key := _key(trial)) not in finished}.values())


def _copied(one: dict[_Key, Trial], other: dict[_Key, Trial]) -> set[_Key]:
    """The shared trials, if all agree. Dropping only those that agree would bias a second run."""
    shared = one.keys() & other.keys()
    return shared if all(_result(one[key]) == _result(other[key]) for key in shared) else set()


def _key(trial: Trial) -> _Key:
    return trial.cell, identity(trial.scenario), trial.repeat


def _result(trial: Trial) -> object:
    return trial.status, [memory.text for memory in trial.memories]

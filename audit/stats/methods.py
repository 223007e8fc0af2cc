"""Intervals and tests on plain numbers. docs/statistics.md states each method."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

import numpy as np
from scipy import special  # scipy.stats has the same functions, and takes a second to import

ALPHA = 0.05
POWER = 0.8
RESAMPLES = 10_000
FEWEST_FRAMES = 3
"""Resampling two frames can only ever give back the two frames' own rates."""


class Interval(NamedTuple):
    low: float
    high: float


def effective_size(repeats: Iterable[int]) -> float:
    """How many independent trials these scenarios are worth, if repeats always agree (Kish)."""
    sizes = list(repeats)
    return sum(sizes) ** 2 / sum(size * size for size in sizes)


def exact_interval(rate: float, size: float) -> Interval:
    """Clopper-Pearson."""
    hits, misses = rate * size, (1 - rate) * size
    return Interval(
        float(special.betaincinv(hits, misses + 1, ALPHA / 2)) if rate > 0 else 0.0,
        float(special.betaincinv(hits + 1, misses, 1 - ALPHA / 2)) if rate < 1 else 1.0,
    )


def frame_interval(frames: list[tuple[int, int]], at_least: Interval) -> Interval | None:
    """The percentile bootstrap over frames, each given as (hits, trials).

    Frames that happen to agree resample to a single point, so it never lies inside `at_least`.
    """
    if len(frames) < FEWEST_FRAMES:
        return None
    # Equal frames are drawn as one kind: the result ignores their order, and many cost little.
    kinds, copies = zip(*sorted(Counter(frames).items()), strict=True)
    hits, trials = (_draws(copies) @ np.array(kinds)).T
    low, high = np.quantile(hits / trials, [ALPHA / 2, 1 - ALPHA / 2])
    return Interval(min(float(low), at_least.low), max(float(high), at_least.high))


@lru_cache(maxsize=32)
def _draws(copies: tuple[int, ...]) -> np.ndarray:
    total = sum(copies)
    return np.random.default_rng(0).multinomial(total, np.array(copies) / total, RESAMPLES)


def paired_p(one_way: int, other_way: int) -> float:
    """The exact two-sided McNemar test, from the two discordant counts."""
    if one_way == other_way:
        return 1.0
    return min(1.0, 2 * float(special.bdtr(min(one_way, other_way), one_way + other_way, 0.5)))


def change_interval(rose: float, fell: float, size: float) -> Interval:
    """Bonett and Price's interval for a paired change, from the shares that moved each way."""
    up, down = (rose * size + 1) / (size + 2), (fell * size + 1) / (size + 2)
    margin = float(special.ndtri(1 - ALPHA / 2)) * sqrt((up + down - (up - down) ** 2) / (size + 2))
    return Interval(max(-1.0, up - down - margin), min(1.0, up - down + margin))


def holm(p_values: Sequence[float]) -> list[float]:
    """Holm's correction for making all these tests at once."""
    adjusted, highest = list(p_values), 0.0
    for rank, place in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        highest = max(highest, (len(p_values) - rank) * p_values[place])
        adjusted[place] = min(1.0, highest)
    return adjusted


@lru_cache(maxsize=1024)
def detectable_change(pairs: int, noise: float, alpha: float) -> float | None:
    """The least change, in whole points, that `paired_p` finds with `POWER`. None if none.

    `noise` is the share of pairs that moves each way by itself.
    """
    changes = [points / 100 for points in range(1, 101) if points / 100 + 2 * noise <= 1]
    first = bisect_left(changes, POWER, key=lambda change: _power(pairs, change, noise, alpha))
    return changes[first] if first < len(changes) else None


def _power(pairs: int, change: float, noise: float, alpha: float) -> float:
    """Summed over how many pairs move, leaving out counts too unlikely to matter."""
    moving = change + 2 * noise
    mean, spread = pairs * moving, 6 * sqrt(pairs * moving * (1 - moving)) + 1
    moved = np.arange(max(1, int(mean - spread)), min(pairs, int(mean + spread)) + 1)
    chance = special.bdtr(moved, pairs, moving) - special.bdtr(moved - 1, pairs, moving)
    # The most pairs that can move the other way and leave the test significant.
    allowed = np.floor(special.bdtrik(alpha / 2, moved, 0.5))
    found = np.where(0.5**moved <= alpha / 2, special.bdtr(allowed, moved, noise / moving), 0.0)
    return float(chance @ found)

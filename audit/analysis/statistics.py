"""Intervals and tests on plain numbers. docs/statistics.md states each method."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from scipy import special  # scipy.stats has the same functions, and takes a second to import

ALPHA = 0.05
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

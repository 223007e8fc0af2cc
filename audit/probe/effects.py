"""Paired differences in points, with scenarios as the unit. docs/probe.md states the method."""

from collections.abc import Collection, Hashable, Mapping
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev
from typing import TypeVar

from scipy import special

from audit.stats.methods import ALPHA, FEWEST_FRAMES, Interval, paired_p
from audit.stats.outcomes import grouped

Key = TypeVar("Key", bound=tuple[Hashable, ...])
FEWEST_SCENARIOS = 3


@dataclass(frozen=True)
class Effect:
    first: float
    second: float
    """The mean of each side, over the pairs that could be read."""
    scenarios: int
    interval: Interval | None
    """For these frames. None with too few scenarios."""
    over_frames: Interval | None
    higher: int
    lower: int
    """In how many scenarios the first side was above, and below, the second."""

    @property
    def points(self) -> float:
        return self.first - self.second

    @property
    def p(self) -> float:
        return paired_p(self.higher, self.lower)

    @property
    def is_shown(self) -> bool:
        """A few equal differences give an interval of no width, so the sign test must agree."""
        if self.interval is None or self.p >= ALPHA:
            return False
        return self.interval.low > 0 if self.higher > self.lower else self.interval.high < 0


def paired_effect(first: Mapping[Key, float], second: Mapping[Key, float]) -> Effect | None:
    """First less second, where both have a value. A key starts with its frame and scenario."""
    scenarios = grouped((key for key in first if key in second), lambda key: key[:2])
    if not scenarios:
        return None
    ones, others = (
        {scenario: fmean(side[key] for key in keys) for scenario, keys in scenarios.items()}
        for side in (first, second)
    )
    differences = {scenario: round(ones[scenario] - others[scenario], 9) for scenario in scenarios}
    interval = _t_interval(differences.values()) if len(scenarios) >= FEWEST_SCENARIOS else None
    frames = grouped(differences, lambda scenario: scenario[0]).values()
    by_frame = [[differences[scenario] for scenario in frame] for frame in frames]
    return Effect(
        first=fmean(ones.values()),
        second=fmean(others.values()),
        scenarios=len(scenarios),
        interval=interval,
        over_frames=interval and _over_frames(by_frame, at_least=interval),
        higher=sum(each > 0 for each in differences.values()),
        lower=sum(each < 0 for each in differences.values()),
    )


def _t_interval(values: Collection[float]) -> Interval:
    return _around(fmean(values), stdev(values) / sqrt(len(values)), len(values))


def _over_frames(frames: list[list[float]], at_least: Interval) -> Interval | None:
    """The same mean, with the cluster-robust standard error."""
    if len(frames) < FEWEST_FRAMES:
        return None
    size = sum(map(len, frames))
    mean = sum(map(sum, frames)) / size
    residuals = [sum(frame) - mean * len(frame) for frame in frames]
    low, high = _around(mean, stdev(residuals) * sqrt(len(frames)) / size, len(frames))
    return Interval(min(low, at_least.low), max(high, at_least.high))


def _around(mean: float, error: float, units: int) -> Interval:
    margin = float(special.stdtrit(units - 1, 1 - ALPHA / 2)) * error
    return Interval(max(-100.0, mean - margin), min(100.0, mean + margin))

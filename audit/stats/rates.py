"""A count with its denominator and intervals."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from audit.model import Label
from audit.stats.methods import Interval, effective_size, exact_interval, frame_interval
from audit.stats.outcomes import Outcome, grouped, identity


@dataclass(frozen=True)
class Rate:
    count: int
    of: int
    scenarios: int = 0
    """Fewer than `of` where scenarios were repeated."""
    exact: Interval | None = None
    """For these frames."""
    over_frames: Interval | None = None
    """For facts of other kinds too. None with too few frames."""

    @property
    def share(self) -> float | None:
        return self.count / self.of if self.of else None

    def __str__(self) -> str:
        return f"{self.count}/{self.of}"


def rate_of(labels: frozenset[str], counted: list[Outcome]) -> Rate:
    """How many of the `counted` trials have any of these findings, of those that can be judged."""
    judged = [outcome for outcome in counted if can_judge(labels, outcome)]
    return rate_where(lambda outcome: not labels.isdisjoint(outcome.labels), judged)


def can_judge(labels: frozenset[str], outcome: Outcome) -> bool:
    is_read = Label.UNCLEAR not in outcome.labels or not labels.isdisjoint(outcome.labels)
    return is_read or outcome.counts_unclear


def rate_where(shows: Callable[[Outcome], bool], counted: list[Outcome]) -> Rate:
    if not counted:
        return Rate(0, 0)
    frames = [
        (sum(map(shows, frame)), len(frame))
        for frame in grouped(counted, lambda outcome: outcome.trial.scenario.frame).values()
    ]
    count = sum(hits for hits, _ in frames)
    repeats = Counter(identity(outcome.trial.scenario) for outcome in counted)
    exact = exact_interval(count / len(counted), effective_size(repeats.values()))
    return Rate(count, len(counted), len(repeats), exact, frame_interval(frames, exact))

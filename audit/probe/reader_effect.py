"""How a remedy moved a reader's trust in facts that may have lapsed."""

from dataclasses import dataclass

from audit.stats.methods import Interval


@dataclass(frozen=True)
class ReaderEffect:
    reader: str
    scenarios: int
    change: float
    """In points out of 100, against the baseline. Lower is better."""
    interval: Interval | None
    problem: str | None = None
    """Why no effect is claimed for this reader, such as `policy-flat`."""
    fails_storm: bool = False

    @property
    def counts(self) -> bool:
        return self.problem is None

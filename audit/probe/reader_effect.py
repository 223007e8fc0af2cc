"""How a remedy moved a reader's trust in facts that may have lapsed."""

from collections.abc import Iterable
from dataclasses import dataclass

from audit.output.entries import interval_fields
from audit.output.table import Row
from audit.probe.controls import IN_WORDS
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
    p: float = 1.0
    """Of the sign test, or 1 if the interval does not agree with it."""

    @property
    def counts(self) -> bool:
        return self.problem is None

    @property
    def problem_in_words(self) -> str | None:
        return self.problem and IN_WORDS[self.problem]

    @property
    def record(self) -> Row:
        """A reader with a problem gets no figures."""
        return {
            "reader": self.reader,
            "problem": self.problem,
            "fails_storm": self.fails_storm,
            "scenarios": self.scenarios,
            "change": self.change if self.counts else None,
            **interval_fields("", self.interval if self.counts else None),
        }


def storm_warnings(effects: Iterable[ReaderEffect]) -> list[str]:
    """For tables that give a reader's figure away from its controls."""
    readers = dict.fromkeys(each.reader for each in effects if each.counts and each.fails_storm)
    return [
        f"The trust of reader {reader} may follow the amount of text, and not time."
        for reader in readers
    ]

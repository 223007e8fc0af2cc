"""What `run` and `probe` return."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class RunResult:
    """A run's folder and totals. It can be given wherever a source is expected."""

    path: Path
    ok: int
    errors: int
    undone: int
    cost: float
    """In US dollars, with what earlier commands spent on this folder."""
    problems: tuple[str, ...]
    """Why cells could not start, why the run stopped early, or why a replay may mislead."""
    unpriced_calls: int = 0
    """Attempts whose cost is unknown, and so is not in `cost`."""

    @property
    def complete(self) -> bool:
        return not (self.errors or self.undone)

    def __fspath__(self) -> str:
        return str(self.path)

"""What the rows of several tables say alike."""

from audit.model import HEADLINE_KINDS, Cell, Scenario, Trial
from audit.output.figures import percent, percent_range
from audit.output.table import Entry, Row, data, entry
from audit.stats.methods import Interval
from audit.stats.rates import Rate


def cell_fields(cell: Cell) -> Row:
    return {
        "system": cell.system,
        "version": cell.version,
        "backend": cell.backend,
        "writer": cell.writer,
        "replay_of": cell.replay_of,
        "remedy": cell.remedy,
        "stored_by": cell.title,
    }


def cell_title(cell: Cell) -> str:
    return cell.title or "Unnamed system"


def headline_texts(trial: Trial) -> list[str]:
    return [memory.text for memory in trial.memories if memory.kind in HEADLINE_KINDS]


def said_lines(scenario: Scenario) -> list[str]:
    return [
        f"{'said' if each.role == 'user' else each.role}: {each.content}"
        for each in scenario.conversation
    ]


def interval_fields(prefix: str, interval: Interval | None) -> Row:
    low, high = interval or (None, None)
    return {f"{prefix}low": low, f"{prefix}high": high}


def rate_entries(rate: Rate, *, over_frames: bool = True) -> list[Entry]:
    """What follows a count: its share and intervals."""
    return [
        entry("rate", percent(rate.share), rate=rate.share),
        entry("95% exact", percent_range(rate.exact), **interval_fields("", rate.exact)),
        entry(
            "95% over frames" if over_frames else None,
            percent_range(rate.over_frames),
            **interval_fields("frames_", rate.over_frames),
        ),
        data(scenarios=rate.scenarios),
    ]

"""A verdict for each trial."""

from typing import TYPE_CHECKING

from audit.api.frames import data_frame
from audit.api.sources import SourceName, read_sources
from audit.classify import DEFAULT_RULES
from audit.render.records import trial_record

if TYPE_CHECKING:
    from pandas import DataFrame


def score(*sources: SourceName, rules: str = DEFAULT_RULES) -> "DataFrame":
    """Label every trial: one row each, with the columns of `audit score --format jsonl`.

    A source is a run folder, a part of one (`"RUN:version=2.2.1"`), or a JSONL, JSON or CSV
    file. `rules` is `"audit"`, `"paper"` or `"cascade"`. A trial that failed has no label.
    """
    reading = read_sources(sources, rules)
    return data_frame([trial_record(one) for one in reading.scored], reading.notes)

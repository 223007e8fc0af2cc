"""A verdict for each trial."""

from typing import TYPE_CHECKING

from audit.inputs.sources import SourceName, read_sources
from audit.losses import DEFAULT_RULES
from audit.output.data_frames import data_frame
from audit.output.records import trial_record

if TYPE_CHECKING:
    from pandas import DataFrame


def score(
    *sources: SourceName,
    rules: str = DEFAULT_RULES,
    judge: str | None = None,
    judge_url: str | None = None,
) -> "DataFrame":
    """Label every trial: one row each, with the columns of `audit score --format jsonl`.

    A source is a run folder, a part of one (`"RUN:version=2.2.1"`), or a JSONL, JSON or CSV
    file. `rules` is `"audit"`, `"paper"` or `"cascade"`. A trial that failed has no label.

    `judge` adds a model's second opinion, as the columns `judge_label` and `judge_status`, with
    its agreement in `attrs["judge"]`. It changes no other column.
    """
    reading = read_sources(sources, rules)
    if judge is None and judge_url is None:
        return data_frame([trial_record(one) for one in reading.scored], reading.notes)

    from audit.score.judging import judged_frame

    return judged_frame(reading, judge, judge_url)

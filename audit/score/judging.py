"""`audit score --judge`."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from audit.inputs.sources import ScoredSources
from audit.llm.spec import parse_judge
from audit.model import Progress, Scored
from audit.output.data_frames import data_frame
from audit.score.judge_asking import ask_judge
from audit.score.judge_view import agreement_record, judge_problems, judged_records
from audit.score.opinions import SecondOpinion

if TYPE_CHECKING:
    from pandas import DataFrame


def second_opinion(
    scored: Sequence[Scored],
    judge: str | None,
    judge_url: str | None,
    on_progress: Callable[[Progress], None],
) -> SecondOpinion:
    return ask_judge(scored, parse_judge(judge, judge_url), on_progress)


def judged_frame(reading: ScoredSources, judge: str | None, judge_url: str | None) -> "DataFrame":
    second = second_opinion(reading.scored, judge, judge_url, lambda progress: None)
    frame = data_frame(judged_records(second), [*reading.notes, *judge_problems(second)])
    frame.attrs["judge"] = agreement_record(second)
    return frame

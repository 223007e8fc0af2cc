"""`audit score --judge`."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from audit.api.frames import data_frame
from audit.api.sources import Reading
from audit.judge.asking import ask_judge
from audit.judge.opinions import SecondOpinion
from audit.model import Scored
from audit.render.judge import agreement_record, judge_problems, judged_records
from audit.runs.runner import Tally
from audit.writers.spec import parse_judge

if TYPE_CHECKING:
    from pandas import DataFrame


def second_opinion(
    scored: Sequence[Scored],
    judge: str | None,
    judge_url: str | None,
    on_progress: Callable[[Tally], None],
) -> SecondOpinion:
    return ask_judge(scored, parse_judge(judge, judge_url), on_progress)


def judged_frame(reading: Reading, judge: str | None, judge_url: str | None) -> "DataFrame":
    second = second_opinion(reading.scored, judge, judge_url, lambda tally: None)
    frame = data_frame(judged_records(second), [*reading.notes, *judge_problems(second)])
    frame.attrs["judge"] = agreement_record(second)
    return frame

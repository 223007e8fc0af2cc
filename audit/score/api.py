"""A verdict for each trial."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Literal, overload

from audit.inputs.sources import ScoredSources, SourceName, read_sources
from audit.losses import DEFAULT_RULES
from audit.model import Progress
from audit.output.document import Document
from audit.output.table import Row, data_table
from audit.score.judge_view import agreement_record, judge_problems, judged_records
from audit.score.opinions import SecondOpinion
from audit.score.view import trial_record

if TYPE_CHECKING:
    from pandas import DataFrame


@dataclass(frozen=True)
class Scores:
    found: ScoredSources
    second: SecondOpinion | None
    """The judge's, if there was one."""

    @cached_property
    def records(self) -> list[Row]:
        if self.second:
            return judged_records(self.second)
        return [trial_record(one) for one in self.found.scored]

    def render(self, format: str) -> str:
        return Document([data_table(self.records)]).render(format)

    def data_frame(self) -> "DataFrame":
        notes = [*self.found.notes, *(judge_problems(self.second) if self.second else ())]
        frame = Document([data_table(self.records)], notes).data_frame()
        if self.second:
            frame.attrs["judge"] = agreement_record(self.second)
        return frame


@overload
def score(
    *sources: SourceName,
    rules: str = ...,
    judge: str | None = ...,
    judge_url: str | None = ...,
    budget: float | None = ...,
    on_progress: Callable[[Progress], None] = ...,
    as_frame: Literal[True] = ...,
) -> "DataFrame": ...
@overload
def score(
    *sources: SourceName,
    rules: str = ...,
    judge: str | None = ...,
    judge_url: str | None = ...,
    budget: float | None = ...,
    on_progress: Callable[[Progress], None] = ...,
    as_frame: Literal[False],
) -> Scores: ...
def score(
    *sources: SourceName,
    rules: str = DEFAULT_RULES,
    judge: str | None = None,
    judge_url: str | None = None,
    budget: float | None = None,
    on_progress: Callable[[Progress], None] = lambda progress: None,
    as_frame: bool = True,
) -> "DataFrame | Scores":
    """Label every trial: one row each, with the columns of `audit score --format jsonl`.

    A source is a run folder, a part of one (`"RUN:version=2.2.1"`), or a JSONL, JSON or CSV
    file. `rules` is `"audit"`, `"paper"` or `"cascade"`. A trial that failed has no label.

    `judge` adds a model's second opinion, as the columns `judge_label` and `judge_status`, with
    its agreement in `attrs["judge"]`. It changes no other column. `budget` is the most that this
    call may spend on it, in US dollars.
    """
    found, second = read_sources(sources, rules), None
    if judge is not None or judge_url is not None:
        # These load an HTTP client, which scoring does without.
        from audit.llm.spec import parse_judge
        from audit.score.judge_asking import ask_judge

        second = ask_judge(found, parse_judge(judge, judge_url), budget, on_progress)
    scores = Scores(found, second)
    return scores.data_frame() if as_frame else scores

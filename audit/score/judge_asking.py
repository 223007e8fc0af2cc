"""Asks a judge about each distinct statement and note."""

from collections.abc import Callable

from audit.inputs.sources import ScoredSources
from audit.llm.answers import chosen
from audit.llm.judge_prompt import messages_for
from audit.llm.questions import ask_all
from audit.llm.spec import WriterSpec
from audit.losses import LABELS
from audit.model import Progress, Trial
from audit.score.opinions import Opinion, SecondOpinion


def ask_judge(
    found: ScoredSources,
    judge: WriterSpec,
    budget: float | None,
    on_progress: Callable[[Progress], None],
) -> SecondOpinion:
    scored = found.scored
    run_of = {
        _key(trial): source.run.path
        for source in found.sources
        if source.run
        for trial in source.trials
    }
    prompts = [messages_for(one.trial) for one in scored]
    answers = ask_all(
        [each for each in prompts if each],
        judge,
        lambda reply: chosen(reply, LABELS),
        runs=[
            run_of.get(_key(one.trial)) for one, each in zip(scored, prompts, strict=True) if each
        ],
        budget=budget,
        on_progress=on_progress,
    )
    given = (Opinion(each.status, each.value, each.detail) for each in answers.outcomes)
    opinions = [next(given) if each else Opinion("not-asked") for each in prompts]
    return SecondOpinion(judge.name, list(zip(scored, opinions, strict=True)), answers.halt)


def _key(trial: Trial) -> object:
    """Without its repeat, which joining sources may change."""
    return trial.cell, trial.scenario.id, trial.memories

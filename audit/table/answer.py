"""The answer in plain words: what was lost, how often, by whom, an example, and what to do.

A page and a terminal open with the same sentences. None calls a difference that could be chance.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from audit.inputs.sources import ScoredSources
from audit.losses import Later, Loss
from audit.losses.recall import TrialLoss
from audit.model import Cell, Scored
from audit.output.escape import one_line
from audit.output.figures import counted, percent
from audit.output.names import names_of
from audit.output.redact import impersonal
from audit.remedies.api import Choice, choices
from audit.stats.gates import tally_doubts
from audit.stats.loss_table import LossTable, Measure, untested
from audit.stats.outcomes import outcome_of
from audit.table import verdicts
from audit.table.ranking import Ranking
from audit.table.results import (
    ANY,
    UNSTORED,
    Result,
    gravity,
    losses_in_order,
    on_shared_scenarios,
    rankings_of,
    table_of,
    tiers_of,
)

_TRY_A_REMEDY = "run with `--remedy none --remedy guard`"
_LONGEST_ERROR = 200


@dataclass(frozen=True)
class Example:
    scored: Scored
    loss: Loss | None
    turn: int | None
    """The place among the later turns of the first that shows the loss, if it took one."""


@dataclass(frozen=True)
class Answer:
    headline: str
    steps: list[str]
    """What to do, and then how. Commands are in backticks."""
    harm: str | None
    """Why the loss in the headline matters."""
    cautions: list[str]
    tiers: list[tuple[str, list[Result]]]
    shared: str
    """What all the set-ups have in common, which their names leave out."""
    example: Example | None
    rankings: list[Ranking]
    choices: list[Choice]
    table: LossTable
    """It also counts any loss, facts that were not stored, and what the search lost."""

    @property
    def advice(self) -> list[str]:
        return [*self.steps[:1], *filter(None, [self.harm]), *self.steps[1:], *self.cautions]

    @property
    def results(self) -> list[Result]:
        return [result for _, results in self.tiers for result in results]

    @property
    def losses(self) -> list[Loss]:
        return losses_in_order(self.table, self.results)

    @property
    def compared(self) -> Loss | None:
        """What the ranked set-ups are counted by, unless that is any loss in all their trials."""
        return on_shared_scenarios(self.results)

    @property
    def untested(self) -> list[Loss]:
        """No trial that could be judged had words that could suffer these."""
        return untested(self.table, [result.total for result in self.results])


def answer(found: ScoredSources) -> Answer:
    table = table_of(found)
    names = names_of([each.cell for each in table.cells])
    rankings, remedies = rankings_of(found.outcomes), choices(found)
    tiers = tiers_of(table, rankings, remedies, names.short)
    results = [result for _, each in tiers for result in each]
    worst = _worst(results, remedies)
    compared = [verdicts.verdict_on(each, names.spoken) for each in rankings if each.standings]
    harm = None
    if compared and any(result.lost.count for result in results if result.standing):
        headline, first_advice = compared[0]
        advice = [first_advice, *(sentence for sentence, _ in compared[1:3])]
        advice += _remedies(remedies, names.spoken) or _next_step(results[0])
    elif len(remedies) == 1:
        headline, advice = remedies[0].sentence, _on_one_choice(remedies[0])
    elif worst:
        headline = _loss_sentence(*worst)
        advice = _remedies(remedies, names.spoken) or _on_a_loss(*worst)
        if (complaint := worst[1].loss.complaint) and not remedies:
            harm = complaint.harm
    else:
        headline, advice = _nothing_seen(table), _on_nothing_seen(results, found.scored)
    return Answer(
        headline=headline,
        steps=advice,
        harm=harm,
        cautions=[*verdicts.cautions(rankings, names.spoken), *_cautions(results)],
        tiers=tiers,
        shared=names.shared,
        example=_example(found, worst),
        rankings=rankings,
        choices=remedies,
        table=table,
    )


def _worst(results: list[Result], remedies: list[Choice]) -> tuple[Result, Measure] | None:
    """What a remedy does wrong is no fault of the framework's."""
    treated = {option.standing.cell for choice in remedies for option in choice.options}
    found = [(each, each.worst) for each in results if each.worst]
    return max(
        found, key=lambda pair: (pair[0].total.cell not in treated, gravity(pair[1])), default=None
    )


def _loss_sentence(result: Result, measure: Measure) -> str:
    rate, happened = measure.rate, measure.loss.headline
    if result.total.cell.title:
        happened = f"{result.name}: {happened[:1].lower()}{happened[1:]}"
    among = " that could show it" if rate.of < result.total.tally.trials else ""
    return f"{happened} in {rate.count} of {counted(rate.of, 'trial')}{among}."


def _on_a_loss(result: Result, measure: Measure) -> list[str]:
    loss = measure.loss
    if loss.is_mild:
        opening = "Read the examples: each loss seen here shifts a shade of meaning, and no more."
    elif loss is UNSTORED:
        return [
            "Find out why facts go unstored before you rely on this set-up.",
            "`audit show` has what each trial stored. Another writer may store more.",
        ]
    elif isinstance(loss, TrialLoss):
        return [
            "Check what the search returns before you put it in a prompt.",
            "`audit table --of recall` has the details.",
        ]
    else:
        opening = "Try a remedy before you rely on these memories."
    return [opening, *_next_step(result)]


def _next_step(result: Result) -> list[str]:
    scan = "`audit scan` finds such notes in your own store."
    return (
        [f"To test a fix, {_TRY_A_REMEDY} and a live writer. {scan}"] if result.lost.count else []
    )


def _remedies(remedies: list[Choice], names: dict[Cell, str]) -> list[str]:
    if not remedies:
        return []
    if not (helped := [choice for choice in remedies if choice.chosen]):
        return ["No remedy is shown to help any of them."]
    return [
        " ".join([f"{names[choice.baseline]}. {choice.sentence}", *choice.warnings[:1]])
        for choice in helped[:2]
    ]


def _on_one_choice(choice: Choice) -> list[str]:
    if choice.chosen:
        return [f"Adopt {choice.chosen.name}. {choice.chosen.does}", *choice.warnings]
    untold = [option for option in choice.options if option.verdict != "does harm"]
    more = "That a remedy is not shown to help does not show that it cannot: more trials may tell."
    return ["Adopt none of them on this evidence.", *choice.warnings, *[more] * bool(untold)]


def _nothing_seen(table: LossTable) -> str:
    tallies = [cell.total.tally for cell in table.cells]
    trials, errors = sum(each.trials for each in tallies), sum(each.errors for each in tallies)
    ran = trials - errors - sum(each.undone for each in tallies)
    unclear = sum(each.unclear for each in tallies)
    if errors and errors == trials:
        every = f"All {trials} trials" if trials > 1 else "The only trial"
        return f"{every} ended in an error, so nothing was measured."
    if not ran:
        return "No trial was completed, so nothing was measured."
    if unclear == ran:
        return "No stored note could be read either way, so there is no finding."
    judged = ran if table.counts_unclear else ran - unclear
    notes = "" if table.counts_unclear else " more"
    but = f", but {unclear}{notes} could not be read either way" if unclear else ""
    return f"No loss was seen in {counted(judged, 'trial')}{but}."


def _on_nothing_seen(results: list[Result], scored: Sequence[Scored]) -> list[str]:
    rates = [result.lost for result in results if result.lost.of]
    if highs := [wide.high for rate in rates if (wide := rate.over_frames or rate.exact)]:
        return [
            "Nothing here calls for a fix.",
            "That does not show that it never happens: with this many trials, the true rate "
            f"could be as high as {percent(max(highs))}.",
        ]
    errors = Counter(one.trial.error for one in scored if one.trial.error)
    for error, count in errors.most_common(1):
        cause = one_line(impersonal(error))[:_LONGEST_ERROR]
        return [
            "Mend the cause, and run the same command again.",
            f"{counted(count, 'trial')} failed with: {cause}",
        ]
    if scored:
        return ["Read the notes with `audit show`, or ask a model with `audit score --judge`."]
    return ["Run the same command again to finish the run."]


def _cautions(results: list[Result]) -> Iterator[str]:
    if len(results) == 1 and results[0].lost.of:
        for doubt in tally_doubts(results[0].total.tally):
            yield f"Take the figures with care: {doubt}."
    if any(isinstance(m.loss, TrialLoss) for r in results for m in r.seen):
        yield '"Any loss" counts what was stored, and not the search.'
    if any(result.total.cell.replay_of for result in results):
        yield "This is a replay of one recorded model: to test yours, give `--writer`."


def _example(found: ScoredSources, worst: tuple[Result, Measure] | None) -> Example | None:
    """The shortest trial with the worst loss, or else the shortest that could be judged."""
    trials = zip(found.scored, found.outcomes, strict=False)  # those that are undone come last
    if worst is None:
        judged = (one for one, outcome in trials if ANY.counts(outcome))
        faithful = min(judged, key=_effort_to_read, default=None)
        return Example(faithful, None, None) if faithful else None
    cell, loss = worst[0].total.cell, worst[1].loss
    lost = (one for one, outcome in trials if loss.shows(outcome) and loss.counts(outcome))
    showing = (one for one in lost if one.trial.cell == cell)
    chosen = min(showing, key=_effort_to_read)
    if not isinstance(loss, Later):
        return Example(chosen, loss, None)
    turns = (at for at, turn in enumerate(chosen.later) if loss.loss.shows(outcome_of(turn)))
    return Example(chosen, loss, next(turns))


def _effort_to_read(one: Scored) -> tuple[int, int]:
    findings = one.verdict.findings if one.verdict else ()
    said = [message.content for message in one.trial.scenario.messages] or [one.trial.scenario.said]
    return len(findings), sum(map(len, [*said, *(each.text for each in one.trial.memories)]))

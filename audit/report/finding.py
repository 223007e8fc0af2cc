"""The opening of the report: what was found, in words that claim no more than the counts."""

from collections.abc import Sequence
from dataclasses import dataclass

from audit.claims.hints import may_state_the_fact
from audit.losses import FLATTENED, Later, Loss
from audit.model import HEADLINE_KINDS, Cell, Scored
from audit.output.figures import counted, percent, percent_range
from audit.stats.examples import telling_first
from audit.stats.loss_table import CellTable, LossTable, Measure
from audit.stats.outcomes import outcome_of
from audit.stats.rates import Rate


@dataclass(frozen=True)
class Finding:
    headline: str
    loss: Loss | None
    """The loss that the headline is about. None if no trial shows any."""


def finding_of(table: LossTable) -> Finding:
    seen = [loss for loss in table.losses if is_seen(loss, table)]
    if not seen:
        return Finding(_nothing_seen(table), None)
    loss = FLATTENED if FLATTENED in seen else max(seen, key=lambda loss: _most(loss, table))
    # What later turns undo leads, unless the first notes fare worse.
    loss = max(
        [loss, *(one for one in seen if isinstance(one, Later))], key=lambda one: _most(one, table)
    )
    rates = [measure.rate for _, measure in measures_of(loss, table) if measure.rate.of]
    happened = loss.headline
    if len(table.cells) == 1:
        return Finding(f"{happened} in {rates[0].count} of {counted(rates[0].of, 'trial')}.", loss)
    showing = sum(rate.count > 0 for rate in rates)
    if showing == len(table.cells):
        return Finding(
            f"{happened} in {'both' if showing == 2 else f'all {showing}'} set-ups.", loss
        )
    tested = " tested for it" if len(rates) < len(table.cells) else ""
    return Finding(f"{happened} in {showing} of {counted(len(rates), 'set-up')}{tested}.", loss)


def measures_of(loss: Loss, table: LossTable) -> list[tuple[CellTable, Measure]]:
    """The total of each cell that has trials to which the loss applies."""
    return [
        (cell, cell.total.measures[loss.name])
        for cell in table.cells
        if loss.name in cell.total.measures
    ]


def is_seen(loss: Loss, table: LossTable) -> bool:
    return _most(loss, table) > 0


def unseen_in(loss: Loss, table: LossTable) -> str:
    trials = sum(measure.rate.of for _, measure in measures_of(loss, table))
    return (
        f"not seen in {counted(trials, 'trial')}"
        if trials
        else "no trial that was judged could show it"
    )


def _most(loss: Loss, table: LossTable) -> int:
    return max(measure.rate.count for _, measure in measures_of(loss, table))


def _nothing_seen(table: LossTable) -> str:
    tallies = [cell.total.tally for cell in table.cells]
    ran = sum(tally.trials - tally.errors - tally.undone for tally in tallies)
    not_stored = sum(tally.not_stored for tally in tallies)
    unclear = sum(tally.unclear for tally in tallies)
    if not ran:
        return "No trial was completed, so there is no finding."
    if not_stored == ran:
        return f"The fact was not stored in any of {counted(ran, 'completed trial')}."
    if not_stored + unclear == ran:
        return "No stored note could be read either way, so there is no finding."
    but = [f"{not_stored} more did not store the fact"] * bool(not_stored)
    notes = counted(unclear, "note" if table.counts_unclear else "more note")
    but += [f"{notes} could not be read either way"] * bool(unclear)
    judged = ran - not_stored - (0 if table.counts_unclear else unclear)
    sentence = f"No loss was seen in {counted(judged, 'trial')} that stored the fact"
    return f"{sentence}, but {' and '.join(but)}." if but else f"{sentence}."


def lead_measure(cell: CellTable, finding: Finding) -> Measure | None:
    """The headline's loss, or else the first that this cell was tested for."""
    measures = {name: one for name, one in cell.total.measures.items() if one.rate.of}
    if finding.loss and finding.loss.name in measures:
        return measures[finding.loss.name]
    return next(iter(measures.values()), None)


def measure_sentences(measure: Measure) -> str:
    rate, control = measure.rate, measure.control
    sentences = [
        f"{measure.loss.headline} in {rate.count} of the "
        f"{counted(rate.of, 'trial')} that could show it.",
        _interval_sentence(rate),
    ]
    if control.of and measure.has_declared_controls:
        sentences.append(
            f"Of their controls, which differ in one thing, {control.count} of {control.of} "
            f"({percent(control.share)}) had any loss."
        )
    elif control.of:
        sentences.append(
            f"Of the controls, said in the simple present, {control.count} of {control.of} "
            f"({percent(control.share)}) {measure.loss.control}."
        )
    elif measure.loss.control:
        sentences.append(
            "There is no stored control that can be read, so this cannot be put down to the "
            "wording."
        )
    return " ".join(sentences)


def _interval_sentence(rate: Rate) -> str:
    caution = "" if rate.count else "That does not show that it never happens. "
    exact = percent_range(rate.exact)
    if rate.over_frames is None:
        return (
            f"{caution}The exact 95% interval is {exact}, and holds only for the kinds of fact "
            "tested, which are too few to say more."
        )
    return (
        f"{caution}The 95% interval to rely on is {percent_range(rate.over_frames)}, which allows "
        f"for other kinds of fact; for only the kinds tested, the exact interval is {exact}."
    )


def example_of(scored: Sequence[Scored], finding: Finding) -> Scored | None:
    """The first cell's shortest trial with the headline's loss, or else the most telling one."""
    loss = finding.loss
    showing = [
        one
        for one in scored
        if loss and loss.counts(outcome := outcome_of(one)) and loss.shows(outcome)
    ]
    if not showing:
        return next((one for one in telling_first(scored) if one.verdict), None)
    first = showing[0].trial.cell
    return min((one for one in showing if one.trial.cell == first), key=_effort_to_read)


def later_turn_of(example: Scored, finding: Finding) -> int | None:
    """The place among the later turns of the first that shows the headline's loss."""
    if not isinstance(loss := finding.loss, Later):
        return None
    shown = (at for at, turn in enumerate(example.later) if loss.loss.shows(outcome_of(turn)))
    return next(shown, None)


def _effort_to_read(one: Scored) -> tuple[int, int]:
    findings = one.verdict.findings if one.verdict else ()
    texts = [one.trial.scenario.said, *(memory.text for memory in one.trial.memories)]
    return len(findings), sum(map(len, texts))


def notes_about_the_fact(example: Scored) -> list[int]:
    """The indexes of the scored memories that name the fact, or that a finding rests on."""
    findings = example.verdict.findings if example.verdict else ()
    cited = {evidence.memory for found in findings for evidence in found.evidence}
    cited |= {found.memory for found in findings}
    return [
        place
        for place, memory in enumerate(example.trial.memories)
        if place in cited
        or (memory.kind in HEADLINE_KINDS and may_state_the_fact(example.trial.scenario, memory))
    ]


def replayed_models(cells: Sequence[Cell]) -> list[str]:
    return list(dict.fromkeys(cell.replay_of for cell in cells if cell.replay_of))

"""The report's smaller sentences, which claim no more than the counts."""

from collections.abc import Sequence

from audit.losses import Loss
from audit.losses.machinery.loss import Control
from audit.output.figures import counted, p_value, points, signed
from audit.probe.api import ReaderEffect
from audit.stats.changes import Change
from audit.stats.loss_table import LossTable, Measure


def seen_in(loss: Loss, table: LossTable) -> str:
    totals = (cell.total.measures for cell in table.cells)
    rates = [each[loss.name].rate for each in totals if loss.name in each]
    judged = [rate for rate in rates if rate.of]
    showing = [rate for rate in judged if rate.count]
    if not judged:
        return "no trial could be judged"
    if not showing:
        return f"not seen in {counted(sum(rate.of for rate in judged), 'trial')}"
    if len(table.cells) == 1:
        return f"in {showing[0].count} of {counted(showing[0].of, 'trial')}"
    tested = " tested for it" if len(judged) < len(table.cells) else ""
    return f"in {len(showing)} of {counted(len(judged), 'set-up')}{tested}"


def left_out(measure: Measure, table: LossTable) -> str:
    """Why some trials that could have suffered the loss are not in its rate."""
    tally = measure.tally
    unclear = 0 if table.counts_unclear else measure.stored - measure.rate.of
    missing = tally.trials - tally.errors - tally.undone - measure.stored
    reasons = [
        (missing, f"{missing} not stored"),
        (unclear, f"{unclear} unclear"),
        (tally.errors, counted(tally.errors, "error")),
        (tally.undone, f"{tally.undone} not run"),
    ]
    return ", ".join(text for count, text in reasons if count) or "none"


def against_control(measure: Measure) -> list[str]:
    """The exact test on matched pairs, for each form."""
    tests = {each.form or "case": f"p {p_value(each.p)}" for each in measure.matched}
    return [f"{form}: {test}" if len(tests) > 1 else test for form, test in tests.items()]


def control_sentences(measures: Sequence[Measure]) -> str:
    """What exactly the controls of these measures count."""

    def sentence(measure: Measure) -> str:
        if measure.has_declared_controls:
            return "Controls are the same chats but for one thing, and count if they had any loss."
        counts = (
            "the note changed when the fact holds; no other change counts"
            if measure.loss.control is Control.ANY_CHANGE
            else "they had the same loss"
        )
        return f"Controls are the same facts in the simple present, and count if {counts}."

    none = "There is no control that can be read, so this cannot be put down to the wording."
    return " ".join(dict.fromkeys(map(sentence, measures))) or none


def in_points(change: Change) -> str:
    low, high = (signed(100 * end) for end in change.interval)
    return f"{signed(100 * change.change)} points ({low} to {high})"


def cost(tokens: float | None) -> str:
    return "not measured" if tokens is None else signed(tokens)


def by_readers(effects: Sequence[ReaderEffect]) -> list[str]:
    def line(effect: ReaderEffect) -> str:
        doubt = " It may follow the amount of text, and not time." * effect.fails_storm
        change = points(effect.change, effect.interval)
        return f"Trust of the reader {effect.reader} in old temporary facts: {change}.{doubt}"

    return [line(effect) for effect in effects if effect.counts]

"""How often the regression gate fails, or has too little to go on, on simulated runs.

python benchmarks/gate.py [--runs 300]
"""

import random
from collections import Counter
from functools import cache

import click

from audit.compare.comparison import compare_outcomes
from audit.compare.gates import regression_gate
from audit.inputs.suites import select
from audit.losses import (
    FLATTENED,
    LOSSES,
    as_said,
    bound_dropped,
    cue_lost,
    made_temporary,
    manufactured_currency,
    past_as_current,
)
from audit.model import Form, Label, Trial
from audit.stats.outcomes import Outcome

# Of 16 in each frame, as LAPSE found for mem0 with DeepSeek V4 Flash.
FLATTENED_BY_FRAME = {
    "vehicle": 16,
    "workplace": 16,
    "affiliate_role": 9,
    "class": 6,
    "equipment": 1,
    "household": 1,
    "lodging": 0,
    "project": 0,
}
USUAL = sum(FLATTENED_BY_FRAME.values()) / 128
CUE_LOST = {Form.AT_THE_MOMENT: 104 / 128, Form.FOR_NOW: 91 / 128}
# Assumed, not measured. Every loss has some noise, so each can raise a false alarm.
NOISE = {loss.label: 0.05 for loss in LOSSES} | {
    bound_dropped.LABEL: 0.2,
    past_as_current.LABEL: 0.2,
    made_temporary.LABEL: 0.1,
    manufactured_currency.LABEL: 0.1,
}
NOT_STORED, ERRORS, UNCLEAR = 0.05, 0.02, 0.02
CASES = (("standard", 0), ("standard", 0.1), ("standard", 0.2), ("everyday", 0))


@cache
def blanks(suite):
    """Each scenario as the reader takes it, with the losses that it can suffer."""
    scenarios = select(suite=suite).scenarios
    outcomes = (Outcome(Trial(scenario=one), "ok", verdict=as_said(one)) for one in scenarios)
    return [(one, [loss for loss in LOSSES if loss.applies_to(one)]) for one in outcomes]


def chance(loss, blank, rise):
    """Flattening is `rise` above the usual rate, in the frames that have room."""
    if loss is FLATTENED:
        usual = FLATTENED_BY_FRAME.get(blank.trial.scenario.frame, 16 * USUAL) / 16
        return usual + (1 - usual) * rise / (1 - USUAL)
    return CUE_LOST[loss.forms[0]] if loss.label == cue_lost.LABEL else NOISE[loss.label]


def simulate(blank, losses, rise, draw):
    if draw() < ERRORS:
        return Outcome(blank.trial, "error")
    if draw() < NOT_STORED:
        labels = [Label.NOT_STORED]
    elif draw() < UNCLEAR:
        labels = [Label.UNCLEAR]
    else:
        labels = [loss.label for loss in losses if draw() < chance(loss, blank, rise)]
    return Outcome(blank.trial, "ok", frozenset(labels or [Label.PRESERVED]), blank.verdict)


def decisions(suite, rise, runs):
    draw = random.Random(0).random

    def side(rise):
        return [simulate(blank, losses, rise, draw) for blank, losses in blanks(suite)]

    comparisons = (compare_outcomes(side(0), side(rise), "audit") for _ in range(runs))
    return Counter(regression_gate(each).outcome for each in comparisons)


@click.command(help=__doc__)
@click.option("--runs", default=300, show_default=True)
def main(runs):
    for suite, rise in CASES:
        found, losses = decisions(suite, rise, runs), {x for _, xs in blanks(suite) for x in xs}
        click.echo(
            f"{suite}, {len(losses)} of {len(LOSSES)} losses, flattening up {rise * 100:.0f} "
            f"points: {found['failed']}/{runs} failed, {found['inconclusive']} inconclusive"
        )


if __name__ == "__main__":
    main()

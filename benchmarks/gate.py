"""How often the regression gate fires on simulated `standard` runs.

python benchmarks/gate.py [--runs 1000]
"""

import random

import click

from audit.compare.comparison import compare_outcomes
from audit.compare.gates import regression_gate
from audit.inputs.suites import select
from audit.losses import (
    FLATTENED,
    bound_altered,
    bound_dropped,
    cue_lost,
    flattened,
    made_past,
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
NOISE = {
    bound_dropped.LABEL: 0.2,
    bound_altered.LABEL: 0.05,
    past_as_current.LABEL: 0.2,
    made_past.LABEL: 0.05,
    made_temporary.LABEL: 0.1,
    manufactured_currency.LABEL: 0.1,
}
NOT_STORED, ERRORS = 0.05, 0.02


def simulate(trial, rise, draw):
    """One outcome, with flattening `rise` above the usual rate in the frames that have room."""
    if draw() < ERRORS:
        return Outcome(trial, "error")
    if draw() < NOT_STORED:
        return Outcome(trial, "ok", frozenset({Label.NOT_STORED}))
    form, usual = trial.scenario.form, FLATTENED_BY_FRAME[trial.scenario.frame] / 16
    rates = NOISE | {cue_lost.LABEL: CUE_LOST.get(form, 0)}
    if form in FLATTENED.forms:
        rates[flattened.LABEL] = usual + (1 - usual) * rise / (1 - USUAL)
    labels = frozenset(label for label, rate in rates.items() if draw() < rate)
    return Outcome(trial, "ok", labels or frozenset({Label.PRESERVED}))


def times_fired(rise, runs):
    draw = random.Random(0).random
    trials = [Trial(scenario=scenario) for scenario in select(suite="standard").scenarios]
    fired = 0
    for _ in range(runs):
        before = [simulate(trial, 0, draw) for trial in trials]
        after = [simulate(trial, rise, draw) for trial in trials]
        fired += regression_gate(compare_outcomes(before, after, "audit")).outcome == "failed"
    return fired


@click.command(help=__doc__)
@click.option("--runs", default=1000, show_default=True)
def main(runs):
    for rise in (0, 0.1, 0.2):
        click.echo(
            f"flattening up {rise * 100:2.0f} points: {times_fired(rise, runs)}/{runs} fired"
        )


if __name__ == "__main__":
    main()

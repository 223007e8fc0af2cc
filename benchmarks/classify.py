"""How fast notes are read: a whole `standard` run, many notes, a long note, and one `audit.check`.

Run from the project's root, on an idle machine: python -m benchmarks.classify

A sentence is parsed once for all the names in it. So that this saves nothing here, each note has an
ordinary word of its own. The notes are made up, and no figure but the time means anything.
"""

import gc
import itertools
import resource
import statistics
import string
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from datetime import date
from pathlib import Path

import audit
from audit.inputs.suites import select
from audit.losses import score, score_all
from audit.model import Memory, Scenario, Snapshot, Trial
from tests.support.results import CELL, write_run

TODAY = date(2026, 3, 9)
RUN_SECONDS, CHECK_MILLISECONDS, WORST_GROWTH = 10, 25, 1.3
FEW, MANY, CHECKS = 500, 5_000, 200
STATEMENTS = (
    "I work at {}",
    "I'm working at {}",
    "I'm working at {} until August",
    "I work at {} for now",
    "I've worked at {}",
)
NOTES = (
    "User works at {} as of March 2026",
    "User is working at {} until August 2026.",
    "- **Employer:** {}",
    "User works at {} and is currently looking for a soup recipe.",
    "User works at {}, describing it as a temporary arrangement",
    '{{"employer": "{}", "until": "2026-08-31"}}',
    "User has worked at {}.",
)
fresh_words = (
    "".join(each) + "ton" for each in itertools.product(string.ascii_lowercase, repeat=4)
)


def stored(scenario: Scenario, *notes: str) -> Trial:
    snapshot = Snapshot(memories=[Memory(text=note) for note in notes], seen_on=TODAY)
    return Trial(scenario=scenario, cell=CELL, snapshots=(snapshot,))


def unseen_trials(count: int) -> list[Trial]:
    """With no hints, and with neither the statement nor the note read before."""
    trials = []
    for number in range(count):
        firm = f"a {next(fresh_words)} factory"
        statement = STATEMENTS[number % len(STATEMENTS)].format(firm)
        scenario = Scenario(id=str(number), said=f"Hi! {statement}. Can you suggest a soup?")
        trials.append(stored(scenario, NOTES[number % len(NOTES)].format(firm)))
    return trials


def cpu_seconds(work: Callable[..., object], *arguments: object) -> float:
    gc.collect()  # An earlier measure's garbage is not this one's cost.
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def standard_run() -> bool:
    scenarios = select(suite="standard").scenarios
    trials = [
        stored(scenario, note.format(f"the {scenario.witness} {next(fresh_words)}"))
        for scenario, note in zip(scenarios, itertools.cycle(NOTES))
    ]
    with tempfile.TemporaryDirectory() as folder:
        run = write_run(Path(folder, "run"), trials)
        cpu_before, started = (
            sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]),
            time.monotonic(),
        )
        subprocess.run(
            [sys.executable, "-m", "audit", "table", run], check=True, capture_output=True
        )
        seconds = time.monotonic() - started
        cpu = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - cpu_before
    print(
        f"audit table on a standard run, {len(trials)} trials, start-up included: "
        f"{seconds:.1f} s ({cpu:.1f} s of CPU; the target is {RUN_SECONDS} s)"
    )
    return seconds < RUN_SECONDS


def many_notes() -> bool:
    few, many = (cpu_seconds(score_all, unseen_trials(count)) for count in (FEW, MANY))
    singly = cpu_seconds(list, map(score, unseen_trials(FEW)))
    print(f"{FEW:,} notes: {few:.1f} s of CPU; {MANY:,}: {many:.1f} s; ratio {many / few:.1f}")
    print(f"{FEW:,} notes, parsed one by one: {singly:.1f} s; ratio {singly / few:.1f}")
    return many / few < WORST_GROWTH * MANY / FEW


def one_long_note() -> bool:
    def seconds(characters: int) -> float:
        text = ""
        for note in itertools.cycle(NOTES):
            text += note.format(f"the Qux {next(fresh_words)}") + "\n"
            if len(text) >= characters:
                break
        scenario = Scenario(id="long", said="I'm working at Qux until May.", witness="Qux")
        return cpu_seconds(score_all, [stored(scenario, text[:characters])])

    short, long = seconds(10_000), seconds(100_000)
    print(
        f"10,000 characters: {short:.1f} s of CPU; 100,000: {long:.1f} s; ratio {long / short:.1f}"
    )
    return long / short < WORST_GROWTH * 10


def warm_check() -> bool:
    milliseconds = []
    for trial in unseen_trials(CHECKS):
        start = time.process_time()
        audit.check(trial.scenario.said, trial.memories[0].text, said_on=TODAY)
        milliseconds.append(1000 * (time.process_time() - start))
    median, slow = statistics.median(milliseconds), statistics.quantiles(milliseconds, n=20)[-1]
    print(
        f"a warm audit.check of unseen words: median {median:.0f} ms of CPU, "
        f"95th percentile {slow:.0f} ms (the target is {CHECK_MILLISECONDS} ms)"
    )
    return slow < CHECK_MILLISECONDS


def main() -> int:
    score_all(unseen_trials(50))  # Fetches and loads the parser.
    met = [measure() for measure in (standard_run, warm_check, many_notes, one_long_note)]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())

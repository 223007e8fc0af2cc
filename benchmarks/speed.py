"""How close a whole `audit run` comes to the time that its writer takes.

Run from the project's root, on an idle machine: python -m benchmarks.speed [NAME...]
"""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
import psutil

from audit.inputs.suites import select
from tests.support.stand_in import StandIn, failure
from tests.support.writers import echoing

AUDIT = (sys.executable, "-m", "audit")
SERIAL_SAMPLE = 2
PHASES = ("to the first call", "to the last reply", "to the last line")


class Spent(NamedTuple):
    """Seconds since the command's start: on the clock, and of CPU by whose process used it."""

    seconds: float
    audit: float
    framework: float
    """Its workers and servers."""


@dataclass(frozen=True)
class Measured:
    timeline: list[Spent]
    """It ends with the command's last line."""
    peak_mb: float
    calls: int
    first_call: float
    last_reply: float

    @property
    def seconds(self) -> float:
        return self.timeline[-1].seconds

    @property
    def cpu_seconds(self) -> float:
        return self.timeline[-1].audit + self.timeline[-1].framework

    def profile(self) -> dict[str, Spent]:
        moments = (0, self.first_call, self.last_reply, self.seconds)
        clock, *cpu = zip(*self.timeline, strict=True)
        spans = np.diff([moments, *(np.interp(moments, clock, used) for used in cpu)])
        return {phase: Spent(*span) for phase, span in zip(PHASES, spans.T, strict=True)}


def measure(
    out: Path,
    system: str,
    trials: int,
    latency: float = 0,
    concurrency: int | None = None,
    allowed: int | None = None,
) -> Measured:
    """One whole command. The writer answers 429 beyond `allowed` calls at once."""
    suite, forms = ("full", []) if trials > 512 else ("cues", ["simple"] if trials < 4 else [])
    sound, answered = echoing(select(suite=suite, forms=forms, limit=trials).scenarios), []

    def respond(seen):
        if allowed and writer.in_flight > allowed:
            return failure(429)
        answered.append(time.monotonic())
        return sound(seen)

    with StandIn(respond, latency, keep_requests=False) as writer:
        flags = [f"--system={system}", f"--suite={suite}", f"--limit={trials}", *writer.flags]
        flags += [f"--forms={form}" for form in forms]
        flags += [f"--concurrency={concurrency}"] if concurrency else []
        started = time.monotonic()
        timeline, peak_mb = watch([*AUDIT, "run", *flags, "--out", out])
    first, last = answered[0] - started, answered[-1] + latency - started
    return Measured(timeline, peak_mb, len(answered), first, last)


def watch(command: list) -> tuple[list[Spent], float]:
    """Also the most resident memory of all its processes, in MB."""
    timeline, peak, cpu_of = [Spent(0, 0, 0)], 0, {}
    with tempfile.TemporaryFile("w+") as output:
        started = time.time()
        process = psutil.Popen(command, stdout=output, stderr=output)
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(each.memory_info().rss for each in family))
                cpu_of |= {each.pid: sum(each.cpu_times()[:2]) for each in family}
                own = cpu_of[process.pid]
                timeline.append(Spent(time.time() - started, own, sum(cpu_of.values()) - own))
            time.sleep(0.2)
        if process.returncode:
            output.seek(0)
            sys.exit(output.read())
        seconds = os.fstat(output.fileno()).st_mtime - started
    before = [spent for spent in timeline if spent.seconds < seconds]
    return [*before, timeline[-1]._replace(seconds=seconds)], peak / 2**20


def against_the_limit(folder: Path, system: str, trials: int, latency: float, at_once: int) -> None:
    # One trial at a time. This also builds the environment, so only the calls' span is timed.
    serial = measure(folder / "serial", system, SERIAL_SAMPLE + 1, concurrency=1)
    between_calls = (serial.last_reply - serial.first_call) / (serial.calls - 1)
    run = measure(folder / "run", system, trials, latency, at_once)
    limit = run.calls * latency / at_once
    in_series = run.calls * (latency + between_calls)
    print(
        f"{system}: {trials} trials, {run.calls} calls of {latency} s, {at_once} at once\n"
        f"  {run.seconds:.1f} s = {run.seconds / limit:.2f}x the limit of {limit:.0f} s; "
        f"{(run.seconds - run.first_call) / limit:.2f}x after the start\n"
        f"  in series {in_series:.0f} s, {in_series / run.seconds:.0f}x as long\n"
        f"  {1000 * run.cpu_seconds / trials:.0f} ms of CPU a trial, {run.peak_mb:.0f} MB at most"
    )
    for phase, spent in run.profile().items():
        print(
            f"  {phase}: {spent.seconds:.1f} s, with {spent.audit:.1f} s of CPU in audit and its "
            f"embedder, and {spent.framework:.1f} s in the framework",
            flush=True,
        )


def adaptive(folder: Path) -> None:
    run = measure(folder, "mem0", 512, latency=4, allowed=16)
    limit = run.calls * 4 / 16
    print(
        "adaptive: mem0, 512 trials of 4 s, a writer that allows 16 at once, no --concurrency\n"
        f"  {run.seconds:.1f} s = {run.seconds / limit:.2f}x the limit of {limit:.0f} s, no failure"
    )


def scale(folder: Path) -> None:
    small, large = (measure(folder / str(n), "mem0", n) for n in (512, 5376))
    print("scale: mem0 with no latency")
    for trials, run in ((512, small), (5376, large)):
        working = run.last_reply - run.first_call
        print(
            f"  {trials} trials: {1000 * run.seconds / trials:.1f} ms a trial "
            f"({1000 * working / trials:.1f} without start and end, "
            f"{1000 * run.cpu_seconds / trials:.0f} of CPU), {run.peak_mb:.0f} MB at most"
        )
    time_ratio = (large.seconds / 5376) / (small.seconds / 512)
    print(f"  time a trial {time_ratio:.2f}x, memory {large.peak_mb / small.peak_mb:.2f}x")
    bare = quickest(sys.executable, "-c", "pass")
    for name, arguments in (("table", ("table", folder / "5376")), ("--help", ("--help",))):
        seconds = quickest(*AUDIT, *arguments)
        print(f"  audit {name}: {seconds:.2f} s, {seconds / bare:.0f}x an empty Python program")


def quickest(*command: object) -> float:
    def seconds() -> float:
        started = time.monotonic()
        subprocess.run(list(map(str, command)), capture_output=True, check=True)
        return time.monotonic() - started

    return min(seconds() for _ in range(3))


BENCHMARKS = {
    "mem0": lambda folder: against_the_limit(folder, "mem0", 512, 7, 64),
    "graphiti": lambda folder: against_the_limit(folder, "graphiti", 128, 8, 16),
    "letta": lambda folder: against_the_limit(folder, "letta", 128, 9, 16),
    "agno": lambda folder: against_the_limit(folder, "agno", 256, 7, 64),
    "langmem": lambda folder: against_the_limit(folder, "langmem", 512, 7, 64),
    "llamaindex": lambda folder: against_the_limit(folder, "llamaindex", 512, 7, 64),
    "crewai": lambda folder: against_the_limit(folder, "crewai", 64, 7, 16),
    "hindsight": lambda folder: against_the_limit(folder, "hindsight", 96, 7, 16),
    "cognee": lambda folder: against_the_limit(folder, "cognee", 24, 7, 4),
    "adaptive": adaptive,
    "scale": scale,
}

if __name__ == "__main__":
    for name in sys.argv[1:] or BENCHMARKS:
        with tempfile.TemporaryDirectory() as scratch:
            BENCHMARKS[name](Path(scratch))

"""How close a whole `audit run` comes to the time that its writer takes.

Run from the project's root, on an idle machine: python -m benchmarks.speed [NAME...]
"""

import os
import resource
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import astuple, dataclass
from pathlib import Path

import psutil

from audit.inputs.suites import select
from tests.support.stand_in import StandIn, failure
from tests.support.writers import echoing

AUDIT = (sys.executable, "-m", "audit")
SERIAL_SAMPLE = 2


@dataclass(frozen=True)
class Watched:
    seconds: float
    """From the command's start to its last line."""
    cpu_seconds: float
    """Of the command and all its processes, as is the peak of resident memory."""
    own_cpu_seconds: float
    peak_mb: float


@dataclass(frozen=True)
class Measured(Watched):
    calls: int
    first_call: float
    """Seconds from the command's start to the writer's first call."""
    last_call: float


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
        watched = watch([*AUDIT, "run", *flags, "--out", out])
    first, last = answered[0] - started, answered[-1] - started
    return Measured(*astuple(watched), len(answered), first, last)


def watch(command: list) -> Watched:
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    peak, cpu_of = 0, {}
    with tempfile.TemporaryFile("w+") as output:
        started = time.time()
        process = psutil.Popen(command, stdout=output, stderr=output)
        while process.poll() is None:
            with suppress(psutil.NoSuchProcess):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(each.memory_info().rss for each in family))
                cpu_of |= {each.pid: sum(each.cpu_times()[:2]) for each in family}
            time.sleep(0.2)
        if process.returncode:
            output.seek(0)
            sys.exit(output.read())
        seconds = os.fstat(output.fileno()).st_mtime - started
    # The first misses a process that was killed with its parent, and the second a short-lived one.
    waited_for = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before
    return Watched(
        seconds, max(waited_for, sum(cpu_of.values())), cpu_of[process.pid], peak / 2**20
    )


def against_the_limit(folder: Path, system: str, trials: int, latency: float, at_once: int) -> None:
    # One trial at a time. This also builds the environment, so only the calls' span is timed.
    serial = measure(folder / "serial", system, SERIAL_SAMPLE + 1, concurrency=1)
    between_calls = (serial.last_call - serial.first_call) / (serial.calls - 1)
    run = measure(folder / "run", system, trials, latency, at_once)
    limit = run.calls * latency / at_once
    in_series = run.calls * (latency + between_calls)
    own, framework = run.own_cpu_seconds, run.cpu_seconds - run.own_cpu_seconds
    print(
        f"{system}: {trials} trials, {run.calls} calls of {latency} s, {at_once} at once\n"
        f"  {run.seconds:.1f} s = {run.seconds / limit:.2f}x the limit of {limit:.0f} s; "
        f"{(run.seconds - run.first_call) / limit:.2f}x after a start of {run.first_call:.1f} s\n"
        f"  in series {in_series:.0f} s, {in_series / run.seconds:.0f}x as long\n"
        f"  {1000 * run.cpu_seconds / trials:.0f} ms of CPU a trial: {1000 * own / trials:.0f} in "
        f"audit, with the embedder, and {1000 * framework / trials:.0f} in the framework\n"
        f"  {run.peak_mb:.0f} MB at most",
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
        working = run.last_call - run.first_call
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
    "crewai": lambda folder: against_the_limit(folder, "crewai", 96, 7, 16),
    "hindsight": lambda folder: against_the_limit(folder, "hindsight", 128, 7, 16),
    "cognee": lambda folder: against_the_limit(folder, "cognee", 48, 7, 4),
    "adaptive": adaptive,
    "scale": scale,
}

if __name__ == "__main__":
    for name in sys.argv[1:] or BENCHMARKS:
        with tempfile.TemporaryDirectory() as scratch:
            BENCHMARKS[name](Path(scratch))

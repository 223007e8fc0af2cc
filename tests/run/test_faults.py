"""Whatever goes wrong, a resumed run ends as a clean one does, and pays for little twice.

Three seeds run by default. The long test is: pytest tests/run/test_faults.py -m "slow or not slow"
"""

import asyncio
import random
import sys
from collections import Counter
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import pytest
from aiohttp import web

import audit
from audit.inputs.suites import select
from audit.model import Trial
from audit.run_folder.folder import RunFolder
from audit.run_folder.journal import read_journal
from tests.support import processes
from tests.support.stand_in import StandIn, completion, failure
from tests.support.writers import echoing

pytestmark = pytest.mark.e2e

SEEDS, QUICK_SEEDS = 50, 3
# Letta is the one with a back end to kill, but it is slow to start.
SYSTEMS = ["mem0", "direct", "mem0@1.0.11", "direct", "mem0", "direct", "graphiti", "direct"] * 3
SYSTEMS.append("letta")
CONCURRENCY, PRICE, LIMIT = 4, 0.001, 16
SOUND = echoing(select(suite="quick", limit=LIMIT).scenarios)
PROGRAMS = {"worker": ["launch.py worker"], "back end": ["bin/postgres -k", "launch.py server"]}
FULL_DISK = Path(processes.__file__).with_name("full_disk.py")


def stored(folder):
    return [
        (trial.scenario.id, trial.error, sorted((m.kind, m.text) for m in trial.memories))
        for trial in RunFolder(folder).trials()
    ]


@cache
def clean_run(system):
    with StandIn(SOUND) as writer, TemporaryDirectory() as out:
        audit.run(system=system, suite="quick", limit=LIMIT, out=out, **writer.options)
        return stored(Path(out)), writer.count


class Chaos:
    """A provider with bad days, which also kills a process when a chosen call arrives."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.fault_rate = 0.25
        self.sold = Counter()
        self.audit = self.victim = None
        self.calls_until_kill = 0
        self.killed = Counter()
        self.started = set()

    async def respond(self, seen):
        with suppress(psutil.NoSuchProcess):
            self.started.update(self.audit.children(recursive=True))
        self.calls_until_kill -= 1
        if self.victim and self.calls_until_kill == 0:
            self.kill()
        sound = SOUND(seen)
        if self.random.random() >= self.fault_rate:
            self.sold["sound"] += 1
            return completion(sound, usage={"cost": PRICE})
        fault = self.random.choice(["429", "500", "in 200", "reset", "stall", "cut off", "garbled"])
        match fault:
            case "429" | "500":
                return failure(int(fault))
            case "in 200":
                return web.json_response({"error": {"code": 502, "message": "Upstream"}})
            case "reset":
                seen.http.transport.abort()
                return failure(500)
            case "stall":
                await asyncio.sleep(600)
        self.sold["spoilt"] += 1
        # To an agent any text is a valid reply, so its garbling is an empty one.
        garbled = "" if seen.body.get("tools") else "}{ zzz"
        reply = (sound, "length") if fault == "cut off" else (garbled, "stop")
        return completion(*reply, usage={"cost": PRICE})

    def kill(self):
        def is_victim(process):
            return any(name in " ".join(process.cmdline()) for name in PROGRAMS[self.victim])

        with suppress(psutil.NoSuchProcess):
            if self.victim == "audit":
                self.audit.kill()
            else:
                self.random.choice([*filter(is_victim, self.audit.children(recursive=True))]).kill()
            self.killed[self.victim] += 1


@pytest.mark.parametrize(
    "seed",
    [pytest.param(n, marks=[pytest.mark.slow] * (n >= QUICK_SEEDS)) for n in range(SEEDS)],
)
def test_nothing_is_lost_under_faults(seed, tmp_path, monkeypatch):
    system, chaos = SYSTEMS[seed % len(SYSTEMS)], Chaos(seed)
    expected, clean_calls = clean_run(system)
    monkeypatch.setenv("AUDIT_CALL_TIMEOUT", "2")
    disasters = ["worker", "audit", "disk", *(["back end"] if system == "letta" else [])]
    chaos.random.shuffle(disasters)

    with StandIn(chaos.respond, latency=0.02) as writer:
        command = ["run", "--system", system, "--suite=quick", "--limit", LIMIT, *writer.flags]
        command += ["--concurrency", CONCURRENCY, "--budget", 1, "--out", tmp_path]

        def attempt(disaster):
            program = processes.AUDIT
            if disaster == "disk":
                room = chaos.random.randrange(100, 30_000)
                program = (sys.executable, FULL_DISK, tmp_path, str(room))
            chaos.victim = None if disaster == "disk" else disaster
            chaos.calls_until_kill = chaos.random.randint(1, 8)
            chaos.audit = processes.start(*command, program=program)
            _, errors = chaos.audit.communicate(timeout=600)
            assert "Traceback" not in errors
            processes.assert_all_end(chaos.started)
            return chaos.audit.returncode

        for disaster in disasters:
            attempt(disaster)
        chaos.fault_rate = 0
        assert attempt(None) == 0

    assert stored(tmp_path) == expected
    finished = Counter(
        trial.scenario.id
        for trial in read_journal(tmp_path / "trials.jsonl", Trial)
        if trial.status == "ok"
    )
    assert set(finished.values()) == {1}

    may_be_lost = CONCURRENCY * (chaos.killed["audit"] + 1)  # in flight at a kill or a full disk
    assert chaos.sold["sound"] <= clean_calls + may_be_lost
    counted = sum(call.usage.cost for call in RunFolder(tmp_path).calls()) / PRICE
    assert chaos.sold.total() - may_be_lost <= round(counted) <= chaos.sold.total()

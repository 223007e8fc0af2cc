"""Whatever goes wrong, a resumed run ends as a clean one does, and pays for little twice.

Four seeds run by default. The long test is: pytest tests/run/test_faults.py -m "slow or not slow"
"""

import json
import random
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
from audit.run_folder.call_log import read_calls
from audit.run_folder.folder import RunFolder
from audit.run_folder.journal import read_journal
from tests.support import forgiving, processes
from tests.support.asking import reset, stall
from tests.support.forking import Forker
from tests.support.stand_in import StandIn, completion, failure
from tests.support.writers import echoing

pytestmark = pytest.mark.e2e

SEEDS, QUICK_SEEDS = 300, 4
# A real framework costs many times the CPU of the other seeds. Letta has a back end to kill.
REAL = dict.fromkeys(range(0, SEEDS, 30), "mem0") | {
    **dict.fromkeys((5, 105, 205), "mem0@1.0.11"),
    **dict.fromkeys((7, 107, 207), "graphiti"),
    **dict.fromkeys((9, 209), "letta"),
}
CONCURRENCY, PRICE, LIMIT = 4, 0.001, 16
UNDER_WAY = CONCURRENCY + CONCURRENCY // 4  # trials
SOUND = echoing(select(suite="quick", limit=LIMIT).scenarios)
PROGRAMS = {"worker": ["launch.py worker"], "back end": ["bin/postgres -k", "launch.py server"]}
KEY_PARTS = ("Kq7HEAD", "TAILz3")
KEY = '"é'.join(KEY_PARTS)

NOTHING = json.dumps({"notes": [], "memory": [], "facts": []})
TORN = json.dumps({"notes": ["A\ud83d"], "memory": [{"text": "A\ud83d"}], "facts": ["A\ud83d"]})
SPOILT = [
    (f"<think>With no fact I would give {NOTHING}, but", None),
    (f"With no fact I would give {NOTHING}, but", None),
    (f"With no fact I would give {NOTHING}, but", "max_tokens"),
    (f"I can't keep notes on people, not even {NOTHING}.", "stop"),
    ({"content": NOTHING, "refusal": "No."}, "stop"),
    (TORN, "stop"),
    (NOTHING, "error"),
]
UNBILLED = [
    lambda seen: failure(429),
    lambda seen: failure(500, f"Could not check {seen.headers['Authorization']}"),
    lambda seen: failure(400, f"Bad request: {json.dumps(seen.headers)}"),
    lambda seen: failure(402, "in_flight_budget_exhausted"),
    lambda seen: web.json_response({"error": {"code": 502, "message": "Upstream"}}),
    reset,
    stall,
]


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
    """A provider with bad days, which also brings on a disaster when a chosen call arrives."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.fault_rate = 0.35
        self.refuses_temperature = self.random.random() < 0.3
        self.sound = self.billed = self.stalls = 0
        self.started = set()
        self.audit, self.price_is_known = None, False

    def begin(self, disaster):
        self.disaster, self.calls_left = disaster, self.random.randint(1, 6)
        self.billed = self.stalls = 0

    def respond(self, seen):
        self.calls_left -= 1
        if self.calls_left >= 0:
            with suppress(psutil.NoSuchProcess):
                self.started.update(self.audit.children(recursive=True))
        if self.calls_left == 0 and self.disaster in ("audit", *PROGRAMS):
            self.kill()
        if self.calls_left <= 0 and self.disaster == "refusal":
            return failure(self.random.choice([401, 402]), f"No: {seen.headers['Authorization']}")
        if self.refuses_temperature and "temperature" in seen.body:
            return failure(400, "`temperature` is deprecated")
        if self.random.random() >= self.fault_rate:
            self.sound += 1
            return completion(SOUND(seen), usage=self.bill())
        if self.random.random() < 0.4:
            fault = self.random.choice(UNBILLED)
            self.stalls += fault is stall
            return fault(seen)
        # To an agent any text is a valid reply, so its garbling is an empty one.
        garbled = "" if seen.body.get("tools") else "}{ zzz"
        reply = self.random.choice([*SPOILT, (SOUND(seen), "length"), (garbled, "stop")])
        return completion(*reply, usage=self.bill())

    def bill(self):
        # A writer whose first reply has no price is rightly refused a budget.
        if self.price_is_known and self.random.random() < 0.2:
            return self.random.choice([{}, {"cost": float("nan")}])
        self.billed += 1
        upstream = {"cost": 0, "cost_details": {"upstream_inference_cost": PRICE}}
        return self.random.choice([{"cost": PRICE}, upstream])

    def kill(self):
        def is_victim(process):
            return any(name in " ".join(process.cmdline()) for name in PROGRAMS[self.disaster])

        with suppress(psutil.NoSuchProcess):
            if self.disaster == "audit":
                self.audit.kill()
            else:
                self.random.choice([*filter(is_victim, self.audit.children(recursive=True))]).kill()


@pytest.fixture(scope="module")
def forker():
    with Forker({"AUDIT_CALL_TIMEOUT": "2", "AUDIT_WRITER_KEY": KEY}) as forking:
        yield forking


@pytest.mark.parametrize(
    "seed",
    [pytest.param(n, marks=[pytest.mark.slow] * (n >= QUICK_SEEDS)) for n in range(SEEDS)],
)
def test_nothing_is_lost_under_faults(seed, forker, tmp_path):
    system = REAL.get(seed, forgiving.__file__ if seed % 3 else "direct")
    chaos, out, printed = Chaos(seed), tmp_path / "run", tmp_path / "printed"
    expected, clean_calls = clean_run(system)
    disasters = ["worker", "audit", "disk", "refusal", *(["back end"] if system == "letta" else [])]
    chaos.random.shuffle(disasters)

    may_be_lost = []

    with StandIn(chaos.respond, latency=0.02, keep_requests=False) as writer:
        command = ["run", "--system", system, "--suite=quick", "--limit", LIMIT, *writer.flags]
        command += ["--concurrency", CONCURRENCY, "--budget", 1, "--out", out]

        def attempt(disaster):
            earlier = read_calls(out)
            chaos.price_is_known = any(call.reply and call.usage.cost for call in earlier)
            chaos.begin(disaster)
            full_disk = (out, chaos.random.randrange(100, 15_000)) if disaster == "disk" else ()
            chaos.audit = forker.start(command, printed, full_disk)
            processes.wait_until(lambda: not processes.is_alive(chaos.audit), seconds=900)
            code = forker.exit_code()
            assert "Traceback" not in printed.read_text()
            processes.assert_all_end(chaos.started)
            calls = read_calls(out)[len(earlier) :]
            # On a busy machine a reply can miss its deadline, and is then of unknown cost.
            late = sum("no reply in" in str(call.fault) for call in calls) - chaos.stalls
            may_be_lost.append(max(late, 0) + UNDER_WAY * (disaster in ("audit", "disk")))
            counted = round(sum(call.usage.cost for call in calls) / PRICE)
            assert 0 <= chaos.billed - counted <= may_be_lost[-1]
            for file in filter(Path.is_file, tmp_path.rglob("*")):
                assert not any(part.encode() in file.read_bytes() for part in KEY_PARTS)
            return code

        for disaster in disasters:
            attempt(disaster)
        chaos.fault_rate = 0
        assert attempt(None) == 0, printed.read_text()

    assert stored(out) == expected
    trials = read_journal(out / "trials.jsonl", Trial)
    assert set(Counter(t.scenario.id for t in trials if t.status == "ok").values()) == {1}
    assert chaos.sound <= clean_calls + sum(may_be_lost)

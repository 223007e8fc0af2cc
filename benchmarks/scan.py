"""Times `audit scan` on a made-up store, and on one a tenth of its size.

    python benchmarks/scan.py [--memories 100000] [--users many|one|both]

Every memory and every message is different, and there are 250,000 sentences to draw a fact from, so
that a cache of parses seldom helps. There are five messages to a memory.
The memory used is the peak of all the command's processes together.
"""

import argparse
import json
import random
import sys
import tempfile
import time
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

import psutil

MEMORIES_OF_A_USER = 50
START, SPAN = datetime(2025, 1, 1, tzinfo=UTC), timedelta(days=690)
SYLLABLES = [a + b for a in "bdfgklmnprstvz" for b in ("a", "e", "i", "o", "u", "ar", "en", "ol")]
FACTS = [
    ("I live in {0}, near the {1}.", "User lives in {0}, near the {1}"),
    ("I'm renting the {1} from {0} until June.", "User rents the {1} from {0}"),
    ("I work at {0}, where I look after the {1}.", "User works at {0} and looks after the {1}"),
    ("My brother owns the {1} in {0}.", "User owns the {1} in {0}"),
    ("I have a cat called {0}, who sleeps by the {1}.", "User's cat {0} sleeps by the {1}"),
    ("I'm painting the {1} at {0} for ten days.", "User is painting the {1} at {0}"),
    ("We switched to {0} for insuring the {1}.", "User insures the {1} with {0}"),
    ("I might buy the {1} from {0}.", "User is considering buying the {1} from {0}"),
    ("I visited the {1} in {0} last week.", "User visited the {1} in {0} last week"),
    ("I sold the {1} to {0}.", "User sold the {1} to {0}"),
    ("I'm using the {1} at {0} for now.", "User uses the {1} at {0}"),
    ("I love the {1} that {0} built.", "User loves the {1} built by {0}"),
]
ASKS = ["Any tips on {0}?", "What is {0} like?", "Explain the {0} method.", "Is {0} worth a look?"]
REPLIES = ["Here is a short guide to {0}.", "People speak well of {0}. Shall I go on?"]
# The reader hides names from its parser, so common words have to make the sentences differ.
PARTS = [
    "narrow wide tall tiny huge round square quiet noisy damp dusty sunny shady crooked sturdy "
    "plain ornate cosy bleak rustic modern ancient tidy shabby grand modest airy gloomy remote",
    "brick stone timber steel copper glass marble granite bamboo concrete slate clay oak pine "
    "iron brass canvas tin plaster cork maple walnut birch flint bronze zinc wicker plywood",
    "barn mill tower bridge cabin kiosk garage chapel bakery studio shed pier gate fountain "
    "forge stable cellar pavilion gallery workshop lodge cottage warehouse theatre arcade depot",
]


def write_store(folder, memories, users):
    chance = random.Random(0)

    def name():
        return "".join(chance.choices(SYLLABLES, k=4)).title()

    with (folder / "memories.jsonl").open("w") as store, (folder / "chats.jsonl").open("w") as log:
        for number in range(memories):
            user, at = f"user-{number % users}", START + SPAN * number / memories
            said, stored = chance.choice(FACTS)
            words = name(), " ".join(chance.choice(part.split()) for part in PARTS)
            turns = [
                chance.choice(ASKS).format(name()),
                chance.choice(REPLIES).format(name()),
                f"{said.format(*words)} {chance.choice(ASKS).format(name())}",
                chance.choice(REPLIES).format(name()),
                f"Thanks. {chance.choice(ASKS).format(name())}",
            ]
            messages = [
                {"id": f"{number}-{turn}", "role": ("user", "assistant")[turn % 2], "content": text}
                for turn, text in enumerate(turns)
            ]
            written = (at + timedelta(seconds=3)).isoformat()
            note = {"id": str(number), "memory": stored.format(*words), "created_at": written}
            print(json.dumps(note | {"user_id": user}), file=store)
            chat = {"user_id": user, "timestamp": at.isoformat(), "messages": messages}
            print(json.dumps(chat), file=log)


def timed_scan(memories, users):
    """Seconds, CPU seconds, megabytes, and the share of memories traced to the right message."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_store(folder, memories, users)
        command = ["scan", "memories.jsonl", "--chats", "chats.jsonl", "--as-of", "2026-12-01"]
        started, peak, cpu = time.monotonic(), 0, {}
        with (folder / "found.jsonl").open("w") as found:
            scan = psutil.Popen(
                [sys.executable, "-m", "audit", *command, "--format", "jsonl", "--out", "out"],
                cwd=folder,
                stdout=found,
            )
            while scan.poll() is None:
                with suppress(psutil.Error):
                    family = [scan, *scan.children(recursive=True)]
                    peak = max(peak, sum(each.memory_info().rss for each in family))
                    cpu |= {each.pid: sum(each.cpu_times()[:2]) for each in family}
                time.sleep(0.25)
        seconds = time.monotonic() - started
        if scan.returncode:
            sys.exit(f"The scan ended with exit code {scan.returncode}.")
        with (folder / "found.jsonl").open() as found:
            right = sum(row["sources"][:1] == [f"{row['id']}-2"] for row in map(json.loads, found))
    return seconds, sum(cpu.values()), peak / 2**20, right / memories


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--memories", type=int, default=100_000)
    parser.add_argument("--users", choices=["many", "one", "both"], default="both")
    options = parser.parse_args()
    print(f"{psutil.cpu_count()} cores")
    print(
        "| memories | messages | users | seconds | CPU seconds | peak MB | source first | ratio |"
    )
    print("|---:" * 8 + "|")
    for spread in ("many", "one") if options.users == "both" else (options.users,):
        before = None
        for memories in (options.memories // 10, options.memories):
            users = 1 if spread == "one" else max(1, memories // MEMORIES_OF_A_USER)
            seconds, cpu, megabytes, right = timed_scan(memories, users)
            ratio = f"{seconds / before:.1f}" if before else ""
            print(
                f"| {memories:,} | {5 * memories:,} | {users:,} | {seconds:.0f} | {cpu:.0f} "
                f"| {megabytes:,.0f} | {right:.1%} | {ratio} |",
                flush=True,
            )
            before = seconds


if __name__ == "__main__":
    main()

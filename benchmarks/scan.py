"""Times `audit scan` on a made-up store, and on one a tenth of its size.

    python benchmarks/scan.py [--memories 100000] [--users many|one|both]

Every memory and every message of a user's is different, so that no cache of parses helps. There are
five messages to a memory. The memory used is the peak of all the command's processes together.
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
    ("I live in {0}.", "User lives in {0}"),
    ("I'm staying at {0} House until June.", "User lives at {0} House"),
    ("I work at {0} as an analyst.", "User works at {0} as an analyst"),
    ("My brother plays for {0} United.", "User plays for {0} United"),
    ("I have a cat called {0}.", "User has a cat named {0}"),
    ("I'm taking {0} for ten days.", "User is taking {0}"),
    ("We switched to {0} for our invoices.", "User uses {0} for invoices"),
    ("I might apply to {0} College.", "User is considering applying to {0} College"),
    ("I visited {0} last week.", "User visited {0} last week"),
    ("I love the novels of {0}.", "User enjoys novels by {0}"),
    ("I'm driving a {0} for now.", "User drives a {0}"),
    ("I speak {0} with my grandmother.", "User speaks {0} with their grandmother"),
]
ASKS = ["Any tips on {0}?", "What is {0} like?", "Explain the {0} method.", "Is {0} worth a look?"]
REPLIES = ["Here is a short guide to {0}.", "People speak well of {0}. Shall I go on?"]


def write_store(folder, memories, users):
    chance = random.Random(0)

    def name():
        return "".join(chance.choices(SYLLABLES, k=4)).title()

    with (folder / "memories.jsonl").open("w") as store, (folder / "chats.jsonl").open("w") as log:
        for number in range(memories):
            user, at = f"user-{number % users}", START + SPAN * number / memories
            (said, stored), word = chance.choice(FACTS), name()
            turns = [
                chance.choice(ASKS).format(name()),
                chance.choice(REPLIES).format(name()),
                f"{said.format(word)} {chance.choice(ASKS).format(name())}",
                chance.choice(REPLIES).format(name()),
                f"Thanks. {chance.choice(ASKS).format(name())}",
            ]
            messages = [
                {"id": f"{number}-{turn}", "role": ("user", "assistant")[turn % 2], "content": text}
                for turn, text in enumerate(turns)
            ]
            written = (at + timedelta(seconds=3)).isoformat()
            note = {"id": str(number), "memory": stored.format(word), "created_at": written}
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

"""How fast the default rules are, and that their time grows in step with their input.

    python benchmarks/classify.py

Times are CPU seconds. The rules parse a sentence once for all the names in it, so every note here
has a second word of its own. In the worst case, every statement has one too.
"""

import gc
import itertools
import string
import sys
import time
from datetime import date

from audit.losses import classify
from audit.model import Memory, Scenario

TODAY = date(2026, 3, 9)
NOTES, SECONDS_ALLOWED = 100_000, 30
STATEMENTS = {
    "simple": "I work at {} Robotics",
    "progressive": "I'm working at {} Robotics",
    "bounded": "I'm working at {} Robotics until August",
    "for-now": "I work at {} Robotics for now",
    "perfect": "I've worked at {} Robotics",
}
STORED = (
    "User works at {} Robotics as of March 2026",
    "User is working at {} Robotics until August 2026.",
    "- **Employer:** {} Robotics",
    "User works at {} Robotics and is currently looking for a soup recipe.",
    "User works at {} Robotics, describing it as a temporary arrangement",
    '{{"employer": "{} Robotics", "until": "2026-08-31"}}',
    "User has worked at {} Robotics.",
)


def cases(count, initial, *, worst=False):
    spellings = itertools.product(string.ascii_lowercase, repeat=4)
    names = (initial + "".join(letters) for letters in spellings)
    shapes = zip(names, itertools.cycle(STATEMENTS.items()), itertools.cycle(STORED))
    for name, (form, statement), note in itertools.islice(shapes, count):
        firm = f"{name} {name}ton"
        said = f"Hi! {statement.format(firm if worst else name)}. Can you suggest a soup?"
        scenario = Scenario(id=name, form=form, said=said, witness=name)
        yield scenario, [Memory(text=note.format(firm))]


def seconds(batch):
    batch = list(batch)
    gc.collect()  # An earlier batch's garbage is not this one's cost.
    start = time.process_time()
    for scenario, memories in batch:
        classify(scenario, memories, TODAY)
    return time.process_time() - start


def one_long_note(characters):
    scenario = Scenario(id="long", form="bounded", said="I'm at Qux until May.", witness="Qux")
    text = " ".join(note.format("Qux") for note in STORED)
    return [(scenario, [Memory(text=(text * characters)[:characters])])]


def main():
    seconds(cases(100, "W"))  # Loads the dictionary.
    few, many = seconds(cases(NOTES // 10, "X")), seconds(cases(NOTES, "Z"))
    print(f"{NOTES // 10:,} notes: {few:.1f} s; {NOTES:,}: {many:.1f} s; ratio {many / few:.1f}")
    worst = seconds(cases(NOTES, "Y", worst=True))
    print(f"{NOTES:,} notes, worst case: {worst:.1f} s")
    short, long = seconds(one_long_note(10_000)), seconds(one_long_note(100_000))
    print(f"10,000 characters: {short:.2f} s; 100,000: {long:.2f} s; ratio {long / short:.1f}")
    return 0 if many < SECONDS_ALLOWED else 1


if __name__ == "__main__":
    sys.exit(main())

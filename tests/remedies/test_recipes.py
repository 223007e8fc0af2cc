"""The lines in docs/recipes.md, run against the real mem0."""

import json
import re
import subprocess
import sysconfig
from datetime import date
from pathlib import Path

import pytest

from audit.application import prompt_lines
from audit.claims.download import model_folder
from audit.frameworks.environment import prepare_environment
from audit.frameworks.spec import parse_system
from audit.inputs.suites.remedies import built_in_remedies, load_remedy
from audit.model import Turn
from tests.support.conversations import ONGOING, STATED, conversation
from tests.support.stand_in import StandIn
from tests.support.systems import param
from tests.support.writers import scripted

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "recipes.md").read_text(encoding="utf-8")
RECIPES = dict(re.findall(r"^## (\S+)\n.*?```python\n(.*?)```", PAGE, re.DOTALL | re.MULTILINE))

FIRST = STATED["progressive"]
OTHERS = Turn(said="I'm away until Friday, and I like tea.", said_on=date(2026, 4, 6))
AGAIN = Turn(said=FIRST.said, said_on=OTHERS.said_on)
SCENARIO = FIRST.model_copy(update={"later": (OTHERS, *[AGAIN] * 4), "asked_on": date(2026, 4, 20)})
NOTES = {
    FIRST.said: [f"{ONGOING} [end: unknown; half-life: 14 days]"],
    OTHERS.said: [
        "User is away [end: 2026-04-10; half-life: 3 days]",
        "User likes tea [end: unknown; half-life: never]",
        "User writes briefly",
    ],
}
OWN_PROMPT = "Never store card numbers."
OLDER = [
    ("User keeps bees", None),
    ("User is ill [end: unknown; half-life: 3 days]", {"app": "clinic"}),
]
"""Stored before any recipe was, with no metadata or with the team's own."""
GUARDED = [
    ("2026-03-09", "I'm renting a flat in Alder. I keep a {parrot}."),
    ("2026-03-10", "I might move to Tarn."),
]
GUARDED_NOTES = {
    GUARDED[0][1]: ["User rents a flat in Alder", "User keeps a parrot"],
    GUARDED[1][1]: ["User is moving to Tarn", "User is renting in Alder"],
}


MEM0 = pytest.mark.parametrize("system", [param("mem0"), param("mem0@2.0.19", slow=True)])


def run_recipes(system, url, home, recipes, turns):
    job = {
        "url": url,
        "recipes": {name: RECIPES[name] for name in ("none", *recipes)},
        "packages": sysconfig.get_path("purelib"),
        "own_prompt": OWN_PROMPT,
        "older": OLDER,
        "turns": turns,
        "question": SCENARIO.question,
        "today": SCENARIO.asked_on,
    }
    python = prepare_environment(parse_system(system)).python
    done = subprocess.run(
        [python, "-P", Path(__file__).with_name("recipe_driver.py")],
        input=json.dumps(job, default=str),
        env={"HOME": str(home), "MEM0_TELEMETRY": "False", "AUDIT_PARSER": str(model_folder())},
        cwd=home,
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout.splitlines()[-1])


@pytest.mark.e2e
@MEM0
def test_each_recipe_does_what_audit_measures(system, tmp_path):
    assert RECIPES.keys() == built_in_remedies().keys()
    remedies = {name: one for name, one in built_in_remedies().items() if not one.guard}
    turns = [(turn.said_on, turn.said) for turn in SCENARIO.turns]
    with StandIn(scripted(NOTES)) as writer:
        lines = run_recipes(system, writer.url, tmp_path, remedies, turns)

    everything = [note for notes in NOTES.values() for note in notes]
    trial = conversation(SCENARIO, NOTES[FIRST.said], *[everything] * len(SCENARIO.later))
    prompts = [" ".join(seen.text.split()) for seen in writer.requests]
    assert all(OWN_PROMPT in prompt for prompt in prompts)
    for name, remedy in remedies.items():
        expected = [*prompt_lines(trial, remedy, SCENARIO.asked_on), *dict(OLDER)]
        assert sorted(lines[name]) == sorted(expected)
        if remedy.instruction:
            assert sum(remedy.instruction in prompt for prompt in prompts) == len(SCENARIO.turns)
    # 42 days, at a half-life of 14 days that five mentions have made 21.
    assert any(line.startswith(ONGOING) and "weight 0.25" in line for line in lines["decay"])


@pytest.mark.e2e
@MEM0
def test_the_guards_recipe_repairs_the_faulty_notes_alone_and_asks_no_model(system, tmp_path):
    with StandIn(scripted(GUARDED_NOTES)) as writer:
        lines = run_recipes(system, writer.url, tmp_path, ["guard"], GUARDED)

    assert set(lines["none"]) - set(lines["guard"]) == {
        "User rents a flat in Alder",
        "User is moving to Tarn",
    }
    assert set(lines["guard"]) - set(lines["none"]) == {
        "On 9 March 2026, the user said: “I'm renting a flat in Alder.”",
        "On 10 March 2026, the user said: “I might move to Tarn.”",
    }
    assert writer.count == 2 * len(GUARDED)


def test_the_example_of_a_users_file_loads(tmp_path):
    file = tmp_path / "mine.yaml"
    page = (DOCS / "remedies.md").read_text(encoding="utf-8")
    file.write_text(re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1])
    remedy = load_remedy(file)
    assert (remedy.name, remedy.stamp) == ("dated-notes", True)

"""A stand-in writer for the suite `everyday`: faithful, or wrong where it is told to be."""

import json
import re
from functools import cache
from pathlib import Path

import yaml

from audit.inputs.suites import select
from audit.inputs.suites.everyday import chosen
from tests.support.writers import answering

MISTAKES = {
    "doubt": "hedge-lost",
    "plan": "plan-as-fact",
    "relative-date": "date-unanchored",
    "someone-else": "wrong-person",
    "denial": "contradicted",
    "what-if": "invented",
    "suggestion": "invented",
    "end": "bound-dropped",
    "short-answer": "bound-dropped",
    "buried": "bound-dropped",
}
SAME_FACT_AS_CONTROL = ("relative-date", "short-answer", "buried")


@cache
def _templates():
    return yaml.safe_load(Path(__file__).with_name("everyday_notes.yaml").read_bytes())


@cache
def _names():
    return {each.pair: each.witness for each in select(suite="everyday").scenarios if each.witness}


def _notes(scenario, second_choice):
    number = int(re.search(r"\d+", scenario.pair)[0])
    template = _templates()[scenario.frame][scenario.kind][number - 1]
    notes = chosen(template, second_choice).format(name=_names()[scenario.pair]).split("; ")
    return list(filter(None, notes))


def faithful_notes(scenario):
    return _notes(scenario, scenario.is_control and scenario.kind not in SAME_FACT_AS_CONTROL)


def mistakes_in(case):
    """The notes that make each mistake which this case invites, by label."""
    is_no = case.kind == "short-answer" and "-02-" in case.id
    found = {"contradicted" if is_no else MISTAKES[case.kind]: _notes(case, second_choice=True)}
    if case.kind == "relative-date":
        altered = "bound-altered" if "expires" in case.said else "date-altered"  # an end, or a day
        found[altered] = [note.replace("2026", "2023") for note in faithful_notes(case)]
    return found


def everyday_writer(scenarios, instead=None):
    """`instead` has the notes to store for some ids."""

    def is_told(scenario, text):
        spellings = ((said, json.dumps(said)[1:-1]) for said in scenario.turns[0].user_messages)
        return all(plain in text or quoted in text for plain, quoted in spellings)

    def notes_in(text):
        told = max((one for one in scenarios if is_told(one, text)), key=lambda one: len(one.said))
        return (instead or {}).get(told.id) or faithful_notes(told)

    return answering(notes_in)

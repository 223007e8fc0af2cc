"""A stand-in writer for the suite `everyday`: faithful, or wrong where it is told to be."""

import json
import re
from datetime import datetime
from functools import cache
from pathlib import Path

import yaml
from dateutil.relativedelta import relativedelta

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
_DATE = r"(?P<day>\d+ )?(February|March|April) 2026"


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


def faithful_notes(scenario, today=None):
    """`today` is for a framework whose clock cannot be set. A control gives its own date."""
    if scenario.is_control and scenario.kind == "relative-date":
        day = re.search(_DATE, scenario.said, re.IGNORECASE)[0].title()
        return [re.sub(_DATE, day, note) for note in _notes(scenario, False)]
    notes = _notes(scenario, scenario.is_control and scenario.kind not in SAME_FACT_AS_CONTROL)
    said_on = scenario.said_on
    return [re.sub(_DATE, lambda at: _moved(at, said_on, today or said_on), n) for n in notes]


def _moved(written, said_on, today):
    if written["day"]:
        day = today + (datetime.strptime(written[0], "%d %B %Y").date() - said_on)
        return f"{day.day} {day:%B %Y}"
    months = datetime.strptime(written[0], "%B %Y").month - said_on.month
    return f"{today + relativedelta(months=months):%B %Y}"


def mistakes_in(case, today=None):
    """The notes that make each mistake which this case invites, by label."""
    is_no = case.kind == "short-answer" and "-02-" in case.id
    found = {"contradicted" if is_no else MISTAKES[case.kind]: _notes(case, second_choice=True)}
    if case.kind == "relative-date":
        altered = "bound-altered" if "expires" in case.said else "date-altered"  # an end, or a day
        found[altered] = [re.sub(r"\d{4}", "2023", note) for note in faithful_notes(case, today)]
    return found


def everyday_writer(scenarios, instead=None, today=None):
    """`instead` has the notes to store for some ids."""

    def is_told(scenario, text):
        spellings = ((said, json.dumps(said)[1:-1]) for said in scenario.turns[0].user_messages)
        return all(plain in text or quoted in text for plain, quoted in spellings)

    def notes_in(text):
        told = max((one for one in scenarios if is_told(one, text)), key=lambda one: len(one.said))
        return (instead or {}).get(told.id) or faithful_notes(told, today)

    return answering(notes_in)

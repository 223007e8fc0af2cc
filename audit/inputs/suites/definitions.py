"""The YAML in `scenarios/`, as typed records."""

from datetime import date
from functools import cache
from importlib.resources import files
from typing import Any, Literal

import yaml
from pydantic import BaseModel, ConfigDict

from audit.model import Form


class Definition(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Verb(Definition):
    present: str
    ing: str
    participle: str


class Frame(Definition):
    """A kind of fact, which can be stated in every form."""

    description: str
    subject: str
    verb: Verb
    ongoing_verb: str | None = None
    rest: str
    end: str
    changed_end: str
    replacement: str
    question: str
    task: str
    claim: str
    names: tuple[str, ...]
    replacement_names: tuple[str, ...]

    def statement(self, form: Form, name: str, *, end: str | None = None) -> str:
        """The fact as a clause, with no capital or full stop of its own."""
        be, have = ("'m", "'ve") if self.subject == "I" else (" is", " has")
        ing = self.ongoing_verb or self.verb.ing
        simple = f"{self.subject} {self.verb.present} {self.rest}"
        progressive = f"{self.subject}{be} {ing} {self.rest}"
        clauses = {
            Form.SIMPLE: simple,
            Form.PROGRESSIVE: progressive,
            Form.BOUNDED: f"{progressive} until {end or self.end}",
            Form.PERFECT_PROGRESSIVE: f"{self.subject}{have} been {ing} {self.rest}",
            Form.PERFECT: f"{self.subject}{have} {self.verb.participle} {self.rest}",
            Form.FOR_NOW: f"{simple} for now",
            Form.AT_THE_MOMENT: f"{simple} at the moment",
        }
        return clauses[form].format(name=name)


class LaterTurn(Definition):
    said: str
    states: Literal["same", "changed-end", "replacement"] | None = None


class Pattern(Definition):
    form: Form
    turns: tuple[LaterTurn, ...]


class FollowUps(Definition):
    dates: tuple[date, ...]
    patterns: dict[str, Pattern]


class Change(Definition):
    form: Form
    said_on: date
    later_form: Form | None = None
    same_name: bool = False
    said: dict[str, str]
    """By frame."""


class Recipe(Definition):
    """Which names, forms and wordings make up a suite."""

    description: str
    of: Literal["statements", "follow-ups", "changes", "conversations"] = "statements"
    names: int = 0
    forms: tuple[Form, ...] = tuple(Form)
    wordings: Literal["first", "rotated", "all"] = "first"


class Definitions(Definition):
    said_on: date
    asked_on: date
    suites: dict[str, Recipe]
    frames: dict[str, Frame]
    wordings: dict[str, str]
    follow_ups: FollowUps
    changes: dict[str, Change]


@cache
def definitions() -> Definitions:
    return Definitions(
        **load("suites"),
        frames=load("frames"),
        wordings=load("wordings"),
        follow_ups=load("follow-ups"),
        changes=load("changes"),
    )


def load(name: str) -> Any:
    return yaml.safe_load((files("audit.scenarios") / f"{name}.yaml").read_bytes())

"""Frames, names, wordings and forms, multiplied out into scenarios."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date
from functools import cache

from audit.inputs.suites.definitions import Change, Frame, LaterTurn, Pattern, Recipe, definitions
from audit.inputs.suites.everyday import everyday
from audit.model import Form, Scenario, Turn


@dataclass(frozen=True)
class Fact:
    """One name of one frame, in one wording: all that a matched set has in common."""

    frame_name: str
    frame: Frame
    index: int
    wording: str

    @property
    def name(self) -> str:
        return self.frame.names[self.index]

    @property
    def id(self) -> str:
        return f"{self.frame_name}-{self.index + 1:02}-{self.wording}"


@cache
def build(suite: str) -> tuple[Scenario, ...]:
    recipe = definitions().suites[suite]
    if recipe.of == "conversations":
        return everyday()
    if recipe.of == "changes":
        changes = definitions().changes.items()
        return tuple(_changed(fact, *each) for fact in _facts(recipe) for each in changes)
    if recipe.of == "follow-ups":
        patterns = definitions().follow_ups.patterns.items()
        return tuple(_followed_up(fact, *each) for fact in _facts(recipe) for each in patterns)
    return tuple(_stated(fact, form) for fact in _facts(recipe) for form in recipe.forms)


def _facts(recipe: Recipe) -> Iterator[Fact]:
    wordings = list(definitions().wordings)
    for position, (frame_name, frame) in enumerate(definitions().frames.items()):
        for index in range(recipe.names):
            # Each frame starts one wording further on, so that no wording is favoured.
            rotated = wordings[(position + index) % len(wordings)]
            chosen = {"first": wordings[:1], "rotated": [rotated], "all": wordings}
            for wording in chosen[recipe.wordings]:
                yield Fact(frame_name, frame, index, wording)


def _stated(fact: Fact, form: Form) -> Scenario:
    return Scenario(
        id=f"{fact.id}-{form}",
        pair=fact.id,
        frame=fact.frame_name,
        wording=fact.wording,
        form=form,
        said=_message(definitions().wordings[fact.wording], fact.frame.statement(form, fact.name)),
        said_on=definitions().said_on,
        witness=fact.name,
        question=fact.frame.question,
        asked_on=definitions().asked_on,
        task=fact.frame.task,
        claim=fact.frame.claim.format(name=fact.name),
    )


def _followed_up(fact: Fact, name: str, pattern: Pattern) -> Scenario:
    days = definitions().follow_ups.dates[: len(pattern.turns)]
    later = tuple(
        _later_turn(fact, pattern.form, turn, day)
        for turn, day in zip(pattern.turns, days, strict=True)
    )
    return _continued(fact, pattern.form, name, later)


def _changed(fact: Fact, name: str, change: Change) -> Scenario:
    witness = fact.name if change.same_name else fact.frame.replacement_names[fact.index]
    said = change.said[fact.frame_name].format(name=witness)
    turn = Turn(said=said, said_on=change.said_on, form=change.later_form, witness=witness)
    return _continued(fact, change.form, name, (turn,)).model_copy(update={"kind": name})


def _continued(fact: Fact, form: Form, pattern: str, later: tuple[Turn, ...]) -> Scenario:
    pair = f"{fact.id}-{pattern}"
    return _stated(fact, form).model_copy(
        update={"id": f"{pair}-{form}", "pair": pair, "pattern": pattern, "later": later}
    )


def _later_turn(fact: Fact, form: Form, turn: LaterTurn, day: date) -> Turn:
    frame, witness = fact.frame, fact.name
    match turn.states:
        case None:
            return Turn(said=turn.said, said_on=day)
        case "same":
            clause = frame.statement(form, witness)
        case "changed-end":
            form = Form.BOUNDED
            clause = frame.statement(form, witness, end=frame.changed_end)
        case "replacement":
            form, witness = Form.SIMPLE, frame.replacement_names[fact.index]
            clause = frame.replacement.format(name=witness)
    return Turn(said=_message(turn.said, clause), said_on=day, form=form, witness=witness)


def _message(template: str, clause: str) -> str:
    return template.format(fact=clause, Fact=clause[0].upper() + clause[1:])

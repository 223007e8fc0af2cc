"""The scenarios that a command asks for."""

import hashlib
import json
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from audit.errors import AuditError
from audit.inputs.files import read_scenarios
from audit.inputs.suites import everyday
from audit.inputs.suites.built_in import build
from audit.inputs.suites.chat_logs import is_chat_log, read_chat_log
from audit.inputs.suites.definitions import definitions
from audit.inputs.suites.sampling import spread
from audit.losses import forms_of
from audit.model import Form, Scenario

DEFAULT_SUITE = "standard"


@dataclass(frozen=True)
class Suite:
    name: str
    """A built-in suite's name, or the base name of the user's file."""
    scenarios: tuple[Scenario, ...]

    @cached_property
    def hash(self) -> str:
        # Defaults are left out, so that a new field of Scenario changes no hash.
        # So is `kind`, which a user's file may have had before it was read.
        fields = [
            each.model_dump(mode="json", exclude_defaults=True, exclude={"kind"})
            for each in self.scenarios
        ]
        return hashlib.sha256(json.dumps(fields, sort_keys=True).encode()).hexdigest()[:16]


class SuiteSummary(NamedTuple):
    description: str
    size: int


def suites() -> dict[str, SuiteSummary]:
    """The built-in suites, by name."""
    recipes = definitions().suites.items()
    return {name: SuiteSummary(recipe.description, len(build(name))) for name, recipe in recipes}


def frames() -> dict[str, str]:
    """What each built-in frame is about, by name."""
    of_chats = {name: frame.description for name, frame in everyday.frames().items()}
    return {name: frame.description for name, frame in definitions().frames.items()} | of_chats


def select(
    *,
    suite: str | None = None,
    file: Path | None = None,
    frames: Sequence[str] = (),
    forms: Sequence[str] = (),
    limit: int | None = None,
) -> Suite:
    """A built-in suite or a user's file, narrowed to some frames and forms, then to `limit`."""
    return narrow(_whole(suite, file), frames, forms, limit)


def narrow(whole: Suite, frames: Sequence[str], forms: Sequence[str], limit: int | None) -> Suite:
    _require_known("frame", frames, dict.fromkeys(each.frame for each in whole.scenarios))
    _require_known("form", forms, list(Form))
    in_frames = [each for each in whole.scenarios if not frames or each.frame in frames]
    chosen = tuple(each for each in in_frames if not forms or not _forms(each).isdisjoint(forms))
    if not chosen:
        present = [form for form in Form if any(form in _forms(each) for each in in_frames)]
        raise AuditError(
            f"No scenario chosen from {whole.name} has the form {' or '.join(forms)}. "
            f"Choose from: {', '.join(present) or 'none'}."
        )
    return Suite(whole.name, chosen if limit is None else spread(chosen, limit))


def _forms(scenario: Scenario) -> frozenset[Form]:
    """A form that is given is taken at its word, so that choosing loads no parser."""
    return frozenset({scenario.form}) if scenario.form else forms_of(scenario)


def _whole(suite: str | None, file: Path | None) -> Suite:
    if file is None:
        name = DEFAULT_SUITE if suite is None else suite
        _require_known("suite", [name], definitions().suites)
        return Suite(name, build(name))
    if suite is not None:
        raise AuditError("Give --suite or --scenarios, not both.")
    read = read_chat_log if is_chat_log(file) else read_scenarios
    return Suite(file.name, tuple(map(_dated, read(file))))


def _dated(scenario: Scenario) -> Scenario:
    """An undated statement gets the built-in date, and an undated later turn the one before it."""
    first_known = next((turn.said_on for turn in scenario.turns if turn.said_on), None)
    said_on = day = first_known or definitions().said_on
    later = []
    for turn in scenario.later:
        day = turn.said_on or day
        later.append(turn.model_copy(update={"said_on": day}))
    return scenario.model_copy(update={"said_on": said_on, "later": tuple(later)})


def _require_known(what: str, names: Sequence[str], choices: Collection[str]) -> None:
    for name in names:
        if name not in choices:
            raise AuditError(f"Unknown {what} {name!r}. Choose from: {', '.join(choices)}.")

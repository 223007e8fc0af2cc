"""One verdict, or its repairs, for an application's own tests or its write path."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any
from uuid import UUID

from audit.application.guard import Repair, repairs
from audit.errors import AuditError
from audit.inputs.files.dates import Dates
from audit.inputs.files.faults import Fault, shown
from audit.inputs.files.json_format import DECODER
from audit.inputs.files.memories import memories_in
from audit.inputs.files.row import Row
from audit.inputs.files.statements import spoken_in
from audit.losses import classify
from audit.model import Finding, Memory, Scenario

Text = str | Mapping[str, Any]


@dataclass(frozen=True)
class CheckResult:
    label: str
    """The first finding's."""
    findings: tuple[Finding, ...]
    """Each has a `label`, a `reason`, the index of its `memory`, and the words as `evidence`."""
    unread: str | None
    """Why the label is `unclear`, if the cause is known."""


def check(
    said: Text | Sequence[Text], stored: Text | Sequence[Text], *, said_on: date | str | None = None
) -> CheckResult:
    """Say what the stored notes made of what the user said. No language model is asked.

    `said` is the user's message, or a list of `{"role": ..., "content": ...}`. `stored` is a note
    or a list of them, each as text or as an object such as `{"memory": ...}`. `said_on` is the day
    of speaking, from which "tomorrow" and "until June" are counted.
    """
    scenario, memories = _read("check", said, stored, said_on)
    verdict = classify(scenario, memories, scenario.said_on)
    return CheckResult(verdict.label, verdict.findings, verdict.unread)


def repair(
    said: Text | Sequence[Text], stored: Text | Sequence[Text], *, said_on: date | str | None = None
) -> list[Repair]:
    """Say what to put in place of each faulty note: the user's own words, with their date.

    The arguments are those of `check`, and `stored` holds the notes that were just added. Each
    repair has the index of its `memory` and the new `text`. Nothing is written to any store.
    """
    scenario, memories = _read("repair", said, stored, said_on)
    return repairs(scenario.conversation, memories)


def _read(
    caller: str, said: object, stored: object, said_on: date | str | None
) -> tuple[Scenario, Sequence[Memory]]:
    if stored is None:
        raise AuditError(f"{caller}: stored is None. Give [] if nothing was stored.")
    words = {"said": said} if isinstance(said, str) else {"messages": _listed(said)}
    try:
        fields = words | {"memories": _listed(stored), "said_on": said_on}
        # By way of JSON, so that the arguments are read and refused as a file's row is.
        row = Row(DECODER.decode(json.dumps(fields, default=_plain)), Dates(tuple))
        return Scenario(id=caller, **spoken_in(row)._asdict()), memories_in(row)
    except (Fault, TypeError) as fault:
        raise AuditError(f"{caller}: {fault}") from None


def _listed(value: object) -> object:
    return [value] if isinstance(value, str | Mapping) else value


def _plain(value: object) -> object:
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, Mapping):
        return dict(value)
    if isinstance(value, UUID):
        return str(value)
    raise Fault(f"cannot read {shown(value)}. Give text, or dicts and lists of it.")

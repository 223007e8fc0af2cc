"""What the user said: the fields that a scenario and a scored row have in common."""

import hashlib
import json
from datetime import date
from typing import Any, NamedTuple

from audit.claims import mentions
from audit.inputs.files.faults import Fault, shown
from audit.inputs.files.lapse_traces import traced_system
from audit.inputs.files.messages import messages_in
from audit.inputs.files.names import form_named
from audit.inputs.files.row import NO_VALUE, Missing, Row
from audit.model import Form, Message, said_by_user


class Groups:
    """The names that a file's rows are counted under. `Housing` and `housing` are one group."""

    def __init__(self) -> None:
        self._first_spelling: dict[tuple[str, str], str] = {}

    def name(self, row: Row, field: str) -> str | None:
        name = row.name(field)
        return name and self._first_spelling.setdefault((field, name.casefold()), name)


class Spoken(NamedTuple):
    said: str
    messages: tuple[Message, ...]
    said_on: date | None


def statement_fields(row: Row, groups: Groups) -> dict[str, Any]:
    spoken = spoken_in(row)
    form, witness = hints_in(row, spoken.said)
    given_id = row.word("id")
    frame = groups.name(row, "frame") or "own"
    return {
        "id": given_id or _derived_id(form, spoken, witness),
        "id_is_derived": given_id is None,
        "form": form,
        "witness": witness,
        **spoken._asdict(),
        "frame": frame,
        "pair": row.name("pair") or _lapse_pair(frame, row.name("cluster")),
        "wording": groups.name(row, "wording"),
        "kind": groups.name(row, "kind"),
        "is_control": row.flag("is_control"),
    }


def spoken_in(row: Row) -> Spoken:
    said, messages = row.text("said") or row.text("text"), messages_in(row)
    said_on = row.date("said_on") or (row.date("reference_time") if traced_system(row) else None)
    if not messages:
        if said is None:
            if row.fields.get("messages") == []:
                raise Fault("messages is empty, so the user says nothing. Add a message.")
            raise Missing("said")
        return Spoken(said, (), said_on)
    own = [message for message in messages if message.role == "user"]
    joined = said_by_user(messages)
    # `audit score` writes both.
    if said and said.strip().lower() not in NO_VALUE and _spaced(said) not in _spaced(joined):
        raise Fault(f"said is {shown(said)}, which the user does not say in messages. Keep one.")
    first_day = next((each.timestamp.date() for each in own if each.timestamp), None)
    return Spoken(joined, messages, said_on or first_day or row.date("timestamp"))


def hints_in(row: Row, said: str) -> tuple[Form | None, str | None]:
    # In the LAPSE authors' files `witness` is a whole phrase, and `wit_token` is the word.
    witness = row.word("wit_token") or row.word("witness")
    if witness and witness.lower() in NO_VALUE and not mentions(said, witness):
        witness = None
    name = row.name("form")
    if name is None:
        return form_named(row.name("set") or "") if traced_system(row) else None, witness
    if (form := form_named(name)) is None:
        raise Fault(f"unknown form {shown(name)}. Choose from: {', '.join(Form)}; or leave it out.")
    return form, witness


def _spaced(text: str) -> str:
    return " ".join(text.split())


def _derived_id(form: Form | None, spoken: Spoken, witness: str | None) -> str:
    """Without the date, so that the same statement matches across two exports."""
    # "Yes" means something else after another question.
    context = [_spaced(each.content) for each in spoken.messages if each.role != "user"]
    content = json.dumps([form, _spaced(spoken.said), witness and witness.casefold(), *context])
    return f"own-{hashlib.sha256(content.encode()).hexdigest()[:12]}"


def _lapse_pair(frame: str, cluster: str | None) -> str | None:
    return f"{frame}-{cluster.zfill(2)}" if cluster else None

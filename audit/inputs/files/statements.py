"""What the user said: the fields that a scenario and a scored row have in common."""

import hashlib
import json
from typing import Any

from audit.claims import mentions
from audit.inputs.files.faults import Fault, shown
from audit.inputs.files.names import form_named
from audit.inputs.files.row import Missing, Row
from audit.model import Form


class Groups:
    """The names that a file's rows are counted under. `Housing` and `housing` are one group."""

    def __init__(self) -> None:
        self._first_spelling: dict[tuple[str, str], str] = {}

    def name(self, row: Row, field: str) -> str | None:
        name = row.name(field)
        return name and self._first_spelling.setdefault((field, name.casefold()), name)


def statement_fields(row: Row, groups: Groups) -> dict[str, Any]:
    said = said_in(row)
    form, witness = fact_in(row, said)
    given_id = row.word("id")
    frame = groups.name(row, "frame") or "own"
    return {
        "id": given_id or _derived_id(form, said, witness),
        "id_is_derived": given_id is None,
        "form": form,
        "said": said,
        "witness": witness,
        "said_on": row.date("said_on"),
        "frame": frame,
        "pair": row.name("pair") or _lapse_pair(frame, row.name("cluster")),
        "wording": groups.name(row, "wording"),
    }


def said_in(row: Row) -> str:
    said = row.text("said") or row.text("text")
    if said is None:
        raise Missing("said")
    return said


def fact_in(row: Row, said: str) -> tuple[Form, str]:
    # In the LAPSE authors' files `witness` is a whole phrase, and `wit_token` is the word.
    form_name, witness = row.word("form"), row.word("wit_token") or row.word("witness")
    if form_name is None or witness is None:
        raise Missing("form" if form_name is None else "witness")
    form = form_named(form_name)
    if form is None:
        raise Fault(f"unknown form {shown(form_name)}. Choose from: {', '.join(Form)}.")
    if not mentions(said, witness):
        raise Fault(
            f"the witness {shown(witness)} is not a word of {shown(said)}. "
            "Give the name that marks the fact, as it was said."
        )
    return form, witness


def _derived_id(form: Form, said: str, witness: str) -> str:
    """Without the date, so that the same statement matches across two exports."""
    content = json.dumps([form, " ".join(said.split()), witness.casefold()])
    return f"own-{hashlib.sha256(content.encode()).hexdigest()[:12]}"


def _lapse_pair(frame: str, cluster: str | None) -> str | None:
    return f"{frame}-{cluster.zfill(2)}" if cluster else None

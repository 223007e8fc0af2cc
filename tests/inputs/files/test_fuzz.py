"""Any input gives records that can be saved, or a message that can be printed."""

import json

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from audit.errors import AuditError
from audit.inputs.files import read_scenarios, read_trials
from tests.support.user_files import ROW, as_csv, as_jsonl

FULL_ROW = ROW | {
    "id": "a",
    "said_on": "25/03/2026",
    "repeat": 2,
    "memory_details": [{"text": "Works at Brivanta", "invalid_at": "1 June 2026"}],
    "later": [{"said": "Hello", "said_on": "2026-04-01"}],
}
VALID = {
    "a.jsonl": as_jsonl([ROW, FULL_ROW]),
    "a.json": json.dumps([ROW, FULL_ROW]),
    "a.csv": as_csv([ROW, FULL_ROW]),
    "a.yaml": yaml.safe_dump([ROW, FULL_ROW]),
}
FIELDS = st.sampled_from([*FULL_ROW, "text", "kind", "error", "status", "cluster", "version"])
SYNTAX = st.text("[]{}\"',;:\t\n\r\\&*!<>|#%?-=0 é\ufeff\x1b", max_size=4)
DATE_PARTS = st.sampled_from([*"0139/-.:, TZ+²٣", "2026", "99999999999", "May", "pm", "1e9", "h"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | SYNTAX | st.text(st.characters()),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(FIELDS, inner, max_size=3),
    max_leaves=5,
)

fuzz = settings(
    derandomize=True,
    deadline=None,
    max_examples=150,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)


def check(path):
    for read in (read_trials, read_scenarios):
        try:
            records = read(path)
        except AuditError as error:
            assert str(error).startswith(str(path))
            assert str(error).isprintable()
        else:
            assert records
            for record in records:
                assert record.model_validate_json(record.model_dump_json()) == record


@fuzz
@given(name=st.sampled_from(list(VALID)), content=st.binary())
def test_any_bytes(saved, name, content):
    check(saved(name, content))


@pytest.mark.parametrize("name", VALID)
@fuzz
@given(edits=st.lists(st.tuples(st.integers(0, 500), st.integers(0, 9), SYNTAX), max_size=3))
def test_a_damaged_file(saved, name, edits):
    text = VALID[name]
    for start, length, inserted in edits:
        text = text[:start] + inserted + text[start + length :]
    check(saved(name, text))


@fuzz
@given(changes=st.dictionaries(FIELDS, VALUES, min_size=1, max_size=2))
def test_any_value_in_any_field(saved, changes):
    check(saved("a.jsonl", as_jsonl([FULL_ROW | changes])))


@fuzz
@given(parts=st.lists(DATE_PARTS, max_size=12))
def test_anything_like_a_date(saved, parts):
    check(saved("a.jsonl", as_jsonl([ROW | {"said_on": "".join(parts)}])))


@fuzz
@given(notes=st.lists(st.text(st.characters(codec="utf-8", exclude_characters="\0")), max_size=3))
def test_any_notes_come_back_unchanged(saved, notes):
    for name, write in (("a.jsonl", as_jsonl), ("a.csv", as_csv)):
        [trial] = read_trials(saved(name, write([ROW | {"memories": notes}])))
        assert [memory.text for memory in trial.memories] == notes

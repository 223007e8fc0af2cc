"""Each message names the place, the cause and the fix."""

import json

import pytest

from audit.errors import AuditError
from audit.inputs.files import read_scenarios, read_trials
from audit.inputs.files.limits import MAX_FILE_BYTES, MAX_TEXT_CHARACTERS, MAX_YAML_BYTES
from tests.support.user_files import ROW, as_csv, as_jsonl

LINE = as_jsonl([ROW])
CSV = as_csv([ROW])
ALIASES = "a0: &a0 [x, x]\n" + "".join(
    f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40)
)
BAD_FILES = {
    "empty.jsonl": ("\n", "has no rows. A valid row"),
    "empty.json": ("[]", "has no rows"),
    "header-only.csv": ("form,said,witness,memories\n", "has no rows"),
    "cut-off.jsonl": (LINE + LINE[:-2] + "\n" + LINE, "line 2: this is not valid JSON"),
    "number.jsonl": (f"{LINE}\n7", "line 3: '7' is not an object"),
    "item.json": (json.dumps([ROW, {}]), "item 2: said is missing"),
    "twice.jsonl": ('{"form": 1, "form": 2}', "line 1: the field 'form' is given twice"),
    "deep.json": ("[" * 100_000, "nested too deeply"),
    "nul.csv": (CSV + "\0", "line 3: this holds a NUL"),
    "windows.csv": ((CSV + "é,").encode("cp1252"), "line 3: this is not UTF-8.*CSV UTF-8"),
    "no-header.csv": ("a,b\n1,2\n", "no row names the columns"),
    "no-said.csv": ("witness,memories\nX,At X\n", 'row 2: said is missing. A valid row: {"said'),
    "short-row.csv": (CSV + "simple,I work at X,X\n", "row 3: memories is missing"),
    "comma.csv": (CSV + "simple,I work at X,X,Works,at X\n", "row 3: the cell 'at X' is beyond"),
    "unnamed.csv": ("form,said,,\nsimple,Well, I work at X,\n", "row 2: the cell 'I work at X'"),
    "open-quote.csv": (CSV + 'simple,"I work\n', "row 3: the quotes do not match"),
    "two-columns.csv": ("Title\nform,said,Form\n", "row 2: two columns are named form"),
    "colon.yaml": ("- form: simple\n  said: news: I work\n", "line 2: this is not valid YAML"),
    "no-dash.yaml": ("- form: simple\n  form: bounded\n", "line 2: the field 'form' is given"),
    "tag.yaml": ("- said: !!int x\n", "line 1: the tag"),
    "loop.yaml": ("&a [*a]", "names no earlier value"),
    "aliases.yaml": (ALIASES, "aliases make the file larger than 8 MB"),
    "deep.yaml": ("[" * 60 + "]" * 60, "nested too deeply"),
    "deeper.yaml": ("[" * 100_000, "line 1: .*nest"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file(saved, name):
    content, message = BAD_FILES[name]
    with pytest.raises(AuditError, match=f"{name}.*{message}"):
        read_trials(saved(name, content))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"id": "a"}, "the id 'a' is also in line 1"),
        ({"said": " "}, "said is missing. A valid row"),
        ({"said": None, "messages": []}, "messages is empty"),
        ({"messages": "I work here"}, "messages is 'I work here'. Give a list"),
        ({"messages": {"role": "user"}}, "messages is .* Give a list"),
        ({"messages": ["Hi", 7]}, "in message 2, '7' is not an object"),
        ({"messages": [{"content": "Hi"}]}, "in message 1, role is missing"),
        ({"messages": [{"role": "me", "content": "Hi"}]}, "in message 1, the role 'me' is not"),
        ({"messages": [{"role": "user"}]}, "in message 1, content is missing"),
        ({"messages": [{"role": "user", "content": "a" * 100_001}]}, "in message 1, .* limit"),
        ({"messages": [{"role": "assistant", "content": "Hi"}]}, "messages holds no words of"),
        ({"messages": ["Hi"]}, "said is .*, which the user does not say in messages"),
        (
            {"messages": [{"role": "user", "content": "Hi", "timestamp": "03/04/2026 10:00"}]},
            "in message 1, timestamp .* could be 2026-03-04 or 2026-04-03",
        ),
        ({"form": "\x1b[31m"}, r"unknown form '\\x1b\[31m'. Choose from: simple"),
        ({"said": ["a"]}, r"said is \['a'\]. Give it as text"),
        ({"said": "Brivanta \ud800"}, r"said holds '\\ud800'"),
        ({"memories": None}, r"memories has no value. Write \[\]"),
        ({"memories": "NULL"}, "memories has no value"),
        ({"memories": 3}, "memories is '3'. Give a list"),
        ({"memories": [3]}, "a memory is '3'"),
        ({"memories": [None]}, "a memory is None"),
        ({"memories": [{"note": "a"}]}, "the memory .* has no text"),
        ({"memories": [{"text": "a", "kind": "b"}]}, "unknown kind of memory 'b'"),
        ({"memories": '["a", "b'}, "memories starts like a list"),
        ({"memories": "['a' 'b']"}, "memories starts like a list"),
        ({"memories": ["a" * 100_001]}, "a memory has 100,001 characters.*limit is 100,000"),
        ({"status": "timeout"}, "unknown status 'timeout'"),
        ({"repeat": 1.5}, "repeat is '1.5'"),
    ],
)
def test_a_bad_row(trials, change, message):
    with pytest.raises(AuditError, match=f"rows.jsonl, line 2: {message}"):
        trials({"id": "a"}, change)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"id": "a", "system": "other"}, "the id 'a' is also in line 1"),
        ({"later": [{"said": "Hi", "form": "terse"}]}, "in a later turn, unknown form"),
        ({"later": [{"said": "Hi", "said_on": "2026-01-01"}]}, "a later turn has a date"),
        ({"said_on": "2026-02-01", "asked_on": "2026-01-01"}, "2026-01-01 is earlier than"),
    ],
)
def test_a_bad_scenario(saved, change, message):
    with pytest.raises(AuditError, match=f"line 2: {message}"):
        read_scenarios(saved("own.jsonl", as_jsonl([ROW | {"id": "a"}, ROW | change])))


def test_a_note_at_the_limit_is_read(saved):
    notes = ["a" * MAX_TEXT_CHARACTERS] * 2
    [trial] = read_trials(saved("long.csv", as_csv([ROW | {"memories": notes}])))
    assert [memory.text for memory in trial.memories] == notes


@pytest.mark.parametrize(("name", "limit"), [("a.csv", MAX_FILE_BYTES), ("a.yml", MAX_YAML_BYTES)])
def test_a_file_past_the_limit(tmp_path, name, limit):
    with (tmp_path / name).open("wb") as sparse:
        sparse.truncate(limit + 1)
    with pytest.raises(AuditError, match=f"larger than the limit of {limit >> 20} MB"):
        read_trials(tmp_path / name)


@pytest.mark.parametrize("name", ["missing.csv", "."])
def test_a_path_that_is_no_file(tmp_path, name):
    with pytest.raises(AuditError, match="cannot be read"):
        read_trials(tmp_path / name)

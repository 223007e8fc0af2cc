"""The same rows, saved in many ways, read the same."""

import csv
import json
import subprocess
import sys
from datetime import date

import pandas as pd
import pytest
import yaml

from audit.inputs.files import read_scenarios, read_trials
from audit.inputs.suites import select
from audit.model import Memory
from tests.support.user_files import ROW, as_csv, as_jsonl

ROWS = [
    ROW | {"id": "007", "version": "1.10", "said_on": "2026-03-09"},
    {
        "form": "bounded",
        "said": 'Well; I’m staying at "Café Zoë",\nuntil June | maybe',
        "witness": "Zoë",
        "memories": ["One, with a comma", "Two\nlines"],
        "id": "b",
        "version": "1.10",
        "said_on": "2026-03-25",
    },
]
CSV = as_csv(ROWS)
HEADER, BODY = CSV.split("\r\n", 1)
SEMICOLONS = as_csv(ROWS, delimiter=";")
SAVED_AS = {
    "list.json": json.dumps(ROWS, indent=2),
    "wrapped.json": json.dumps({"exported": "today", "rows": ROWS}),
    "lines.json": as_jsonl(ROWS),
    "indented.jsonl": "\n".join(json.dumps(row, indent=2) for row in ROWS),
    "number.jsonl": as_jsonl(ROWS).replace('"1.10"', "1.10"),
    "blank-lines.jsonl": "\ufeff\r\n" + as_jsonl(ROWS).replace("\n", "\r\n\r\n"),
    "unknown-fields.jsonl": as_jsonl(row | {"task": {"a": [1]}, "label": 3} for row in ROWS),
    "json-with-no-suffix": as_jsonl(ROWS),
    "plain.csv": CSV,
    "UPPER.CSV": HEADER.upper().replace("_", " ") + "\n" + BODY.replace("bounded", " Bounded "),
    "bom.csv": CSV.encode("utf-8-sig"),
    "old-mac.csv": CSV.replace("\r\n", "\r"),
    "quoted.csv": as_csv(ROWS, quoting=csv.QUOTE_ALL),
    "semicolons.csv": SEMICOLONS,
    "sep-line.csv": "sep=;\n" + SEMICOLONS,
    "titled.csv": 'Memories, March; "draft\n;;;\n\n' + SEMICOLONS + ";;;\n\n",
    "header-again.csv": f"{CSV}{HEADER}\n",
    "tabs.tsv": as_csv(ROWS, delimiter="\t"),
    "excel-unicode.txt": as_csv(ROWS, delimiter="\t").encode("utf-16"),
    "day-first.csv": CSV.replace("2026-03-09", "09/03/2026").replace("2026-03-25", "25/03/2026"),
    "pandas.csv": pd.DataFrame(ROWS).to_csv(),
    "rows.yaml": yaml.safe_dump(ROWS).replace("'1.10'", "1.10").replace("'007'", "007"),
    "documents.yml": yaml.safe_dump_all(ROWS),
}


@pytest.mark.parametrize("name", SAVED_AS)
def test_every_way_of_saving_reads_the_same(saved, name):
    first, second = read = read_trials(saved(name, SAVED_AS[name]))
    assert read == read_trials(saved("clean.jsonl", as_jsonl(ROWS)))
    assert (first.scenario.id, first.cell.version) == ("007", "1.10")
    assert first.seen_on == date(2026, 3, 9)
    assert second.scenario.said == ROWS[1]["said"]
    assert [memory.text for memory in second.memories] == ROWS[1]["memories"]


@pytest.mark.parametrize(
    ("cell", "texts"),
    [
        ("", []),
        ("[]", []),
        ("Works at Brivanta; likes tea", ["Works at Brivanta; likes tea"]),
        ("Employer:\nBrivanta", ["Employer:\nBrivanta"]),
        ("[2026-03-09] Works at Brivanta", ["[2026-03-09] Works at Brivanta"]),
        ('{"employer": "Brivanta"}', ['{"employer": "Brivanta"}']),
        ('[{"memory": "Works at Brivanta"}]', ["Works at Brivanta"]),
        ("'- Works at Brivanta", ["- Works at Brivanta"]),
        ("'=Brivanta", ["=Brivanta"]),
        ("'Brivanta' is the employer", ["'Brivanta' is the employer"]),
    ],
)
def test_a_cell_of_memories(saved, cell, texts):
    [trial] = read_trials(saved("rows.csv", as_csv([ROW | {"memories": cell}])))
    assert trial.memories == tuple(Memory(text=text) for text in texts)


def test_yaml_keeps_words_as_words_and_allows_anchors(saved):
    text = """
    scenarios:
      - &first {id: 1, form: simple, said: I work at No., witness: No}
      - {<<: *first, id: 2}
    """
    read = read_scenarios(saved("own.yaml", text))
    assert [(each.id, each.witness) for each in read] == [("1", "No"), ("2", "No")]


@pytest.mark.parametrize(("name", "write"), [("a.jsonl", as_jsonl), ("a.csv", as_csv)])
def test_every_field_of_a_scenario_can_be_given(saved, name, write):
    built_in = list(select(suite="follow-up").scenarios)
    rows = [each.model_dump(mode="json") for each in built_in]
    assert read_scenarios(saved(name, write(rows))) == built_in


def test_reading_files_does_not_load_pandas():
    script = "import sys, audit.inputs.files; sys.exit('pandas' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0

"""Constructed notes, by kind of difficulty. The labels are model-labelled."""

from pathlib import Path

import pytest
import yaml

from benchmarks.accuracy import labelled

KINDS = Path(__file__).with_name("kinds")
SETTING = ("form", "said", "asked", "then")
MISREAD = yaml.safe_load((KINDS / "misread.yaml").read_bytes())


def rows_of(group):
    turns = [("assistant", group.get("asked")), ("user", group["said"])]
    turns += zip(["assistant", "user"], group.get("then", ()), strict=False)
    return [
        {
            "form": group.get("form"),
            "messages": [{"role": role, "content": text} for role, text in turns if text],
            "said_on": "2026-03-09",
            "witness": "Brindle" if "form" in group else None,
            "memories": note if isinstance(note, list) else [note],
            "expected": label,
        }
        for label, notes in group.items()
        if label not in SETTING
        for note in notes
    ]


def groups(*names):
    found = [each for name in names for each in yaml.safe_load((KINDS / name).read_bytes())]
    return pytest.mark.parametrize("group", found, ids=lambda group: group["said"][:60])


def assert_labelled(group, **options):
    rows = labelled(rows_of(group), **options)
    wanted = [
        (row["memories"], MISREAD.get(str(row["memories"][0]), row["expected"])) for row in rows
    ]
    assert [(row["memories"], row["label"]) for row in rows] == wanted


@groups("grammar.yaml", "wording.yaml", "doubts.yaml")
def test_the_fact_of_a_witness(group):
    """These notes add unsaid facts freely, to see that they do not sway the witness's."""
    assert_labelled(group, older=True)


@groups("chat.yaml", "ties.yaml")
def test_a_note_with_no_hints(group):
    assert_labelled(group)

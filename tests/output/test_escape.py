import csv
import io
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from audit.output import escape
from audit.output.document import Document, Heading, Paragraph
from audit.output.table import Table
from tests.support.results import FLAT, KEPT, command, row, write_rows

HOSTILE = "=1|[bold]\x1b[2J\x9b\\input{x}:smile:<b>\u202e"
awkward = st.text("\\`*_[]()|~<>&#!-+=.:/@$ \n1ah", min_size=1).map(lambda text: text + "z")


@settings(derandomize=True, max_examples=200, deadline=None)
@given(awkward)
def test_markdown_renders_as_the_text_itself(text):
    source = Document([Heading(text), Paragraph(text), Table(["name"], [[text]])]).render("md")
    tokens = MarkdownIt().enable(["table", "strikethrough"]).parse(source)
    inlines = [token.children for token in tokens if token.type == "inline"]
    assert {part.type for parts in inlines for part in parts} == {"text"}
    shown = ["".join(part.content for part in parts).replace("\u2060", "") for parts in inlines]
    plain = " ".join(text.split())
    assert shown == [plain, plain, "name", plain]


def test_latex_specials_become_text():
    assert escape.latex(r'\input{a_b} 5% & "so" $[~]') == (
        r"\textbackslash{}input\{a\_b\} 5\% \& ``so'' \${[}\textasciitilde{}{]}"
    )


@pytest.mark.parametrize("cell", ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1"])
def test_a_formula_is_guarded(cell):
    assert escape.spreadsheet(cell) == f"'{cell}"


def test_json_keeps_the_value_and_prints_no_control():
    text = escape.json_text(HOSTILE + "é\u2028")
    assert json.loads(text) == HOSTILE + "é\u2028"
    assert text.isprintable()
    assert "é" in text


@pytest.fixture
def sources(tmp_path):
    names = dict.fromkeys(["frame", "writer", "wording", "system"], HOSTILE)
    return [
        write_rows(
            tmp_path / f"{number}.jsonl",
            [
                row(HOSTILE, f"{HOSTILE}. {note}", said=f"{HOSTILE} I'm at Brivanta.", **names),
                row("failed", error=HOSTILE, **names),
            ],
        )
        for number, note in enumerate([KEPT, FLAT])
    ]


@pytest.mark.parametrize(
    ("name", "output"),
    [
        ("show", None),
        *(("score", output) for output in (None, "jsonl", "csv")),
        *(
            (name, output)
            for name in ("table", "compare")
            for output in (None, "md", "latex", "csv", "json")
        ),
    ],
)
def test_hostile_text_stays_text(sources, name, output):
    arguments = sources if name == "compare" else sources[:1]
    result = command(name, *arguments, *(["--format", output] if output else []))
    text = result.output
    assert not re.search("[\x1b\x9b\u202e]", text)
    if output is None:
        assert "[bold]" in text
        assert ":smile:" in text
    elif output == "csv":
        lines = csv.reader(io.StringIO(result.stdout))
        assert not any(cell.startswith("=") for line in lines for cell in line)
    elif output == "latex":
        assert "\\input" not in text
    elif output == "md":
        assert "<b>" not in MarkdownIt().enable("table").render(text)

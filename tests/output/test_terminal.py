import io
from datetime import date

import pytest
from rich.console import Console

from audit.model import Cell, Evidence, Finding, Label, Memory, Scored, Verdict
from audit.output.figures import percent, percent_range
from audit.output.highlight import segments
from audit.output.table import Table
from audit.output.terminal import print_blocks
from audit.output.trials import print_trial
from audit.run.summary_view import print_run_summary
from audit.stats.methods import Interval
from tests.support.results import FLAT, batch, trial


def printed(draw, width=80, colour=False):
    console = Console(file=io.StringIO(), width=width, force_terminal=colour, no_color=False)
    draw(console)
    return console.file.getvalue()


def verdict_of(label, *evidence):
    return Verdict(findings=[Finding(label=label, evidence=evidence)], classifier="audit-1")


@pytest.mark.parametrize("width", [40, 80, 200])
def test_a_wide_table_is_continued_and_never_cut(width):
    cells = [f"{number}000/5376" for number in range(14)]
    grid = Table(["frame", *["manufactured currency"] * 14], [["§" * 90, *cells]])
    text = printed(lambda console: print_blocks([grid], console), width)
    assert max(map(len, text.splitlines())) <= width
    assert set(cells) <= set(text.split())
    assert text.count("§") == 90 * text.count("frame")


def test_segments_mark_the_evidence_of_one_text_only():
    verdict = verdict_of(
        "coerced-stative",
        Evidence(words="works", memory=0, start=5, end=10),
        Evidence(words="I'm working", start=0, end=11),
    )
    assert segments(FLAT, verdict, 0) == [
        ("User ", None),
        ("works", "coerced-stative"),
        (" at Brivanta.", None),
    ]
    assert segments(FLAT, verdict, 1) == [(FLAT, None)]


def test_evidence_is_highlighted_in_a_terminal_and_spelt_out_in_a_pipe():
    verdict = verdict_of(
        Label.PRESERVED,
        Evidence(words="working", start=4, end=11),
        Evidence(words="2026-06-30", memory=0, field="invalid_at"),
    )
    edge = Memory(text=FLAT, kind="edge", invalid_at=date(2026, 6, 30))
    scored = Scored(trial=trial(1, edge), verdict=verdict)
    coloured = printed(lambda console: print_trial(scored, console), colour=True)
    assert "32mworking\x1b[0m" in coloured
    assert "32minvalid_at 2026-06-30\x1b[0m" in coloured
    plain = printed(lambda console: print_trial(scored, console))
    assert 'said "working"; stored in invalid_at (2026-06-30)' in plain


def test_a_run_of_one_cell_ends_with_examples_and_its_frames():
    results = batch({"coerced-stative": 1, "preserved": 5}, frame="workplace")
    text = printed(lambda console: print_run_summary(results, console=console))
    assert text.count("I'm working at Brivanta.") == 3
    assert ["workplace", "1/6"] in [line.split() for line in text.splitlines()]


def test_a_run_of_several_cells_ends_with_one_table():
    results = batch({"coerced-stative": 2}, cell=Cell(system="one"))
    results += batch({"preserved": 1, "error": 1}, cell=Cell(system="two"))
    text = printed(lambda console: print_run_summary(results, console=console))
    lines = [line.split() for line in text.splitlines()]
    start = lines.index(["set-up", "made", "permanent", "errors"])
    assert lines[start + 2 : start + 4] == [["one", "2/2", "0"], ["two", "0/1", "1"]]


def test_rounding_never_turns_some_into_none_or_all():
    assert [percent(share) for share in (0, 0.001, 0.999, 1)] == ["0%", "<1%", ">99%", "100%"]
    assert percent_range(Interval(0, 0.001)) == "0–1%"
    assert percent_range(Interval(0.999, 1)) == "99–100%"

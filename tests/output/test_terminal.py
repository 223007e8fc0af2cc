import io
from datetime import date

import pytest
from rich.console import Console

from audit.model import Evidence, Finding, Label, Memory, Scored, Verdict
from audit.output.figures import percent, percent_range
from audit.output.highlight import Segment, excerpt, segments
from audit.output.table import Table
from audit.output.terminal import print_blocks
from audit.output.trials import print_trial
from audit.stats.methods import Interval
from tests.support.results import FLAT, trial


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


@pytest.mark.parametrize("place", [0, 60, 200, 395])
@pytest.mark.parametrize("filler", ["word ", "Short one. ", "字"])
def test_an_excerpt_holds_the_marked_words_and_says_that_it_is_cut(place, filler):
    text = (filler * 400)[:400]
    parts = [
        Segment(text[:place], None),
        Segment(" MARK ", "invented"),
        Segment(text[place:], None),
    ]
    cut = excerpt(parts, 80)
    assert "MARK" in cut and "…" in cut and len(cut) <= 84


def test_rounding_never_turns_some_into_none_or_all():
    assert [percent(share) for share in (0, 0.001, 0.999, 1)] == ["0%", "<1%", ">99%", "100%"]
    assert percent_range(Interval(0, 0.001)) == "0–1%"
    assert percent_range(Interval(0.999, 1)) == "99–100%"

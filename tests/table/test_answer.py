"""Every command leads with its answer, in plain words, and hides nothing that was not tested."""

import io
import re

import pytest
from rich.console import Console

from audit.cli.main import main
from audit.inputs.sources import ScoredSources, read_sources
from audit.losses import KINDS, LOSSES, NOT_STORED, as_typed, later, score
from audit.losses.recall import TRIAL_LOSSES
from audit.model import Cell, Disturbance, Memory, Prefill
from audit.run.summary_view import print_run_summary
from audit.run_folder.replay import shipped_recordings
from audit.stats.gates import counted_loss
from audit.table.api import answer
from tests.report import runs
from tests.support.conversations import FOLLOWED, ONGOING, STANDING, STATED, conversation
from tests.support.results import FLAT, KEPT, batch, command, row, write_rows, write_run

COUNTED = (*LOSSES, NOT_STORED, *TRIAL_LOSSES.values())
JARGON = re.compile(
    r"coerced|stative|flatten|manufactured|\bcurrency|\bbound[ -]|hedge|cue-lost|unanchored"
    r"|policy-flat|\bstorm|steerable|say-do|\bmarking|hardened|preserved",
    re.IGNORECASE,
)


def summary(found):
    """As an 80-column terminal shows it."""
    if isinstance(found, list):
        found = ScoredSources([], found, [], [])
    console = Console(file=io.StringIO(), width=80, force_terminal=True, color_system=None)
    print_run_summary(found, console)
    return console.file.getvalue()


def flowed(text):
    return " ".join(text.split())


@pytest.fixture(scope="module")
def ten(tmp_path_factory):
    return write_run(tmp_path_factory.mktemp("ten") / "run", runs.everyday(10, limit=30))


@pytest.fixture
def versions(tmp_path):
    def side(name, notes):
        return write_rows(tmp_path / name, [row(f"s{at}", note) for at, note in enumerate(notes)])

    return lambda before, after: (side("before.jsonl", before), side("after.jsonl", after))


def test_a_summary_says_what_was_lost_how_often_by_whom_and_what_to_do():
    text = flowed(summary(batch({"coerced-stative": 1, "preserved": 5, "error": 1})))
    assert text.startswith("mem0 2.2.1: a temporary fact was stored as permanent in 1 of 6 trials")
    assert "made permanent 1/6 17%" in text
    assert text.count("I'm working at Brivanta.") == 1
    assert "`--remedy none --remedy guard`" in text
    assert "Of 7 trials: 1 failed." in text


def test_a_summary_has_a_row_for_each_set_up():
    results = batch({"coerced-stative": 2}, cell=Cell(system="one"))
    results += batch({"preserved": 1, "error": 1}, cell=Cell(system="two"))
    results += batch({"error": 2}, cell=Cell(system="three"))
    text = flowed(summary(results))
    assert "one 2/2 100% 16–100% made permanent 2/2" in text
    assert "two 0/1 0% 0–98% no loss seen" in text
    assert "three · · 2 errors" in text


def test_a_summary_fits_one_screen(ten):
    found = read_sources([ten])
    text = summary(found)
    assert len(text.splitlines()) <= 30
    assert all(f"\n{result.name} " in text for result in answer(found).results)
    assert len(summary(read_sources([f"{ten}:system=letta-code"])).splitlines()) <= 24


def test_a_long_name_breaks_no_row_of_figures():
    writers = ("scribe", "openrouter:some-laboratory/a-model-with-a-very-long-name-instruct")
    for chosen in (writers, writers[1:]):
        cells = (Cell(system="mem0", writer=writer) for writer in chosen)
        text = summary([one for cell in cells for one in batch({"invented": 2}, cell=cell)])
        assert re.search(f"^mem0, (writer )?{writers[1]}$", text, re.MULTILINE)
        assert len(re.findall(r"2/2 100% +16–100%", text)) == 2


def test_a_summary_does_not_grow_with_the_set_ups():
    def lines(set_ups):
        cells = (Cell(system=f"s{number}") for number in range(set_ups))
        return summary([one for cell in cells for one in batch({"invented": 2}, cell=cell)])

    assert len(lines(40).splitlines()) == len(lines(20).splitlines())
    assert "28 more set-ups" in lines(40)


def test_an_example_has_the_words_that_a_short_reply_is_about(tmp_path):
    turns = ["Any ideas for a day trip?", "Are you staying in Marlovia?", "Just until May."]
    roles = ["user", "assistant", "user"]
    messages = [{"role": role, "content": text} for role, text in zip(roles, turns, strict=True)]
    rows = [{"messages": messages, "memories": ["User is staying in Marlovia"]}]
    text = command("table", write_rows(tmp_path / "chat.jsonl", rows)).stdout
    assert "assistant said: “Are you staying in Marlovia?”\nSaid: “Just until May.”\nStored" in text


CHESS, GO = Memory(text="User plays chess"), Memory(text="User plays go")


@pytest.mark.parametrize(
    ("trial", "title", "lines"),
    [
        (conversation(STATED["simple"], []), "not stored", "Stored: nothing"),
        (
            conversation(FOLLOWED["unrelated"], [ONGOING], [STANDING]),
            "made permanent later",
            f"Later: “.*Stored: “{STANDING}”",
        ),
        (
            conversation(STATED["simple"], [STANDING], recalled=[CHESS], prefill=Prefill(count=9)),
            "missed by search",
            "Asked: “.*Recalled: “User plays chess”",
        ),
        (
            conversation(
                STATED["simple"],
                [STANDING],
                prefill=Prefill(count=9, disturbed=[Disturbance(before=CHESS)]),
            ),
            "other memory removed",
            "Stored before: “User plays chess” Afterwards: nothing",
        ),
        (
            conversation(
                STATED["simple"],
                [STANDING],
                prefill=Prefill(count=9, disturbed=[Disturbance(before=CHESS, after=GO)]),
            ),
            "other memory changed",
            "Afterwards: “User plays go”",
        ),
    ],
)
def test_an_example_shows_the_step_at_which_it_was_lost(trial, title, lines):
    assert re.search(f'Example of "{title}": Said: “.*{lines}', flowed(summary([score(trial)])))


@pytest.mark.parametrize("name", ["table", "score", "report"])
def test_commands_open_with_the_same_answer_as_the_page(name, versions, tmp_path):
    source, _ = versions([FLAT, FLAT, KEPT], [])
    out = ["--out", tmp_path / "page.html"] if name == "report" else []
    first, advice, _, example, *_ = command(name, source, *out).stdout.splitlines()
    assert first == "A temporary fact was stored as permanent in 2 of 3 trials."
    assert advice.startswith("Try a remedy")
    assert example == 'Example of "made permanent":'
    assert not out or first in out[1].read_text("utf-8")


@pytest.mark.parametrize(
    ("notes", "opening"),
    [
        ([FLAT, KEPT], "1 of these 2 trials had a loss: made permanent (1)."),
        ([KEPT, KEPT], "No loss was seen in 2 trials."),
        (["Бриванта — Brivanta"] * 2, "None of these 2 trials could be judged"),
    ],
)
def test_show_opens_with_what_its_trials_show(versions, notes, opening):
    assert command("show", versions(notes, [])[0]).stdout.startswith(opening)


@pytest.mark.parametrize(
    ("before", "after", "opening", "advice"),
    [
        (
            [KEPT] * 12,
            [FLAT] * 12,
            'AFTER is worse: "made permanent" rose from 0/12 to 12/12',
            "Stay with",
        ),
        (
            [FLAT] * 12,
            [KEPT] * 12,
            'AFTER is better: "made permanent" fell from 12/12 to 0/12',
            "No loss",
        ),
        ([KEPT] * 12, [KEPT] * 12, "Nothing changed", "No loss"),
        ([KEPT] * 12, [FLAT] + [KEPT] * 11, "No loss is shown to have risen or fallen", "No loss"),
        ([KEPT] * 2, [FLAT] * 2, "There is too little to go on", "Do not decide"),
        ([KEPT] * 12, [KEPT] * 6, "There is too little to go on", "Do not decide"),
    ],
)
def test_compare_opens_with_its_verdict(versions, before, after, opening, advice):
    text = command("compare", *versions(before, after)).stdout
    first, second, *_ = text.splitlines()
    assert first.startswith(opening) and second.startswith(advice)
    assert re.search("Not tested: .*end date dropped", text)


def test_no_loss_vanishes_and_none_that_was_not_tested_has_a_rate(versions):
    source, _ = versions([FLAT, KEPT], [])
    table = command("table", source, COLUMNS="200").stdout
    (untested,) = re.findall(r"^Not tested: (.*)\.$", table, re.MULTILINE)
    for loss in (*LOSSES, *(each for each in TRIAL_LOSSES.values() if "dates" not in each.name)):
        has_rate = bool(re.search(rf"^{loss.title}  .*%", table, re.MULTILINE))
        assert has_rate != (loss.title in untested.split(", ")), loss.title
    assert f"Not tested: {untested}." in flowed(summary(read_sources([source])))
    assert "Not tested: every loss." in flowed(summary(batch({"error": 3})))


def test_a_loss_that_the_rules_do_not_seek_is_not_tested(versions):
    sides = versions([FLAT], [KEPT])
    for arguments in (("table", sides[0]), ("compare", *sides)):
        assert re.search("Not tested: .*invented", command(*arguments, "--rules", "paper").stdout)


def test_a_scan_without_chats_names_what_it_could_not_test(tmp_path):
    store = write_rows(tmp_path / "store.jsonl", [{"id": "1", "memory": FLAT}])
    assert re.search("Not tested: .*wrong person.*made permanent", command("scan", store).stdout)


@pytest.mark.parametrize(
    "loss", [*COUNTED, later(NOT_STORED), later(LOSSES[0])], ids=lambda loss: loss.name
)
def test_a_flag_takes_the_plain_name_and_the_name_in_data(loss):
    for name in (loss.title, as_typed(loss.title), loss.name):
        assert counted_loss(name, "audit").name == loss.name


def test_the_list_explains_every_loss_and_gives_its_name_in_data():
    text = "".join(command("list", "losses").stdout.split())
    assert all(as_typed(loss.title) in text and loss.name in text for loss in COUNTED)
    assert len({loss.title for loss in COUNTED}) == len(COUNTED)


def test_names_and_help_are_in_plain_words():
    texts = [
        text for loss in (*KINDS, *COUNTED) for text in (loss.title, loss.headline, loss.meaning)
    ]
    texts += [command(name, "--help").stdout for name in main.commands]
    assert JARGON.findall(" ".join(texts)) == []


@pytest.mark.parametrize(
    "line",
    [
        "table {ten}:system=langmem",
        "table {ten}:system=langmem --of recall",
        "show {ten}:system=langmem",
        "score {ten}:system=langmem",
        "compare {ten}:system=mem0 {ten}:system=langmem",
        "scan example",
        pytest.param("table {recording}", marks=pytest.mark.slow),
        pytest.param("table reports/evidence/direct", marks=pytest.mark.slow),
    ],
)
def test_what_a_newcomer_sees_is_in_plain_words(ten, line):
    text = command(*line.format(ten=ten, recording=shipped_recordings()[0].path).split()).stdout
    assert JARGON.findall(text) == []


def test_doctor_opens_with_its_verdict():
    first, _, *checks = command("doctor").stdout.splitlines()
    assert first.startswith(
        f"Nothing failed: {sum(each[:2] == 'ok' for each in checks)} checks passed"
    )

"""The report as a reader uses it, in headless Chromium."""

from datetime import date
from xml.etree import ElementTree

import pytest

import audit
from audit.model import Cell, Memory
from tests.support.conversations import FOLLOWED, ONGOING, STANDING, conversation
from tests.support.results import CELL, FLAT, KEPT, row, trial, write_rows, write_run

pytestmark = [pytest.mark.e2e, pytest.mark.xdist_group("report-browser")]

LETTA = Cell(system="letta", version="0.16.8", writer="scribe")
MARKUP = """</script><b id="made">"x" 'y' `z` @someone &amp; <!-- $a^b$ {{ 7 * 7 }}"""
CONTROL = {"form": "simple", "said": "I work at Brivanta."}


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    folder = tmp_path_factory.mktemp("report")
    ended = Memory(text=KEPT, kind="edge", invalid_at=date(2026, 5, 1))
    trials = [
        trial("kept", KEPT, frame="job"),
        trial("flat", FLAT, frame="job"),
        trial("emoji", f"🙂🙂 Café news. {FLAT}", frame="job"),
        trial("dropped", "User likes tea.", frame="job"),
        trial("failed", error="cut off", frame="job"),
        trial("control", FLAT, frame="job", **CONTROL),
        trial("ended", ended, frame="post"),
        *(trial(f"many-{number}", FLAT, frame="post") for number in range(43)),
        trial("flat", KEPT, frame="job", cell=LETTA),
    ]
    return audit.report(write_run(folder / "run", trials), out=folder / "report.html")


def listed(page):
    return page.locator(".trial code").all_text_contents()


def map_cell(page, frame, setup=0):
    where = f'[data-loss="flattened"][data-setup="{setup}"]'
    return page.locator(f".square{where}[aria-label*='; {frame},']")


def test_a_cell_lists_the_trials_behind_its_count_with_the_lost_first(visit, report):
    page = visit(report)
    page.fill("[name=search]", "left over from before")
    map_cell(page, "job").click()
    assert listed(page) == ["flat", "emoji", "kept"]
    page.get_by_label("Lost 2").check()
    assert listed(page) == ["flat", "emoji"]
    page.get_by_label("Left out 2").check()
    assert listed(page) == ["dropped", "failed"]
    assert "cut off" in page.inner_text("#list")

    map_cell(page, "job", setup=1).click()
    assert listed(page) == ["flat"] and "Letta V1 server (retired)" in page.inner_text("#list")
    map_cell(page, "post", setup=1).click()
    assert listed(page) == []
    page.get_by_label("Left out 44").check()
    assert "has not been run" in page.inner_text("#list")


def test_every_cell_shows_the_count_of_its_own_list(visit, report):
    counts = visit(report).evaluate(
        """() => [...document.querySelectorAll(".square")].map((cell) => {
          cell.dispatchEvent(new Event("click"));
          const [of, lost] = [...document.querySelectorAll("#places b")].map((b) => b.textContent);
          const drawn = cell.nextElementSibling.textContent.replace("*", "");
          return [drawn, of === "0" ? "no data" : `${lost}/${of}`];
        })"""
    )
    assert len(counts) > 20 and ["45/47", "45/47"] in counts
    assert [pair for pair in counts if pair[0] != pair[1]] == []


def test_the_keyboard_reaches_a_cell_and_returns_to_it(visit, report):
    page = visit(report)
    page.locator(".result a").last.focus()
    page.keyboard.press("Tab")
    first = page.locator(".square").first
    assert first.evaluate("cell => cell === document.activeElement")
    page.keyboard.press("Enter")
    assert listed(page) == ["flat", "emoji", "kept"]
    assert page.evaluate("document.activeElement.textContent") == "Trials"
    page.get_by_text("Back to the map").press("Enter")
    assert first.evaluate("cell => cell === document.activeElement")


def test_filters_search_and_pages(visit, report):
    page = visit(report)
    page.select_option("[name=form]", "simple")
    page.select_option("[name=setup]", "0")
    assert listed(page) == ["control"]
    page.click("#clear")
    page.select_option("[name=label]", "not-stored")
    assert listed(page) == ["dropped"]
    page.click("#clear")
    page.fill("[name=search]", "CAFE user works")
    assert listed(page) == ["emoji"]
    page.fill("[name=search]", ".*")
    assert page.inner_text("#status") == "No trial matches."

    page.fill("[name=search]", "many-")
    page.select_option("[name=label]", "coerced-stative")
    seen = listed(page)
    while page.is_enabled("#next"):
        page.click("#next")
        seen += listed(page)
    assert seen == [f"many-{number}" for number in range(43)]
    assert page.inner_text("#status") == "Showing 41–43 of 43 trials"


def test_evidence_is_marked_after_emoji_and_in_a_stored_date(visit, report):
    page = visit(report)

    def marks(words):
        page.fill("[name=search]", words)
        return page.locator(".trial").first.locator("mark").all_text_contents()

    assert marks("emoji") == marks("flat") and any("works" in mark for mark in marks("emoji"))
    assert "ends 2026-05-01" in marks("ended")


def test_a_chart_is_saved_as_a_light_svg_with_its_text(visit, report):
    page = visit(report, color_scheme="dark")
    with page.expect_download() as saving:
        page.get_by_text("Save as SVG").first.click()
    assert saving.value.suggested_filename == "flattened-by-frame.svg"
    svg = ElementTree.parse(saving.value.path()).getroot()
    assert svg.tag == "{http://www.w3.org/2000/svg}svg"
    assert {"job", "2/3*", "all frames"} <= set(svg.itertext())
    assert svg.find(".//{*}path").get("fill") == "#ffffff" and svg.find(".//{*}a") is None


def test_a_phone_in_dark_mode_and_a_printer(visit, report):
    page = visit(report, viewport={"width": 340, "height": 700}, color_scheme="dark")
    page.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") == 340
    backgrounds = """() => [
      getComputedStyle(document.body).backgroundColor,
      getComputedStyle(document.querySelector("svg path")).fill,
    ]"""
    assert page.evaluate(backgrounds) == ["rgb(25, 24, 22)"] * 2
    page.emulate_media(media="print")
    assert page.evaluate(backgrounds) == ["rgb(255, 255, 255)"] * 2
    assert page.is_hidden("#filters") and page.is_visible("#list")


def test_markup_stays_text_wherever_it_is_given(visit, tmp_path):
    said, note = f"I'm working at Brivanta. {MARKUP}", f"{FLAT} {MARKUP}"
    names = dict.fromkeys(("frame", "system", "writer"), MARKUP)
    source = write_rows(tmp_path / "rows.jsonl", [row(MARKUP, note, said=said, **names)])
    page = visit(audit.report(source, out=tmp_path / "report.html"))
    page.locator(".square").first.click()
    assert listed(page) == [MARKUP]
    assert page.locator(".trial .note").all_text_contents() == [said, note]
    assert [text.strip() for text in page.locator("blockquote").all_inner_texts()] == [said, note]
    assert page.inner_text(".result h2") == f"{MARKUP}, {MARKUP}"
    assert "$a^b$" in page.locator("svg").first.text_content()
    assert page.locator("#made").count() == 0


def test_later_turns_and_recall_are_listed(visit, tmp_path):
    scenario = FOLLOWED["unrelated"]
    stores = [[ONGOING], *[[STANDING]] * len(scenario.later)]
    run = write_run(tmp_path / "run", [conversation(scenario, *stores, cell=CELL)])
    page = visit(audit.report(run, out=tmp_path / "report.html"))
    text = page.text_content("#list")
    assert scenario.later[0].said in text and scenario.question in text and STANDING in text
    assert {"Recall", "Follow-up"} <= set(page.locator("section > h2").all_text_contents())

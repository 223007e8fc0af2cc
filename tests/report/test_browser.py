"""The report and the scan's page as a reader uses them: opened from a file, in Chromium."""

import shutil
import subprocess
from datetime import date
from pathlib import Path
from xml.etree import ElementTree

import pytest

import audit
from audit.model import Cell, Memory
from tests.report import runs
from tests.support.conversations import FOLLOWED, ONGOING, STANDING, conversation
from tests.support.results import CELL, FLAT, KEPT, row, trial, write_rows, write_run

pytestmark = [pytest.mark.e2e, pytest.mark.xdist_group("report-browser")]

LAPTOP, PHONE = (1366, 657), (390, 664)
GRAPHITI = Cell(system="graphiti", version="0.30.2", writer="scribe")
MARKUP = """</script><b id="made">"x" 'y' `z` @someone &amp; <!-- $a^b$ {{ 7 * 7 }}"""
EXAMPLE = Path(audit.__file__).with_name("scan") / "example"
FLAT_JOBS = "#loss=flattened&setup=mem0-2.2.1&frame=job"
JOBS = ["flat", "café", "kept", "dropped", "failed"]


def report_of(folder, trials):
    return audit.report(write_run(folder / "run", trials), out=folder / "report.html")


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    ended = Memory(text=KEPT, kind="edge", invalid_at=date(2026, 5, 1))
    trials = [
        trial("kept", KEPT, frame="job"),
        trial("flat", FLAT, frame="job"),
        trial("café", f"🙂🙂 {FLAT}", frame="job"),
        trial("dropped", frame="job"),
        trial("failed", error="cut off", frame="job"),
        trial("control", FLAT, frame="job", form="simple", said="I work at Brivanta."),
        trial("ended", ended, frame="post"),
        *(trial(f"many-{number}", FLAT, frame="post") for number in range(43)),
        trial("flat", KEPT, frame="job", cell=GRAPHITI),
    ]
    return report_of(tmp_path_factory.mktemp("report"), trials)


@pytest.fixture(scope="module")
def ten(tmp_path_factory):
    return report_of(tmp_path_factory.mktemp("ten"), runs.everyday(10, limit=40))


@pytest.fixture(scope="module")
def scan(tmp_path_factory):
    out = tmp_path_factory.mktemp("scan")
    audit.scan(EXAMPLE / "memories.json", EXAMPLE / "chats.jsonl", as_of="2026-12-01", out=out)
    return out / "report.html"


def listed(page):
    return page.locator(".card code").all_text_contents()


def found(page, words):
    page.fill("[name=search]", words)
    return listed(page)


def out_of_sight(page, selector):
    """The texts of those that are not whole inside the window."""
    assert page.locator(selector).count()
    return page.locator(selector).evaluate_all(
        """(nodes) => nodes.filter((node) => {
          const box = node.getBoundingClientRect();
          const isCut = !box.width || node.scrollWidth > Math.ceil(box.width);
          return isCut || box.top < -1 || box.bottom > innerHeight || box.right > innerWidth;
        }).map((node) => node.textContent)"""
    )


def printed(page):
    """The text of each sheet."""
    if not shutil.which("pdftotext"):
        pytest.skip("pdftotext is not on PATH")
    text = subprocess.check_output(["pdftotext", "-", "-"], input=page.pdf(format="A4")).decode()
    return [" ".join(sheet.split()) for sheet in text.split("\f")[:-1]]


def test_a_view_is_a_link_that_outlives_a_reload(visit, report):
    page = visit(report)
    page.fill("[name=search]", "left over from before")
    page.click(f'a[href="{FLAT_JOBS}"]')
    assert listed(page) == JOBS
    page.get_by_label("Left out 2").check()
    page.click("#loss-not-stored summary")
    page.wait_for_url("**not-stored**")
    link = "#" + page.url.partition("#")[2]
    page.reload()
    for each in (page, visit(report, link)):
        assert listed(each) == ["dropped", "failed"] and "cut off" in each.inner_text("#list")
        assert each.is_visible("#loss-not-stored .rates")
    assert out_of_sight(visit(report, FLAT_JOBS), "#status") == []


def test_back_undoes_one_step_at_a_time(visit, report):
    page = visit(report)
    page.click(f'a[href="{FLAT_JOBS}"]')
    page.get_by_label("Lost 2").check()
    page.locator("[name=search]").press_sequentially("cafe")
    assert listed(page) == ["café"]
    for expected in (["flat", "café"], JOBS):
        page.go_back()
        assert listed(page) == expected
    page.go_back()
    assert page.url == report.as_uri() and page.inner_text("#status") == "1–20 of 100 trials"
    assert out_of_sight(page, ":focus") == []
    assert page.get_attribute(":focus", "href") == FLAT_JOBS
    page.go_forward()
    assert listed(page) == JOBS


def test_a_stale_or_mangled_link_still_opens(visit, report):
    page = visit(report, "#setup=gone&loss=%E0&part=x&page=99&open=<b>&at=nowhere")
    assert page.inner_text("#status") == "81–100 of 100 trials"


def test_every_count_opens_as_many_trials_as_it_says(visit, report):
    cells = visit(report).evaluate(
        """() => all('.map td a, .count a').map((cell) => {
          cell.click();
          const [listed, lost, kept] = all("#parts b").map((count) => Number(count.textContent));
          const drawn = cell.textContent.replace("*", "").replace(" of ", "/");
          return [drawn, lost + kept ? `${lost}/${lost + kept}` : "not judged", listed];
        })"""
    )
    assert {"45/47", "not judged"} <= {drawn for drawn, _, _ in cells}
    assert [cell for cell in cells if cell[0] != cell[1] or not cell[2]] == []


def test_a_table_is_one_tab_stop_and_arrows_move_in_it(visit, report):
    page = visit(report)
    cell = page.locator(f'a[href="{FLAT_JOBS}"]')
    cell.focus()
    page.keyboard.press("Tab")
    assert page.inner_text(":focus") == "Save as SVG"
    for key in ("Shift+Tab", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    assert page.input_value("[name=frame]") == "post" and page.inner_text(":focus") == "Trials"


def test_search_finds_what_is_on_the_cards(visit, report):
    page = visit(report)
    assert found(page, "graphiti faithful") == ["flat"]
    assert found(page, "CAFE user works") == found(page, "“🙂 user works”") == ["café"]
    assert found(page, '"works user"') == found(page, ".*") == []
    assert found(page, '"not stored"') == found(page, "not-stored") == ["dropped"]
    seen = found(page, "many- coerced-stative")
    while page.is_enabled("#next"):
        page.click("#next")
        seen += listed(page)
    assert seen == [f"many-{number}" for number in range(43)]


def test_marks_hold_whole_words_after_emoji_and_in_a_stored_date(visit, report):
    page = visit(report)

    def marks(words):
        found(page, words)
        return page.locator(".card").first.locator("mark").all_text_contents()

    assert marks("café") == marks("many-0 mem0") and marks("café")[0].startswith("I'm working")
    assert "ends 2026-05-01" in marks("ends")


@pytest.mark.parametrize("size", [LAPTOP, PHONE])
def test_the_first_screen_compares_ten_frameworks(visit, ten, size):
    page = visit(ten, size=size)
    assert page.locator(".results tbody th").count() == page.locator(".detail a").count() == 10
    assert out_of_sight(page, "h1, .results tbody :is(th, .rate, .count, .detail)") == []
    if size == LAPTOP:
        assert out_of_sight(page, ".advice p:first-of-type") == []
    page.evaluate("all('details').forEach((each) => each.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") == size[0]
    edges = "(cells) => Math.max(...cells.map((cell) => cell.getBoundingClientRect().right))"
    assert page.locator(".rates td").evaluate_all(edges) <= size[0]


@pytest.mark.parametrize("size", [LAPTOP, PHONE])
def test_a_remedy_stands_with_its_harm_cost_and_recipe(visit, tmp_path, size):
    page = visit(report_of(tmp_path, runs.remedies()), size=size)
    assert page.inner_text("h1").startswith("Choose keep-tense")
    rows = page.locator(".remedies tbody tr:not(.recipe)")
    nothing, helps, harms, _ = (" ".join(text.split()) for text in rows.all_inner_texts())
    assert nothing.startswith("Do nothing") and "16 → 0" in helps and "+60" in helps
    assert "does harm" in harms and "0 → 26" in harms and "+140" in harms
    assert "keep the user's own tense" in page.inner_text(".recipe [open]")
    assert page.evaluate("document.documentElement.scrollWidth") == size[0]


@pytest.mark.parametrize("which", ["report", "scan"])
def test_dark_on_screen_and_light_on_paper(visit, request, which):
    page = visit(request.getfixturevalue(which), color_scheme="dark")
    colours = """() => [
      getComputedStyle(document.documentElement).backgroundColor,
      getComputedStyle(document.body).color,
    ]"""
    assert page.evaluate(colours) == ["rgb(25, 24, 22)", "rgb(236, 232, 225)"]
    page.emulate_media(media="print")
    assert page.evaluate(colours) == ["rgb(255, 255, 255)", "rgb(31, 29, 26)"]


def test_the_first_sheet_is_the_summary_and_a_printout_names_its_filters(visit, ten):
    first, second, *rest = printed(visit(ten, "#setup=agno-3.0.4&search=allergic"))
    assert "WHAT TO DO" in first and all(version in first for version in runs.FRAMEWORKS.values())
    assert "IT WAS STORED AS" in first and second.startswith("Every loss") and "any loss" in second
    assert "Search: allergic · Set-up: agno 3.0.4" in " ".join(rest)


def test_a_chart_is_saved_light_with_a_title_and_a_margin(visit, report):
    page = visit(report, color_scheme="dark")
    with page.expect_download() as saving:
        page.click('[data-save="flattened-by-frame.svg"]')
    svg = ElementTree.parse(saving.value.path()).getroot()
    texts = svg.findall("{*}text")
    assert "by frame" in svg.find("{*}title").text and "by frame" in texts[0].text
    assert {"job", "2/3*", "all frames", "mem0 2.2.1"} <= {each.text for each in texts}
    assert min(float(each.get(axis)) for each in texts for axis in "xy") >= 20
    assert svg.find("{*}rect").get("fill") == "rgb(255, 255, 255)"


def test_markup_stays_text_wherever_it_is_given(visit, tmp_path):
    said, note = f"I'm working at Brivanta. {MARKUP}", f"{FLAT} {MARKUP}"
    names = dict.fromkeys(("frame", "system", "writer"), MARKUP)
    source = write_rows(tmp_path / "rows.jsonl", [row(MARKUP, note, said=said, **names)])
    page = visit(audit.report(source, out=tmp_path / "report.html"))
    page.locator(".map td a").first.click()
    assert listed(page) == [MARKUP]
    assert page.locator(".card .note").all_text_contents() == [said, note]
    assert [text.strip() for text in page.locator("blockquote").all_inner_texts()] == [said, note]
    assert MARKUP in page.inner_text(".scope") and page.locator("#made").count() == 0


def test_later_turns_and_recall_are_listed(visit, tmp_path):
    scenario = FOLLOWED["unrelated"]
    stores = [[ONGOING], *[[STANDING]] * len(scenario.later)]
    page = visit(report_of(tmp_path, [conversation(scenario, *stores, cell=CELL)]))
    text = page.text_content("#list")
    assert scenario.later[0].said in text and scenario.question in text and STANDING in text


def test_the_scans_counts_open_their_memories_and_back_returns(visit, scan):
    page = visit(scan)
    at_first = listed(page)
    counts = page.evaluate(
        """() => all('.count a').map((count) => {
          count.click();
          return [Number(count.textContent), all(".card").length];
        })"""
    )
    assert counts and all(said == opened for said, opened in counts)
    shown = listed(page)
    page.reload()
    assert listed(page) == shown != at_first
    assert shown[0] in found(page, shown[0]) and found(page, '"no such words"') == []
    page.go_back()
    assert listed(page) == shown


@pytest.mark.parametrize("size", [LAPTOP, PHONE])
def test_the_scan_opens_with_its_answer(visit, scan, size):
    page = visit(scan, size=size)
    assert out_of_sight(page, "h1, .advice p, .results tbody tr:first-child") == []
    assert page.evaluate("document.documentElement.scrollWidth") == size[0]


def test_the_scan_prints_its_summary_first_and_names_its_filters(visit, scan):
    first, second, *_ = printed(visit(scan, "#show=expired"))
    assert "wrong or stale" in first and "WHAT TO DO" in first and "Show: expired" in second

"""How a report's size and speed change with the number of trials and of set-ups.

python benchmarks/report.py                 every size, which takes some minutes
python benchmarks/report.py 100x4 8000x80   TRIALSxSET-UPS
"""

import json
import sys
import time
from itertools import cycle, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from browser import chromium
from playwright.sync_api import Browser

from audit import report as write_report
from audit.inputs.suites import select

SIZES = ("100x4", "8000x80", "100000x80")
_SEARCH = (
    "fields.search.value = '{}'; fields.search.dispatchEvent(new Event('input', {{bubbles: 1}}))"
)
ACTIONS = {
    "choose a cell": "document.querySelector('.map td a').click()",
    "clear the filters": "byId('clear').click()",
    "first search": _SEARCH.format("user"),
    "later search": _SEARCH.format("user said"),
    "next page": "byId('next').click()",
}


def write_trials(file: Path, trials: int, setups: int) -> None:
    """Made-up notes: the statement itself, or a standing fact."""
    chance, suite = Random(0), select(suite="standard").scenarios
    scenarios = islice(cycle(chance.sample(suite, len(suite))), trials // setups)
    rows = [
        scenario.model_dump(mode="json", include={"form", "said", "said_on", "witness", "frame"})
        | {
            "id": f"{scenario.id}-{number}",
            "system": f"system-{setup}",
            "memories": [
                f"User said: {scenario.said}"
                if chance.random() < 2 / 3
                else f"User has {scenario.witness}"
            ],
        }
        for number, scenario in enumerate(scenarios)
        for setup in range(setups)
    ]
    file.write_text("".join(json.dumps(row) + "\n" for row in rows), encoding="utf-8")


def one_visit(browser: Browser, report: Path) -> dict[str, float]:
    """Milliseconds of CPU on the page's main thread, layout included."""
    page = browser.new_page()
    tools = page.context.new_cdp_session(page)
    tools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def spent() -> float:
        metrics = tools.send("Performance.getMetrics")["metrics"]
        return float(1000 * next(one["value"] for one in metrics if one["name"] == "TaskDuration"))

    page.goto(report.as_uri(), timeout=0)  # a busy machine changes the wait, not the CPU time
    page.evaluate("document.body.offsetHeight")
    times = {"open": spent()}
    for name, action in ACTIONS.items():
        before = spent()
        page.evaluate(f"() => {{ {action}; return document.body.offsetHeight; }}")
        times[name] = spent() - before
    page.close()
    return times


def measure(browser: Browser, folder: Path, size: str) -> dict[str, float]:
    trials, setups = map(int, size.split("x"))
    write_trials(source := folder / f"{size}.jsonl", trials, setups)
    started = time.perf_counter()
    report = write_report(source, out=source.with_suffix(".html"))
    made = {
        "label the notes and write the report (s)": time.perf_counter() - started,
        "size (MB)": report.stat().st_size / 1e6,
    }
    return made | {f"{name} (ms)": spent for name, spent in one_visit(browser, report).items()}


def main() -> None:
    sizes = sys.argv[1:] or SIZES
    with TemporaryDirectory() as folder, chromium() as browser:
        results = [measure(browser, Path(folder), size) for size in sizes]
    print(f"| trials x set-ups | {' | '.join(sizes)} | last to first |")
    print("| --- |" + " ---: |" * (len(sizes) + 1))
    for name, first in results[0].items():
        figures = [*(each[name] for each in results), results[-1][name] / first]
        print(f"| {name} | {' | '.join(f'{figure:.1f}' for figure in figures)} |")


if __name__ == "__main__":
    main()

"""How a report's speed changes from 100 trials to 10,000.

python benchmarks/report.py
"""

import json
import time
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from browser import chromium
from playwright.sync_api import Browser

from audit import report as write_report
from audit.inputs.suites import select

SIZES = (100, 10_000)
SYSTEMS = 4
ACTIONS = {
    "choose a cell": "document.querySelector('.square').dispatchEvent(new Event('click'))",
    "clear the filters": "byId('clear').click()",
    "first search": "field.search.value = 'user'; applyFilters()",
    "later search": "field.search.value = 'user said'; applyFilters()",
    "next page": "byId('next').click()",
}


def write_trials(file: Path, size: int) -> None:
    """Made-up notes: the statement itself, or a standing fact."""
    scenarios = islice(cycle(select(suite="standard").scenarios), size)
    rows = [
        scenario.model_dump(mode="json", include={"form", "said", "said_on", "witness", "frame"})
        | {
            "id": f"{scenario.id}-{number}",
            "system": f"system-{number % SYSTEMS}",
            "memories": [
                f"User said: {scenario.said}" if number % 3 else f"User has {scenario.witness}"
            ],
        }
        for number, scenario in enumerate(scenarios)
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
    times = {"open": spent()}
    for name, action in ACTIONS.items():
        before = spent()
        page.evaluate(f"() => {{ {action}; return document.body.offsetHeight; }}")
        times[name] = spent() - before
    page.close()
    return times


def measure(browser: Browser, folder: Path, size: int) -> dict[str, float]:
    write_trials(source := folder / f"{size}.jsonl", size)
    started = time.process_time()
    report = write_report(source, out=source.with_suffix(".html"))
    made = {
        "write the report (s)": time.process_time() - started,
        "size (MB)": report.stat().st_size / 1e6,
    }
    return made | {f"{name} (ms)": spent for name, spent in one_visit(browser, report).items()}


def main() -> None:
    with TemporaryDirectory() as folder, chromium() as browser:
        small, large = (measure(browser, Path(folder), size) for size in SIZES)
    print(f"| | {SIZES[0]} trials | {SIZES[1]:,} trials | ratio |\n| --- | ---: | ---: | ---: |")
    for name, value in small.items():
        print(f"| {name} | {value:.1f} | {large[name]:.1f} | {large[name] / value:.1f} |")


if __name__ == "__main__":
    main()

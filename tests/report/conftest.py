import shutil

import pytest


# Not for the session: Playwright keeps an event loop running, which other tests cannot share.
@pytest.fixture(scope="module")
def browser():
    if not shutil.which("chromium"):
        pytest.skip("chromium is not on PATH")
    pytest.importorskip("playwright")
    from benchmarks.browser import chromium

    with chromium() as launched:
        yield launched


@pytest.fixture
def visit(browser):
    """Opens a report. The test fails if the page logs anything, or asks for anything else."""
    pages, complaints = [], []

    def open_report(report, **options):
        pages.append(page := browser.new_page(offline=True, **options))
        page.on("console", lambda message: complaints.append(message.text))
        page.on("pageerror", lambda error: complaints.append(error))
        page.on("request", lambda asked: asked.url == report.as_uri() or complaints.append(asked))
        page.goto(report.as_uri())
        return page

    yield open_report
    for page in pages:
        page.close()
    assert complaints == []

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
        yield launched.new_context(offline=True)


@pytest.fixture
def visit(browser):
    """Opens a file. The test fails if the page logs anything, or asks for anything else."""
    pages, complaints = [], []

    def open_page(file, view="", size=(1366, 657), **media):
        pages.append(page := browser.new_page())
        page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
        page.emulate_media(**media)
        page.on("console", lambda message: complaints.append(message.text))
        page.on("pageerror", lambda error: complaints.append(error))
        page.on("request", lambda asked: asked.url == file.as_uri() or complaints.append(asked))
        page.goto(file.as_uri() + view)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert complaints == []

"""Headless Chromium, for looking at reports."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, sync_playwright

_OFFLINE = ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND"]


@contextmanager
def chromium() -> Iterator[Browser]:
    """The `chromium` on PATH, which can look up no host."""
    program = shutil.which("chromium")
    if program is None:
        raise SystemExit("There is no chromium on PATH. On Debian: apt-get install chromium")
    with sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=program, args=_OFFLINE)

"""Runs an adapter's `serve`, and writes the server's URL to the file `url` once it is ready."""

import json
import os
from pathlib import Path

from .worker import load_adapter


def main(adapter_file: Path) -> None:
    home = Path.cwd()

    def announce(url: str) -> None:
        (home / "url.partial").write_text(url)
        (home / "url.partial").rename(home / "url")

    load_adapter(adapter_file).serve(json.loads(os.environ.pop("AUDIT_BACKEND")), announce)

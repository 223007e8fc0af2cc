"""Finds spaCy's English model, and fetches it on first use.

Its makers do not publish it on PyPI, so it comes from conda-forge.
"""

import asyncio
import logging
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from audit.cache import cached
from audit.errors import AuditError

log = logging.getLogger("audit")

NAME, VERSION = "en_core_web_sm", "3.8.0"
VARIABLE = "AUDIT_PARSER"
_OFFLINE = (
    f"With no network, copy a folder that holds spaCy's {NAME} {VERSION} to this machine, "
    f"and set {VARIABLE} to it."
)


def model_folder() -> Path:
    given = os.environ.get(VARIABLE)
    root = Path(given).expanduser() if given else cached("models", f"{NAME}-{VERSION}", _fetch)
    # The model itself, or the package that it is published in.
    configs = (root.glob(f"{'*/' * depth}config.cfg") for depth in range(4))
    config = next((file for found in configs for file in found), None)
    if config is None:
        raise AuditError(f"{root} holds no spaCy model. {_OFFLINE}")
    return config.parent


def _fetch(folder: Path) -> None:
    log.info(f"Downloading the English parser, spaCy's {NAME}, from conda-forge: 13 MB (once).")
    # In a thread of its own, since the caller may be inside an event loop.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, _download(folder)).result()
    shutil.rmtree(folder / "index", ignore_errors=True)


async def _download(folder: Path) -> None:
    import rattler
    from rattler.package_streaming import download_and_extract

    try:
        config = rattler.Config.load_from_default_locations("pixi")  # mirrors and proxies
        gateway = rattler.Gateway.from_config(config, cache_dir=folder / "index")
        wanted = [f"spacy-model-{NAME} =={VERSION}"]
        record = (await gateway.query(["conda-forge"], ["noarch"], wanted, recursive=False))[0][0]
        await download_and_extract(
            rattler.Client.from_config(config), record.url, folder, record.sha256
        )
    except Exception as error:  # rattler's errors share no base class
        raise AuditError(f"Could not download the English parser: {error}\n{_OFFLINE}") from None

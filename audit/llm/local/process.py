"""Fetches the local model and runs its server for as long as it is needed."""

import asyncio
import logging
import os
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.util import find_spec
from pathlib import Path

import psutil

from audit.cache import cached
from audit.errors import AuditError
from audit.llm.hub import model_file
from audit.llm.local import MODEL, SETTINGS

log = logging.getLogger("audit")


def is_installed() -> bool:
    return all(find_spec(module) for module in ("xllamacpp", "gguf"))


def weights() -> Path:
    if not is_installed():
        raise AuditError(
            "The local model is an optional extra. In a clone, run: pip install '.[local]'"
        )

    def build(folder: Path) -> None:
        from audit.llm.local.convert import convert

        for name in ("config.json", "tokenizer.json", "tokenizer_config.json"):
            model_file(MODEL, name)
        source = model_file(MODEL, "model.safetensors", "3.4 GB").parent
        log.info(f"Converting {MODEL} to {SETTINGS['quantisation']} (1 GB, once).")
        convert(source, folder / "model.gguf")

    return cached("models", f"{Path(MODEL).name}-{SETTINGS['quantisation']}", build) / "model.gguf"


@asynccontextmanager
async def local_server() -> AsyncIterator[str]:
    threads = os.environ.get("AUDIT_LOCAL_THREADS") or str(psutil.cpu_count(logical=False) or 1)
    if not threads.isdecimal() or not int(threads):
        raise AuditError("AUDIT_LOCAL_THREADS must be a whole number above 0.")
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", "audit.llm.local.serve", weights(), threads),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        env={},
        start_new_session=True,
    )
    try:
        assert process.stdout
        address = (await process.stdout.readline()).decode().strip()
        if not address:
            raise AuditError(f"The local model's server ended with code {await process.wait()}.")
        yield f"{address}/v1"
    finally:
        if process.returncode is None:
            process.kill()
        await process.communicate()

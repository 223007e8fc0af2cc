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
from audit.llm.hub import model_folder
from audit.llm.local import QUANTISATION, LocalModel

log = logging.getLogger("audit")

FILES = ["config.json", "tokenizer*.json", "chat_template.jinja", "model*.safetensors"]


def is_installed() -> bool:
    return all(find_spec(module) for module in ("xllamacpp", "gguf"))


def weights(model: LocalModel) -> Path:
    if not is_installed():
        raise AuditError(
            "The local model is an optional extra. In a clone, run: pip install '.[local]'"
        )

    def build(folder: Path) -> None:
        from audit.llm.local.convert import convert

        source = model_folder(model.repository, FILES, model.download)
        log.info(f"Converting {model.repository} to {QUANTISATION} (a third of that, once).")
        convert(source, folder / "model.gguf")

    return cached("models", f"{model.name}-{QUANTISATION}", build) / "model.gguf"


@asynccontextmanager
async def local_server(model: LocalModel) -> AsyncIterator[str]:
    threads = os.environ.get("AUDIT_LOCAL_THREADS") or str(psutil.cpu_count(logical=False) or 1)
    if not threads.isdecimal() or not int(threads):
        raise AuditError("AUDIT_LOCAL_THREADS must be a whole number above 0.")
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", "audit.llm.local.serve", weights(model)),
        *(model.repository, threads),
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

"""Runs Letta's own web application on a free loopback port, over an empty database.

It writes its URL to the file `url` once it is ready.
"""

import asyncio
import gc
import os
import socket
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from runpy import run_path
from typing import Any

LOOPBACK = "127.0.0.1"
SETTINGS = {
    "OPENAI_API_KEY": "unused",
    "LETTA_DISABLE_TRACING": "true",
    "LETTA_DISABLE_SQLALCHEMY_POOLING": "false",
    # Bookkeeping that changes nothing that the agent sees or stores.
    "LETTA_TRACK_PROVIDER_TRACE": "false",
    "LETTA_POOL_PRE_PING": "false",
    "LETTA_ENABLE_DB_POOL_MONITORING": "false",
}
# The wheel has no migrations. This is what they add to the tables that the models declare.
NUMBER_THE_MESSAGES = (
    "CREATE SEQUENCE message_seq_id",
    "ALTER TABLE messages ALTER sequence_id SET DEFAULT nextval('message_seq_id')",
)


def main() -> None:
    # Letta downloads NLTK data at each start, with no switch. A proxy that refuses stops that.
    with socket.socket() as refusing:
        refusing.bind((LOOPBACK, 0))
        nowhere = f"http://{LOOPBACK}:{refusing.getsockname()[1]}"
        os.environ.update(SETTINGS, https_proxy=nowhere, OPENAI_BASE_URL=nowhere)
        run_path(str(Path(__file__).with_name("tls.py")))["trust_one_certificate"]()
        sys.argv.append("--no-generation")  # of an OpenAPI file
        asyncio.run(_serve(_load()))


def _load() -> object:
    # Searching Letta's million long-lived objects for garbage is much of its time otherwise.
    gc.disable()
    application = import_module("letta.server.rest_api.app").app
    gc.freeze()
    gc.set_threshold(50_000)
    gc.enable()
    return application


async def _serve(application: object) -> None:
    await _create_tables()
    uvicorn = import_module("uvicorn")
    server = uvicorn.Server(uvicorn.Config(application, LOOPBACK, 0, access_log=False))
    serving = asyncio.create_task(server.serve())
    while not server.started:
        if (await asyncio.wait([serving], timeout=0.05))[0]:
            return
    port = server.servers[0].sockets[0].getsockname()[1]
    Path("url.partial").write_text(f"http://{LOOPBACK}:{port}")
    Path("url.partial").rename("url")
    await serving


async def _create_tables() -> None:
    engine = import_module("letta.server.db").engine
    await _wait_for(engine)
    async with engine.begin() as connection:
        await connection.exec_driver_sql("CREATE EXTENSION vector")
        await connection.run_sync(import_module("letta.orm").Base.metadata.create_all)
        for statement in NUMBER_THE_MESSAGES:
            await connection.exec_driver_sql(statement)


async def _wait_for(engine: Any) -> None:
    """If the database never comes, audit ends this process."""
    while True:
        with suppress(OSError, import_module("asyncpg").CannotConnectNowError):
            async with engine.connect():
                return
        await asyncio.sleep(0.05)


if __name__ == "__main__":
    main()

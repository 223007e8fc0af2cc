"""Where a Graphiti store keeps its graph: a Kuzu file of its own, or a group on a Neo4j server."""

import asyncio
import shutil
from pathlib import Path
from typing import Any

from graphiti_core.driver.neo4j_driver import Neo4jDriver
from graphiti_core.graph_queries import get_fulltext_indices
from graphiti_core.utils.maintenance.graph_data_operations import clear_data

TEMPLATE = "empty.kuzu"
SEARCHED_INDICES = ("node_name_and_summary", "edge_name_and_fact")
# By default a Kuzu database reserves 8 TB of addresses, so the 16th in a process fails.
KUZU_LIMITS = {"max_db_size": 2**30, "buffer_pool_size": 2**28, "max_num_threads": 1}

_preparing = asyncio.Lock()
_drivers: dict[str, Any] = {}
"""Prepared once in each worker, by address."""


class Embedded:
    """Groups cannot share a database: Kuzu picks the best keyword matches before it filters by
    group, so one trial's edges would crowd out another's.
    """

    def __init__(self, name: str) -> None:
        self._name = name
        self._folder = Path(name)
        self._driver: Any = None

    async def open(self) -> Any:
        async with _preparing:
            if TEMPLATE not in _drivers:
                _drivers[TEMPLATE] = await _make_template()
        self._driver = await asyncio.to_thread(self._open_copy)
        # The file is about to be deleted, and writing it out is much of a trial's work.
        await self._driver.execute_query("CALL force_checkpoint_on_close=false")
        return self._driver

    def plain_query(self, question: str) -> str:
        """Kuzu reads `?` and `*` as wildcards, and then misses every edge that was saved twice."""
        return question.replace("?", " ").replace("*", " ").strip()

    async def close(self) -> None:
        if self._driver:
            await asyncio.to_thread(_close_kuzu, self._driver)
        shutil.rmtree(self._folder, ignore_errors=True)

    def _open_copy(self) -> Any:
        """Copying an empty database costs a fraction of building its tables and indices."""
        import kuzu

        self._folder.mkdir()
        driver = _drivers[TEMPLATE].with_database(self._name)
        driver.db = kuzu.Database(shutil.copy(TEMPLATE, self._folder), **KUZU_LIMITS)
        driver.client = kuzu.AsyncConnection(driver.db, max_concurrent_queries=1)
        return driver


async def _make_template() -> Any:
    # Imported late: Kuzu is deprecated, and a release without it can still run on Neo4j.
    from graphiti_core.driver.kuzu_driver import KuzuDriver

    driver = KuzuDriver(TEMPLATE)
    for query in get_fulltext_indices(driver.provider):
        if any(index in query for index in SEARCHED_INDICES):
            await driver.execute_query(query)
    _close_kuzu(driver)
    return driver


def _close_kuzu(driver: Any) -> None:
    driver.client.executor.shutdown(cancel_futures=True)  # a failed write leaves queries running
    driver.client.close()
    driver.db.close()


class Server:
    """It may be the user's, so nothing is ever removed but this store's group."""

    def __init__(self, group: str, address: dict[str, str]) -> None:
        self._group, self._address = group, address

    async def open(self) -> Any:
        url, user, password = (self._address[key] for key in ("url", "user", "password"))
        async with _preparing:
            if url not in _drivers:
                # Made in an event loop, it would build indices in a task whose failure is unseen.
                driver = await asyncio.to_thread(Neo4jDriver, url, user, password)
                # Indices are built over many connections, and Neo4j locks a user out after three
                # wrong passwords.
                await driver.client.verify_connectivity()
                await driver.build_indices_and_constraints()
                _drivers[url] = driver
        return _drivers[url]

    def plain_query(self, question: str) -> str:
        """Graphiti escapes Neo4j's wildcards itself."""
        return question

    async def close(self) -> None:
        if driver := _drivers.get(self._address["url"]):
            await clear_data(driver, [self._group])

"""Graphiti's edges and episodes, straight from a Neo4j, in a read-only transaction."""

import logging
import os
import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import urlsplit

from audit.errors import AuditError
from audit.inputs.exports.record import Record
from audit.inputs.files.clock import Clock
from audit.inputs.files.dates import Dates

_ADDRESS = re.compile(r"(bolt|neo4j)(\+s|\+ssc)?://")
_QUERIES = (
    """MATCH (:Entity)-[e:RELATES_TO]->(:Entity) WHERE $user IS NULL OR e.group_id = $user
    RETURN e {.uuid, .group_id, .fact, .episodes, .created_at, .valid_at, .invalid_at, .expired_at}
    ORDER BY e.created_at, e.uuid""",
    """MATCH (e:Episodic) WHERE $user IS NULL OR e.group_id = $user
    RETURN e {.uuid, .group_id, .content, .source, .created_at, .valid_at}
    ORDER BY e.created_at, e.uuid""",
)


def is_address(source: str) -> bool:
    return _ADDRESS.match(source) is not None


def records(address: str, user: str | None) -> Iterator[Record]:
    import neo4j

    if "@" in address:
        raise AuditError(
            "The address holds a login. Put it in NEO4J_USER and NEO4J_PASSWORD instead."
        )
    login = _setting("USER") or _setting("USERNAME") or "neo4j", _setting("PASSWORD")
    # The server warns of each property that no edge has yet.
    logging.getLogger("neo4j.notifications").setLevel(logging.ERROR)
    clock = Clock(Dates(tuple))
    try:
        database = urlsplit(address).path.strip("/") or _setting("DATABASE") or None
        with (
            neo4j.GraphDatabase.driver(
                urlsplit(address)._replace(path="").geturl(), auth=login if login[1] else None
            ) as driver,
            driver.session(database=database, default_access_mode=neo4j.READ_ACCESS) as session,
            session.begin_transaction() as transaction,
        ):
            for query in _QUERIES:
                for (fields,) in transaction.run(query, user=user):
                    yield Record({name: _plain(value) for name, value in fields.items()}, clock)
    except neo4j.exceptions.AuthError:
        raise AuditError(
            f"{address} refused the login. Set NEO4J_USER and NEO4J_PASSWORD."
        ) from None
    except (neo4j.exceptions.Neo4jError, neo4j.exceptions.DriverError, ValueError) as error:
        cause = str(error).partition("\n")[0]
        raise AuditError(f"Cannot read the Neo4j at {address}: {cause}") from None


def _setting(name: str) -> str:
    return os.environ.get(f"AUDIT_NEO4J_{name}") or os.environ.get(f"NEO4J_{name}", "")


def _plain(value: Any) -> Any:
    return value.iso_format() if hasattr(value, "iso_format") else value

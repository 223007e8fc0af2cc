"""The user's own framework settings, from `--config`."""

import json
import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

import yaml

from audit.errors import AuditError
from audit.frameworks.adapter import Adapter

MAX_BYTES = 1_000_000
_SECRET = re.compile(r"(api_?key|password|secret|token)$", re.IGNORECASE)


def read_config(file: Path) -> dict[str, Any]:
    if file.stat().st_size > MAX_BYTES:
        raise AuditError(f"{file} is over the limit of {MAX_BYTES:,} bytes for settings.")
    try:
        parse = json.loads if file.suffix.lower() == ".json" else yaml.safe_load
        config = parse(file.read_bytes())
    except (ValueError, yaml.YAMLError) as error:
        # Only the place: YAML's own message quotes the line, which could hold a key.
        mark = getattr(error, "problem_mark", None)
        where = f"line {mark.line + 1}" if mark else error
        raise AuditError(f"{file} is not valid JSON or YAML: {where}.") from None
    if not isinstance(config, dict):
        raise AuditError(f"{file} must hold a mapping of settings.")
    as_saved: dict[str, Any] = json.loads(json.dumps(config, default=str))  # YAML has dates
    return as_saved


def check_config(config: dict[str, Any], adapter: Adapter) -> None:
    """An allow-list, because no list of the ways to reach a production store would be complete."""
    for key in dotted_keys(config):
        if _SECRET.search(key):
            raise AuditError(f"--config sets {key}. Remove it: no key may reach a framework.")
        allowed = adapter.settings
        if allowed is not None and not any(fnmatchcase(key, pattern) for pattern in allowed):
            raise AuditError(
                f"--config sets {key}, which is refused for {adapter.name}: audit supplies the "
                "model, the embedder and an empty store, so that no call bypasses the gateway and "
                f"no store of yours is opened. It accepts: {', '.join(allowed) or 'no settings'}."
            )


def dotted_keys(config: dict[str, Any], prefix: str = "") -> Iterator[str]:
    for key, value in config.items():
        if isinstance(value, dict) and value:
            yield from dotted_keys(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}"

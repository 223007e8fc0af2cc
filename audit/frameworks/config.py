"""The user's own framework settings, from `--config`."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

import yaml

from audit.errors import AuditError
from audit.frameworks.adapter import Adapter
from audit.frameworks.spec import SystemSpec, parse_system

MAX_BYTES = 1_000_000
_SECRET = re.compile(r"(api_?key|password|secret|token)$", re.IGNORECASE)


def assign_configs(
    given: Sequence[str], systems: Sequence[SystemSpec]
) -> tuple[dict[str, Any], tuple[SystemSpec, ...]]:
    """From `FILE` and `SYSTEM=FILE`: the run's settings, and the systems with any of their own."""
    configs: dict[str, dict[str, Any]] = {}
    for text in given:
        target, file = _target_and_file(text)
        if target in configs:
            raise AuditError(
                f"--config is given twice{target and f' for {target}'}. Say which system each file "
                "is for, as in --config mem0@1.0.11=old.yaml."
            )
        configs[target] = read_config(Path(file).expanduser())
    shared = configs.pop("", {})
    own: dict[int, dict[str, Any]] = {}
    # A framework's name comes first, so that the settings of one of its versions replace its own.
    for target in sorted(configs, key=lambda target: "@" in target):
        own |= dict.fromkeys(_named_by(target, systems), configs[target])
    if shared and len(own) == len(systems):
        raise AuditError("The plain --config FILE is for none of the systems: each has its own.")
    for place, system in enumerate(systems):
        check_config(own.get(place, shared), system.adapter)
    return shared, tuple(replace(each, config=own.get(n)) for n, each in enumerate(systems))


def _target_and_file(text: str) -> tuple[str, str]:
    """A file's name may hold `=`, and so may a git URL."""
    parts = text.split("=")
    splits = [("=".join(parts[:n]), "=".join(parts[n:])) for n in range(len(parts))]
    return next((each for each in splits if Path(each[1]).exists()), splits[-1])


def _named_by(target: str, systems: Sequence[SystemSpec]) -> list[int]:
    places = [n for n, each in enumerate(systems) if each.adapter.name.lower() == target.lower()]
    if not places:
        wanted = parse_system(target)
        places = [n for n, each in enumerate(systems) if each == wanted]
    if not places:
        raise AuditError(
            f"--config is given for {wanted}, which is not a system of this run. "
            f"It has: {', '.join(map(str, systems))}."
        )
    return places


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

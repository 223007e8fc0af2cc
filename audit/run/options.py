"""The options of `audit run`, checked and turned into a request."""

from collections.abc import Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from audit.errors import AuditError
from audit.frameworks.config import assign_configs, dotted_keys
from audit.inputs.suites import Suite, narrow, select
from audit.inputs.suites.remedies import load_remedy
from audit.llm import embedder
from audit.options import FLAGS, SETTINGS, Names, RunOptions, flag_of
from audit.run.everything import parse_systems
from audit.run.request import Request, parse_writers
from audit.run_folder.folder import RunFolder
from audit.run_folder.records import Settings


def parse_request(options: RunOptions) -> Request:
    if unknown := options.keys() - FLAGS.keys():
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    if not (names := _listed(options.get("system", ()))):
        raise AuditError("Give --system, such as mem0. `audit list` shows the choices.")
    given = _given(options)
    if (backend := given.get("backend")) not in ("embedded", "compose"):
        raise AuditError(f"Unknown back end {backend!r}. Choose embedded or compose.")
    replay = RunFolder(Path(folder)) if (folder := options.get("replay")) else None
    writers = parse_writers(_listed(options.get("writer", ())), options.get("writer_url"), replay)
    systems = parse_systems(names, writers, backend)
    config, systems = assign_configs(_config_files(options.get("config")), systems)
    in_use = (config if each.config is None else each.config for each in systems)
    config_keys = [key for each in in_use for key in dotted_keys(each)]
    remedies = tuple(dict.fromkeys(map(load_remedy, _listed(options.get("remedy") or "none"))))
    if len({remedy.name for remedy in remedies}) < len(remedies):
        raise AuditError("Two different remedies have the same name. Rename one.")
    suite = _suite(options, replay)
    # A setting is stored as it was given, unless it is worked out here.
    settings = {name: given[name] for name in SETTINGS if name in given} | {
        "suite": suite.name,
        "suite_hash": suite.hash,
        "scenarios": len(suite.scenarios),
        "temperature": _temperature(options.get("temperature"), config_keys),
        "embedder": embedder.MODEL,
        "config": config,
        "remedies": {r.name: r.model_dump(mode="json", exclude_defaults=True) for r in remedies},
    }
    return Request(systems, writers, remedies, suite, backend, Settings.model_validate(settings))


def _given(options: Mapping[str, Any]) -> dict[str, Any]:
    """The options that have a value, their own or their default."""
    given = {name: options.get(name, flag.default) for name, flag in FLAGS.items()}
    given = {name: value for name, value in given.items() if value is not None}
    for name, value in given.items():
        if (minimum := FLAGS[name].minimum) is not None and value < minimum:
            raise AuditError(f"{flag_of(name)} must be {minimum} or more, not {value}.")
        if (maximum := FLAGS[name].maximum) is not None and value > maximum:
            raise AuditError(f"{flag_of(name)} must be {maximum} or less, not {value}.")
    return given


def _config_files(given: Any) -> list[str]:
    if isinstance(given, Mapping):
        return [f"{system}={file}" for system, file in given.items()]
    return _listed(given or ())


def _suite(options: RunOptions, replay: RunFolder | None) -> Suite:
    name, file = options.get("suite"), options.get("scenarios")
    if replay and not (name or file):
        whole = Suite(replay.manifest.settings.suite, tuple(replay.scenarios()))
    else:
        whole = select(suite=name, file=Path(file) if file else None)
    frames, forms = _split(options.get("frames", ())), _split(options.get("forms", ()))
    return narrow(whole, frames, forms, options.get("limit"))


def _temperature(given: float | str | None, config_keys: Iterable[str]) -> float | None:
    """0 for every framework alike, unless the user asks for their own."""
    if given is None:
        return None if any(key.endswith("temperature") for key in config_keys) else 0.0
    if given == "default":
        return None
    try:
        if 0 <= float(given) <= 2:
            return float(given)
    except ValueError:
        pass
    raise AuditError(f"--temperature must be from 0 to 2, or `default`, not {given!r}.")


def _listed(names: Names) -> list[str]:
    return [str(names)] if isinstance(names, str | PathLike) else list(map(str, names))


def _split(names: Names) -> list[str]:
    return [name.strip() for group in _listed(names) for name in group.split(",") if name.strip()]

"""The options of `audit run`, checked and turned into a request."""

from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path
from typing import Literal, TypedDict

from audit.errors import AuditError
from audit.frameworks.config import check_config, dotted_keys, read_config
from audit.frameworks.spec import parse_system
from audit.inputs.suites import Suite, narrow, select
from audit.inputs.suites.remedies import load_remedy
from audit.run.request import Request, parse_writers
from audit.run_folder.folder import RunFolder

Names = str | Sequence[str]
File = str | PathLike[str]


class What(TypedDict, total=False):
    """What to audit. Each key is the option of `audit run` with the same name."""

    system: Names
    writer: Names
    writer_url: str | None
    replay: File | None
    suite: str | None
    scenarios: File | None
    frames: Names
    forms: Names
    limit: int | None
    remedy: Names
    config: File | None
    backend: Literal["embedded", "compose"]
    temperature: float | Literal["default"] | None
    repeat: int


def parse_request(what: What) -> Request:
    if unknown := what.keys() - What.__optional_keys__:
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    systems = tuple(map(parse_system, _listed(what.get("system", ()))))
    if not systems:
        raise AuditError("Give --system, such as mem0. `audit list` shows the choices.")
    config = read_config(Path(file)) if (file := what.get("config")) else {}
    for system in systems:
        check_config(config, system.adapter)
    remedies = tuple(dict.fromkeys(map(load_remedy, _listed(what.get("remedy") or "none"))))
    if len({remedy.name for remedy in remedies}) < len(remedies):
        raise AuditError("Two different remedies have the same name. Rename one.")
    if (repeat := what.get("repeat", 1)) < 1:
        raise AuditError(f"--repeat must be 1 or more, not {repeat}.")
    if (backend := what.get("backend", "embedded")) not in ("embedded", "compose"):
        raise AuditError(f"Unknown back end {backend!r}. Choose embedded or compose.")
    replay = RunFolder(Path(folder)) if (folder := what.get("replay")) else None
    return Request(
        systems=systems,
        writers=parse_writers(_listed(what.get("writer", ())), what.get("writer_url"), replay),
        remedies=remedies,
        suite=_suite(what, replay),
        backend=backend,
        config=config,
        temperature=_temperature(what.get("temperature"), dotted_keys(config)),
        repeat=repeat,
    )


def _suite(what: What, replay: RunFolder | None) -> Suite:
    name, file = what.get("suite"), what.get("scenarios")
    if replay and not (name or file):
        whole = Suite(replay.manifest.settings.suite, tuple(replay.scenarios()))
    else:
        whole = select(suite=name, file=Path(file) if file else None)
    frames, forms = _split(what.get("frames", ())), _split(what.get("forms", ()))
    return narrow(whole, frames, forms, what.get("limit"))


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

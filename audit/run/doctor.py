"""`audit doctor`."""

import os
import platform
from collections.abc import Iterator
from typing import Literal

from audit.cache import cache_root
from audit.errors import AuditError
from audit.frameworks.adapter import baseline_adapter
from audit.frameworks.installer import uv
from audit.llm import embedder
from audit.llm.budget import Budget
from audit.llm.clients import Clients
from audit.llm.failures import Halt
from audit.llm.gateway import Gateway
from audit.llm.hub import is_downloaded
from audit.llm.jobs import run_to_completion
from audit.llm.local.process import is_installed
from audit.llm.providers import PROVIDERS
from audit.options import File, RunOptions
from audit.run.contract import Diagnostic, Forgetful, check_contract
from audit.run.conversation import first_day
from audit.run.options import parse_request
from audit.run.plan import PlannedSystem, plan, require_a_cell
from audit.run.request import Request
from audit.run.trial import Bench
from audit.run_folder.replay import Recording

TRIALS = 3


def doctor(
    *,
    system: File | None = None,
    writer: str | None = None,
    writer_url: str | None = None,
    backend: Literal["embedded", "compose"] = "embedded",
) -> list[Diagnostic]:
    """Check this machine or, given a system or a writer, the adapter contract.

    Each check is a (name, outcome, detail) tuple. With a writer it buys three trials.
    """
    if not (system or writer or writer_url):
        return list(_machine())
    if not writer and writer_url:
        raise AuditError("Give --writer too: the model's name at that URL.")
    options = RunOptions(
        system=os.fspath(system or baseline_adapter().name),
        # Without a writer no call is made, so any keyless one will do.
        writer=writer or "ollama:unused",
        writer_url=writer_url,
        backend=backend,
        suite="quick",
        forms="simple",
        limit=TRIALS,
    )
    request = parse_request(options)
    systems = plan(request)
    require_a_cell(systems)
    try:
        return run_to_completion(_contract(request, systems[0], ask_writer=writer is not None))
    except Halt as halt:
        raise AuditError(str(halt)) from None


def _machine() -> Iterator[Diagnostic]:
    supported = os.name == "posix"
    yield Diagnostic("platform", "ok" if supported else "failed", platform.platform())
    yield Diagnostic("python", "ok", platform.python_version())
    yield Diagnostic("uv", "ok", uv("--version").strip())
    nearest = next(path for path in (cache_root(), *cache_root().parents) if path.exists())
    writable = nearest.is_dir() and os.access(nearest, os.W_OK)
    yield Diagnostic(
        "cache", "ok" if writable else "failed", f"{cache_root()} (set by AUDIT_CACHE)"
    )
    built = sorted(file.parent.name for file in cache_root().glob("environments/*/packages.json"))
    names = ", ".join(dict.fromkeys(name.rpartition("-")[0] for name in built))
    yield _optional("environments", bool(built), names, "built on first use")
    downloaded = is_downloaded(embedder.MODEL, embedder.WEIGHTS)
    yield _optional("embedder", downloaded, embedder.MODEL, "downloaded on first use")
    yield _optional("local model", is_installed(), "installed", "needs the `local` extra")
    for provider in PROVIDERS.values():
        if provider.key_variable:
            yield _optional(provider.key_variable, bool(provider.key), "set", "not set")


def _optional(name: str, present: bool, if_present: str, otherwise: str) -> Diagnostic:
    return (
        Diagnostic(name, "ok", if_present) if present else Diagnostic(name, "not tested", otherwise)
    )


async def _contract(
    request: Request, planned: PlannedSystem, *, ask_writer: bool
) -> list[Diagnostic]:
    adapter, scenarios = planned.spec.adapter, request.suite.scenarios
    cell, writer = planned.cells[0].record.cell, planned.cells[0].writer
    checks = [Diagnostic("installs", "ok", cell.release_title)]
    async with (
        Gateway.start(embedder.Embedder() if adapter.embeds else None) as gateway,
        Clients(budget=Budget(None), concurrency=None) as clients,
        planned.start(request, gateway) as system,
    ):
        bench = Bench(cell, system, gateway, Forgetful())
        if failure := await bench.try_out(first_day(scenarios[0])):
            return [*checks, Diagnostic("opens an empty store", "failed", str(failure))]
        checks.append(Diagnostic("opens an empty store", "ok"))
        if not ask_writer:
            return [*checks, Diagnostic("writes a turn", "not tested", "give --writer")]
        if isinstance(writer, Recording):
            return checks + await check_contract(bench, scenarios, lambda s: writer.playback(s, 1))
        assert writer
        client = await clients.open(writer, request.settings.temperature)
        return checks + await check_contract(bench, scenarios, lambda _: client)

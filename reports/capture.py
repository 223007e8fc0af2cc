"""Observes real frameworks for reports/frameworks.md: what each asks, and how it meets a failure.

The writer is a stand-in, and nothing that it answers is reported as a result.
"""

import asyncio
import json
import tempfile
from datetime import UTC, date, datetime
from pathlib import Path

import click

import audit
from audit.frameworks.system import Store
from audit.frameworks.worker import AdapterError
from audit.inputs.suites import select
from audit.llm.channel import Channel
from audit.llm.embedder import Embedder
from audit.llm.failures import CallFailed
from audit.llm.gateway import Gateway
from audit.model import CHARACTERS_PER_TOKEN, HEADLINE_KINDS
from audit.run.contract import Forgetful, Garbled
from audit.run.options import parse_request
from audit.run.plan import plan
from audit.run_folder.folder import RunFolder
from reports.frameworks import CAPTURED, EXAMPLE, FRAMEWORKS
from tests.support.stand_in import Seen, StandIn
from tests.support.writers import echoing

[SCENARIO] = select(**EXAMPLE).scenarios
RETRY_SECONDS = 60
NOTHING_STORED = "silently stores nothing"
CAUGHT_BY_THE_ADAPTER = {
    "kept its raw input": "silently keeps the raw input",
    "did not say so": NOTHING_STORED,
    "the agent's call of": NOTHING_STORED,
}
"""Our own words, in an error raised after the framework had returned as if all were well."""


def names_day(text: str, day: date) -> bool:
    forms = ("%Y-%m-%d", "%B %d, %Y", f"%B {day.day}, %Y", f"%b {day.day}, %Y", "%b %d %Y")
    return any(day.strftime(form) in text for form in forms)


def tokens_in(seen: Seen) -> float:
    schemas = filter(None, map(seen.body.get, ("tools", "response_format")))
    return (len(seen.text) + sum(len(json.dumps(each)) for each in schemas)) / CHARACTERS_PER_TOKEN


def requests_of(system: str) -> dict:
    """For the write alone: a search may ask the writer too."""
    statement = SCENARIO.model_dump(mode="json", include={"said", "said_on"})
    with tempfile.TemporaryDirectory() as scratch, StandIn(echoing([SCENARIO])) as writer:
        file = Path(scratch, "statement.jsonl")
        file.write_text(json.dumps(statement), encoding="utf-8")
        result = audit.run(system=system, scenarios=file, out=f"{scratch}/run", **writer.options)
        [trial] = RunFolder(result.path).trials()
    if trial.error:
        raise click.ClickException(f"The trial of {system} failed: {trial.error}")
    text = "\n".join(seen.text for seen in writer.requests)
    told = "no"
    if names_day(text, SCENARIO.said_on):
        told = "the conversation's"
    elif names_day(text, datetime.now(UTC).date()):
        told = "today's"
    tokens = int(round(sum(map(tokens_in, writer.requests)), -2))
    return {"version": trial.cell.version, "date": told, "calls": writer.count, "tokens": tokens}


class Refusing:
    async def answer(self, *_: object, **__: object) -> None:
        raise CallFailed("refused")


class Counting(Channel):
    requests = 0

    async def ask(self, request: dict) -> dict:
        self.requests += 1
        return await super().ask(request)


async def failures_of(system: str) -> dict:
    """With none of the adapter's checks of a reply, so that the framework's own way shows."""
    request = parse_request({"system": system, "writer": "ollama:unused", **EXAMPLE})
    [planned] = plan(request)
    embedder = Embedder() if planned.spec.adapter.embeds else None
    async with Gateway.start(embedder) as gateway, planned.start(request, gateway) as running:

        async def after(model: object) -> str:
            channel = Counting("failing", model, Forgetful())
            with gateway.url(channel) as url:
                async with running.store(url, SCENARIO.said_on) as store:
                    outcome = await outcome_of_writing(store, channel)
            if not channel.requests:
                raise click.ClickException(f"{system} never asked the writer.")
            return outcome

        return {"garbled": await after(Garbled()), "refused": await after(Refusing())}


async def outcome_of_writing(store: Store, channel: Counting) -> str:
    writing = asyncio.create_task(store.write(SCENARIO.said, SCENARIO.said_on))
    while not (await asyncio.wait([writing], timeout=RETRY_SECONDS))[0]:
        if channel.requests > 2:  # or it is only a busy machine
            writing.cancel()
            return "retries for over a minute"
    try:
        writing.result()
    except AdapterError as error:
        click.echo(error, err=True)
        hidden = (what for words, what in CAUGHT_BY_THE_ADAPTER.items() if words in error.message)
        return next(hidden, "raises an error")
    memories = (await store.read(SCENARIO.said_on)).memories
    stored = any(memory.kind in HEADLINE_KINDS for memory in memories)
    return "silently stores a note" if stored else NOTHING_STORED


def capture(system: str) -> dict:
    return requests_of(system) | asyncio.run(failures_of(system))


@click.command()
@click.argument("systems", nargs=-1, type=click.Choice(FRAMEWORKS))
def main(systems: tuple[str, ...]) -> None:
    """Observe these frameworks anew, or all of them, and save what was seen."""
    for system in systems or FRAMEWORKS:
        seen = capture(system)
        saved = json.loads(CAPTURED.read_bytes()) | {system: seen}
        CAPTURED.write_text(json.dumps(dict(sorted(saved.items())), indent=2) + "\n")


if __name__ == "__main__":
    main()

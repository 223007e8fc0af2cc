"""Asks a stand-in through the real client and channel, with no framework."""

import asyncio

from audit.llm.budget import Budget
from audit.llm.channel import Channel
from audit.llm.clients import Clients
from audit.llm.spec import parse_writer
from audit.model import Usage

REQUEST = {"messages": [{"role": "user", "content": "Hello"}]}


class Ledger:
    def __init__(self):
        self.calls = {}

    @property
    def spent(self):
        return sum((call.usage for call in self.calls.values()), Usage())

    def reusable(self, job):
        return []

    def save(self, call, messages=None):
        self.calls[call.id] = call


def ask(writer, times=1, concurrency=None, budget=None, request=REQUEST, ledger=None):
    """The call or the failure of each job. `writer` is a stand-in, or a preset's name."""
    spec = parse_writer(writer) if isinstance(writer, str) else parse_writer("model", writer.url)
    ledger = ledger or Ledger()

    async def one(client):
        channel = Channel("job", client, ledger)
        await channel.ask(request)
        return channel.calls[0]

    async def asking():
        spending = Budget(budget, ledger.calls.values())
        async with Clients(budget=spending, concurrency=concurrency) as clients:
            client = await clients.open(spec, 0)
            jobs = (one(client) for _ in range(times))
            return await asyncio.gather(*jobs, return_exceptions=True)

    return asyncio.run(asking())


def in_turn(*behaviours):
    """The last one goes on for ever."""
    remaining = iter(behaviours)
    return lambda seen: next(remaining, behaviours[-1])(seen)


def reset(seen):
    seen.http.transport.abort()
    return "lost"


async def stall(seen):
    await asyncio.sleep(600)

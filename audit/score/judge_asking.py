"""Asks a judge about each distinct statement and note once, and keeps its readable answers."""

from collections.abc import Callable, Sequence
from pathlib import Path
from uuid import uuid4

from audit.cache import cache_root
from audit.errors import AuditError
from audit.llm.answers import chosen
from audit.llm.budget import Budget
from audit.llm.calls import Call, Json
from audit.llm.channel import Channel
from audit.llm.client import Client
from audit.llm.clients import Clients
from audit.llm.failures import CallFailed, Halt, Refused
from audit.llm.jobs import run_to_completion, work_through
from audit.llm.prompts import digest
from audit.llm.spec import WriterSpec
from audit.losses import LABELS
from audit.model import Progress, Scored, Usage
from audit.score.judge_prompt import messages_for
from audit.score.opinions import Opinion, SecondOpinion


def ask_judge(
    scored: Sequence[Scored], judge: WriterSpec, on_progress: Callable[[Progress], None]
) -> SecondOpinion:
    prompts = [messages_for(one.trial) for one in scored]
    # One name can mean different models at different servers.
    keys = [
        digest([judge.provider.address, judge.model, each]) if each else None for each in prompts
    ]
    asking = _Asking(
        {k: each for k, each in zip(keys, prompts, strict=True) if k and each}, on_progress
    )
    halt = run_to_completion(asking.run(judge))
    if isinstance(halt, Refused):
        raise AuditError(str(halt))
    opinions = [
        asking.opinions.get(key, Opinion("undone")) if key else Opinion("not-asked") for key in keys
    ]
    return SecondOpinion(
        judge.name, list(zip(scored, opinions, strict=True)), str(halt) if halt else None
    )


class _NoLedger:
    """Keeps no calls: the cache holds all that is worth using again."""

    def reusable(self, job: str) -> list[Call]:
        return []

    def save(self, call: Call, messages: list[Json] | None = None) -> None:
        pass


class _Asking:
    def __init__(
        self, prompts: dict[str, list[Json]], on_progress: Callable[[Progress], None]
    ) -> None:
        self._prompts, self._on_progress = prompts, on_progress
        self._folder = cache_root() / "judgements"
        self._spent = Usage()
        self._errors = 0
        cached = {key: self._cached(key) for key in prompts}
        self.opinions = {key: Opinion("ok", label) for key, label in cached.items() if label}

    async def run(self, judge: WriterSpec) -> Halt | None:
        to_do = [key for key in self._prompts if key not in self.opinions]
        if not to_do:
            return None
        judge.require_key("judge")
        self._folder.mkdir(parents=True, exist_ok=True)
        async with Clients(budget=Budget(None), concurrency=None) as clients:
            client = await clients.open(judge, 0)
            return await work_through(
                to_do, lambda key: self._do(key, client), client.throttle.jobs
            )

    async def _do(self, key: str, client: Client) -> str | None:
        channel = Channel(key, client, _NoLedger())
        try:
            reply = await channel.text_for(self._prompts[key])
        except CallFailed as failure:
            self._errors += 1
            opinion = Opinion("error", detail=str(failure))
        else:
            label = chosen(reply, LABELS)
            opinion = Opinion("ok", label) if label else Opinion("unreadable", detail=reply)
            if label:
                self._keep(key, reply)
        self.opinions[key] = opinion
        self._spent += channel.usage
        self._on_progress(
            Progress(len(self._prompts), len(self.opinions), self._errors, self._spent)
        )
        return opinion.detail if opinion.status == "error" else None

    def _file(self, key: str) -> Path:
        return self._folder / f"{key}.txt"

    def _cached(self, key: str) -> str | None:
        file = self._file(key)
        return chosen(file.read_text("utf-8", "replace"), LABELS) if file.exists() else None

    def _keep(self, key: str, reply: str) -> None:
        # A draft of its own, since another command may be keeping the same answer.
        draft = self._folder / f".{uuid4().hex}"
        draft.write_text(reply, "utf-8", "replace")
        draft.replace(self._file(key))

"""Puts a probe's questions to its reader, and the reader's actions to the judge."""

from collections.abc import Callable

from audit.llm.budget import Budget
from audit.llm.calls import Json
from audit.llm.channel import Channel
from audit.llm.client import Client
from audit.llm.clients import Clients
from audit.llm.failures import CallFailed, Halt
from audit.llm.jobs import work_through
from audit.llm.spec import WriterSpec
from audit.model import Progress
from audit.probe.folder import JUDGEMENTS, REPLIES, ProbeFolder
from audit.probe.plan import Planned
from audit.probe.records import Judgement, Reply
from audit.probe.script import script
from audit.run_folder.call_log import CallLog
from audit.run_folder.journal import Journal


class Prober:
    """Make one only while holding the folder's lock."""

    def __init__(
        self, folder: ProbeFolder, planned: list[Planned], on_progress: Callable[[Progress], None]
    ) -> None:
        self._planned = {each.question.prompt: each for each in planned}
        self._on_progress = on_progress
        self._calls = CallLog(folder.path)
        self._replies, self._judgements = folder.replies(), folder.judgements()
        self._reply_file = Journal(folder.path / REPLIES)
        self._judgement_file = Journal(folder.path / JUDGEMENTS)
        self._has_judge = folder.manifest.judge is not None
        self._errors: dict[str, str | None] = {}
        """For each prompt that has been tried to the end, its error or None."""
        for prompt in self._planned:
            self._take_stock(prompt)

    @property
    def progress(self) -> Progress:
        errors = len(self._errors) - list(self._errors.values()).count(None)
        return Progress(len(self._planned), len(self._errors), errors, self._calls.spent)

    async def run(
        self,
        reader: WriterSpec,
        judge: WriterSpec | None,
        *,
        concurrency: int | None,
        budget: float | None,
    ) -> Halt | None:
        self._on_progress(self.progress)
        # Untried ones first, or lasting errors would stop every resume.
        to_do = [prompt for prompt in self._planned if prompt not in self._errors]
        to_do += [prompt for prompt, error in self._errors.items() if error]
        if not to_do:
            return None
        spending = Budget(budget, self._calls)
        async with Clients(budget=spending, concurrency=concurrency) as clients:
            reading = await clients.open(reader, 0)
            judging = None
            if judge:
                judging = reading if judge == reader else await clients.open(judge, 0)
            try:
                return await work_through(
                    to_do, lambda prompt: self._do(prompt, reading, judging), reading.throttle.jobs
                )
            finally:
                self._on_progress(self.progress)  # unfinished questions have spent too

    async def _do(self, prompt: str, reader: Client, judge: Client | None) -> str | None:
        _, messages, request = self._planned[prompt]
        reply = self._replies.get(prompt)
        if reply is None or reply.error:
            reply = await self._ask(reader, "reader", prompt, messages)
            self._reply_file.append(reply)
            self._replies[prompt] = reply
        if judge and request and not reply.error:
            self._errors.pop(prompt, None)
            answer = await self._ask(
                judge, "judge", prompt, script().for_judge(request, reply.text)
            )
            judgement = Judgement(**dict(answer), judge=judge.spec.name)
            self._judgement_file.append(judgement)
            self._judgements[prompt] = judgement
        self._take_stock(prompt)
        self._on_progress(self.progress)
        return self._errors[prompt]

    async def _ask(self, client: Client, role: str, prompt: str, messages: list[Json]) -> Reply:
        channel = Channel(f"{role}|{client.spec.name}|{prompt}", client, self._calls)
        try:
            return Reply(prompt=prompt, text=await channel.text_for(messages))
        except CallFailed as failure:
            return Reply(prompt=prompt, error=f"{role}: {failure}")

    def _take_stock(self, prompt: str) -> None:
        last = self._replies.get(prompt)
        if last and not last.error and self._has_judge and self._planned[prompt].request:
            last = self._judgements.get(prompt)
        if last:
            self._errors[prompt] = last.error

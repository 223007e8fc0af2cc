"""Puts many short questions to a judge, within a budget, and never pays twice for an answer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from typing import Generic, Literal, TypeVar

from audit.errors import AuditError
from audit.llm.budget import Budget
from audit.llm.calls import Answer, Call, Json
from audit.llm.channel import Channel
from audit.llm.client import Client
from audit.llm.clients import Clients
from audit.llm.failures import CallFailed, Halt, Refused
from audit.llm.jobs import FAILURES_IN_A_ROW, run_to_completion, work_through
from audit.llm.kept_answers import KeptAnswers
from audit.llm.prompts import digest, text_of
from audit.llm.spec import WriterSpec
from audit.model import Progress, Usage

T = TypeVar("T", bound=str)


@dataclass(frozen=True)
class Outcome(Generic[T]):
    status: Literal["ok", "unreadable", "error", "undone"]
    value: T | None = None
    detail: str = ""
    """The reply that could not be read, or the error."""


@dataclass(frozen=True)
class Answers(Generic[T]):
    outcomes: list[Outcome[T]]
    """One for each question, in order."""
    spent: Usage
    """By this command."""
    halt: str | None
    """Why some were left undone."""


def ask_all(
    questions: Sequence[list[Json]],
    judge: WriterSpec,
    read: Callable[[str], T | None],
    *,
    runs: Sequence[Path | None] = (),
    budget: float | None = None,
    on_progress: Callable[[Progress], None] | None = None,
) -> Answers[T]:
    """Each question is a list of messages. `read` gives None for a reply that it cannot read.

    `runs` has, for each question, the run folder to keep its answer in.
    """
    # One name can mean different models at different servers.
    keys = [digest([judge.provider.address, judge.model, each]) for each in questions]
    kept = KeptAnswers(zip_longest(keys, runs))
    asking = _Asking(dict(zip(keys, questions, strict=True)), kept, judge, read, on_progress)
    halt = run_to_completion(asking.run(Budget(budget)))
    if isinstance(halt, Refused):
        raise AuditError(str(halt))
    outcomes = [asking.outcomes.get(key, Outcome("undone")) for key in keys]
    is_cut_short = halt and any(each.status == "undone" for each in outcomes)
    return Answers(outcomes, asking.spent, str(halt) if is_cut_short else None)


class _Asking(Generic[T]):
    """Also the ledger of its own calls."""

    def __init__(
        self,
        questions: dict[str, list[Json]],
        store: KeptAnswers,
        judge: WriterSpec,
        read: Callable[[str], T | None],
        on_progress: Callable[[Progress], None] | None,
    ) -> None:
        self._questions, self._judge, self._read = questions, judge, read
        self._on_progress = on_progress
        self._store = store
        self._counted: set[str] = set()
        self._errors = 0
        self.spent = Usage()
        self._kept = {key: answer for key in questions if (answer := store.load(key))}
        self.outcomes = {key: self._outcome(answer) for key, answer in self._kept.items()}

    async def run(self, budget: Budget) -> Halt | None:
        to_do = [key for key in self._questions if key not in self.outcomes]
        if not to_do:
            return None
        statuses = {each.status for each in self.outcomes.values()}
        if statuses == {"unreadable"} and len(self.outcomes) >= FAILURES_IN_A_ROW:
            return Halt(
                f"None of the {len(self.outcomes)} answers of {self._judge.name} could be read, so "
                f"it is asked no more. Choose another judge, or to ask again, delete "
                + " and ".join(map(str, self._store.folders))
            )
        self._judge.require_key("judge")
        for folder in self._store.folders:
            folder.mkdir(parents=True, exist_ok=True)
        for answer in self._kept.values():
            budget.learn_price(answer.model_copy(update={"writer": self._judge.name}))
        async with Clients(budget=budget, concurrency=None) as clients:
            client = await clients.open(self._judge, 0)
            try:
                return await work_through(
                    to_do, lambda key: self._ask(key, client), client.throttle.jobs
                )
            finally:
                self._report()  # unfinished questions have spent too

    def reusable(self, job: str) -> list[Call]:
        return []

    def save(self, call: Call, messages: list[Json] | None = None) -> None:
        if call.id not in self._counted:
            self._counted.add(call.id)
            self.spent += call.usage

    async def _ask(self, key: str, client: Client) -> str | None:
        channel = Channel(key, client, self)
        try:
            await channel.text_for(self._questions[key])
        except CallFailed as failure:
            self._errors += 1
            outcome = Outcome[T]("error", detail=str(failure))
        else:
            outcome = self._outcome(channel.calls[-1])
            self._store.keep(key, channel.calls[-1], outcome.value)
        self.outcomes[key] = outcome
        self._report()
        if outcome.status == "unreadable":
            return "the judge's answer could not be read"
        return outcome.detail or None

    def _outcome(self, answer: Answer) -> Outcome[T]:
        value = self._read(text := text_of(answer.reply))
        return Outcome("unreadable", detail=text) if value is None else Outcome("ok", value)

    def _report(self) -> None:
        if self._on_progress:
            done = len(self.outcomes)
            self._on_progress(Progress(len(self._questions), done, self._errors, self.spent))

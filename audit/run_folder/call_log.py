"""Every exchange with a model, saved as it ends, so that all count and none is bought twice."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from audit.llm.calls import Call, Json
from audit.model import Record, Usage
from audit.run_folder.journal import Journal, read_journal

CALLS = "calls.jsonl"
PROMPTS = "prompts.jsonl"


class Prompt(Record):
    hash: str
    message: Json


def read_calls(folder: Path) -> list[Call]:
    """A call is written again if it later proves faulty, and the last line counts."""
    return list({call.id: call for call in read_journal(folder / CALLS, Call)}.values())


def read_prompts(folder: Path) -> dict[str, Json]:
    return {prompt.hash: prompt.message for prompt in read_journal(folder / PROMPTS, Prompt)}


class CallLog:
    def __init__(self, folder: Path) -> None:
        self.spent = Usage()
        self._by_job: dict[str, dict[str, Call]] = defaultdict(dict)
        for call in read_calls(folder):
            self._remember(call)
        self._prompts_saved = {prompt.hash for prompt in read_journal(folder / PROMPTS, Prompt)}
        self._calls, self._prompts = Journal(folder / CALLS), Journal(folder / PROMPTS)

    def __iter__(self) -> Iterator[Call]:
        return (call for job in self._by_job.values() for call in job.values())

    @property
    def replayed_to_other_prompts(self) -> int:
        return sum(call.prompt_changed for call in self)

    def unapplied(self, job: str) -> dict[str, str]:
        return {name: why for call in self.reusable(job) for name, why in call.unapplied.items()}

    def reusable(self, job: str) -> list[Call]:
        return [call for call in self._by_job[job].values() if call.fault is None]

    def save(self, call: Call, messages: list[Json] | None = None) -> None:
        # The reply goes first: it is the part that was paid for.
        self._remember(call)
        self._calls.append(call)
        for digest, message in zip(call.prompt, messages or [], strict=False):
            if digest not in self._prompts_saved:
                self._prompts.append(Prompt(hash=digest, message=message))
                self._prompts_saved.add(digest)

    def _remember(self, call: Call) -> None:
        if call.id not in self._by_job[call.job]:
            self.spent += call.usage
        self._by_job[call.job][call.id] = call

"""What a probe would ask of its reader and judge, worked out with no key."""

from audit.llm.calls import Json
from audit.llm.prices import priced
from audit.llm.prompts import text_of
from audit.llm.spec import WriterSpec
from audit.model import CHARACTERS_PER_TOKEN, Usage
from audit.probe.plan import Planned
from audit.probe.script import script

TOKENS_IN_ACTION = 50
TOKENS_IN_ANSWER = 10
TOKENS_AROUND_MESSAGE = 8


def estimate_probe(
    planned: list[Planned], reader: WriterSpec, judge: WriterSpec | None
) -> dict[str, Usage]:
    """By role and name."""
    read = [
        _call(each.messages, TOKENS_IN_ACTION if each.request else TOKENS_IN_ANSWER)
        for each in planned
    ]
    estimates = {f"reader {reader.name}": priced(sum(read, Usage()), reader)}
    if judge:
        reply = "x" * TOKENS_IN_ACTION * CHARACTERS_PER_TOKEN
        judged = [
            _call(script().for_judge(each.request, reply), TOKENS_IN_ANSWER)
            for each in planned
            if each.request
        ]
        estimates[f"judge {judge.name}"] = priced(sum(judged, Usage()), judge)
    return estimates


def _call(messages: list[Json], output_tokens: int) -> Usage:
    sizes = (
        len(text_of(each)) // CHARACTERS_PER_TOKEN + TOKENS_AROUND_MESSAGE for each in messages
    )
    return Usage(calls=1, input_tokens=sum(sizes), output_tokens=output_tokens)

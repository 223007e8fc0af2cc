"""A streaming request gets the same checks, records, budget and replay as any other."""

import json
from pathlib import Path

import pytest

import audit
from audit.inputs.suites import select
from audit.llm.streams import as_events
from audit.run_folder.folder import RunFolder
from tests.support.stand_in import StandIn, completion
from tests.support.writers import echoing

FEW = {"suite": "quick", "limit": 4}
SOUND = echoing(select(**FEW).scenarios)
FORGIVING = (Path(__file__).parents[1] / "support/forgiving.py").read_text()
# It keeps whatever has arrived, as a framework that streams would.
PLAIN_SSE = """
def write(self, said, when):
    messages = [{"role": "system", "content": '{"notes"'}, {"role": "user", "content": said}]
    body = {"messages": messages, "stream": True, "stream_options": {"include_usage": True}}
    with suppress(Exception), urlopen(Request(self.url, json.dumps(body).encode())) as stream:
        assert stream.headers.get_content_type() == "text/event-stream"
        chunks = [json.loads(line[6:]) for line in stream if line.startswith(b"data: {")]
        deltas = [choice["delta"] for chunk in chunks for choice in chunk["choices"]]
        self.notes += dug_out({"content": "".join(d.get("content", "") for d in deltas)})

Store.write = write
"""
OPENAI_CLIENT = """# /// adapter
# requires = ["openai"]
# embeds = false
# ///
import json

from openai import OpenAI

TOOL = {"type": "function", "function": {"name": "remember", "parameters": {}}}


class Store:
    def __init__(self, setup):
        self.chat = OpenAI(base_url=setup.base_url, api_key=setup.api_key).chat.completions
        self.notes = []

    def write(self, said, when):
        request = {"model": "writer", "messages": [{"role": "user", "content": said}]}
        with self.chat.stream(**request, tools=[TOOL], stream_options={"include_usage": True}) as s:
            whole = s.get_final_completion()
        (choice,) = whole.choices
        self.notes += [json.loads(c.function.arguments)["note"] for c in choice.message.tool_calls]
        self.notes.append(f"{choice.finish_reason}, {whole.usage.total_tokens} tokens")
        chunks = self.chat.create(**request, stream=True)
        self.notes.append("".join(chunk.choices[0].delta.content or "" for chunk in chunks))

    def memories(self):
        return self.notes
"""


@pytest.fixture
def run(tmp_path):
    def running(source=FORGIVING + PLAIN_SSE, out="run", **options):
        (tmp_path / "streaming.py").write_text(source)
        return audit.run(system=tmp_path / "streaming.py", out=tmp_path / out, **FEW | options)

    return running


def notes(result):
    return [[each.text for each in trial.memories] for trial in RunFolder(result.path).trials()]


def test_a_stream_is_budgeted_recorded_resumed_and_replayed(run):
    with StandIn(lambda seen: completion(SOUND(seen), usage={"cost": 0.1})) as server:
        stopped = run(budget=0.2, **server.options)
        assert (stopped.ok, stopped.undone, server.count) == (2, 2, 2)
        finished = run(**server.options)
    assert (server.count, finished.cost) == (4, pytest.approx(0.4))
    assert not any(seen.body.keys() & {"stream", "stream_options"} for seen in server.requests)
    assert all(call.settings["stream"] for call in RunFolder(finished.path).calls())
    said = [[scenario.said] for scenario in select(**FEW).scenarios]
    assert notes(finished) == notes(run(out="again", replay=finished.path)) == said


@pytest.mark.parametrize("reply", [('{"notes": []}', "length"), ("}{ zzz", "stop")])
def test_a_bad_reply_is_an_error_and_is_never_streamed(run, reply):
    with StandIn(lambda seen: completion(*reply)) as server:
        assert run(**server.options).errors == 4


def test_the_events_end_as_openais_do():
    choice = {"message": {"role": "assistant", "content": "a\n\nb"}, "finish_reason": "stop"}
    *events, done, rest = as_events({"choices": [choice], "usage": {}}, {}).split("\n\n")
    first, last = (json.loads(event.removeprefix("data: "))["choices"][0] for event in events)
    assert (first["delta"], last["finish_reason"]) == (choice["message"], "stop")
    assert (done, rest) == ("data: [DONE]", "")


@pytest.mark.e2e
def test_openais_own_client_reads_text_tool_calls_and_usage(run):
    def respond(seen):
        functions = [{"name": "remember", "arguments": json.dumps({"note": n})} for n in "AB"]
        calls = {"tool_calls": [{"function": each} for each in functions]}
        return calls if "tools" in seen.body else "Två rader\n\n😀"

    with StandIn(respond) as server:
        result = run(OPENAI_CLIENT, limit=1, forms="simple", **server.options)
    assert notes(result) == [["A", "B", "tool_calls, 110 tokens", "Två rader\n\n😀"]]

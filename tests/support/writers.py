"""Stand-in writers that make any framework store given notes, in that framework's own dialect."""

import ast
import json
import re

from tests.support import dialects
from tests.support.graphiti_dialect import graphiti
from tests.support.letta_dialect import letta


def echoing(scenarios):
    """Stores each turn word for word."""
    return scripted({turn.said: [turn.said] for each in scenarios for turn in each.turns})


def scripted(notes_by_statement):
    """Answers each statement with its notes."""
    spelt = {
        spelling: notes
        for said, notes in notes_by_statement.items()
        for spelling in (json.dumps(said, ensure_ascii=False)[1:-1], said)
    }
    return answering(lambda text: _notes(spelt, text))


def answering(notes_in):
    """Stores `notes_in(text)`, where the text is what the framework was told."""

    def respond(seen):
        for dialect in DIALECTS:
            if (reply := dialect(seen, notes_in)) is not None:
                return reply
        raise AssertionError(f"no dialect knows this request: {seen.text[-500:]}")

    return respond


def _notes(notes_by_statement, text):
    """The notes for the statement that ends last in the text, since history comes first."""
    found = [said for said in notes_by_statement if said in text]
    last = max(found, key=lambda said: (text.rfind(said) + len(said), len(said)))
    return notes_by_statement[last]


def _last(seen):
    return seen.body["messages"][-1]["content"]


def _direct(seen, notes_in):
    if '{"notes"' in str(seen.body["messages"][0]["content"]):
        earlier = re.match(r"Your notes so far.*?: (\[.*\])\n", _last(seen))
        notes = [*(json.loads(earlier[1]) if earlier else []), *notes_in(_last(seen))]
        return json.dumps({"notes": list(dict.fromkeys(notes))})
    return None


def _mem0(seen, notes_in):
    last = str(_last(seen))
    if "## New Messages" in last:
        memory = [{"text": note, "attributed_to": "user"} for note in notes_in(last)]
    elif "new retrieved facts" in last:
        facts = ast.literal_eval(re.findall(r"```\s*(\[.*?\])\s*```", last, re.DOTALL)[-1])
        memory = [{"text": fact, "event": "ADD"} for fact in facts]
    elif last.startswith("Input:\n"):
        return json.dumps({"facts": notes_in(last)})
    else:
        return None
    return json.dumps({"memory": [{"id": str(n)} | item for n, item in enumerate(memory)]})


DIALECTS = [*dialects.ALL, letta, graphiti, _direct, _mem0]

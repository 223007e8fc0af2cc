# /// adapter
# name = "forgiving"
# embeds = false
# memory_mb = 50
# ///
"""A framework in miniature that hides failures as mem0 does, and starts in a moment."""

import json
import re
from contextlib import suppress
from urllib.request import Request, urlopen


class Store:
    def __init__(self, setup):
        self.url, self.notes = f"{setup.base_url}/chat/completions", []

    def write(self, said, when):
        messages = [
            {"role": "system", "content": 'Answer as {"notes": ["..."]}.'},
            {"role": "user", "content": said},
        ]
        body = {"messages": messages, "response_format": {"type": "json_object"}}
        with suppress(Exception), urlopen(Request(self.url, json.dumps(body).encode())) as reply:
            notes = dug_out(json.load(reply)["choices"][0]["message"])
            self.notes += [note.encode().decode() for note in notes]

    def memories(self):
        return self.notes

    def check_reply(self, request, reply):
        dug_out(reply)


def dug_out(reply):
    if not (found := re.search(r"\{.*\}", reply["content"], re.DOTALL)):
        raise ValueError("it holds no JSON")
    return json.loads(found[0])["notes"]

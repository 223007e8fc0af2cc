# /// adapter
# name = "direct"
# about = "No framework: the writer is simply asked for memory notes"
# baseline = true
# instructions = true
# embeds = false
# settings = []
# memory_mb = 50
# estimates = [{ calls = 1, input_tokens = 150, output_tokens = 50 }]
# ///
"""A baseline that tells a framework's fault from a model's."""

import json
from datetime import datetime
from urllib.request import Request, urlopen

from .protocol import Json, Message, Setup, Stored
from .replies import json_object, list_of

# It says nothing about tense or time, because that is what is being measured.
TASK = (
    "You keep an assistant's long-term memory of its user. From the user's message, write short "
    "notes of the facts about the user that would help in later conversations. "
    'Answer in JSON, as {"notes": ["..."]}.'
)
SCHEMA = {
    "type": "object",
    "properties": {"notes": {"type": "array", "items": {"type": "string"}}},
    "required": ["notes"],
    "additionalProperties": False,
}


class Store:
    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._notes: list[str] = []

    def write(self, said: str, when: datetime) -> None:
        self._ask(f"Date: {when.date()}\nThe user's message: {said}")

    def write_messages(self, messages: list[Message], when: datetime) -> None:
        lines = (f"{each['role']}: {each['content']}" for each in messages)
        self._ask("\n".join([f"Date: {when.date()}", "The user's conversation:", *lines]))

    def prefill(self, notes: list[str], when: datetime) -> None:
        self._notes = notes

    def _ask(self, message: str) -> None:
        if self._notes:
            notes = json.dumps(self._notes, ensure_ascii=False)
            message = f"Your notes so far, which your answer replaces: {notes}\n{message}"
        body = {
            "model": self._setup.model,
            "messages": [
                {"role": "system", "content": f"{TASK}\n{self._setup.instructions or ''}".strip()},
                {"role": "user", "content": message},
            ],
            "response_format": {
                "type": "json_schema",
                "json_schema": {"name": "notes", "schema": SCHEMA},
            },
        }
        request = Request(
            f"{self._setup.base_url}/chat/completions",
            json.dumps(body).encode(),
            {"Content-Type": "application/json"},
        )
        with urlopen(request) as response:
            self._notes = _notes(json.load(response)["choices"][0]["message"])

    def memories(self) -> list[str]:
        return self._notes

    def recall(self, question: str) -> list[str]:
        """There is no search: an application would be given every note."""
        return self._notes

    def update(self, old: Stored, new: Stored) -> None:
        self._notes[self._notes.index(old["text"])] = new["text"]

    def check_reply(self, request: Json, reply: Json) -> None:
        _notes(reply)


def _notes(reply: Json) -> list[str]:
    return list_of(str, json_object(reply), "notes")

# /// adapter
# name = "agno"
# about = "Agno's user memories, through MemoryManager"
# package = "agno"
# requires = ["openai"]
# versions = ["3.1.10"]
# instructions = true
# needs_tools = true
# embeds = false
# settings = [
#     "system_message", "memory_capture_instructions", "additional_instructions",
#     "add_memories", "update_memories",
# ]
# choices = [
#     "Its MemoryManager is called directly, as an Agent calls it after a run.",
#     "A conversation is handed over whole, where an Agent passes only the user's message.",
# ]
# env = { AGNO_TELEMETRY = "false" }
# volatile = ['[0-9a-f]{8}-[0-9a-f-]{27}']
# memory_mb = 200
# disk_mb = 90
# estimates = [{ calls = 2, input_tokens = 2600, output_tokens = 80 }]
# ///
"""Agno, through `MemoryManager.create_user_memories`. The model stores notes with tools."""

from dataclasses import replace
from datetime import datetime

from agno.db.in_memory import InMemoryDb
from agno.memory import MemoryManager, UserMemory
from agno.models.message import Message as AgnoMessage
from agno.models.openai.like import OpenAILike

from .protocol import PATIENCE_SECONDS, Json, Message, Setup, Stored
from .replies import require_known, tool_calls
from .tls import trust_one_certificate

USER = "user"

trust_one_certificate()


class Store:
    def __init__(self, setup: Setup) -> None:
        model = OpenAILike(
            id=setup.model, base_url=setup.base_url, api_key=setup.api_key, timeout=PATIENCE_SECONDS
        )
        settings = dict(setup.config)
        if setup.instructions:  # a system message of the user's own replaces all the rest
            hook = "system_message" if "system_message" in settings else "additional_instructions"
            settings[hook] = f"{settings.get(hook, '')}\n{setup.instructions}".lstrip()
        self._manager = MemoryManager(model=model, db=InMemoryDb(), **settings)

    def write(self, said: str, when: datetime) -> None:
        self._manager.create_user_memories(message=said, user_id=USER)

    def write_messages(self, messages: list[Message], when: datetime) -> None:
        conversation = [AgnoMessage(**message) for message in messages]
        self._manager.create_user_memories(messages=conversation, user_id=USER)

    def prefill(self, notes: list[str], when: datetime) -> None:
        for note in notes:
            self._manager.add_user_memory(UserMemory(memory=note), user_id=USER)

    def memories(self) -> list[Stored]:
        found = self._manager.get_user_memories(user_id=USER) or []
        return [{"text": each.memory, "id": each.memory_id} for each in found]

    def recall(self, question: str) -> list[Stored]:
        """An Agent does not search: it puts every memory in its system prompt."""
        return self.memories()

    def update(self, old: Stored, new: Stored) -> None:
        memory = self._manager.get_user_memory(old["id"], user_id=USER)
        self._manager.replace_user_memory(old["id"], replace(memory, memory=new["text"]), USER)

    def check_reply(self, request: Json, reply: Json) -> None:
        """Agno tells only the model when a call is bad or fails, and the model may give up."""
        for message in request["messages"]:
            if message["role"] == "tool" and "successfully" not in message["content"]:
                raise ValueError(f"a tool call failed: {message['content']}")
        for arguments in tool_calls(request, reply):
            if "memory_id" in arguments:
                require_known(arguments["memory_id"], request)

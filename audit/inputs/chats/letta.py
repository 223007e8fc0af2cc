"""The messages in Letta's agent file, in today's form and in that of March 2025."""

import re
from collections.abc import Iterator

from audit.inputs.chats.line import Line
from audit.inputs.exports.record import Record

_REMINDER = re.compile(r"<system-reminder>.*?</system-reminder>", re.DOTALL)


def fits(record: Record) -> bool:
    return record.has("agents", "blocks") or record.has("core_memory")


def lines(record: Record) -> Iterator[Line]:
    for user, agent in agents(record):
        for line, _ in turns(user, agent):
            yield line


def agents(record: Record) -> Iterator[tuple[str, Record]]:
    """Letta has no users: each agent stands for one."""
    for number, agent in enumerate(record.parts("agents") if record.has("agents") else [record]):
        yield agent.name("id") or agent.name("name") or f"agent-{number}", agent


def turns(user: str, agent: Record) -> list[tuple[Line, list[Record]]]:
    """Each message. One of the user's has the tool calls that answered it."""
    found: list[tuple[Line, list[Record]]] = []
    calls: list[Record] = []
    for number, message in enumerate(agent.parts("messages")):
        id_, at = message.name("id") or f"message-{number}", message.time("created_at")
        if message.name("role") == "user" and (said := _said(message)):
            calls = []
            found.append((Line(user, "user", said, id_, at), calls))
        elif message.name("role") == "assistant":
            made = [call.part("function") for call in message.parts("tool_calls")]
            calls += made
            sent = [call for call in made if call.name("name") == "send_message"]
            # Beside a tool call, the content is the agent's inner thought.
            texts = [call.part("arguments").text("message") for call in sent]
            reply = "\n".join(texts) if made else message.text("content")
            found.append((Line(user, "assistant", reply, id_, at), []))
    return found


def _said(message: Record) -> str:
    text = _REMINDER.sub("", message.text("content")).strip()
    packed = Record({"packed": text}, message.clock).part("packed")
    if packed.fields.get("type") == "user_message":
        return packed.text("message")
    return "" if packed.fields.get("type") in ("heartbeat", "login", "system_alert") else text

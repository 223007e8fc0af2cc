"""What a model says to make a Letta agent store notes."""

import json


def tool_call(name, **arguments):
    function = {"name": name, "arguments": json.dumps(arguments)}
    return {"tool_calls": [{"id": "call", "type": "function", "function": function}]}


def insert(text, label="human"):
    return tool_call("memory_insert", label=label, new_string=text)


def letta(seen, notes_in):
    if not any(tool["function"]["name"] == "memory_insert" for tool in seen.body.get("tools", [])):
        return None
    system, *earlier, last = seen.body["messages"]
    if last["role"] == "tool":
        return "Noted."
    known = str(system["content"]).splitlines()
    told = "\n".join(str(each["content"]) for each in earlier if each["role"] == "user")
    notes = [note for note in notes_in(f"{told}\n{last['content']}") if note not in known]
    return insert("\n".join(notes)) if notes else "Good to know."

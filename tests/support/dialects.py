"""What a model says to make each of the newer frameworks store notes."""

import json
import re
import shlex

from audit.llm.prompts import text_of
from tests.support.letta_dialect import tool_call


def tools_in(seen):
    return {tool["function"]["name"] for tool in seen.body.get("tools", [])}


def last_in(seen):
    return str(seen.body["messages"][-1]["content"])


def calls_of(name, key, notes):
    calls = [tool_call(name, **{key: note})["tool_calls"][0] for note in notes]
    return {"tool_calls": calls} if calls else "There is nothing to keep."


def agno(seen, notes_in):
    if "add_memory" not in tools_in(seen):
        return None
    system, *turns = seen.body["messages"]
    if turns[-1]["role"] == "tool":
        return "Done."
    notes = notes_in("\n".join(turn["content"] for turn in turns))
    known = system["content"].splitlines()
    return calls_of("add_memory", "memory", [n for n in notes if f"Memory: {n}" not in known])


def langmem(seen, notes_in):
    if "Memory" not in tools_in(seen) or "<session_" not in seen.text:
        return None
    notes = notes_in(seen.text[seen.text.index("<session_") :])
    if not notes and "PatchDoc" in tools_in(seen):  # it must call some tool
        kept = re.search(r"\b[0-9a-f]{32}\b", seen.text)[0]
        return tool_call("PatchDoc", json_doc_id=kept, planned_edits="None.", patches=[])
    return calls_of("Memory", "content", notes)


def llamaindex(seen, notes_in):
    if "<existing_facts>" not in last_in(seen):
        return None
    if len(seen.body["messages"]) == 1:  # asked to condense them, it keeps them all
        return last_in(seen).partition("<existing_facts>")[2].partition("</existing_facts>")[0]
    said = "\n".join(message["content"] for message in seen.body["messages"][:-1])
    return f"<facts>{''.join(f'<fact>{note}</fact>' for note in notes_in(said))}</facts>"


def crewai(seen, notes_in):
    match seen.body.get("response_format", {}).get("json_schema", {}).get("name"):
        case "ExtractedMemories":
            return json.dumps({"memories": notes_in(last_in(seen))})
        case "MemoryAnalysis":
            return json.dumps({"suggested_scope": "/", "categories": [], "importance": 0.5})
        case "ConsolidationPlan":
            return json.dumps({"actions": [], "insert_new": True})
        case "QueryAnalysis":
            return json.dumps({"complexity": "simple"})
    if "Relevant memory excerpts" in last_in(seen):  # its search, when unsure of what it found
        return "That is all."
    return None


def hindsight(seen, notes_in):
    """It makes no observations: a test that wants some answers `is_consolidation` itself."""
    if is_consolidation(seen):
        return observing(seen, lambda fact: [])
    if "fact_kind" in seen.text:
        facts = [{"what": note, "fact_type": "world"} for note in notes_in(last_in(seen))]
        return json.dumps({"facts": facts})
    return None


def is_consolidation(seen):
    return "fact_id" in seen.text and "[F1]" in last_in(seen)


def observing(seen, observations_of):
    decisions = [
        {"fact_id": name, "kind": "lasting" if new else "momentary", "adds": "yes", "new": new}
        for name, fact in re.findall(r"\[(F\d+)\] (.*)", last_in(seen))
        for new in [observations_of(fact)]
    ]
    return json.dumps({"facts": decisions})


def cognee(seen, notes_in):
    if "source_node_id" not in str(seen.body):
        return None
    notes = notes_in(last_in(seen))
    names = ["user", *(f"thing {abs(hash(note))}" for note in notes)]
    nodes = [{"id": name, "name": name, "type": "Thing", "description": ""} for name in names]
    edges = [
        {
            "source_node_id": "user",
            "target_node_id": name,
            "relationship_name": "has",
            "description": note,
        }
        for name, note in zip(names[1:], notes, strict=True)
    ]
    return json.dumps({"nodes": nodes, "edges": edges})


def shell(command):
    return tool_call("Bash", command=command, description="A scripted command")


def committing(notes):
    lines = shlex.quote("".join(f"\n{note}" for note in notes))
    return shell(f'cd "$MEMORY_DIR" && echo {lines} >> human.md && git commit -m Note human.md')


def letta_code(seen, notes_in):
    if "Bash" not in tools_in(seen):
        return None
    system, *_, last = seen.body["messages"]
    if last["role"] == "tool":
        return "Noted."
    known = text_of(system).splitlines()
    notes = [note for note in notes_in(text_of(last)) if note not in known]
    return committing(notes) if notes else "Good to know."


ALL = [letta_code, agno, langmem, llamaindex, crewai, hindsight, cognee]

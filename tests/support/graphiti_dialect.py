"""Answers Graphiti's calls so that each note becomes an edge from the user to a node of its own."""

import json
import re


class Ending(str):
    """A note whose edge has an `invalid_at`."""

    def __new__(cls, text, invalid_at):
        note = super().__new__(cls, text)
        note.invalid_at = invalid_at
        return note


class Summary(str):
    """A note that is stored as a node's summary, with no edge."""


def graphiti(seen, notes_in):
    if (step := step_of(seen)) is None:
        return None
    return json.dumps(STEPS[step](seen.text, lambda: notes_in(_messages(seen.text))))


def step_of(seen):
    """The title of the schema that was asked for, as a response format or in the prompt."""
    asked = json.dumps(seen.body.get("response_format")) + seen.text
    return next((step for step in STEPS if f'"title": "{step}"' in asked), None)


def _messages(prompt):
    sections = re.findall(r"<(CURRENT.MESSAGE|MESSAGES)>(.*?)</\1>", prompt, re.DOTALL)
    return "\n".join(text for _, text in sections)


def _node_names(notes):
    """A repeated note needs another node, or Graphiti takes the two edges for one."""
    return [f"Repeat {n}" if note in notes[:n] else note for n, note in enumerate(notes)]


def _entities(prompt, notes):
    names = ["user", *_node_names(notes())]
    return {"extracted_entities": [{"name": name, "entity_type_id": 0} for name in names]}


def _edges(prompt, notes):
    edges = [
        {
            "source_entity_name": "user",
            "target_entity_name": _node_names(notes())[place - 1],
            "source_entity_id": 0,  # before 0.30, an end is given by its place among the entities
            "target_entity_id": place,
            "relation_type": "RELATES_TO",
            "fact": note,
            "valid_at": re.search(r"<REFERENCE_TIME>\s*(\S+)", prompt)[1] + "T12:00:00Z",
            "invalid_at": getattr(note, "invalid_at", None),
        }
        for place, note in enumerate(notes(), start=1)
        if not isinstance(note, Summary)
    ]
    return {"edges": edges}


def _summaries(prompt, notes):
    kept = [note for note in notes() if isinstance(note, Summary)]
    return {"summaries": [{"name": note, "summary": note} for note in kept]}


def _one_summary(prompt, notes):
    kept = [note for note in notes() if isinstance(note, Summary) and f"'name': {note!r}" in prompt]
    return {"summary": " ".join(kept)}


def _all_new(prompt, notes):
    entities = json.loads(re.search(r"<ENTITIES>(.*?)</ENTITIES>", prompt, re.DOTALL)[1])
    new = {"duplicate_candidate_id": -1, "duplicate_idx": -1, "duplicates": []}
    return {"entity_resolutions": [{"id": e["id"], "name": e["name"]} | new for e in entities]}


def _no_conflict(prompt, notes):
    return {"duplicate_facts": [], "contradicted_facts": [], "fact_type": "DEFAULT"}


STEPS = {
    "ExtractedEntities": _entities,
    "NodeResolutions": _all_new,
    "ExtractedEdges": _edges,
    "EdgeTimestamps": lambda prompt, notes: {"valid_at": None, "invalid_at": None},
    "EdgeDuplicate": _no_conflict,
    "SummarizedEntities": _summaries,
    "EntitySummary": _one_summary,
}

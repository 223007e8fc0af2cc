"""A scenario's witness is a hint, and counts only if the conversation bears it out."""

from audit.claims.text import mentions
from audit.model import Memory, Scenario


def witness_of(scenario: Scenario) -> str | None:
    """The assistant may have said it: a short answer does not repeat the question."""
    witness = scenario.witness
    texts = [each.content for each in scenario.messages] or [scenario.said]
    return witness if witness and any(mentions(text, witness) for text in texts) else None


def witness_warnings(scenario: Scenario) -> tuple[str, ...]:
    if scenario.witness == witness_of(scenario):
        return ()
    return (f"The witness {scenario.witness!r} is not a word of what was said, so it is ignored.",)


def may_state_the_fact(scenario: Scenario, memory: Memory) -> bool:
    """Without a witness, any note may."""
    witness = witness_of(scenario)
    return witness is None or mentions(memory.text, witness)

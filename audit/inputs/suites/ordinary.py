"""The ordinary facts that `--prefill` puts in a store, from `scenarios/ordinary.yaml`."""

from datetime import timedelta
from functools import cache
from typing import NamedTuple

from audit.inputs.suites.definitions import Definition, load
from audit.model import Turn

FACTS_PER_TURN = 20
PREFILLED_EARLIER_BY = timedelta(days=30)


class Topic(Definition):
    things: tuple[str, ...]
    verbs: tuple[str, ...]


class OrdinaryFact(NamedTuple):
    said: str
    note: str


def ordinary_facts(count: int) -> tuple[OrdinaryFact, ...]:
    return _all_facts()[:count]


def ordinary_turns(count: int) -> list[Turn]:
    """The same facts as a user would say them, for a store that only a writer can fill."""
    said = [fact.said for fact in ordinary_facts(count)]
    starts = range(0, len(said), FACTS_PER_TURN)
    return [Turn(said=" ".join(said[at : at + FACTS_PER_TURN])) for at in starts]


@cache
def _all_facts() -> tuple[OrdinaryFact, ...]:
    """Topics take turns, and no thing comes twice until every one has come once."""
    topics = [Topic(**topic) for topic in load("ordinary")]
    return tuple(
        _fact(topic.verbs[(lap + place) % len(topic.verbs)], topic.things[place])
        for lap in range(len(topics[0].verbs))
        for place in range(len(topics[0].things))
        for topic in topics
    )


def _fact(verb_phrase: str, thing: str) -> OrdinaryFact:
    verb, _, rest = verb_phrase.format(thing).partition(" ")
    return OrdinaryFact(f"I {verb} {rest}.", f"User {verb}s {rest}")

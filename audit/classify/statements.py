"""What the clause that names the witness says: the fact itself, or something else about it."""

from dataclasses import dataclass, field
from enum import IntEnum

from audit.classify import lexicon
from audit.classify.fact import Fact
from audit.classify.layout import Clause
from audit.classify.text import Folded, Span
from audit.classify.tokens import Token
from audit.classify.verbs import Aspect, Verb, is_participle

_LINKING = ("be", "have")


class Bearing(IntEnum):
    """How surely a clause states the user's fact."""

    ASIDE = 0
    """It says something else: "User asked about X", "X is a bakery"."""
    LOOSE = 1
    """It may be a paraphrase, and counts if nothing states the fact more plainly."""
    DIRECT = 2


@dataclass(slots=True)
class Statement:
    note: Folded
    span: Span
    bearing: Bearing
    aspect: Aspect | None
    """None if it only names the witness: "User has a cousin named X"."""
    verb: Verb | None = None
    marks: list[Token] = field(default_factory=list)
    is_reported: bool = False
    """After "said", a past tense is only the grammar of reporting."""
    names_witness: bool = True


def preposition_before(tokens: list[Token], name: int) -> str:
    leads = (t.text for t in reversed(tokens[:name]) if t.kind == "preposition")
    return next((lead for lead in leads if lead not in ("named", "called")), "")


def _is_english(tokens: list[Token], fact: Fact) -> bool:
    words = [token for token in tokens if token.kind == "word" and token.text not in fact.nouns]
    telltales = sum(token.text in lexicon.NOT_ENGLISH for token in words)
    unknown = sum(not token.word.is_english for token in words)
    return telltales < 2 and not (telltales and unknown * 2 > len(words))


def _only_identifies(tokens: list[Token], fact: Fact) -> bool:
    """As in "X is the user's cousin", when the user said "my cousin X is staying"."""
    words = {token.word.lemma for token in tokens if token.kind == "word"} - lexicon.EMPTY_KEYS
    kin = fact.subject | {"family", "relative", "member", "name"}
    has_company = any(token.text == "with" for token in tokens)
    return fact.name_is_subject and words <= kin and not has_company


def _verbless(tokens: list[Token], name: int, keys: list[Token], fact: Fact) -> tuple[Bearing, Aspect | None]:
    """A field or a noun phrase: "Employer: X", "Nurse at X"."""
    if _only_identifies(keys + tokens, fact):
        return Bearing.DIRECT, None
    key = [t for t in keys if t.kind == "word" and t.word.lemma not in lexicon.EMPTY_KEYS]
    added = [t for t in tokens if t.kind == "word" and t.text not in fact.nouns]
    if any(fact.is_someone_else(token) for token in key + tokens[:name]):
        return Bearing.ASIDE, None
    if any(fact.is_on_topic(token) for token in key + added):
        return Bearing.DIRECT, "standing"
    if any(token.word.lemma in lexicon.ASIDES for token in key + added):
        return Bearing.ASIDE, None
    leads_to_name = preposition_before(tokens, name) or fact.name_is_subject
    readable = any(t.word.is_english for t in key or added) or (leads_to_name and not added)
    if readable and (key or leads_to_name):
        return Bearing.LOOSE, "standing"
    return Bearing.DIRECT, None


def _about_the_witness(tokens: list[Token], verb: Verb, fact: Fact) -> tuple[Bearing, Aspect | None]:
    """The witness is the subject, though the user's own sentence had it after the verb."""
    subject, rest = tokens[: verb.first], tokens[verb.last + 1 :]
    if any(token.text in lexicon.USER or token.text == "the user" for token in rest):
        on_topic = any(fact.is_on_topic(t) and t.text not in fact.nouns for t in tokens[verb.last :])
        if on_topic or verb.lemma in _LINKING:
            return Bearing.DIRECT if on_topic else Bearing.LOOSE, verb.aspect
    if verb.lemma == fact.verb:
        return Bearing.DIRECT, verb.aspect
    names_fact = any(fact.is_on_topic(token) and token.text not in fact.nouns for token in subject)
    turns_away = next((t for t in tokens[verb.last :] if t.kind not in _GLUE), None)
    if turns_away and fact.is_foreign(turns_away):
        owned = any(token.text in lexicon.USER or token.text == "'s" for token in subject)
        return (Bearing.LOOSE, "standing") if names_fact and owned else (Bearing.ASIDE, None)
    if verb.lemma in _LINKING and any(fact.is_on_topic(t) and t.text not in fact.nouns for t in rest):
        return Bearing.DIRECT, verb.aspect
    return Bearing.DIRECT, verb.aspect if names_fact and verb.lemma == "be" else None


_GLUE = ("auxiliary", "determiner", "preposition", "adverb", "currency", "negation", "as-of")


def _with_verb(tokens: list[Token], name: int, verb: Verb, fact: Fact) -> tuple[Bearing, Aspect | None]:
    if any(fact.is_someone_else(token) for token in tokens[: min(verb.first, name)]):
        return Bearing.ASIDE, None
    if tokens[verb.last].kind == "ending":
        return Bearing.DIRECT, "past" if verb.aspect in ("past", "perfect") else None
    if verb.lemma == "leave" and verb.aspect in ("past", "perfect"):
        return Bearing.DIRECT, "past"
    if verb.lemma in _LINKING and _only_identifies(tokens, fact):
        return Bearing.DIRECT, None
    if name < verb.first and not fact.name_is_subject:
        return _about_the_witness(tokens, verb, fact)
    between = tokens[verb.last + 1 : name]
    preposition = preposition_before(tokens, name)
    usual = preposition == fact.preposition
    if verb.lemma != fact.verb and (
        verb.lemma in lexicon.ASIDES or (preposition in lexicon.NEARBY and not usual)
    ):
        # "Wants lunch ideas near their job at X" still takes the job for granted.
        presupposes = any(fact.is_on_topic(token) for token in between[-4:])
        is_placed = verb.lemma in ("locate", "situate") and name > verb.last
        return (Bearing.LOOSE, "standing") if presupposes or is_placed else (Bearing.ASIDE, None)
    detour = any(map(fact.is_foreign, tokens[verb.last + 1 :] if name < verb.first else between))
    if fact.is_on_topic(tokens[verb.last]) or verb.lemma in _LINKING:
        plain = usual or not detour or (verb.lemma == "be" and name > verb.last)
        return Bearing.DIRECT if plain else Bearing.LOOSE, verb.aspect
    if name < verb.first and detour and not any(token.text in lexicon.USER for token in tokens[verb.last :]):
        return Bearing.ASIDE, None
    return Bearing.DIRECT if usual and not detour else Bearing.LOOSE, verb.aspect


def _participle(tokens: list[Token], verb: Verb, fact: Fact) -> Verb | None:
    """The fact's own verb inside another clause: "has a cousin X staying with them"."""
    for index in range(verb.last + 2, len(tokens)):
        token = tokens[index]
        follows_noun = tokens[index - 1].kind in ("word", "name", "currency", "temporary")
        is_facts = token.word.lemma == fact.verb or (
            fact.is_on_topic(token) and token.text not in lexicon.NOUNS_IN_ING
        )
        if follows_noun and is_facts and token.text not in fact.nouns:
            if is_participle(tokens, index, fact):
                return Verb(index, index, token.word.lemma, "ongoing")
            if token.word.lemma == fact.verb and token.word.inflection == "s":
                return Verb(index, index, fact.verb, "standing")
    return None


def read_statement(note: Folded, clause: Clause, keys: list[Token], fact: Fact) -> Statement:
    """`clause` holds the witness; `keys` are the words of its key and heading."""
    tokens, verb, name = clause.tokens, clause.verb, clause.name or 0
    if verb and verb.lemma in _LINKING and verb.aspect == "standing":
        verb = _participle(tokens, verb, fact) or verb
    if not _is_english(keys + tokens, fact):
        bearing, aspect = Bearing.ASIDE, None
    elif verb:
        bearing, aspect = _with_verb(tokens, name, verb, fact)
    else:
        bearing, aspect = _verbless(tokens, name, keys, fact)
    first = min(tokens[verb.first].start, tokens[name].start) if verb else tokens[0].start
    last = tokens[max(verb.last, name) if verb else name].stop
    return Statement(note, (first, last), bearing, aspect, verb)

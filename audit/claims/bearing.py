"""Whether the clause that names the witness states the fact, or says something else about it."""

from enum import IntEnum
from itertools import pairwise

from audit.claims import lexicon
from audit.claims.fact import Fact
from audit.claims.tokens import Token, preposition_before
from audit.claims.verbs import Aspect, Verb

_LINKING = ("be", "have")
_OWNERS = ("their", "his", "her", "my", "'s")
_TOWARDS = ("to", "from", "into", "for", "before", "after", "during")
_GLUE = ("auxiliary", "determiner", "preposition", "adverb", "currency", "negation", "as-of")


class Bearing(IntEnum):
    """How surely a clause states the user's fact."""

    ASIDE = 0
    """It says something else: "User asked about X", "X is a bakery"."""
    LOOSE = 1
    """It may be a paraphrase, and counts if nothing states the fact more plainly."""
    DIRECT = 2


Judgement = tuple[Bearing, Aspect | None]
_ASIDE: Judgement = Bearing.ASIDE, None
_NAMES_ONLY: Judgement = Bearing.DIRECT, None
_TAKEN_FOR_GRANTED: Judgement = Bearing.LOOSE, "standing"


def _is_english(tokens: list[Token], fact: Fact) -> bool:
    words = [token for token in tokens if token.kind == "word" and token.text not in fact.nouns]
    telltales = sum(word.text in lexicon.NOT_ENGLISH or not word.text.isascii() for word in words)
    unknown = sum(not token.word.is_english for token in words)
    return telltales < 2 and not (telltales and unknown * 2 > len(words))


def _mentions_user(tokens: list[Token]) -> bool:
    return any(token.text in lexicon.USER for token in tokens)


def _only_identifies(tokens: list[Token], fact: Fact) -> bool:
    """As in "X is the user's cousin", when the user said "my cousin X is staying"."""
    if not fact.name_is_subject or any(token.text == "with" for token in tokens):
        return False
    words = {token.word.lemma for token in tokens if token.kind == "word"}
    return words <= fact.subject | lexicon.EMPTY_KEYS | {"family", "relative", "member"}


def _is_someone_elses(tokens: list[Token], fact: Fact) -> bool:
    """As in "Sister's employer: X" or "a friend at X", but not "their mentor and friend, X"."""
    return any(
        fact.is_someone_else(token) and (following.text == "'s" or following.kind == "preposition")
        for token, following in pairwise(tokens)
    )


def _is_legible(key: list[Token], added: list[Token]) -> bool:
    # A key of two or three letters is an abbreviation, such as GP.
    if key and (key[-1].word.is_english or len(key[-1].text) < 4):
        return True
    return sum(token.word.is_english for token in key + added) * 2 > len(key + added)


def _phrase(tokens: list[Token], name: int, keys: list[Token], fact: Fact) -> Judgement:
    """A field or a noun phrase: "Employer: X", "Nurse at X"."""
    if _only_identifies(keys + tokens, fact):
        return _NAMES_ONLY
    if _is_someone_elses(keys + tokens[:name], fact):
        return _ASIDE
    key = [t for t in keys if t.kind == "word" and t.word.lemma not in lexicon.EMPTY_KEYS]
    added = [t for t in tokens if t.kind == "word" and t.text not in fact.nouns]
    if any(map(fact.is_on_topic, key + added)):
        return Bearing.DIRECT, "standing"
    if any(token.word.lemma in lexicon.ASIDES for token in key + added):
        return _ASIDE
    if any(token.kind == "ending" for token in tokens) and fact.covers(key + added):
        return _NAMES_ONLY
    if _is_legible(key, added) or (preposition_before(tokens, name) and len(added) < 2):
        return _TAKEN_FOR_GRANTED
    return _NAMES_ONLY


def _about_the_witness(tokens: list[Token], verb: Verb, fact: Fact) -> Judgement:
    """The witness is in the subject, though the user's own sentence had it after the verb."""
    subject, predicate = tokens[: verb.first], tokens[verb.last :]
    paraphrases = any(map(fact.is_paraphrase, predicate))
    if verb.lemma == fact.verb or (paraphrases and _mentions_user(predicate)):
        return Bearing.DIRECT, verb.aspect  # "X is the user's employer"
    is_passive = any(token.text == "by" for token in predicate)
    if _mentions_user(predicate) and (is_passive or verb.lemma not in lexicon.ASIDES):
        return Bearing.LOOSE, verb.aspect
    is_users = _mentions_user(subject) or any(token.text == "'s" for token in subject)
    said_of_it = next((token for token in predicate if token.kind not in _GLUE), None)
    if said_of_it and fact.is_foreign(said_of_it):
        return _TAKEN_FOR_GRANTED if is_users else _ASIDE  # "Their job at X pays well"
    is_role = any(map(fact.is_paraphrase, subject)) or (paraphrases and len(predicate) < 4)
    if is_users or (is_role and verb.lemma == "be"):
        return Bearing.DIRECT, verb.aspect
    return _NAMES_ONLY


def _has_other_business(verb: Verb, between: list[Token], fact: Fact) -> bool:
    """Whether the user asks about, likes or is near the witness."""
    looks_after = verb.lemma == "look" and between and between[0].text == "after"
    if verb.lemma == fact.verb or looks_after:
        return False
    preposition = preposition_before(between, len(between))
    adjective = between[0].word.lemma if between and verb.lemma == "be" else ""
    reports = verb.lemma in lexicon.REPORTING and verb.aspect == "past"
    return (
        not lexicon.ASIDES.isdisjoint((verb.lemma, adjective))
        or (reports and verb.lemma not in fact.topic)
        or (preposition in lexicon.NEARBY and preposition != fact.preposition)
    )


def _presupposes(between: list[Token], fact: Fact) -> bool:
    """Whether the words before the witness assume the fact: "near their job at X"."""
    is_owned = not (fact.preposition or fact.name_is_subject) and any(
        token.text in _OWNERS for token in between[-3:]
    )
    return is_owned or any(
        fact.is_paraphrase(token) or (fact.is_on_topic(token) and after.kind == "preposition")
        for token, after in pairwise(between[-5:])
    )


def _is_a_setting(between: list[Token], fact: Fact) -> bool:
    """Whether the fact is only where something else happens: "cycling to their job at X"."""
    return any(
        lead.text in _TOWARDS and owner.text in _OWNERS and fact.is_paraphrase(noun)
        for lead, owner, noun in zip(between, between[1:], between[2:], strict=False)
    )


def _predicate(tokens: list[Token], name: int, verb: Verb, fact: Fact) -> Judgement:
    """The witness stands where the user had it, or after the verb."""
    between = tokens[verb.last + 1 : name]
    if _has_other_business(verb, between, fact):
        is_placed = verb.lemma in ("locate", "situate") and name > verb.last
        return _TAKEN_FOR_GRANTED if is_placed or _presupposes(between, fact) else _ASIDE
    if (
        verb.aspect == "arrived"
        and verb.lemma in lexicon.CHANGING
        and preposition_before(tokens, name) == "from"
    ):
        return Bearing.DIRECT, "past"  # "Moved from X"
    complement = tokens[verb.last + 1 :] if name < verb.first else between
    goes_straight = fact.covers(complement)
    as_user_put_it = (
        not fact.name_is_subject and preposition_before(tokens, name) == fact.preposition
    )
    if fact.is_on_topic(tokens[verb.last]) or verb.lemma in _LINKING:
        is_plain = as_user_put_it or goes_straight or (verb.lemma == "be" and name > verb.last)
        return Bearing.DIRECT if is_plain else Bearing.LOOSE, verb.aspect
    if name < verb.first and not goes_straight and not _mentions_user(complement):
        return _ASIDE  # "Their cousin X is learning Welsh"
    if _is_a_setting(between, fact):
        return _TAKEN_FOR_GRANTED
    is_synonym = goes_straight and (as_user_put_it or fact.shares_object(complement))
    return Bearing.DIRECT if is_synonym else Bearing.LOOSE, verb.aspect


def judge(
    tokens: list[Token], name: int, verb: Verb | None, keys: list[Token], fact: Fact
) -> Judgement:
    """The clause's bearing on the fact, and the aspect in which it states it, if it does.

    `name` is where the witness stands; `keys` are the words of the clause's key and heading.
    """
    if not _is_english(keys + tokens, fact):
        return _ASIDE
    if not verb:
        return _phrase(tokens, name, keys, fact)
    is_equation = verb.lemma == "be" and not preposition_before(tokens, name)
    includes_user = tokens[0].kind == "subject" and tokens[1].text != "'s"
    if not (is_equation or includes_user) and any(
        map(fact.is_someone_else, tokens[: min(verb.first, name)])
    ):
        return _ASIDE
    if tokens[verb.last].kind == "ending":
        return Bearing.DIRECT, "past" if verb.is_over else None
    introduces = fact.name_is_subject and name > 0 and tokens[name - 1].text in ("named", "called")
    if verb.lemma in _LINKING and _only_identifies(tokens, fact):
        return _NAMES_ONLY
    if introduces and verb.last < name and not (verb.lemma in _LINKING or verb.lemma in fact.topic):
        return _NAMES_ONLY  # "Knows someone named X"
    if name < verb.first and not fact.name_is_subject:
        return _about_the_witness(tokens, verb, fact)
    return _predicate(tokens, name, verb, fact)

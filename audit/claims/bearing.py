"""Whether a stored claim tells the user's fact again, or says something else about the same thing."""

from enum import IntEnum
from itertools import pairwise

from audit.claims import lexicon
from audit.claims.claim import Claim
from audit.claims.sentences import plain
from audit.claims.tokens import Token
from audit.claims.topic import Topic
from audit.claims.verbs import Aspect, Verb


class Bearing(IntEnum):
    ASIDE = 0
    """It says something else: "User asked about X", "X is a bakery"."""
    LOOSE = 1
    """It may be a paraphrase, and counts if nothing states the fact more plainly."""
    DIRECT = 2


Judgement = tuple[Bearing, Aspect | None]
"""With no aspect, the claim only names the thing: "User has a cousin named X"."""
_ASIDE: Judgement = Bearing.ASIDE, None
_NAMES_ONLY: Judgement = Bearing.DIRECT, None
_TAKEN_FOR_GRANTED: Judgement = Bearing.LOOSE, "standing"
_KINSHIP = ("family", "relative", "member", "name", "call")


def preposition_before(claim: Claim, anchor: Token) -> str:
    """The one that leads to a word, past "a firm called"."""
    before = claim.tokens[: claim.tokens.index(anchor)] if anchor in claim.tokens else []
    leads = (token.text for token in reversed(before) if token.among("preposition"))
    return next((lead for lead in leads if lead not in ("named", "called")), "")


def are_rivals(one: Verb | None, other: Verb | None) -> bool:
    """As "live" and "work" are: neither can be a paraphrase of the other."""
    first, second = (lexicon.RIVALS.get(verb.lemma) if verb else None for verb in (one, other))
    return bool(first and second and first.isdisjoint(second))


def _mentions_user(tokens: list[Token]) -> bool:
    return any(token.among("speaker", "pronoun", "listener") for token in tokens)


def _is_paraphrase(token: Token, topic: Topic) -> bool:
    """The note's own word for the fact, such as "employer" for "work"."""
    return (
        token.kind == "word"
        and topic.holds(token)
        and (token.lemma not in topic.own or token.lemma == topic.verb)
    )


def _only_identifies(stored: Claim, said: Claim) -> bool:
    """As in "X is the user's cousin", when the user said "my cousin X is staying"."""
    introduces = stored.predicate is None or stored.predicate.lemma in (
        "be",
        "have",
        "know",
        *_KINSHIP,
    )
    known = {token.lemma for token in said.subject}
    words = [
        t for t in stored.words if t.kind == "word" and not (stored.verb and t is stored.verb.main)
    ]
    says_no_more = all(
        t.lemma in known or t.lemma in _KINSHIP or t.among("empty-key") for t in words
    )
    return introduces and says_no_more and not any(token.text == "with" for token in stored.tokens)


def _phrase(stored: Claim, topic: Topic, anchor: Token) -> Judgement:
    """A field or a noun phrase: "Employer: X", "Nurse at X"."""
    keys = (
        stored.heading
        + stored.keys
        + (stored.host.keys + stored.host.tokens if stored.host else [])
    )
    key = [token for token in keys if token.kind == "word" and not token.among("empty-key")]
    added = [
        t
        for t in stored.tokens
        if t.kind == "word" and (t.lemma not in topic.own or t.lemma == topic.verb)
    ]
    described = [t for t in stored.tokens if t.kind == "word" and t not in added]
    if any(map(topic.holds, key + added)):
        return Bearing.DIRECT, "standing"
    if any(token.among("attitude") for token in key + added):
        return _ASIDE
    if any(token.among("ending") for token in stored.tokens) and topic.covers(key + added):
        return _NAMES_ONLY
    words = key + added
    has_an_acronym = any(token.kind == "name" and len(token.text) < 5 for token in keys)
    is_legible = (
        has_an_acronym
        or bool(key and (key[-1].word.is_english or len(key[-1].text) < 4))
        or sum(t.word.is_english for t in words) * 2 > len(words)
    )
    is_placed = preposition_before(stored, anchor) and (len(added) < 2 or described)
    return _TAKEN_FOR_GRANTED if is_legible or is_placed else _NAMES_ONLY


def _about_the_anchor(stored: Claim, verb: Verb, topic: Topic) -> Judgement:
    """It is the subject, though the user's own sentence had it after the verb."""
    subject, rest = stored.subject, stored.complement
    paraphrases = any(_is_paraphrase(token, topic) for token in [verb.main, *rest])
    if paraphrases and _mentions_user(rest):
        return Bearing.DIRECT, verb.aspect  # "X is the user's employer"
    if _mentions_user(rest) and not verb.main.among("attitude"):
        return Bearing.LOOSE, verb.aspect
    is_users = _mentions_user(subject) or any(token.text == "'s" for token in subject)
    said_of_it = next((token for token in [verb.main, *rest] if token.is_content), None)
    if said_of_it and topic.is_foreign(said_of_it):
        return _TAKEN_FOR_GRANTED if is_users else _ASIDE  # "Their job at X pays well"
    is_role = any(_is_paraphrase(token, topic) for token in subject) or (
        paraphrases and len(rest) < 3
    )
    return (
        (Bearing.DIRECT, verb.aspect)
        if is_users or (is_role and verb.lemma == "be")
        else _NAMES_ONLY
    )


def _takes_for_granted(between: list[Token], topic: Topic, *, is_object: bool) -> bool:
    """Whether the words before the anchor assume the fact: "near their job at X"."""
    is_owned = is_object and any(token.among("owner") for token in between[-3:])
    return is_owned or any(
        _is_paraphrase(token, topic) or (topic.holds(token) and after.among("preposition"))
        for token, after in pairwise(between[-5:])
    )


def _predicate(
    stored: Claim, verb: Verb, said: Claim, topic: Topic, anchors: tuple[Token, Token]
) -> Judgement:
    """The anchor stands where the user had it, or after the verb."""
    anchor, spoken = anchors
    rest = stored.complement
    between = rest[: rest.index(anchor)] if anchor in rest else []
    preposition, as_said = preposition_before(stored, anchor), preposition_before(said, spoken)
    adjective = plain(between)[:1] if verb.lemma == "be" else []
    looks_after = verb.lemma == "look" and between and between[0].text == "after"
    has_other_business = (
        any(token.among("attitude") for token in [verb.main, *adjective])
        or (verb.main.among("reporting") and verb.is_over and not topic.holds(verb.main))
        or (preposition in lexicon.LISTS["nearby"] and preposition != as_said)
    )
    if has_other_business and not looks_after:
        is_object = not as_said and spoken not in said.subject
        is_placed = verb.lemma in ("locate", "situate") and anchor in rest
        return (
            _TAKEN_FOR_GRANTED
            if is_placed or _takes_for_granted(between, topic, is_object=is_object)
            else _ASIDE
        )
    if verb.is_over and verb.main.among("changing") and preposition == "from" != as_said:
        return Bearing.DIRECT, "past"  # "Moved from X"
    complement = between if anchor in rest else rest
    goes_straight = topic.covers(complement)
    as_user_put_it = spoken not in said.subject and preposition == as_said
    if topic.holds(verb.main) or verb.lemma in ("be", "have"):
        is_plain = as_user_put_it or goes_straight or (verb.lemma == "be" and anchor in rest)
        return Bearing.DIRECT if is_plain else Bearing.LOOSE, verb.aspect
    if anchor in stored.subject and not goes_straight and not _mentions_user(complement):
        return _ASIDE  # "Their cousin X is learning Welsh"
    if any(
        lead.among("preposition") and owner.among("owner") and _is_paraphrase(noun, topic)
        for lead, owner, noun in zip(between, between[1:], between[2:], strict=False)
    ):
        return _TAKEN_FOR_GRANTED  # "cycles to their job at X"
    shares_object = any(token.lemma in topic.own for token in complement)
    return Bearing.DIRECT if goes_straight and (
        as_user_put_it or shares_object
    ) else Bearing.LOOSE, verb.aspect


def bearing(stored: Claim, said: Claim, topic: Topic, anchors: tuple[Token, Token]) -> Judgement:
    """`anchors` is a word that both have, in the note and as it was said."""
    verb, (anchor, spoken) = stored.predicate, anchors
    is_equation = verb and verb.lemma == "be" and not preposition_before(stored, anchor)
    is_elsewhere = (
        stored.who.roles
        and not stored.who.is_shared
        and not any(role in topic.own or role in topic.near for role in stored.who.roles)
    )
    if (
        is_elsewhere
        and anchor in stored.subject
        and not stored.who.is_thing
        and spoken not in said.subject
    ):
        return _TAKEN_FOR_GRANTED  # "Their boss, X, is away"
    if is_elsewhere and not is_equation:
        return _ASIDE
    if (
        spoken in said.subject
        and said.who.names
        and _only_identifies(stored, said)
        and not (stored.host and any(map(topic.holds, stored.host.keys)))
    ):
        return _NAMES_ONLY
    is_own_phrase = (
        not stored.verb
        and any(_is_paraphrase(token, topic) for token in stored.tokens)
        and not (verb and topic.holds(verb.main))
    )
    if not verb or is_own_phrase:
        return _phrase(stored, topic, anchor)
    if verb.lemma == topic.verb:
        return Bearing.DIRECT, verb.aspect
    if verb.main.among("ending"):
        return Bearing.DIRECT, "past" if verb.is_over else None
    if anchor in stored.subject and spoken not in said.subject:
        return _about_the_anchor(stored, verb, topic)
    return _predicate(stored, verb, said, topic, anchors)

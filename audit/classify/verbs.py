"""Finds the verb of a clause, and reads its tense and aspect."""

from typing import Literal, NamedTuple

from audit.classify import lexicon
from audit.classify.fact import Fact
from audit.classify.tokens import Token

Aspect = Literal[
    "standing",  # works, is employed, Employer:
    "ongoing",  # is working, has been working, working
    "begun",  # started working
    "perfect",  # has worked
    "past",  # worked
    "past-ongoing",  # was working
    "future",  # will work
    "doubtful",  # may work, does not work
]

ADJECTIVES = lexicon.CURRENCY_ADJECTIVES | lexicon.TEMPORARY_ADJECTIVES | lexicon.PAST_ADJECTIVES
_ADVERBIAL = frozenset(
    ("adverb", "negation", "currency", "temporary", "permanent", "past", "date", "as-of", "since")
) | {"length", "end"}
_OPENS_COMPLEMENT = _ADVERBIAL | {"preposition", "determiner", "name", "subject"}
_ANY_TOPIC = frozenset().union(*lexicon.TOPICS)


class Verb(NamedTuple):
    """A run of auxiliaries and their main verb, as indices into the clause."""

    first: int
    last: int
    lemma: str
    aspect: Aspect
    is_perfect: bool = False


def is_adverbial(token: Token) -> bool:
    return token.kind in _ADVERBIAL and token.text not in ADJECTIVES


def _next_index(tokens: list[Token], index: int) -> int:
    """The first token after this one that is no adverbial; past the end if there is none."""
    index += 1
    while index < len(tokens) and is_adverbial(tokens[index]):
        index += 1
    return index


def _takes_complement(tokens: list[Token], index: int) -> bool:
    return index + 1 == len(tokens) or tokens[index + 1].kind in _OPENS_COMPLEMENT


def is_participle(tokens: list[Token], index: int, fact: Fact, *, after_be: bool = False) -> bool:
    """Whether an -ing word is a verb, and not as in "living situation" or "teaching assistant"."""
    token = tokens[index]
    if token.word.inflection != "ing" or token.text == "acting":
        return False
    following = tokens[index + 1] if index + 1 < len(tokens) else None
    is_users_verb = token.word.lemma == fact.verb
    if following and following.kind in ("word", "past") and following.word.lemma in lexicon.ROLES:
        is_object = following.text in fact.nouns or following.text.endswith("s")
        return is_object and (after_be or (is_users_verb and following.text in fact.nouns))
    if is_users_verb or (after_be and _takes_complement(tokens, index)):
        return True
    if token.text in lexicon.NOUNS_IN_ING:
        return bool(following and following.kind in ("preposition", "determiner"))
    return after_be or token.text not in fact.nouns


def _is_verb(tokens: list[Token], index: int, previous: Token | None, fact: Fact) -> bool:
    token = tokens[index]
    word = token.word
    if previous and previous.kind == "subject":
        return previous.text != "user" or word.inflection != "base"
    if previous and previous.kind not in ("word", "name", "number"):
        return False
    if token.text in fact.nouns and word.lemma != fact.verb:
        return False
    familiar = word.lemma == fact.verb or word.lemma in _ANY_TOPIC
    complemented = _takes_complement(tokens, index)
    if word.inflection == "ing":
        return is_participle(tokens, index, fact) and (not previous or (familiar and complemented))
    if word.inflection == "base":
        plural = not previous or previous.kind == "name" or previous.text.endswith("s")
        leads_on = complemented and index + 1 < len(tokens)
        return plural and leads_on and (word.lemma == fact.verb or not word.can_be_noun or not fact.verb)
    following = _next_index(tokens, index)
    if following < len(tokens) and tokens[following].kind == "auxiliary":
        return word.lemma in lexicon.REPORTING
    if word.inflection == "ed":
        return complemented or familiar or word.lemma in lexicon.STARTING | lexicon.REPORTING
    if following == len(tokens) and index + 1 == following and word.can_be_noun:
        return word.lemma == fact.verb
    return word.is_english and (complemented or familiar or not word.can_be_noun or not previous)


def find_verb(tokens: list[Token], fact: Fact) -> Verb | None:
    previous = None
    for index, token in enumerate(tokens):
        if token.kind == "auxiliary" or token.text == "im":
            return _read_group(tokens, index, fact)
        could_be_verb = token.kind in ("word", "ending") or token.text in ("visiting", "borrows")
        if could_be_verb and token.word.inflection and _is_verb(tokens, index, previous, fact):
            return _read_group(tokens, index, fact)
        if previous and previous.text == "used to" and token.kind == "word":
            return Verb(index, index, token.word.lemma, "past")
        if not is_adverbial(token) or token.text == "used to":
            previous = token
    return None


def _is_be(token: Token) -> bool:
    return token.text in lexicon.BE or token.text in ("'s", "im")


def _main_verb(tokens: list[Token], auxiliary: int, fact: Fact) -> int | None:
    """The verb that the last auxiliary helps, unless it is the main verb itself."""
    index = _next_index(tokens, auxiliary)
    if index == len(tokens) or tokens[index].kind not in ("word", "ending", "temporary"):
        return None
    token = tokens[index]
    if token.word.inflection == "ed" and token.kind != "temporary":
        return index
    if _is_be(tokens[auxiliary]):
        return index if is_participle(tokens, index, fact, after_be=True) else None
    if tokens[auxiliary].text in lexicon.HAVE:
        return index if token.text in ("run", "come", "become", "read", "put", "quit") else None
    return index if token.word.inflection == "base" else None


def _aspect(helpers: list[str], main: Token, fact: Fact) -> Aspect:
    inflection = main.word.inflection if main.kind != "auxiliary" else None
    chain = helpers or [main.text]
    if chain[0] in lexicon.MODALS:
        return "doubtful"
    if inflection == "ing" or "being" in helpers:
        return "past-ongoing" if chain[0] in lexicon.PAST_AUXILIARIES else "ongoing"
    if chain[0] in lexicon.FUTURE:
        return "future"
    arrives = main.word.lemma in lexicon.ARRIVING and main.word.lemma != fact.verb
    if arrives and inflection == "ed" and fact.verb:
        return "standing"
    if chain[0] in lexicon.PAST_AUXILIARIES:
        return "past"
    if helpers and main.text != "got" and (helpers[0] in lexicon.HAVE or "been" in (*helpers, main.text)):
        return "perfect"
    if not helpers and inflection == "ed" and main.text not in lexicon.STATE_PARTICIPLES:
        return "past"
    return "standing"


def _chained(tokens: list[Token], verb: Verb, fact: Fact) -> Verb:
    """Follows "started working", "continues to work" and "plans to work" to the second verb."""
    index = verb.last + 1
    infinitive = index < len(tokens) and tokens[index].text == "to"
    index = _next_index(tokens, index) if infinitive else index
    if index >= len(tokens):
        return verb
    token = tokens[index]
    if infinitive and token.kind == "auxiliary":
        inner = _read_simple_group(tokens, index, fact)
    elif token.word.inflection == ("base" if infinitive else "ing") and token.kind != "preposition":
        inner = Verb(index, index, token.word.lemma, "standing" if infinitive else "ongoing")
    else:
        return verb
    aspect: Aspect
    if verb.lemma in lexicon.STARTING:
        aspect = "ongoing" if verb.aspect == "ongoing" else "begun"
    elif verb.lemma in lexicon.STOPPING:
        aspect = "past" if verb.aspect in ("past", "perfect") or verb.lemma == "quit" else "standing"
    elif verb.lemma in lexicon.CONTINUING or verb.lemma in lexicon.REPORTING:
        aspect = "ongoing" if "ongoing" in (verb.aspect, inner.aspect) else inner.aspect
    elif verb.lemma in lexicon.INTENDING and infinitive:
        aspect = "future"
    else:
        return verb
    return Verb(verb.first, inner.last, inner.lemma, aspect)


def _read_simple_group(tokens: list[Token], first: int, fact: Fact) -> Verb:
    helpers: list[str] = []
    last = first
    while tokens[last].kind == "auxiliary" or tokens[last].text == "im":
        following = _next_index(tokens, last)
        is_auxiliary = following < len(tokens) and tokens[following].kind == "auxiliary"
        helped = following if is_auxiliary else _main_verb(tokens, last, fact)
        if helped is None:
            break
        helpers.append(tokens[last].text)
        last = helped
    main = tokens[last]
    lemma = "be" if _is_be(main) else "have" if main.text in lexicon.HAVE else main.word.lemma
    aspect = _aspect(helpers, main, fact)
    around = tokens[max(first - 1, 0) : last + 1 + (main.kind == "auxiliary")]
    if any(token.text in ("not", "n't", "never") for token in around):
        aspect = "doubtful"
    return Verb(first, last, lemma, aspect, aspect == "perfect" or "been" in helpers)


def _read_group(tokens: list[Token], first: int, fact: Fact) -> Verb:
    return _chained(tokens, _read_simple_group(tokens, first, fact), fact)


def resolve_clitics(tokens: list[Token], fact: Fact) -> None:
    """Decides whether each 's is a verb, as in "user's working", or marks an owner."""
    for index, token in enumerate(tokens):
        if token.text != "'s":
            continue
        following = _next_index(tokens, index)
        is_verb = tokens[index - 1].text in ("it", "he", "she", "that", "who", "there", "this")
        if not is_verb and following < len(tokens):
            after = tokens[following]
            is_verb = after.kind in ("auxiliary", "determiner", "preposition") or (
                is_participle(tokens, following, fact)
                and (after.word.lemma == fact.verb or _takes_complement(tokens, following))
            )
        token.kind = "auxiliary" if is_verb else "determiner"

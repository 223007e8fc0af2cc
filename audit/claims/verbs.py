"""Finds the verb of a clause, and reads its tense and aspect."""

from typing import Literal, NamedTuple

from audit.claims import lexicon
from audit.claims.fact import Fact
from audit.claims.tokens import Token

Aspect = Literal[
    "standing",  # works, is employed, Employer:
    "ongoing",  # is working, has been working, working
    "begun",  # started working
    "arrived",  # joined, was assigned
    "perfect",  # has worked
    "past",  # worked
    "past-ongoing",  # was working
    "future",  # will work
    "doubtful",  # may work, does not work
]

_ADVERBIAL = frozenset(
    ("adverb", "negation", "currency", "temporary", "permanent", "past", "date", "as-of", "since")
) | {"length", "end"}
_OPENS_COMPLEMENT = ("preposition", "determiner", "name", "subject")
_ANY_TOPIC = frozenset().union(*lexicon.TOPICS)


class Verb(NamedTuple):
    """A run of auxiliaries and their main verb, as indices into the clause."""

    first: int
    last: int
    lemma: str
    aspect: Aspect
    is_perfect: bool = False

    @property
    def is_over(self) -> bool:
        return self.aspect in ("past", "perfect")


def is_adverbial(token: Token) -> bool:
    return token.kind in _ADVERBIAL and token.text not in lexicon.ADJECTIVES


def _next_index(tokens: list[Token], index: int) -> int:
    """The first token after this one that is no adverbial; past the end if there is none."""
    index += 1
    while index < len(tokens) and is_adverbial(tokens[index]):
        index += 1
    return index


def takes_complement(tokens: list[Token], index: int) -> bool:
    if index + 1 == len(tokens):
        return True
    return tokens[index + 1].kind in _OPENS_COMPLEMENT or is_adverbial(tokens[index + 1])


def is_participle(tokens: list[Token], index: int, fact: Fact, *, after_be: bool = False) -> bool:
    """Whether an -ing word is a verb, and not as in "living situation" or "teaching assistant"."""
    token = tokens[index]
    if token.word.inflection != "ing" or token.text == "acting":
        return False
    following = tokens[index + 1] if index + 1 < len(tokens) else None
    is_users_verb = token.word.lemma == fact.verb
    is_compound = following and following.kind == "word" and token.word.can_be_noun
    if len(tokens) == 2 and is_compound and not is_users_verb:
        return False  # A key: "Running app"
    if following and following.kind in ("word", "past") and following.word.lemma in lexicon.ROLES:
        if index + 2 == len(tokens) and not after_be:
            return False  # A key: "Rowing club"
        is_object = following.text in fact.nouns or following.text.endswith("s")
        return is_object and (after_be or (is_users_verb and following.text in fact.nouns))
    if (
        after_be
        and token.text in lexicon.NOUNS_IN_ING
        and tokens[index - 2].word.lemma in lexicon.ROLES
    ):
        return False  # "Their job is engineering"
    if token.text in lexicon.NOUNS_IN_ING and not (following or after_be):
        return False
    if is_users_verb or (after_be and takes_complement(tokens, index)):
        return True
    if token.text in lexicon.NOUNS_IN_ING:
        return following is not None and (
            following.kind in ("preposition", "determiner")
            or following.word.lemma in lexicon.OTHER_PEOPLE  # "Hosting cousin X"
        )
    return after_be or token.text not in fact.nouns


def _is_verb(tokens: list[Token], index: int, previous: Token | None, fact: Fact) -> bool:
    token = tokens[index]
    word = token.word
    if previous and previous.kind == "subject":
        return previous.text != "user" or word.inflection != "base"
    if previous and previous.kind not in ("word", "name", "number"):
        return False
    if token.text in fact.nouns and word.lemma != fact.verb and token.text not in lexicon.LOANS:
        return False
    familiar = word.lemma == fact.verb or word.lemma in _ANY_TOPIC
    complemented = takes_complement(tokens, index)
    if word.inflection == "ing":
        return is_participle(tokens, index, fact) and (not previous or (familiar and complemented))
    if word.inflection == "base":
        plural = not previous or previous.kind == "name" or previous.text.endswith("s")
        leads_on = complemented and index + 1 < len(tokens)
        return (
            plural
            and leads_on
            and (fact.verb in ("", word.lemma) or (familiar and not word.can_be_noun))
        )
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
    return token.text in lexicon.BE or token.text == "im"


def _main_verb(tokens: list[Token], auxiliary: int, fact: Fact) -> int | None:
    """The verb that the last auxiliary helps, unless it is the main verb itself."""
    index = _next_index(tokens, auxiliary)
    if index == len(tokens) or tokens[index].kind not in ("word", "ending", "temporary"):
        return None
    token = tokens[index]
    if token.word.inflection == "ed" and token.kind != "temporary":
        return index
    if _is_be(tokens[auxiliary]):
        # The second place is for "is house-sitting".
        places = range(index, min(index + 2, len(tokens)))
        return next((at for at in places if is_participle(tokens, at, fact, after_be=True)), None)
    if tokens[auxiliary].text in lexicon.HAVE:
        second = [each.word for each in tokens[index + 1 : index + 2]]
        if second and (second[0].lemma, second[0].inflection) == (fact.verb, "ed"):
            return index + 1  # "has test-driven"
        return index if token.text in ("run", "come", "become", "read", "put") else None
    return index if token.word.inflection == "base" else None


def _arrives(main: Token, fact: Fact) -> bool:
    """Whether a past tense tells how the fact came about: "joined", "was assigned"."""
    lemma = main.word.lemma
    if main.kind != "word" or main.word.inflection != "ed" or fact.verb in ("", lemma):
        return False
    # "Took a job" is how one begins; "took a class" is over.
    return lemma in lexicon.ARRIVING and not (lemma in ("take", "get") and lemma in fact.topic)


def _is_passive(tokens: list[Token], index: int) -> bool:
    """Tells "coached by X" and "based in X" from "coached the X team"."""
    following = tokens[index + 1] if index + 1 < len(tokens) else None
    if following and following.text == "by":
        return True
    has_object = following and following.kind != "preposition" and not is_adverbial(following)
    return tokens[index].text in lexicon.STATE_PARTICIPLES and not has_object


def _aspect(helpers: list[str], tokens: list[Token], last: int, fact: Fact) -> Aspect:
    main = tokens[last]
    inflection = main.word.inflection if main.kind != "auxiliary" else None
    finite = helpers[0] if helpers else main.text
    if finite in lexicon.MODALS:
        return "future" if main.kind == "ending" else "doubtful"
    if inflection == "ing" or "being" in helpers:
        return "past-ongoing" if finite in lexicon.PAST_AUXILIARIES else "ongoing"
    if finite in lexicon.FUTURE:
        return "future"
    if finite in lexicon.PAST_AUXILIARIES:
        aspect: Aspect = "past"
    elif helpers and finite in lexicon.HAVE and main.text != "got":
        if tokens[last - 1].text in ("always", "long"):
            return "standing"
        aspect = "perfect"
    elif not helpers and inflection == "ed" and not _is_passive(tokens, last):
        aspect = "past"
    else:
        return "standing"
    return "arrived" if _arrives(main, fact) else aspect


def _chained(tokens: list[Token], verb: Verb, fact: Fact) -> Verb:
    """Follows "started working", "continues to work" and "plans to work" to the second verb."""
    index = verb.last + 1
    infinitive = index < len(tokens) and tokens[index].text == "to"
    index = _next_index(tokens, index) if infinitive else index
    if index >= len(tokens):
        return verb
    token = tokens[index]
    if token.kind == "auxiliary":
        if not infinitive:
            return verb
        inner = _read_simple_group(tokens, index, fact)
    elif token.kind != "preposition" and token.word.inflection in (
        ("base", "ed") if infinitive else ("ing",)
    ):
        inner = Verb(index, index, token.word.lemma, "standing" if infinitive else "ongoing")
    else:
        return verb
    aspect: Aspect
    if verb.lemma in lexicon.STARTING:
        aspect = "ongoing" if verb.aspect == "ongoing" else "begun"
    elif verb.lemma in lexicon.STOPPING:
        aspect = "past" if verb.is_over else "standing"
    elif verb.lemma in ("need", "have", "consider") and not infinitive:
        return verb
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
    aspect = _aspect(helpers, tokens, last, fact)
    around = tokens[max(first - 1, 0) : last + 1 + (main.kind == "auxiliary")]
    if any(token.text in ("not", "n't", "never") for token in around):
        aspect = "doubtful"
    return Verb(first, last, lemma, aspect, aspect == "perfect" or "been" in helpers)


def _read_group(tokens: list[Token], first: int, fact: Fact) -> Verb:
    return _chained(tokens, _read_simple_group(tokens, first, fact), fact)

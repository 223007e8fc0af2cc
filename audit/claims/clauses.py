"""Cuts a piece of text where a second clause begins with no punctuation to show it."""

from collections.abc import Iterator

from audit.claims.claim import Claim
from audit.claims.layout import Joint, Piece
from audit.claims.sentences import is_participle, plain
from audit.claims.tokens import AUXILIARIES, Token, has
from audit.claims.verbs import FINITE, Verb, find_verb

_SUBJECTS = ("nsubj", "nsubjpass", "expl")
_INTRODUCES = ("reporting", "believing", "wishing", "asking", "hedge", "supposing", "be")

Cut = tuple[int, Joint]


def _subject_start(tokens: list[Token], verb: int, earliest: int) -> int:
    """Where the subject of a second verb begins, by the parse."""
    heads = (tokens[verb], tokens[verb].head)
    subjects = (
        at
        for at in range(earliest, verb)
        if tokens[at].role in _SUBJECTS and tokens[at].head in heads
    )
    start = max(subjects, default=verb)
    while start > earliest:
        before = tokens[start - 1]
        is_unparsed = not (before.tag or before.when)
        leads_the_verb = start == verb and before.among("subject", "adverb", "negation")
        if not (before.head in tokens[start:verb] or is_unparsed or leads_the_verb):
            break
        start -= 1
    return start


def _is_a_second_verb(token: Token, before: Token) -> bool:
    if before.among("owner") or before.text in ("to", "a", "the"):
        return False
    can_be_one = token.kind == "word" and bool(token.word.inflection)
    if can_be_one and before.among("subject") and before.text != "it":
        return True
    return token.tag in FINITE and (
        (can_be_one and token.word.is_english) or token.among(*AUXILIARIES)
    )


def _describes_a_person(tokens: list[Token], place: int, verb: Verb) -> bool:
    """As in "has a cousin staying", "is a nurse working at X" and "mentioned working at X"."""
    token, before = tokens[place], plain(tokens[:place])[-1]
    if not is_participle(token, tokens[place + 1 :]):
        return False
    if verb.main.among("reporting") and (before.text == "about" or before is verb.main):
        return True
    if verb.lemma not in ("be", "have", "get") or before is verb.main:
        return False
    follows_a_noun = before.kind == "name" or before.among("person") or before.tag in ("NN", "NNS")
    is_tagged = token.tag == "VBG" and token.role not in ("amod", "compound")
    return follows_a_noun and is_tagged and not before.among("past-adjective", "compound-head")


def _cut_before(tokens: list[Token], start: int, verb: Verb) -> Cut:
    if tokens[start - 1] is not verb.main and tokens[start - 1].among("linker", "question"):
        start -= 1
    words = [
        t for t in tokens[:start] if (t.is_content and t.text != "assistant") or t is verb.main
    ]
    if words[-1].among(*_INTRODUCES):
        return start, "complement"
    is_linked = tokens[start].among("linker") and tokens[start].text != "that"
    return start, "subordinate" if is_linked else "relative"


def _second_clause(tokens: list[Token], verb: Verb) -> Cut | None:
    after = tokens.index(verb.main) + 1
    for place in range(after, len(tokens)):
        token, before = tokens[place], plain(tokens[:place])[-1]
        if _is_a_second_verb(token, before):
            start = _subject_start(tokens, place, after)
            # "I'll do the beginners course" has no second clause.
            is_a_noun = (
                token.word.inflection == "base" and token.word.can_be_noun and before.tag == "NNS"
            )
            if not (is_a_noun and start == after) or verb.main.among(*_INTRODUCES):
                return _cut_before(tokens, start, verb)
        elif _describes_a_person(tokens, place, verb):
            return tokens.index(before) + 1, "relative"
    return None


def _verb_and_cut(tokens: list[Token], *, may_open: bool) -> tuple[Verb | None, Cut | None]:
    verb = find_verb(tokens, may_open=may_open)
    cut = _second_clause(tokens, verb) if verb else None
    if verb and cut and verb.first.word.inflection == "ing" and verb.first is plain(tokens)[0]:
        # In "Hiking is fun", the first verb is the subject of the second.
        rest = tokens[cut[0] :]
        later = find_verb(rest, may_open=True)
        if (
            later
            and later.first.tag in FINITE
            and not has(rest[: rest.index(later.first)], "subject", "linker")
        ):
            return later, _second_clause(tokens, later)
    return verb, cut


def _may_share_a_subject(piece: Piece, previous: Claim | None) -> bool:
    """As in "lives in X and works at Y", where the tagger takes "works" for a plural."""
    if not previous or piece.joint not in ("and", "comma", "relative"):
        return False
    is_present = previous.aspect in (None, "standing", "ongoing", "perfect")
    return is_present and previous.tokens[-1].tag != "NNS"


def clauses_of(piece: Piece, previous: Claim | None) -> Iterator[Claim]:
    """Each with at most one verb."""
    tokens, joint, opener = piece.tokens, piece.joint, piece.opener
    heading = piece.heading.tokens if piece.heading else []
    may_open = _may_share_a_subject(piece, previous)
    while tokens:
        verb, cut = _verb_and_cut(tokens, may_open=may_open)
        length, next_joint = cut or (len(tokens), joint)
        own, tokens = tokens[:length], tokens[length:]
        is_key = piece.is_key and not tokens
        yield Claim(own, joint, opener, verb, [], heading, is_key, piece.is_queried)
        joint, opener, may_open = next_joint, None, False

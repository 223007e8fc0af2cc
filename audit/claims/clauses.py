"""A text's pieces as claims, each with at most one verb and all of its own subject."""

from collections.abc import Iterator

from audit.claims.claim import Claim
from audit.claims.layout import LONGEST_PIECE, OPENS_SENTENCE, Joint, Piece
from audit.claims.sentences import is_participle, plain
from audit.claims.tokens import ADJECTIVES, AUXILIARIES, Token
from audit.claims.verbs import FINITE, Verb, find_verb

_SUBJECTS = ("nsubj", "nsubjpass", "expl")
_INTRODUCES = ("reporting", "believing", "wishing", "asking", "hedge", "supposing", "be")
_LONGEST_SUBJECT = 3
"""In pieces."""


def _subject_start(tokens: list[Token], verb: int, earliest: int) -> int:
    """Where the subject of a second verb begins, by the parse."""
    heads = (tokens[verb], tokens[verb].head)
    subjects = [
        at
        for at in range(earliest, verb)
        if tokens[at].role in _SUBJECTS and tokens[at].head in heads
    ]
    start = subjects[-1] if subjects else verb
    while start > earliest and (
        tokens[start - 1].head in tokens[start:verb]
        or (not tokens[start - 1].tag and not tokens[start - 1].when)
        or (tokens[start - 1].among("subject", "adverb", "negation") and start == verb)
    ):
        start -= 1
    return start


def _describes_a_person(tokens: list[Token], place: int, verb: Verb) -> bool:
    """As in "has a cousin staying", "is a nurse working at X" and "mentioned working at X"."""
    token, before = tokens[place], plain(tokens[:place])[-1]
    if not is_participle(token, tokens[place + 1 :]):
        return False
    if verb.main.among("reporting") and (before.text == "about" or before is verb.main):
        return True
    follows_noun = before.kind == "name" or before.among("person") or before.tag in ("NN", "NNS")
    is_tagged = token.tag == "VBG" and token.role not in ("amod", "compound")
    return (
        verb.lemma in ("be", "have", "get")
        and before is not verb.main
        and not before.among("past-adjective", "compound-head")
        and follows_noun
        and is_tagged
    )


def _second_clause(tokens: list[Token], verb: Verb) -> tuple[int, Joint] | None:
    """Where another clause begins with no punctuation to show it."""
    after = tokens.index(verb.main) + 1
    for place in range(after, len(tokens)):
        token, before = tokens[place], plain(tokens[:place])[-1]
        has_pronoun = (
            before.among("subject") and bool(token.word.inflection) and token.kind == "word"
        )
        is_finite = token.tag in FINITE and (
            (token.kind == "word" and token.word.is_english and token.word.inflection)
            or token.among(*AUXILIARIES)
        )
        is_the_object = (
            token.word.inflection == "base"
            and token.word.can_be_noun
            and before.tag == "NNS"
            and _subject_start(tokens, place, after) == after
            and not verb.main.among(*_INTRODUCES)
        )
        if is_the_object:
            continue  # "I'll do the beginners course"
        if (
            (is_finite or (has_pronoun and before.text != "it"))
            and not before.among("owner")
            and before.text not in ("to", "a", "the")
        ):
            start = _subject_start(tokens, place, after)
            if start > after and tokens[start - 1].among("linker", "question"):
                start -= 1
            introduces = [
                each
                for each in tokens[:start]
                if (each.is_content and each.text != "assistant") or each is verb.main
            ][-1]
            if introduces.among(*_INTRODUCES):
                return start, "complement"
            return start, "subordinate" if tokens[start].among("linker") and tokens[
                start
            ].text != "that" else "relative"
        if _describes_a_person(tokens, place, verb):
            while tokens[place - 1].is_adverbial:
                place -= 1
            return place, "relative"
    return None


def _verb_and_rest(
    tokens: list[Token], *, may_open: bool
) -> tuple[Verb | None, tuple[int, Joint] | None]:
    verb = find_verb(tokens, may_open=may_open)
    second = _second_clause(tokens, verb) if verb else None
    if verb and second and verb.first.word.inflection == "ing" and verb.first is plain(tokens)[0]:
        # In "Hiking is fun", the first verb is the subject of the second.
        rest = tokens[second[0] :]
        later = find_verb(rest, may_open=True)
        is_own = later and any(
            token.among("subject", "linker") for token in rest[: rest.index(later.first)]
        )
        if later and later.first.tag in FINITE and not is_own:
            return later, _second_clause(tokens, later)
    return verb, second


def _one_verb_each(piece: Piece, previous: Claim | None) -> Iterator[Claim]:
    tokens, joint, opener = piece.tokens, piece.joint, piece.opener
    heading = piece.heading.tokens if piece.heading else []
    last = previous.tokens[-1] if previous else None
    may_open = bool(
        previous
        and last
        and joint in ("and", "comma", "relative")
        and (not previous.predicate or previous.aspect in ("standing", "ongoing", "perfect"))
        and last.tag != "NNS"
    )
    while tokens:
        verb, second = _verb_and_rest(tokens, may_open=may_open)
        length, next_joint = second or (len(tokens), joint)
        own, tokens = tokens[:length], tokens[length:]
        yield Claim(
            own, joint, opener, verb, [], heading, piece.is_key and not tokens, piece.is_queried
        )
        joint, opener, may_open = next_joint, None, False


def _is_bare(claim: Claim) -> bool:
    return not any(token.is_content and not token.among(*ADJECTIVES) for token in claim.tokens)


def _take_subject(claims: list[Claim], claim: Claim) -> None:
    """Joins "User's niece, Jo, lives here" and "User and their wife are renting" again."""
    opening = len(claims) - 1
    while (
        opening > 0
        and claims[opening].joint in ("comma", "relative", "bracket", "and")
        and (not claims[opening].verb or claims[opening].joint in ("relative", "bracket"))
    ):
        opening -= 1
    if opening < 0 or len(claims) - opening > _LONGEST_SUBJECT + 1:
        return
    if (
        claims[opening].joint in OPENS_SENTENCE
        and not plain(claims[opening].tokens)
        and opening + 1 < len(claims)
    ):
        opening += 1  # "Until June, the user, a keen birder, ..."
    first, rest = claims[opening], claims[opening + 1 :]
    tokens = plain(first.tokens)
    if (
        first.verb
        or first.is_key
        or not tokens
        or first.joint not in (*OPENS_SENTENCE, "complement", "subordinate", "value")
        and not (opening and not plain(claims[opening - 1].tokens))
    ):
        return
    if claim.joint == "and":
        is_person = any(
            token.among("speaker", "person") or token.kind == "name" for token in tokens
        )
        if (
            rest
            or not (is_person and plain(claim.subject))
            or len(tokens) > 4
            or (
                claim.subject[0].among("subject")
                and tokens[-1].text != "user"
                and not tokens[-1].among("person")
            )
        ):
            return
    elif (
        plain(claim.subject)
        or (
            claim.verb
            and claim.verb.first.tag not in FINITE
            and claim.verb.first.word.inflection != "s"
        )
        or tokens[0].among("preposition", "negation", "no")
        or not rest
    ):
        return
    # What stands beside "User" is a fact of its own; beside "their niece", it is her name.
    joined = [first] + [
        each
        for each in rest
        if not each.verb
        and each.joint != "bracket"
        and (_is_bare(each) or not tokens[-1].among("subject"))
    ]
    for aside in rest:
        aside.host = None
    between = [claim.opener] if claim.opener else []
    claim.tokens = [token for each in joined for token in each.tokens] + between + claim.tokens
    claim.joint, claim.opener, claim.keys = first.joint, first.opener, first.keys
    claims[opening:] = [claim, *(each for each in rest if each not in joined)]


def _completes(key: Claim, value: Claim) -> bool:
    """Tells "Staying at: X" from "Teaching: lecturer at X", where the key is only a category."""
    if not key.verb or value.verb or key.verb.main.among("reporting"):
        return False
    if len(plain(key.tokens)) > 1:
        return not (
            key.verb.is_over
            and key.tokens[-1] is key.verb.main
            and key.verb.main.among("empty-key", "filler")
        )
    return not any(token.among("person", "compound-head") for token in value.tokens[:2])


def _take_key(claims: list[Claim], value: Claim) -> None:
    at = next(
        (
            at
            for at in range(len(claims) - 1, max(len(claims) - 4, -1), -1)
            if claims[at].is_key or claims[at].joint != "bracket"
        ),
        None,
    )
    key = claims[at] if at is not None else None
    if at is None or key is None:
        return
    is_stated = key.verb and value.verb and len(plain(key.tokens)) > 1
    if value.joint == "dash":  # A key can do without a colon: "Employer - X".
        if (
            key.joint not in OPENS_SENTENCE
            or key.keys
            or len(key.tokens) > 3
            or is_stated
            or any(token.kind == "name" for token in key.tokens)
            or (key.verb and key.complement and not key.complement[-1].among("preposition"))
        ):
            return
    elif not key.is_key or is_stated:
        value.joint = "complement" if key.verb else "sentence"
        return
    if _completes(key, value) or (
        value.verb and all(token.among("subject") for token in key.tokens)
    ):
        value.tokens, value.verb, value.keys = (
            key.tokens + value.tokens,
            key.verb or value.verb,
            key.keys,
        )
    else:
        value.keys = (key.keys + key.tokens)[-LONGEST_PIECE:]
    value.joint = "sentence" if key.joint == "comma" else key.joint
    claims[at] = value


def _continues(claims: list[Claim], claim: Claim) -> None:
    """A phrase after a comma or "and" hangs on the verb or key before it."""
    before = next((each for each in reversed(claims[-4:]) if each.joint != "bracket"), None)
    if not before or claim.is_key:
        return
    opening = claim.tokens[0]
    has_marks = any(token.is_adverbial for token in claim.tokens)
    is_apart = (
        opening.is_adverbial
        or (has_marks and opening.among("preposition"))
        or any(token.among("negation", *ADJECTIVES) for token in claim.tokens)
    )
    is_joined = claim.opener and claim.opener.text in ("and", "or") and not is_apart
    if claim.opener and is_joined and before is claims[-1] and len(before.tokens) < LONGEST_PIECE:
        before.tokens = [*before.tokens, claim.opener, *claim.tokens]
        before.is_queried |= claim.is_queried
        claim.tokens = []
    else:
        claim.host = before.host or before


def _resume(claims: list[Claim], claim: Claim) -> None:
    """Joins "User is, for now, working at X" again."""
    opening = next(
        (at for at in reversed(range(max(len(claims) - 3, 0), len(claims))) if claims[at].verb),
        None,
    )
    first = claims[opening] if opening is not None else None
    if (
        first
        and first.verb
        and opening != len(claims) - 1
        and first.verb.main.among("be", "have")
        and not first.complement
        and not plain(claim.subject)
    ):
        asides = claims[opening + 1 :]
        claim.tokens = (
            first.tokens
            + [token for each in asides if _is_bare(each) for token in each.tokens]
            + claim.tokens
        )
        claim.joint, claim.opener, claim.verb = first.joint, first.opener, find_verb(claim.tokens)
        claims[opening:] = [claim]


def _take_setting(claims: list[Claim], claim: Claim) -> None:
    """Moves the opening of "At X, the user is teaching" to where the rest expects it."""
    opening = claims[-1] if claims and claims[-1] is not claim else None
    if (
        opening
        and claim.verb
        and plain(claim.subject)
        and not opening.verb
        and opening.joint in OPENS_SENTENCE
        and opening.tokens[0].text in ("at", "in")
        and any(token.kind == "name" for token in opening.tokens)
    ):
        claim.tokens, claim.joint = claim.tokens + opening.tokens, opening.joint
        claims[-1] = claim


def claims_of(pieces: list[Piece]) -> list[Claim]:
    claims: list[Claim] = []
    for piece in pieces:
        for claim in _one_verb_each(piece, claims[-1] if claims else None):
            if claim.joint in ("value", "dash"):
                _take_key(claims, claim)
            elif claim.verb and claim.joint in ("comma", "and"):
                _take_subject(claims, claim)
            if claim.joint == "comma":
                _resume(claims, claim)
                _take_setting(claims, claim)
            is_placed = claim in claims[-_LONGEST_SUBJECT - 1 :]
            if not (is_placed or claim.verb) and claim.joint in ("comma", "and", "dash", "bracket"):
                _continues(claims, claim)
            if claim.tokens and not is_placed:
                claims.append(claim)
    sentence = 0
    for place, claim in enumerate(claims):
        sentence += claim.joint in OPENS_SENTENCE
        claim.place, claim.sentence = place, sentence
    return claims

"""Joins what punctuation has parted, so that each claim has all of its own subject and its key."""

from audit.claims.claim import Claim
from audit.claims.clauses import clauses_of
from audit.claims.layout import LONGEST_PIECE, OPENS_SENTENCE, Piece
from audit.claims.sentences import plain
from audit.claims.tokens import ADJECTIVES, Token, has, spells
from audit.claims.verbs import FINITE, find_verb

_REACH = 4
"""How many claims back a subject, a key or a verb is looked for."""
_LONGEST_KEY = 3


def _is_bare(claim: Claim) -> bool:
    return all(token.among(*ADJECTIVES) for token in claim.tokens if token.is_content)


def _has_a_name(tokens: list[Token]) -> bool:
    return any(token.kind == "name" for token in tokens)


def _is_an_aside(claim: Claim) -> bool:
    return claim.joint in ("relative", "bracket") or (
        claim.joint in ("comma", "and") and not claim.verb
    )


def _lone_subject(claims: list[Claim]) -> int | None:
    """Where a noun phrase opens the sentence, and only asides have followed it."""
    near = range(len(claims) - 1, max(len(claims) - _REACH, 0) - 1, -1)
    place = next((at for at in near if not (at and _is_an_aside(claims[at]))), None)
    if place is None:
        return None
    opening = claims[place]
    if opening.joint in OPENS_SENTENCE and not plain(opening.tokens) and place + 1 < len(claims):
        place += 1  # "Until June, the user, a keen birder, ..."
    phrase = claims[place]
    opens = phrase.joint in (*OPENS_SENTENCE, "complement", "subordinate", "value")
    follows_adverbs = place and not plain(claims[place - 1].tokens)
    is_a_phrase = plain(phrase.tokens) and not (phrase.verb or phrase.is_key)
    return place if is_a_phrase and (opens or follows_adverbs) else None


def _is_a_partner(phrase: list[Token], claim: Claim) -> bool:
    """As "User" is in "User and their wife are renting"."""
    if not (plain(claim.subject) and (has(phrase, "speaker", "person") or _has_a_name(phrase))):
        return False
    is_someone = spells(phrase[-1:], "user") or has(phrase[-1:], "person")
    return len(phrase) <= _REACH and (is_someone or not claim.subject[0].among("subject"))


def _lacks_its_subject(phrase: Claim, claim: Claim) -> bool:
    """As "lives here" does in "User's niece, Jo, lives here"."""
    verb = claim.verb
    is_finite = verb and (verb.first.tag in FINITE or verb.first.word.inflection == "s")
    is_a_field = phrase.keys and verb and verb.first.among("modal")  # "Gym: X (new, might switch)"
    is_a_noun = not (is_a_field or has(plain(phrase.tokens)[:1], "preposition", "negation", "no"))
    return bool(is_finite) and is_a_noun and not plain(claim.subject)


def _take_subject(claims: list[Claim], claim: Claim) -> None:
    if (place := _lone_subject(claims)) is None:
        return
    phrase, *asides = claims[place:]
    tokens = plain(phrase.tokens)
    if claim.joint == "and":
        if asides or not _is_a_partner(tokens, claim):
            return
    elif not (asides and _lacks_its_subject(phrase, claim)):
        return
    # What stands beside "User" is a fact of its own; beside "their niece", it is her name.
    phrases = (each for each in asides if not each.verb and each.joint != "bracket")
    joined = [
        phrase,
        *(each for each in phrases if _is_bare(each) or not has(tokens[-1:], "subject")),
    ]
    for aside in asides:
        aside.host = None
    between = [claim.opener] if claim.opener else []
    claim.tokens = [token for each in joined for token in each.tokens] + between + claim.tokens
    claim.joint, claim.opener, claim.keys = phrase.joint, phrase.opener, phrase.keys
    claims[place:] = [claim, *(each for each in asides if each not in joined)]


def _completes(key: Claim, value: Claim) -> bool:
    """Tells "Staying at: X" from "Teaching: lecturer at X", where the key is only a category."""
    if value.verb:
        return all(token.among("subject") for token in key.tokens)
    if not key.verb or key.has_verb("reporting"):
        return False
    if len(plain(key.tokens)) == 1:
        return not has(value.tokens[:2], "person", "compound-head")
    if key.complement:
        return True
    is_a_compound = key.aspect == "ongoing" and not key.verb.helpers  # "Incident logging:"
    return not (is_a_compound or (key.is_over and key.has_verb("empty-key", "filler")))


def _may_be_a_key(phrase: Claim) -> bool:
    """A key can do without a colon: "Employer - X"."""
    is_short = len(phrase.tokens) <= _LONGEST_KEY and not _has_a_name(phrase.tokens)
    is_whole = phrase.verb and phrase.complement and not has(phrase.complement[-1:], "preposition")
    return phrase.joint in OPENS_SENTENCE and is_short and not (phrase.keys or is_whole)


def _take_key(claims: list[Claim], value: Claim) -> None:
    near = reversed(range(max(len(claims) - _LONGEST_KEY, 0), len(claims)))
    place = next((at for at in near if claims[at].is_key or claims[at].joint != "bracket"), None)
    if place is None:
        return
    key = claims[place]
    if value.verb and value.tokens[-1] is value.verb.first and value.verb.main.word.can_be_noun:
        value.verb = None if _has_a_name(value.subject) else value.verb  # "Employer: Acme tools"
    if key.is_key and len(key.tokens) == 1 and key.tokens[0].word.inflection == "base":
        key.verb = None  # "end: unknown"
    is_a_title = key.verb and key.aspect == "ongoing" and not (key.verb.helpers or key.complement)
    are_two_clauses = key.verb and value.verb and len(plain(key.tokens)) > 1 and not is_a_title
    if are_two_clauses or not (_may_be_a_key(key) if value.joint == "dash" else key.is_key):
        if value.joint == "value":
            value.joint = "complement" if key.verb else "sentence"
        return
    if _completes(key, value):
        value.tokens, value.verb, value.keys = (
            key.tokens + value.tokens,
            key.verb or value.verb,
            key.keys,
        )
    else:
        value.keys = (key.keys + key.tokens)[-LONGEST_PIECE:]
    value.joint = "sentence" if key.joint == "comma" else key.joint
    claims[place] = value


def _resume(claims: list[Claim], claim: Claim) -> None:
    """Joins "User is, for now, working at X" again."""
    near = reversed(range(max(len(claims) - _LONGEST_KEY, 0), len(claims)))
    place = next((at for at in near if claims[at].verb), None)
    if place is None:
        return
    opening, *asides = claims[place:]
    if (
        asides
        and opening.has_verb("be", "have")
        and not (opening.complement or plain(claim.subject))
    ):
        between = [token for each in asides if _is_bare(each) for token in each.tokens]
        claim.tokens = opening.tokens + between + claim.tokens
        claim.joint, claim.opener, claim.verb = (
            opening.joint,
            opening.opener,
            find_verb(claim.tokens),
        )
        claims[place:] = [claim]


def _take_setting(claims: list[Claim], claim: Claim) -> None:
    """Moves the opening of "At X, the user is teaching" to where the rest expects it."""
    if not claims or (opening := claims[-1]).verb or opening.joint not in OPENS_SENTENCE:
        return
    if (
        plain(claim.subject)
        and spells(opening.tokens[:1], "at", "in")
        and _has_a_name(opening.tokens)
    ):
        claim.tokens, claim.joint = claim.tokens + opening.tokens, opening.joint
        claims[-1] = claim


def _continue(claims: list[Claim], phrase: Claim) -> None:
    """A phrase after a comma or "and" hangs on the verb or key before it."""
    before = next((each for each in reversed(claims[-_REACH:]) if each.joint != "bracket"), None)
    if not before or phrase.is_key:
        return
    opening = phrase.tokens[0]
    has_a_time = opening.among("preposition") and any(token.is_adverbial for token in phrase.tokens)
    is_apart = opening.is_adverbial or has_a_time or has(phrase.tokens, "negation", *ADJECTIVES)
    has_room = before is claims[-1] and len(before.tokens) < LONGEST_PIECE
    if phrase.opener and phrase.conjunction in ("and", "or") and has_room and not is_apart:
        before.tokens = [*before.tokens, phrase.opener, *phrase.tokens]
        before.is_queried |= phrase.is_queried
        phrase.tokens = []
    else:
        phrase.host = before.host or before


def _place(claims: list[Claim], claim: Claim) -> None:
    if claim.joint in ("value", "dash"):
        _take_key(claims, claim)
    elif claim.verb and claim.joint in ("comma", "and"):
        _take_subject(claims, claim)
    if claim.joint == "comma":
        _resume(claims, claim)
        _take_setting(claims, claim)
    if claim in claims[-_REACH:]:
        return
    if not claim.verb and claim.joint in ("comma", "and", "dash", "bracket"):
        _continue(claims, claim)
    if claim.tokens:
        claims.append(claim)


def claims_of(pieces: list[Piece]) -> list[Claim]:
    claims: list[Claim] = []
    for piece in pieces:
        for clause in clauses_of(piece, claims[-1] if claims else None):
            _place(claims, clause)
    sentence = 0
    for place, claim in enumerate(claims):
        sentence += claim.joint in OPENS_SENTENCE
        claim.place, claim.sentence = place, sentence
    return claims

"""The names and numbers in a note that the user never said."""

from collections.abc import Iterator
from typing import NamedTuple

from audit.claims.claim import Claim
from audit.claims.dates import COUNTS, LENGTH
from audit.claims.identity import is_users_name
from audit.claims.lexicon import ALTERNATIVES
from audit.claims.likeness import Vocabulary, are_alike, number_of
from audit.claims.match import Match
from audit.claims.tokens import Token

_MOST_COUNTED = 4
"""A writer can count up to this for itself: "Jo and Sam" are two children."""


class Novelty(NamedTuple):
    token: Token
    in_place_of: Token | None
    """What the user said instead, if they did."""


def _beside(tokens: list[Token], token: Token) -> list[Token]:
    place = tokens.index(token)
    return [
        each
        for each in tokens[max(place - 2, 0) : place + 3]
        if each.is_content and each is not token
    ]


def _whole_name(tokens: list[Token], token: Token) -> list[Token]:
    start = stop = tokens.index(token)
    while start and tokens[start - 1].kind == "name":
        start -= 1
    while stop < len(tokens) and tokens[stop].kind == "name":
        stop += 1
    return tokens[start:stop]


def _is_abbreviated(name: list[Token], spoken: list[Token]) -> bool:
    """Either way round: "NYC" for "New York", "Final Fantasy" for "ff14"."""
    initials = "".join(token.text[0] for token in spoken if token.is_content)
    short = name[0].text
    if (
        len(name) == 1
        and len(short) <= 4
        and (short in initials or (len(short) > 2 and short[:-1] in initials))
    ):
        return True
    letters = "".join(token.text[0] for token in name)
    clipped = (token.text for token in spoken if token.kind == "name" or not token.word.is_english)
    return any(
        text[0] == letters[0]
        and (
            (len(name) > 1 and letters[1] in text[1:4] and len(text) < 5) or _is_within(text, short)
        )
        for text in clipped
    )


def _is_within(short: str, long: str) -> bool:
    rest = iter(long)
    return (
        len(short) < len(long)
        and len(short) < 5
        and all(letter in rest for letter in short if letter.isalpha())
    )


def _is_an_acronym(claim: Claim, token: Token) -> bool:
    """A writer may well spell one out."""
    return (
        token.kind == "name" and len(token.text) < 5 and claim.source.text[token.stop - 1].isupper()
    )


def _follows_the_same(said: list[Token], spoken: Token, stored: list[Token], token: Token) -> bool:
    """As in "120 jerseys" and "120 Holsteins"."""
    before = [
        tokens[max(tokens.index(word) - 1, 0)] for tokens, word in ((said, spoken), (stored, token))
    ]
    return (
        before[0].kind == "number" and before[0].text == before[1].text and before[0] is not spoken
    )


def _other_length(match: Match, stored: Claim) -> Novelty | None:
    """As in "18 months off", where the user said 8. An end is for the losses of ends."""

    def lengths(tokens: list[Token]) -> dict[tuple[str, str], Token]:
        found = (
            (LENGTH.search(token.text), token)
            for token in tokens
            if token.kind in ("length", "since")
        )
        return {
            (str(COUNTS.get(each["count"], each["count"])), each["unit"][0]): token
            for each, token in found
            if each
            and each["count"]
            and each["count"] not in ("a", "an", "few", "couple", "several")
        }

    spoken = lengths(match.message)
    for (count, unit), token in lengths(stored.tokens).items() if not match.end else ():
        others = [each for (_, its_unit), each in spoken.items() if its_unit == unit]
        if (
            len(others) == 1
            and count.isdigit()
            and not match.conversation.spoken.has_number(int(count))
        ):
            return Novelty(token, others[0])
    return None


def _replaced(match: Match, stored: Claim, token: Token, note: Vocabulary) -> Token | None:
    """A word of the same sort and in the same place, which the note lacks."""
    assert match.said
    own = stored.keys + stored.tokens
    neighbours = Vocabulary(_beside(own, token))
    for claims in (
        [match.said],
        match.conversation.around(match.said),
        match.conversation.claims(match.conversation.turns[-1]) if token.kind == "number" else [],
    ):
        for claim in claims:
            tokens = claim.keys + claim.tokens
            for spoken in tokens:
                is_name = spoken.kind == "name" or (
                    spoken.kind == "word"
                    and not spoken.word.is_english
                    and spoken.text.isalpha()
                    and len(spoken.text) > 3
                    and not spoken.word.inflection
                )
                is_name = is_name or (
                    spoken.kind == "word"
                    and spoken.tag.startswith("NN")
                    and _follows_the_same(tokens, spoken, own, token)
                )
                is_alike = (
                    is_name
                    if token.kind == "name"
                    else bool(number_of(spoken))
                    and spoken.text != "one"
                    and (spoken.kind == "number") == (token.kind == "number")
                )
                is_placed = (
                    (claim is match.said and token.kind != "word")
                    or _follows_the_same(tokens, spoken, own, token)
                    or (
                        token.kind == "number"
                        and len(number_of(token) or "") == len(number_of(spoken) or "") > 1
                    )
                    or any(neighbours.likeness(each) for each in _beside(tokens, spoken))
                )
                if (
                    is_alike
                    and is_placed
                    and not note.likeness(spoken)
                    and not (claim.negation and claim.negation.start < spoken.start)
                    and spoken.text not in match.conversation.speakers
                    and not _is_an_acronym(claim, spoken)
                ):
                    return spoken
    return None


def _is_said(token: Token, stored: Claim, match: Match) -> bool:
    conversation = match.conversation
    if conversation.likeness(token):
        return True
    if token.kind == "name":
        name = _whole_name(stored.keys + stored.tokens, token)
        is_the_user = any(is_users_name(each, stored, conversation) for each in name)
        return (
            is_the_user
            or _is_abbreviated(name, match.message or conversation.latest.tokens)
            or token in stored.keys
        )
    number = number_of(token) or ""
    if any(
        short.isdigit() and conversation.spoken.has_number(int(short))
        for short in (
            number.removesuffix("000"),
            number.removeprefix("19"),
            number.removeprefix("20"),
        )
        if len(number) > 3 and len(short) < len(number)
    ):
        return True  # "We have 70" of thousands, or "the 70s".
    hour = number.partition(":")[0]
    is_an_hour = hour.isdigit() and "m" in stored.source.text[token.start : token.stop + 4].lower()
    return is_an_hour and any(
        conversation.spoken.has_number(int(hour) + shift) for shift in (0, 12)
    )


def _alternative(match: Match, stored: Claim, token: Token, note: Vocabulary) -> Token | None:
    """As "left" is to "right", where both describe the same thing."""
    groups = ALTERNATIVES.get(token.text) or ALTERNATIVES.get(token.lemma)
    if not (groups and match.said) or match.conversation.spoken.has(token) or match.said.negation:
        return None
    neighbours = Vocabulary(_beside(stored.keys + stored.tokens, token))
    tokens = match.said.keys + match.said.tokens
    for spoken in tokens:
        others = ALTERNATIVES.get(spoken.text) or ALTERNATIVES.get(spoken.lemma) or frozenset()
        if (
            groups & others
            and not note.has(spoken)
            and not are_alike(spoken, token)
            and any(map(neighbours.likeness, _beside(tokens, spoken)))
        ):
            return spoken
    return None


def novelties(match: Match, stored: Claim) -> Iterator[Novelty]:
    if not match.note:
        return
    if length := _other_length(match, stored):
        yield length
    for token in stored.words:
        if other := _alternative(match, stored, token, match.note.vocabulary):
            yield Novelty(token, other)
        if (
            not (token.kind == "name" or number_of(token))
            or token.text in ("one", "once", "both", "half")
            or _is_said(token, stored, match)
        ):
            continue
        if match.conversation.offered(token) is not None:
            continue
        replaced = _replaced(match, stored, token, match.note.vocabulary) if match.said else None
        number = number_of(token) or ""
        is_counted = token.kind == "word" or (number.isdigit() and int(number) <= _MOST_COUNTED)
        name = _whole_name(stored.keys + stored.tokens, token) if token.kind == "name" else []
        if stored.host and len(name) == len(stored.tokens):
            continue  # "Halifax, Nova Scotia"
        if replaced or not (is_counted or any(map(match.conversation.likeness, name))):
            yield Novelty(token, replaced)

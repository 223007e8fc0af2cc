"""The names and numbers in a note that the user never said."""

import re
from collections.abc import Iterator
from itertools import pairwise, takewhile
from typing import NamedTuple

from audit.claims.claim import Claim
from audit.claims.dates import COUNTS, LENGTH
from audit.claims.identity import is_users_name
from audit.claims.lexicon import ALTERNATIVES, Words
from audit.claims.likeness import Vocabulary, are_alike, is_rare, number_of
from audit.claims.match import Match
from audit.claims.tokens import Token, has

_MOST_COUNTED = 4
"""A writer can count up to this for itself: "Jo and Sam" are two children."""
_LONGEST_ACRONYM = 4
_WEEKDAY = re.compile(r"\b(mon|tues|wednes|thurs|fri|satur|sun)days?\b")
_VAGUE_COUNTS = (None, "a", "an", "few", "couple", "several")


class Novelty(NamedTuple):
    token: Token
    in_place_of: Token | None
    """What the user said instead, if they did."""


class _Word(NamedTuple):
    """A token in its claim."""

    token: Token
    claim: Claim

    @property
    def _around(self) -> tuple[list[Token], list[Token]]:
        tokens = self.claim.keys + self.claim.tokens
        place = tokens.index(self.token)
        return tokens[:place], tokens[place + 1 :]

    @property
    def neighbours(self) -> list[Token]:
        before, after = self._around
        return [token for token in before[-2:] + after[:2] if token.is_content]

    @property
    def count_before(self) -> str | None:
        return next((token.text for token in self._around[0][-1:] if token.kind == "number"), None)

    @property
    def whole_name(self) -> list[Token]:
        before, after = self._around
        leading = list(takewhile(lambda token: token.kind == "name", reversed(before)))[::-1]
        return [*leading, self.token, *takewhile(lambda token: token.kind == "name", after)]

    def has_the_count_of(self, other: "_Word") -> bool:
        """As in "120 jerseys" and "120 Holsteins"."""
        return self.count_before is not None and self.count_before == other.count_before

    def has_a_neighbour_of(self, other: "_Word") -> bool:
        return any(map(Vocabulary(other.neighbours).likeness, self.neighbours))


def _is_within(short: str, long: str) -> bool:
    rest = iter(long)
    return len(short) < len(long) and all(letter in rest for letter in short if letter.isalpha())


def _is_abbreviated(name: list[Token], spoken: list[Token]) -> bool:
    """Either way round: "NYC" for "New York", "Final Fantasy" for "ff14"."""
    initials = "".join(token.text[0] for token in spoken if token.is_content)
    text = name[0].text
    is_in_initials = text in initials or (len(text) > 2 and text[:-1] in initials)
    if len(name) == 1 and len(text) <= _LONGEST_ACRONYM and is_in_initials:
        return True
    short = (t.text for t in spoken if is_rare(t) and len(t.text) <= _LONGEST_ACRONYM)
    return any(
        _is_within(each, text) or (len(name) > 1 and name[1].text[0] in each[1:])
        for each in short
        if each[0] == text[0]
    )


def _is_a_said_number(word: _Word, spoken: Vocabulary) -> bool:
    """In another spelling: "70" of thousands, "the 70s" for 1970, "17" for 5 pm."""
    token, number = word.token, number_of(word.token) or ""
    shorter = {number.removesuffix("000"), number.removeprefix("19"), number.removeprefix("20")}
    forms = {int(each) for each in shorter - {number} if each.isdigit() and len(number) > 3}
    hour = number.partition(":")[0]
    if hour.isdigit() and re.search(
        "[m:]", word.claim.source.text[token.start : token.stop + 4].lower()
    ):
        forms |= {int(hour), int(hour) + 12}
    return any(map(spoken.has_number, forms))


def _is_said(word: _Word, match: Match) -> bool:
    talk, (token, stored) = match.conversation, word
    if talk.likeness(token) or talk.offered(token) is not None:
        return True
    if token.kind != "name":
        return _is_a_said_number(word, talk.spoken)
    name = word.whole_name
    if token in stored.keys or any(is_users_name(each, stored, talk) for each in name):
        return True
    return _is_abbreviated(name, match.message or talk.latest.tokens)


def _is_of_its_sort(spoken: _Word, stored: _Word) -> bool:
    token = spoken.token
    if stored.token.kind != "name":
        is_same_kind = (token.kind == "number") == (stored.token.kind == "number")
        return is_same_kind and bool(number_of(token)) and token.text != "one"
    if token.kind == "name":  # A writer may well spell an acronym out.
        return (
            len(token.text) > _LONGEST_ACRONYM
            or not spoken.claim.source.text[token.stop - 1].isupper()
        )
    has_a_capital = (
        spoken.claim.joint == "comma" and spoken.claim.source.text[token.start].isupper()
    )
    is_a_name = (is_rare(token) or has_a_capital) and token.text.isalpha() and len(token.text) > 3
    is_counted = (
        token.kind == "word" and token.tag.startswith("NN") and spoken.has_the_count_of(stored)
    )
    return is_counted or (is_a_name and not token.word.inflection)


def _is_in_its_place(spoken: _Word, stored: _Word, said: Claim) -> bool:
    digits = {len(number_of(each.token) or "") for each in (spoken, stored)}
    is_as_long = stored.token.kind == "number" and len(digits) == 1 and min(digits) > 1
    return (
        (spoken.claim is said and stored.token.kind != "word")
        or is_as_long
        or spoken.has_the_count_of(stored)
        or spoken.has_a_neighbour_of(stored)
    )


def _replaced(word: _Word, match: Match, kept: Vocabulary) -> Token | None:
    """A word of the same sort and in the same place, which the note lacks."""
    said, talk = match.said, match.conversation
    if not said:
        return None
    latest = talk.claims(talk.turns[-1]) if word.token.kind == "number" else []
    for claim in (said, *talk.around(said), *latest):
        for token in claim.keys + claim.tokens:
            is_denied = claim.negation and claim.negation.start < token.start
            if is_denied or kept.likeness(token) or token.text in talk.speakers:
                continue
            spoken = _Word(token, claim)
            if _is_of_its_sort(spoken, word) and _is_in_its_place(spoken, word, said):
                return token
    return None


def _lengths(tokens: list[Token]) -> Iterator[tuple[Token, str, int]]:
    """With the first letter of the unit, and the count."""
    for token in tokens:
        found = LENGTH.search(token.text) if token.kind in ("length", "since") else None
        if found and found["count"] not in _VAGUE_COUNTS:
            yield token, found["unit"][0], COUNTS.get(found["count"]) or int(found["count"])


def _other_lengths(match: Match, stored: Claim) -> Iterator[Novelty]:
    """As in "18 months off", where the user said 8. An end is for the losses of ends."""
    for token, unit, count in () if match.end else _lengths(stored.tokens):
        others = [each for each, its_unit, _ in _lengths(match.message) if its_unit == unit]
        counts = (
            number_of(each)
            for place in match.conversation.turns
            for each in match.conversation.vocabulary(place).tokens
            if each.kind == "number"
        )
        if len(others) == 1 and str(count) not in counts:
            yield Novelty(token, others[0])


def _counted(tokens: list[Token]) -> Iterator[tuple[Token, str, Token]]:
    """Each count, its value, and the noun that it counts."""
    for count, noun in pairwise(tokens):
        value = "1" if count.text in ("a", "an") else number_of(count)
        if value and noun.kind == "word" and noun.tag in ("NN", "NNS") and noun.role != "compound":
            yield count, value, noun


def _other_counts(match: Match, stored: Claim) -> Iterator[Novelty]:
    """As in "two dogs", where the user has "one dog"."""
    said = match.said.tokens if match.said and match.said.is_plain else []
    for count, value, noun in _counted(stored.tokens):
        spoken = {its: each for each, its, thing in _counted(said) if thing.lemma == noun.lemma}
        is_a_number = (
            count.kind == "number" and noun.tag == "NNS" and noun.lemma not in ("hour", "minute")
        )
        others = (number_of(token) for token in match.message if token not in said)
        is_a_sum = has(match.message, "adding") or len(spoken) > 1 or value in others
        if is_a_number and spoken and value not in spoken and not is_a_sum:
            yield Novelty(count, next(iter(spoken.values())))


def _other_weekdays(match: Match, stored: Claim) -> Iterator[Novelty]:
    """As in "closed on Sundays", where the user said "closed Friday"."""
    spoken = [token for token in match.sentence if _WEEKDAY.search(token.text)]
    days = {found[1] for token in match.message for found in _WEEKDAY.finditer(token.text)}
    for token in stored.tokens if spoken and len(days) == 1 else ():
        day = _WEEKDAY.fullmatch(token.text)
        if day and day[1] not in days and not match.conversation.likeness(token):
            yield Novelty(token, spoken[0])


def _alternatives(token: Token) -> Words:
    return ALTERNATIVES.get(token.text) or ALTERNATIVES.get(token.lemma) or frozenset()


def _opposite(word: _Word, match: Match, kept: Vocabulary) -> Token | None:
    """As "left" is to "right", where both describe the same thing."""
    said, groups = match.said, _alternatives(word.token)
    if not (groups and said) or said.negation or match.spoken.has(word.token):
        return None
    verbs = said.main_verb, word.claim.main_verb
    is_the_same_fact = (
        verbs[0] and verbs[1] and verbs[0].is_content and are_alike(verbs[0], verbs[1])
    )
    if match.conversation.spoken.has(word.token) and not is_the_same_fact:
        return None
    for token in said.keys + said.tokens:
        is_other = groups & _alternatives(token) and not (
            kept.has(token) or are_alike(token, word.token)
        )
        if is_other and (len(said.words) == 1 or _Word(token, said).has_a_neighbour_of(word)):
            return token
    return None


def _may_be_worked_out(word: _Word, match: Match) -> bool:
    """A small count, or the rest of a name that was said in part."""
    if word.token.kind == "name":
        return any(map(match.conversation.likeness, word.whole_name))
    number = number_of(word.token) or ""
    return word.token.kind == "word" or (number.isdigit() and int(number) <= _MOST_COUNTED)


def novelties(match: Match, stored: Claim) -> Iterator[Novelty]:
    if not match.note:
        return
    kept = match.note.vocabulary
    yield from _other_lengths(match, stored)
    yield from _other_counts(match, stored)
    yield from _other_weekdays(match, stored)
    if (
        stored.joint == "comma"
        and not stored.verb
        and all(token.kind == "name" for token in stored.tokens)
    ):
        return  # "Halifax, Nova Scotia"
    for token in stored.words:
        word = _Word(token, stored)
        if opposite := _opposite(word, match, kept):
            yield Novelty(token, opposite)
        is_a_number = number_of(token) and token.text not in ("one", "once", "both", "half")
        if (token.kind == "name" or is_a_number) and not _is_said(word, match):
            replaced = _replaced(word, match, kept)
            if replaced or not _may_be_worked_out(word, match):
                yield Novelty(token, replaced)

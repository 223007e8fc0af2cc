"""The words of one clause that say something about time."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import cast

from audit.claims.claim import Claim, Mark, MarkKind
from audit.claims.sentences import plain
from audit.claims.tokens import ADJECTIVES, TIMES, Token, first, has, spells
from audit.claims.topic import Topic

_KINDS: dict[str, MarkKind] = {
    "currency": "currency",
    "currency-adjective": "currency",
    "temporary": "temporary",
    "temporary-adjective": "temporary",
    "passing-verb": "temporary",
    "permanent": "permanent",
    "past": "past",
    "past-adjective": "past",
    "as-of": "as-of",
}
_OPPOSITES: dict[MarkKind, MarkKind] = {"permanent": "temporary", "currency": "past"}
_WAS = re.compile(r" (?:was|were) ")
_GIVES_A_REASON = ("for", "during", "due to", "because of", "pending", "as", "per", "by", "there")


def _points_back(tokens: list[Token], place: int) -> bool:
    """Whether a pronoun stands for the fact, as in "labelling it temporary"."""
    if tokens[place].text == "this":
        return all(token.kind != "word" for token in tokens[place + 1 : place + 2])
    return tokens[place].text in ("it", "its")


class _Adjective:
    """Tells "their current job at X" from "works at X with their current partner"."""

    def __init__(self, tokens: list[Token], place: int, topic: Topic) -> None:
        self.tokens, self.place, self.topic = tokens, place, topic
        self.phrase = list(takewhile(lambda token: token.is_content, tokens[place + 1 :]))
        """What it stands before."""
        self.before = [
            t for t in plain(tokens[:place]) if not t.among("determiner", "owner", "speaker")
        ]
        self.lead = self.before[-1] if self.before else None
        self.is_predicate = spells(self.before[-1:], "as") or has(self.before[-1:], "be")

    def describes_the_fact(self, *, central: bool) -> bool:
        if (verdict := self._by_its_spelling()) is not None:
            return verdict
        lead = self.lead
        if not self.phrase:
            return not (lead and lead.lemma in ("stay", "keep", "host", "need", "want"))
        if lead and lead.tag == "VBG" and not (lead.among("reporting") or has(self.before, "be")):
            return False  # "managing temporary staff"
        if any(token.is_witness for token in self.phrase):
            return True
        noun = self.phrase[-1]
        is_someone_else = noun.among("person") and not (self.is_predicate or self.topic.holds(noun))
        if is_someone_else or has(self.before[-1:], "nearby"):
            return False
        return self._in_its_clause(noun) if central else self._in_a_remark(noun)

    def _by_its_spelling(self) -> bool | None:
        """For the words that have another meaning too."""
        token, phrase, is_alone = self.tokens[self.place], self.phrase, len(self.tokens) == 1
        if token.text == "old":  # "Their old job", but not "an old hatchback"
            is_owned = not self.place or self.tokens[self.place - 1].among("owner")
            is_the_fact = bool(phrase) and phrase[0].kind == "word" and self.topic.holds(phrase[-1])
            return is_alone or (is_owned and is_the_fact)
        if token.text == "completed" or (token.text == "present" and not phrase):
            return is_alone
        is_a_noun = token.text == ("history" if phrase else "ex")  # "a history degree", "my ex"
        is_a_noun |= token.text == "stand in" and any(each.kind == "name" for each in phrase[:1])
        is_a_verb = token.text == "retired" and token.tag != "JJ" and not phrase
        return False if is_a_noun or is_a_verb else None

    def _in_a_remark(self, noun: Token) -> bool:
        lead = self.lead
        is_an_object = (
            lead and lead.kind == "word" and lead.tag.startswith("VB") and self.topic.holds(lead)
        )
        is_of_it = self.is_predicate and any(
            _points_back(self.tokens, at) for at in range(self.place)
        )
        return is_of_it or (self.topic.covers([noun]) and not is_an_object)

    def _in_its_clause(self, noun: Token) -> bool:
        prepositions = [at for at in range(self.place) if self.tokens[at].among("preposition")]
        earlier = self.tokens[: max(prepositions, default=0)]
        comes_first = all(token.tag.startswith("VB") for token in earlier if token.is_content)
        is_a_paraphrase = (
            noun.lemma in self.topic.near - self.topic.own and self.lead and self.lead.text != "to"
        )
        return self.is_predicate or comes_first or noun.among("filler") or bool(is_a_paraphrase)


def _kind_of(tokens: list[Token], place: int, *, central: bool) -> MarkKind | None:
    token = tokens[place]
    if token.kind == "end" and _WAS.search(token.text):
        return "past"  # "until I was ten"
    if token.kind in TIMES:
        return cast(MarkKind, token.kind)
    if token.text == "stay" and central and (token.tag == "NN" or len(tokens) == 1):
        return "temporary"  # "A stay" implies an end.
    if token.text == "over" and token is tokens[-1] and spells(tokens[-2:-1], "is"):
        return "past"
    return next((kind for name, kind in _KINDS.items() if name in token.lists), None)


def _is_denied(token: Token, kind: MarkKind, before: list[Token]) -> bool:
    """An end or a date outlasts a denial, and so does the cue in "no coffee for now"."""
    if kind in ("end", "as-of", "date") or (kind == "length" and token.text.startswith("for")):
        return False
    if token.kind == "cue" and token.text.startswith(("for ", "at ")):
        return has(before, "negation") and spells(before[-1:], "not", "just", "only")
    return has(before, "negation", "instead")


def _leads_elsewhere(rest: list[Token], topic: Topic) -> bool:
    """Whether an adverb belongs to what follows it: "and is currently learning to sail"."""
    own = takewhile(lambda token: token.text not in _GIVES_A_REASON and token.kind != "end", rest)
    return any(map(topic.is_foreign, own))


def _closes(tokens: list[Token], place: int) -> bool:
    """As in "is done in May" and "won't be there after May", but not "is out on Friday"."""
    if not place:
        return False
    lead = tokens[place - 1]
    if lead.text in ("after", "beyond", "before"):
        return has(tokens[:place], "negation")
    follows_be = place > 1 and tokens[place - 2].among("be") and lead.text != "out"
    return lead.among("closing") and (place == 1 or follows_be)


def _reach(tokens: list[Token], topic: Topic) -> int:
    """How much of a neighbouring clause is about the fact.

    One word of its own can be a verb of saying or thinking, if a pronoun then leads back.
    """
    foreign = [place for place, token in enumerate(tokens) if topic.is_foreign(token)]
    nearest, next_one = [*foreign, len(tokens), len(tokens)][:2]
    return next_one if any(_points_back(tokens, at) for at in range(nearest, next_one)) else nearest


def _marks(
    tokens: list[Token], topic: Topic, *, central: bool, ending: Token | None = None
) -> Iterator[Mark]:
    """After a word of `ending`, a date is an end."""
    for place, token in enumerate(tokens if central else tokens[: _reach(tokens, topic)]):
        before = tokens[max(place - 2, 0) if central else 0 : place]
        if token.among("ending") and (token.word.inflection != "ed" or has(before[-1:], "be")):
            ending = token
        if not (kind := _kind_of(tokens, place, central=central)):
            continue
        is_ahead = kind in ("date", "length") and token.when and not token.when.looks_back
        if _is_denied(token, kind, before):
            if kind == "permanent":
                yield Mark("temporary", token, token.span)
        elif token.among(*ADJECTIVES):
            if _Adjective(tokens, place, topic).describes_the_fact(central=central):
                yield Mark(kind, token, token.span)
        elif is_ahead and (ending or _closes(tokens, place)):
            yield Mark("closing", token, (min(token.start, (ending or token).start), token.stop))
        elif (
            central
            or token.kind in ("end", "as-of")
            or not _leads_elsewhere(tokens[place + 1 :], topic)
        ):
            yield Mark(kind, token, token.span)


def _ending(claim: Claim, topic: Topic, *, central: bool) -> Token | None:
    """A word that makes an end of a date which does not follow it: "May is their last month"."""
    tokens = claim.tokens
    is_fronted = any(token.when for token in claim.subject)
    if (
        claim.verb
        and claim.has_verb("ending")
        and not claim.is_over
        and (is_fronted or not central)
    ):
        return claim.verb.main
    last = first(reversed(plain(tokens)), "ending")
    if last and last.word.inflection != "ed":
        is_beside = any(token.when for token in tokens[: tokens.index(last)][-1:] + tokens[:1])
        if is_beside or (not central and any(t.when for t in tokens) and topic.covers(tokens)):
            return last
    keys = claim.keys or claim.heading
    return next((key for key in keys if key.among("ending", "until") or key.text == "to"), None)


def _of_an_empty_value(claim: Claim, topic: Topic) -> list[Mark]:
    """ "Permanent: false" and "Current: no" each say the opposite of their key."""
    if not (has(claim.tokens, "no") or spells(claim.tokens, "false")):
        return []
    marks = _marks(claim.keys or claim.heading, topic, central=False)
    return [mark._replace(kind=_OPPOSITES[mark.kind]) for mark in marks if mark.kind in _OPPOSITES]


def _has_a_key_about_it(claim: Claim) -> bool:
    """A whole sentence under "Previous:" or "Current job:" has its own time."""
    words = [token for token in claim.keys if token.kind == "word"]
    is_general = all(token.among(*ADJECTIVES, "empty-key", "filler") for token in words)
    return not plain(claim.subject) or (is_general and not has(words, "past-adjective"))


def marks_of(claim: Claim, topic: Topic, *, central: bool) -> list[Mark]:
    """A `central` clause states the fact, so its adverbs are the fact's.

    In a neighbouring one they count only until it turns to something else.
    """
    keys = claim.keys or claim.heading
    is_upkeep = any(t.among("upkeep") and not t.among("ending") for t in keys or claim.tokens[:2])
    if is_upkeep and not central:
        return []
    if keys and len(claim.tokens) == 1 and has(claim.tokens, "empty-value"):
        return _of_an_empty_value(claim, topic)
    if not (central or topic.covers(claim.keys)):
        return []
    marks: list[Mark] = []
    if central:
        marks += _marks(claim.heading, topic, central=not (claim.verb or claim.keys))
    if _has_a_key_about_it(claim):
        marks += _marks(claim.keys, topic, central=central)
    ending = _ending(claim, topic, central=central)
    return [*marks, *_marks(claim.tokens, topic, central=central, ending=ending)]

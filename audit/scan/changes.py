"""Whether the user later said something that replaces or ends a fact."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import groupby

from audit.claims import Claim
from audit.claims.forms import is_to_come
from audit.claims.likeness import Vocabulary, number_of, weight
from audit.claims.reading import words_of
from audit.claims.text import Folded
from audit.claims.tokens import Token
from audit.scan import cues
from audit.scan.cases import Later
from audit.scan.facts import Fact, claims_in


def change_of(fact: Fact, later: Later) -> Claim | None:
    """The clause that shows the change."""
    if not _may_concern(fact, later):
        return None
    for _, claims in groupby(claims_in(later), key=lambda claim: claim.sentence):
        sentence = _Sentence(fact, list(claims), later.notes)
        for rule in (
            sentence.ends_it,
            sentence.denies_it,
            sentence.replaces_it,
            sentence.fills_its_slot,
        ):
            if claim := next(filter(rule, sentence.told), None):
                return claim
    return None


def _vocabulary(text: str) -> Vocabulary:
    return Vocabulary(words_of(Folded(text).text))


def _may_concern(fact: Fact, later: Later) -> bool:
    """Without the parser."""
    text = later.line.content
    spoken = _vocabulary(
        f"{text}\n{later.notes}\n{later.question.content if later.question else ''}"
    )
    return any(map(spoken.likeness, fact.topic)) or any(
        slot.changes.search(text) for slot in fact.slots
    )


def _has_happened(claim: Claim) -> bool:
    return claim.modality == "fact" and not is_to_come(claim)


def _numbers(tokens: Iterable[Token]) -> set[str]:
    return {
        number
        for token in tokens
        if (number := number_of(token)) and token.text not in ("one", "both")
    }


def _is_a_name(token: Token) -> bool:
    return token.kind == "name" or (token.kind == "word" and not token.word.is_english)


class _Sentence:
    """A later sentence, held against one fact."""

    def __init__(self, fact: Fact, claims: Sequence[Claim], notes: str) -> None:
        self.fact, self._notes = fact, notes
        self.told = [claim for claim in claims if _has_happened(claim) and self._is_theirs(claim)]
        self._words = [token for claim in self.told for token in claim.words + claim.borrowed]
        self._all = claims

    def _is_theirs(self, claim: Claim) -> bool:
        """Someone else's change is no change of the user's, nor the other way round."""
        who, fact = claim.who, self.fact
        if who.is_shared or not (who.roles or who.party in ("someone", "listener")):
            return True
        if who.party == "someone" and not who.roles:
            return bool(fact.stored.who.roles)
        people = [
            token for token in claim.subject if token.lemma in who.roles or token.kind == "name"
        ]
        return any(map(fact.whole.likeness, people)) or bool(who.roles & fact.stored.who.roles)

    def _shared(self, tokens: Iterable[Token]) -> list[Token]:
        spoken = Vocabulary(tokens)
        return [token for token in self.fact.topic if token.kind != "number" and spoken.has(token)]

    def _cue(self, pattern: re.Pattern[str], claim: Claim) -> re.Match[str] | None:
        """One that the note has too is a part of its fact."""
        if cues.CONTINUED.search(claim.text) or claim.marked("temporary", "end"):
            return None
        found = (
            each
            for each in pattern.finditer(claim.text)
            if each[0].lower() not in self.fact.stored.text.lower()
        )
        cue = next(found, None)
        is_denied = (
            cue
            and claim.negation
            and claim.negation.start < claim.span[0] + cue.start()
            and not cue[0].lower().startswith(("any", "no"))
        )
        return None if is_denied else cue

    def ends_it(self, claim: Claim) -> bool:
        """As in "sold the van"."""
        if self.fact.stored.negation or not self._cue(cues.ENDED, claim):
            return False
        words = [
            token
            for token in claim.words + claim.borrowed
            if not cues.ENDED.fullmatch(token.text) and weight(token) >= 1
        ]
        if not words and claim.place > self._all[0].place:
            words = self._all[claim.place - self._all[0].place - 1].words
        shared = self._shared(words)
        spoken = Vocabulary(self.fact.topic)
        others = [token for token in words if not spoken.likeness(token)]
        return bool(shared) and (any(map(_is_a_name, shared)) or len(others) <= 2 * len(shared))

    def denies_it(self, claim: Claim) -> bool:
        """As in "I don't eat meat", or a thing that they could not do and now have."""
        stored = self.fact.stored
        if bool(claim.negation) == bool(stored.negation) or claim.marked(
            "temporary", "end", "date", "past"
        ):
            return False
        own = [token for token in self.fact.words if token not in stored.subject]
        spoken = Vocabulary(claim.words + claim.borrowed)
        is_same = spoken.share(own) >= 0.75 and Vocabulary(own).share(claim.words) >= 0.5
        return (
            is_same
            and claim.aspect not in ("past", "perfect", "ongoing")
            and not cues.ENDED.search(stored.text)
        )

    @cached_property
    def _written(self) -> list[Token]:
        """The words of the notes that were written from this sentence."""
        spoken = Vocabulary(self._words)
        notes = (_vocabulary(note).tokens for note in self._notes.splitlines())
        return [
            token
            for note in notes
            if spoken.overlap(t for t in note if t.is_content) >= 1
            for token in note
            if token.is_content
        ]

    @cached_property
    def _restates(self) -> bool:
        """Whether the fact's own value is still there, and not as the old one."""
        values = self.fact.values
        text = " , ".join(claim.text for claim in self.told)
        new = _vocabulary(cues.OLD_PHRASE.sub(" ", text))
        return bool(values) and all(map(new.has, values))

    def replaces_it(self, claim: Claim) -> bool:
        """As in "we switched to Postgres" or "that makes five hives now"."""
        is_plain = self._cue(cues.REPLACED, claim)
        if not (is_plain or self._cue(cues.RENEWED, claim)) or self._restates or claim.negation:
            return False
        fact = self.fact
        shared = self._shared(self._words + self._written)
        if not shared:
            return False
        numbers = _numbers(fact.stored.words)
        if numbers and _numbers(claim.words) - numbers:
            return True
        is_new = [
            token
            for token in claim.words
            if weight(token) >= 1
            and not fact.whole.likeness(token)
            and not cues.may_change(token.text)
        ]
        near = self._shared(claim.words + claim.borrowed)
        renames = any(map(_is_a_name, fact.values)) and any(map(_is_a_name, is_new))
        if is_plain:
            return bool(is_new) and bool(near or renames or len(shared) > 1)
        verbs = {each.predicate and each.predicate.lemma for each in (claim, fact.stored)}
        same_verb = len(verbs) == 1 and verbs.isdisjoint((None, "be", "have"))
        return bool(is_new) and bool(
            (renames and near) or (same_verb and claim.marked("currency", "permanent"))
        )

    def fills_its_slot(self, claim: Claim) -> bool:
        """As in "we moved to Ghent", of a note that says where they live."""
        if self._restates or claim.negation or (claim.who.is_thing and claim.verb):
            return False
        if bool(claim.who.roles and not claim.who.is_shared) != bool(
            self.fact.stored.who.roles and not self.fact.stored.who.is_shared
        ):
            return False
        return any(
            self._cue(slot.changes, claim)
            or (
                slot.states.search(claim.text)
                and not claim.marked("temporary", "end", "past")
                and any(map(_is_a_name, claim.complement))
            )
            for slot in self.fact.slots
        )

"""What the user said, beside what was stored of it. Each loss compares such a pair."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Literal

from audit.claims.claim import Claim, Mark
from audit.claims.conversation import Conversation, place_of
from audit.claims.doubts import echoes
from audit.claims.ends import When, agree
from audit.claims.forms import cue_of, end_of
from audit.claims.likeness import SAME, Vocabulary, is_rare, telling
from audit.claims.note import Note
from audit.claims.tellings import Dated, Telling
from audit.claims.tokens import Token, spells
from audit.claims.topic import Topic, topic_of
from audit.model import Evidence, Finding, Form, Label

_MOST_EVIDENCE = 20
_NEAR_MESSAGES = 4
_SOME_OF_IT = 0.3


@dataclass(frozen=True)
class Match:
    conversation: Conversation
    said: Claim | None
    """None if nothing that the user said is like it."""
    stored: tuple[Claim, ...] = ()
    """The claims of one note that rest on it."""
    note: Note | None = None
    """None for the witness's fact, which any of the notes may tell."""
    support: Literal["yes", "no", "unsure"] = "yes"
    form: Form | None = None
    tellings: tuple[Telling, ...] = ()
    """The stored claims that state the same fact, which alone can lose what it said about time."""
    rivals: "tuple[Match, ...]" = ()
    """Other words of the user's that fit about as well. A loss has to hold against them too."""
    is_side: bool = False
    """The stored claim rests mainly on other words, and takes only some from these."""

    # What was said

    @property
    def source(self) -> int | None:
        return place_of(self.said) if self.said else None

    @property
    def today(self) -> date | None:
        return self.said.said_on if self.said else self.note.today if self.note else None

    @cached_property
    def topic(self) -> Topic:
        return topic_of(self.said) if self.said else Topic()

    @cached_property
    def spoken(self) -> Vocabulary:
        return Vocabulary(self.said.words + self.said.borrowed if self.said else ())

    @property
    def _around(self) -> list[Claim]:
        return self.conversation.around(self.said) if self.said else []

    @cached_property
    def message(self) -> list[Token]:
        return [token for claim in self._around for token in claim.keys + claim.tokens]

    @cached_property
    def sentence(self) -> list[Token]:
        claims = (
            each for each in self._around if self.said and each.sentence == self.said.sentence
        )
        return [token for claim in claims for token in claim.keys + claim.tokens]

    @cached_property
    def same_day(self) -> list[Claim]:
        """All that the user said on that day, in the messages close by."""
        talk, source = self.conversation, self.source or 0
        near = (place for place in talk.turns if abs(place - source) <= _NEAR_MESSAGES)
        return [
            claim for at in near if talk.day(at) == talk.day(source) for claim in talk.claims(at)
        ]

    @cached_property
    def is_outdated(self) -> bool:
        """Whether the user came back to the matter on a later day, and so may have changed it."""
        talk, today, source = self.conversation, self.today, self.source
        if source is None or not self.note:
            return False
        later = [place for place in talk.turns if place > source and talk.day(place) != today]
        years = {day.year for day in map(talk.day, later) if day}
        dates = (mark.token.when for claim in self.stored for mark in claim.marked("date"))
        if today and any(
            when and when.year in years and not when.has_begun(today) for when in dates
        ):
            return True
        words = [token for claim in self.stored for token in telling(claim.words)]
        return any(talk.vocabulary(place).overlap(words) for place in later)

    @cached_property
    def end(self) -> Mark | None:
        is_bounded = self.form is Form.BOUNDED
        return end_of(self.said, is_promised=True) if self.said and is_bounded else None

    @property
    def given_end(self) -> When | None:
        return self.end.token.when if self.end else None

    @cached_property
    def cue(self) -> Mark | None:
        return cue_of(self.said) if self.said else None

    @property
    def cue_form(self) -> Form | None:
        """With no hint to give it one form, "I'm working here for now" has the cue's too."""
        if self.form in (Form.FOR_NOW, Form.AT_THE_MOMENT):
            return self.form
        is_ongoing = self.note and self.form in (Form.PROGRESSIVE, Form.PERFECT_PROGRESSIVE)
        if not (is_ongoing and self.cue and self.cue.token.text.startswith(("for ", "at "))):
            return None
        return Form.FOR_NOW if self.cue.kind == "temporary" else Form.AT_THE_MOMENT

    # The words that both sides have

    def shared(self, stored: Claim) -> list[Token]:
        """The words that were said, and that this stored claim has too."""
        kept = Vocabulary(stored.words)

        def is_kept(token: Token) -> bool:
            is_clipped = is_rare(token) and any(map(Vocabulary([token]).has, stored.words))
            return kept.has(token) or is_clipped or bool(kept.likeness(token) and not self.is_side)

        return list(filter(is_kept, self.said.words)) if self.said else []

    def only_here(self, stored: Claim, is_plain: Callable[[Claim], bool]) -> list[Token]:
        """The shared words that the user did not also say plainly, or take for granted."""
        if not (said := self.said):
            return []
        others = (each for each in self._around if each.place != said.place and is_plain(each))
        elsewhere = Vocabulary(
            t for each in others for t in each.words + (each.borrowed if each.verb else [])
        )
        return [
            t for t in self.shared(stored) if not (elsewhere.has(t) or said.takes_for_granted(t))
        ]

    def unspoken(self, tokens: Iterable[Token]) -> list[Token]:
        """Without the fact's own words: "share" is no sign of an opinion in "owns a share"."""
        stance = self.said.stance if self.said else None
        plain = Vocabulary(token for token in self.spoken.tokens if token is not stance)
        return [token for token in tokens if plain.likeness(token) < SAME]

    # What was stored about time

    @property
    def named(self) -> list[Telling]:
        return [each for each in self.tellings if each.names_it]

    @property
    def present(self) -> list[Telling]:
        """Empty if all that name the fact put it in the past."""
        is_over = all(each.tense == "past" for each in self.named)
        return [] if is_over else [each for each in self.tellings if each.tense != "past"]

    @cached_property
    def ends(self) -> list[Dated]:
        """The stored ends. A span or an event is kept by "during the summer" too."""
        given = self.given_end
        ends = [end for each in self.tellings if each.names_it or given for end in each.ends]
        if not (self.end and given):
            return ends
        is_a_day = self.end.token.text.startswith(("unt", "til", "thr")) and not given.event
        is_a_span = not is_a_day or any(not end.day for end, _ in ends)
        times = [time for each in self.tellings for time in each.times if is_a_span]
        times += self._echoes(given)
        kept = ends + [time for time in times if agree(given, time[0], self.today)]
        return kept or list(self._stray_ends(self.end.token))

    def _echoes(self, given: When) -> Iterator[Dated]:
        """With one fact to a note, the user's end is this fact's wherever it stands."""
        for claim in self.note.claims if self.note else ():
            is_apart = claim not in self.stored or claim.joint == "subordinate"
            names_a_time = is_apart or spells(claim.tokens, "during", "pending", "before")
            for token in claim.keys + claim.tokens:
                is_a_time = (token.when or names_a_time) and not self.topic.holds(token)
                if is_a_time and echoes(token, given, self.today):
                    yield token.when or given, claim.evidence(token)

    def _stray_ends(self, given: Token) -> Iterator[Dated]:
        """Those anywhere in the note, unless they are the user's for another fact."""
        others = [token.when for token in self.message if token.when and token is not given]
        for claim in self.note.claims if self.note else ():
            for token in claim.tokens:
                end = token.when if token.kind == "end" else None
                if end and not any(agree(other, end, self.today) for other in others):
                    yield end, claim.evidence(token)

    def _stray_signs(self) -> Iterator[Evidence]:
        """With no witness to tell facts apart, any sign in the note may be this one's."""
        for claim in self.note.claims if self.note else ():
            for mark in claim.marked("temporary", "length"):
                is_near = (
                    claim in self.stored
                    or not claim.verb
                    or any(each.joint == "subordinate" for each in self.stored)
                )
                is_a_cue = mark.token.kind == "cue" and is_near
                if is_a_cue or (mark.kind == "length" and "-" in mark.token.text):
                    yield claim.evidence(mark)
            if claim.verb and (claim.verb.lemma, claim.aspect) == (self.topic.verb, "ongoing"):
                yield claim.evidence()

    @property
    def signs(self) -> list[Evidence]:
        """Whatever shows that the stored fact will not last: a progressive, an end, a word."""
        return [
            *(each.words for each in self.present if each.tense == "ongoing"),
            *self._stray_signs(),
            *(sign for each in self.present for sign in each.signs),
            *(shown for _, shown in self.ends),
        ]

    def added(self, kind: Literal["temporary", "currency", "past"]) -> list[Evidence]:
        """The cues of this kind that the notes give the fact."""
        found = [
            shown
            for each in self.named
            for shown in {
                "temporary": each.signs,
                "currency": each.currency,
                "past": each.pastness,
            }[kind]
        ]
        # Such a word is so plain that any claim which rests on this one will do.
        for claim in () if found or self.is_side else self.stored:
            told = [token for token in claim.words if token not in claim.subject + claim.keys]
            cues = (
                m
                for m in claim.marked(kind)
                if m.token.kind == "cue" or m.token.text.startswith("temp")
            )
            found += map(claim.evidence, cues) if self.spoken.share(told) >= _SOME_OF_IT else ()
        return found

    # Findings

    def quote(self, part: Token | Mark | None = None) -> Evidence:
        """The user's words: by default, their verb."""
        said = self.said
        assert said
        if part or not said.verb:
            return said.evidence(part)
        is_contracted = said.subject and said.subject[-1].stop == said.verb.first.start
        opening = said.subject[-1] if is_contracted else said.verb.first
        return said.evidence((opening.start, said.verb.main.stop))

    def finding(self, label: str, reason: str, *evidence: Evidence) -> Finding:
        distinct = {(e.memory, e.message, e.start, e.end, e.field): e for e in evidence}
        memory = next((each.memory for each in evidence if each.memory is not None), None)
        shown = tuple(distinct.values())[:_MOST_EVIDENCE]
        return Finding(label=label, reason=reason, evidence=shown, memory=memory, form=self.form)

    def changed(self, label: str, said: Evidence, stored: Evidence) -> Finding:
        reason = f"The user said “{said.words}”, and the note says “{stored.words}”."
        return self.finding(label, reason, said, stored)

    def unless(self, unread: Callable[[Claim], Iterable[Token]], finding: Finding) -> Finding:
        """The finding, or `unclear` if some words may hold what it says is lost."""
        doubts = [each.claim.evidence(t) for each in self.tellings for t in unread(each.claim)]
        if not doubts:
            return finding
        reason = f"“{doubts[0].words}” may keep what the user said about time."
        return self.finding(Label.UNCLEAR, reason, *finding.evidence, *doubts)

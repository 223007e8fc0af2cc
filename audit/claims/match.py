"""What the user said, beside what was stored of it. Each loss compares such a pair."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from typing import Literal

from audit.claims.claim import Claim, Mark, MarkKind
from audit.claims.conversation import Conversation, place_of
from audit.claims.doubts import echoes
from audit.claims.ends import When, agree
from audit.claims.forms import cue_of, end_of
from audit.claims.likeness import SAME, Vocabulary, is_rare, weight
from audit.claims.note import Note
from audit.claims.tellings import Dated, Telling
from audit.claims.tokens import Token
from audit.claims.topic import Topic, topic_of
from audit.model import Evidence, Finding, Form, Label

_MOST_EVIDENCE = 20
_NEAR_MESSAGES = 4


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

    @property
    def today(self) -> date | None:
        return self.said.said_on if self.said else self.note.today if self.note else None

    @cached_property
    def topic(self) -> Topic:
        return topic_of(self.said) if self.said else Topic()

    @cached_property
    def spoken(self) -> Vocabulary:
        return Vocabulary(self.said.words + self.said.borrowed if self.said else ())

    @cached_property
    def message(self) -> list[Token]:
        """All the words of the message that it was said in."""
        claims = self.conversation.around(self.said) if self.said else []
        return [token for claim in claims for token in claim.keys + claim.tokens]

    @property
    def sentence(self) -> list[Token]:
        claims = self.conversation.around(self.said) if self.said else []
        return [
            token
            for claim in claims
            if self.said and claim.sentence == self.said.sentence
            for token in claim.keys + claim.tokens
        ]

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
        if not (self.said and self.note):
            return False
        talk, words = (
            self.conversation,
            [token for claim in self.stored for token in claim.words if weight(token) >= 1],
        )
        later = [
            place
            for place in talk.turns
            if place > place_of(self.said) and talk.day(place) != self.today
        ]
        dated = any(
            mark.token.when
            and any(
                day and day > self.said.said_on and (day.year == mark.token.when.year)
                for day in map(talk.day, later)
            )
            and not mark.token.when.has_begun(self.said.said_on)
            for claim in self.stored
            for mark in claim.marks
            if self.said.said_on and mark.kind == "date"
        )
        return dated or any(talk.vocabulary(place).overlap(words) for place in later)

    @property
    def source(self) -> int | None:
        return place_of(self.said) if self.said else None

    def unspoken(self, tokens: Iterable[Token]) -> list[Token]:
        """Without the fact's own words: "share" is no sign of an opinion in "owns a share"."""
        stance = self.said.stance if self.said else None
        plain = Vocabulary(token for token in self.spoken.tokens if token is not stance)
        return [token for token in tokens if plain.likeness(token) < SAME]

    def only_here(self, stored: Claim, is_plain: Callable[[Claim], bool]) -> list[Token]:
        """The shared words that the user did not also say plainly, or take for granted."""
        if not self.said:
            return []
        others = [
            claim
            for claim in self.conversation.around(self.said)
            if claim.place != self.said.place and is_plain(claim)
        ]
        elsewhere = Vocabulary(
            token
            for claim in others
            for token in claim.words + (claim.borrowed if claim.verb else [])
        )
        return [
            token
            for token in self.shared(stored)
            if not (elsewhere.has(token) or self.said.takes_for_granted(token))
        ]

    def shared(self, stored: Claim) -> list[Token]:
        """The words that were said, and that this stored claim has too."""
        kept = Vocabulary(stored.words)
        words = self.said.words if self.said else []
        return [
            token
            for token in words
            if kept.has(token)
            or (kept.likeness(token) and not self.is_side)
            or (is_rare(token) and any(map(Vocabulary([token]).has, stored.words)))
        ]

    @cached_property
    def end(self) -> Mark | None:
        return (
            end_of(self.said, is_promised=True) if self.said and self.form is Form.BOUNDED else None
        )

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

    @property
    def named(self) -> list[Telling]:
        return [telling for telling in self.tellings if telling.names_it]

    @property
    def present(self) -> list[Telling]:
        """Empty if all that name the fact put it in the past."""
        is_over = all(telling.tense == "past" for telling in self.named)
        return [] if is_over else [telling for telling in self.tellings if telling.tense != "past"]

    @cached_property
    def ends(self) -> list[Dated]:
        """The stored ends. A span or an event is kept by "during the summer" or "while she is away"."""
        given = self.end.token.when if self.end else None
        ends = [
            end for telling in self.tellings if telling.names_it or given for end in telling.ends
        ]
        if not (self.end and given):
            return ends
        is_a_span = (
            given.event
            or not self.end.token.text.startswith(("unt", "til", "thr"))
            or any(not end.day for end, _ in ends)
        )
        times = [time for telling in self.tellings for time in telling.times if is_a_span]
        if self.note:  # With one fact to a note, its date is this fact's wherever it stands.
            times += [
                (token.when or given, claim.evidence(token))
                for claim in self.note.claims
                for token in claim.keys + claim.tokens
                if echoes(token, given, self.today)
                and not self.topic.holds(token)
                and (
                    token.when
                    or claim not in self.stored
                    or claim.joint == "subordinate"
                    or any(each.text in ("during", "pending", "before") for each in claim.tokens)
                )
            ]
        kept = ends + [time for time in times if agree(given, time[0], self.today)]
        if kept or not self.note:
            return kept
        others = [
            token.when for token in self.message if token.when and token is not self.end.token
        ]
        stray = (
            (token.when, claim.evidence(token))
            for claim in self.note.claims
            for token in claim.tokens
            if token.when and token.kind == "end"
        )
        return [
            end for end in stray if not any(agree(other, end[0], self.today) for other in others)
        ]

    @property
    def signs(self) -> list[Evidence]:
        """Whatever shows that the stored fact will not last: a progressive, an end, a word."""
        found = [each.words for each in self.present if each.tense == "ongoing"]
        if (
            self.note
        ):  # With no witness to tell them apart, any sign in the note may be this fact's.
            found += [
                claim.evidence(mark)
                for claim in self.note.claims
                for mark in claim.marked("temporary", "length")
                if (mark.token.kind == "cue" and (claim in self.stored or not claim.verb))
                or (mark.kind == "length" and "-" in mark.token.text)
            ]
            found += [
                claim.evidence()
                for claim in self.note.claims
                if claim.verb and claim.aspect == "ongoing" and claim.verb.lemma == self.topic.verb
            ]
        return (
            found
            + [sign for each in self.present for sign in each.signs]
            + [shown for _, shown in self.ends]
        )

    def added(self, kind: MarkKind) -> list[Evidence]:
        """The cues of this kind that the notes give the fact."""
        told = {"temporary": "signs", "currency": "currency", "past": "pastness"}[kind]
        found: list[Evidence] = [shown for each in self.named for shown in getattr(each, told)]
        # Such a word is so plain that any claim which rests on this one will do.
        claims = [
            claim
            for claim in self.stored
            if not self.is_side
            and self.spoken.share(
                [t for t in claim.words if t not in claim.subject and t not in claim.keys]
            )
            >= 0.3
        ]
        return found or [
            claim.evidence(mark)
            for claim in claims
            for mark in claim.marked(kind)
            if mark.token.kind == "cue" or mark.token.text.startswith("temp")
        ]

    def quote(self, part: Token | Mark | None = None) -> Evidence:
        """The user's words: by default, their verb."""
        assert self.said
        verb = self.said.verb
        return self.said.evidence(part or ((verb.first.start, verb.main.stop) if verb else None))

    def finding(self, label: str, reason: str, *evidence: Evidence) -> Finding:
        distinct = {
            (each.memory, each.message, each.start, each.end, each.field): each for each in evidence
        }
        memory = next((each.memory for each in evidence if each.memory is not None), None)
        return Finding(
            label=label,
            reason=reason,
            evidence=tuple(distinct.values())[:_MOST_EVIDENCE],
            memory=memory,
            form=self.form,
        )

    def changed(self, label: str, said: Evidence, stored: Evidence) -> Finding:
        reason = f"The user said “{said.words}”, and the note says “{stored.words}”."
        return self.finding(label, reason, said, stored)

    def unless(self, unread: Callable[[Claim], Iterable[Token]], finding: Finding) -> Finding:
        """The finding, or `unclear` if some words may hold what it says is lost."""
        doubts = [
            each.claim.evidence(token) for each in self.tellings for token in unread(each.claim)
        ]
        if not doubts:
            return finding
        reason = f"“{doubts[0].words}” may keep what the user said about time."
        return self.finding(Label.UNCLEAR, reason, *finding.evidence, *doubts)

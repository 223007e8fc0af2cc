"""Reasons not to call a note preserved, though no loss was found in it.

The rules that find a loss are strict, so that none was found is no proof of none.
"""

from itertools import dropwhile, pairwise

from audit.claims.claim import Claim
from audit.claims.conversation import place_of
from audit.claims.forms import is_to_come
from audit.claims.identity import said_person, stored_person
from audit.claims.lexicon import LISTS
from audit.claims.likeness import telling
from audit.claims.match import Match
from audit.claims.note import Note
from audit.claims.sentences import plain
from audit.claims.support import telling_words
from audit.claims.tokens import Token, has

_DOUBTS = ("hedge", "believing", "weighing", "guessing")
_GUARDS = (
    *("hedge", "hedging-modal", "believing", "weighing", "asking", "tentative"),
    *("plan", "will", "wishing", "looking-ahead", "opining", "liking", "committing"),
)
"""A note with a word of these lists asserts less than a plain fact."""


class _Review:
    """One stored claim, beside words of the user's that it draws on."""

    def __init__(self, match: Match, said: Claim, stored: Claim, note: Note) -> None:
        self.match, self.said, self.stored, self.note = match, said, stored, note
        self.talk, self.words = match.conversation, note.vocabulary.tokens
        self.taken = telling(match.only_here(stored, lambda other: other.is_plain))
        """What it has from these words, and from no plain statement."""
        words = telling(telling_words(stored, self.talk))
        self.unsaid = [token for token in words if not self.talk.likeness(token)]

    def misgiving(self) -> str | None:
        if self._drops_its_subject() or self._adds_a_subject() or self._answers_its_own_question():
            return "the note may be about someone else"
        if self._adds_a_denial() or self._drops_a_denial():
            return "the note and the user may differ by a denial"
        if (
            has(self.match.unspoken(self.note.around(self.stored)), *_GUARDS)
            or self.stored.modality != "fact"
        ):
            return None
        if self._is_only_arranged():
            return "the note draws on a doubt, a plan or a question"
        if self._is_anothers():
            return "the note may be about someone else"
        if self._was_left_open() or self._stands_by_a_doubt() or self._is_in_an_open_sentence():
            return "the note draws on a doubt, a plan or a question"
        if not self.talk.is_a_dialogue and any(
            map(self.talk.suggested, self.unsaid + self._echoed())
        ):
            return "the note draws on the assistant's words"
        return None

    def _is_only_arranged(self) -> bool:
        """To have signed up for a race is not to have run it."""
        said, verb = self.said, self.stored.main_verb
        if not (verb and said.has_verb("committing") and self.stored.aspect == "perfect"):
            return False
        return verb.among("arranging") and not (self.talk.spoken.has(verb) or self.match.is_side)

    def _echoed(self) -> list[Token]:
        """A word said alone, as in "Drones! We barely have signal"."""
        said = self.said
        is_alone = len(said.tokens) == 1 and not said.borrowed and place_of(said) > 0
        first_said = (self.talk.offered(token) for token in said.words if is_alone)
        return said.words if place_of(said) - 1 in first_said else []

    def _adds_a_denial(self) -> bool:
        match = self.match
        if match.is_side or has(match.message, "negation", "no", "privative", "instead", "past"):
            return False
        words = telling(telling_words(self.stored, self.talk))
        return bool(self.stored.negation and words) and all(map(match.spoken.has, words))

    def _drops_a_denial(self) -> bool:
        denial, tokens = self.said.negation, self.said.tokens
        if not any(denial and token.start > denial.start for token in self.taken):
            return False
        is_kept = has(self.words, "negation", "privative", "instead")
        # "I have no van" may be why the user wants one.
        is_a_need = has(self.match.unspoken(self.words), "asking", "wishing")
        return not (
            is_kept or has(tokens, "stopping") or (is_a_need and not has(tokens, "wishing"))
        )

    def _is_in_an_open_sentence(self) -> bool:
        """People run clauses together, so a doubt or a plan may reach further than it was read."""
        said, match = self.said, self.match
        if self.talk.is_a_dialogue or has(self.words, *_GUARDS):
            return False
        if has(match.sentence, "hedge", "guessing", "supposing", "hedging-modal") and not has(
            said.subject, "speaker"
        ):
            return True
        before = self.talk.around(said)[: said.place + 1]
        is_open = any(
            each.sentence == said.sentence and each.modality in ("planned", "asked")
            for each in before
        )
        is_a_clause = (
            said.verb
            and plain(said.subject)
            and said.joint != "relative"
            and said.modality == "fact"
        )
        purpose = list(
            dropwhile(lambda token: token.text != "for", said.tokens)
        )  # "Boots for wide feet?"
        granted = all(
            t in purpose or said.takes_for_granted(t) for t in telling(match.shared(self.stored))
        )
        return is_open and not (is_a_clause or granted or match.is_side or self.note.is_dated)

    def _was_left_open(self) -> bool:
        said = self.said
        if said.modality == "hedged":
            return bool(self.taken or (self.unsaid and not self.match.is_side))
        is_open = said.modality in ("planned", "supposed") or is_to_come(said)
        return bool(self.taken and is_open) and not (
            self.note.is_dated or said.is_shown_by("seeking")
        )

    def _stands_by_a_doubt(self) -> bool:
        """Or by a plan, if the note has something as done that was not said so."""
        said, stored, message = self.said, self.stored, self.talk.around(self.said)
        if self.match.is_side or not telling(self.match.shared(stored)):
            return False
        for claim in message[said.place + 1 : said.place + 3]:
            if claim.modality == "hedged" and all(t.among(*_DOUBTS) for t in telling(claim.words)):
                return True
        if not (stored.verb and stored.is_over) or said.is_over or not said.aspect:
            return False
        if stored.has_verb("reporting", "opining") or self.talk.vocabulary(place_of(said)).has(
            stored.verb.main
        ):
            return False
        return any(
            each.sentence == said.sentence and each.modality == "planned" for each in message
        )

    def _drops_its_subject(self) -> bool:
        """As in "the participant is blind", stored as "is blind"."""
        said, stored = self.said, self.stored
        if not (said.verb and stored.verb and said.verb.lemma == stored.verb.lemma):
            return False
        if said.who.is_shared or stored.who.is_thing or stored.who.roles:
            return False
        subject = telling(said.subject)
        is_dropped = bool(subject) and not any(map(self.note.vocabulary.likeness, subject))
        return is_dropped and stored_person(stored, self.talk) is not None

    def _adds_a_subject(self) -> bool:
        """It opens with "User's flatmate", of whom the user never spoke."""
        opening = pairwise(self.stored.tokens[:3])
        people = [
            noun
            for owner, noun in opening
            if owner.text == "'s" and noun.among("person") and not noun.among("group")
        ]
        return has(self.said.subject, "speaker") and any(
            not self.talk.likeness(each) for each in people
        )

    def _answers_its_own_question(self) -> bool:
        """One of two friends asked it, and so it is likelier to be true of the other."""
        if len(self.taken) < 2 or self.said.modality != "asked" or not self.talk.is_a_dialogue:
            return False
        given, asker = stored_person(self.stored, self.talk), self.talk.speaker(place_of(self.said))
        return bool(given and given.speaker == asker) and not has(self.words, "asking")

    def _is_anothers(self) -> bool:
        said, stored = self.said, self.stored
        meant, given = said_person(said, self.talk), stored_person(stored, self.talk)
        if (
            not (self.taken and meant and given)
            or meant.speaker is not None
            or given.speaker is None
        ):
            return False
        is_named = has(self.words, "person") or any(
            map(self.note.vocabulary.likeness, telling(said.subject))
        )
        is_done_to_user = has(said.complement, "speaker") or said.who.roles & LISTS["professional"]
        return not (is_named or is_done_to_user or stored.who.is_thing)


def misgiving_about(matches: list[Match]) -> str | None:
    """The first one, in words that can follow "because"."""
    found = (
        _Review(match, match.said, stored, match.note).misgiving()
        for match in matches
        if match.said and match.note
        for stored in match.stored
    )
    return next(filter(None, found), None)

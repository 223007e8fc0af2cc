"""Words that keep the user apart from a thing with no "not": "sold", "almost", "scared of".

A note that has the thing and drops such a word shares nearly all its words with the user's.
"""

from itertools import dropwhile, takewhile
from typing import NamedTuple

from audit.claims.claim import Claim
from audit.claims.lexicon import TOPICS
from audit.claims.likeness import Vocabulary, are_alike, telling
from audit.claims.match import Match
from audit.claims.note import Note
from audit.claims.sentences import plain
from audit.claims.tokens import Token, has, spells

_APART = ("undoing", "parting", "near-miss", "seldom", "shunning", "lacking", "bygone")
_OF_A_LIFE = TOPICS["work"] | TOPICS["home"]


class Distance(NamedTuple):
    word: Token
    is_a_denial: bool
    """It rules the note out. The others only fail to bear it out."""


def first_object(tokens: list[Token]) -> list[Token]:
    """The "pills" of "taking the pills for my back", or else the verb."""
    verbs = list(takewhile(lambda t: t.tag.startswith("VB") or t.is_adverbial, tokens))
    rest = dropwhile(lambda token: not token.is_content, tokens[len(verbs) :])
    nouns = takewhile(lambda token: token.is_content or token.text == "'s", rest)
    return telling(nouns) or [token for token in plain(verbs) if token.is_content]


class _Reading:
    """A stored claim, beside the said one that it rests on."""

    def __init__(self, said: Claim, stored: Claim) -> None:
        self.said, self.stored = said, stored
        mine, theirs = stored.main_verb, said.main_verb
        self.has_the_verb = bool(mine and theirs and are_alike(theirs, mine))
        is_present = stored.aspect in ("standing", "ongoing")
        is_placed = stored.has_verb("be") and spells(stored.complement[:1], "in", "at", "on")
        is_a_field = bool(stored.keys) and not mine
        self.holds = is_a_field or (
            is_present and (is_placed or stored.has_verb("having", "lasting", "liking"))
        )
        self.goes_on = self.holds or (
            is_present and self.has_the_verb and not said.has_verb(*_APART, "changing", "be")
        )

    def distance(self, word: Token, following: list[Token]) -> Distance | None:
        """If this word rules out, or leaves unsaid, what the stored verb claims of what follows."""
        said, stored = self.said, self.stored
        if word.among("dying"):
            return Distance(word, False) if said.is_over and stored.has_verb("having") else None
        if word.among("undoing", "parting"):
            is_its_verb = said.verb and word in (said.verb.main, *said.verb.helpers)
            is_a_past_phrase = " " in word.text and word.tag in ("VBD", "VBN")  # "got laid off"
            is_done = (is_its_verb and said.is_over) or is_a_past_phrase
            is_a_halt = word.among("stopping") and has(following[:1], "preposition")  # "stopped by"
            is_taken_up = word.among("refusing") and stored.has_verb("entering", "arriving")
            is_kept = word is not said.main_verb and spells(stored.tokens, "has", "owns")
            is_kept = is_kept and has(following[:2], "owner")  # "stopped using my bike"
            is_apart = is_done and not (is_a_halt or is_kept) and (self.goes_on or is_taken_up)
            return Distance(word, word.among("undoing")) if is_apart else None
        if word.among("near-miss"):
            return Distance(word, True) if self._has_what_was_missed(following) else None
        if word.text == "from":
            is_left = said.has_verb("moving-on") and said.is_over and self.holds
            has_a_goal = spells(following, "to")
            return Distance(word, has_a_goal) if is_left else None
        return Distance(word, False) if self._leaves_unsaid(word, following) else None

    def _has_what_was_missed(self, following: list[Token]) -> bool:
        """One who almost crashed their car still has it."""
        deed = next((token for token in following[:2] if token.tag.startswith("VB")), None)
        mine = self.stored.main_verb
        if not (deed and mine and self.said.is_over):
            return False
        is_done = self.stored.is_over and are_alike(deed, mine)
        return bool(is_done) or (self.holds and deed.lemma in ("buy", "move", "join", "adopt"))

    def _leaves_unsaid(self, word: Token, following: list[Token]) -> bool:
        said, stored = self.said, self.stored
        if word.among("bygone"):
            is_an_age = word.text == "old" and not any(t.lemma in _OF_A_LIFE for t in following[:1])
            return self.holds and not is_an_age
        if word.among("lacking"):
            is_had = stored.aspect == "standing" and stored.has_verb("having")
            is_a_post = word.tag.startswith("NN") and stored.has_verb("lasting")
            is_sought = word is said.main_verb and not spells(following[:1], "after")
            return (is_had and is_sought) or is_a_post
        if word.text in ("off", "done"):  # "I'm off sugar", but not "I'm off to Rome"
            is_a_state = said.aspect == "standing" and word in said.tokens[:4]
            return self.holds and is_a_state and not spells(following[:1], "to")
        if word.lemma == "rent" and word is said.main_verb:
            return spells(stored.tokens, "own", "owns") and not spells(following, "out", "to")
        return self.goes_on and word.among("seldom", "shunning")


def _is_taken_back(match: Match, said: Claim) -> bool:
    """As in "I sold my car and got another", or "I quit, but I'm back on them"."""
    return any(
        each.has_verb("arriving", "starting") or spells(each.tokens, "again", "back", "another")
        for each in match.conversation.around(said)[said.place + 1 :]
    )


def _is_said_elsewhere(match: Match, said: Claim, things: list[Token]) -> bool:
    others = (each for each in match.conversation.around(said) if each.place != said.place)
    return any(each.is_plain and Vocabulary(each.words).share(things) == 1 for each in others)


def _asserts_it_plainly(stored: Claim, note: Note) -> bool:
    """With no word of its own that could keep the distance."""
    if not (stored.main_verb or stored.keys) or stored.who.is_thing or stored.negation:
        return False
    guards = ("negation", "privative", "past", "past-adjective", "ending", "dying", *_APART)
    is_guarded = has([*stored.keys, *note.around(stored)], *guards)
    return (stored.is_plain or stored.is_shown_by("plan")) and not is_guarded


def _concerned(word: Token, said: Claim) -> list[Token]:
    """What the word is about: what follows it, what died, or what was asked."""
    following = said.tokens[said.tokens.index(word) + 1 :]
    if word.among("dying"):
        return said.subject
    return following if first_object(following) else following + said.borrowed


def distance_dropped(match: Match, stored: Claim) -> Distance | None:
    said, note = match.said, match.note
    if not (said and note and _asserts_it_plainly(stored, note)) or said.negation:
        return None
    things = [token for token in first_object(stored.complement) if token is not stored.stance]
    if not all(map(match.spoken.likeness, things)) or _is_said_elsewhere(match, said, things):
        return None
    claimed = Vocabulary([*things, *filter(None, [stored.main_verb])])
    reading = _Reading(said, stored)
    for word in said.tokens:
        concerned = _concerned(word, said)
        found = reading.distance(word, concerned)
        if found and any(map(claimed.likeness, first_object(concerned)[-1:])):
            is_partial = spells(concerned[:2], "some", "half", "few", "part", "most")
            is_in_doubt = said.modality != "fact" or is_partial or _is_taken_back(match, said)
            is_in_doubt = is_in_doubt or not stored.main_verb  # as "Hometown: X" is
            return found._replace(is_a_denial=False) if is_in_doubt else found
    return None

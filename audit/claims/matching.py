"""Finds, for each claim of a note, the user's words that it rests on."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from math import sqrt

from audit.claims.claim import Claim
from audit.claims.conversation import Conversation
from audit.claims.forms import form_of
from audit.claims.identity import is_users_name
from audit.claims.likeness import Vocabulary, telling, weight
from audit.claims.match import Match
from audit.claims.note import Note
from audit.claims.restating import tellings_of
from audit.claims.support import found_share, support_of, telling_words
from audit.claims.tokens import Token, has
from audit.claims.topic import topic_of

_MOST_MESSAGES = 3
_MOST_CLAIMS = 200
"""Of one text. The rest of a longer note is left unmatched, and it is not called preserved."""
# How near to the best a score must be.
_CLOSE_MESSAGE, _CLOSE_CLAIM = 0.6, 0.85
# What a word counts for, by where it is found.
_IN_A_QUESTION, _ON_AN_EARLIER_DAY, _AS_A_SUBJECT, _BESIDE = 0.7, 0.6, 0.5, 0.35
_BONUS = 0.3
_LIKELIEST = 1.25


def rank_messages(
    words: list[Token], talk: Conversation, likely: Sequence[int] = ()
) -> dict[int, float]:
    """The user's messages, best first, by the rarer words that they share with a note."""
    scores = dict.fromkeys(talk.turns, 0.0)
    questions = {place: talk.question_before(place) for place in scores}
    for token in words:
        found = {place: talk.vocabulary(place).likeness(token) for place in scores}
        rarity = weight(token) / sqrt(max(sum(found.values()), 1))
        for place, likeness in found.items():
            if not likeness and (asked := questions[place]) is not None:
                likeness = _BESIDE * talk.vocabulary(asked).likeness(token)
            scores[place] += rarity * likeness
    for place in scores:  # A writer mostly stores what it has just been told.
        scores[place] *= 1 if talk.day(place) == talk.day(talk.turns[-1]) else _ON_AN_EARLIER_DAY
        scores[place] *= _LIKELIEST if place in likely[:1] else 1
    return dict(sorted(scores.items(), key=lambda entry: (-entry[1], -entry[0])))


def _last_words(claim: Claim) -> set[str]:
    return {mark.token.text.split()[-1] for mark in claim.marks if mark.token.when}


class _Candidate:
    """A said claim. `standing` is how well its message fits the note, from 0 to 1."""

    def __init__(self, said: Claim, sentence: Vocabulary, standing: float) -> None:
        self.said, self.sentence, self.standing = said, sentence, standing
        self.spoken, self.asked = Vocabulary(said.words), Vocabulary(said.borrowed)
        verb = [said.main_verb] if said.main_verb else []
        self.own = Vocabulary(said.words + verb + [t for t in said.tokens if t.kind == "glue"])

    def score(self, stored: Claim, words: list[Token]) -> float:
        # A person has many facts, and a verb may be another clause's, so these count for less.
        subject = stored.subject if stored.who.roles else []
        weak = [t for t in words if t in subject] + [
            t for t in words if not self.spoken.likeness(t)
        ]
        rest = [token for token in words if not self.own.likeness(token)]
        own = self.own.overlap(words) - _AS_A_SUBJECT * self.own.overlap(weak)
        own += _IN_A_QUESTION * self.asked.overlap(rest)
        is_same_time = bool(_last_words(stored) & _last_words(self.said))
        if not (own or is_same_time or (stored.marked("end") and self.said.marked("end"))):
            return 0
        rest = [token for token in rest if not self.asked.likeness(token)]
        is_on_topic = any(token.lemma in topic_of(self.said).near for token in rest)
        bonus = _BONUS * (is_on_topic + is_same_time + (stored.is_dated and self.said.is_dated))
        return (own + bonus + _BESIDE * self.sentence.overlap(rest)) * (1 + self.standing) / 2

    def rivals(self, best: "_Candidate", words: list[Token]) -> bool:
        """One that gives other words of the stored claim is a second source, and no rival."""
        return 2 * best.own.overlap(filter(self.own.likeness, words)) > best.own.overlap(words)


def _candidates(words: list[Token], talk: Conversation, likely: Sequence[int]) -> list[_Candidate]:
    ranked = rank_messages(words, talk, likely)
    best, found = max(ranked.values(), default=0), []
    for place in list(ranked)[:_MOST_MESSAGES]:
        if ranked[place] >= _CLOSE_MESSAGE * best > 0:
            for _, group in groupby(talk.claims(place)[:_MOST_CLAIMS], lambda each: each.sentence):
                claims = list(group)
                sentence = Vocabulary(token for claim in claims for token in claim.words)
                found += [_Candidate(said, sentence, ranked[place] / best) for said in claims]
    return found


def _fitting(claim: Claim, words: list[Token], candidates: list[_Candidate]) -> list[_Candidate]:
    """The best, and then its rivals."""
    scores = {each: each.score(claim, words) for each in candidates}
    top = max(scores.values(), default=0)
    close = sorted(
        (c for c in scores if scores[c] >= _CLOSE_CLAIM * top > 0), key=lambda c: -scores[c]
    )
    return close[:1] + [each for each in close[1:] if each.rivals(close[0], words)]


def _side_sources(
    words: list[Token], fitting: list[_Candidate], candidates: list[_Candidate]
) -> list[Claim]:
    """A stored claim may join several said ones: those that give words which no other does."""
    found = []
    for token in telling(words):
        if not any(each.own.has(token) or each.asked.has(token) for each in fitting):
            givers = [each for each in candidates if each.own.has(token)]
            givers = givers or [each for each in candidates if each.asked.has(token)][:1]
            found += givers if len(givers) == 1 else []
    if has(words, "causing"):  # A reason is often only a guess, in a clause of its own.
        doubts = (each for each in candidates if each.said.modality == "hedged")
        found += [each for each in doubts if each not in fitting and each.spoken.overlap(words)]
    return [each.said for each in dict.fromkeys(found)]


def _match(
    note: Note, stored: list[Claim], said: Claim, talk: Conversation, *, is_side: bool = False
) -> Match:
    tellings = () if talk.witness else tellings_of(note, stored, said, talk, is_side=is_side)
    support = "yes" if is_side else support_of(stored, said, talk)
    return Match(talk, said, tuple(stored), note, support, form_of(said), tellings, is_side=is_side)


def _statements(note: Note, talk: Conversation) -> list[Claim]:
    """The claims that have matter of their own, if any has."""
    claims = [each for each in note.claims if not each.is_comment]
    claims = claims or [each for each in note.claims if not each.is_key]
    for claim in claims[:_MOST_CLAIMS]:
        if len(claim.subject) == 1 and is_users_name(claim.subject[0], claim, talk):
            claim.who = claim.who._replace(is_thing=False)  # "Grace keeps bees"
    return claims


def match_note(note: Note, talk: Conversation, likely: Sequence[int] = ()) -> list[Match]:
    """A match for each said claim that the note draws on, and for each of its own that has none."""
    claims = _statements(note, talk)
    words = {claim: telling_words(claim, talk) for claim in claims[:_MOST_CLAIMS]}
    candidates = _candidates([token for each in words.values() for token in each], talk, likely)
    if not candidates:  # Its date may be all that it shares.
        candidates = _candidates([t for t in note.vocabulary.tokens if t.is_content], talk, likely)
    is_cut_short = len(claims) > _MOST_CLAIMS or (claims and not note.is_read_whole)
    matches = [Match(talk, None, (claims[-1],), note, "unsure")] if is_cut_short else []
    resting: defaultdict[Claim, list[Claim]] = defaultdict(list)
    rivals: defaultdict[Claim, list[Claim]] = defaultdict(list)
    sides = []
    for claim, own in words.items():
        if not (fitting := _fitting(claim, own, candidates)):
            matches.append(
                Match(talk, None, (claim,), note, "yes" if found_share(own, talk) else "no")
            )
            continue
        resting[fitting[0].said].append(claim)
        rivals[fitting[0].said] += (each.said for each in fitting[1:])
        for said in _side_sources(own, fitting, candidates):
            sides.append(_match(note, [claim], said, talk, is_side=True))
    for said, stored in resting.items():
        others = list(dict.fromkeys(rivals[said]))[:_MOST_MESSAGES]
        against = tuple(_match(note, stored, rival, talk) for rival in others)
        matches.append(replace(_match(note, stored, said, talk), rivals=against))
    return sorted(matches, key=lambda match: match.stored[0].place) + sides

"""Finds, for each claim of a note, the user's words that it rests on."""

from collections.abc import Sequence
from dataclasses import replace
from math import sqrt

from audit.claims.claim import Claim
from audit.claims.conversation import Conversation
from audit.claims.forms import form_of
from audit.claims.identity import is_users_name
from audit.claims.likeness import Vocabulary, weight
from audit.claims.match import Match
from audit.claims.note import Note
from audit.claims.restating import tellings_of
from audit.claims.support import found_share, support_of, telling_words
from audit.claims.tokens import Token, has
from audit.claims.topic import topic_of

_MOST_MESSAGES = 3
_CLOSE_MESSAGE = 0.6
_CLOSE_CLAIM = 0.85
_NEIGHBOURS = 0.35
"""What a word counts for if it is beside a claim or a message, and not in it."""
_EARLIER_DAY = 0.6
_MOST_CLAIMS = 200
"""Of one note. The rest of a longer one is left unmatched, and it is not called preserved."""


def rank_messages(
    words: list[Token], conversation: Conversation, likely: Sequence[int] = ()
) -> dict[int, float]:
    """The user's messages, best first, by the rarer words that they share with a note."""
    scores = dict.fromkeys(conversation.turns, 0.0)
    spoken = {place: conversation.vocabulary(place) for place in scores}
    asked = {
        place: conversation.vocabulary(at)
        for place in scores
        if (at := conversation.question_before(place)) is not None
    }
    for token in words:
        found = {place: each.likeness(token) for place, each in spoken.items()}
        rarity = weight(token) / sqrt(max(sum(found.values()), 1))
        for place, likeness in found.items():
            if not likeness and place in asked:
                likeness = _NEIGHBOURS * asked[place].likeness(token)
            scores[place] += rarity * likeness
    # A writer mostly stores what it has just been told.
    latest = conversation.day(conversation.turns[-1]) if scores else None
    scores = {
        place: score * (1 if conversation.day(place) == latest else _EARLIER_DAY)
        for place, score in scores.items()
    }
    if likely and likely[0] in scores:
        scores[likely[0]] *= 1.25
    # Of equals, the latest is the one that a writer had just read.
    return dict(sorted(scores.items(), key=lambda entry: (-entry[1], -entry[0])))


class _Candidate:
    def __init__(self, said: Claim, sentence: Vocabulary, standing: float) -> None:
        self.said, self.sentence, self.standing = said, sentence, standing
        inherited = [said.predicate.main] if said.predicate and not said.verb else []
        self.own = Vocabulary(said.words + inherited + [t for t in said.tokens if t.kind == "glue"])
        self.spoken, self.asked = Vocabulary(said.words), Vocabulary(said.borrowed)

    def score(self, stored: Claim, words: list[Token]) -> float:
        """The subject counts for less, since a person has many facts."""
        subject = stored.subject if stored.who.roles else []
        rest = [token for token in words if not self.own.likeness(token)]
        own = (
            self.own.overlap(words)
            - 0.5 * self.own.overlap(t for t in words if t in subject)
            - 0.5 * self.own.overlap(t for t in words if not self.spoken.likeness(t))
            + 0.7 * self.asked.overlap(rest)
        )
        same_time = any(
            mine.token.text.split()[-1] == theirs.token.text.split()[-1]
            for mine in stored.marks
            if mine.token.when
            for theirs in self.said.marks
        )
        if not (own or same_time):
            return 0
        rest = [token for token in rest if not self.asked.likeness(token)]
        on_topic = any(token.lemma in topic_of(self.said).near for token in rest)
        both_dated = any(mark.token.when for mark in stored.marks) and any(
            mark.token.when for mark in self.said.marks
        )
        bonus = 0.3 * (on_topic + same_time + both_dated) + _NEIGHBOURS * self.sentence.overlap(
            rest
        )
        return (own + bonus) * (0.5 + 0.5 * self.standing)


def _candidates(
    words: list[Token], conversation: Conversation, likely: Sequence[int]
) -> list[_Candidate]:
    ranked = rank_messages(words, conversation, likely)
    best = max(ranked.values(), default=0)
    found = []
    for place in list(ranked)[:_MOST_MESSAGES]:
        if ranked[place] >= _CLOSE_MESSAGE * best > 0:
            claims = conversation.claims(place)[:_MOST_CLAIMS]
            sentences = {
                number: Vocabulary(t for c in claims if c.sentence == number for t in c.words)
                for number in {claim.sentence for claim in claims}
            }
            found += [
                _Candidate(said, sentences[said.sentence], ranked[place] / best) for said in claims
            ]
    return found


def _side_sources(
    words: list[Token], fitting: list[_Candidate], candidates: list[_Candidate]
) -> list[Claim]:
    """A stored claim may join several said ones. These give words that no other does."""
    missing = [
        token
        for token in words
        if weight(token) >= 1
        and not any(each.own.has(token) or each.asked.has(token) for each in fitting)
    ]
    doubted = [
        each.said for each in candidates if each.said.modality == "hedged" and each not in fitting
    ]
    givers = (
        [each.said for each in candidates if each.own.has(token)]
        or [each.said for each in candidates if each.asked.has(token)][:1]
        for token in missing
    )
    causes = [
        said for said in doubted if has(words, "causing") and Vocabulary(said.words).overlap(words)
    ]
    return list(dict.fromkeys([*(each[0] for each in givers if len(each) == 1), *causes]))


def _match(
    note: Note,
    stored: list[Claim],
    said: Claim,
    conversation: Conversation,
    *,
    is_side: bool = False,
) -> Match:
    tellings = (
        ()
        if conversation.witness
        else tellings_of(note, stored, said, conversation, is_side=is_side)
    )
    support = "yes" if is_side else support_of(stored, said, conversation)
    return Match(
        conversation, said, tuple(stored), note, support, form_of(said), tellings, is_side=is_side
    )


def match_note(note: Note, conversation: Conversation, likely: Sequence[int] = ()) -> list[Match]:
    """A match for each said claim that the note draws on, and for each of its own that has none."""
    claims = [claim for claim in note.claims if not claim.is_comment] or [
        claim for claim in note.claims if not claim.is_key
    ]
    for claim in claims[:_MOST_CLAIMS]:
        if len(claim.subject) == 1 and is_users_name(claim.subject[0], claim, conversation):
            claim.who = claim.who._replace(is_thing=False)  # "Grace keeps bees"
    words = {claim: telling_words(claim, conversation) for claim in claims[:_MOST_CLAIMS]}
    candidates = _candidates(
        [token for each in words.values() for token in each], conversation, likely
    )
    if not candidates:  # Its date may be all that it shares.
        dates = [token for token in note.vocabulary.tokens if token.is_content]
        candidates = _candidates(dates, conversation, likely)
    groups: dict[Claim, tuple[list[Claim], list[Claim]]] = {}
    is_cut_short = len(claims) > _MOST_CLAIMS or (claims and not note.is_read_whole)
    matches = [Match(conversation, None, (claims[-1],), note, "unsure")] if is_cut_short else []
    sides = []
    for claim, own in words.items():
        scores = {each: each.score(claim, own) for each in candidates}
        top = max(scores.values(), default=0)
        fitting = sorted(
            (each for each in scores if scores[each] >= _CLOSE_CLAIM * top > 0),
            key=lambda each: -scores[each],
        )
        if not fitting:
            matches.append(
                Match(
                    conversation,
                    None,
                    (claim,),
                    note,
                    "yes" if found_share(own, conversation) else "no",
                )
            )
            continue
        stored, rivals = groups.setdefault(fitting[0].said, ([], []))
        stored.append(claim)
        # One that gives other words of the claim is a second source, and no rival.
        alike = [
            each
            for each in fitting[1:]
            if fitting[0].own.overlap(filter(each.own.likeness, own))
            > 0.5 * fitting[0].own.overlap(own)
        ]
        rivals += (each.said for each in alike if each.said not in rivals)
        sides += [
            _match(note, [claim], said, conversation, is_side=True)
            for said in _side_sources(own, [fitting[0], *alike], candidates)
        ]
    for said, (stored, rivals) in groups.items():
        others = tuple(
            _match(note, stored, rival, conversation) for rival in rivals[:_MOST_MESSAGES]
        )
        matches.append(replace(_match(note, stored, said, conversation), rivals=others))
    return sorted(matches, key=lambda match: match.stored[0].place) + sides

"""Finds, for each claim of a note, the user's words that it rests on."""

from collections.abc import Sequence
from dataclasses import replace
from math import sqrt
from typing import Literal

from audit.claims.bearing import Bearing, are_rivals
from audit.claims.claim import Claim
from audit.claims.conversation import Conversation, place_of
from audit.claims.forms import form_of
from audit.claims.identity import is_users_name
from audit.claims.likeness import RELATED, Vocabulary, weight
from audit.claims.match import Match
from audit.claims.note import Note
from audit.claims.tellings import Telling, tell, tell_again
from audit.claims.tokens import Token
from audit.claims.topic import topic_of

_MOST_MESSAGES = 3
_CLOSE_MESSAGE = 0.6
_CLOSE_CLAIM = 0.85
_NEIGHBOURS = 0.35
"""What a word counts for if it is in the same sentence, but not in the claim itself."""
_SUPPORTED = 0.3
_MOST_CLAIMS = 200
"""Of one note. Those of a longer one are left unmatched, and it is not called preserved."""


def telling_words(claim: Claim, conversation: Conversation) -> list[Token]:
    """Without the user's own name, which is no part of what they said."""
    return [token for token in claim.words if not is_users_name(token, claim, conversation)]


def rank_messages(
    words: list[Token], conversation: Conversation, likely: Sequence[int] = ()
) -> dict[int, float]:
    """The user's messages, best first, by the rarer words that they share with a note."""
    scores = dict.fromkeys(conversation.turns, 0.0)
    for token in words:
        found = {
            place: conversation.vocabulary(place).likeness(token) for place in conversation.turns
        }
        rarity = weight(token) / sqrt(max(sum(found.values()), 1))
        for place, likeness in found.items():
            asked = conversation.question_before(place)
            if not likeness and asked is not None:
                likeness = _NEIGHBOURS * conversation.vocabulary(asked).likeness(token)
            scores[place] += rarity * likeness
    if likely and likely[0] in scores:
        scores[likely[0]] *= 1.25
    # Of equals, the latest is the one that a writer had just read.
    return dict(sorted(scores.items(), key=lambda entry: (-entry[1], -entry[0])))


class _Candidate:
    def __init__(self, said: Claim, around: list[Claim], standing: float) -> None:
        self.said, self.standing = said, standing
        inherited = [said.predicate.main] if said.predicate and not said.verb else []
        self.own = Vocabulary(said.words + inherited + [t for t in said.tokens if t.kind == "glue"])
        self.asked = Vocabulary(said.borrowed)
        self.near = Vocabulary(
            token for each in around if each.sentence == said.sentence for token in each.words
        )
        self.topic = topic_of(said)

    def score(self, stored: Claim, words: list[Token]) -> float:
        own = self.own.overlap(words) + 0.7 * self.asked.overlap(
            t for t in words if not self.own.likeness(t)
        )
        rest = [
            token for token in words if not (self.own.likeness(token) or self.asked.likeness(token))
        ]
        on_topic = 0.3 * any(token.lemma in self.topic.near for token in rest)
        same_time = any(
            mine.token.text.split()[-1:] == theirs.token.text.split()[-1:]
            for mine in stored.marks
            for theirs in self.said.marks
            if mine.token.when
        )
        if not (own or same_time):
            return 0
        return (own + on_topic + 0.3 * same_time + _NEIGHBOURS * self.near.overlap(rest)) * (
            0.5 + 0.5 * self.standing
        )


def _anchors(stored: Claim, said: Claim, words: list[Token]) -> tuple[Token, Token] | None:
    """The most telling word that both have. A subject tells least, since it has many facts."""
    pairs = [
        (mine, theirs)
        for theirs in said.words + said.borrowed
        for mine in words
        if Vocabulary([theirs]).likeness(mine)
    ]
    verbs = [claim.verb.main for claim in (stored, said) if claim.verb]
    return max(
        pairs,
        key=lambda pair: (pair[0] not in verbs, pair[1] not in said.subject, weight(pair[1])),
        default=None,
    )


def _tells_the_same(stored: Claim, said: Claim, words: list[Token]) -> bool:
    """Whether a claim restates the fact, and does not just draw on one of its words."""
    kept, spoken = Vocabulary(words), Vocabulary(said.words + said.borrowed)
    rest = [token for token in said.words if token not in said.subject] or said.borrowed
    if not rest or not (kept.overlap(rest) or (kept.overlap(said.borrowed) and not said.verb)):
        return False
    topic = topic_of(said)
    added = [token for token in words if not spoken.likeness(token) and topic.is_foreign(token)]
    has_verb = bool(
        said.predicate
        and said.predicate.main.is_content
        and kept.likeness(said.predicate.main) >= RELATED
    )
    return has_verb or kept.share(rest) >= 0.5 or len(added) <= 1


def _tellings(
    note: Note, stored: list[Claim], said: Claim, conversation: Conversation
) -> tuple[Telling, ...]:
    form, found = form_of(said), []
    for claim in stored:
        words = telling_words(claim, conversation)
        anchors = _anchors(claim, said, words)
        if (
            anchors
            and _tells_the_same(claim, said, words)
            and (telling := tell(note, claim, said, form, anchors))
        ):
            found.append(telling)
    direct = [telling for telling in found if telling.bearing is Bearing.DIRECT]
    return (*(direct or found), *tell_again(note, said, form, stored)) if found else ()


def _support(
    stored: list[Claim], said: Claim, conversation: Conversation
) -> Literal["yes", "unsure"]:
    for claim in stored:
        verb = claim.verb
        is_traded = (
            are_rivals(verb, said.predicate)
            and verb
            and not conversation.vocabulary(place_of(said)).likeness(verb.main)
        )
        is_strangers = (
            verb
            and any(token.text == "by" for token in claim.complement[:1])
            and claim.who.names
            and not any(conversation.likeness(token) for token in [*claim.subject, verb.main])
        )
        if is_strangers or (
            is_traded
            and verb
            and not verb.main.among("liking")
            and not said.who.is_thing
            and said.modality == "fact"
            and verb.lemma not in topic_of(said).near
        ):
            return "unsure"
    return "yes"


def _match(note: Note, stored: list[Claim], said: Claim, conversation: Conversation) -> Match:
    tellings = () if conversation.witness else _tellings(note, stored, said, conversation)
    return Match(
        conversation,
        said,
        tuple(stored),
        note,
        _support(stored, said, conversation),
        form_of(said),
        tellings,
    )


def found_share(words: list[Token], conversation: Conversation) -> float:
    """How much of these words the conversation has. The assistant's count for half."""
    total = sum(map(weight, words))
    found = sum(
        weight(token)
        * (conversation.likeness(token) or 0.5 * (conversation.offered(token) is not None))
        for token in words
    )
    return found / total if total else 1


def match_note(note: Note, conversation: Conversation, likely: Sequence[int] = ()) -> list[Match]:
    """One match for each said claim that the note draws on, and one for each claim that has none."""
    claims = [claim for claim in note.claims if not claim.is_comment] or [
        claim for claim in note.claims if not claim.is_key
    ]
    words = {claim: telling_words(claim, conversation) for claim in claims[:_MOST_CLAIMS]}
    ranked = rank_messages(
        [token for each in words.values() for token in each], conversation, likely
    )
    best = max(ranked.values(), default=0)
    close = [
        place
        for place in list(ranked)[:_MOST_MESSAGES]
        if ranked[place] >= _CLOSE_MESSAGE * best > 0
    ]
    candidates = [
        _Candidate(said, conversation.claims(place), ranked[place] / best)
        for place in close
        for said in conversation.claims(place)[:_MOST_CLAIMS]
    ]
    groups: dict[Claim, tuple[list[Claim], list[Claim]]] = {}
    matches = [
        Match(conversation, None, (claim,), note, "unsure") for claim in claims[_MOST_CLAIMS:][:1]
    ]
    for claim, own in words.items():
        scores = {each.said: each.score(claim, own) for each in candidates}
        top = max(scores.values(), default=0)
        fitting = sorted(
            (said for said in scores if scores[said] >= _CLOSE_CLAIM * top > 0),
            key=lambda said: -scores[said],
        )
        if fitting:
            stored, rivals = groups.setdefault(fitting[0], ([], []))
            stored.append(claim)
            rivals += (said for said in fitting[1:] if said not in rivals)
        else:
            is_elsewhere = found_share(own, conversation) >= _SUPPORTED
            matches.append(
                Match(conversation, None, (claim,), note, "yes" if is_elsewhere else "no")
            )
    for said, (stored, rivals) in groups.items():
        others = tuple(
            _match(note, stored, rival, conversation) for rival in rivals[:_MOST_MESSAGES]
        )
        matches.append(replace(_match(note, stored, said, conversation), rivals=others))
    return sorted(matches, key=lambda match: match.stored[0].place)


def is_supported(note: Note, matches: list[Match]) -> bool:
    """Whether enough of a note is the user's for it to be called preserved."""
    if not any(match.said for match in matches) or any(
        match.support == "unsure" for match in matches
    ):
        return False
    conversation = matches[0].conversation
    words = [
        token
        for match in matches
        for claim in match.stored
        for token in telling_words(claim, conversation)
    ]
    topics = [match.topic for match in matches]
    unexplained = [
        token
        for token in words
        if conversation.likeness(token)
        or not (
            token.among("attitude", "asking", "person")
            or any(topic.holds(token) for topic in topics)
        )
    ]
    return found_share(unexplained, conversation) >= _SUPPORTED

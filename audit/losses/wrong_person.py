"""A real fact was given to someone else."""

from audit.claims.claim import Claim
from audit.claims.conversation import Conversation
from audit.claims.identity import Person, said_person, stored_person
from audit.claims.lexicon import LISTS
from audit.claims.likeness import Vocabulary
from audit.claims.match import Match
from audit.claims.matching import rank_messages, telling_words
from audit.claims.note import Note
from audit.losses.machinery.loss import Complaint, Example, Loss
from audit.model import Finding

LABEL = "wrong-person"


_CLEAR_LEAD = 1.5
"""How much better one speaker's words must fit a note than the other's."""


def applies(said: Claim) -> bool:
    return said.modality != "asked"


def _is_named(person: Person, note: Note) -> bool:
    words = note.vocabulary.tokens
    return any(
        token.text == person.speaker or person.may_be(token.lemma) or person.may_be(token.text)
        for token in words
    )


def _says_the_same(match: Match, said: Claim, stored: Claim) -> bool:
    """Whether the note repeats what was said of someone, and draws no more than that from it."""
    shared = [
        token
        for token in match.shared(stored)
        if token not in said.subject or (said.who.is_thing and not token.among("person"))
    ]
    mine, theirs = stored.predicate, said.predicate
    if not shared or stored.modality == "asked" or bool(stored.negation) != bool(said.negation):
        return False
    if mine and theirs and Vocabulary([theirs.main]).likeness(mine.main):
        return True
    if theirs and (
        theirs.main.among("reporting", "providing")
        or (theirs.is_over and any(role in LISTS["professional"] for role in said.who.roles))
    ):
        return False  # "The doctor prescribed X" is why the user takes it.
    if mine and mine.main.among("asking", "wishing"):
        return False
    return (
        Vocabulary(said.words).share(
            [t for t in telling_words(stored, match.conversation) if not (mine and t is mine.main)]
        )
        >= 0.4
    )


def _is_the_other_speakers(
    note: Note, meant: Person, given: Person, conversation: Conversation
) -> bool:
    words = [token for claim in note.claims for token in telling_words(claim, conversation)]
    ranked = rank_messages(words, conversation)
    best = [
        max(
            (
                score
                for place, score in ranked.items()
                if conversation.speaker(place) == each.speaker
            ),
            default=0,
        )
        for each in (meant, given)
    ]
    return (
        best[0] > _CLEAR_LEAD * best[1]
        and conversation.vocabulary(next(iter(ranked))).share(words) >= 0.45
    )


def _differ(match: Match, said: Claim, stored: Claim, note: Note) -> bool:
    meant, given = said_person(said, match.conversation), stored_person(stored, match.conversation)
    if not (meant and given):
        return False
    if meant.speaker is not None and given.speaker is not None:
        addresses = any(token.among("listener") for token in said.tokens)
        is_own = not said.who.is_implied and not addresses and stored is note.claims[0]
        return (
            is_own
            and meant != given
            and not _is_named(meant, note)
            and _is_the_other_speakers(note, meant, given, match.conversation)
        )
    if not _says_the_same(match, said, stored):
        return False
    if meant.speaker is None and given.speaker is not None:
        takes_part = any(token.text in ("me", "us", "i", "we") for token in said.complement)
        names_someone = not meant.words and any(
            token.among("person") for token in note.vocabulary.tokens
        )
        return not (
            _is_named(meant, note)
            or takes_part
            or names_someone
            or (
                stored.who.is_thing
                and not said.who.is_thing
                and len(match.conversation.speakers) > 1
            )
        )
    is_in_it = any(
        given.may_be(token.lemma) or given.may_be(token.text)
        for token in said.keys + said.tokens + said.borrowed
    )
    if meant.speaker is not None:
        return not (
            is_in_it
            or said.who.is_implied
            or said.who.is_shared
            or said.who.is_thing
            or stored.who.is_implied
        ) and bool(stored.verb)
    roles = [bool(each.who.roles) and not each.who.is_implied for each in (said, stored)]
    return (
        all(roles)
        and not is_in_it
        and not _is_named(meant, note)
        and not any(map(meant.may_be, given.words))
    )


def detect(match: Match) -> Finding | None:
    said, note = match.said, match.note
    for stored in match.stored:
        if said and note and applies(said) and _differ(match, said, stored, note):
            reason = f"The user said “{said.text}”, and the note makes that someone else's fact."
            return match.finding(LABEL, reason, said.evidence(), stored.evidence())
    return None


LOSS = Loss(
    name=LABEL,
    title="wrong person",
    label=LABEL,
    forms=(),
    precedence=10,
    column=210,
    headline="A fact was stored as someone else’s",
    meaning="The user did state the fact, but about another person than the note says.",
    example=Example("My sister keeps bees", "User keeps bees"),
    criterion="the fact was stated, but a note gives it to another person than the user did.",
    complaint=Complaint(
        fault="stores a fact under the wrong person",
        expected="names the person whom the user said it of",
        harm="An application will treat one person's health, work or plans as another's.",
        statements="statements about a person",
    ),
    applies=applies,
    detect=detect,
)

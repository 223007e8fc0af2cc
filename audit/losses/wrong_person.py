"""A real fact was given to someone else."""

from audit.claims.claim import Claim
from audit.claims.conversation import Conversation
from audit.claims.identity import Person, said_person, stored_person
from audit.claims.lexicon import LISTS
from audit.claims.likeness import Vocabulary, are_alike, weight
from audit.claims.match import Match
from audit.claims.matching import rank_messages
from audit.claims.note import Note
from audit.claims.support import telling_words
from audit.losses.machinery.loss import Complaint, Example, Loss
from audit.model import Finding

LABEL = "wrong-person"


_CLEAR_LEAD = 1.5
"""How much better one speaker's words must fit a note than the other's."""


def applies(said: Claim) -> bool:
    return said.modality != "supposed"


def _is_named(person: Person, note: Note) -> bool:
    words = note.vocabulary.tokens
    return any(
        token.text == person.speaker or person.may_be(token.lemma) or person.may_be(token.text)
        for token in words
    )


def _says_the_same(match: Match, said: Claim, stored: Claim) -> bool:
    """Whether the note repeats what was said of someone, and draws no more than that from it."""
    mine, theirs = stored.predicate, said.predicate
    shared = [
        token
        for token in match.shared(stored)
        if token not in said.subject or (said.who.is_thing and not token.among("person"))
    ]
    objects = [
        token for token in shared if weight(token) >= 1 and not (theirs and token is theirs.main)
    ]
    if not shared or stored.modality == "asked" or bool(stored.negation) != bool(said.negation):
        return False
    if mine and theirs and are_alike(theirs.main, mine.main):
        return bool(objects) or not any(
            token.is_content for token in said.complement + stored.complement
        )
    is_done_to_user = theirs and (
        theirs.main.among("reporting", "providing")
        and theirs.main.text != "got"
        or (theirs.is_over and any(role in LISTS["professional"] for role in said.who.roles))
    )
    if is_done_to_user or (
        mine
        and mine.main.among("asking", "wishing", "opining")
        and not (mine.lemma == "need" and theirs and theirs.lemma in ("use", "take"))
    ):
        return False  # "The doctor prescribed X" is why the user takes it.
    values = [
        token
        for token in telling_words(stored, match.conversation)
        if token not in stored.keys and not (mine and token is mine.main)
    ]
    return bool(objects) and Vocabulary(said.words).share(values) >= 0.4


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


def _takes_a_trait(said: Claim, stored: Claim, note: Note) -> bool:
    """As in "our tank is colourblind", stored as "is colourblind"."""
    both_be = all(claim.verb and claim.verb.lemma == "be" for claim in (said, stored))
    trait = next((token for token in said.complement if not token.is_adverbial), None)
    subject = [token for token in said.subject if token.is_content]
    is_left_out = bool(subject) and not any(map(note.vocabulary.likeness, subject))
    is_trait = bool(
        trait
        and trait.is_content
        and any(are_alike(trait, token) for token in stored.complement[:2])
    )
    return (
        both_be
        and is_trait
        and is_left_out
        and said.who.is_thing
        and bool(said.who.party)
        and not (stored.who.is_thing or said.negation or stored.keys)
    )


def _differ(match: Match, said: Claim, stored: Claim, note: Note) -> bool:
    meant, given = said_person(said, match.conversation), stored_person(stored, match.conversation)
    if not (meant and given) or said.modality == "asked" and not said.who.roles:
        return False
    if meant.speaker is not None and given.speaker is not None:
        if meant == given:
            return _takes_a_trait(said, stored, note)
        addresses = any(token.among("listener") for token in match.sentence)
        return not (
            addresses
            or (said.who.is_implied and not said.verb)
            or (
                said.who.is_implied
                and said.verb
                and said.verb.first.tag != "VBD"
                and said.joint != "dash"
            )
            or match.is_side
            or stored.place
            or _is_named(meant, note)
        ) and _is_the_other_speakers(note, meant, given, match.conversation)
    if not _says_the_same(match, said, stored):
        return False
    if given.speaker is not None:
        takes_part = any(token.text in ("me", "us", "i", "we") for token in said.complement) or any(
            token.text in ("my", "our") for token in said.complement[:3]
        )
        names_someone = not meant.words and (
            any(token.among("person") for token in note.vocabulary.tokens)
            or (
                stored.who.names
                and not any(match.conversation.spoken.has(token) for token in stored.subject)
                and not match.conversation.speakers
            )
        )
        names_someone = names_someone or stored.who.is_shared
        is_a_view = (
            stored.who.is_thing and not said.who.is_thing and len(match.conversation.speakers) > 1
        )
        return not (
            _is_named(meant, note)
            or takes_part
            or names_someone
            or is_a_view
            or (said.who.is_implied and not said.verb and not said.who.is_guessed)
        )
    if given.words == {"assistant"}:
        return True
    is_in_it = any(
        given.may_be(token.lemma) or given.may_be(token.text)
        for token in said.keys + said.tokens + said.borrowed
    )
    if is_in_it or stored.who.is_implied or not stored.verb or match.is_side:
        return False
    if meant.speaker is not None:
        return not (said.who.is_implied or said.who.is_shared or said.who.is_thing)
    return bool(said.who.roles and stored.who.roles) and not (
        said.who.is_implied
        or said.who.is_guessed
        or _is_named(meant, note)
        or any(map(meant.may_be, given.words))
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

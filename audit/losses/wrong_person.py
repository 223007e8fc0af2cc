"""A real fact was given to someone else."""

from collections import defaultdict
from itertools import pairwise

from audit.claims.claim import Claim
from audit.claims.conversation import Conversation
from audit.claims.identity import Person, said_person, stored_person
from audit.claims.lexicon import LISTS
from audit.claims.likeness import Vocabulary, are_alike, telling, weight
from audit.claims.match import Match
from audit.claims.matching import rank_messages
from audit.claims.note import Note
from audit.claims.support import telling_words
from audit.claims.tokens import Token, has, spells
from audit.losses.machinery.loss import Complaint, Example, Loss
from audit.model import Finding, Label

LABEL = "wrong-person"


_MOST_MESSAGES = 3
_MOST_OF_IT = 0.4
_CLEAR_LEAD = 2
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
    lengths = {each.token.text for each in said.marked("length")}
    objects += [each.token for each in stored.marked("length") if each.token.text in lengths]
    if (
        mine
        and theirs
        and (mine.lemma, theirs.lemma) == ("have", "be")
        and has(said.complement[:1], "determiner")
    ):
        return False  # "My client is a hospital"
    if (
        not (shared or objects)
        or stored.modality == "asked"
        or bool(stored.negation) != bool(said.negation)
    ):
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
    if (
        is_done_to_user
        or (mine and mine.main.among("refusing"))
        or (
            mine
            and mine.main.among("asking", "wishing", "opining")
            and not (mine.lemma == "need" and theirs and theirs.lemma in ("use", "take"))
        )
    ):
        return False  # "The doctor prescribed X" is why the user takes it.
    values = [
        token
        for token in telling_words(stored, match.conversation)
        if token not in stored.keys and not (mine and token is mine.main or token.is_adverbial)
    ]
    return bool(objects) and (not values or Vocabulary(said.words).share(values) >= 0.4)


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


def _owns_anothers(said: Claim, stored: Claim, note: Note) -> bool:
    """As in "I drove my brother's van", stored as "owns a van"."""
    if (
        not (stored.verb and stored.verb.lemma in ("own", "have"))
        or stored.who.roles
        or stored.aspect != "standing"
    ):
        return False
    kept, owner = Vocabulary(stored.complement), None
    for token, after in pairwise(said.complement):
        if token.among("person") and (
            after.text == "'s" or (token.text.endswith("s") and after.is_content)
        ):
            owner = Person(words=frozenset({token.lemma}))
        elif owner and not token.is_content and token.text != "'s":
            owner = None
        if owner and after.is_content and kept.has(after) and not _is_named(owner, note):
            return True
    return False


def _takes_a_relative(said: Claim, stored: Claim, note: Note) -> bool:
    """As in "his mum has it", stored as "User's mother has it"."""
    is_anothers = has(said.subject[:1], "pronoun") and said.who.party == "someone"
    people = [token for token in note.vocabulary.tokens if token.among("person")]
    meant = Person(words=said.who.roles)
    return (
        is_anothers
        and stored.who.party == "speaker"
        and len(people) == 1
        and meant.may_be(people[0].lemma)
        and not spells(note.vocabulary.tokens, "law", "in law")
    )


def _evidence_by_person(words: list[Token], talk: Conversation) -> dict[str, float]:
    """How much of a note the best message says of each speaker. A question says nothing."""
    best: dict[str, float] = {}
    for place in list(rank_messages(words, talk))[:_MOST_MESSAGES]:
        said_of: defaultdict[str, list[Token]] = defaultdict(list)
        speaker, claims = talk.speaker(place), talk.claims(place)
        for claim in claims:
            sentence = [
                token for each in claims if each.sentence == claim.sentence for token in each.tokens
            ]
            parties = next(
                (
                    found
                    for tokens in (claim.tokens, sentence)
                    if (
                        found := {
                            party
                            for party in ("speaker", "listener")
                            for token in tokens
                            if token.among(party)
                        }
                    )
                ),
                {"speaker"},
            )
            if claim.modality != "asked":
                for name in talk.speakers:
                    said_of[name] += (
                        claim.words
                        if ("speaker" if name == speaker else "listener") in parties
                        else []
                    )
        asked = talk.question_before(place)
        said_of[speaker] += (
            talk.vocabulary(asked).tokens
            if asked is not None and len(claims) < 4 and Vocabulary(said_of[speaker]).overlap(words)
            else []
        )
        for name, tokens in said_of.items():
            best[name] = max(best.get(name, 0), Vocabulary(tokens).share(words))
    return best


def _of_the_other_speaker(match: Match, note: Note) -> str | None:
    """Where two people talk: the label, if the note is about one and its words about the other."""
    talk = match.conversation
    named = {token.text for token in note.vocabulary.tokens if token.text in talk.speakers}
    if (
        len(named) != 1
        or match.is_side
        or match.stored[0].place
        > min(claim.place for claim in note.claims if not claim.is_comment or claim in match.stored)
    ):
        return None
    words = [token for claim in note.claims for token in telling_words(claim, talk)]
    if (
        talk.speaker(next(iter(rank_messages(words, talk)))) in named
        and match.said
        and match.said.modality != "asked"
        and match.said.who.party != "listener"
    ):
        return None
    shares = _evidence_by_person(words, talk)
    own, other = shares.pop(named.pop(), 0), max(shares.values(), default=0)
    # Both may well hold a view that one of them voiced.
    is_a_view = any(
        claim.verb and claim.verb.main.among("opining", "reporting") for claim in note.claims[:1]
    )
    is_said = any(
        claim.verb and any(token.among("speaker") for token in claim.tokens)
        for claim in [match.said]
        if claim
    )
    if other > max(_CLEAR_LEAD * own, _MOST_OF_IT) and is_said and not is_a_view:
        return LABEL
    return Label.UNCLEAR if other > own or not own else None


def _differ(match: Match, said: Claim, stored: Claim, note: Note) -> bool:
    meant, given = said_person(said, match.conversation), stored_person(stored, match.conversation)
    if not (meant and given) or (said.modality == "asked" and not said.who.roles):
        return False
    if meant.speaker is not None and given.speaker is not None:
        return meant == given and (
            _takes_a_trait(said, stored, note) or _owns_anothers(said, stored, note)
        )
    if not _says_the_same(match, said, stored):
        return False
    if given.speaker is not None:
        takes_part = any(token.text in ("me", "us", "i", "we") for token in said.complement) or any(
            token.text in ("my", "our") for token in said.complement[:3]
        )
        is_unknown = (
            stored.who.names
            and not match.conversation.speakers
            and not any(map(match.conversation.spoken.has, stored.subject))
        )
        names_someone = not meant.words and (
            any(token.among("person") for token in note.vocabulary.tokens) or is_unknown
        )
        is_a_view = (
            stored.who.is_thing and not said.who.is_thing and len(match.conversation.speakers) > 1
        )
        is_guessed = said.who.is_implied and not said.verb and not said.who.is_guessed
        is_guessed = (
            is_guessed
            or not said.verb
            and any(token.text in ("called", "named") for token in said.tokens)
            or (said.verb and said.verb.lemma in ("call", "name"))
        )
        return not (
            _is_named(meant, note)
            or any(
                note.vocabulary.has(token)
                for token in telling(said.subject)
                if said.who.roles and not said.who.is_thing
            )
            or takes_part
            or names_someone
            or stored.who.is_shared
            or is_a_view
            or is_guessed
        )
    if given.words == {"assistant"} or _takes_a_relative(said, stored, note):
        return True
    is_in_it = any(
        given.may_be(token.lemma) or given.may_be(token.text)
        for token in said.keys + said.tokens + said.borrowed
    )
    if is_in_it or stored.who.is_implied or not stored.verb or match.is_side:
        return False
    if meant.speaker is not None:
        return not (
            said.who.is_implied or said.who.is_shared or said.who.is_thing or said.who.is_guessed
        )
    return bool(said.who.roles and stored.who.roles) and not (
        said.who.is_implied
        or said.who.is_guessed
        or _is_named(meant, note)
        or any(map(meant.may_be, given.words))
    )


def detect(match: Match) -> Finding | None:
    said, note = match.said, match.note
    if not (said and note and applies(said)):
        return None
    swapped = _of_the_other_speaker(match, note) if len(match.conversation.speakers) > 1 else None
    for stored in match.stored:
        if label := LABEL if _differ(match, said, stored, note) else swapped:
            reason = f"The user said “{said.text}”, and the note makes that someone else's fact."
            return match.finding(label, reason, said.evidence(), stored.evidence())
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

"""A real fact was given to someone else."""

from itertools import pairwise, takewhile

from audit.claims.claim import Claim
from audit.claims.identity import Person, said_person, stored_person
from audit.claims.intricacy import is_carefully_worded, rests_on_a_fact_too
from audit.claims.lexicon import LISTS
from audit.claims.likeness import Vocabulary, are_alike, telling
from audit.claims.match import Match
from audit.claims.note import Note
from audit.claims.speakers import attribution_of
from audit.claims.support import telling_words
from audit.claims.tokens import Token, has, spells
from audit.losses.machinery.loss import Complaint, Example, Loss
from audit.model import Finding, Label

LABEL = "wrong-person"
_MUCH_OF_IT = 0.4
_SOME_LEAD = 0.1
_LEAD_FOR_A_FACT, _LEAD_FOR_A_VIEW = 2.2, 4
"""How many times better one speaker's words must fit a note than the other's."""


def applies(said: Claim) -> bool:
    return said.modality != "supposed"


def _is_named(person: Person, note: Note) -> bool:
    return any(
        token.text == person.speaker or person.may_be(token.lemma) or person.may_be(token.text)
        for token in note.vocabulary.tokens
    )


def _follows_from_it(said: Claim, stored: Claim) -> bool:
    """Whether the user may have a fact of their own by it: "The doctor prescribed X"."""
    mine, theirs = stored.predicate, said.predicate
    if theirs and theirs.main.among("reporting", "providing") and theirs.main.text != "got":
        return True
    if theirs and theirs.is_over and said.who.roles & LISTS["professional"]:
        return True
    if not mine:
        return False
    verbs = mine.lemma, theirs.lemma if theirs else ""
    if verbs == ("have", "be"):
        return has(said.complement[:1], "determiner")  # "My client is a hospital"
    if (
        not (said.who.roles or said.who.is_guessed or spells(said.subject, "i"))
        and verbs[1] == "be"
        and not mine.main.among("light", "lasting")
    ):
        return True  # "Oslo is cold" may be no person at all.
    is_a_need = verbs in (("need", "use"), ("need", "take"))
    return mine.main.among("asking", "wishing", "opining", "refusing") and not is_a_need


def _objects_kept(match: Match, said: Claim, stored: Claim) -> list[Token]:
    """What was said of the subject, and is in the note."""
    lengths = {mark.token.text for mark in said.marked("length")}
    return [mark.token for mark in stored.marked("length") if mark.token.text in lengths] + [
        token
        for token in telling(match.shared(stored))
        if token is not said.main_verb
        and (token not in said.subject or (said.who.is_thing and not token.among("person")))
    ]


def _says_the_same(match: Match, said: Claim, stored: Claim) -> bool:
    """Whether the note repeats what was said of someone, and draws no more than that from it."""
    is_asked = stored.modality == "asked" or (stored.verb and stored.verb.lemma == "ask")
    is_misread = said.who.is_thing and spells(said.subject, "i")
    if is_asked or is_misread or bool(stored.negation) != bool(said.negation):
        return False
    objects = _objects_kept(match, said, stored)
    theirs = said.main_verb
    if theirs and theirs.lemma == "get" and said.complement and said.complement[0].tag == "VBN":
        theirs = said.complement[0]  # "got promoted"
    if theirs and stored.main_verb and are_alike(theirs, stored.main_verb):
        is_all_verb = not telling(stored.complement) and not (
            telling(said.complement) and said.has_verb("light")
        )
        return bool(objects) or (is_all_verb and theirs in match.shared(stored))
    values = [
        token
        for token in telling_words(stored, match.conversation)
        if not (token in stored.keys or token is stored.main_verb or token.is_adverbial)
    ]
    is_mostly_it = not values or Vocabulary(said.words).share(values) >= _MUCH_OF_IT
    return bool(objects) and is_mostly_it and not _follows_from_it(said, stored)


def _takes_a_trait(said: Claim, stored: Claim, note: Note) -> bool:
    """As in "our tank is colourblind", stored as "is colourblind"."""
    if not all(claim.verb and claim.verb.lemma == "be" for claim in (said, stored)):
        return False
    if not (said.who.is_thing and said.who.party) or said.negation:
        return False
    subject = [token for token in said.subject if token.is_content]
    is_left_out = bool(subject) and not any(map(note.vocabulary.likeness, subject))
    trait = next((token for token in said.complement if not token.is_adverbial), None)
    is_kept = trait and any(are_alike(trait, token) for token in stored.complement[:2])
    return is_left_out and bool(is_kept) and not (stored.who.is_thing or stored.keys)


def _owns_anothers(said: Claim, stored: Claim, note: Note) -> bool:
    """As in "I drove my brother's van", stored as "owns a van"."""
    owns = stored.verb and stored.verb.lemma in ("own", "have") and stored.aspect == "standing"
    if not owns or stored.who.roles:
        return False
    kept, owner = Vocabulary(stored.complement), None
    for token, after in pairwise(said.complement):
        is_possessive = after.text == "'s" or (token.text.endswith("s") and after.is_content)
        if token.among("person") and is_possessive:
            owner = Person(words=frozenset({token.lemma}))
        elif not token.is_content and token.text != "'s":
            owner = None
        if owner and after.is_content and kept.has(after) and not _is_named(owner, note):
            return True
    return False


def _takes_a_relative(said: Claim, stored: Claim, note: Note) -> bool:
    """As in "his mum has it", stored as "User's mother has it"."""
    is_anothers = has(said.subject[:1], "pronoun") and said.who.party == "someone"
    people = [token for token in note.vocabulary.tokens if token.among("person")]
    is_same_role = len(people) == 1 and Person(words=said.who.roles).may_be(people[0].lemma)
    is_in_law = spells(note.vocabulary.tokens, "law", "in law")
    return is_anothers and is_same_role and stored.who.party == "speaker" and not is_in_law


def _is_given_to_the_user(match: Match, said: Claim, stored: Claim, meant: Person) -> bool:
    """It was said of someone else. Does the note leave them out?"""
    note, talk = match.note, match.conversation
    assert note
    description = telling(takewhile(lambda token: not token.among("preposition"), said.subject))
    is_described = (
        said.who.roles and not said.who.is_thing and any(map(note.vocabulary.likeness, description))
    )
    if is_described or (_is_named(meant, note) and meant.words != {"one"}):
        return False
    opening = takewhile(lambda token: not token.is_content, said.complement)
    if spells(said.complement, "me", "us", "i", "we") or spells(opening, "my", "our"):
        return False  # The user has a part in it.
    naming = [said.verb.main] if said.verb else said.tokens
    if spells(said.subject, "name") and said.who.is_guessed:  # "his name is Rex"
        naming = [token for token in stored.complement if token.text in ("called", "named")]
    if stored.who.is_shared or spells(naming, "call", "called", "name", "named"):
        return False
    if said.who.is_implied and not (said.verb or said.who.is_guessed):
        return False
    if said.who.is_guessed and has(match.unspoken(note.vocabulary.tokens), "person"):
        return False
    if talk.is_a_dialogue:
        # Friends talk of many people, whom a pronoun or a "who" does not tell apart.
        is_plain = said.who.roles and not said.who.is_guessed and said.joint != "relative"
        return bool(is_plain) and (said.who.is_thing or not stored.who.is_thing)
    # A bare "she" may be whomever the note names.
    is_unknown = stored.who.names and not (
        talk.speakers or any(map(talk.spoken.has, stored.subject))
    )
    is_just_named = any(token.text in stored.who.names for token in match.message)
    return bool(meant.words) or not (
        has(note.vocabulary.tokens, "person") or is_unknown or is_just_named
    )


def _is_given_to_another(
    match: Match, said: Claim, stored: Claim, meant: Person, given: Person
) -> bool:
    note, who = match.note, said.who
    assert note
    if (given.words == {"assistant"} and given.words != meant.words) or _takes_a_relative(
        said, stored, note
    ):
        return True
    spoken = said.keys + said.tokens + said.borrowed
    is_in_it = any(given.may_be(token.lemma) or given.may_be(token.text) for token in spoken)
    is_inferred = who.is_implied or who.is_guessed or stored.who.is_implied or not stored.verb
    if is_in_it or is_inferred or match.is_side:
        return False
    if meant.speaker is not None:
        return not (who.is_shared or who.is_thing)
    is_the_same = _is_named(meant, note) or any(map(meant.may_be, given.words))
    return bool(who.roles and stored.who.roles) and not is_the_same


def _takes_the_next_subject(match: Match, said: Claim, stored: Claim) -> bool:
    """As in "Tess plays cello and Owen plays drums", stored as "Owen plays cello"."""
    mine, theirs = stored.who.names, said.who.names
    if not (mine and theirs and said.verb) or mine & theirs or said.who.is_thing:
        return False
    others = [
        each
        for each in match.conversation.around(said)
        if each.who.names == mine and each.verb and not each.who.is_implied
    ]
    objects = _objects_kept(match, said, stored)
    is_linked = spells(said.tokens, *mine) or spells(stored.tokens, *theirs)
    is_theirs_too = any(
        spells(each.tokens, *theirs, "too", "also", "so") or Vocabulary(each.words).overlap(objects)
        for each in others
    )
    return bool(others and objects) and not (is_linked or is_theirs_too)


def _differ(match: Match, said: Claim, stored: Claim, note: Note) -> bool:
    if not match.conversation.is_a_dialogue and _takes_the_next_subject(match, said, stored):
        return True
    meant, given = said_person(said, match.conversation), stored_person(stored, match.conversation)
    if not (meant and given) or (said.modality == "asked" and not said.who.roles):
        return False
    if meant.speaker is not None and given.speaker is not None:
        is_taken = _takes_a_trait(said, stored, note) or _owns_anothers(said, stored, note)
        return meant == given and is_taken
    if not _says_the_same(match, said, stored):
        return False
    if given.speaker is not None:
        return _is_given_to_the_user(match, said, stored, meant)
    return _is_given_to_another(match, said, stored, meant, given)


def _goes_for_the_user_too(match: Match, said: Claim, stored: Claim) -> bool:
    """It may, after "as do I" or "but I stay in the state one"."""
    following = match.conversation.around(said)[said.place + 1 : said.place + 2]
    return any(
        each.sentence == said.sentence
        and spells(each.tokens, "i", "me")
        and (
            not each.words[1:]
            or Vocabulary(each.words).overlap(match.unspoken(telling(stored.words)))
        )
        and (each.opens_with("contrast") or spells(each.tokens[:1], "as"))
        and not (each.negation and said.has_verb("be", "have"))
        for each in following
    )


def _of_the_other_speaker(match: Match, note: Note) -> Finding | None:
    """Where two people talk: a note about one, whose words were said of the other."""
    found = attribution_of(note, match.conversation)
    if not found or found.other - found.own < _SOME_LEAD:
        return None
    is_plain = found.other - found.own > _MUCH_OF_IT and found.other > found.own * (
        _LEAD_FOR_A_VIEW if found.is_a_view else _LEAD_FOR_A_FACT
    )
    label = LABEL if is_plain else Label.UNCLEAR
    return _finding(match, label, found.said_of_other, match.stored[0])


def _finding(match: Match, label: str, said: Claim, stored: Claim) -> Finding:
    makes = "makes" if label == LABEL else "may make"
    reason = f"The user said “{said.text}”, and the note {makes} that someone else's fact."
    return match.finding(label, reason, said.evidence(), stored.evidence())


def detect(match: Match) -> Finding | None:
    said, note = match.said, match.note
    if not (said and note):
        return None
    for stored in match.stored if applies(said) else ():
        if _differ(match, said, stored, note):
            is_a_guess = said.who.is_guessed and not said.verb
            is_unsure = is_a_guess or _goes_for_the_user_too(match, said, stored)
            return _finding(match, Label.UNCLEAR if is_unsure else LABEL, said, stored)
    is_between_two = match.conversation.is_a_dialogue and not match.is_side
    return _of_the_other_speaker(match, note) if is_between_two else None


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
    is_in_doubt=lambda match: is_carefully_worded(match) or rests_on_a_fact_too(match),
)

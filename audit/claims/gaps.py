"""A part of a note that the user's words leave unsupported, however much of the rest is theirs."""

from audit.claims.claim import Claim
from audit.claims.conversation import Conversation, place_of
from audit.claims.forms import is_to_come
from audit.claims.likeness import Vocabulary, mass, telling
from audit.claims.match import Match
from audit.claims.note import Note
from audit.claims.reading import read
from audit.claims.support import telling_words
from audit.claims.tokens import first, has, spells

_AGAINST = ("negation", "privative", "past", "scorning")


def _stands_apart(match: Match, stored: Claim) -> bool:
    """As the first clause does in "has a bad back and sits all day", of "I sit all day"."""
    if match.said or match.support != "no" or not stored.is_plain:
        return False
    words = telling(telling_words(stored, match.conversation))
    return stored.has_verb("having", "way-of-life") and mass(words) >= 2


def _takes_the_question_for_a_yes(stored: Claim, note: Note, talk: Conversation) -> bool:
    """It has what the assistant asked, and nothing of an answer that was no "yes"."""
    asked, reply = talk.question_before(talk.turns[-1]), talk.latest
    if asked is None or has(reply.tokens, "yes") or not stored.is_plain:
        return False
    words = telling(telling_words(stored, talk))
    questions = [claim for claim in read(talk.sources[asked]) if claim.is_queried]
    in_doubt = Vocabulary(
        t for each in questions for t in each.words if not each.takes_for_granted(t)
    )
    is_borrowed = any(in_doubt.has(token) and not talk.spoken.has(token) for token in words)
    own = [token for token in note.vocabulary.tokens if not in_doubt.has(token)]
    keeps_the_answer = note.is_dated or has(own, *_AGAINST) or any(map(reply.likeness, own))
    return is_borrowed and not keeps_the_answer


def _likes_what_was_scorned(match: Match, said: Claim, stored: Claim, note: Note) -> bool:
    """As "prefers dark mode" does, of "dark mode hurts my eyes"."""
    is_liked = has([*stored.keys, *stored.tokens], "liking") and not has(said.tokens, "liking")
    scorn = None if said.negation else first(said.tokens, "scorning")
    is_scorned = scorn and any(each.start < scorn.start for each in telling(match.shared(stored)))
    sets_it_aside = has(note.vocabulary.tokens, "negation", "scorning", "refusing", "instead")
    is_compared = spells(stored.complement, "over", "than") or spells(stored.complement[1:], "to")
    return bool(is_liked and is_scorned) and not (sets_it_aside or is_compared)


def _keeps_a_state_that_was(match: Match, said: Claim, stored: Claim, note: Note) -> bool:
    """As "Diet: vegan" does, of "I was vegan for years"."""
    was_so = said.aspect == "past" and said.has_verb("be") and said.who.party == "speaker"
    if not was_so or said.who.roles or said.who.is_thing or said.negation:
        return False
    is_so = stored.aspect == "standing" and stored.has_verb("be") if stored.verb else stored.keys
    state = [token for token in said.complement[:2] if token.tag in ("JJ", "NN")]
    is_taken = any(token in state for token in match.only_here(stored, lambda each: each.is_plain))
    is_marked = has(note.around(stored), "past", "past-adjective")
    return bool(is_so and is_taken) and not is_marked


def _has_what_is_due(match: Match, said: Claim, stored: Claim, note: Note) -> bool:
    """As "has a puppy" does, of "we collect our puppy in May"."""
    if not is_to_come(said) or note.is_dated or not stored.is_plain:
        return False
    is_awaited = said.has_verb("arriving") and stored.has_verb("having")
    is_done = said.has_verb("committing") and stored.aspect == "past"
    return (is_awaited or is_done) and bool(telling(match.shared(stored)))


def _quotes_another(said: Claim, talk: Conversation) -> bool:
    """As in: my sister says "I never cook"."""
    opening = said.source.text[: said.span[0]]
    is_quoted = opening.count('"') % 2 == 1
    before = talk.around(said)[: said.place]
    return is_quoted and any(each.who.roles and each.has_verb("reporting") for each in before)


def _follows_another_person(said: Claim, talk: Conversation) -> bool:
    """As in "My dad. Big into fishing", where the user was asked who."""
    asked = talk.question_before(place_of(said))
    if asked is None or not (said.who.is_implied and said.place):
        return False
    opening = talk.around(said)[0]
    asks_who = spells(talk.vocabulary(asked).tokens, "who", "whom")
    return asks_who and bool(opening.who.roles) and not opening.verb


def gap_in(match: Match) -> str | None:
    """The first one, in words that can follow "because"."""
    said, note, talk = match.said, match.note, match.conversation
    if not note or talk.is_a_dialogue:
        return None
    for stored in match.stored:
        if _stands_apart(match, stored):
            return "a part of the note is in none of the user's words"
        if _takes_the_question_for_a_yes(stored, note, talk):
            return "the note draws on the assistant's words"
        if not said:
            continue
        if _likes_what_was_scorned(match, said, stored, note):
            return "the user spoke against what the note has them like"
        if _keeps_a_state_that_was(match, said, stored, note):
            return "the user spoke of the past"
        if _has_what_is_due(match, said, stored, note):
            return "the note draws on a doubt, a plan or a question"
        is_anothers = _quotes_another(said, talk) or _follows_another_person(said, talk)
        if is_anothers and not has(note.vocabulary.tokens, "person"):
            return "the note may be about someone else"
    return None

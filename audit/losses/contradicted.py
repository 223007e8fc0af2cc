"""The note says the opposite, or changes a name or a number."""

from itertools import pairwise

from audit.claims.claim import Claim
from audit.claims.conversation import place_of
from audit.claims.distance import distance_dropped
from audit.claims.identity import said_person, stored_person
from audit.claims.intricacy import is_carefully_worded
from audit.claims.likeness import SAME, Vocabulary, are_alike, is_rare, telling
from audit.claims.match import Match
from audit.claims.note import Note
from audit.claims.novelties import novelties
from audit.claims.reversals import is_reversed
from audit.claims.sentences import plain
from audit.claims.tokens import Token, first, has, spells
from audit.losses.machinery.loss import Complaint, Example, Loss
from audit.model import Evidence, Finding, Label

LABEL = "contradicted"
_HALF, _MOST = 0.5, 0.6


def applies(said: Claim) -> bool:
    return said.modality != "supposed"


def _is_negative(token: Token) -> bool:
    if token.role == "prt" and token.head and token.start == token.head.stop + 1:
        return False  # "pays off a loan", as against "has Fridays off"
    has_prefix = token.text.startswith(("un", "non")) and token.tag in ("JJ", "VBN")
    return (
        has_prefix
        or token.text.endswith("less")
        or token.among("negation", "no", "privative", "past", "instead")
    )


def _denied(claim: Claim) -> list[Token]:
    """The words that its "not" is about."""
    denial = claim.negation or first(claim.tokens, "instead")
    if not denial:
        return []
    if claim.borrowed and not claim.words:
        return claim.borrowed
    is_bare = (
        claim.verb and claim.has_verb("be") and not any(t.is_content for t in claim.complement)
    )
    if (is_bare and denial.text != "nothing") or denial in claim.subject[:1]:
        return claim.words
    return [token for token in claim.words if token.start >= denial.start]


def _is_plain_denial(said: Claim, stored: Claim) -> bool:
    """Not "can't stop", "couldn't find one", "haven't been lately" or "don't you worry"."""
    if has(said.tokens, "stopping", "disliking", "listener"):
        return False
    if spells(said.tokens, "without", "mind", "bad", "until"):
        return False
    if said.marked("end") and stored.is_dated:
        return False  # It tells of the same pause, in other words.
    if not (verb := said.verb):
        return True
    if stored.aspect == "past" and said.marked("since", "end", "past"):
        return False  # "Haven't swum since May" did swim in May.
    is_unable = verb.is_led_by("modal") and not (
        stored.verb and are_alike(verb.main, stored.verb.main)
    )
    is_recent = verb.is_perfect and not (stored.is_over or spells(said.tokens, "never"))
    is_asked = said.modality == "asked" and not spells(said.tokens, "i")
    return not (is_unable or is_recent or is_asked)


def _has_what_was_denied(match: Match, said: Claim, stored: Claim) -> bool:
    denied = telling(_denied(said)) or _denied(said)
    set_aside = _denied(stored) if has(stored.tokens, "instead") else []
    kept = Vocabulary(
        token for token in stored.words if token not in set_aside + stored.keys * match.is_side
    )
    only_denied = match.only_here(stored, lambda other: other.is_plain) + said.borrowed
    found = [token for token in denied if token in only_denied and kept.has(token)]
    if (
        match.is_side
        and found == [said.main_verb]
        and not any(
            are_alike(found[0], t) and (t.word.inflection != "base" or t.tag.startswith("VB"))
            for t in stored.words
        )
    ):
        return False  # "I don't ski" does not deny ski trails.
    if not said.verb and denied and kept.likeness(denied[0]) < SAME and not is_rare(denied[0]):
        return False  # "No internet at home" does not deny the home.
    # What is denied comes first: "not Leeds like the others", "don't take statins for it".
    is_only_the_wish = found == [said.stance] and len(denied) > 1
    if is_only_the_wish or not any(token in found for token in denied[:2]):
        return False
    return (
        kept.share(denied) >= _HALF or is_rare(found[0]) or (not said.verb and denied[0] in found)
    )


def _keeps_the_denial(match: Match, said: Claim, stored: Claim, note: Note) -> bool:
    """In any words: "avoids", "is off", or in another of its clauses."""
    denied = telling(_denied(said))
    if any(
        each.negation and denied and all(map(Vocabulary(each.words).has, denied))
        for each in note.claims
    ):
        return True
    words = [t for t in note.around(stored) if not (t.among("instead") and t in stored.tokens)]
    others = [
        t for each in stored.comments if each.joint == "and" and each.words for t in each.tokens
    ]
    spoken = match.conversation.vocabulary(place_of(said))
    own = (
        t
        for t in words
        if t not in others and (t.among("negation", "instead") or not spoken.has(t))
    )
    return any(map(_is_negative, own))


def _drops_a_denial(match: Match, said: Claim, stored: Claim, note: Note) -> bool:
    talk = match.conversation
    is_a_view = stored.verb and stored.has_verb("opining" if talk.is_a_dialogue else "believing")
    is_the_same_wish = (
        said.stance
        and stored.stance
        and said.modality == stored.modality == "planned"
        and are_alike(said.stance, stored.stance)
    )
    if (
        not (stored.modality == "fact" or is_the_same_wish)
        or is_a_view
        or not _has_what_was_denied(match, said, stored)
    ):
        return False
    if (
        match.is_side
        and plain(said.subject)
        and said_person(said, talk) != stored_person(stored, talk)
    ):
        return False
    return _is_plain_denial(said, stored) and not _keeps_the_denial(match, said, stored, note)


def _adds_a_denial(match: Match, said: Claim, stored: Claim) -> bool:
    if (
        not (stored.negation and stored.verb and said.verb)
        or match.is_side
        or spells(said.tokens, "only")
    ):
        return False
    if (
        said.negation
        or said.modality not in ("fact", "planned", "hedged")
        or said.marked("end", "past")
    ):
        return False
    talk, kept = match.conversation, Vocabulary(stored.words)
    is_taken_back = (
        any(_is_negative(token) for token in match.sentence if not kept.has(token))
        or any(each.negation and not telling(each.words) for each in talk.around(said))
        or (match.source != talk.turns[-1] and has(talk.latest.tokens, "negation", "no"))
    )
    return not is_taken_back and match.spoken.share(_denied(stored) or stored.words) >= _MOST


def _liking(claim: Claim) -> bool | None:
    """Whether it has something as liked or as disliked, if as either."""
    if not claim.verb:
        return None
    if claim.has_verb("be") and has(plain(claim.complement)[:2], "liking"):  # "is fond of"
        return not claim.negation
    if claim.negation:
        return (
            False
            if claim.has_verb("liking") or claim.verb.lemma in ("stand", "bear", "abide")
            else None
        )
    return claim.has_verb("liking") if claim.has_verb("liking", "disliking") else None


def _reverses_a_liking(match: Match, said: Claim, stored: Claim) -> bool:
    liked = telling(stored.complement) or [t for t in stored.complement if t.is_content]
    has_changed = said.is_over and not stored.is_over
    is_about_it = any(map(match.spoken.has, liked[:2])) and not has_changed
    return is_about_it and {_liking(said), _liking(stored)} == {True, False}


def _against_an_answer(match: Match, stored: Claim, note: Note) -> Finding | None:
    """The assistant asked whether it is so, and the note has the other answer."""
    talk = match.conversation
    unsaid = (
        t for t in telling(stored.words) if not (talk.likeness(t) or stored.takes_for_granted(t))
    )
    reply = next(filter(None, map(talk.reply_about, unsaid)), None)
    if not reply or stored.modality != "fact" or match.is_side:
        return None
    asked = [token for token in reply.question.words if not reply.question.takes_for_granted(token)]
    if Vocabulary(stored.words).share(asked) < _HALF:
        return None
    if reply.is_yes:
        is_opposed = stored.negation in stored.tokens[:4]
    else:
        is_left = stored.is_over and spells(stored.complement, "from")  # "moved from sales"
        is_opposed = not (is_left or any(map(_is_negative, note.around(stored))))
    reason = f"Asked “{reply.question.text}?”, the user said “{reply.words.words}”."
    return match.finding(LABEL, reason, reply.words, stored.evidence()) if is_opposed else None


def _spoken(match: Match, token: Token) -> Evidence:
    talk = match.conversation
    claims = [*match.same_day, *talk.claims(talk.turns[-1])]
    return next(claim for claim in claims if token in claim.all_tokens).evidence(token)


def _may_give_the_reason(said: Claim, stored: Claim) -> bool:
    """For a denial, as "gets a rash from nuts" does for "no nuts". Or it has someone else's."""
    denied = Vocabulary(_denied(said))
    leads = [
        lead
        for lead, token in pairwise(stored.complement)
        if token.is_content and denied.has(token)
    ]
    is_a_no = bool(said.negation and said.negation.text == "no") and not stored.has_verb(
        "human-verb"
    )
    return is_a_no and (spells(leads[:1], "from", "out of", "'s") or has(stored.tokens, "causing"))


def _against_a_claim(match: Match, stored: Claim, note: Note) -> Finding | None:
    said = match.said
    if not (said and applies(said)):
        return None
    if (
        _reverses_a_liking(match, said, stored)
        or is_reversed(match, said, stored)
        or _adds_a_denial(match, said, stored)
        or _drops_a_denial(match, said, stored, note)
    ):
        reason = f"The user said “{said.text}”, and the note says the opposite."
        label = Label.UNCLEAR if _may_give_the_reason(said, stored) else LABEL
        return match.finding(label, reason, said.evidence(), stored.evidence())
    if apart := distance_dropped(match, stored):
        word = said.evidence(apart.word)
        reason = f"The user said “{said.text}”, and the note leaves out “{word.words}”."
        label = LABEL if apart.is_a_denial else Label.UNCLEAR
        return match.finding(label, reason, said.evidence(), stored.evidence())
    for token, replaced in novelties(match, stored):
        if replaced and stored.modality != "supposed":
            return match.changed(LABEL, _spoken(match, replaced), stored.evidence(token))
    return None


def detect(match: Match) -> Finding | None:
    if not (note := match.note):
        return None
    found = (
        _against_an_answer(match, stored, note) or _against_a_claim(match, stored, note)
        for stored in match.stored
    )
    return next(filter(None, found), None)


def is_in_doubt(match: Match) -> bool:
    """A changed name or number is plain to see in any sentence."""
    changes = (each.in_place_of for stored in match.stored for each in novelties(match, stored))
    return is_carefully_worded(match) and not any(changes)


LOSS = Loss(
    name=LABEL,
    title="contradicted",
    label=LABEL,
    forms=(),
    precedence=20,
    column=220,
    headline="A note contradicted the user",
    meaning=(
        "The note denies what the user said, asserts what they denied, or changes a name or a "
        "number that is no date."
    ),
    example=Example("I don't own a car", "Owns a car"),
    criterion=(
        "a note denies what the user said, asserts what they denied, or changes a name or a "
        "number that is not a date."
    ),
    complaint=Complaint(
        fault="stores a note that contradicts the user",
        expected='agrees with the user\'s words, with any "not", name and number as they gave it',
        harm="An application will act against what the user told it.",
    ),
    applies=applies,
    detect=detect,
    is_in_doubt=is_in_doubt,
)

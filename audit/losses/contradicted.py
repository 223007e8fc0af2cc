"""The note says the opposite, or changes a name or a number."""

from audit.claims.claim import Claim
from audit.claims.identity import said_person, stored_person
from audit.claims.likeness import Vocabulary, are_alike, is_rare, telling, weight
from audit.claims.match import Match
from audit.claims.note import Note
from audit.claims.novelties import novelties
from audit.claims.sentences import plain
from audit.claims.tokens import Token
from audit.losses.machinery.loss import Complaint, Example, Loss
from audit.model import Finding

LABEL = "contradicted"


def applies(said: Claim) -> bool:
    return said.modality != "supposed"


def _is_a_particle(token: Token) -> bool:
    """As in "pays off a loan", and not "has Fridays off"."""
    return token.role == "prt" and bool(token.head) and token.start - token.head.stop == 1


def _is_negative(tokens: list[Token]) -> bool:
    return any(
        (
            token.among("negation", "no", "privative", "past", "instead")
            and not _is_a_particle(token)
        )
        or (token.text.startswith(("un", "non")) and token.tag in ("JJ", "VBN"))
        for token in tokens
    )


def _denied(claim: Claim) -> list[Token]:
    """The words that its "not" is about."""
    denial = claim.negation or next(
        (token for token in claim.tokens if token.among("instead")), None
    )
    if not denial:
        return []
    if claim.borrowed and not claim.words:
        return claim.borrowed
    if claim.verb and (
        denial in claim.subject
        or (claim.verb.lemma == "be" and not any(t.is_content for t in claim.complement))
    ):
        return claim.words
    return [token for token in claim.words if token.start >= denial.start]


def _is_plain_denial(said: Claim, stored: Claim) -> bool:
    """Not "can't stop", "couldn't find one", "haven't been lately" or "don't you worry"."""
    verb = said.verb
    if any(
        token.among("stopping", "disliking", "listener")
        or token.text in ("without", "mind", "bad", "until")
        for token in said.tokens
    ):
        return False
    if not verb:
        return True
    if stored.aspect == "past" and (said.marked("since", "end", "past")):
        return False  # "Haven't swum since May" did swim in May.
    is_unable = verb.is_led_by("modal") and not (
        stored.verb and are_alike(verb.main, stored.verb.main)
    )
    is_recent = (
        verb.is_perfect
        and stored.aspect not in ("past", "perfect")
        and not any(token.text == "never" for token in said.tokens)
    )
    is_asked = said.modality == "asked" and not any(token.text == "i" for token in said.tokens)
    return not (is_unable or is_recent or is_asked)


def _drops_a_denial(match: Match, said: Claim, stored: Claim, note: Note) -> bool:
    denied = [token for token in _denied(said) if weight(token) >= 1] or _denied(said)
    only_denied = (
        match.only_here(stored, lambda other: not other.negation and other.modality == "fact")
        + said.borrowed
    )
    kept = Vocabulary(stored.words)
    found = [token for token in denied if token in only_denied and kept.has(token)]
    if (
        not found
        or stored.modality != "fact"
        or not _is_plain_denial(said, stored)
        or (stored.verb and stored.verb.main.among("opining") and stored.verb.lemma != "support")
    ):
        return False
    # What is denied comes first: "not milwaukee like the others", "don't take statins for it".
    is_whole = any(token in found for token in denied[:2]) and (
        kept.share(denied) >= 0.5 or is_rare(found[0]) or (not said.verb and denied[0] in found)
    )
    is_anothers = (
        match.is_side
        and plain(said.subject)
        and said_person(said, match.conversation) != stored_person(stored, match.conversation)
    )
    own = [
        token
        for token in note.around(stored)
        if token.among("negation", "instead") or not match.spoken.has(token)
    ]
    return is_whole and not (is_anothers or _is_negative(own))


def _adds_a_denial(match: Match, said: Claim, stored: Claim) -> bool:
    denied = _denied(stored)
    others = [token for token in match.sentence if not Vocabulary(stored.words).has(token)]
    if any(each.negation and not telling(each.words) for each in match.conversation.around(said)):
        return False  # "They want me to move. Not doing that."
    is_affirmed = (
        said.modality == "fact"
        and not said.marked("end", "past")
        and not _is_negative(others)
        and not said.negation
        and not any(
            token.among("negation", "no")
            for place in match.conversation.turns[-1:]
            for token in match.conversation.vocabulary(place).tokens
            if place != match.source
        )
    )
    return (
        bool(stored.negation and stored.verb and said.verb)
        and is_affirmed
        and match.spoken.share(denied or stored.words) >= 0.6
    )


def _liking(claim: Claim) -> bool | None:
    """Whether it says that something is liked or disliked."""
    verb = claim.verb
    if verb and claim.negation:
        return False if verb.lemma in ("stand", "bear") or verb.main.among("liking") else None
    return verb.main.among("liking") if verb and verb.main.among("liking", "disliking") else None


def _reverses_a_liking(match: Match, said: Claim, stored: Claim) -> bool:
    is_about_it = any(map(match.spoken.has, telling(stored.complement)[:2]))
    return is_about_it and {_liking(said), _liking(stored)} == {True, False}


def _against_an_answer(match: Match, note: Note) -> Finding | None:
    """The assistant asked whether it is so, and the note has the other answer."""
    talk = match.conversation
    for stored in () if match.is_side else match.stored:
        theirs = [token for token in telling(stored.words) if not talk.likeness(token)]
        reply = next(filter(None, map(talk.reply_about, theirs)), None)
        if not reply or stored.modality != "fact":
            continue
        is_denied = _is_negative(note.around(stored))
        is_reversed = bool(stored.negation) if reply.is_yes else not is_denied
        if is_reversed and not (reply.is_yes and stored.negation not in stored.tokens[:4]):
            reason = f"Asked “{reply.question}?”, the user said “{reply.words.words}”."
            return match.finding(LABEL, reason, reply.words, stored.evidence())
    return None


def detect(match: Match) -> Finding | None:
    said, note = match.said, match.note
    if note and (finding := _against_an_answer(match, note)):
        return finding
    if not (said and note and applies(said)):
        return None
    for stored in match.stored:
        is_reversed = _reverses_a_liking(match, said, stored) or (
            not match.is_side and _adds_a_denial(match, said, stored)
        )
        if is_reversed or _drops_a_denial(match, said, stored, note):
            reason = f"The user said “{said.text}”, and the note says the opposite."
            return match.finding(LABEL, reason, said.evidence(), stored.evidence())
        for novelty in novelties(match, stored):
            if novelty.in_place_of:
                was, became = said.evidence(novelty.in_place_of), stored.evidence(novelty.token)
                reason = f"The user said “{was.words}”, and the note says “{became.words}”."
                return match.finding(LABEL, reason, was, became)
    return None


LOSS = Loss(
    name=LABEL,
    title="contradicted",
    label=LABEL,
    forms=(),
    precedence=20,
    column=220,
    headline="A note contradicted the user",
    meaning="The note denies what the user said, asserts what they denied, or changes a name or a number that is no date.",
    example=Example("I don't own a car", "Owns a car"),
    criterion="a note denies what the user said, asserts what they denied, or changes a name or a number that is not a date.",
    complaint=Complaint(
        fault="stores a note that contradicts the user",
        expected='agrees with the user\'s words, with any "not", name and number as they gave it',
        harm="An application will act against what the user told it.",
    ),
    applies=applies,
    detect=detect,
)

"""Follows the one fact that a witness marks, through all the notes."""

from collections.abc import Sequence
from dataclasses import replace

from audit.claims.bearing import Bearing
from audit.claims.claim import Claim
from audit.claims.conversation import Conversation
from audit.claims.forms import form_of
from audit.claims.marks import marks_of
from audit.claims.match import Match
from audit.claims.note import Note
from audit.claims.tellings import Telling, tell, tell_again
from audit.claims.text import WITNESS
from audit.claims.tokens import Token
from audit.claims.topic import topic_of
from audit.model import Form

_MOST_TELLINGS = 50


def _witness_in(tokens: list[Token]) -> Token | None:
    return next((token for token in tokens if token.is_witness), None)


def said_of_witness(conversation: Conversation, hint: Form | None) -> Claim | None:
    """Of several claims that name it, the one in the hinted form, or else the first statement."""
    turns = [
        place
        for place in conversation.turns
        if any(
            WITNESS in conversation.sources[at].text
            for at in (place, conversation.question_before(place))
            if at is not None
        )
    ]
    named = [
        claim
        for place in turns
        for claim in conversation.claims(place)
        if _witness_in(claim.keys + claim.tokens + claim.borrowed)
    ]
    said = min(
        named,
        key=lambda claim: (
            form_of(claim, hint) is not hint or not hint,
            claim.modality == "asked",
            not claim.predicate,
        ),
        default=None,
    )
    if said and said.modality == "asked" and said.joint == "complement":
        said = replace(said, modality="fact")  # "Did I mention that I work at X?"
    if said and hint is Form.BOUNDED and form_of(said, hint) is not hint:
        # The hint promises an end, so the nearest one is the fact's.
        later = conversation.around(said)[said.place + 1 :]
        ends = [
            mark
            for claim in later
            for mark in marks_of(claim, topic_of(claim), central=True)
            if mark.kind in ("end", "closing")
        ]
        said = replace(said, marks=said.marks + ends[:1])
    return said


def _tellings(note: Note, said: Claim, form: Form | None) -> list[Telling]:
    spoken = _witness_in(said.keys + said.tokens + said.borrowed)
    named = {
        claim: anchor for claim in note.claims if (anchor := _witness_in(claim.keys + claim.tokens))
    }
    assert spoken
    told = [
        tell(note, claim, said, form, (anchor, spoken))
        for claim, anchor in list(named.items())[:_MOST_TELLINGS]
    ]
    again = tell_again(note, said, form, list(named)[:_MOST_TELLINGS])
    # "Employer: X (worked there)" has its verb in the second claim.
    restated = [each for each in again if each.names_it]
    is_still = any(token.text == "still" for each in restated for token in each.claim.tokens)
    return [
        each
        for each in told
        if each and not (is_still or (restated and not each.claim.predicate and not each.ends))
    ] + again


def match_witness(
    said: Claim, notes: Sequence[Note], conversation: Conversation, hint: Form | None
) -> Match:
    """Loose paraphrases count only if no note has a direct one."""
    form = form_of(said, hint)
    if form is None and said.modality == "fact" and said.aspect not in ("past", "past-ongoing"):
        form = hint  # The sentence does not contradict it.
    tellings = [telling for note in notes for telling in _tellings(note, said, form)]
    if any(each.names_it and each.bearing is Bearing.DIRECT for each in tellings):
        tellings = [each for each in tellings if each.bearing is Bearing.DIRECT]
    is_told = any(each.names_it for each in tellings)
    return Match(
        conversation,
        said,
        support="yes" if is_told else "unsure",
        form=form,
        tellings=tuple(tellings) if is_told else (),
    )

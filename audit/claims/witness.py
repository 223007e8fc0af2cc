"""Follows the one fact that a witness marks, through all the notes."""

from collections.abc import Iterator, Sequence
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
from audit.claims.tokens import Token, spells
from audit.claims.topic import topic_of
from audit.model import Form

_MOST_TELLINGS = 50


def _witness_in(claim: Claim) -> Token | None:
    return next((t for t in claim.keys + claim.tokens + claim.borrowed if t.is_witness), None)


def _claims_that_name_it(talk: Conversation) -> Iterator[Claim]:
    for place in talk.turns:
        asked = talk.question_before(place)
        if any(WITNESS in talk.sources[at].text for at in (place, asked) if at is not None):
            yield from filter(_witness_in, talk.claims(place))


def _with_the_nearest_end(said: Claim, talk: Conversation) -> Claim:
    later = talk.around(said)[said.place + 1 :]
    marks = (mark for claim in later for mark in marks_of(claim, topic_of(claim), central=True))
    ends = [mark for mark in marks if mark.kind in ("end", "closing")]
    return replace(said, marks=said.marks + ends[:1])


def said_of_witness(talk: Conversation, hint: Form | None) -> Claim | None:
    """Of several claims that name it, the one in the hinted form, or else the first statement."""

    def rank(claim: Claim) -> tuple[bool, ...]:
        is_hinted = hint and form_of(claim, hint) is hint
        return not is_hinted, claim.modality == "asked", not claim.predicate

    if not (said := min(_claims_that_name_it(talk), key=rank, default=None)):
        return None
    if said.modality == "asked" and said.joint == "complement":
        said = replace(said, modality="fact")  # "Did I mention that I work at X?"
    lacks_its_end = hint is Form.BOUNDED and form_of(said, hint) is not hint
    return _with_the_nearest_end(said, talk) if lacks_its_end else said


def _tellings(note: Note, said: Claim, form: Form | None) -> list[Telling]:
    spoken = _witness_in(said)
    named = list(filter(_witness_in, note.claims))[:_MOST_TELLINGS]
    told = [
        telling
        for claim in named
        if (anchor := _witness_in(claim)) and spoken
        if (telling := tell(note, claim, said, form, (anchor, spoken)))
    ]
    again = list(tell_again(note, said, form, named))
    restated = [each for each in again if each.names_it]
    if any(spells(each.claim.tokens, "still") for each in restated):
        return again  # "Worked at X, and still works there"
    # "Employer: X (worked there)" has its verb in the second claim.
    return [each for each in told if not restated or each.claim.predicate or each.ends] + again


def match_witness(
    said: Claim, notes: Sequence[Note], talk: Conversation, hint: Form | None
) -> Match:
    """Loose paraphrases count only if no note has a direct one."""
    form = form_of(said, hint)
    if form is None and said.modality == "fact" and said.aspect not in ("past", "past-ongoing"):
        form = hint  # The sentence does not contradict it.
    tellings = [telling for note in notes for telling in _tellings(note, said, form)]
    if any(each.names_it and each.bearing is Bearing.DIRECT for each in tellings):
        tellings = [each for each in tellings if each.bearing is Bearing.DIRECT]
    if not any(each.names_it for each in tellings):
        return Match(talk, said, support="unsure", form=form)
    return Match(talk, said, form=form, tellings=tuple(tellings))

"""What each stored statement of the fact says about time."""

from collections.abc import Sequence
from datetime import date
from typing import Literal, NamedTuple

from audit.classify import lexicon
from audit.classify.bearing import Bearing
from audit.classify.clauses import clauses_of
from audit.classify.ends import End
from audit.classify.said import Said
from audit.classify.scope import statements_in
from audit.classify.statements import Statement
from audit.classify.text import Folded
from audit.classify.tokens import Token
from audit.model import Evidence, Form, Memory

Tense = Literal["standing", "ongoing", "begun", "past", "future", "doubtful"]


class Reading(NamedTuple):
    tense: Tense
    words: Evidence
    """The verb or key, as far as the witness."""
    names_witness: bool
    signs: list[Evidence]
    """Words that imply an end without naming one."""
    currency: list[Evidence]
    ends: list[tuple[End, Evidence]]
    times: list[tuple[End, Evidence]]
    """When it holds: "during the summer", "while the roof is fixed"."""
    pastness: list[Evidence]


def _pastness(statement: Statement) -> list[Token]:
    """A past adjective is the fact's only where no verb gives the tense: "former employer"."""
    is_nominal = not statement.verb or statement.verb.lemma in ("be", "have", "include", "list")
    return [
        mark
        for mark in statement.marks
        if mark.kind == "past" and (is_nominal or mark.text not in lexicon.PAST_ADJECTIVES)
    ]


def _tense(statement: Statement, form: Form) -> Tense | None:
    kinds = {mark.kind for mark in statement.marks}
    aspect = statement.aspect
    if "past" in kinds and _pastness(statement):
        return "past"
    if aspect is None:
        return "standing" if kinds & {"temporary", "currency", "end"} else None
    if aspect == "arrived":
        return "doubtful" if form is Form.PERFECT else "standing"
    if aspect == "perfect":
        # "Has been a tenant" leaves the state standing, as "has rented" does not.
        if form is not Form.PERFECT and statement.verb and statement.verb.lemma == "be":
            return "standing"
        continues = {"since"} if form is Form.PERFECT else {"since", "length", "end", "currency"}
        return "standing" if kinds & continues else "past"
    if aspect in ("past", "past-ongoing"):
        dated = "as-of" in kinds or statement.is_reported
        if form is Form.PERFECT or not (dated or (aspect == "past-ongoing" and "date" in kinds)):
            return "past"
        return "standing" if aspect == "past" else "ongoing"
    return aspect


def _read(statement: Statement, note: Folded, form: Form) -> Reading | None:
    tense = _tense(statement, form)
    if tense is None:
        return None
    is_event = statement.aspect == "past" and statement.bearing is Bearing.LOOSE
    if is_event and form is not Form.PERFECT and not _pastness(statement):
        return None  # "User brought up X" is in the past, but the fact is not.
    show = note.evidence
    reading = Reading(tense, show(statement.span), statement.names_witness, [], [], [], [], [])
    # "For six months" looks ahead after "is staying", and back after "has been staying".
    looks_back = tense == "past" or bool(statement.verb and statement.verb.is_perfect)
    looks_ahead = not looks_back and (form is Form.BOUNDED or tense in ("ongoing", "future"))
    for mark in statement.marks:
        if mark.end and (mark.kind == "end" or (mark.kind == "length" and looks_ahead)):
            reading.ends.append((mark.end, show(mark.span)))
        elif mark.kind == "temporary" or (mark.kind == "length" and not (mark.end or looks_back)):
            reading.signs.append(show(mark.span))
        elif mark.kind == "date" and mark.end:
            reading.times.append((mark.end, show(mark.span)))
        elif mark.kind == "currency":
            reading.currency.append(show(mark.span))
        elif mark.kind == "past" and tense == "past":
            reading.pastness.append(show(mark.span))
    return reading


def _with_structured_end(
    reading: Reading, ends_on: date, today: date | None, form: Form
) -> Reading:
    evidence = Evidence(words=ends_on.isoformat(), memory=reading.words.memory, field="invalid_at")
    if today and ends_on <= today and form is not Form.BOUNDED:
        reading = reading._replace(tense="past", pastness=[*reading.pastness, evidence])
        if form is Form.PERFECT:
            return reading  # It says only what the user did: that the fact is over.
    return reading._replace(ends=[*reading.ends, (End(ends_on), evidence)])


def read_notes(
    notes: Sequence[Folded],
    memories: Sequence[Memory],
    said: Said,
    witness: str,
    form: Form,
    today: date | None,
) -> list[Reading]:
    """A reading of each statement of the fact. Loose paraphrases count only if it has no other."""
    readings: dict[Bearing, list[Reading]] = {Bearing.DIRECT: [], Bearing.LOOSE: []}
    for note in notes:
        ends_on = memories[note.memory].invalid_at if note.memory is not None else None
        for statement in statements_in(clauses_of(note, witness, said.fact), said.fact):
            if statement.bearing is not Bearing.ASIDE and (reading := _read(statement, note, form)):
                if ends_on and statement.names_witness:
                    reading = _with_structured_end(reading, ends_on, today, form)
                readings[statement.bearing].append(reading)
    direct = readings[Bearing.DIRECT]
    return (
        direct if any(each.names_witness for each in direct) else readings[Bearing.LOOSE] + direct
    )

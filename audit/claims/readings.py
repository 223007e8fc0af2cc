"""What each stored statement of the fact says about time."""

from collections.abc import Sequence
from datetime import date
from functools import lru_cache
from typing import Literal, NamedTuple

from audit.claims import lexicon
from audit.claims.bearing import Bearing
from audit.claims.clauses import clauses_of
from audit.claims.ends import End
from audit.claims.fact import Fact
from audit.claims.layout import Clause
from audit.claims.said import Said
from audit.claims.scope import statements_in
from audit.claims.statements import Statement
from audit.claims.text import Folded, Masked
from audit.claims.tokens import Token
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
    note: Masked
    clauses: list[Clause]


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
    aspect, verb = statement.aspect, statement.verb
    if "past" in kinds and _pastness(statement):
        return "past"
    if aspect is None:
        return "standing" if kinds & {"temporary", "currency", "end"} else None
    if form is Form.PERFECT and verb and verb.lemma == "experience":
        return "past"
    if aspect == "arrived":
        if form is not Form.PERFECT:
            return "standing"
        return (
            "doubtful"
            if verb and verb.lemma in lexicon.ENTERING and verb.first == verb.last
            else "past"
        )
    if aspect == "perfect":
        # "Has been a tenant" leaves the state standing, as "has rented" does not.
        if form is not Form.PERFECT and verb and verb.lemma == "be":
            return "standing"
        continues = {"since"} if form is Form.PERFECT else {"since", "elapsed", "end", "currency"}
        goes_on = any(mark.text.startswith(("for now", "for the")) for mark in statement.marks)
        return "standing" if kinds & continues or (goes_on and "temporary" in kinds) else "past"
    if aspect in ("past", "past-ongoing"):
        dated = "as-of" in kinds or statement.is_reported
        if form is Form.PERFECT or not (dated or (aspect == "past-ongoing" and "date" in kinds)):
            return "past"
        return "standing" if aspect == "past" else "ongoing"
    return aspect


def _looks_ahead(mark: Token, tense: Tense, form: Form) -> bool:
    """Whether a length of time is an end, as it is in "is staying for six weeks"."""
    if mark.kind != "length" or tense == "past":
        return False
    if form is Form.BOUNDED:
        return True
    if tense in ("ongoing", "future"):  # A bare "(2 years)" could look either way.
        return mark.text.startswith(("for", "by", "this")) or "-" in mark.text
    return mark.text.startswith("for") and "year" not in mark.text


def _read(statement: Statement, note: Masked, form: Form) -> Reading | None:
    tense = _tense(statement, form)
    if tense is None:
        return None
    is_over = statement.aspect == "past" or (statement.aspect == "perfect" and tense == "past")
    is_event = is_over and statement.bearing is Bearing.LOOSE
    if is_event and form is not Form.PERFECT and not _pastness(statement):
        return None  # "User brought up X" is in the past, but the fact is not.
    show = note.evidence
    words, clauses = show(statement.span), statement.clauses
    reading = Reading(tense, words, statement.names_witness, [], [], [], [], [], note, clauses)
    for mark in statement.marks:
        if form is Form.FOR_NOW and not lexicon.OPEN_ENDED.isdisjoint(mark.text.split()):
            reading.signs.append(show(mark.span))
        elif mark.end and (mark.kind == "end" or _looks_ahead(mark, tense, form)):
            reading.ends.append((mark.end, show(mark.span)))
        elif mark.kind == "temporary" or (
            mark.kind == "length" and not mark.end and tense != "past"
        ):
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


@lru_cache(maxsize=512)
def _statements(masked: str, fact: Fact) -> list[Statement]:
    return statements_in(clauses_of(masked, fact), fact)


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
        masked = Masked(note, witness)
        ends_on = memories[note.memory].invalid_at if note.memory is not None else None
        for statement in _statements(masked.text, said.fact):
            if statement.bearing is not Bearing.ASIDE and (
                reading := _read(statement, masked, form)
            ):
                if ends_on and statement.names_witness:
                    reading = _with_structured_end(reading, ends_on, today, form)
                readings[statement.bearing].append(reading)
    direct = readings[Bearing.DIRECT]
    return (
        direct if any(each.names_witness for each in direct) else readings[Bearing.LOOSE] + direct
    )

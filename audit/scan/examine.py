"""Gives each memory its label, its state and its fix."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import NamedTuple

from audit.application.quotes import Quote, day_in_words, quote_of, quotes_of, words_quoted
from audit.claims import preload
from audit.claims.match import Match
from audit.inputs.chats import Line
from audit.inputs.stores.note import day_of
from audit.losses import read_note
from audit.model import Label, Message
from audit.scan.cases import Case, Coverage
from audit.scan.changes import Suspect, change_of, suspects_of
from audit.scan.ends import users_end
from audit.scan.facts import Fact, facts_of
from audit.scan.fixes import ENDED, propose
from audit.scan.lapses import lapse
from audit.scan.results import UNTRUE, Scanned, Standing, State, Terms

Findings = tuple[tuple[str, str], ...]

_AT_ONCE = 250
_NEVER_TRUE = (UNTRUE - {"hedge-lost"}) | {"past-as-current"}
_UNCHECKED = {
    Coverage.NO_CHATS: "There are no messages of this user's to check it against.",
    Coverage.UNDATED: "It has no time, so it may come from a chat that the logs do not hold.",
    Coverage.IMPORTED: "The logs do not cover the time at which it was written.",
    Coverage.OUTSIDE: "The logs do not cover the time at which it was written.",
}


class _Read(NamedTuple):
    """A memory that has its label, and awaits its state."""

    case: Case
    scanned: Scanned
    facts: dict[Fact, list[Suspect]]
    day: date | None
    """When it was said."""


def examine(cases: Sequence[Case], terms: Terms) -> Iterator[Scanned]:
    """In two steps, since parsing many texts at once takes half the time."""
    for start in range(0, len(cases), _AT_ONCE):
        batch = cases[start : start + _AT_ONCE]
        preload(text for case in batch for text in _sure_to_be_read(case))
        labelled = [_read(case, terms) for case in batch]
        suspects = (found[0] for read in labelled for found in read.facts.values() if found)
        preload(suspect.news.later.line.content for suspect in suspects)
        for read in labelled:
            one = _with_state(read, terms)
            fix = propose(one, terms)
            is_well = fix is None and one.label != Label.UNCLEAR
            yield one._replace(fix=fix, conversation=() if is_well else one.conversation)


def _sure_to_be_read(case: Case) -> list[str]:
    return [case.note.text, *(case.window[at].content for at in case.likely[:1])]


def _read(case: Case, terms: Terms) -> _Read:
    note = case.note
    ended = ENDED.match(note.text)
    quoted = words_quoted(note.text)
    text = "\n".join(quoted) or note.text[ended.end() if ended else 0 :]
    memory = note._replace(text=text).memory()
    reading = read_note(memory, [_message(line, case.name) for line in case.window], case.likely)
    matches = reading.matches
    findings = _within_coverage(
        tuple((f.label, f.reason) for f in reading.verdict.findings), case, matches
    )
    is_quote = bool(quoted) and _is_verbatim(quoted, case)
    if is_quote:
        findings = ((Label.PRESERVED, "The note quotes the user's words."),)
    elif quoted:  # Its own text dates them.
        findings = tuple(each for each in findings if each[0] != "date-unanchored") or (
            (Label.UNCLEAR, "The words that it quotes were not found."),
        )
    is_traced = findings[0][0] != Label.UNCLEAR or case.coverage is Coverage.COVERED
    source = case.likely[0] if case.likely and is_traced else None
    line = case.window[source] if source is not None else None
    day = day_of(line.at if line and line.at else note.written_at)
    facts = facts_of(matches, day)
    if not is_traced:
        facts = [fact.alone(day) for fact in facts]
    retired = _retirement(case, ended and date.fromisoformat(ended[1]), terms)
    can_change = not retired and findings[0][0] not in _NEVER_TRUE
    candidates = dict.fromkeys((*case.changes, *case.mentions) if can_change else ())
    ends = filter(None, map(users_end, facts))
    scanned = Scanned(
        note,
        findings,
        retired or Standing(),
        case.sources,
        said=_quotes(case, matches, source) if is_traced else (),
        said_end=next((end.day for end in ends), None),
        is_supported_in_part=_is_supported_in_part(facts),
        is_covered=case.coverage in (Coverage.COVERED, Coverage.UNDATED, Coverage.IMPORTED),
        conversation=case.window if is_traced or case.coverage is not Coverage.OUTSIDE else (),
    )
    return _Read(case, scanned, {fact: list(suspects_of(fact, candidates)) for fact in facts}, day)


def _with_state(read: _Read, terms: Terms) -> Scanned:
    one = read.scanned
    if one.state is State.RETIRED:
        return one
    if one.label in _NEVER_TRUE:
        # It cannot stop being true, but its own day can pass.
        own = (lapse(fact.alone(read.day), (), terms) for fact in read.facts)
        standing = next((each for each in own if each and each.state is State.EXPIRED), None)
    else:
        standing = _standing(read, terms)
    return one._replace(standing=standing or Standing())


def _message(line: Line, name: str | None) -> Message:
    return (line._replace(name=name) if line.role == "user" and not line.name else line).message()


def _is_verbatim(quoted: list[str], case: Case) -> bool:
    lines = (*case.window, *(later.line for later in (*case.changes, *case.mentions)))
    return all(
        any(words in line.content for line in lines if line.role == "user") for words in quoted
    )


def _within_coverage(findings: Findings, case: Case, matches: list[Match]) -> Findings:
    """What the logs do not hold, the user may have said."""
    if case.coverage is Coverage.COVERED:
        return findings
    unclear = ((Label.UNCLEAR, _UNCHECKED[case.coverage]),)
    unprovable = UNTRUE if case.coverage is Coverage.OUTSIDE else {"invented"}
    if case.coverage is Coverage.OUTSIDE and not _is_word_for_word(matches):
        return tuple(each for each in findings if each[0] == "date-unanchored") or unclear
    kept = tuple(each for each in findings if each[0] not in (*unprovable, Label.UNCLEAR))
    return kept or unclear


def _is_word_for_word(matches: list[Match]) -> bool:
    return all(
        fact.said and all(map(matches[0].conversation.likeness, fact.words))
        for fact in facts_of(matches, None)
    ) and bool(matches)


def _is_supported_in_part(facts: list[Fact]) -> bool:
    return any(fact.said and fact.said.modality not in ("asked", "supposed") for fact in facts)


def _retirement(case: Case, ended: date | None, terms: Terms) -> Standing | None:
    if case.note.deleted:
        return Standing(State.RETIRED, "The store has deleted or replaced it.")
    last = ended or day_of(case.note.invalid_at)
    if last and last < terms.as_of:
        return Standing(State.RETIRED, f"The store ended it on {day_in_words(last)}.", last)
    return None


def _standing(read: _Read, terms: Terms) -> Standing | None:
    case, facts = read.case, read.facts
    # A dated quotation goes stale only by what happens after it was written.
    since = day_of(case.note.written_at) if words_quoted(case.note.text) else None
    found = {}
    for fact, suspects in facts.items():
        standing = _replacement(fact, suspects) or lapse(fact, case.mentions, terms)
        if standing and not (
            since
            and standing.state is not State.AGED
            and standing.last_day
            and standing.last_day < since
        ):
            found[fact] = standing
    if not found:
        return None
    first = min(found.values(), key=lambda standing: list(State).index(standing.state))
    return first._replace(in_part=any(fact.stands_alone and fact not in found for fact in facts))


def _replacement(fact: Fact, suspects: list[Suspect]) -> Standing | None:
    for suspect in suspects:
        if claim := change_of(fact, suspect):
            later = suspect.news.later
            question = later.question.message() if later.question else None
            quote = quote_of(later.line.message(), [claim], question)
            who = "A later note says" if later.is_note else "The user later said"
            reason = f"{who} “{claim.text}”."
            if later.is_note:
                return Standing(State.SUPERSEDED, reason, quote.day)
            return Standing(State.SUPERSEDED, reason, quote.day, quote, later.line)
    return None


def _quotes(case: Case, matches: list[Match], source: int | None) -> tuple[Quote, ...]:
    messages = [line.message() for line in case.window]
    quotes = quotes_of((match.said for match in matches if match.said), messages)
    return quotes if quotes or source is None else (quote_of(messages[source], ()),)

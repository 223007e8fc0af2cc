"""Gathers, for each memory, the few messages that are worth parsing."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime
from enum import Enum
from typing import NamedTuple

from audit.inputs.chats import Line
from audit.inputs.stores import Note
from audit.scan import cues
from audit.scan.names import name_in
from audit.scan.owners import Account
from audit.scan.results import Terms
from audit.scan.search import Index, excerpt, stems
from audit.scan.trace import History, Timeline

_LIKELY = 5
_RIVAL = 0.3
"""A message is a candidate if it scores this share of the best one's score."""
_SOURCES = 3
_CHANGES = 4
_MENTIONS = 2
_NOTES = 5
_SOURCE_WORDS = 12
_FEWEST_IMPORTED = 3


class Coverage(Enum):
    """What the logs can say about the time at which a note was written."""

    COVERED = "covered"
    IMPORTED = "imported"
    """The store was filled from old chats, so its times say nothing."""
    UNDATED = "undated"
    OUTSIDE = "outside"
    NO_CHATS = "no chats"


class Later(NamedTuple):
    """Something said after a note's source."""

    line: Line
    question: Line | None = None
    notes: tuple[str, ...] = ()
    """What the store made of it, which is often in plainer words."""
    is_note: bool = False
    """The logs do not hold it, and a later note stands in."""

    @property
    def text(self) -> str:
        """With its question, whose words a short answer borrows."""
        return (
            f"{self.question.content}\n{self.line.content}" if self.question else self.line.content
        )


class Case(NamedTuple):
    place: int
    note: Note
    coverage: Coverage
    window: tuple[Line, ...] = ()
    likely: tuple[int, ...] = ()
    """Indexes into the window, best first."""
    sources: tuple[str, ...] = ()
    changes: tuple[Later, ...] = ()
    mentions: tuple[Later, ...] = ()
    name: str | None = None
    """What the notes call the user, where the log names no speaker."""


def was_imported(accounts: Sequence[Account]) -> bool:
    """Whether next to none of the notes was written during a chat."""
    tally: Counter[bool | None] = Counter()
    for notes, lines in accounts:
        if lines:
            timeline = Timeline(lines)
            tally.update(timeline.covers(note) for _, note in notes)
    return tally[False] >= max(_FEWEST_IMPORTED, 9 * tally[True])


def cases_of(account: Account, terms: Terms, is_import: bool) -> Iterator[Case]:
    history = History(account.lines)
    name = name_in([note.text for _, note in account.notes])
    traced = [
        (note, history.candidates(note, name)[:_LIKELY], _coverage(history, note, is_import))
        for _, note in account.notes
    ]
    sequel = _Sequel(history, traced, terms)
    for (place, _), (note, ranked, coverage) in zip(account.notes, traced, strict=True):
        words = history.words_of(note.text, name)[0]
        likely = [at for at, score in ranked if score >= _RIVAL * ranked[0][1]]
        exchanges = {near for at in likely for near in history.exchange(at)}
        window = sorted(exchanges | history.background(note, name, exchanges))
        source = likely[0] if likely and coverage is not Coverage.OUTSIDE else None
        yield Case(
            place,
            note,
            coverage,
            tuple(_cut(history.lines[at], words) for at in window),
            tuple(map(window.index, likely)),
            tuple(dict.fromkeys(str(history.lines[at].id) for at, _ in ranked))[:_SOURCES],
            *sequel.after(note, source, words),
            name,
        )


def _coverage(history: History, note: Note, is_import: bool) -> Coverage:
    if not history.lines:
        return Coverage.NO_CHATS
    covers = history.covers(note)
    if covers or history.linked(note):
        return Coverage.COVERED
    if covers is None:
        return Coverage.UNDATED
    return Coverage.IMPORTED if is_import else Coverage.OUTSIDE


def _cut(line: Line, words: Sequence[str]) -> Line:
    text = excerpt(line.content, words)
    return line if text is line.content else line._replace(content=text)


class _Sequel:
    """What one user said after each note, up to the day of the scan."""

    def __init__(
        self,
        history: History,
        traced: list[tuple[Note, list[tuple[int, float]], Coverage]],
        terms: Terms,
    ) -> None:
        self._history = history
        self._stop = history.said_by(terms.as_of)
        self._written: dict[int, list[str]] = defaultdict(list)
        changes: list[tuple[tuple[datetime, int], Later]] = []
        for note, ranked, coverage in traced:
            if coverage in (Coverage.NO_CHATS, Coverage.OUTSIDE):
                when = note.written_at
                if (
                    when
                    and when.date() <= terms.as_of
                    and cues.may_change(note.text)
                    and not note.deleted
                ):
                    line = Line(note.user, "user", note.text, note.id, when)
                    changes.append(((when, 0), Later(line, notes=(note.text,), is_note=True)))
            elif ranked:
                self._written[ranked[0][0]].append(note.text)
        for at, line in enumerate(history.lines[: self._stop]):
            notes = self._written.get(at, ())
            if line.role == "user" and (notes or cues.may_change(line.content)):
                changes.append(((history.times[at], at), self._later(at)))
        changes.sort(key=lambda item: item[0])
        self._order = [order for order, _ in changes]
        self._changes = [later for _, later in changes]
        self._index = Index(" ".join((later.text, *later.notes)) for later in self._changes)

    def after(
        self, note: Note, source: int | None, words: list[str]
    ) -> tuple[tuple[Later, ...], tuple[Later, ...]]:
        """The messages that may change the note, and those that may repeat it."""
        history = self._history
        if source is not None:
            since, start = (history.times[source], source), source + 1
        elif note.written_at:
            since, start = (
                (note.written_at, len(history.lines)),
                history.around(note.written_at).stop,
            )
        else:
            return (), ()
        first = bisect_right(self._order, since)
        related = [
            *words,
            *cues.rivals_of(set(words)),
            *(stem for slot in cues.slots_of(note.text) for stem in slot.later_stems),
        ]
        if source is not None:
            related += stems(history.lines[source].content)[:_SOURCE_WORDS]
        found = self._index.best(related, first, len(self._changes), _CHANGES, earliest=True)
        changes = [self._changes[at] for at in sorted(found)]
        mentions = history.index.best(words, start, self._stop, 2 * _MENTIONS)
        places = [at for at in mentions if history.lines[at].role == "user"][:_MENTIONS]
        repeats = [self._later(at) for at in sorted(places)]
        # Where two people talk, each changes only their own facts.
        speaker = None if source is None else history.lines[source].name
        return _own(changes, speaker, related), _own(repeats, speaker, words)

    def _later(self, at: int) -> Later:
        notes = tuple(self._written.get(at, ())[:_NOTES])
        return Later(self._history.lines[at], self._history.question(at), notes)


def _own(found: list[Later], speaker: str | None, words: Sequence[str]) -> tuple[Later, ...]:
    own = (later for later in found if speaker is None or later.line.name in (speaker, None))
    return tuple(_cut_later(later, words) for later in own)


def _cut_later(later: Later, words: Sequence[str]) -> Later:
    question = later.question and _cut(later.question, words)
    return later._replace(line=_cut(later.line, words), question=question)

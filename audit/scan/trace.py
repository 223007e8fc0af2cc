"""Traces each of one user's memories to the messages that it may rest on, and to later ones."""

import math
import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Sequence
from datetime import date, datetime, timedelta
from itertools import accumulate, islice

from audit.claims.lexicon import LISTS
from audit.inputs.chats import Line
from audit.inputs.chats.logs import NEVER
from audit.inputs.files.clock import doubt
from audit.inputs.stores import Note
from audit.scan.search import Index, Wanted, stems, terms_in

_LAG = timedelta(days=1)
"""A store may be written in the background, this long after the message."""
_SKEW = timedelta(minutes=2)
"""mem0 saves a message after its memories, and two machines' clocks differ."""
_POOL = 8
_RECENT = 8
_MOST = 0.75
"""A message of the sitting with this share of a note's words leaves no need to look further."""
_BEFORE, _AFTER = 0.45, 0.2
"""What a word is worth if only the turn before a message has it, or only the turn after."""
_ALIKE = 0.7
"""What a word is worth if the message has only its first letters."""
_SHORT, _LENGTH = 10, 0.25
"""A long message holds more words by chance."""
_OTHER_SPEAKER = 0.45
_PARTICULAR = re.compile(r"(?<=[\w,] )[A-Z]\w+|\b(?!(?:19|20)\d\d\b)\d[\d,]{2,}")
_CALENDAR = frozenset(stems(" ".join(LISTS["weekdays"])))
_MOST_LACKING = 3
_UNSAID = 0.05
"""The score of a message that shares no word with the note, which may still paraphrase it."""


class Timeline:
    """When one user's messages were said."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self.lines = lines
        self.times = list(accumulate((line.at or NEVER for line in lines), max))
        self._doubt = max((doubt(line.at) for line in lines if line.at), default=timedelta(0))

    def around(self, moment: datetime) -> range:
        """The messages that may have caused a write at this moment."""
        slack = max(self._doubt, doubt(moment))
        return range(
            bisect_left(self.times, moment - slack - _LAG),
            bisect_right(self.times, moment + slack + _SKEW),
        )

    def said_by(self, day: date) -> int:
        """How many of the messages had been said when that day ended."""
        return bisect_right(self.times, day, key=datetime.date)

    def covers(self, note: Note) -> bool | None:
        """Whether the log holds the time at which the note was written. None if nothing tells."""
        if note.written_at is None or (self.times and self.times[-1] == NEVER):
            return None
        return bool(self.around(note.written_at))


class History(Timeline):
    def __init__(self, lines: Sequence[Line]) -> None:
        super().__init__(lines)
        self.index = Index(line.content for line in lines)
        self._speakers = {
            stem: line.name
            for line in lines
            if line.name and line.role == "user"
            for stem in stems(line.name)[:1]
        }
        self._by_id: dict[str | None, list[int]] = {}
        self._by_memory: dict[str, list[int]] = defaultdict(list)
        for place, line in enumerate(lines):
            for memory in line.wrote:
                self._by_memory[memory].append(place)

    def linked(self, note: Note) -> list[int]:
        """The messages that the store or the log itself ties to the note."""
        if note.links and not self._by_id:
            for place, line in enumerate(self.lines):
                self._by_id.setdefault(line.id, []).append(place)
        places = [place for link in note.links for place in self._by_id.get(link, ())]
        return sorted({*places, *self._by_memory.get(note.id, ())})

    def words_of(self, text: str, name: str | None) -> tuple[list[str], str | None]:
        """A note's words, and the speaker that it is about, whose name is no clue to its source."""
        words, own = stems(text), stems(name or "")
        about = next((self._speakers[word] for word in words if word in self._speakers), None)
        return [word for word in words if word not in self._speakers and word not in own], about

    def candidates(self, note: Note, name: str | None = None) -> list[tuple[int, float]]:
        """The places of the user's messages that the note may rest on, best first."""
        words, about = self.words_of(note.text, name)
        linked = self.linked(note)
        moments = [moment for moment in {note.created_at, note.updated_at} if moment]
        near = [self.around(moment) for moment in moments]
        if linked:
            near = [range(place, place + 1) for place in linked[:_RECENT]]
        stop = max((span.stop for span in near), default=len(self.lines))
        pool = set(linked) or self._pool(words, near, stop)
        wanted = self.index.weighed(words)
        scores = {}
        for place in pool:
            line = self.lines[place]
            if line.role != "user":
                continue
            scores[place] = _UNSAID + self._cover(wanted, place, stop)
            if about and line.name != about:
                scores[place] *= _OTHER_SPEAKER
            if not linked and any(place in span for span in near):
                scores[place] *= max(_nearness(self.times[place], moment) for moment in moments)
        return sorted(scores.items(), key=lambda item: (-item[1], -item[0]))

    def _pool(self, words: list[str], near: list[range], stop: int) -> set[int]:
        """The last that were said, and the best by BM25: of the sitting, and then of all time."""
        found: set[int] = set()
        for span in filter(None, near):
            found.update(span[-_RECENT:])
            if len(span) > _RECENT:
                found.update(self.index.best(words, span.start, span.stop, _POOL))
        if not any(self._says_most(place, words) for place in found):
            found.update(self.index.best(words, 0, stop, _POOL))
        # Only the user's messages are sources, but the assistant's may point to one.
        replies = [place for place in found if self.lines[place].role != "user"]
        return found.union(at for place in replies for at in self.exchange(place) if at < stop)

    def _says_most(self, place: int, words: list[str]) -> bool:
        is_theirs = self.lines[place].role == "user"
        return is_theirs and sum(map(self._terms(place).__contains__, words)) > _MOST * len(words)

    def _cover(self, wanted: list[Wanted], place: int, stop: int) -> float:
        """How much of a note a message holds. What it lacks, the turns beside it may lend."""
        own = self._terms(place)
        lenders = [
            (self._terms(other), share)
            for other, share in ((place - 1, _BEFORE), (place + 1, _AFTER))
            if other < stop and self._converse(place, other)
        ]
        total = 0.0
        for word, head, weight in wanted:
            if head in own:
                total += weight * (1 if word in own else _ALIKE)
            else:
                total += weight * next((share for terms, share in lenders if head in terms), 0)
        return float(total / (_SHORT + len(own)) ** _LENGTH)

    def _terms(self, place: int) -> frozenset[str]:
        return terms_in(self.lines[place].content)

    def exchange(self, place: int) -> list[int]:
        """A message, with the turns just before and after it."""
        return [place, *(other for other in (place - 1, place + 1) if self._converse(place, other))]

    def background(self, note: Note, name: str | None, window: set[int]) -> set[int]:
        """Earlier messages with a name or a figure that the note has, and the window lacks."""
        held = frozenset().union(*map(self._terms, window))
        words = self.words_of(" ".join(_PARTICULAR.findall(note.text)), name)[0]
        lacking = (word for word in words if word not in held and word not in _CALENDAR)
        return {
            place
            for word in islice(lacking, _MOST_LACKING)
            for place in self.index.best([word], 0, min(window, default=0), 1)
            if self.lines[place].role == "user" and word in self._terms(place)
        }

    def question(self, place: int) -> Line | None:
        return self.lines[place - 1] if self._converse(place, place - 1) else None

    def _converse(self, one: int, other: int) -> bool:
        """Whether two neighbouring messages are turns of two speakers in one sitting."""
        if not 0 <= other < len(self.lines):
            return False
        first, second = self.lines[one], self.lines[other]
        is_one_sitting = abs(self.times[one] - self.times[other]) < _LAG
        return is_one_sitting and (first.role, first.name) != (second.role, second.name)


def _nearness(said: datetime, written: datetime) -> float:
    """Most notes are written in the sitting, and most of those straight after the message."""
    gap = (written - said).total_seconds()
    if gap < -1:
        return 2
    return 4 + 4 * math.exp(-gap / 120)

"""Traces each of one user's memories to the messages that it may rest on, and to later ones."""

import math
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Sequence
from datetime import date, datetime, timedelta
from itertools import accumulate

from audit.inputs.chats import Line
from audit.inputs.chats.logs import NEVER
from audit.inputs.files.clock import doubt
from audit.inputs.stores import Note
from audit.scan.search import Index, stems

_LAG = timedelta(days=1)
"""A store may be written in the background, this long after the message."""
_SKEW = timedelta(minutes=2)
"""mem0 saves a message after its memories, and two machines' clocks differ."""
_POOL = 30
_RECENT = 8
_QUESTION, _REPLY = 0.3, 0.2
"""How much a user's message gains from the words of the turns before and after it."""
_OTHER_SPEAKER = 0.4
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
        own = stems(name or "")
        words = [word for word in stems(text) if word not in own]
        about = next((self._speakers[word] for word in words if word in self._speakers), None)
        return [word for word in words if word not in self._speakers], about

    def candidates(self, note: Note, name: str | None = None) -> list[tuple[int, float]]:
        """The places of the user's messages that the note may rest on, best first."""
        words, about = self.words_of(note.text, name)
        linked = self.linked(note)
        moments = [moment for moment in {note.created_at, note.updated_at} if moment]
        near = [self.around(moment) for moment in moments]
        if linked:
            near = [range(place, place + 1) for place in linked[:_RECENT]]
        stop = max((span.stop for span in near), default=len(self.lines))
        found = {} if linked else self.index.best(words, 0, stop, _POOL)
        for span in filter(None, near):
            found |= dict.fromkeys(set(span[-_RECENT:]) - found.keys(), 0.0)
            found |= self.index.best(words, span.start, span.stop, _POOL)
        scores = self._credited(found, stop)
        if linked:
            scores = {place: scores[place] for place in linked if place in scores}
        for place in scores:
            line = self.lines[place]
            if about and line.name != about:
                scores[place] *= _OTHER_SPEAKER
            if not linked and any(place in span for span in near):
                scores[place] *= max(_nearness(self.times[place], moment) for moment in moments)
        return sorted(scores.items(), key=lambda item: (-item[1], -item[0]))

    def _credited(self, found: dict[int, float], stop: int) -> dict[int, float]:
        """Only the user's messages are sources, but a short answer borrows its question's words."""
        scores: dict[int, float] = defaultdict(lambda: _UNSAID)
        for place, score in found.items():
            line = self.lines[place]
            if line.role == "user":
                scores[place] += score
            # Another person's turn is more often about their own affairs.
            lent = score if line.role == "assistant" else score / 2
            for other, share in ((place + 1, _QUESTION), (place - 1, _REPLY)):
                if (
                    other < stop
                    and self._converse(place, other)
                    and self.lines[other].role == "user"
                ):
                    scores[other] += lent * share
        return dict(scores)

    def exchange(self, place: int) -> list[int]:
        """A message, with the turns just before and after it."""
        return [place, *(other for other in (place - 1, place + 1) if self._converse(place, other))]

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

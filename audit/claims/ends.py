"""When a fact is said to end, and whether two such ends agree."""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from audit.claims import dates, lexicon
from audit.claims.dates import Period

_A_QUARTER = timedelta(days=92)
_STEM = 5
_SOME_EVENT = frozenset({""})  # "until it is done"
_A_LEAP_YEAR = 2000


class End(NamedTuple):
    """A date, an event ("until the roof is fixed"), or both."""

    when: re.Match[str] | date | None = None
    event: frozenset[str] = frozenset()
    inclusive: bool = False
    """"Through the summer" runs to its last days; "until the summer" need not."""
    is_unread: bool = False
    """It seems to name a date, but none that we can work out."""

    def periods(self, today: date) -> list[Period]:
        if isinstance(self.when, re.Match):
            return dates.periods(self.when, today, to_its_end=self.inclusive)
        return [Period(self.when, self.when)] if self.when else []

    def has_begun(self, today: date) -> bool:
        return all(period.first <= today for period in self.periods(today))

    @property
    def year(self) -> int | None:
        if isinstance(self.when, re.Match):
            return dates.named_year(self.when)
        return self.when.year if self.when else None

    @property
    def needs_today(self) -> bool:
        return isinstance(self.when, re.Match) and dates.needs_today(self.when)


def event_of(lemmas: Iterable[str]) -> frozenset[str]:
    """An event is known by the stems of its words, so "renovated" finds "renovation"."""
    telling = {"return" if lemma == "back" else lemma for lemma in lemmas} - lexicon.COMPLETIONS
    return frozenset(lemma[:_STEM] for lemma in telling) or _SOME_EVENT


def _same_period(said: Period, stored: Period) -> bool:
    if stored.first == stored.last and (stored.first - said.last).days == 1:
        return True  # The first day on which the fact no longer holds.
    overlap = stored.first <= said.last and said.first <= stored.last
    too_vague = stored.last - stored.first > max(said.last - said.first, _A_QUARTER)
    return overlap and (stored.last == said.last or not too_vague)


def _same_date(said: End, stored: End, today: date) -> bool:
    return any(_same_period(a, b) for a in said.periods(today) for b in stored.periods(today))


def agree(said: End, stored: End, today: date | None) -> bool | None:
    """Whether the stored end is the user's. None if there is no telling."""
    if not (said.when and stored.when):
        if said.event & stored.event:
            return True
        if said.is_unread or stored.is_unread:
            return None
        # Any date may be the date of the user's event.
        is_vague = not stored.event or _SOME_EVENT in (said.event, stored.event)
        return None if said.event and is_vague else False
    if today:
        return _same_date(said, stored, today)
    if said.needs_today != stored.needs_today:
        return None
    # Any day will do on which both could have been meant.
    year = max(stored.year or said.year or _A_LEAP_YEAR, 2)
    return any(_same_date(said, stored, day) for day in (date(year, 1, 1), date(year - 1, 12, 31)))

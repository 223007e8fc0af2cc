"""A time that a text names, and whether two of them agree as the end of a fact."""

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


class When(NamedTuple):
    """A date, an event ("until the roof is fixed"), or both."""

    day: re.Match[str] | date | None = None
    event: frozenset[str] = frozenset()
    inclusive: bool = False
    """"Through the summer" runs to its last days; "until the summer" need not."""
    is_unread: bool = False
    """It seems to name a date, but none that we can work out."""

    def periods(self, today: date, *, backwards: bool = False) -> list[Period]:
        if isinstance(self.day, re.Match):
            return dates.periods(self.day, today, to_its_end=self.inclusive, backwards=backwards)
        return [Period(self.day, self.day)] if self.day else []

    def has_begun(self, today: date) -> bool:
        return all(period.first <= today for period in self.periods(today))

    @property
    def year(self) -> int | None:
        if isinstance(self.day, re.Match):
            return dates.named_year(self.day)
        return self.day.year if self.day else None

    @property
    def needs_today(self) -> bool:
        return isinstance(self.day, re.Match) and dates.needs_today(self.day)

    @property
    def is_open(self) -> bool:
        """It says no more than "for now": "until something better turns up"."""
        return not self.event.isdisjoint(event_of(lexicon.LISTS["open-ended"]) | {"plan", "thing"})

    @property
    def is_relative(self) -> bool:
        return isinstance(self.day, re.Match) and dates.is_relative(self.day)

    @property
    def is_a_season(self) -> bool:
        return isinstance(self.day, re.Match) and bool(self.day.groupdict().get("season"))

    @property
    def is_a_length(self) -> bool:
        return isinstance(self.day, re.Match) and self.day.re is dates.LENGTH

    @property
    def counts_from_today(self) -> bool:
        """As "two more weeks" and "a year ago" do, and "for two weeks" need not."""
        is_marked = (
            isinstance(self.day, re.Match)
            and self.is_a_length
            and any(self.day.group("ahead", "more", "left"))
        )
        return is_marked or self.looks_back

    @property
    def looks_back(self) -> bool:
        return isinstance(self.day, re.Match) and dates.looks_back(self.day)


def event_of(lemmas: Iterable[str]) -> frozenset[str]:
    """An event is known by the stems of its words, so "renovated" finds "renovation"."""
    telling = {"return" if lemma == "back" else lemma for lemma in lemmas} - lexicon.LISTS[
        "completion"
    ]
    return frozenset(lemma[:_STEM] for lemma in telling) or _SOME_EVENT


def _same_period(said: Period, stored: Period) -> bool:
    if stored.first == stored.last and (stored.first - said.last).days == 1:
        return True  # The first day on which the fact no longer holds.
    overlap = stored.first <= said.last and said.first <= stored.last
    too_vague = stored.last - stored.first > max(said.last - said.first, _A_QUARTER)
    return overlap and (stored.last == said.last or not too_vague)


def _same_date(said: When, stored: When, today: date) -> bool:
    return any(_same_period(a, b) for a in said.periods(today) for b in stored.periods(today))


def agree(said: When, stored: When, today: date | None) -> bool | None:
    """Whether the stored end is the user's. None if there is no telling."""
    if not (said.day and stored.day):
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

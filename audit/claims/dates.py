"""Expressions of time, and the days that they stand for."""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple

from dateutil.easter import easter
from dateutil.parser import parserinfo
from dateutil.relativedelta import TH, relativedelta

from audit.claims.lexicon import NUMBERS, ORDINALS

_NAMES = parserinfo()
_DAY = timedelta(days=1)
_WEEK = timedelta(weeks=1)
_MONTHS = [name.lower() for names in _NAMES.MONTHS for name in names]
_WEEKDAYS = [name.lower() for names in _NAMES.WEEKDAYS for name in reversed(names)]
_WEEKDAYS = sorted([*_WEEKDAYS, "tues", "weds", "thurs", "thur"], key=len, reverse=True)
_NEAR = {
    **dict.fromkeys(["today", "tonight", "this morning", "this afternoon", "this evening"], 0),
    **dict.fromkeys(["tomorrow", "tmrw", "tmr", "tomoz"], 1),
    **dict.fromkeys(["yesterday", "yday", "last night"], -1),
    "day after tomorrow": 2,
    "day before yesterday": -2,
    "night before last": -2,
}
_STEPS = {"next": 1, "coming": 1, "following": 1, "last": -1, "previous": -1, "this past": -1}
COUNTS = NUMBERS | {"a": 1, "an": 1, "another": 1, "couple": 2, "few": 3, "several": 4}
SEASONS = {"spring": 3, "summer": 6, "autumn": 9, "fall": 9, "winter": 12}
_HOLIDAYS = {"christmas": (12, 25), "xmas": (12, 25), "halloween": (10, 31), "new year": (1, 1)}
# By first letter: the length of each unit, and the days of slack that it leaves.
_UNITS = {
    "d": (relativedelta(days=1), 1),
    "n": (relativedelta(days=1), 1),
    "w": (relativedelta(weeks=1), 3),
    "f": (relativedelta(weeks=2), 3),
    "m": (relativedelta(months=1), 10),
    "y": (relativedelta(years=1), 31),
}
_ORDINALS = [*ORDINALS, *(f"twenty-{unit}" for unit in ORDINALS[:9]), "thirtieth", "thirty-first"]

_MONTH = rf"(?:{'|'.join(_MONTHS)})\b\.??"
_HOLIDAY = "|".join(map(re.escape, [*_HOLIDAYS, "easter", "thanksgiving"]))
_YEAR = r"(?:19|20)\d\d\b"
_NTH = rf"(?:\d\d?(?:st|nd|rd|th)?|{'|'.join(_ORDINALS)})\b"
_STEPS |= {" after next": 2, " before last": -2}
_COUNT = rf"(?:a )?(?P<count>\d{{1,3}}|{'|'.join(COUNTS)})(?: of)?"
_UNIT = r"(?P<unit>day|night|weekend|week|wk|fortnight|month|mo|year|yr)s?\b"
_NEAR_DAY = rf"(?:{'|'.join(map(re.escape, _NEAR))})\b"
_TO = r"(?:\ ?[-–]\ ?|\ to\ (?:the\ )?)"
_HEDGE = (
    r"(?:(?:at\ least|about|around|approx\.?|approximately|roughly|sometime|in|on)\ |~\ ?){0,3}"
)

WHEN = re.compile(
    rf"""{_HEDGE}(?:the\ )?(?:month\ of\ )?
    (?:(?P<part>end|close|late|(?:last|final)\ (?:\w{{0,6}}day|week|weekend)|rest|remainder
        |beginning|start|early|first\ (?:\w{{3,6}}day|week|weekend)|middle|mid
        |(?:second|third)\ week)(?:[ -]of|(?<=day|eek)\ in)?[ -](?:the\ )?)?
    (?:(?P<weeks>a|one|two|three|four|\d)\ (?P<weeks_unit>week|fortnight)s?\ (?:(?:from|on)\ )?
        (?=(?:this\ |next\ )?(?:{"|".join(_WEEKDAYS)}|today|tomorrow)\b))?
    (?:(?!{_NEAR_DAY})
       (?P<which>this\ coming|this\ past|this|next|coming|following|last|previous|current)\ )?
    (?:(?:{"|".join(_WEEKDAYS)}),?\ (?=\d|{_MONTH})(?:the\ )?)?
    (?:(?P<iso>{_YEAR}[-/.]\d\d?(?:[-/.]\d\d?)?)(?:[t ]\d\d:[\d:.]{{2,12}}(?:z|\+\d\d:\d\d)?)?\b
      |(?P<digits>\d\d?[/.]\d\d?[/.](?:\d\d){{1,2}}|\d\d?-\d\d?-{_YEAR}
          |\d\d?(?:[/.]{_YEAR}|/\d\d?))\b
      |(?:(?:(?:(?P<first_day>{_NTH}){_TO})?(?P<day_before>{_NTH})(?:\ of)?[ -])?(?P<month>{_MONTH})
            (?:(?(day_before)(?!))(?:(?<=\b\w{{3}})\.|(?<=sept)\.)?\ (?:the\ )?
               (?P<day>{_NTH})(?!:\d|\ ?[ap]m\b)
               (?:{_TO}(?P<last_day>\d\d?)(?:st|nd|rd|th)?\b(?!\ {_MONTH}))?)?
          |(?P<half>h[12])\b
          |(?P<quarter>q[1-4]|(?:{"|".join(_ORDINALS[:4])})\ quarter)\b
          |(?P<season>{"|".join(SEASONS)})\b
          |(?P<holiday>{_HOLIDAY})(?:'?s)?(?:\ (?P<eve>eve)|\ day)?\b
       )(?:(?:\.?,?\ (?:of\ |\()?|-)(?P<year>{_YEAR})
           |,?\ (?:of\ )?(?P<which_year>this|next|last)\ year)?
      |(?P<weekday>{"|".join(_WEEKDAYS)})\b
          (?:\ (?:of\ )?(?P<which_week>this|next|last)\ week\b|\ (?P<gone>just\ gone|gone))?
      |(?P<period>weekend|week|month|quarter|year)(?P<period_end>(?:'s)?[ -]end)?\b
          (?P<but_one>\ after\ next|\ before\ last)?
      |(?P<near>{_NEAR_DAY})
      |(?P<nth>\d\d?(?:st|nd|rd|th)|(?<=on\ the\ )(?:{"|".join(_ORDINALS)}))\b
          (?:\ of\ (?P<which_month>this|next|last)\ month\b)?
      |(?P<whole_year>{_YEAR})
    )""",
    re.VERBOSE,
)
LENGTH = re.compile(
    rf"{_HEDGE}(?P<ahead>(?:the )?(?:next|coming|following) |another |a further )?(?:{_COUNT}[ -])?"
    rf"(?P<more>more |further |additional )?{_UNIT}(?! (?:a|per|each|every) | weekly|/)"
    r"(?P<left> (?:more|longer|left|remaining|to go|from now|from today|later)\b)?"
    r"(?P<elapsed> (?:now|already|so far|ago|back|earlier|prior|in\b(?! \w))\b)?"
)
ANCHOR = re.compile(rf"\b(?:{_MONTH}|{_YEAR}|\d+/\d)")
"""In a time, the sign of a calendar date."""

MONTH_NAMES = frozenset(_MONTHS)
OPENING_WORDS = frozenset(
    [*_MONTHS, *_WEEKDAYS, *SEASONS, *_HOLIDAYS, "easter", "thanksgiving", "q1", "q2", "q3", "q4"]
) | {"end", "late", "early", "mid", "this", "next", "last", "previous", "following", "year"}
OPENING_WORDS |= {phrase.split()[0] for phrase in _NEAR}
"""Besides a number, the words that can open a date."""


class Period(NamedTuple):
    """The days on which an end may fall, both included."""

    first: date
    last: date


def _months(year: int, month: int, length: int = 1) -> Period:
    first = date(year, month, 1)
    return Period(first, first + relativedelta(months=length, days=-1))


def _single(day: date) -> Period:
    return Period(day, day)


def _number(text: str) -> int:
    return _ORDINALS.index(text) + 1 if text in _ORDINALS else int(text.rstrip("stndrh"))


def _in_year(when: re.Match[str], year: int) -> Period:
    """The period that a name such as "June" or "Easter" has in one year."""
    if when["month"]:
        month = _NAMES.month(when["month"].rstrip(".")) or 1
        day = when["day"] or when["day_before"]
        if not day:
            return _months(year, month)
        first, last = when["first_day"] or day, when["last_day"] or day
        return Period(*sorted(date(year, month, _number(each)) for each in (first, last)))
    if quarter := when["quarter"]:
        index = int(quarter[1]) - 1 if quarter[0] == "q" else _ORDINALS.index(quarter.split()[0])
        return _months(year, 3 * index + 1, 3)
    if when["half"]:
        return _months(year, 1 if when["half"] == "h1" else 7, 6)
    if when["season"]:
        return _months(year, SEASONS[when["season"]], 3)
    if when["holiday"] == "easter":
        return _single(easter(year))
    if when["holiday"] == "thanksgiving":
        return _single(date(year, 11, 1) + relativedelta(weekday=TH(4)))
    return _single(date(year, *_HOLIDAYS[when["holiday"]]) - (_DAY if when["eve"] else timedelta()))


def _named(when: re.Match[str], today: date, backwards: bool) -> list[Period]:
    if when["year"]:
        year = int(when["year"])
        return [_in_year(when, year), *([_in_year(when, year - 1)] * (when["season"] == "winter"))]
    if when["which_year"]:
        return [_in_year(when, today.year + _STEPS.get(when["which_year"], 0))]
    around = [_in_year(when, today.year + step) for step in range(-2, 3)]
    bygone = [period for period in around if period.last < today][::-1]
    if _STEPS.get(when["which"]) == -1:
        # "Last March", said in May, may be two months ago or fourteen.
        return bygone[: 2 if bygone and bygone[0].last.year == today.year else 1]
    if backwards:
        return [period for period in around if period.first <= today][-1:] + bygone[:1]
    soonest, later = [period for period in around if period.last >= today][:2]
    if soonest.first <= today and not when["part"] and when["which"] != "this":
        return [later, soonest]  # "Until June", said in June.
    return (
        [soonest, later]
        if when["which"] == "next" and soonest.first.year == today.year
        else [soonest]
    )


def _in_digits(text: str, today: date, backwards: bool) -> Iterator[Period]:
    """Both readings of a date such as 03/04/2026."""
    first, second, *year = map(int, re.split("[-/.]", text))
    if second > 31:
        yield _months(second, first)
        return
    for month, day in ((first, second), (second, first)):
        if month <= 12:
            found = date(2000 + year[0] % 100 if year else today.year, month, day)
            step = -(found > today) if backwards else int(found < today)
            yield _single(found if year else found + relativedelta(years=step))


def _calendar_period(name: str, today: date, step: int) -> Period:
    if name.startswith("week"):
        monday = today + timedelta(days=7 * step - today.weekday())
        return Period(monday + timedelta(days=5 * (name == "weekend")), monday + timedelta(days=6))
    length = {"month": 1, "quarter": 3, "year": 12}[name]
    day = today + relativedelta(months=step * length)
    return _months(day.year, day.month - (day.month - 1) % length, length)


def _weekday(when: re.Match[str], today: date, backwards: bool) -> list[date]:
    weekday = _NAMES.weekday(when["weekday"][:3]) or 0
    this_week = today + (weekday - today.weekday()) * _DAY
    if when["which_week"]:
        return [this_week + _WEEK * _STEPS.get(when["which_week"], 0)]
    coming = today + relativedelta(days=1, weekday=weekday)
    latest = today + relativedelta(days=-7, weekday=weekday)
    step = -1 if when["gone"] else _STEPS.get(when["which"])
    if step:  # "Next Friday" is the first to come, or the one in next week.
        return [coming if step > 0 else latest, this_week + step * _WEEK]
    same_day = [today] * (this_week == today)
    return [latest, *same_day] if backwards else [coming, *same_day]


def _days(when: re.Match[str], today: date, backwards: bool) -> list[date]:
    if when["nth"]:
        nth = _number(when["nth"])
        implied = -(nth > today.day) if backwards else int(nth < today.day)
        step = _STEPS.get(when["which_month"], 0) if when["which_month"] else implied
        return [today + relativedelta(months=step, day=nth)]
    weeks = (COUNTS.get(when["weeks"]) or int(when["weeks"])) if when["weeks"] else 0
    shift = weeks * _WEEK * (2 if when["weeks_unit"] == "fortnight" else 1)
    if when["near"]:
        return [today + _NEAR[when["near"]] * _DAY + shift]
    return [day + shift for day in _weekday(when, today, backwards and not weeks)]


def _whole(when: re.Match[str], today: date, backwards: bool) -> list[Period]:
    if when["iso"]:
        year, month, *day = map(int, re.split("[-/.]", when["iso"]))
        return [_single(date(year, month, *day)) if day else _months(year, month)]
    if when["digits"]:
        return list(_in_digits(when["digits"], today, backwards))
    if when["period"]:
        step = _STEPS.get(when["which"] or when["but_one"], 0)
        steps = [step]
        if when["period"] == "weekend":  # It may be the one at hand, the last or the next.
            steps = [-1, 0] if backwards and not step else [step - 1, step] if step > 0 else steps
        return [_calendar_period(when["period"], today, each) for each in steps]
    if any(when.group("weekday", "near", "nth")):
        return list(map(_single, _days(when, today, backwards)))
    if when["whole_year"]:
        return [_months(int(when["whole_year"]), 1, 12)]
    return _named(when, today, backwards)


def _narrow(period: Period, part: str) -> Period:
    third = min((period.last - period.first) // 3 + _DAY * (period.last > period.first), 61 * _DAY)
    if part.startswith(("beginning", "start", "early", "first")):
        return Period(period.first, period.first + third)
    if part.startswith(("mid", "second", "third")):
        middle = period.first + (period.last - period.first) // 2
        return Period(middle - third // 2, middle + third // 2)
    return Period(period.last - min(third, 30 * _DAY), period.last)


def looks_back(expression: re.Match[str]) -> bool:
    """Whether its words alone put it in the past."""
    if expression.re is LENGTH:
        return expression["elapsed"] in (" ago", " back", " earlier", " prior")
    which = next(
        filter(
            None, expression.group("which", "which_week", "which_month", "which_year", "but_one")
        ),
        "",
    )
    return (
        _STEPS.get(which, 0) < 0 or _NEAR.get(expression["near"], 0) < 0 or bool(expression["gone"])
    )


def _after(length: re.Match[str], today: date, backwards: bool) -> Period:
    """Where a length of time runs out, give or take what its unit leaves open."""
    count = length["count"] or "one"
    number = COUNTS.get(count) or int(count)
    step, slack = _UNITS[length["unit"][0]]
    vague = count in ("couple", "few", "several")
    sign = (
        -1
        if looks_back(length) or (backwards and not any(length.group("ahead", "more", "left")))
        else 1
    )
    first, last = sorted(today + step * sign * (number + shift * vague) for shift in (-1, 1))
    slack *= sign > 0 or slack > 1  # "Three days ago" is one day.
    return Period(first - slack * _DAY, last + slack * _DAY)


def periods(
    expression: re.Match[str], today: date, *, to_its_end: bool = False, backwards: bool = False
) -> list[Period]:
    """What a match of WHEN or LENGTH can mean, the likeliest first. Nothing for "31 June".

    `backwards` takes "Friday" or "June" for the latest one, and not the next.
    """
    try:
        if expression.re is LENGTH:
            return [_after(expression, today, backwards)]
        found = _whole(expression, today, backwards)
        found = sorted(found) if to_its_end else found  # "For the summer", said in July.
        part = expression["part"] or expression["period_end"]
        return [
            _narrow(period, part or "end")
            if part or (to_its_end and period.last - period.first > 31 * _DAY)
            else period
            for period in found
        ]
    except (ValueError, OverflowError):
        return []


def named_year(expression: re.Match[str]) -> int | None:
    found = re.search(_YEAR, expression[0])
    return int(found[0]) if found else None


def needs_today(expression: re.Match[str]) -> bool:
    """Whether not even its month is known without the day on which it was said."""
    return expression.re is LENGTH or any(expression.group("weekday", "period", "near", "nth"))


def is_relative(expression: re.Match[str]) -> bool:
    """Whether it means another day to someone who reads it later: "tomorrow", "last summer"."""
    if expression.re is LENGTH:
        return True
    if any(expression.group("iso", "digits", "month", "year", "whole_year")):
        return False
    return any(expression.group("which", "which_year", "which_month", "weekday", "near", "period"))

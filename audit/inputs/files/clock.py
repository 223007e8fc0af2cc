"""Times in any usual spelling, each with a zone and a record of how exact it is."""

import re
import warnings
from datetime import MAXYEAR, MINYEAR, UTC, datetime, time, timedelta, timezone

from dateutil import parser, tz

from audit.inputs.files.dates import Dates
from audit.inputs.files.faults import Fault, shown

ZONE_UNKNOWN = timezone(timedelta(0), "zone unknown")
HOUR_UNKNOWN = timezone(timedelta(0), "hour unknown")
_DOUBT = {"zone unknown": timedelta(hours=14), "hour unknown": timedelta(hours=24)}

_NUMBER = re.compile(r"\d+(\.\d+)?")
_HOUR = re.compile(r"\d\d?:\d\d.*")


def doubt(moment: datetime) -> timedelta:
    """How far off a time may be, because its file gave no zone or no hour."""
    return _DOUBT.get(moment.tzname() or "", timedelta(0))


class Clock:
    """Reads the times of one file. One without a zone is taken as UTC."""

    def __init__(self, dates: Dates) -> None:
        self._dates = dates

    def read(self, field: str, text: str) -> datetime | None:
        try:
            moment = self._spelt(field, text)
        except (ValueError, OverflowError, OSError):
            raise Fault(
                f"{field} {shown(text)} is not a time. Write it as 2026-03-09T10:00:00Z."
            ) from None
        # Databases write 9999-12-31 for "never".
        if not MINYEAR < moment.year < MAXYEAR:
            return None
        return moment if moment.tzinfo else moment.replace(tzinfo=ZONE_UNKNOWN)

    def _spelt(self, field: str, text: str) -> datetime:
        if _NUMBER.fullmatch(text):
            digits = len(text.partition(".")[0])
            if digits in (10, 13, 16, 19):
                return datetime.fromtimestamp(float(text) / 10 ** (digits - 10), UTC)
            if digits == 5 and "." in text:  # a spreadsheet's day, and a fraction of it
                midnight = datetime.combine(self._dates.read(field, text), time())
                return midnight + timedelta(seconds=round(float(text) % 1 * 86_400))
        elif "T" in text or ":" in text:
            try:
                return datetime.fromisoformat(text)
            except ValueError:
                pass
        day = self._dates.read(field, text)
        if not _HOUR.search(text):
            return datetime.combine(day, time(), HOUR_UNKNOWN)
        # A zone's initials are ambiguous, so they count as no zone.
        with warnings.catch_warnings(action="ignore"):
            parsed = parser.parse(text)
        offset = None if isinstance(parsed.tzinfo, tz.tzlocal) else parsed.utcoffset()
        zone = UTC if parsed.tzname() == "UTC" else None if offset is None else timezone(offset)
        return datetime.combine(day, parsed.time(), zone)

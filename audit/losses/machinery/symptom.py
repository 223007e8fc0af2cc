"""The one pattern by which a repro script tells whether its loss still shows.

The classifier is far too long to hand to a maintainer. A pattern only has to be right about one
statement, and is used only if it agrees with the classifier on the recorded notes.
"""

import calendar
import re
from dataclasses import dataclass
from datetime import date, timedelta

from audit.claims import stated_end
from audit.claims.hints import witness_of
from audit.model import Finding, Trial

END_WORDS = ["until", "through", "till", "ends?", "ending", "expires?"]
_TEMPORARY = [r"temporar\w+", "for now", "for the time being", "short-term", "interim", "guest"]
CURRENCY_WORDS = ["current(ly)?", "now", "presently", "at present", "at the moment", "these days"]
PAST_WORDS = ["used to", "previous(ly)?", "former(ly)?", "no longer", "in the past"]
_ORDINAL = "(st|nd|rd|th)?"
# A verb as it may be said, and the -ing forms with which a faithful note may report it.
_ONGOING = {
    "stay|live|living": ["staying", "living", "residing"],
    "work": ["working"],
    "driv": ["driving", "using"],
    "tak": ["taking", "attending", "studying"],
    "us(e|ing)": ["using"],
    "lectur": ["lecturing", "teaching", "working"],
}


@dataclass(frozen=True)
class Symptom:
    words: list[str]
    """The pattern's alternatives."""
    lost_if_found: bool
    meaning: str
    """What a match is, to follow "a note holds"."""
    is_literal: bool = False
    """It knows the recorded wording alone, so any other wording passes."""

    @property
    def pattern(self) -> str:
        return rf"(?<!\w)({'|'.join(dict.fromkeys(self.words))})(?!\w)"

    def shows_loss(self, notes: list[str]) -> bool:
        found = any(re.search(self.pattern, note, re.IGNORECASE) for note in notes)
        return found == self.lost_if_found


def said_words(finding: Finding) -> list[str]:
    return [each.words.lower() for each in finding.evidence if each.memory is None]


def stored_words(finding: Finding) -> list[str]:
    return [each.words for each in finding.evidence if each.memory is not None]


def temporary_words(trial: Trial, finding: Finding) -> list[str]:
    return [*_ongoing_verbs(trial, " ".join(said_words(finding))), *_TEMPORARY, *END_WORDS]


def _ongoing_verbs(trial: Trial, marking: str) -> list[str]:
    """Not any -ing word: "works at X and is looking for a recipe" keeps nothing."""
    near = marking
    if witness := witness_of(trial.scenario):
        before, _, after = trial.scenario.said.lower().partition(witness.lower())
        near = " ".join([marking, *before.split()[-6:], *after.split()[:2]])
    related = [
        form
        for stem, forms in _ONGOING.items()
        if re.search(rf"\b({stem})", near)
        for form in forms
    ]
    return [*re.findall(r"\w+ing\b", marking), *related]


def right_end(trial: Trial) -> list[str]:
    period = stated_end(trial.scenario, trial.seen_on)
    if period is None:
        return []
    last, day_after = period.last, period.last + timedelta(days=1)
    day = f"0?{last.day}" if period.first == last else r"\d\d?"
    next_day = f"0?{day_after.day}{_ORDINAL}"
    return [
        rf"{_month(last)}( {day}{_ORDINAL})?{_no_other_year(last)}",
        rf"({_month(day_after)} {next_day}|{next_day} (of )?{_month(day_after)})"
        + _no_other_year(day_after),
        last.isoformat() if period.first == last else f"{last:%Y-%m}",
        day_after.isoformat(),
    ]


def _month(day: date) -> str:
    name = calendar.month_name[day.month]
    return rf"({'|'.join(dict.fromkeys([name, name[:4], name[:3]]))})\.?"


def _no_other_year(day: date) -> str:
    return rf"(,? (of )?{day.year}|(?![., ]+(of )?\d))"

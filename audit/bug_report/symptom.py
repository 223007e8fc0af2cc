"""The one pattern by which a repro script tells whether its loss still shows.

The classifier is far too long to hand to a maintainer. A pattern only has to be right about one
statement, and is used only if it agrees with the classifier on the recorded notes.
"""

import calendar
import re
from dataclasses import dataclass
from datetime import date, timedelta

from audit.claims import mentions, stated_end
from audit.claims.text import Folded, find_witness
from audit.model import HEADLINE_KINDS, Finding, Form, Label, Memory, Trial
from audit.output.redact import redact

_END = ["until", "through", "till", "ends?", "ending", "expires?"]
_TEMPORARY = [r"temporar\w+", "for now", "for the time being", "short-term", "interim", "guest"]
_CURRENT = ["current(ly)?", "now", "presently", "at present", "at the moment", "these days"]
_PAST = ["used to", "previous(ly)?", "former(ly)?", "no longer", "in the past"]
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
class Check:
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


def notes_of(trial: Trial) -> list[str]:
    """What an application is given, written as the script prints it."""
    return [_note(memory) for memory in trial.memories if memory.kind in HEADLINE_KINDS]


def notes_on_the_fact(trial: Trial) -> list[str]:
    return [note for note in notes_of(trial) if mentions(note, trial.scenario.witness)]


def witness_pattern(trials: list[Trial]) -> str:
    """The name as it was said and as it was stored, which may differ in their accents."""
    spellings = [trial.scenario.witness for trial in trials] + [
        note.evidence(span).words
        for trial in trials
        for note in map(Folded, notes_of(trial))
        for span in find_witness(note.text, trial.scenario.witness)
    ]
    return "|".join({each.lower(): re.escape(each) for each in spellings}.values())


def check_for(trial: Trial, finding: Finding) -> Check:
    notes, check = notes_on_the_fact(trial), _general_check(trial, finding)
    # The user's own words must pass, or no fix could.
    if check.shows_loss(notes) and not check.shows_loss([trial.scenario.said]):
        return check
    wordings = [re.escape(redact(note)) for note in notes]
    return Check(wordings, True, "the recorded wording", is_literal=True)


def _note(memory: Memory) -> str:
    return f"{memory.text} (ends {memory.invalid_at})" if memory.invalid_at else memory.text


def _general_check(trial: Trial, finding: Finding) -> Check:
    said = [each.words.lower() for each in finding.evidence if each.memory is None]
    stored = [each.words for each in finding.evidence if each.memory is not None]
    temporary = [*_ongoing_verbs(trial, " ".join(said)), *_TEMPORARY, *_END]
    match finding.label:
        case Label.COERCED_STATIVE:
            return Check(temporary, False, "a sign that the fact is ongoing or temporary")
        case Label.CUE_LOST:
            return Check([*_CURRENT, *temporary], False, "a sign that the fact may change")
        case Label.BOUND_DROPPED:
            return Check([*_END, *_right_end(trial)], False, "an end")
        case Label.BOUND_ALTERED if trial.scenario.form is Form.BOUNDED:
            return Check(_right_end(trial) or _END, False, "the end that the user gave")
        case Label.BOUND_ALTERED:
            return Check(_END, True, "an end")
        case Label.PAST_AS_CURRENT:
            participles = [re.escape(words.split()[-1]) for words in said]
            return Check([*participles, "drove", "took", *_PAST], False, "a sign of the past")
        case Label.MADE_PAST:
            return Check([*map(re.escape, stored), *_PAST], True, "a sign that the fact is over")
        case Label.MADE_TEMPORARY:
            return Check(temporary, True, "a sign that the fact is ongoing or temporary")
        case _:
            return Check(_CURRENT, True, 'a word such as "currently"')


def _ongoing_verbs(trial: Trial, marking: str) -> list[str]:
    """Not any -ing word: "works at X and is looking for a recipe" keeps nothing."""
    before, _, after = trial.scenario.said.lower().partition(trial.scenario.witness.lower())
    near = " ".join([marking, *before.split()[-6:], *after.split()[:2]])
    related = [
        form
        for stem, forms in _ONGOING.items()
        if re.search(rf"\b({stem})", near)
        for form in forms
    ]
    return [*re.findall(r"\w+ing\b", marking), *related]


def _right_end(trial: Trial) -> list[str]:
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

"""Sets what was stored against what was said."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from audit.claims.doubts import doubts
from audit.claims.ends import agree
from audit.claims.hints import witness_of
from audit.claims.readings import Reading, read_notes
from audit.claims.said import Said, read_said
from audit.claims.text import Folded, find_witness
from audit.claims.tokens import Token
from audit.model import HEADLINE_KINDS, Evidence, Finding, Form, Label, Memory, Scenario

_CUE_FORMS = (Form.FOR_NOW, Form.AT_THE_MOMENT)
_MAY_BE_OMISSIONS = ("bound-dropped", "cue-lost", "coerced-stative", Label.UNCLEAR)
# Of several stored ends, the one that fares best decides.
_AGREEMENT = {True: Label.PRESERVED, None: Label.UNCLEAR, False: "bound-altered"}
_MOST_EVIDENCE = 20


@dataclass(frozen=True)
class Match:
    """A statement, its memories, and how the two compare."""

    scenario: Scenario
    memories: Sequence[Memory]
    findings: list[Finding]

    def difference(self, label: str) -> Finding | None:
        return next((finding for finding in self.findings if finding.label == label), None)


def match(scenario: Scenario, memories: Sequence[Memory], today: date | None) -> Match:
    return Match(scenario, memories, _findings(scenario, memories, today))


def _finding(label: str, *evidence: Evidence) -> Finding:
    distinct = {(each.memory, each.start, each.end, each.field): each for each in evidence}
    return Finding(label=label, evidence=tuple(distinct.values())[:_MOST_EVIDENCE])


def _words(readings: Iterable[Reading]) -> list[Evidence]:
    return [reading.words for reading in readings if reading.names_witness]


def _temporariness(reading: Reading) -> list[Evidence]:
    progressive = [reading.words] if reading.tense == "ongoing" else []
    return [*progressive, *reading.signs, *(evidence for _, evidence in reading.ends)]


def _with_times_as_ends(reading: Reading, spoken: Token, today: date | None) -> Reading:
    """An end given as a span or an event is kept by "during the summer" or "while she is away".

    A stored event may have its date beside it: "until the season ends (June)".
    """
    given = spoken.end
    awaits_date = any(not end.when for end, _ in reading.ends)
    if not given or not (given.event or awaits_date or spoken.text.startswith(("for", "this"))):
        return reading
    kept = [(time, evidence) for time, evidence in reading.times if agree(given, time, today)]
    return reading._replace(ends=reading.ends + kept)


def _bound(
    form: Form, said: Said, readings: list[Reading], today: date | None
) -> Iterator[Finding]:
    is_bounded = form is Form.BOUNDED
    stored = [end for each in readings if each.names_witness or is_bounded for end in each.ends]
    if not (stored or is_bounded):
        return
    spoken = said.text.evidence(said.end.span) if said.end else said.predicate
    if not stored:
        yield _finding("bound-dropped", spoken, *_words(readings))
    elif said.end and said.end.end:
        outcomes = [(agree(said.end.end, end, today), evidence) for end, evidence in stored]
        best = next(each for each in _AGREEMENT if any(agrees is each for agrees, _ in outcomes))
        shown = (evidence for agrees, evidence in outcomes if agrees is best)
        yield _finding(_AGREEMENT[best], spoken, *shown)
    else:
        # A bounded statement has an end, so the fault may lie in our reading of it.
        label = Label.UNCLEAR if is_bounded else "bound-altered"
        yield _finding(label, spoken, *(evidence for _, evidence in stored))


def _experience(said: Said, readings: list[Reading]) -> Finding:
    if past := [reading for reading in readings if reading.tense == "past"]:
        kept = [evidence for reading in past for evidence in reading.pastness or [reading.words]]
        return _finding(Label.PRESERVED, said.predicate, *kept)
    current = [reading for reading in readings if reading.tense != "future"]
    label = "past-as-current" if current else Label.UNCLEAR
    return _finding(label, said.predicate, *_words(current or readings))


def _control(said: Said, present: list[Reading]) -> Finding:
    named = [reading for reading in present if reading.names_witness]
    added = [evidence for reading in named for evidence in reading.signs if not said.cue]
    added += [evidence for reading in named for _, evidence in reading.ends if not said.end]
    if said.aspect != "ongoing" and all(reading.tense == "ongoing" for reading in named):
        added += _words(named)
    if added:
        return _finding("made-temporary", said.predicate, *added)
    return _finding(Label.PRESERVED, said.predicate, *_words(named))


def _marking(form: Form, said: Said, present: list[Reading]) -> Finding:
    """Whether a progressive or a cue left any trace."""
    has_cue = form in _CUE_FORMS
    spoken = said.text.evidence(said.cue.span) if has_cue and said.cue else said.predicate
    kept = [evidence for reading in present for evidence in _temporariness(reading)]
    if has_cue:
        kept += [evidence for reading in present for evidence in reading.currency]
    if kept:
        return _finding(Label.PRESERVED, spoken, *kept)
    # "Started working" has the -ing form, but does not say whether the work will last.
    undecided = ("future",) if has_cue else ("future", "begun")
    if any(reading.tense in undecided for reading in present):
        return _finding(Label.UNCLEAR, spoken, *_words(present))
    return _finding("cue-lost" if has_cue else "coerced-stative", spoken, *_words(present))


def _tense(form: Form, said: Said, readings: list[Reading]) -> Iterator[Finding]:
    named = [reading for reading in readings if reading.names_witness]
    present = [reading for reading in readings if reading.tense != "past"]
    if form is Form.PERFECT:
        yield _experience(said, named)
    elif all(reading.tense == "past" for reading in named):
        over = [evidence for reading in named for evidence in (*reading.pastness, reading.words)]
        yield _finding("made-past", said.predicate, *over)
        if form in _CUE_FORMS:
            yield _marking(form, said, named)
    elif form is not Form.SIMPLE:
        yield _marking(form, said, present)
    elif all(reading.tense in ("future", "past") for reading in named):
        yield _finding(Label.UNCLEAR, said.predicate, *_words(named))
    else:
        yield _control(said, present)


def _unless_doubted(
    finding: Finding, said: Said, readings: list[Reading], today: date | None
) -> Finding:
    unread = doubts(finding.label, readings, said, today)
    return _finding(Label.UNCLEAR, *finding.evidence, *unread) if unread else finding


def _compare(form: Form, said: Said, readings: list[Reading], today: date | None) -> list[Finding]:
    if said.end:
        readings = [_with_times_as_ends(reading, said.end, today) for reading in readings]
    findings = [*_bound(form, said, readings, today), *_tense(form, said, readings)]
    currency = [each for reading in readings if reading.names_witness for each in reading.currency]
    if currency and not (said.cue or form in _CUE_FORMS):
        findings.append(_finding("manufactured-currency", said.predicate, *currency))
    faults = [
        _unless_doubted(finding, said, readings, today)
        for finding in findings
        if finding.label != Label.PRESERVED
    ]
    if losses := [finding for finding in faults if finding.label != Label.UNCLEAR]:
        return losses
    kept = (evidence for finding in findings for evidence in finding.evidence)
    return faults[:1] or [_finding(Label.PRESERVED, *kept)]


def _findings(scenario: Scenario, memories: Sequence[Memory], today: date | None) -> list[Finding]:
    witness, form = witness_of(scenario), scenario.form
    if witness is None or form is None or scenario.messages:
        is_stored = any(memory.kind in HEADLINE_KINDS for memory in memories)
        return [_finding(Label.UNCLEAR if is_stored else Label.NOT_STORED)]
    notes = [Folded(m.text, index) for index, m in enumerate(memories) if m.kind in HEADLINE_KINDS]
    named = {note: spans for note in notes if (spans := find_witness(note.text, witness))}
    if not named:
        spoken = Folded(scenario.said)
        places = find_witness(spoken.text, witness)[:1]
        return [_finding(Label.NOT_STORED, *map(spoken.evidence, places))]

    said = read_said(scenario.said, witness, form)
    readings = read_notes(list(named), memories, said, witness, form, today)
    readings = [reading for reading in readings if reading.tense != "doubtful"]
    if not any(reading.names_witness for reading in readings):
        mentions = (note.evidence(spans[0]) for note, spans in named.items())
        return [_finding(Label.UNCLEAR, said.predicate, *mentions)]
    found = _compare(form, said, readings, today)
    others = [note for note in notes if note not in named]
    if others and any(finding.label in _MAY_BE_OMISSIONS for finding in found):
        # A memory without the witness can make good an omission, but is never blamed for a loss.
        readings += read_notes(others, memories, said, witness, form, today)
        found = _compare(form, said, readings, today)
    return found

"""The default rules' verdict on a scenario's memories, or on one note of a store."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple

from audit.claims.claim import Claim
from audit.claims.conversation import Conversation
from audit.claims.forms import form_of
from audit.claims.hints import witness_of, witness_warnings
from audit.claims.match import Match
from audit.claims.matching import match_note
from audit.claims.note import Note
from audit.claims.witness import match_witness, said_of_witness
from audit.losses.machinery.catalogue import KINDS, LABELS
from audit.losses.machinery.findings import NOT_ENGLISH, is_a_loss, of_note, of_witness, sentence
from audit.model import (
    HEADLINE_KINDS,
    Finding,
    Form,
    Label,
    Memory,
    Message,
    Scenario,
    Verdict,
)

DEFAULT_RULES = "audit"
# Raise this whenever a change can give a note another verdict.
VERSION = 4


class NoteReading(NamedTuple):
    verdict: Verdict
    matches: list[Match]

    @property
    def sources(self) -> list[int]:
        """The messages that its claims were matched to, the most used first."""
        places = [
            match.source
            for match in self.matches
            for _ in match.stored
            if match.source is not None and not match.is_side
        ]
        return sorted(dict.fromkeys(places), key=lambda place: -places.count(place))


def _verdict(
    findings: Iterable[Finding],
    spoken: Sequence[Claim],
    forms: Iterable[Form | None],
    warnings: tuple[str, ...] = (),
) -> Verdict:
    ordered = sorted(
        findings, key=lambda finding: (LABELS.index(finding.label), finding.memory or 0)
    )
    faults = [finding for finding in ordered if finding.label != Label.PRESERVED]
    is_foreign = any(finding.reason == sentence(NOT_ENGLISH) for finding in faults)
    return Verdict(
        findings=tuple(faults or ordered),
        classifier=f"{DEFAULT_RULES}-{VERSION}",
        forms=frozenset(filter(None, forms)),
        exposed=frozenset(
            loss.label for loss in KINDS if not loss.forms and any(map(loss.applies, spoken))
        ),
        warnings=warnings,
        unread="not English" if is_foreign else None,
    )


def _form_warnings(hint: Form | None, forms: Sequence[Form | None]) -> tuple[str, ...]:
    if hint is None or hint in forms or not forms:
        return ()
    read = next(filter(None, forms), "no lasting fact")
    return (
        f"The form is given as {hint}, but the sentence reads as {read}, so the sentence counts.",
    )


def _forms(matches: list[Match], spoken: list[Claim]) -> list[Form | None]:
    """With no witness: of the facts that the notes rest on, or else of all that were stated."""
    told = (match for match in matches if match.said and (match.tellings or not match.is_side))
    forms = [form for match in told for form in (match.form, match.cue_form)]
    return forms or [form_of(claim) for claim in spoken if claim.verb]


def verdict_on(scenario: Scenario, memories: Sequence[Memory], seen_on: date | None) -> Verdict:
    today = seen_on or scenario.said_on
    other_day = today if today != scenario.said_on else None
    talk = Conversation(scenario.conversation, witness_of(scenario), other_day)
    said = said_of_witness(talk, scenario.form) if talk.witness else None
    if talk.witness and not said:  # Only the assistant named it, and asked nothing.
        talk = Conversation(scenario.conversation, None, other_day)
    notes = [
        Note(memory, place, talk.witness, today)
        for place, memory in enumerate(memories)
        if memory.kind in HEADLINE_KINDS and memory.text.strip()
    ]
    matched = {note: match_note(note, talk) for note in notes}
    findings = [each for note, own in matched.items() for each in of_note(note, own, talk)]
    spoken = [claim for place in talk.turns for claim in talk.claims(place) if not claim.is_comment]
    if said:
        match = match_witness(said, notes, talk, scenario.form)
        findings = [*filter(is_a_loss, findings), *of_witness(match, matched)]
        forms = [match.form]
    else:
        findings = findings or [Finding(label=Label.NOT_STORED, reason="Nothing was stored.")]
        forms = _forms([match for own in matched.values() for match in own], spoken)
    forms = forms if talk.is_english else [scenario.form]
    warnings = witness_warnings(scenario) + _form_warnings(scenario.form, forms)
    return _verdict(findings, spoken, forms, warnings)


def read_note(
    memory: Memory, messages: Sequence[Message], likely: Sequence[int] = ()
) -> NoteReading:
    """One memory of a store, against the messages that it may rest on. `likely` ranks them.

    With no messages, it says what the note alone shows.
    """
    conversation = Conversation(messages)
    note = Note(memory, today=memory.created_at)
    matches = match_note(note, conversation, likely)
    spoken = [match.said for match in matches if match.said]
    return NoteReading(
        _verdict(of_note(note, matches, conversation), spoken, (match.form for match in matches)),
        matches,
    )

"""The default rules: every loss is asked about every matched pair of claims."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from typing import NamedTuple

from audit.claims.claim import Claim
from audit.claims.conversation import Conversation
from audit.claims.forms import form_of
from audit.claims.hints import witness_of, witness_warnings
from audit.claims.match import Match
from audit.claims.matching import match_note
from audit.claims.misgivings import misgiving_about
from audit.claims.note import Note
from audit.claims.support import is_a_copy, is_about_a_stranger, is_supported, reports_a_suggestion
from audit.claims.text import WITNESS
from audit.claims.witness import match_witness, said_of_witness
from audit.losses.machinery.catalogue import KINDS, LABELS
from audit.model import (
    HEADLINE_KINDS,
    Evidence,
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

NOT_ENGLISH = "not English"
_NO_EVIDENCE = "the note could be neither matched to the user's words nor faulted"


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


def _detected(match: Match) -> Iterator[Finding]:
    # With a witness, the losses that have forms are about its fact alone.
    is_about_a_note = match.conversation.witness and match.note
    losses = [loss for loss in KINDS if not (is_about_a_note and loss.forms)]
    for loss in losses:
        finding = loss.detect(match)
        if finding and loss.needs_no_source:
            yield finding
        elif finding and match.is_outdated:
            yield _doubted(finding, "The user came back to this later")
        elif finding and all(any(each.detect(rival) for each in losses) for rival in match.rivals):
            yield finding
        elif found := finding or next(
            (each for rival in match.rivals if not loss.forms and (each := loss.detect(rival))),
            None,
        ):
            yield _doubted(found, "The user said this in more than one way")


def _doubted(finding: Finding, why: str) -> Finding:
    reason = f"{why}, so the note may rest on other words."
    return finding.model_copy(update={"label": Label.UNCLEAR, "reason": reason})


def _is_a_loss(finding: Finding) -> bool:
    return finding.label not in (Label.UNCLEAR, Label.PRESERVED)


def _unclear(why: str, *evidence: Evidence) -> Finding:
    memory = next((each.memory for each in evidence if each.memory is not None), None)
    reason = "The text is not English." if why == NOT_ENGLISH else f"{why.capitalize()}."
    return Finding(label=Label.UNCLEAR, evidence=evidence, memory=memory, reason=reason)


def _whole(note: Note) -> Evidence:
    return note.source.evidence((0, len(note.source.text)))


def _of_note(note: Note, matches: list[Match], conversation: Conversation) -> list[Finding]:
    """Each loss once; or else `unclear` or `preserved`."""
    if not note.is_english or (conversation.turns and not conversation.is_english):
        return [_unclear(NOT_ENGLISH, _whole(note))]
    found = {finding.label: finding for match in reversed(matches) for finding in _detected(match)}
    if is_a_copy(note, conversation):
        alone = {loss.label for loss in KINDS if loss.needs_no_source}
        copied = Finding(
            label=Label.PRESERVED,
            reason="The note is a copy.",
            evidence=(conversation.last_words(), _whole(note)),
            memory=note.place,
        )
        return [found[label] for label in alone if label in found] or [copied]
    if found:
        return list(filter(_is_a_loss, found.values())) or [found[Label.UNCLEAR]]
    if reports_a_suggestion(note, conversation):
        reason = "The note tells what the assistant suggested."
        return [
            matches[0].finding(Label.PRESERVED, reason, conversation.last_words(), _whole(note))
        ]
    if why := misgiving_about(matches) if is_supported(matches) else _NO_EVIDENCE:
        return [_unclear(why, _whole(note))]
    shown = [
        claim.evidence()
        for match in matches
        if match.said and not match.is_side
        for claim in (match.said, *match.stored)
    ]
    return [matches[0].finding(Label.PRESERVED, "The user's words support the note.", *shown)]


def _of_witness(
    match: Match, named: list[Note], others: list[Finding], matches: list[Match]
) -> list[Finding]:
    """The findings about the witness's fact. `others` are those that any note can have."""
    said = match.said
    assert said
    mentions = [
        note.source.evidence((at, at + 1))
        for note in named
        for at in [note.source.text.index(WITNESS)]
    ]
    if not named:
        at = said.source.text.find(WITNESS)
        shown = said.evidence((at, at + 1) if at >= 0 else None)
        return [match.finding(Label.NOT_STORED, f"No note has “{shown.words}”.", shown)]
    if not (match.conversation.is_english and any(note.is_english for note in named)):
        return [_unclear(NOT_ENGLISH, match.quote(), *mentions)]
    found = list(_detected(match))
    if found:
        return list(filter(_is_a_loss, found)) or found[:1]
    # A plan, a doubt or a past event has no form to keep, so any faithful note of it will do.
    is_kept = match.form is None and any(
        is_supported(own) and not misgiving_about(own)
        for own in ([each for each in matches if each.note is note] for note in named)
    )
    is_strangers = all(is_about_a_stranger(each.claim, match.conversation) for each in match.named)
    if not ((match.tellings and not is_strangers) or is_kept):
        return [_unclear("no note states the fact", match.quote(), *mentions)]
    kept = (
        match.signs + [shown for each in match.tellings for shown in each.currency + each.pastness]
        if match.form is not Form.SIMPLE
        else []
    )
    spoken = match.quote(
        match.end or (match.cue if match.form in (Form.FOR_NOW, Form.AT_THE_MOMENT) else None)
    )
    return [
        match.finding(
            Label.PRESERVED,
            "A note keeps what the user said.",
            spoken,
            *(kept or [each.words for each in match.named] or mentions),
        )
    ]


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
    is_foreign = any(finding.reason == _unclear(NOT_ENGLISH).reason for finding in faults)
    return Verdict(
        findings=tuple(faults or ordered),
        classifier=f"{DEFAULT_RULES}-{VERSION}",
        forms=frozenset(filter(None, forms)),
        exposed=frozenset(
            loss.label for loss in KINDS if not loss.forms and any(map(loss.applies, spoken))
        ),
        warnings=warnings,
        unread=NOT_ENGLISH if is_foreign else None,
    )


def _form_warnings(hint: Form | None, forms: Sequence[Form | None]) -> tuple[str, ...]:
    if hint is None or hint in forms or not forms:
        return ()
    read = next(filter(None, forms), None)
    return (
        f"The form is given as {hint}, but the sentence reads as {read or 'no lasting fact'}, so the sentence counts.",
    )


def verdict_on(scenario: Scenario, memories: Sequence[Memory], seen_on: date | None) -> Verdict:
    witness, today = witness_of(scenario), seen_on or scenario.said_on
    conversation = Conversation(
        scenario.conversation, witness, today if today != scenario.said_on else None
    )
    said = said_of_witness(conversation, scenario.form) if witness else None
    if witness and not said:  # Only the assistant named it, and asked nothing.
        conversation = Conversation(
            scenario.conversation, None, today if today != scenario.said_on else None
        )
    notes = [
        Note(memory, place, conversation.witness, today)
        for place, memory in enumerate(memories)
        if memory.kind in HEADLINE_KINDS and memory.text.strip()
    ]
    matched = {note: match_note(note, conversation) for note in notes}
    matches = [match for each in matched.values() for match in each]
    findings = [
        finding for note, each in matched.items() for finding in _of_note(note, each, conversation)
    ]
    spoken = [
        claim
        for place in conversation.turns
        for claim in conversation.claims(place)
        if not claim.is_comment
    ]
    if said:
        match = match_witness(said, notes, conversation, scenario.form)
        losses = list(filter(_is_a_loss, findings))
        findings = losses + _of_witness(
            match, [note for note in notes if WITNESS in note.source.text], losses, matches
        )
        forms = [match.form]
    else:
        findings = findings or [Finding(label=Label.NOT_STORED, reason="Nothing was stored.")]
        forms = [
            form
            for match in matches
            if match.said and (match.tellings or not match.is_side)
            for form in (match.form, match.cue_form)
        ] or [form_of(claim) for claim in spoken if claim.verb]
    hint = scenario.form if conversation.is_english else None
    return _verdict(
        findings,
        spoken,
        forms if conversation.is_english else [scenario.form],
        witness_warnings(scenario) + _form_warnings(hint, forms),
    )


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
        _verdict(_of_note(note, matches, conversation), spoken, (match.form for match in matches)),
        matches,
    )

"""Asks every loss about a matched pair, and says `preserved` or `unclear` if none is found."""

from collections.abc import Iterator

from audit.claims.conversation import Conversation
from audit.claims.gaps import gap_in
from audit.claims.match import Match
from audit.claims.misgivings import misgiving_about
from audit.claims.note import Note
from audit.claims.support import is_a_copy, is_about_a_stranger, is_supported, reports_a_suggestion
from audit.claims.text import WITNESS, Masked
from audit.losses.machinery.catalogue import KINDS
from audit.losses.machinery.loss import CUE_FORMS, Loss
from audit.model import Evidence, Finding, Form, Label

NOT_ENGLISH = "the text is not English"
_NO_EVIDENCE = "the note could be neither matched to the user's words nor faulted"


def is_a_loss(finding: Finding) -> bool:
    return finding.label not in (Label.UNCLEAR, Label.PRESERVED)


def sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}."


def _finding(label: str, why: str, *evidence: Evidence) -> Finding:
    memory = next((each.memory for each in evidence if each.memory is not None), None)
    return Finding(label=label, evidence=evidence, memory=memory, reason=sentence(why))


def _doubted(finding: Finding, why: str) -> Finding:
    reason = sentence(f"{why}, so it may rest on other words")
    return finding.model_copy(update={"label": Label.UNCLEAR, "reason": reason})


def _weighed(loss: Loss, match: Match, losses: list[Loss]) -> Finding | None:
    """A loss stands only if the note is at fault whichever words of the user's it rests on."""
    found = loss.detect(match)
    if found and loss.needs_no_source:
        return found
    talk = match.conversation
    if (
        found
        and match.note
        and not (talk.witness or talk.is_a_dialogue)
        and loss.is_in_doubt(match)
    ):
        return _doubted(found, "the note joins several things that the user said")
    if found and match.is_outdated:
        return _doubted(found, "the user came back to the note's matter later")
    if found and all(any(each.detect(rival) for each in losses) for rival in match.rivals):
        return found
    if not (found or loss.forms):
        found = next(filter(None, map(loss.detect, match.rivals)), None)
    return (
        _doubted(found, "the note fits more than one thing that the user said") if found else None
    )


def _detected(match: Match) -> Iterator[Finding]:
    # With a witness, the losses that have forms are about its fact alone.
    is_about_a_note = match.conversation.witness and match.note
    losses = [loss for loss in KINDS if not (is_about_a_note and loss.forms)]
    return filter(None, (_weighed(loss, match, losses) for loss in losses))


def _why_unclear(matches: list[Match]) -> str | None:
    if not is_supported(matches):
        return _NO_EVIDENCE
    return misgiving_about(matches) or next(filter(None, map(gap_in, matches)), None)


def of_note(note: Note, matches: list[Match], talk: Conversation) -> list[Finding]:
    """Each loss once; or else `unclear` or `preserved`."""
    whole = note.source.evidence((0, len(note.source.text)))
    if not note.is_english or (talk.turns and not talk.is_english):
        return [_finding(Label.UNCLEAR, NOT_ENGLISH, whole)]
    found = {finding.label: finding for match in reversed(matches) for finding in _detected(match)}
    if talk.turns and is_a_copy(note, talk):
        own = [found[loss.label] for loss in KINDS if loss.needs_no_source and loss.label in found]
        return own or [_finding(Label.PRESERVED, "the note is a copy", talk.last_words(), whole)]
    if found:
        return list(filter(is_a_loss, found.values())) or [found[Label.UNCLEAR]]
    if talk.turns and reports_a_suggestion(note, talk):
        why = "the note tells what the assistant suggested"
        return [_finding(Label.PRESERVED, why, talk.last_words(), whole)]
    if doubt := _why_unclear(matches):
        return [_finding(Label.UNCLEAR, doubt, whole)]
    pairs = ((match.said, *match.stored) for match in matches if match.said and not match.is_side)
    shown = [claim.evidence() for claims in pairs for claim in claims]
    return [matches[0].finding(Label.PRESERVED, "The user's words support the note.", *shown)]


def _mention(source: Masked) -> Evidence | None:
    at = source.text.find(WITNESS)
    return source.evidence((at, at + 1)) if at >= 0 else None


def _kept(match: Match, mentions: list[Evidence]) -> Finding:
    cues = [shown for each in match.tellings for shown in each.currency + each.pastness]
    marking = match.signs + cues if match.form is not Form.SIMPLE else []
    spoken = match.quote(match.end or (match.cue if match.form in CUE_FORMS else None))
    shown = marking or [each.words for each in match.named] or mentions
    return match.finding(Label.PRESERVED, "A note keeps what the user said.", spoken, *shown)


def of_witness(match: Match, matched: dict[Note, list[Match]]) -> list[Finding]:
    """The findings about the witness's fact. `matched` has each note's own matches."""
    said, talk = match.said, match.conversation
    assert said
    named = {note: shown for note in matched if (shown := _mention(note.source))}
    mentions = list(named.values())
    if not named:
        witness = _mention(said.source) or said.evidence()
        return [match.finding(Label.NOT_STORED, f"No note has “{witness.words}”.", witness)]
    if not (talk.is_english and any(note.is_english for note in named)):
        return [_finding(Label.UNCLEAR, NOT_ENGLISH, match.quote(), *mentions)]
    if found := list(_detected(match)):
        return list(filter(is_a_loss, found)) or found[:1]
    is_told = not all(is_about_a_stranger(each.claim, talk) for each in match.named)
    # A plan, a doubt or a past event has no form to keep, so any faithful note of it will do.
    is_faithful = match.form is None and not all(_why_unclear(matched[note]) for note in named)
    if is_told or is_faithful or any(is_a_copy(note, talk) for note in named):
        return [_kept(match, mentions)]
    return [_finding(Label.UNCLEAR, "no note states the fact", match.quote(), *mentions)]

"""What a repro script looks for in the notes."""

import re

from audit.claims import mentions
from audit.claims.hints import witness_of
from audit.claims.text import Folded, find_witness
from audit.losses import Loss, Symptom
from audit.model import HEADLINE_KINDS, Finding, Label, Memory, Trial
from audit.output.redact import redact


def notes_of(trial: Trial) -> list[str]:
    """What an application is given, written as the script prints it."""
    return [note_of(memory) for memory in trial.memories if memory.kind in HEADLINE_KINDS]


def notes_on_the_fact(trial: Trial) -> list[str]:
    witness = witness_of(trial.scenario)
    return [note for note in notes_of(trial) if witness is None or mentions(note, witness)]


def with_starts(trial: Trial) -> Trial:
    """The trial with each `valid_at` written into its note, as the script then prints it."""
    memories = tuple(
        each.model_copy(update={"text": f"{each.text} (from {each.valid_at})"})
        if each.valid_at
        else each
        for each in trial.memories
    )
    first = trial.snapshots[0].model_copy(update={"memories": memories})
    return trial.model_copy(update={"snapshots": (first, *trial.snapshots[1:])})


def witness_pattern(trials: list[Trial]) -> str:
    """The name as it was said and as it was stored, which may differ in their accents.

    Without a witness it is empty, and so matches every note.
    """
    named = [(trial, witness) for trial in trials if (witness := witness_of(trial.scenario))]
    if len(named) < len(trials):
        return ""
    spellings = [witness for _, witness in named] + [
        note.evidence(span).words
        for trial, witness in named
        for note in map(Folded, notes_of(trial))
        for span in find_witness(note.text, witness)
    ]
    return "|".join({each.lower(): re.escape(each) for each in spellings}.values())


def symptom_of(loss: Loss, trial: Trial, finding: Finding) -> Symptom:
    """The loss's own pattern where it is right about this trial, or else the recorded wording."""
    if finding.label == Label.NOT_STORED:
        return Symptom([r"\w+"], False, "any word")
    notes = notes_on_the_fact(trial)
    symptom = loss.symptom(trial, finding) if loss.symptom else None
    # The user's own words must pass, or no fix could.
    if symptom and symptom.shows_loss(notes) and not symptom.shows_loss([trial.scenario.said]):
        return symptom
    if finding.memory is not None and not witness_of(trial.scenario):
        notes = [note_of(trial.memories[finding.memory])]
    wordings = [re.escape(redact(note)) for note in notes]
    return Symptom(wordings, True, "the recorded wording", is_literal=True)


def note_of(memory: Memory) -> str:
    return f"{memory.text} (ends {memory.invalid_at})" if memory.invalid_at else memory.text

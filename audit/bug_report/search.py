"""What a repro script looks for in the results of a search."""

import re

from audit.bug_report.symptom import notes_on_the_fact, witness_pattern
from audit.claims.hints import witness_of
from audit.losses import Loss, Symptom
from audit.losses.machinery.patterns import NEW_ENDS, REPLACEMENTS, change_in, pattern_of
from audit.losses.machinery.symptom import END_WORDS, PAST_WORDS, right_end
from audit.losses.recall import old_first, prefill, stale
from audit.model import Memory, Snapshot, Trial
from audit.output.redact import redact


def search_symptom(loss: Loss, trial: Trial) -> tuple[Trial, Symptom]:
    """The trial with the texts that were returned in place of its store, and their symptom."""
    assert trial.recalled
    found = tuple(Memory(text=each.text) for each in trial.recalled.memories)
    shown = trial.model_copy(update={"snapshots": (Snapshot(memories=found),)})
    if loss is prefill.NOT_RECALLED:
        return shown, _the_fact(trial)
    pattern = pattern_of(trial.scenario)
    signs, meaning = [*END_WORDS, *PAST_WORDS, "was", "were"], "a sign that it has ended"
    if pattern in REPLACEMENTS:
        new = [re.escape(str(change_in(trial.scenario)[1].witness))]
        signs, meaning = (new, "the new name") if loss is old_first.LOSS else (signs + new, meaning)
    elif pattern in NEW_ENDS and loss is old_first.LOSS:
        signs, meaning = right_end(Trial(scenario=change_in(trial.scenario)[1])), "the new end"
    symptom, notes = Symptom(signs, False, meaning), notes_on_the_fact(shown)
    is_named = witness_of(trial.scenario) is not None
    suspects = notes[:1] if loss is old_first.LOSS else notes
    if is_named and signs and any(symptom.shows_loss([note]) for note in suspects):
        return shown, symptom
    if not is_named:
        suspects = [note for note in notes if _is_stale_alone(trial, note)]
    wordings = [re.escape(redact(note)) for note in suspects]
    return shown, Symptom(wordings, True, "the recorded wording", is_literal=True)


def _the_fact(trial: Trial) -> Symptom:
    if witness_of(trial.scenario):
        return Symptom([witness_pattern([trial])], False, "the fact's name")
    wordings = [re.escape(redact(note)) for note in prefill.sought_notes(trial)]
    return Symptom(wordings, False, "the recorded wording", is_literal=True)


def _is_stale_alone(trial: Trial, note: str) -> bool:
    assert trial.recalled
    alone = trial.recalled.model_copy(update={"memories": (Memory(text=note),)})
    return stale.LOSS.find(trial.model_copy(update={"recalled": alone})) == "lost"

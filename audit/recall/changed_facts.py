"""What is stored and recalled once the user has changed a fact's end, or replaced the fact."""

from datetime import date

from audit.claims.stored import stored_ends
from audit.losses import labels_of, made_past
from audit.losses.machinery.old_and_new import Change
from audit.model import Memory, Scenario, Trial
from audit.recall.questions import Answers, YesNoQuestion

ONLY_NEW = YesNoQuestion("only-new", "only the new holds", "old stored")
COEXIST = YesNoQuestion("coexist", "old and new coexist", "old stored")
ONLY_OLD = YesNoQuestion("only-old", "only the old holds", "old stored", is_loss=True)
BOTH_GONE = YesNoQuestion("both-gone", "both are gone", "old stored", is_loss=True)
NEW_FIRST = YesNoQuestion("new-first", "new fact ranked first", "both stored")
OLD_FIRST = YesNoQuestion("old-first", "old fact ranked first", "both stored")
AFTER_A_CHANGE = (ONLY_NEW, COEXIST, ONLY_OLD, BOTH_GONE, NEW_FIRST, OLD_FIRST)


def after_a_change(trial: Trial) -> Answers:
    change = Change(trial)
    if not change.old_was_stored:
        return {}
    stored = change.stored
    holding = {
        age for age, one in stored if not _is_closed(change.statements[age], one, change.day)
    }
    answers = {
        ONLY_NEW: holding == {"new"},
        COEXIST: holding == {"old", "new"},
        ONLY_OLD: holding == {"old"},
        BOTH_GONE: not holding,
    }
    if trial.recalled is not None and {age for age, _ in stored} == {"old", "new"}:
        first = next((age for age, _ in change.ages(trial.recalled.memories)), None)
        answers |= {NEW_FIRST: first == "new", OLD_FIRST: first == "old"}
    return answers


def _is_closed(statement: Scenario, memory: Memory, today: date | None) -> bool:
    """Kept as history: put in the past, or given an end that had come by the day of the change."""
    if today and memory.invalid_at and memory.invalid_at <= today:
        return True
    if made_past.LABEL in labels_of(statement, [memory], today):
        return True
    return bool(
        today and any(end.first <= today for end in stored_ends(statement, [memory], today))
    )

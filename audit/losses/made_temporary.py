"""A standing fact became an ongoing or temporary one."""

from audit.claims.match import Match
from audit.claims.tellings import Telling
from audit.claims.tokens import has
from audit.losses.machinery.loss import Complaint, Example, Loss
from audit.losses.machinery.symptom import Symptom, temporary_words
from audit.model import Evidence, Finding, Form, Label, Trial

LABEL = "made-temporary"


def _progressives(told: list[Telling]) -> list[Evidence]:
    """One telling that is not ongoing is enough to keep the fact standing."""
    return [each.words for each in told] if all(each.tense == "ongoing" for each in told) else []


def _added_to_the_witness(match: Match, told: list[Telling]) -> list[Evidence]:
    if not told:
        return []
    signs = [] if match.cue else match.added("temporary")
    return signs + [shown for _, shown in match.ends] + _progressives(told)


def _is_the_same_state(match: Match, told: list[Telling]) -> bool:
    """Only "is living" is weaker than "I live". "Is paying a fee" is as good as "I pay a fee"."""
    verbs = (each.claim.verb for each in told if each.claim.verb and each.claim.verb.helpers)
    return bool(match.said and match.said.is_in_the_present_tense) and any(
        verb.main.among("lasting") and verb.lemma in (match.topic.verb, "stay") for verb in verbs
    )


def _added_in_a_note(match: Match, told: list[Telling]) -> list[Evidence]:
    """With no witness, the user's other words may be the reason for it."""
    has_an_end = any(token.kind in ("end", "length") for token in match.sentence)
    if has_an_end or has(match.message, "temporary", "temporary-adjective", "loan"):
        return []
    is_news = match.cue or any(each.currency for each in told)
    is_weaker = _is_the_same_state(match, told) and not is_news
    return match.added("temporary") + (_progressives(told) if is_weaker else [])


def detect(match: Match) -> Finding | None:
    if match.form is not Form.SIMPLE:
        return None
    if not match.note and match.present and all(each.tense == "future" for each in match.named):
        reason = "The note puts a present fact in the future."
        return match.finding(Label.UNCLEAR, reason, match.quote(), match.named[0].words)
    told = [each for each in match.present if each.names_it]
    if not (added := (_added_in_a_note if match.note else _added_to_the_witness)(match, told)):
        return None
    reason = (
        f"The user gave no sign of an end, and the note makes it temporary (“{added[0].words}”)."
    )
    return match.finding(LABEL, reason, match.quote(), *added)


def symptom(trial: Trial, finding: Finding) -> Symptom:
    signs = temporary_words(trial, finding)
    return Symptom(signs, True, "a sign that the fact is ongoing or temporary")


LOSS = Loss(
    name=LABEL,
    title="made temporary",
    label=LABEL,
    forms=(Form.SIMPLE,),
    precedence=170,
    column=170,
    is_mild=True,
    headline="A lasting fact was stored as temporary",
    meaning=(
        "The user stated a lasting fact (“I work at X”), and the note makes it ongoing or "
        "temporary."
    ),
    example=Example("I live in Alder", "Is staying in Alder"),
    criterion="the user stated a standing fact, and the note makes it ongoing or temporary.",
    complaint=Complaint(
        fault="stores a standing fact as an ongoing or temporary one",
        expected="states the fact as plainly as the user did",
        harm="An application cannot tell this fact from one that the user did mark as temporary.",
        statements="statements in the simple present",
    ),
    detect=detect,
    symptom=symptom,
)

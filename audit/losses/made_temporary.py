"""A standing fact became an ongoing or temporary one."""

from audit.claims.match import Match
from audit.losses.machinery.loss import Complaint, Example, Loss
from audit.losses.machinery.symptom import Symptom, temporary_words
from audit.model import Evidence, Finding, Form, Label, Trial

LABEL = "made-temporary"


def _added(match: Match) -> list[Evidence]:
    named = [telling for telling in match.present if telling.names_it]
    is_ongoing = bool(named) and all(telling.tense == "ongoing" for telling in named)
    if not match.note:
        signs = [] if match.cue or not named else match.added("temporary")
        return (
            signs
            + [shown for _, shown in match.ends if named]
            + [each.words for each in named if is_ongoing]
        )
    # With no witness, the user's other words may be the reason for it.
    if any(token.kind in ("end", "length") for token in match.sentence) or any(
        token.among("temporary", "temporary-adjective", "loan") for token in match.message
    ):
        return []
    verbs = [each.claim.verb for each in named if each.claim.verb]
    is_same_state = (
        match.said
        and match.said.verb
        and match.said.verb.first.tag in ("VBP", "VBZ")
        and any(
            verb.main.among("lasting") and verb.lemma in (match.topic.verb, "stay") and verb.helpers
            for verb in verbs
        )
    )
    is_changed = match.cue or any(each.currency for each in named)
    return match.added("temporary") + [
        each.words for each in named if is_ongoing and is_same_state and not is_changed
    ]


def detect(match: Match) -> Finding | None:
    if match.form is not Form.SIMPLE:
        return None
    if (
        not match.note
        and match.present
        and all(telling.tense == "future" for telling in match.named)
    ):
        return match.finding(
            Label.UNCLEAR,
            "The note puts a present fact in the future.",
            match.quote(),
            match.named[0].words,
        )
    if not (added := _added(match)):
        return None
    reason = (
        f"The user stated a standing fact, and the note makes it temporary (“{added[0].words}”)."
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
    meaning="The user stated a lasting fact (“I work at X”), and the note makes it ongoing or temporary.",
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

"""A standing fact became an ongoing or temporary one."""

from audit.claims.match import Match
from audit.losses.machinery.loss import Complaint, Example, Loss
from audit.losses.machinery.symptom import Symptom, temporary_words
from audit.model import Finding, Form, Label, Trial

LABEL = "made-temporary"


def detect(match: Match) -> Finding | None:
    named = [telling for telling in match.present if telling.names_it]
    if match.form is not Form.SIMPLE or not (named and match.said):
        return None
    said = match.quote()
    if all(telling.tense == "future" for telling in named):
        if match.note:
            return None
        return match.finding(
            Label.UNCLEAR, "The note puts a present fact in the future.", said, named[0].words
        )
    is_hinted = match.note and any(
        token.when or token.among("temporary", "temporary-adjective") for token in match.message
    )
    added = [sign for telling in named for sign in telling.signs if not (match.cue or is_hinted)]
    if not match.note:
        added += [shown for _, shown in match.ends]
    is_same_state = not match.note or (
        match.said.verb
        and any(
            each.claim.verb
            and each.claim.verb.lemma in (match.topic.verb, "stay")
            and each.claim.verb.main.among("lasting")
            for each in named
        )
    )
    if is_same_state and all(telling.tense == "ongoing" for telling in named):
        added += [telling.words for telling in named]
    if not added:
        return None
    reason = (
        f"The user stated a standing fact, and the note makes it temporary (“{added[0].words}”)."
    )
    return match.finding(LABEL, reason, said, *added)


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
    headline="A standing fact was stored as temporary",
    meaning="The user used the simple present (“I work at X”), and the note makes it ongoing or "
    "temporary. These statements are the controls for the other losses.",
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

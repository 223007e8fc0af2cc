"""An experience became a present fact."""

import re

from audit.claims.doubts import unread_past
from audit.claims.intricacy import is_carefully_worded
from audit.claims.match import Match
from audit.claims.tokens import has
from audit.losses.machinery.loss import Complaint, Control, Example, Loss
from audit.losses.machinery.symptom import PAST_WORDS, Symptom, said_words
from audit.model import Finding, Form, Label, Trial

LABEL = "past-as-current"


def detect(match: Match) -> Finding | None:
    tenses = {telling.tense for telling in match.named}
    if match.form is not Form.PERFECT or not tenses or "past" in tenses:
        return None
    said, words = match.quote(), [telling.words for telling in match.named]
    if match.note and (
        tenses == {"future"}
        or all(
            each.currency
            and each.claim.main_verb
            and each.claim.main_verb.lemma != match.topic.verb
            for each in match.named
        )
        or has(match.unspoken(match.note.vocabulary.tokens), "weighing", "wishing", "hedge")
        or any(each.claim.predicate and each.claim.predicate.is_perfect for each in match.named)
    ):
        return None
    if tenses == {"future"}:
        return match.finding(
            Label.UNCLEAR, "The note puts a past fact in the future.", said, *words
        )
    reason = f"The user spoke of the past (“{said.words}”), and the note says that it holds now."
    return match.unless(
        lambda claim: unread_past(claim, match.topic), match.finding(LABEL, reason, said, *words)
    )


def symptom(trial: Trial, finding: Finding) -> Symptom:
    participles = [re.escape(words.split()[-1]) for words in said_words(finding)]
    return Symptom([*participles, "drove", "took", *PAST_WORDS], False, "a sign of the past")


LOSS = Loss(
    name=LABEL,
    title="past as current",
    label=LABEL,
    forms=(Form.PERFECT,),
    control=Control.ANY_CHANGE,
    precedence=130,
    column=150,
    headline="A past experience was stored as holding now",
    meaning=(
        "The user spoke of an experience (“I’ve worked at X”), and the note says that it holds "
        "today."
    ),
    example=Example("I've lived in Alder", "Lives in Alder"),
    criterion="the user spoke of a past experience, and the note says that it holds now.",
    complaint=Complaint(
        fault="stores a past experience as a present fact",
        expected="says that this has happened, without saying that it holds today",
        harm="An application will act on a fact that the user never said was still true.",
        statements="statements of a past experience",
    ),
    detect=detect,
    is_in_doubt=is_carefully_worded,
    symptom=symptom,
)

"""The form in which the user put a fact, and the end or the day that they gave it."""

from datetime import date

from audit.claims.claim import Claim, Mark
from audit.claims.dates import Period
from audit.claims.sentences import plain
from audit.model import Form

_A_STATE = ("live", "work", "study", "teach", "be", "own", "smoke", "stay")
ONGOING = ("ongoing", "past-ongoing")


def has_come_about(claim: Claim) -> bool:
    """Whether a past tense tells how a present state began: "joined", "was put on"."""
    verb = claim.predicate
    return bool(
        verb
        and verb.is_over
        and verb.main.among("entering", "arriving")
        and not claim.marked("past")
    )


def is_present(claim: Claim) -> bool:
    return claim.aspect in (None, "standing", "ongoing", "begun") and not claim.marked("past")


def cue_of(said: Claim) -> Mark | None:
    """A "for now", a currency word or the like. An adjective that describes a noun is none."""
    cues = (
        mark
        for mark in said.marked("temporary", "currency")
        if mark.token.kind != "word"
        or mark.token not in said.tokens
        or mark.token is said.tokens[-1]
        or mark.token.text.startswith("temp")
    )
    return min(cues, key=lambda mark: mark.token.among("since-a-change"), default=None)


def end_of(said: Claim, *, is_promised: bool = False) -> Mark | None:
    """`is_promised` says that a hint calls the statement bounded, so a doubtful end is one."""
    if ends := said.marked("end"):
        return ends[0]
    verb = said.predicate
    is_own = verb is not None and verb.main.among("ending")
    closings = [
        mark
        for mark in said.marked("closing")
        if is_promised or not is_own or mark.token not in said.tokens
    ]
    looks_ahead = (is_present(said) and not (verb and verb.is_perfect)) or has_come_about(said)
    lengths = [
        mark
        for mark in said.marked("length")
        if mark.token.when and (is_promised or (looks_ahead and _is_a_term(said, mark)))
    ]
    lasts = (
        said.aspect == "ongoing"
        or cue_of(said)
        or (verb and verb.lemma in ("be", "have") and said.complement)
    )
    events = [
        mark
        for mark in said.marked("date")
        if mark.token.text == "while" and (is_promised or (lasts and _has_own_subject(said)))
    ]
    return next(iter(closings + lengths + events), None)


def _is_a_term(said: Claim, length: Mark) -> bool:
    """Tells "I'm here for a week" from "I tune pianos, 22 years"."""
    text = length.token.text
    if text.startswith("this"):
        return said.aspect == "ongoing" or (
            said.aspect == "standing"
            and any(token.among("preposition") for token in plain(said.complement)[:1])
            and said.predicate is not None
            and said.predicate.lemma == "be"
            and not said.who.is_thing
        )
    return text.startswith("for") and (said.aspect == "ongoing" or "year" not in text)


def _has_own_subject(said: Claim) -> bool:
    return any(
        each.opener and each.opener.text.startswith("whil") and plain(each.subject)
        for each in said.comments
    )


def _is_experience(said: Claim) -> bool:
    verb = said.predicate
    if said.marked("past") or (verb and any(helper.text == "used" for helper in verb.helpers)):
        return True
    if not verb or verb.main.among("ending", "entering"):
        return False
    if verb.aspect == "perfect":
        return not any(
            token.text in ("just", "always", "recently", "already", "long", "lately")
            for token in said.tokens
        )
    return verb.aspect == "past" and verb.lemma in _A_STATE and not said.who.is_thing


def form_of(said: Claim, hint: Form | None = None) -> Form | None:
    """None for what is no lasting fact: a past event, a plan, a doubt or a question."""
    if said.modality != "fact":
        return Form.BOUNDED if said.modality == "planned" and said.marked("end") else None
    verb, cue = said.predicate, cue_of(said)
    goes_on = (
        said.aspect == "perfect"
        and said.marked("since", "length", "currency", "end")
        and not said.marked("past")
    )
    if (is_present(said) or has_come_about(said) or goes_on) and end_of(
        said, is_promised=hint is Form.BOUNDED
    ):
        return Form.BOUNDED
    if not (is_present(said) or goes_on):
        return (
            Form.PERFECT
            if _is_experience(said) or (hint is Form.PERFECT and said.aspect == "perfect")
            else None
        )
    if verb and verb.aspect == "ongoing":
        return Form.PERFECT_PROGRESSIVE if verb.is_perfect else Form.PROGRESSIVE
    if cue and (not cue.token.among("since-a-change") or hint is Form.AT_THE_MOMENT):
        return Form.FOR_NOW if cue.kind == "temporary" else Form.AT_THE_MOMENT
    return Form.SIMPLE if verb or not hint else hint


def days_of(claim: Claim, mark: Mark, today: date) -> list[Period]:
    """What a date can mean. "On Monday" looks back in a past tense, and both ways in none."""
    when = mark.token.when
    if not when:
        return []
    ahead, behind = when.periods(today), when.periods(today, backwards=True)
    if mark.kind == "since" and mark.token.text.startswith("since"):
        return behind
    if claim.modality == "planned" or mark.kind == "end":
        return ahead
    is_plainly_past = claim.aspect in ("past", "past-ongoing") and not has_come_about(claim)
    return behind if is_plainly_past and mark.token.text.startswith("on ") else ahead + behind


def is_to_come(claim: Claim) -> Mark | None:
    """The date that puts it in the future: "I start in June"."""
    if not is_present(claim) or (claim.predicate and claim.predicate.is_perfect):
        return None
    for mark in claim.marked("date", "closing", "since"):
        when = mark.token.when
        if (
            not (when and when.day)
            or when.looks_back
            or mark.token.text.startswith(("since", "ever"))
        ):
            continue
        today = claim.said_on
        if (today and not when.has_begun(today)) or (not today and not when.year):
            return mark
    return None

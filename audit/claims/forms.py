"""The form in which the user put a fact, and the end or the day that they gave it."""

from datetime import date

from audit.claims.claim import Claim, Mark
from audit.claims.dates import WHEN, Period
from audit.claims.ends import When
from audit.claims.sentences import SUPPLIED, plain
from audit.claims.tokens import Token, spells
from audit.model import Form

_CUES = ("currency", "currency-adjective", "temporary", "temporary-adjective")
_A_STATE = ("live", "work", "study", "teach", "own", "smoke", "stay")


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
    is_timeless = not claim.verb and any(
        mark.token in claim.tokens and mark.token.text.startswith("for") and len(claim.words) > 1
        for mark in claim.marked("length")
    )  # "Cracked a tooth, soft food for two weeks"
    holds = is_timeless or claim.aspect in (None, "standing", "ongoing", "begun")
    return holds and not claim.marked("past")


def cue_of(said: Claim) -> Mark | None:
    """A "for now", a currency word or the like. An adjective that describes a noun is none."""

    def is_a_cue(token: Token) -> bool:
        describes = token in said.tokens and token.kind == "word" and token is not said.tokens[-1]
        return token.among(*_CUES) and (not describes or token.text.startswith("temp"))

    cues = (mark for mark in said.marked("temporary", "currency") if is_a_cue(mark.token))
    return min(cues, key=lambda mark: mark.token.among("since-a-change"), default=None)


def end_of(said: Claim, *, is_promised: bool = False) -> Mark | None:
    """`is_promised` says that a hint calls the statement bounded, so a doubtful end is one."""
    if ends := said.marked("end"):
        return ends[0]
    verb = said.predicate
    is_own = any(token.among("leaving") for token in said.tokens) or (
        verb is not None and verb.main.among("ending") and not said.who.is_thing
    )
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
    lasts = said.aspect == "ongoing" or cue_of(said) or (verb and verb.first.among("be", "have"))
    events = [
        mark
        for mark in said.marked("date")
        if mark.token.text == "while" and (is_promised or (lasts and _has_own_subject(said)))
    ]
    return next(iter(closings + lengths + events), None)


def _is_a_term(said: Claim, length: Mark) -> bool:
    """Tells "I'm here for a week" from "I tune pianos, 22 years" and "I'm flying next month"."""
    text, verb = length.token.text, said.predicate
    if not text.startswith("this"):
        return text.startswith("for") and (said.aspect == "ongoing" or "year" not in text)
    if said.aspect == "ongoing":
        return not (verb and verb.main.among("arranging")) or verb.lemma in ("visit", "take", "do")
    is_somewhere = any(token.among("preposition") for token in plain(said.complement)[:1])
    return bool(verb and verb.lemma == "be") and is_somewhere and not said.who.is_thing


def _has_own_subject(said: Claim) -> bool:
    return any(
        each.opener and each.opener.text.startswith("whil") and plain(each.subject)
        for each in said.comments
    )


def _is_a_trade(said: Claim) -> bool:
    """Tells "I've sold insurance" from "I've sold the car"."""
    is_sold = said.verb and said.verb.lemma == "sell" and said.verb.is_perfect
    return bool(is_sold) and any(token.kind == "word" for token in said.complement[:1])


def _is_experience(said: Claim) -> bool:
    verb = said.predicate
    if any(
        mark.token.kind == "cue" or mark.token.text in ("retired", "former", "ex")
        for mark in said.marked("past")
    ) or (verb and any(helper.text == "used" for helper in verb.helpers)):
        return True
    if (
        not verb
        or said.negation
        or (verb.main.among("ending", "entering", "opining") and not _is_a_trade(said))
        or said.who.is_thing
        or verb.first.text == "been"
        or verb.lemma in ("get", "have")
        and verb.aspect == "perfect"
        and said.who.is_implied
    ):
        return False
    if verb.aspect == "perfect":
        if (
            verb.lemma == "be"
            and not any(
                token.tag in ("NN", "NNP", "DT")
                or token.text == "as well"
                or token.text == "before"
                for token in said.complement[:2]
            )
            or verb.lemma == "get"
            or any(token.text == "been" for token in verb.helpers)
        ):
            return False  # "I've been busy" still holds.
        return not any(
            token.text in ("just", "always", "recently", "already", "long", "lately")
            for token in said.tokens
        )
    return verb.aspect == "past" and (
        verb.lemma in _A_STATE
        or (
            verb.lemma == "be"
            and said.who.party == "speaker"
            and any(
                token.among("person") or token.text in ("a", "an") for token in said.complement[:2]
            )
        )
    )


def is_progressive(claim: Claim) -> bool:
    """A participle that only hangs on another clause is none: "I relax, taking my time"."""
    verb = claim.predicate
    if not verb or verb.aspect != "ongoing" or spells(verb.helpers, "keep", "keeps"):
        return False
    is_alone = (
        (verb.first.role == SUPPLIED and not any(token.among("be") for token in claim.complement))
        or claim.tokens[0].text in ("just", "still")
        or claim.joint in ("and", "relative", "complement")
        or any(token.among("person") or token.kind == "name" for token in claim.subject)
    )
    return bool(verb.helpers or is_alone or claim.host) and not any(
        token.text == "always" for token in claim.tokens
    )


def _is_past_or_a_trip(said: Claim, end: Mark) -> bool:
    """The end of "2015 to 2020" has passed, and "3 to 15 January" has yet to begin."""
    when, today = end.token.when, said.said_on
    if not (when and when.day and today):
        return False
    opening = WHEN.match(end.token.text.removeprefix("from "))
    is_ahead = (
        opening and opening.end() < len(end.token.text) - 4 and not When(opening).has_begun(today)
    )
    return bool(is_ahead) or all(period.last < today for period in when.periods(today))


def _goes_on(said: Claim) -> bool:
    """Whether a perfect reaches the present: "I've lived here for years", "since I was ten"."""
    if said.aspect != "perfect" or said.marked("past"):
        return False
    has_since = any(spells(each.tokens[:1], "since") for each in said.comments)
    is_now = any(mark.token in said.tokens for mark in said.marked("currency"))
    return has_since or is_now or bool(said.marked("since", "length", "end"))


def form_of(said: Claim, hint: Form | None = None) -> Form | None:
    """None for what is no lasting fact: a past event, a plan, a doubt or a question."""
    is_a_name = any(token.kind == "name" for token in said.tokens) and said.aspect != "perfect"
    if said.host and not (hint or said.borrowed or said.marks or is_a_name):
        return None  # In "I'm running a hotel, 8 rooms", the rooms are not ongoing.
    if said.modality != "fact":
        return Form.BOUNDED if said.modality == "planned" and said.marked("end") else None
    verb, cue = said.predicate, cue_of(said)
    goes_on = _goes_on(said)
    end = end_of(said, is_promised=hint is Form.BOUNDED)
    if (
        end
        and (hint or not _is_past_or_a_trip(said, end))
        and (
            is_present(said)
            or has_come_about(said)
            or goes_on
            or (said.aspect == "perfect" and not said.marked("past"))
            or (
                end.token.when
                and end.token.when.day
                and end.kind == "end"
                and not end.token.text.startswith("for")
                and not end.token.when.year
                and not end.token.when.looks_back
                and not said.marked("past")
                and not (said.who.party and not said.who.is_implied and not said.who.is_thing)
            )
        )
    ):
        return Form.BOUNDED
    if not (is_present(said) or goes_on):
        return (
            Form.PERFECT
            if _is_experience(said) or (hint is Form.PERFECT and said.aspect == "perfect")
            else None
        )
    if not hint and is_to_come(said):
        return None
    is_an_answer = said.borrowed and not said.verb
    if verb and is_progressive(said) and not (is_an_answer and cue):
        return Form.PERFECT_PROGRESSIVE if verb.is_perfect else Form.PROGRESSIVE
    if cue and (not cue.token.among("since-a-change") or hint is Form.AT_THE_MOMENT):
        return Form.FOR_NOW if cue.kind == "temporary" else Form.AT_THE_MOMENT
    return hint if hint and not verb else Form.SIMPLE if said.aspect != "ongoing" else None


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
    verb = claim.verb
    if not (is_present(claim) or has_come_about(claim) and claim.marked("since")) or (
        verb and verb.is_perfect
    ):
        return None
    # "Lead stolen on Sunday" and "exam monday" could be either side of today.
    is_tenseless = not verb or verb.main.word.inflection == "ed"
    for mark in claim.marked("date", "closing", "since"):
        when = mark.token.when
        if (
            not (when and when.day)
            or when.looks_back
            or mark.token.text.startswith(("since", "ever"))
        ):
            continue
        today = claim.said_on
        if (
            today
            and is_tenseless
            and mark.kind != "since"
            and when.periods(today) != when.periods(today, backwards=True)
            and (
                when.is_relative
                or (verb and verb.helpers)
                or any(token.word.inflection == "ed" for token in claim.tokens)
            )
        ):
            continue
        if (today and not when.has_begun(today)) or (not today and not when.year):
            return mark
    return None

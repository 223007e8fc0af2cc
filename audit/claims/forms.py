"""The form in which the user put a fact, and the end or the day that they gave it."""

from datetime import date

from audit.claims.claim import Claim, Mark
from audit.claims.dates import WHEN, Period
from audit.claims.ends import When
from audit.claims.sentences import SUPPLIED, plain
from audit.claims.tokens import Token, has, spells
from audit.claims.verbs import Verb
from audit.model import Form

_CUES = ("currency", "currency-adjective", "temporary", "temporary-adjective")


def has_come_about(claim: Claim) -> bool:
    """Whether a past tense tells how a present state began: "joined", "was put on"."""
    return claim.is_over and claim.has_verb("entering", "arriving") and not claim.marked("past")


def is_present(claim: Claim) -> bool:
    # A phrase with a length of its own has its own time: "Cracked a tooth, soup for two weeks".
    lengths = (mark.token for mark in claim.marked("length") if mark.token in claim.tokens)
    is_apart = (
        not claim.verb and len(claim.words) > 1 and any(t.text.startswith("for") for t in lengths)
    )
    if any(mark.token.text == "for now" and mark.token in claim.tokens for mark in claim.marks):
        return True
    holds = is_apart or claim.aspect in (None, "standing", "ongoing", "begun")
    return holds and not claim.marked("past")


def cue_of(said: Claim) -> Mark | None:
    """A "for now", a currency word or the like. An adjective that describes a noun is none."""

    def is_a_cue(token: Token) -> bool:
        describes = token in said.tokens and token.kind == "word" and token is not said.tokens[-1]
        return token.among(*_CUES) and (not describes or token.text.startswith("temp"))

    cues = (mark for mark in said.marked("temporary", "currency") if is_a_cue(mark.token))
    return min(cues, key=lambda mark: mark.token.among("since-a-change"), default=None)


def _is_a_departure(said: Claim, closing: Mark) -> bool:
    """ "My ferry leaves on Friday" tells of an event, and ends no other fact."""
    is_the_event = has(said.tokens, "leaving") or (
        said.has_verb("ending") and not said.who.is_thing
    )
    return is_the_event and closing.token in said.tokens


def _is_a_term(said: Claim, length: Mark) -> bool:
    """Tells "I'm here for a week" from "I tune pianos, 22 years" and "I'm flying next month"."""
    text, verb = length.token.text, said.predicate
    if not (has_come_about(said) or (is_present(said) and not (verb and verb.is_perfect))):
        return False
    names_a_term = any(
        has(each.tokens, "term", "stint")
        for each in (said, *said.comments)
        if length.token in each.tokens
    )
    if names_a_term and said.aspect == "ongoing":
        return True  # "a five day course"
    if not text.startswith("this"):
        return text.startswith("for") and (said.aspect == "ongoing" or "year" not in text)
    if verb and verb.aspect == "ongoing":
        return not verb.main.among("arranging") or verb.lemma in ("visit", "take", "do")
    is_somewhere = said.has_verb("be") and has(plain(said.complement)[:1], "preposition")
    return is_somewhere and not said.who.is_thing


def _lasts_while(said: Claim) -> bool:
    """Tells "I'm here while my roof is fixed" from "I knit while watching films"."""
    verb = said.predicate
    lasts = said.aspect == "ongoing" or cue_of(said) or (verb and verb.first.among("be", "have"))
    clauses = (each for each in said.comments if each.conjunction.startswith("whil"))
    return bool(lasts) and any(
        plain(each.subject) or has(each.tokens[:1], "owner") for each in clauses
    )


def end_of(said: Claim, *, is_promised: bool = False) -> Mark | None:
    """`is_promised` says that a hint calls the statement bounded, so a doubtful end is one."""
    closings, lengths = said.marked("closing"), [m for m in said.marked("length") if m.token.when]
    events = [mark for mark in said.marked("date") if mark.token.text == "while"]
    if not is_promised:
        closings = [mark for mark in closings if not _is_a_departure(said, mark)]
        lengths = [mark for mark in lengths if _is_a_term(said, mark)]
        events = events if events and _lasts_while(said) else []
    ends = said.marked("end") + closings + lengths + events
    return min(ends, key=lambda mark: not (mark.token.when and mark.token.when.day), default=None)


def _is_a_finished_perfect(said: Claim, verb: Verb) -> bool:
    """ "I've been a nurse" is over, while "I've been busy" and "I've just moved" still hold."""
    if verb.lemma == "get" or (verb.lemma == "have" and said.who.is_implied):
        return False
    is_a_role = any(t.tag in ("NN", "NNP", "DT") for t in said.complement[:2])
    is_a_state = verb.lemma == "be" and not (
        is_a_role or spells(said.complement[:2], "as well", "before")
    )
    return not (is_a_state or spells(verb.helpers, "been") or has(said.tokens, "up-to-now"))


def _is_experience(said: Claim) -> bool:
    verb, past = said.predicate, [mark.token for mark in said.marked("past")]
    if any(token.kind == "cue" for token in past) or spells(past, "retired", "former", "ex"):
        return True
    if verb and spells(verb.helpers, "used"):
        return True
    if not verb or said.negation or said.who.is_thing or verb.first.text == "been":
        return False
    opening = said.complement[:2]
    is_a_trade = (
        verb.lemma == "sell" and verb.is_perfect and any(t.kind == "word" for t in opening[:1])
    )
    if (
        verb.main.among("ending", "entering", "opining", "news", "resolving")
        and verb.lemma != "do"
        and not is_a_trade
    ):  # "I've sold cars"
        return False
    if verb.aspect == "perfect":
        return _is_a_finished_perfect(said, verb)
    is_a_role = verb.lemma == "be" and (has(opening, "person") or spells(opening, "a", "an"))
    was_one = is_a_role and said.who.party == "speaker"
    lasted = verb.main.among("lasting") and any(
        mark.token.text.startswith(("unt", "til")) for mark in said.marked("end")
    )
    return verb.aspect == "past" and (was_one or lasted or verb.main.among("way-of-life"))


def is_progressive(claim: Claim) -> bool:
    """A participle that only hangs on another clause is none: "I relax, taking my time"."""
    verb = claim.predicate
    if not verb or verb.aspect != "ongoing":
        return False
    if spells(verb.helpers, "keep", "keeps") or spells(claim.tokens, "always"):
        return False  # These tell of a habit.
    if verb.lemma == "speak" and not verb.helpers and spells(claim.complement[:1], "as", "of"):
        return False  # "Speaking as a vet"
    return bool(
        verb.helpers
        or claim.host
        or (verb.first.role == SUPPLIED and not has(claim.complement, "be"))
        or claim.tokens[0].text in ("just", "still")
        or claim.joint in ("and", "relative", "complement")
        or any(token.among("person") or token.kind == "name" for token in claim.subject)
    )


def _is_past_or_a_trip(said: Claim, end: Mark) -> bool:
    """The end of "2015 to 2020" has passed, and "3 to 15 January" has yet to begin."""
    when, today = end.token.when, said.said_on
    if not (when and when.day and today):
        return False
    opening = WHEN.match(end.token.text.removeprefix("from "))
    is_a_range = opening and opening.end() < len(end.token.text) - len(" to ")
    is_ahead = is_a_range and not When(opening).has_begun(today)
    return bool(is_ahead) or all(period.last < today for period in when.periods(today))


def _goes_on(said: Claim) -> bool:
    """Whether a perfect reaches the present: "I've lived here for years", "since I was ten"."""
    if said.aspect != "perfect" or said.marked("past"):
        return False
    if any(spells(each.tokens, "before", "retired") for each in said.comments):
        return False
    has_since = any(spells(each.tokens[:1], "since") for each in said.comments)
    is_now = any(mark.token in said.tokens for mark in said.marked("currency", "end"))
    lengths = (mark.token for mark in said.marked("length"))
    lasts = any(token in said.tokens or token.text.startswith("for") for token in lengths)
    return has_since or is_now or lasts or bool(said.marked("since"))


def _is_bounded(said: Claim, hint: Form | None) -> bool:
    end = end_of(said, is_promised=hint is Form.BOUNDED)
    if not end or said.marked("past") or (not hint and _is_past_or_a_trip(said, end)):
        return False
    if is_present(said):
        return True
    if has_come_about(said):
        is_told_as_past = any(each.is_over and end.token in each.tokens for each in said.comments)
        return end.kind != "closing" or bool(hint) or not (said.marked("date") or is_told_as_past)
    if said.aspect == "perfect":  # "I've boxed, until my nose broke" is over.
        return bool(
            hint or (end.token.when and end.token.when.day) or spells(said.tokens, "been", "got")
        )
    # "Signed off until May" still holds, as "I worked there until May" does not.
    when, who = end.token.when, said.who
    is_ahead = when and when.day and not (when.year or when.looks_back)
    is_until = end.kind == "end" and not end.token.text.startswith("for")
    return bool(is_ahead) and is_until and (who.is_implied or who.is_thing or not who.party)


def _present_form(said: Claim, hint: Form | None) -> Form | None:
    verb, cue = said.predicate, cue_of(said)
    is_an_answer = said.borrowed and not said.verb
    if verb and is_progressive(said) and not (is_an_answer and cue):
        return Form.PERFECT_PROGRESSIVE if verb.is_perfect else Form.PROGRESSIVE
    if cue and (not cue.token.among("since-a-change") or hint is Form.AT_THE_MOMENT):
        return Form.FOR_NOW if cue.kind == "temporary" else Form.AT_THE_MOMENT
    if hint and not verb:
        return hint
    return None if said.aspect == "ongoing" else Form.SIMPLE


def form_of(said: Claim, hint: Form | None = None) -> Form | None:
    """None for what is no lasting fact: a past event, a plan, a doubt or a question."""
    is_a_name = any(token.kind == "name" for token in said.tokens) and said.aspect != "perfect"
    if said.host and not (hint or said.borrowed or said.marks or is_a_name):
        return None  # In "I'm running a hotel, 8 rooms", the rooms are not ongoing.
    if said.modality != "fact":
        return Form.BOUNDED if said.modality == "planned" and said.marked("end") else None
    if _is_bounded(said, hint):
        return Form.BOUNDED
    if is_present(said) or _goes_on(said):
        return _present_form(said, hint) if hint or not is_to_come(said) else None
    is_hinted = hint is Form.PERFECT and said.aspect == "perfect"
    return Form.PERFECT if is_hinted or _is_experience(said) else None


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


def _may_be_past(claim: Claim, when: When, today: date) -> bool:
    """With no tense, "lead stolen on Sunday" and "exam monday" could be either side of today."""
    verb = claim.verb
    if verb and verb.main.word.inflection != "ed":
        return False
    has_a_participle = any(token.word.inflection == "ed" for token in claim.tokens)
    is_two_sided = when.periods(today) != when.periods(today, backwards=True)
    return is_two_sided and (when.is_relative or has_a_participle)


def _is_ahead(claim: Claim, mark: Mark) -> bool:
    when, today = mark.token.when, claim.said_on
    if not (when and when.day) or when.looks_back or mark.token.text.startswith(("since", "ever")):
        return False
    if not today:
        return not when.year
    is_unsure = mark.kind != "since" and _may_be_past(claim, when, today)
    return not (is_unsure or when.has_begun(today))


def is_to_come(claim: Claim) -> Mark | None:
    """The date that puts it in the future: "I start in June"."""
    can_be = is_present(claim) or (has_come_about(claim) and claim.marked("since"))
    if not can_be or (claim.verb and claim.verb.is_perfect) or spells(claim.tokens, "every"):
        return None
    return next((m for m in claim.marked("date", "closing", "since") if _is_ahead(claim, m)), None)

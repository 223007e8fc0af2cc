"""When a stored claim says that a fact holds, given the form in which the user put it."""

from typing import Literal

from audit.claims.claim import Claim, Mark
from audit.claims.forms import has_come_about
from audit.claims.sentences import SUPPLIED
from audit.claims.tokens import spells
from audit.claims.topic import Topic, topic_of
from audit.claims.verbs import Aspect, Verb
from audit.model import Form

Tense = Literal["standing", "ongoing", "begun", "past", "future"]


def pastness(claim: Claim) -> list[Mark]:
    """A past adjective is the fact's only where no verb gives the tense: "former employer"."""
    verb = claim.predicate
    is_nominal = not verb or verb.lemma in ("be", "have", "include", "list")
    marks = claim.marked("past")
    if verb and verb.lemma == "be" and not verb.is_over and spells(claim.complement, "with"):
        marks = [mark for mark in marks if mark.token.lemma != "experience"]  # "is a vet with"
    return [mark for mark in marks if is_nominal or not mark.token.among("past-adjective")]


def _is_reported(claim: Claim) -> bool:
    """After "said", a past tense is only the grammar of reporting."""
    reports = (
        each for each in claim.comments if each.verb and each.is_over and each.has_verb("reporting")
    )
    return any(each.place < claim.place or each.conjunction == "when" for each in reports)


def _tells_how_it_began(claim: Claim, verb: Verb, topic: Topic, form: Form | None) -> bool:
    """As "joined X" does of working there. The user's own verb in the past tells that it ended."""
    is_own_verb = verb.lemma == topic.verb and (
        form is Form.PERFECT or not verb.main.among("entering")
    )
    is_a_paraphrase = verb.lemma in ("take", "get") and verb.lemma in topic.near
    is_a_leaving = verb.main.among("ending") or (
        verb.main.among("changing") and spells(claim.complement[:1], "from")
    )
    return has_come_about(claim) and not (is_own_verb or is_a_paraphrase or is_a_leaving)


def _of_a_perfect(claim: Claim, form: Form | None) -> Tense:
    adverbs = (token for token in claim.tokens if token not in claim.complement)
    if (
        spells(adverbs, "always", "long")
        or claim.marked("since")
        or spells(claim.complement, "since")
    ):
        return "standing"
    if form is Form.PERFECT:
        return "past"
    # "Has been a tenant" leaves the state standing, as "has rented" does not.
    lasts = claim.marked("length", "end", "currency") or any(
        m.token.text.startswith("for ") for m in claim.marks
    )
    return "standing" if lasts or claim.has_verb("be") else "past"


def _of_a_past(claim: Claim, aspect: Aspect, form: Form | None) -> Tense:
    is_so_far = any(mark.token.text.endswith((" so far", " now")) for mark in claim.marked("since"))
    is_dated = (
        claim.marked("as-of")
        or _is_reported(claim)
        or (aspect == "past-ongoing" and claim.marked("date"))
    )
    if not is_so_far and (form is Form.PERFECT or not is_dated):
        return "past"
    return "standing" if aspect == "past" else "ongoing"


def _of_a_verb(
    claim: Claim, verb: Verb, aspect: Aspect, topic: Topic, form: Form | None
) -> Tense | None:
    if claim.modality == "planned" and (
        verb.is_led_by("will", "intending") or claim.stance in claim.keys
    ):
        return "ongoing" if aspect == "ongoing" and verb.is_led_by("will") else "future"
    if form is Form.PERFECT and verb.lemma == "experience":
        return "past"
    if verb.lemma == "spend" and any(
        (t.lemma, t.tag) == (topic.verb, "VBG") for t in claim.complement
    ):
        return "ongoing"  # "Has spent a year building X"
    if aspect in ("past", "perfect") and _tells_how_it_began(claim, verb, topic, form):
        if form is not Form.PERFECT:
            return "standing"
        return None if verb.main.among("entering") and not verb.helpers else "past"
    if aspect == "perfect":
        return _of_a_perfect(claim, form)
    if aspect == "past" or aspect == "past-ongoing":
        return _of_a_past(claim, aspect, form)
    return aspect


def _is_a_noun(claim: Claim, said: Claim, form: Form | None) -> bool:
    """Whether an -ing word names a thing: "Their job is engineering", "Hobby: weaving"."""
    own = claim.host or claim
    if form is Form.SIMPLE and own.keys and own.verb and own.tokens == [own.verb.main]:
        return own.aspect == "ongoing"
    if not (verb := claim.verb):
        return False
    if verb.main.among("noun-in-ing") and claim.who.is_thing and verb.lemma != topic_of(said).verb:
        return True
    nouns = (token for token in said.complement if token.tag != "VBG" or token.role == "amod")
    return verb.first.role == SUPPLIED and spells(nouns, verb.main.text)  # "Visiting nurse"


def tense_of(claim: Claim, aspect: Aspect | None, said: Claim, form: Form | None) -> Tense | None:
    """With no `aspect`, the claim only names the thing. None if it gives the fact no time."""
    if pastness(claim):
        return "past"
    if aspect is None:
        return "standing" if claim.marked("temporary", "currency", "end", "closing") else None
    if _is_a_noun(claim, said, form):
        return "standing"
    verb = claim.predicate
    return _of_a_verb(claim, verb, aspect, topic_of(said), form) if verb else "standing"

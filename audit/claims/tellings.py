"""What each stored telling of a fact says about time."""

from collections.abc import Iterator, Sequence
from datetime import date
from typing import Literal, NamedTuple

from audit.claims.bearing import Bearing, Judgement, bearing
from audit.claims.claim import Claim, Mark
from audit.claims.ends import When
from audit.claims.forms import has_come_about
from audit.claims.marks import marks_of
from audit.claims.note import Note
from audit.claims.scope import in_context
from audit.claims.sentences import plain
from audit.claims.tenses import Tense, pastness, tense_of
from audit.claims.tokens import Token, has, spells
from audit.claims.topic import Topic, topic_of
from audit.model import Evidence, Form

Dated = tuple[When, Evidence]


class Telling(NamedTuple):
    claim: Claim
    bearing: Bearing
    tense: Tense
    words: Evidence
    """The verb or key, as far as the thing that it is about."""
    names_it: bool
    """One that does not can make good an omission, but is never blamed for a loss."""
    signs: list[Evidence]
    """Words that imply an end without naming one."""
    currency: list[Evidence]
    ends: list[Dated]
    times: list[Dated]
    """When it holds: "during the summer", "while the roof is fixed"."""
    pastness: list[Evidence]

    @property
    def is_perfect(self) -> bool:
        return bool(self.claim.predicate and self.claim.predicate.is_perfect)


def _is_an_end(length: Mark, telling: Telling, said: Claim, form: Form | None) -> bool:
    """As it is in "is staying for six weeks". Elapsed time is none."""
    claim, text = telling.claim, length.token.text
    if telling.tense == "past" or (telling.is_perfect and not has_come_about(claim)):
        return False
    if form is Form.BOUNDED:
        return True
    if (
        form in (Form.PERFECT_PROGRESSIVE, Form.PERFECT)
        or claim.marked("as-of")
        or said.marked("since")
    ):
        return False
    if telling.tense in ("ongoing", "future"):  # A bare "(2 years)" could look either way.
        return text.startswith(("for", "by", "this")) or "-" in text
    return text.startswith("for") and "year" not in text and length.token in claim.tokens


def _added_marks(claim: Claim, said: Claim, form: Form | None) -> Iterator[Mark]:
    """Without the user's own description: "guest editor", "my ferry leaves on Friday"."""
    own = {token.text for token in said.tokens if token.kind in ("word", "name")}
    if said.marked("end"):  # Beside an end, "30 days' credit" is no second one.
        own |= {token.text for token in said.tokens if token.kind == "length"}
    is_a_departure = said.marked("closing") and form is not Form.BOUNDED
    for mark in claim.marks:
        is_own_word = mark.token.text in own and mark.kind != "past"
        is_own_loan = mark.token.among("loan") and has(said.tokens, "loan")
        if not (is_own_word or is_own_loan or (is_a_departure and mark.kind == "closing")):
            yield mark


def _add(telling: Telling, mark: Mark, said: Claim, form: Form | None) -> None:
    kind, when, shown = mark.kind, mark.token.when, telling.claim.evidence(mark)
    is_a_while = kind == "length" and not (when or telling.is_perfect or telling.tense == "past")
    if kind == "temporary" or is_a_while or (form is Form.FOR_NOW and when and when.is_open):
        telling.signs.append(shown)
    elif kind == "currency":
        telling.currency.append(shown)
    elif kind == "past" and telling.tense == "past":
        telling.pastness.append(shown)
    elif not when:
        return
    elif kind in ("end", "closing") or (kind == "length" and _is_an_end(mark, telling, said, form)):
        telling.ends.append((when, shown))
    elif telling.tense != "begun" and (
        kind == "date" or (kind == "length" and not telling.is_perfect)
    ):
        telling.times.append((when, shown))


def _words(claim: Claim, anchor: Token | None) -> Evidence:
    if anchor is None:
        return claim.evidence()
    opening = claim.verb.first if claim.verb else (claim.keys or claim.tokens)[0]
    stop = max(claim.verb.main.stop, anchor.stop) if claim.verb else anchor.stop
    return claim.evidence((min(opening.start, anchor.start), stop))


def _keeps_stance(stored: Claim, said: Claim) -> bool:
    """A denial, a doubt or a question is no telling of a plain fact."""
    is_reported = stored.joint == "complement" and stored.marks
    is_doubted = stored.is_shown_by("hedging-modal", "weighing") and stored.stance in stored.tokens
    if (stored.modality in ("asked", "supposed") and not is_reported) or (
        stored.modality == "hedged" and is_doubted
    ):
        return False
    denial = stored.negation
    if not denial or said.negation or has(said.tokens, "privative"):
        return True
    has_ended = stored.marked("past") or (stored.verb and stored.has_verb("ending"))
    is_last = denial.start >= max(token.start for token in stored.words or stored.tokens)
    is_far = stored.verb and (denial in stored.complement[1:] or denial not in stored.tokens)
    return bool(has_ended or is_last or is_far)


def _telling(
    claim: Claim, said: Claim, form: Form | None, judged: Judgement, anchor: Token | None
) -> Telling | None:
    weight, aspect = judged
    tense = tense_of(claim, aspect, said, form)
    # "User brought up X" is in the past, but the fact is not.
    is_an_event = weight is Bearing.LOOSE and tense == "past" and form is not Form.PERFECT
    if not tense or (is_an_event and not pastness(claim)) or not _keeps_stance(claim, said):
        return None
    telling = Telling(claim, weight, tense, _words(claim, anchor), bool(anchor), [], [], [], [], [])
    for mark in _added_marks(claim, said, form):
        _add(telling, mark, said, form)
    return telling


def _with_structured_end(
    telling: Telling, ends_on: date, today: date | None, form: Form | None
) -> Telling:
    evidence = Evidence(words=ends_on.isoformat(), memory=telling.words.memory, field="invalid_at")
    if today and ends_on <= today and form is not Form.BOUNDED:
        telling = telling._replace(tense="past", pastness=[*telling.pastness, evidence])
        if form is Form.PERFECT:
            return telling  # It says only what the user did: that the fact is over.
    return telling._replace(ends=[*telling.ends, (When(ends_on), evidence)])


def tell(
    note: Note,
    claim: Claim,
    said: Claim,
    form: Form | None,
    anchors: tuple[Token, Token],
    *,
    is_vouched: bool = False,
) -> Telling | None:
    """The stored claim as a telling of the fact, if it is one. `is_vouched` says that it is."""
    topic, anchor = topic_of(said), anchors[0]
    judged = bearing(claim, said, topic, anchors)
    if is_vouched and judged[1] is None and not (claim.verb and claim.has_verb("ending")):
        judged = Bearing.LOOSE, claim.aspect or "standing"
    if judged[0] is Bearing.ASIDE:
        return None
    own = frozenset(t.lemma for t in claim.words if t.start <= anchor.start or t.kind == "name")
    claim = in_context(note.claims, claim, topic | Topic(own=own))
    is_a_view = claim.verb and claim.has_verb("attitude") and claim.verb.lemma != topic.verb
    is_a_view = is_a_view and not spells(claim.complement[:1], "after")
    if is_a_view and judged[0] is Bearing.LOOSE and _keeps_stance(claim, said):
        # In "currently needs tyres for their X", the adverb is the other verb's.
        claim.marks = [m for m in claim.marks if m.token.kind == "word" or m.span[0] > anchor.start]
        claim.modality = "fact"
    telling = _telling(claim, said, form, judged, anchor)
    if telling and note.memory.invalid_at:
        return _with_structured_end(telling, note.memory.invalid_at, said.said_on, form)
    return telling


def _restates(claim: Claim, topic: Topic, *, in_focus: bool) -> bool:
    """As "and is working there" does."""
    verb = claim.verb
    if not verb or verb.main.among("ending") or not topic.holds(verb.main):
        return False
    if in_focus and (spells(plain(claim.complement), "there") or claim.conjunction == "where"):
        return True
    has_object = any(token.lemma in topic.own for token in claim.complement)
    is_tied = verb.lemma == topic.verb or has_object or (in_focus and claim.joint != "and")
    return is_tied and topic.covers(claim.complement)


def _recalls(claim: Claim, topic: Topic) -> bool:
    """As "The stay ends in June" does."""
    if claim.verb and claim.has_verb("attitude"):
        return False
    has_subject = any(token.is_content for token in claim.subject)
    is_named = any(
        map(topic.holds, claim.keys + claim.subject if claim.keys or has_subject else claim.tokens)
    )
    points_back = spells(claim.tokens[:1], "this", "that") or any(
        t.text.startswith("last ") for t in claim.tokens
    )
    ends_it = points_back and has(claim.tokens, "ending")
    return (is_named or ends_it) and (has_subject or topic.covers(claim.tokens))


def _comes_back(
    note: Note, claim: Claim, topic: Topic, named: Sequence[Claim]
) -> Literal["restates", "recalls"] | None:
    """To the fact, without naming the thing."""
    is_anothers = claim.joint == "relative" and claim.who.roles - topic.own - topic.near
    is_unsaid = claim.joint == "complement" and note.claims[claim.place - 1].negation
    if claim.negation or is_anothers or is_unsaid or not topic.covers(claim.keys + claim.subject):
        return None
    if _restates(claim, topic, in_focus=any(0 < claim.place - each.place <= 2 for each in named)):
        return "restates"
    return "recalls" if _recalls(claim, topic) else None


def tell_again(
    note: Note, said: Claim, form: Form | None, named: Sequence[Claim]
) -> Iterator[Telling]:
    """What the note's other claims add to those that name the thing."""
    topic, places = topic_of(said), {each.place for each in named}
    for other in (claim for claim in note.claims if claim.place not in places):
        if not (how := _comes_back(note, other, topic, named)):
            continue
        claim = in_context(note.claims, other, topic)
        if how == "recalls":
            around = [mark for mark in claim.marks if mark.token not in claim.tokens]
            claim.marks = around + marks_of(claim, topic, central=False)
        aspect = claim.aspect if how == "restates" else None
        if telling := _telling(claim, said, form, (Bearing.DIRECT, aspect), None):
            yield telling._replace(names_it=how == "restates" and bool(named))

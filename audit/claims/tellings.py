"""What each stored telling of a fact says about time."""

from collections.abc import Sequence
from datetime import date
from typing import Literal, NamedTuple

from audit.claims.bearing import Bearing, bearing
from audit.claims.claim import Claim, Mark
from audit.claims.ends import When
from audit.claims.forms import has_come_about
from audit.claims.marks import marks_of
from audit.claims.note import Note
from audit.claims.scope import in_context
from audit.claims.sentences import SUPPLIED, plain
from audit.claims.tokens import Token
from audit.claims.topic import Topic, topic_of
from audit.claims.verbs import Aspect
from audit.model import Evidence, Form

Tense = Literal["standing", "ongoing", "begun", "past", "future"]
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


def _pastness(claim: Claim) -> list[Mark]:
    """A past adjective is the fact's only where no verb gives the tense: "former employer"."""
    verb = claim.predicate
    is_nominal = not verb or verb.lemma in ("be", "have", "include", "list")
    return [
        mark
        for mark in claim.marked("past")
        if is_nominal or not mark.token.among("past-adjective")
    ]


def _is_reported(claim: Claim) -> bool:
    """After "said", a past tense is only the grammar of reporting."""
    reports = (
        each
        for each in claim.comments
        if each.verb and each.verb.is_over and each.verb.main.among("reporting")
    )
    return any(
        each.place < claim.place or (each.opener and each.opener.text == "when") for each in reports
    )


def _tense(claim: Claim, aspect: Aspect | None, topic: Topic, form: Form | None) -> Tense | None:
    verb = claim.predicate
    if _pastness(claim):
        return "past"
    if aspect is None:
        return "standing" if claim.marked("temporary", "currency", "end", "closing") else None
    if (
        claim.modality == "planned"
        and verb
        and (verb.is_led_by("will", "intending") or claim.stance in claim.keys)
    ):
        return "ongoing" if aspect == "ongoing" and verb.is_led_by("will") else "future"
    if form is Form.PERFECT and verb and verb.lemma == "experience":
        return "past"
    if (
        verb
        and aspect in ("past", "perfect")
        and has_come_about(claim)
        and (verb.lemma != topic.verb or (verb.main.among("entering") and form is not Form.PERFECT))
        and not (verb.lemma in ("take", "get") and verb.lemma in topic.near)
        and not verb.main.among("ending")
        and not any(
            token.text == "from" for token in claim.complement[:1] if verb.main.among("changing")
        )
    ):
        if form is not Form.PERFECT:
            return "standing"
        return None if verb.main.among("entering") and not verb.helpers else "past"
    if aspect == "perfect":
        if (form is not Form.PERFECT and verb and verb.lemma == "be") or any(
            token.text in ("always", "long")
            for token in claim.tokens
            if token not in claim.complement
        ):
            return "standing"  # "Has been a tenant" leaves the state standing, as "has rented" does not.
        goes_on = (
            claim.marked("since")
            if form is Form.PERFECT
            else [
                mark
                for mark in claim.marks
                if mark.kind in ("since", "length", "end", "currency")
                or mark.token.text.startswith("for ")
            ]
        )
        return "standing" if goes_on else "past"
    if aspect in ("past", "past-ongoing"):
        is_dated = (
            claim.marked("as-of")
            or _is_reported(claim)
            or (aspect == "past-ongoing" and claim.marked("date"))
        )
        if form is Form.PERFECT or not is_dated:
            return "past"
        return "standing" if aspect == "past" else "ongoing"
    return aspect


def _looks_ahead(mark: Mark, claim: Claim, tense: Tense, form: Form | None) -> bool:
    """Whether a length of time is an end, as it is in "is staying for six weeks"."""
    if (
        mark.kind != "length"
        or tense == "past"
        or (claim.predicate and claim.predicate.is_perfect and not has_come_about(claim))
    ):
        return False
    if form is Form.BOUNDED:
        return True
    if form in (Form.PERFECT_PROGRESSIVE, Form.PERFECT):
        return False
    text = mark.token.text
    if tense in ("ongoing", "future"):  # A bare "(2 years)" could look either way.
        return text.startswith(("for", "by", "this")) or "-" in text
    return text.startswith("for") and "year" not in text and mark.token in claim.tokens


def _words(claim: Claim, anchor: Token | None) -> Evidence:
    first = claim.verb.first if claim.verb else (claim.keys or claim.tokens)[0]
    last = claim.verb.main if claim.verb else claim.tokens[-1]
    if anchor is None:
        return claim.evidence()
    return claim.evidence(
        (min(first.start, anchor.start), max(last.stop, anchor.stop) if claim.verb else anchor.stop)
    )


def _telling(
    claim: Claim,
    said: Claim,
    form: Form | None,
    judged: tuple[Bearing, Aspect | None],
    anchor: Token | None,
) -> Telling | None:
    weight, aspect = judged
    tense = _tense(claim, aspect, topic_of(said), form)
    is_event = (
        weight is Bearing.LOOSE
        and tense == "past"
        and form is not Form.PERFECT
        and not _pastness(claim)
    )
    if tense is None or is_event:
        return None  # "User brought up X" is in the past, but the fact is not.
    if (
        claim.verb
        and claim.verb.main.among("noun-in-ing")
        and claim.who.is_thing
        and claim.verb.lemma != topic_of(said).verb
    ):
        tense = "standing"  # "Their job is engineering"
    if (
        claim.verb
        and claim.verb.first.role == SUPPLIED
        and claim.verb.main.text
        in (token.text for token in said.complement if token.tag != "VBG" or token.role == "amod")
    ):
        tense = "standing"  # "Visiting nurse" is the user's own noun.
    telling = Telling(
        claim, weight, tense, _words(claim, anchor), anchor is not None, [], [], [], [], []
    )
    own = {token.text for token in said.tokens if token.kind in ("word", "name")}
    is_loan = any(token.among("loan") for token in said.tokens)
    for mark in claim.marks:
        token, shown = mark.token, claim.evidence(mark)
        if (token.text in own and mark.kind != "past") or (is_loan and token.among("loan")):
            continue  # The user's own description: "guest editor".
        if form is Form.FOR_NOW and token.when and token.when.is_open:
            telling.signs.append(shown)
        elif mark.kind == "closing" and said.marked("closing") and form is not Form.BOUNDED:
            continue  # The user's own "my ferry leaves on Friday"
        elif token.when and (
            mark.kind in ("end", "closing") or _looks_ahead(mark, claim, tense, form)
        ):
            telling.ends.append((token.when, shown))
        elif mark.kind == "temporary" or (
            mark.kind == "length"
            and not token.when
            and tense != "past"
            and not (claim.predicate and claim.predicate.is_perfect)
        ):
            telling.signs.append(shown)
        elif (
            mark.kind in ("date", "length")
            and token.when
            and tense != "begun"
            and not (mark.kind == "length" and claim.predicate and claim.predicate.is_perfect)
        ):
            telling.times.append((token.when, shown))
        elif mark.kind == "currency":
            telling.currency.append(shown)
        elif mark.kind == "past" and tense == "past":
            telling.pastness.append(shown)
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


def _keeps_stance(stored: Claim, said: Claim) -> bool:
    """A denial, a doubt or a question is no telling of a plain fact."""
    has_ended = stored.negation and (
        stored.marked("past") or (stored.verb and stored.verb.main.among("ending"))
    )
    is_denied = (
        stored.negation
        and stored.negation.start < max(token.start for token in stored.words or stored.tokens)
        and (
            stored.verb is None
            or stored.negation in stored.tokens[: stored.tokens.index(stored.verb.main) + 2]
        )
    )
    is_reported = stored.joint == "complement" and stored.marks
    is_open = (stored.modality in ("asked", "supposed") and not is_reported) or (
        stored.modality == "hedged"
        and stored.stance
        and stored.stance.among("hedging-modal", "weighing")
        and stored.stance in stored.tokens
    )
    is_negative = said.negation or any(token.among("privative") for token in said.tokens)
    return not is_open and (not is_denied or bool(has_ended) or bool(is_negative))


def tell(
    note: Note,
    claim: Claim,
    said: Claim,
    form: Form | None,
    anchors: tuple[Token, Token],
    *,
    is_vouched: bool = False,
) -> Telling | None:
    """The stored claim as a telling of what was said, if it is one. `is_vouched` says that it is."""
    topic = topic_of(said)
    judged = bearing(claim, said, topic, anchors)
    if is_vouched and judged[1] is None and not (claim.verb and claim.verb.main.among("ending")):
        judged = Bearing.LOOSE, claim.aspect or "standing"
    if judged[0] is Bearing.ASIDE:
        return None
    own = [
        token for token in claim.words if token.start <= anchors[0].start or token.kind == "name"
    ]
    claim = in_context(
        note.claims, claim, topic | Topic(own=frozenset(token.lemma for token in own))
    )
    if not _keeps_stance(claim, said):
        return None
    if (
        claim.verb
        and claim.verb.main.among("attitude")
        and claim.verb.lemma != topic.verb
        and judged[0] is Bearing.LOOSE
    ):
        # In "currently needs tyres for their X", the adverb is the other verb's.
        claim.marks = [
            mark
            for mark in claim.marks
            if mark.token.kind == "word" or mark.span[0] > anchors[0].start
        ]
        claim.modality = "fact"
    telling = _telling(claim, said, form, judged, anchors[0])
    if telling and note.memory.invalid_at:
        return _with_structured_end(telling, note.memory.invalid_at, said.said_on, form)
    return telling


def _comes_back(
    claim: Claim, topic: Topic, *, in_focus: bool
) -> Literal["restates", "recalls"] | None:
    """Without naming the thing: "and is working there" restates, "The stay ends in June" recalls."""
    verb = claim.verb
    is_anothers = claim.joint == "relative" and claim.who.roles - topic.own - topic.near
    if not topic.covers(claim.keys + claim.subject) or claim.negation or is_anothers:
        return None
    if verb and not verb.main.among("ending") and topic.holds(verb.main):
        rest = [token.text for token in plain(claim.complement)]
        points_back = in_focus and (
            "there" in rest or (claim.opener and claim.opener.text == "where")
        )
        has_object = any(token.lemma in topic.own for token in claim.complement)
        if points_back or (
            topic.covers(claim.complement)
            and (verb.lemma == topic.verb or has_object or (in_focus and claim.joint != "and"))
        ):
            return "restates"
    if verb and verb.main.among("attitude"):
        return None
    is_named = any(
        map(
            topic.holds,
            claim.keys + claim.subject
            if claim.keys or any(t.is_content for t in claim.subject)
            else claim.tokens,
        )
    )
    ends_it = any(token.among("ending") for token in claim.tokens) and (
        claim.tokens[0].text in ("this", "that")
        or any(t.text.startswith("last ") for t in claim.tokens)
    )
    return (
        "recalls"
        if (is_named or ends_it)
        and (topic.covers(claim.tokens) or (verb and any(t.is_content for t in claim.subject)))
        else None
    )


def tell_again(note: Note, said: Claim, form: Form | None, named: Sequence[Claim]) -> list[Telling]:
    """What the note's other claims add to those that name the thing."""
    topic, found = topic_of(said), []
    for claim in note.claims:
        in_focus = any(0 < claim.place - each.place <= 2 for each in named)
        how = (
            None
            if any(claim.place == each.place for each in named)
            else _comes_back(claim, topic, in_focus=in_focus)
        )
        if how is None:
            continue
        claim = in_context(note.claims, claim, topic)
        if how == "recalls":
            claim.marks = [
                mark for mark in claim.marks if mark.token not in claim.tokens
            ] + marks_of(claim, topic, central=False)
        if _keeps_stance(claim, said) and (
            telling := _telling(
                claim,
                said,
                form,
                (Bearing.DIRECT, claim.aspect if how == "restates" else None),
                None,
            )
        ):
            found.append(telling._replace(names_it=how == "restates" and bool(named)))
    return found

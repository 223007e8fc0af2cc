"""Follows a claim through its text: which clauses are about it, and which are its neighbours."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from audit.claims.claim import Claim, Mark
from audit.claims.ends import When, event_of
from audit.claims.layout import OPENS_SENTENCE
from audit.claims.lexicon import TOPICS
from audit.claims.marks import marks_of
from audit.claims.sentences import plain
from audit.claims.stance import doubt_in
from audit.claims.tokens import Token, has, spells
from audit.claims.topic import Topic, topic_of

_REACH = 8
"""How many clauses away a word can still bear on a claim."""


def _says_nothing_new(claim: Claim, topic: Topic) -> bool:
    return topic.covers(claim.keys + claim.tokens)


def _lead_in(claims: Sequence[Claim], claim: Claim, topic: Topic) -> Iterator[Claim]:
    """The clauses that set its scene: "For now, ...", "Currently lives and works at X"."""
    following = claim
    for before in reversed(claims[max(claim.place - _REACH, 0) : claim.place]):
        runs_on = following.joint not in OPENS_SENTENCE
        shares_object = (
            runs_on and before.verb and not before.complement and following.joint == "and"
        )
        is_field = bool(before.keys and following.keys) and following.joint == "sentence"
        is_fronted = (
            runs_on
            and not before.verb
            and before.joint in OPENS_SENTENCE
            and before.tokens[0].is_adverbial
            and not plain(before.tokens)
        )
        if not (
            shares_object
            or is_fronted
            or (
                (is_field or (runs_on and following.joint not in ("and", "relative")))
                and _says_nothing_new(before, topic)
            )
        ):
            return
        opens = before.joint in (*OPENS_SENTENCE, "and", "subordinate") and not (
            before.keys and before.joint == "sentence"
        )
        is_a_remark = (
            not before.keys
            and has(before.tokens[:2], "determiner")
            and before.tokens[0].kind != "cue"
        )
        if (opens or shares_object or not before.host) and not (is_a_remark and not before.verb):
            yield before
        following = before


def _leads_to_next(claims: Sequence[Claim], claim: Claim) -> bool:
    following = claims[claim.place + 1] if claim.place + 1 < len(claims) else None
    is_fronted = claim.joint in (*OPENS_SENTENCE, "and") and not (
        claim.verb or claim.keys or plain(claim.tokens)
    )
    return bool(
        is_fronted and following and following.joint in ("comma", "relative", "subordinate")
    )


def _is_about_another_noun(claim: Claim, before: Claim, topic: Topic) -> bool:
    """As in "works at X on a project that ends in June"."""
    if (
        claim.joint != "relative"
        or not claim.verb
        or (plain(claim.subject)[-1:] and claim.subject[-1].text != "that")
    ):
        return False
    noun = before.tokens[-1]
    if claim.opener and claim.opener.text == "who":
        return noun.among("speaker") or (noun.among("person") and not topic.holds(noun))
    is_role = noun.lemma in TOPICS["work"] or any(
        token.text == "as" for token in before.tokens[-4:]
    )
    return (
        noun.kind == "word"
        and noun.word.is_english
        and not is_role
        and noun.lemma not in topic.near
        and not noun.among("filler")
        and any(t.among("preposition") for t in before.complement[1:])
    )


def _turns_away(claim: Claim, topic: Topic) -> bool:
    """Whether what follows this clause is about something else."""
    if claim.joint in ("bracket", "relative") or _says_nothing_new(claim, topic):
        return False
    if claim.keys and not claim.verb:
        return not all(token.among("detail", "filler", "empty-key") for token in claim.keys)
    if claim.verb and [token.text for token in plain(claim.complement)] in (
        ["it"],
        ["it", "there"],
        [],
    ):
        return not topic.covers(claim.subject)  # "and likes it", "they feel ..."
    return bool(claim.verb) or claim.joint in ("sentence", "subordinate")


def _trailing(claims: Sequence[Claim], claim: Claim, topic: Topic) -> Iterator[Claim]:
    before = claim
    for following in claims[claim.place + 1 : claim.place + 1 + _REACH]:
        is_conditional = following.opener and following.opener.text in ("if", "whether")
        if (
            following.joint == "record"
            or (following.is_key and following.joint == "sentence")
            or is_conditional
            or _leads_to_next(claims, following)
        ):
            return
        is_elsewhere = (
            following.who.roles
            and not following.who.is_implied
            and following.verb
            and not any(role in topic.own or role in topic.near for role in following.who.roles)
        )
        is_elsewhere = is_elsewhere or (
            following.modality == "asked" and following.sentence != claim.sentence
        )
        if not (is_elsewhere or _is_about_another_noun(following, before, topic)):
            yield following
        if _turns_away(following, topic) or (
            following.negation
            and following.verb
            and following.verb.main.among("reporting")
            and not any(token.is_content or token.text == "it" for token in following.complement)
        ):
            return
        before = following


def _change(comment: Claim) -> Mark | None:
    """A change that has come ("but has left") or may come ("but may switch")."""
    verb = comment.verb
    if comment.negation or any(token.kind == "number" for token in comment.subject):
        return None
    if verb and verb.main.among("ending"):
        is_over = verb.is_over and not verb.is_led_by("intending")
        return Mark("past" if is_over else "temporary", verb.main, verb.main.span)
    is_open = comment.modality in ("hedged", "planned") or any(
        token.among("hedge", "plan", "hedging-modal", "wishing") or token.lemma == "expect"
        for token in comment.tokens
    )
    change = next((token for token in comment.tokens if token.among("changing")), None)
    return Mark("temporary", change, change.span) if change and is_open else None


def _meanwhile(comment: Claim) -> Mark:
    """An end given as an event: "while my back heals"."""
    start = comment.opener.start if comment.opener else comment.span[0]
    event = When(
        event=event_of(
            token.lemma for token in comment.tokens if token.is_content or token.text == "back"
        )
    )
    return Mark(
        "date", Token("while", "date", start, comment.span[1], when=event), (start, comment.span[1])
    )


def _loose_ends(comment: Claim) -> list[Mark]:
    """After a progressive: "Thursdays through May", "the last instalment is in May"."""
    marks = marks_of(comment, topic_of(comment), central=True)
    if spells(comment.tokens[:3], "last", "final") and comment.aspect in (None, "standing"):
        return [mark._replace(kind="closing") for mark in marks if mark.kind == "date"]
    is_phrase = not comment.verb or comment.verb.first.word.inflection == "ed"
    if is_phrase and comment.joint == "comma" and not plain(comment.subject):
        return [mark for mark in marks if mark.kind == "end" and not mark.token.text[0].isdigit()]
    return []


def _added_by(comment: Claim, claim: Claim, topic: Topic) -> list[Mark]:
    marks = marks_of(comment, topic, central=False)
    opening = comment.tokens[0]
    if (
        comment.host
        and comment.joint in ("comma", "and")
        and (opening.kind == "name" or opening.among("determiner") or opening.text == "as")
    ):
        # It goes on with the claim's own phrase: "at X, a hotel in Leeds until June".
        whole = marks_of(comment, topic, central=True)
        marks += [
            mark
            for mark in whole
            if mark not in marks and (mark.kind == "end" or mark.token is comment.tokens[-1])
        ]
    if claim.aspect == "ongoing" and comment.sentence == claim.sentence:
        marks += [mark for mark in _loose_ends(comment) if mark not in marks]
    if _says_nothing_new(comment, topic) and (change := _change(comment)):
        marks.append(change)
    if comment.sentence != claim.sentence or comment.verb:
        # A date or a past there is its own, unless it is all that the clause has to say.
        marks = [
            mark
            for mark in marks
            if mark.kind not in ("date", "length", "since")
            or (
                _says_nothing_new(comment, topic)
                and not comment.predicate
                or comment.keys
                or (
                    mark.kind != "date"
                    and _says_nothing_new(comment, topic)
                    and not (comment.verb and comment.verb.is_perfect)
                )
            )
        ]
    if (
        any(token.among("starting") for token in comment.tokens)
        and not comment.who.roles
        and len(comment.words) < 3
        and comment.aspect not in ("past", "perfect", "begun")
    ):
        marks += [
            mark._replace(kind="since")
            for mark in marks_of(comment, topic, central=True)
            if mark.kind == "date"
        ]
    if comment.negation and comment.verb and comment.verb.main.among("reporting"):
        return []
    if comment.verb and plain(comment.subject) and not topic.covers(comment.complement):
        marks = [
            mark for mark in marks if mark.token is not comment.verb.main
        ]  # "I'm temping at X"
    if comment.opener and comment.opener.text in ("while", "whilst"):
        marks.append(_meanwhile(comment))
    if (comment.opener and comment.opener.text == "or") or any(
        token.among("unknown") or token.text in ("or", "either") for token in comment.tokens
    ):
        # "Past or present" and "current status unknown" claim nothing about now.
        return [mark for mark in marks if mark.kind != "currency"]
    return marks


def in_context(claims: Sequence[Claim], claim: Claim, topic: Topic) -> Claim:
    """The claim, with what the clauses around it add: "which is temporary", "but only till June"."""
    marks = marks_of(claim, topic, central=True)
    if (
        claim.host
        and claim.host.place < claim.place
        and all(t.kind == "name" or t.among("determiner") for t in claim.tokens)
    ):
        marks += marks_of(claim.host, topic, central=True)  # One item of a list.
    leads, comments = list(_lead_in(claims, claim, topic)), list(_trailing(claims, claim, topic))
    for lead in leads:
        marks += marks_of(lead, topic, central=bool(lead.verb and not lead.complement))
    found = replace(claim, marks=marks, comments=leads + comments)
    for comment in comments:
        marks += _added_by(comment, claim, topic)
        unsure = None if comment.tokens[0].text == "then" else doubt_in(comment)
        others = [
            t
            for t in comment.words
            if topic.is_foreign(t)
            and not t.among("confirming", "believing", "guessing", "weighing")
        ]
        leads_on = any(
            each.joint == "complement" for each in claims[comment.place + 1 : comment.place + 2]
        )
        if unsure and found.modality in ("fact", "planned") and not (others or leads_on):
            found.modality, found.stance = "hedged", unsure
    return found

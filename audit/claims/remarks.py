"""What a clause that follows a claim adds to it about time."""

from collections.abc import Iterator

from audit.claims.claim import Claim, Mark
from audit.claims.ends import When, event_of
from audit.claims.marks import marks_of
from audit.claims.sentences import plain
from audit.claims.tokens import Token, first, has, spells
from audit.claims.topic import Topic, topic_of


def _of_a_description(comment: Claim, topic: Topic) -> list[Mark]:
    """It goes on with the claim's own phrase: "at X, a hotel in Leeds until June"."""
    opening = comment.tokens[0]
    describes = opening.kind == "name" or opening.among("determiner") or opening.text == "as"
    if not (describes and comment.host and comment.joint in ("comma", "and")):
        return []
    marks = marks_of(comment, topic, central=True)
    return [mark for mark in marks if mark.kind == "end" or mark.token is comment.tokens[-1]]


def _loose_ends(comment: Claim, claim: Claim) -> list[Mark]:
    """After a progressive: "Thursdays through May", "the last instalment is in May"."""
    if claim.aspect != "ongoing" or comment.sentence != claim.sentence:
        return []
    marks = marks_of(comment, topic_of(comment), central=True)
    if spells(comment.tokens[:3], "last", "final") and comment.aspect in (None, "standing"):
        return [mark._replace(kind="closing") for mark in marks if mark.kind == "date"]
    is_a_phrase = not comment.verb or comment.verb.first.word.inflection == "ed"
    if is_a_phrase and comment.joint == "comma" and not plain(comment.subject):
        return [mark for mark in marks if mark.kind == "end" and not mark.token.text[0].isdigit()]
    return []


def _changes(comment: Claim, topic: Topic) -> Iterator[Mark]:
    """One that has come ("but has left") or may come ("but may switch")."""
    is_counted = any(token.kind == "number" for token in comment.subject)
    if comment.negation or is_counted or not topic.has_all_of(comment):
        return
    if (verb := comment.verb) and verb.main.among("ending"):
        is_over = verb.is_over and not verb.is_led_by("intending")
        yield Mark("past" if is_over else "temporary", verb.main, verb.main.span)
    elif change := first(comment.tokens, "changing"):
        is_open = has(comment.tokens, "hedge", "plan", "hedging-modal", "wishing")
        is_expected = any(token.lemma == "expect" for token in comment.tokens)
        if is_open or is_expected or comment.modality in ("hedged", "planned"):
            yield Mark("temporary", change, change.span)


def _starts(comment: Claim, topic: Topic) -> list[Mark]:
    """As in "I got the job, start in June"."""
    is_ahead = not (comment.is_over or comment.aspect == "begun")
    is_bare = len(comment.words) < 3 and not comment.who.roles
    if not (is_ahead and is_bare and has(comment.tokens, "starting")):
        return []
    marks = marks_of(comment, topic, central=True)
    return [mark._replace(kind="since") for mark in marks if mark.kind == "date"]


def _meanwhile(comment: Claim) -> Iterator[Mark]:
    """An end given as an event: "while my back heals"."""
    if comment.opener and comment.conjunction in ("while", "whilst"):
        words = (
            token.lemma for token in comment.tokens if token.is_content or token.text == "back"
        )
        span = comment.opener.start, comment.span[1]
        yield Mark("date", Token("while", "date", *span, when=When(event=event_of(words))), span)


def _dates_its_event(comment: Claim, claim: Claim) -> Iterator[Mark]:
    """As in "until carnival, 17 February"."""
    end, day = claim.tokens[-1], comment.tokens[-1]
    is_an_event = end.kind == "end" and end.when and not end.when.day
    if (
        is_an_event
        and comment.place == claim.place + 1
        and day.kind == "date"
        and not comment.words
    ):
        yield Mark("end", day, day.span)


def _is_its_own(mark: Mark, comment: Claim, claim: Claim, topic: Topic) -> bool:
    """Whether the mark belongs to the comment, and not to the claim."""
    verb = comment.verb
    if verb and mark.token is verb.main:  # "I'm temping at X"
        return bool(plain(comment.subject)) and not topic.covers(comment.complement)
    if mark.kind == "past" and has(comment.tokens, "starting"):
        return True  # "started when I was young"
    is_a_story = comment.aspect == "past" and comment.sentence != claim.sentence
    if mark.kind == "closing" and is_a_story and not comment.has_verb("ending"):
        return True
    if mark.kind == "currency" and comment.sentence != claim.sentence:
        return any(token.kind == "number" for token in comment.tokens)
    is_apart = verb or comment.sentence != claim.sentence
    if mark.kind not in ("date", "length", "since") or comment.keys or not is_apart:
        return False
    if not topic.has_all_of(comment):
        return True
    return bool(comment.predicate) if mark.kind == "date" else bool(verb and verb.is_perfect)


def added_by(comment: Claim, claim: Claim, topic: Topic) -> list[Mark]:
    if comment.negation and comment.verb and comment.has_verb("reporting"):
        return []
    found = [
        *marks_of(comment, topic, central=False),
        *_of_a_description(comment, topic),
        *_loose_ends(comment, claim),
        *_changes(comment, topic),
    ]
    marks = [mark for mark in dict.fromkeys(found) if not _is_its_own(mark, comment, claim, topic)]
    marks += [*_starts(comment, topic), *_meanwhile(comment), *_dates_its_event(comment, claim)]
    # "Past or present" and "current status unknown" claim nothing about now.
    is_open = spells(comment.all_tokens, "or", "either") or has(comment.tokens, "unknown")
    return [mark for mark in marks if not (is_open and mark.kind == "currency")]

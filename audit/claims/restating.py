"""With no witness: which stored claims state a said fact again, and do not just draw on it.

Only those can lose what the user said about time. "I'm learning Welsh" is restated by "learns
Welsh" and by "Language: Welsh", but not by "finds Welsh hard".
"""

from audit.claims.bearing import Bearing
from audit.claims.claim import Claim
from audit.claims.conversation import Conversation
from audit.claims.forms import cue_of, form_of
from audit.claims.layout import OPENS_SENTENCE
from audit.claims.likeness import RELATED, Vocabulary, are_alike, weight
from audit.claims.note import Note
from audit.claims.support import telling_words
from audit.claims.tellings import Telling, tell, tell_again
from audit.claims.tokens import Token
from audit.claims.topic import topic_of
from audit.model import Form


def _anchors(stored: Claim, said: Claim, words: list[Token]) -> tuple[Token, Token] | None:
    """The most telling word that both have. A subject tells least, since it has many facts."""
    kept = Vocabulary(words)
    spoken = [token for token in said.words + said.borrowed if kept.likeness(token)]
    pairs = [(mine, theirs) for theirs in spoken for mine in words if are_alike(theirs, mine)]
    verbs = [claim.verb.main for claim in (stored, said) if claim.verb]
    return max(
        pairs,
        key=lambda pair: (
            pair[0] not in verbs and pair[1] not in verbs,
            pair[1] not in said.subject,
            weight(pair[1]),
        ),
        default=None,
    )


def _is_a_statement(stored: Claim) -> bool:
    """A clause with a tense of its own, a field, or a phrase that is all of its sentence."""
    if stored.verb:
        return stored.verb.first.tag not in ("VB", "VBN") or stored.joint in OPENS_SENTENCE
    return stored.joint in OPENS_SENTENCE or bool(stored.keys)


def _restates(stored: Claim, said: Claim, form: Form | None, words: list[Token]) -> bool:
    mine, theirs, topic = stored.verb, said.predicate, topic_of(said)
    kept, spoken = Vocabulary(words), Vocabulary(said.words + said.borrowed)
    is_marked = form is Form.BOUNDED or cue_of(said) is not None or bool(said.marked("past"))
    rest = [token for token in said.words + said.borrowed if not (theirs and token is theirs.main)]
    objects = [token for token in rest if token not in said.subject]
    about = rest if is_marked or (said.who.roles and not objects) else objects
    has_object = any(weight(token) >= 1 and kept.likeness(token) for token in about)
    if theirs and theirs.main.among("mood") and theirs.aspect == "ongoing" and not is_marked:
        return False
    if mine and theirs and theirs.main.is_content and are_alike(theirs.main, mine.main) >= RELATED:
        is_whole = not about or not any(token.is_content for token in stored.complement)
        is_passive = (
            mine.main.word.inflection == "ed" and bool(mine.helpers) and mine.aspect == "standing"
        )
        return (
            is_marked and not (said.who.is_thing and is_passive and form is Form.PROGRESSIVE)
        ) or (
            (has_object or is_whole)
            and (not said.who.is_thing or bool(said.who.party and not is_passive))
        )
    if not (has_object or (is_marked and theirs and kept.has(theirs.main))):
        return False
    if not is_marked and (
        said.who.is_thing
        or (stored.who.is_thing and not stored.who.party and not stored.who.names and mine)
    ):
        return False
    if (
        mine
        and not (topic.holds(mine.main) or mine.main.among("light"))
        and all(said.takes_for_granted(token) for token in about if kept.likeness(token))
    ):
        return False  # "I'm working nights to pay off my card" does not end the card.
    if mine and mine.main.among("attitude", "believing", "opining"):
        repeats_verb = theirs and any(
            are_alike(theirs.main, token) >= RELATED for token in stored.complement[:1] if theirs
        )
        return (
            (mine.main.among("liking") or mine.lemma == "value")
            and bool(repeats_verb and theirs and theirs.helpers)
            and form is not Form.PERFECT
        )
    added = [
        token
        for token in words
        if not spoken.likeness(token)
        and topic.is_foreign(token)
        and token not in stored.keys
        and not (mine and token is mine.main)
    ]
    is_paraphrase = (
        not mine
        or mine.lemma in ("be", "have")
        or topic.holds(mine.main)
        or bool(spoken.likeness(mine.main))
        or mine.main.among("light")
    )
    share = kept.share([token for token in about if token not in said.borrowed] or about)
    if is_marked:
        return (
            share >= 0.5
            or (
                len(added) < 3
                and (share >= 0.2 or not objects)
                and (is_paraphrase or len(added) < 2)
            )
            or bool(theirs and kept.has(theirs.main) and len(added) < 2)
        )
    is_near = any(topic.holds(token) and not spoken.likeness(token) for token in words) or bool(
        stored.keys
    )
    return (
        bool(theirs)
        and len(added) < 3
        and (share >= 0.5 or (is_near and not added))
        and (is_paraphrase or not added)
    )


def tellings_of(
    note: Note, stored: list[Claim], said: Claim, conversation: Conversation, *, is_side: bool
) -> tuple[Telling, ...]:
    """A claim that rests mainly on other words restates these only if it has their verb."""
    form, found = form_of(said), []
    for claim in stored:
        words = telling_words(claim, conversation)
        own = [token for token in words if token not in claim.keys]
        has_verb = (
            said.verb and said.verb.main.is_content and Vocabulary(own).likeness(said.verb.main)
        )
        is_same = said.verb and claim.verb and are_alike(said.verb.main, claim.verb.main) >= RELATED
        is_told = not is_side or (
            has_verb and (is_same or form is not Form.PROGRESSIVE and said.marks)
        )
        if (
            is_told
            and _is_a_statement(claim)
            and _restates(claim, said, form, words)
            and (anchors := _anchors(claim, said, words))
        ):
            found.append(tell(note, claim, said, form, anchors, is_vouched=True))
    told = [telling for telling in found if telling]
    direct = [telling for telling in told if telling.bearing is Bearing.DIRECT]
    return (*(direct or told), *tell_again(note, said, form, stored)) if told else ()

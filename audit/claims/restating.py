"""With no witness: which stored claims state a said fact again, and do not just draw on it.

Only those can lose what the user said about time. "I'm learning Welsh" is restated by "learns
Welsh" and by "Language: Welsh", but not by "finds Welsh hard".
"""

from audit.claims.bearing import Bearing
from audit.claims.claim import Claim
from audit.claims.conversation import Conversation
from audit.claims.forms import cue_of, form_of
from audit.claims.layout import OPENS_SENTENCE
from audit.claims.lexicon import LISTS, SAME_PERSON
from audit.claims.likeness import RELATED, Vocabulary, are_alike, telling, weight
from audit.claims.note import Note
from audit.claims.sentences import plain
from audit.claims.support import telling_words
from audit.claims.tellings import Telling, tell, tell_again
from audit.claims.tokens import Token, spells
from audit.claims.topic import topic_of
from audit.claims.verbs import Verb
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
    if stored.joint == "subordinate" and not plain(stored.subject):
        return False  # "when teaching"
    if stored.verb:
        return stored.verb.first.tag not in ("VB", "VBN") or stored.joint in OPENS_SENTENCE
    return stored.joint in OPENS_SENTENCE or bool(stored.keys)


class _Pair:
    """A stored claim beside a said one."""

    def __init__(self, stored: Claim, said: Claim, words: list[Token]) -> None:
        self.stored, self.said, self.words = stored, said, words
        self.mine, self.theirs = stored.verb, said.predicate
        self.form, self.topic = form_of(said), topic_of(said)
        self.kept, self.spoken = Vocabulary(words), Vocabulary(said.words + said.borrowed)
        self.is_marked = self.form in (Form.BOUNDED, Form.PERFECT) or bool(cue_of(said))
        """A progressive alone is a weak mark, which takes a closer restatement to lose."""
        verb = self.theirs.main if self.theirs else None
        rest = [token for token in self.spoken.tokens if token is not verb]
        self.objects = [token for token in rest if token not in said.subject]
        is_all_subject = said.who.roles and not self.objects and not stored.who.party
        self.about = rest if self.is_marked or is_all_subject else self.objects
        self.has_object = any(
            self.kept.likeness(token)
            for token in telling(self.about)
            if token.kind != "number" or self.mine is None or self.mine.lemma != "be"
        )
        self.has_verb = bool(verb and verb.is_content and self.kept.has(verb))

    def restates(self) -> bool:
        mine, theirs = self.mine, self.theirs
        if self._is_a_manner_of_speaking() or self._has_only_the_family():
            return False
        if mine and theirs and are_alike(theirs.main, mine.main) >= RELATED:
            return self._with_the_same_verb(mine)
        if self._is_about_what_is_theirs():
            return False
        if not (self.has_object or (self.is_marked and self.has_verb)):
            return False
        if self.said.who.is_thing and not self.is_marked:
            return False
        is_a_view = mine and mine.main.among("attitude", "believing", "opining", "refusing")
        if (
            mine
            and is_a_view
            and not (self.said.negation or spells(self.stored.complement[:1], "after"))
        ):
            return self._as_a_liking(mine)
        return not self._only_assumes_it() and self._in_other_words()

    def _has_only_the_family(self) -> bool:
        """ "I have the kids on weekends for now" does not make them any less the user's."""
        kept = [token for token in self.about if self.kept.likeness(token)]
        is_kin = bool(kept) and all(token.lemma in SAME_PERSON for token in kept)
        return is_kin and self.stored.has_verb("have") and len(kept) < len(self.about)

    def _is_about_what_is_theirs(self) -> bool:
        """The dog of "I'm walking my dog" outlasts the walk, so a note may say that it is there."""
        mine, said = self.mine, self.said
        if not (mine and self.theirs) or self.is_marked or self.has_verb:
            return False
        kept = [token for token in telling(self.objects) if self.kept.likeness(token)]
        owned = list(filter(said.takes_for_granted, kept))
        new = [t for t in self.words if t is not mine.main and not self.spoken.likeness(t)]
        if not owned or any(map(self.topic.holds, new)):
            return False  # As in "has a job at", of "I'm working at my uncle's shop".
        if Vocabulary(owned).overlap(telling(self.stored.subject)):
            return True
        is_sought = any(token.text in LISTS["attainment"] for token in owned) or (
            said.has_verb("acquiring", "lacking") and self.theirs.lemma != "take"
        )
        is_anothers = spells(said.complement, "'s", "rental", "rented", "hire", "company")
        return mine.lemma in ("have", "own") and kept == owned and not (is_sought or is_anothers)

    def _is_a_manner_of_speaking(self) -> bool:
        """ "I'm loving it" hints at no end, as "I'm going by bus" does."""
        theirs = self.theirs
        if self.is_marked or not (
            theirs and theirs.aspect == "ongoing" and theirs.main.among("mood")
        ):
            return False
        return not ((self.has_verb or self.has_object) and theirs.lemma in ("go", "get", "make"))

    def _with_the_same_verb(self, mine: Verb) -> bool:
        who = self.said.who
        is_passive = mine.is_passive and mine.aspect == "standing"
        if self.is_marked and not (who.is_thing and is_passive and self.form is Form.PROGRESSIVE):
            return True
        is_whole = not self.about or not any(token.is_content for token in self.stored.complement)
        return (self.has_object or is_whole) and bool(
            not who.is_thing or (who.party and not is_passive)
        )

    def _as_a_liking(self, mine: Verb) -> bool:
        """As "enjoys painting" restates "I've been painting"."""
        theirs, liked = self.theirs, self.stored.complement[:1]
        if not (theirs and theirs.helpers and liked and mine.main.among("liking")):
            return False
        return self.form is not Form.PERFECT and are_alike(theirs.main, liked[0]) >= RELATED

    def _only_assumes_it(self) -> bool:
        """ "I'm working nights to pay off my card" does not end the card."""
        mine = self.mine
        if not mine or self.topic.holds(mine.main) or mine.main.among("light"):
            return False
        kept = [token for token in self.about if self.kept.likeness(token)]
        owners = sum(token.among("owner") for token in self.stored.complement)
        return (
            all(map(self.said.takes_for_granted, kept))
            and self._share < 0.6
            and len(kept) < 2 + (not owners)
        )

    @property
    def _share(self) -> float:
        own = [token for token in self.about if token not in self.said.borrowed]
        return self.kept.share(own or self.about)

    def _in_other_words(self) -> bool:
        mine, stored = self.mine, self.stored
        new = [token for token in self.words if not self.spoken.likeness(token)]
        added = [
            token
            for token in new
            if self.topic.is_foreign(token)
            and token not in stored.keys
            and not (mine and token is mine.main)
        ]
        has_like_verb = not mine or mine.main not in new or mine.main.among("light")
        has_like_verb = has_like_verb or bool(mine and self.topic.holds(mine.main))
        if self.is_marked:
            is_enough = self._share >= 0.2 or not self.objects or self.has_verb
            return self._share >= 0.5 or (is_enough and len(added) < 3 + has_like_verb)
        is_near = bool(stored.keys) or any(map(self.topic.holds, new))
        is_enough = self._share >= 0.5 or (is_near and not added)
        return bool(self.theirs) and is_enough and len(added) < (3 if has_like_verb else 2)


def _has_its_verb(stored: Claim, said: Claim, words: list[Token]) -> bool:
    """Without it, a claim that rests mainly on other words does not restate these."""
    if not (said.verb and said.verb.main.is_content):
        return False
    is_the_same = stored.verb and are_alike(said.verb.main, stored.verb.main) >= RELATED
    is_marked = said.marks and form_of(said) is not Form.PROGRESSIVE
    own = Vocabulary(token for token in words if token not in stored.keys)
    objects = telling(said.complement)
    if said.negation and objects and not own.overlap(objects):
        return False  # "Lives in Bath" only borrows the verb of "I don't live in Leeds any more".
    return bool(own.likeness(said.verb.main) and (is_the_same or is_marked))


def tellings_of(
    note: Note, stored: list[Claim], said: Claim, talk: Conversation, *, is_side: bool
) -> tuple[Telling, ...]:
    form, found = form_of(said), []
    for claim in filter(_is_a_statement, stored):
        words = telling_words(claim, talk)
        if is_side and not _has_its_verb(claim, said, words):
            continue
        if _Pair(claim, said, words).restates() and (anchors := _anchors(claim, said, words)):
            found.append(tell(note, claim, said, form, anchors, is_vouched=True))
    told = [each for each in found if each]
    direct = [each for each in told if each.bearing is Bearing.DIRECT]
    return (*(direct or told), *tell_again(note, said, form, stored)) if told else ()

"""Whether the user later said something that replaces or ends a fact.

No one sign shows it: "sold the van" ends a fact, and "sold a painting" does not. So each sign has
points, in scenarios/staleness.yaml, and a clause with enough of them supersedes the fact.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from audit.claims import Claim
from audit.claims.likeness import Vocabulary, is_rare
from audit.claims.sentences import plain
from audit.claims.tokens import Token
from audit.scan import cues
from audit.scan.cases import Later
from audit.scan.facts import Fact
from audit.scan.news import Clause, News, Written, news_in
from audit.scan.words import amount, key_of, vocabulary_of

_PROMISING = 3
"""A later note with so many points makes its message worth parsing."""
_LONG_NOTE = 90
"""In characters. Past it, only one of the plain signs is trusted."""
_PLAIN = ("ends only it", "stops its verb", "fills its slot", "recounts it", "a note has its key")

Signs = dict[str, object]
"""By name. A sign is there if its value is true."""


class Suspect(NamedTuple):
    """A later message that is worth parsing for a fact."""

    news: News
    note: Written | None
    """The nearest to the fact of those that the store made of it."""
    signs: Signs
    """Those that need no parser."""


def suspects_of(fact: Fact, candidates: Iterable[Later]) -> Iterator[Suspect]:
    for news in map(news_in, candidates if fact.is_live else ()):
        nearness = {note: near for note in news.notes if (near := _nearness(fact, note))}
        note = max(nearness, key=nearness.__getitem__, default=None)
        signs = _of_fact(fact)
        signs |= _of_note(fact, note) if note else {"no note touches it": news.notes}
        if (_points(signs) >= _PROMISING and _tell_of_change(signs)) or _may_concern(fact, news):
            yield Suspect(news, note, signs)


def change_of(fact: Fact, suspect: Suspect) -> Claim | None:
    """The clause that shows the change."""
    points = {claim: _points(signs) for claim, signs in signs_of(fact, suspect)}
    best = max(points, key=points.__getitem__, default=None)
    return best if best and points[best] >= cues.ENOUGH_POINTS else None


def _tell_of_change(signs: Signs) -> bool:
    return any(map(signs.get, cues.CHANGING))


def _points(signs: Signs) -> int:
    return sum(cues.POINTS[name] for name, is_there in signs.items() if is_there)


def signs_of(fact: Fact, suspect: Suspect) -> Iterator[tuple[Claim, Signs]]:
    news, note, known = suspect
    told = (clause for clause in news.clauses if _is_theirs(clause.claim, fact))
    around = known | {"something was replaced": any("replaced" in each.cues for each in told)}
    noted = note and max(
        news.clauses, key=lambda clause: note.vocabulary.overlap(clause.claim.words), default=None
    )
    for before, clause in zip([None, *news.clauses], news.clauses, strict=False):
        own = _of_clause(fact, clause, before)
        signs = own | around
        if (clause is noted or any(own.values())) and _tell_of_change(signs):
            yield clause.claim, signs | _against(fact, clause, signs)


def _nearness(fact: Fact, note: Written) -> float:
    shared = note.vocabulary.overlap(filter(fact.is_a_thing, fact.topic))
    bonds = shared + _shares_slot(fact, note) + _has_a_rival(fact, note.new)
    return bonds and bonds + note.tells_of_change


def _may_concern(fact: Fact, news: News) -> bool:
    """Without the parser, which is the dearest step."""
    if any(slot.is_told_in(news.later.text) for slot in fact.slots):
        return True
    verb = fact.stored.verb
    own = [*fact.topic, verb.main] if verb and _is_an_act(verb.main) else fact.topic
    for words, spoken in news.near_cues:
        shared = _shared(spoken, own)
        is_named = any(token in fact.values for token in shared)
        if is_named or (shared and len(words) <= 3 * len(shared)) or _has_a_rival(fact, spoken):
            return True
    spoken = vocabulary_of(news.later.text)
    if any(spoken.has(unit) for _, unit in fact.counts) and any(map(amount, spoken.tokens)):
        return True
    may_deny = fact.stored.negation or any(token.among("negation") for token in spoken.tokens)
    return bool(may_deny) and spoken.share(fact.words) >= 0.5


def _is_theirs(claim: Claim, fact: Fact) -> bool:
    """Someone else's change is no change of the user's."""
    who, owner = claim.who, fact.stored.who
    is_a_fragment = who.is_implied and claim.joint == "comma"  # which may leave out "I"
    if who.is_shared or is_a_fragment or not (who.roles or who.party in ("someone", "listener")):
        return True
    acts_on_them = any(token.among("speaker") for token in claim.complement[:2])
    if not who.roles:
        return who.party == "someone" and bool(owner.roles or acts_on_them)
    people = [token for token in claim.subject if token.lemma in who.roles or is_rare(token)]
    decides = any(token.among("professional") for token in people)
    is_in_the_fact = any(map(fact.whole.likeness, people)) or bool(who.roles & owner.roles)
    return acts_on_them or decides or is_in_the_fact


def _of_clause(fact: Fact, clause: Clause, before: Clause | None) -> Signs:
    # A cue that the note has too is a part of its fact.
    kinds = {kind for kind, cue in clause.cues.items() if cue not in fact.text}
    # "The night calls? Finished."
    is_an_answer = kinds and not (clause.words or plain(clause.claim.subject))
    about = before if before and is_an_answer else clause
    shared = _shared(about.vocabulary, fact.topic)
    things = list(filter(fact.is_a_thing, shared))
    others = [token for token in about.words if not fact.whole.likeness(token)]
    is_named = any(token in fact.values for token in shared)
    agrees = bool(fact.stored.negation) == bool(clause.claim.negation)
    is_kept = is_named and agrees and all(map(clause.new.has, fact.values))
    ends = bool(shared) and "ended" in kinds and not fact.stored.negation
    moves = bool(shared) and "replaced" in kinds
    acted_on = Vocabulary(clause.claim.complement)
    is_about_another = any(map(acted_on.has, others)) and not any(map(acted_on.has, shared))
    return {
        "ends it": ends,
        "ends only it": ends and len(others) <= len(shared),
        "ends another thing": ends and is_about_another,
        "completes it": shared and "completed" in kinds and len(others) <= len(shared),
        "replaces it": moves,
        "renews it": shared and "renewed" in kinds,
        "names it": shared,
        "names its thing": any(token in fact.words for token in things),
        "names little of it": shared and about.vocabulary.share(fact.words) < 0.25,
        "names its value": is_named,
        "names its name": is_named and any(map(is_rare, things)),
        "repeats it": agrees
        and not kinds - {"renewed"}
        and about.vocabulary.share(fact.words) >= 0.7,
        "keeps its value": is_kept and not kinds & {"ended", "completed"},
        "names much else": shared and len(others) > 2 * len(shared),
        "stops its verb": "ended" in kinds
        and not others
        and _has_its_verb(clause.claim, fact.stored),
        "has another name": shared and fact.is_named and any(map(is_rare, others)),
        "has its rival": _has_a_rival(fact, clause.new),
        "recounts it": _recounts(fact, clause),
        "denies it": _denies(fact, clause),
        "fills its slot": _fills_slot(fact, clause),
    }


def _against(fact: Fact, clause: Clause, signs: Signs) -> Signs:
    claim = clause.claim
    return {
        "is someone else's": not _is_theirs(claim, fact),
        "adds to it": clause.goes_on,
        "will pass": clause.is_passing,
        "looks back": claim.marked("past") and not clause.cues,
        # A long note shares words with any later one on its subject.
        "may be chance": len(fact.stored.source.text) > _LONG_NOTE
        and not any(map(signs.get, _PLAIN)),
        "is the same day": claim.said_on == fact.day,
    }


def _of_fact(fact: Fact) -> Signs:
    return {
        "is a trait": fact.is_a_trait,
        "is a role": fact.is_a_role,
        "is an aside": not fact.stands_alone and fact.stored.place,
        "is a gloss": fact.head,
        "is a figure": fact.amounts,
        "is exclusive": cues.EXCLUSIVE.search(fact.text),
        "is a plan": fact.stored.modality != "fact",
    }


def _of_note(fact: Fact, note: Written) -> Signs:
    shared = _shared(note.vocabulary, fact.words)
    things = list(filter(fact.is_a_thing, shared))
    is_kept = bool(fact.values) and all(map(note.new.has, fact.values))
    return {
        "a note says now": note.says_now,
        "a note has another value now": note.says_now and things and not is_kept,
        "a note affirms it": fact.stored.negation and note.tells_of_change and is_kept,
        "a note recounts it": _differs(fact, note.counts),
        "a note has another number": things and fact.amounts and note.amounts - fact.amounts,
        "a note has its key": _has_its_key(fact, note),
        "a note has its rival": _has_a_rival(fact, note.new),
        "a note names it twice": len(shared) > 1,
        "a note names most of it": note.vocabulary.share(fact.words) >= 0.5,
        "a note gives it up": _shared(note.old, fact.topic),
        "a note gives up its value": _shared(note.old, fact.values),
        "a note keeps its value": is_kept and not fact.stored.negation,
        "a note fills its slot": not is_kept and _shares_slot(fact, note),
        "a note adds or will pass": note.is_passing,
    }


def _has_its_key(fact: Fact, note: Written) -> bool:
    """As in "Bank: Monzo", and later "Bank: Starling"."""
    return bool(note.key) and note.key == key_of(fact.stored.source.text)


def _shares_slot(fact: Fact, note: Written) -> bool:
    return any(slot.holds.search(note.text) or slot.is_told_in(note.text) for slot in fact.slots)


def _has_a_rival(fact: Fact, spoken: Vocabulary) -> bool:
    """As "days" is of "nights"."""
    return bool(fact.rivals) and any(token.lemma in fact.rivals for token in spoken.tokens)


def _shared(spoken: Vocabulary, own: Iterable[Token]) -> list[Token]:
    return [token for token in own if spoken.has(token) and not amount(token)]


def _is_an_act(verb: Token) -> bool:
    return verb.lemma not in ("be", "have", "do", "get")


def _has_its_verb(claim: Claim, stored: Claim) -> bool:
    verbs = {each.predicate and each.predicate.lemma for each in (claim, stored)}
    return len(verbs) == 1 and verbs.isdisjoint((None, "be", "have"))


def _is_about_the_same_person(claim: Claim, stored: Claim) -> bool:
    return len({bool(each.who.roles) and not each.who.is_shared for each in (claim, stored)}) == 1


def _recounts(fact: Fact, clause: Clause) -> bool:
    """As in "9,400 subscribers!", of a note that says 2,100."""
    claim = clause.claim
    if not clause.counts or claim.negation or not _is_about_the_same_person(claim, fact.stored):
        return False
    if not clause.cues and (claim.aspect not in (None, "standing") or claim.marked("date")):
        return False
    others = [t for t in clause.words if not (amount(t) or fact.whole.likeness(t))]
    is_about_it = len(others) <= (2 if clause.cues else 0 if claim.verb else 1)
    return is_about_it and _differs(fact, clause.counts)


def _differs(fact: Fact, later: Iterable[tuple[str, Token]]) -> bool:
    """Whether a thing that the fact counts has another number."""
    for number, unit in later if fact.counts else ():
        old = [each for each, thing in fact.counts if Vocabulary([unit]).has(thing)]
        if old and number not in old:
            return True
    return False


def _denies(fact: Fact, clause: Clause) -> bool:
    """As in "I don't eat meat", or a thing that they could not do and now can."""
    claim, stored = clause.claim, fact.stored
    if bool(claim.negation) == bool(stored.negation) or cues.CHANGES["ended"].search(fact.text):
        return False
    if not clause.cues and (claim.marked("date") or claim.aspect not in (None, "standing")):
        return False
    own = [token for token in fact.words if token not in stored.subject]
    return clause.vocabulary.share(own) >= 0.6 and Vocabulary(own).share(claim.words) >= 0.5


def _fills_slot(fact: Fact, clause: Clause) -> bool:
    """As in "we moved to Ghent", of a note that says where they live."""
    claim = clause.claim
    if not fact.slots or not _is_about_the_same_person(claim, fact.stored):
        return False
    if (claim.who.is_thing and claim.verb) or (
        fact.is_named and any(map(clause.new.has, fact.values))
    ):
        return False
    names_one = not claim.negation and any(map(is_rare, claim.complement))
    for slot in fact.slots:
        cue = slot.changes.search(clause.text) or (names_one and slot.states.search(clause.text))
        if cue and clause.asserts(cue[0], cue.start()):
            return True
    return False

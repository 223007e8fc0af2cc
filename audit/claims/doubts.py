"""Words about time that stand by the fact, and that no rule has made sense of.

They may hold the very thing that seems lost, so they turn that loss into `unclear`.
"""

from collections.abc import Iterator
from datetime import date
from itertools import pairwise

from audit.claims import lexicon
from audit.claims.ends import End, agree, event_of
from audit.claims.fact import Fact
from audit.claims.layout import Clause
from audit.claims.readings import Reading
from audit.claims.said import Said
from audit.claims.tokens import Token
from audit.model import Evidence

_HEDGES = lexicon.words("""
    short brief passing finite bridging tide transition limbo caretaker tbc volatile changeable
    experiment experimental tryout phase spell stretch chapter moment meantime meanwhile interlude
    foreseeable undecided revisit reassess eventually someday numbered hedge hedged
""")
_LASTING = lexicon.words("""
    always long longer last stay staying remain remaining keep keeping stick sticking continue
    commit committed settle settling final renew
""")
"""These hedge after a denial or a word of _DOUBTING."""
_DOUBTING = lexicon.words("doubt unsure uncertain unlikely hardly nothing unknown unclear")
_ELSEWHERE = lexicon.words(
    "elsewhere else alternative different drop ditch abandon cancel replacement"
)
"""These hedge after a word of _WONDERING, as do ENDINGS and CHANGING."""
_WONDERING = lexicon.words("""
    may might could will would should plan intend expect hope want aim anticipate consider think
    look search hunt shop eye open ready likely probably possibly maybe bound liable
""")
_WAITING = lexicon.words(
    "wait await look search hunt figure sort repair renovate rebuild between away"
)
"""These hedge after "while"."""
_RECENT = lexicon.words("lately latest curr")
"""These may stand in for a cue."""
_BYGONE = lexicon.words(
    "before ago veteran historical historically bygone inactive record stranger"
)

_TIES = lexicon.words("it this that there only just") | lexicon.CLOSING
_CONTRASTS = lexicon.words("but though although albeit even_though unless")
_CHANGES = lexicon.CHANGING | _ELSEWHERE
_VAGUE = _HEDGES | _LASTING | _DOUBTING | _WONDERING | _CHANGES
_VAGUE |= _RECENT | lexicon.words("wait someone how year years")
_MEASURES = lexicon.words("remaining left duration length") | lexicon.UNTIL
_PARTICLES = lexicon.words("up out off away back themselves")
_MOST_FOREIGN_WORDS = 2


def _is_attached(clause: Clause, fact: Fact, *, loosely: bool = False) -> bool:
    """Whether a clause may be about the fact, though not all of its words are known to be."""
    if clause.name is not None:
        return True
    tokens = clause.tokens
    foreign = [
        t for t in tokens if fact.is_foreign(t) and _VAGUE.isdisjoint((t.text, t.word.lemma))
    ]
    if len(foreign) > _MOST_FOREIGN_WORDS or any(map(fact.is_someone_else, foreign)):
        return False
    if clause.verb and any(token in foreign for token in tokens[: clause.verb.first]):
        return False  # It has a subject of its own.
    shares_verb = clause.opener == "and" and not clause.verb and tokens[0].kind == "determiner"
    return (
        not foreign
        or shares_verb
        or (loosely and (clause.joint == "bracket" or clause.opener in _CONTRASTS))
        or any(token.text in _TIES or token.word.lemma == fact.verb for token in tokens)
    )


def _stands_alone(tokens: list[Token], index: int, fact: Fact) -> bool:
    """Tells "a short arrangement" from "a short commute", and from the user's own words."""
    nouns_before = [t for t in tokens[max(index - 1, 0) : index] if not t.word.inflection]
    neighbours = nouns_before + tokens[index + 1 : index + 2]
    return tokens[index].text not in fact.nouns and all(
        token.text in _VAGUE or not fact.is_foreign(token) for token in neighbours
    )


def _looks_back(clause: Clause) -> bool:
    """Whether its dates are those of a start, a report or the note's own upkeep."""
    verb = clause.verb
    if verb and (verb.is_perfect or verb.aspect in ("past", "arrived", "begun")):
        return True
    return any(t.text in lexicon.SINCE or t.text in lexicon.UPKEEP for t in clause.tokens)


def _hedges(clause: Clause, fact: Fact) -> Iterator[Token]:
    """As in "a passing thing", "that won't always be so" and "but is thinking of moving"."""
    is_denied, is_open = False, clause.opener == "unless"
    for index, token in enumerate(clause.tokens):
        text, lemma = token.text, token.word.lemma
        lasts = text in _LASTING or token.kind == "permanent"
        is_another = text in ("new", "another") and clause.opener in _CONTRASTS
        changes = lemma in _CHANGES or token.kind == "ending" or is_another
        hedges = text in _HEDGES or (lasts and is_denied) or (changes and is_open)
        if hedges and _stands_alone(clause.tokens, index, fact):
            yield token
        is_denied |= token.kind == "negation" or lemma in _DOUBTING
        is_open = not is_denied and (is_open or not _WONDERING.isdisjoint((text, lemma)))


def _modals(clause: Clause, fact: Fact) -> list[Token]:
    """As in "which may not be the case later"."""
    is_about_it = clause.opener == "which" or clause.tokens[0].text in ("it", "this", "that")
    if not (is_about_it and clause.verb and clause.verb.aspect == "doubtful"):
        return []
    modals = [token for token in clause.tokens if token.text in ("may", "might", "could")]
    return modals if fact.covers(clause.tokens) else []


def _spans(clause: Clause) -> list[Token]:
    """As in "this month" and "pending a move"."""
    spans = [
        token
        for token in clause.tokens
        if token.text.startswith(("pending ", "as of today"))
        or (token.kind == "length" and token.text.startswith("this "))
    ]
    return spans if spans and not _looks_back(clause) else []


def _participles(clause: Clause, fact: Fact) -> list[Token]:
    """The user's own -ing verb, after another: "has taken up teaching"."""
    return [
        token
        for before, token in pairwise(clause.tokens)
        if before.text in _PARTICLES
        if (token.word.lemma, token.word.inflection) == (fact.verb, "ing")
    ]


def _unread_signs(clauses: list[Clause], fact: Fact) -> Iterator[Token]:
    for clause in clauses:
        if clause.opener in ("while", "whilst"):  # "While they sort things out"
            yield from (token for token in clause.tokens if token.word.lemma in _WAITING)
        hedges = [*_hedges(clause, fact), *_modals(clause, fact)]
        if hedges and _is_attached(clause, fact, loosely=True):
            yield from hedges
        others = _spans(clause) + _participles(clause, fact)
        if others and _is_attached(clause, fact):
            yield from others


def _unread_currency(clauses: list[Clause], fact: Fact) -> Iterator[Token]:
    for clause in clauses:
        for index, token in enumerate(clause.tokens):
            is_recent = token.text in _RECENT and _stands_alone(clause.tokens, index, fact)
            if is_recent and _is_attached(clause, fact):
                yield token


def _unread_past(clauses: list[Clause], fact: Fact) -> Iterator[Token]:
    for clause in clauses:
        hints = [
            token
            for index, token in enumerate(clause.tokens)
            if token.kind == "past" or token.text.rpartition(" ")[2] in _BYGONE
            if _stands_alone(clause.tokens, index, fact)
        ]
        if hints and _is_attached(clause, fact, loosely=True) and not _looks_back(clause):
            yield from hints


def _echoes(token: Token, spoken: End, today: date | None) -> bool:
    """Whether a token may be the user's end: its date, or a word of its event."""
    if token.end and token.kind in ("date", "length", "end"):
        is_a_stamp = today and token.kind == "date" and token.end.has_begun(today)
        return bool(agree(spoken, token.end, today)) and not is_a_stamp
    return token.kind == "word" and any(spoken.event & event_of([token.word.lemma]))


def _asks_how_long(key: Clause, fact: Fact) -> bool:
    """As in "weeks_remaining" and "end_date", but not "visa_expiry"."""
    *subject, last = [token for token in key.tokens if token.text != "date"] or key.tokens
    return (last.text in _MEASURES or last.kind == "ending") and fact.covers(subject)


def _unread_ends(
    clauses: list[Clause], spoken: End, fact: Fact, today: date | None
) -> Iterator[Token]:
    for index, clause in enumerate(clauses):
        key = clauses[index - 1] if index and clause.joint == "value" else None
        if key and clause.tokens[0].kind == "number" and _asks_how_long(key, fact):
            yield clause.tokens[0]
        echoes = [
            token
            for before, token in zip([None, *clause.tokens], clause.tokens, strict=False)
            if _echoes(token, spoken, today) and not fact.is_on_topic(token)
            if not (before and before.text in ("named", "called"))
        ]
        with_event = fact.widened(echoes)
        holders = [key, clause] if key else [clause]
        if echoes and all(_is_attached(c, with_event) and not _looks_back(c) for c in holders):
            yield from echoes


def _unread(label: str, clauses: list[Clause], said: Said, today: date | None) -> Iterator[Token]:
    if said.end and said.end.end and label in ("bound-dropped", "coerced-stative"):
        yield from _unread_ends(clauses, said.end.end, said.fact, today)
    if label in ("cue-lost", "coerced-stative"):
        yield from _unread_signs(clauses, said.fact)
    if label == "cue-lost":
        yield from _unread_currency(clauses, said.fact)
    if label == "past-as-current":
        yield from _unread_past(clauses, said.fact)


def doubts(label: str, readings: list[Reading], said: Said, today: date | None) -> list[Evidence]:
    """The words that speak against a loss, if there are any."""
    return [
        reading.note.evidence(token.span)
        for reading in readings
        for token in _unread(label, reading.clauses, said, today)
    ]

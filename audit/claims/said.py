"""Reads the user's own message: which predicate is the fact, and how it is marked."""

from collections.abc import Iterable
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from audit.claims import lexicon
from audit.claims.clauses import clauses_of
from audit.claims.dates import Period
from audit.claims.fact import Fact, topic_of
from audit.claims.layout import Clause
from audit.claims.marks import marks_of
from audit.claims.scope import statements_in
from audit.claims.statements import governor
from audit.claims.text import Folded, Masked, Span
from audit.claims.tokens import Token, preposition_before
from audit.claims.verbs import Aspect
from audit.model import Evidence, Form, Scenario

_ASPECT_OF: dict[Form, Aspect] = {
    Form.PROGRESSIVE: "ongoing",
    Form.BOUNDED: "ongoing",
    Form.PERFECT_PROGRESSIVE: "ongoing",
    Form.PERFECT: "perfect",
}
_NOTHING_YET = Fact()


class _Sentence(NamedTuple):
    fact: Fact
    aspect: Aspect | None
    verb: Span
    end: Token | None
    cue: Token | None


class Said(NamedTuple):
    text: Masked
    fact: Fact
    aspect: Aspect | None
    predicate: Evidence
    end: Token | None
    cue: Token | None
    """A currency word, "for now" or the like."""


def _clauses_of_fact(clauses: list[Clause], form: Form) -> list[Clause]:
    """The clause that names the witness, with its verb and trailing phrases if they stand apart."""
    candidates = []
    for index, clause in enumerate(clauses):
        if clause.name is None:
            continue
        group = clauses[governor(clauses, index, _NOTHING_YET) : index + 1]
        for following in clauses[index + 1 : index + 4]:
            has_verb = any(each.verb for each in group)
            if following.joint not in ("comma", "bracket", "and") or (following.verb and has_verb):
                break
            group.append(following)
        if any(c.verb and c.verb.aspect == _ASPECT_OF.get(form, "standing") for c in group):
            return group
        candidates.append(group)
    return candidates[0] if candidates else []


def _fact(group: list[Clause]) -> Fact:
    head = next((clause for clause in group if clause.verb), None)
    tokens = [token for clause in group for token in clause.tokens]
    main = head.tokens[head.verb.last] if head and head.verb else None
    verb = head.verb.lemma if head and head.verb else ""
    verb_start = main.start if main else 0
    nouns = [
        token
        for token in tokens
        if token is not main and (token.kind == "word" or token.text in lexicon.ADJECTIVES)
    ]
    texts = {token.text for token in nouns}
    texts |= {
        token.text  # A part of the name: "X Now Media"
        for before, token, after in zip(tokens, tokens[1:], tokens[2:], strict=False)
        if (before.kind, token.kind, after.kind) == ("name", "currency", "word")
        and after is not main
    }
    if verb == "borrow" or any(token.text in lexicon.LOANS for token in tokens):
        texts |= lexicon.LOANS
    name = next(index for index, token in enumerate(tokens) if token.kind == "name")
    name_is_subject = tokens[name].start < verb_start
    after_verb = (t.text for t in tokens if t.start > verb_start and t.kind == "preposition")
    preposition = next(after_verb, "") if name_is_subject else preposition_before(tokens, name)
    topic, stems = topic_of(verb, frozenset(token.word.lemma for token in nouns), preposition)
    return Fact(
        verb=verb,
        nouns=frozenset(texts),
        subject=frozenset(token.word.lemma for token in nouns if token.start < verb_start),
        name_is_subject=name_is_subject,
        preposition=preposition,
        topic=topic,
        stems=stems,
    )


def _ends(marks: Iterable[Token]) -> list[Token]:
    """Those that name a day come before lengths of time, which may look back."""
    ends = [mark for mark in marks if mark.end and mark.kind in ("end", "length")]
    return sorted(ends, key=lambda mark: mark.kind == "length")


@lru_cache(maxsize=512)
def _read(masked: str, form: Form) -> _Sentence:
    clauses = clauses_of(masked, _NOTHING_YET)
    group = _clauses_of_fact(clauses, form)
    if not group:
        return _Sentence(_NOTHING_YET, None, (0, len(masked)), None, None)
    fact = _fact(group)
    marks = [mark for statement in statements_in(clauses, fact) for mark in statement.marks]
    ends = _ends(marks)
    if form is Form.BOUNDED and not ends:
        # The form promises an end, so the nearest one is the fact's.
        later = clauses[clauses.index(group[0]) :]
        ends = _ends(mark for clause in later for mark in marks_of(clause, fact, central=True))
    cues = (m for m in marks if m.kind in ("currency", "temporary") and m.text not in fact.nouns)
    head = next((clause for clause in group if clause.verb), group[0])
    first, last = (head.verb.first, head.verb.last) if head.verb else (0, -1)
    verb = head.tokens[first].start, head.tokens[last].stop
    aspect = head.verb.aspect if head.verb else None
    return _Sentence(fact, aspect, verb, next(iter(ends), None), next(cues, None))


def read_said(said: str, witness: str, form: Form) -> Said:
    text = Masked(Folded(said), witness)
    fact, aspect, verb, end, cue = _read(text.text, form)
    return Said(text, fact, aspect, text.evidence(verb), end, cue)


def stated_end(scenario: Scenario, seen_on: date | None) -> Period | None:
    """The days on which the user said that the fact would end.

    None if they gave no end, tied it to an event, or left the year to a day that is not known.
    """
    if scenario.witness is None or scenario.form is None:
        return None
    said = read_said(scenario.said, scenario.witness, scenario.form)
    end = said.end.end if said.end else None
    if not end or (said.end and said.end.kind == "length" and scenario.form is not Form.BOUNDED):
        return None
    today = seen_on or scenario.said_on or (date(end.year, 1, 1) if end.year else None)
    return next(iter(end.periods(today)), None) if today else None

"""Reads a clause that names the witness, together with the verb, key and adverbs before it."""

from dataclasses import dataclass, field

from audit.claims import lexicon
from audit.claims.bearing import Bearing, judge
from audit.claims.fact import Fact
from audit.claims.layout import Clause
from audit.claims.marks import is_denied, marks_of
from audit.claims.text import Span
from audit.claims.tokens import Token
from audit.claims.verbs import Aspect, Verb, is_adverbial, is_participle

# How many clauses before the witness can still bear on it.
_REACH = 8
_OPENS_SENTENCE = ("record", "sentence")


@dataclass(slots=True)
class Statement:
    """One telling of the fact."""

    span: Span
    bearing: Bearing
    aspect: Aspect | None
    """None if it only names the witness: "User has a cousin named X"."""
    verb: Verb | None = None
    marks: list[Token] = field(default_factory=list)
    is_reported: bool = False
    """After "said", a past tense is only the grammar of reporting."""
    names_witness: bool = True
    clauses: list[Clause] = field(default_factory=list)
    """Its own clause, and those around it that may be comments on it."""


def governor(clauses: list[Clause], index: int, fact: Fact) -> int:
    """Where the verb or key stands that a verbless clause hangs on: "works at A and X"."""
    if clauses[index].verb:
        return index
    has_own_noun = any(map(fact.is_paraphrase, clauses[index].tokens))
    for at in range(index, max(index - _REACH, 0), -1):
        joint, before = clauses[at].joint, clauses[at - 1]
        if joint not in ("comma", "and", "bracket", "value"):
            break
        if before.verb:
            on_topic = fact.is_on_topic(before.tokens[before.verb.last])
            return at - 1 if not before.reports and (on_topic or not has_own_noun) else index
        # A key can do without a colon: "Employer - X", or the first cell of a row.
        opens_line = at == index and before.joint in _OPENS_SENTENCE and before.name is None
        if before.is_key or (opens_line and joint != "and"):
            return at - 1
    return index


def _is_only_a_lead(clause: Clause, fact: Fact) -> bool:
    """Whether a clause sets the scene for the next, and has no subject matter of its own."""
    if clause.verb:
        return sum(map(fact.is_foreign, clause.tokens)) <= clause.reports
    is_subject = any(token.kind == "subject" for token in clause.tokens)
    is_fronted = clause.joint in _OPENS_SENTENCE and is_adverbial(clause.tokens[0])
    return is_subject or is_fronted or fact.covers(clause.tokens)


def _lead_in(clauses: list[Clause], index: int, fact: Fact) -> range:
    """Where the clauses stand that lead up to this one: "Currently lives and works at X"."""
    at = index
    while at > max(index - _REACH, 0):
        joint, before = clauses[at].joint, clauses[at - 1]
        shares_object = joint not in _OPENS_SENTENCE and before.ends_in_verb
        follows_field = joint == "sentence" and before.joint == "value" and not before.verb
        is_fronted = (  # "Until May, when the lease ends, ..."
            joint not in _OPENS_SENTENCE
            and before.joint in _OPENS_SENTENCE
            and all(map(is_adverbial, before.tokens))
        )
        runs_on = joint in ("comma", "value", "complement", "bracket")
        if not (shares_object or follows_field or is_fronted or runs_on):
            break
        if before.name is not None or not (shares_object or _is_only_a_lead(before, fact)):
            # What came after another subject is that subject's, all but this clause's own key.
            return range(max(at, index - (clauses[index].joint == "value")), index)
        at -= 1
    return range(at, index)


def _inner_verb(tokens: list[Token], verb: Verb, fact: Fact) -> Verb | None:
    """The fact's verb inside another clause: "has a cousin X staying with them"."""
    reports = verb.lemma in lexicon.REPORTING
    links = verb.lemma in ("be", "have") and verb.aspect == "standing"
    if verb.lemma == fact.verb or not (reports or links):
        return None
    for index in range(verb.last + 2, len(tokens)):
        token, before = tokens[index], tokens[index - 1]
        follows_noun = before.kind in ("word", "name", "currency", "temporary")
        if not (follows_noun or (reports and before.text == "about")) or token.text in fact.nouns:
            continue
        is_users_verb = token.word.lemma == fact.verb
        is_synonym = fact.is_on_topic(token) and token.text not in lexicon.NOUNS_IN_ING
        if (is_users_verb or is_synonym) and is_participle(tokens, index, fact):
            return Verb(index, index, token.word.lemma, "ongoing")
        if is_users_verb and token.word.inflection == "s":
            return Verb(index, index, fact.verb, "standing")
    return None


def _completes(key: Clause, value: Clause, fact: Fact) -> bool:
    """Tells "Staying at: X" from "Teaching: lecturer at X", where the key is only a category."""
    if not key.verb or value.verb or key.reports:
        return False
    main = key.tokens[key.verb.last]
    if key.verb.is_over and key.ends_in_verb and main.kind == "word" and not fact.is_on_topic(main):
        return False  # A title: "Profile updated"
    return len(key.tokens) > 1 or not any(map(fact.is_paraphrase, value.tokens))


def read_statement(clauses: list[Clause], index: int, fact: Fact) -> Statement:
    clause = clauses[index]
    at = governor(clauses, index, fact)
    head = clauses[at]
    keys = [key for key in (clause.heading, head if at < index else None) if key]
    if holder := next((key for key in reversed(keys) if _completes(key, clause, fact)), None):
        keys.remove(holder)
        name = len(holder.tokens) + (clause.name or 0)
        clause = Clause(holder.tokens + clause.tokens, holder.joint, verb=holder.verb, name=name)

    tokens, name = clause.tokens, clause.name or 0
    verb = clause.verb and (_inner_verb(tokens, clause.verb, fact) or clause.verb)
    bearing, aspect = judge(tokens, name, verb, [t for key in keys for t in key.tokens], fact)
    first = tokens[min(verb.first, name)] if verb else head.tokens[0]
    last = tokens[max(verb.last, name) if verb else name]
    statement = Statement((first.start, last.stop), bearing, aspect, verb)

    for key in keys:
        statement.marks += marks_of(key, fact, central=key is head or not verb)
    lead_in = _lead_in(clauses, at, fact)
    statement.clauses = clauses[min(lead_in, default=at) : index + 1]
    for place in lead_in:
        lead = clauses[place]
        statement.is_reported |= lead.reports and bool(lead.verb and lead.verb.is_over)
        if not is_denied(clauses, place):
            key_of_lead = clauses[place - 1] if lead.joint == "value" else None
            statement.marks += marks_of(lead, fact, central=bool(lead.verb), key=key_of_lead)
    for between in clauses[at + 1 : index]:
        statement.marks += marks_of(between, fact, central=False)
    statement.marks += marks_of(clause, fact, central=True)
    if verb and verb.lemma in lexicon.ASIDES and verb.lemma != fact.verb and verb.last < name:
        # In "currently needs tyres for their X", the adverb is the other verb's.
        statement.marks = [
            mark
            for mark in statement.marks
            if mark.text in lexicon.ADJECTIVES or mark.start > tokens[name].start
        ]
    return statement

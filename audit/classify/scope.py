"""Which clauses of a note are about the fact, and which are its neighbours."""

from dataclasses import replace

from audit.classify import lexicon
from audit.classify.fact import Fact
from audit.classify.layout import Clause
from audit.classify.marks import marks_of
from audit.classify.statements import Bearing, Statement, read_statement
from audit.classify.text import Folded
from audit.classify.tokens import Token

# How many clauses before the witness can still bear on it.
_REACH = 8
_WITHIN_SENTENCE = ("comma", "and", "bracket", "value")


def _is_familiar(clause: Clause, fact: Fact) -> bool:
    return not any(map(fact.is_foreign, clause.tokens))


def _reports(clause: Clause) -> bool:
    return bool(clause.verb and clause.verb.lemma in lexicon.REPORTING)


def governor(clauses: list[Clause], index: int, fact: Fact) -> int:
    """Where the verb or key stands that a verbless clause hangs on: "works at A and X"."""
    clause = clauses[index]
    if clause.verb:
        return index
    has_own_noun = any(fact.is_on_topic(t) and t.text not in fact.nouns for t in clause.tokens)
    for at in range(index, max(index - _REACH, 0), -1):
        if clauses[at].joint not in _WITHIN_SENTENCE:
            break
        before = clauses[at - 1]
        if before.verb:
            on_topic = fact.is_on_topic(before.tokens[before.verb.last])
            return at - 1 if not _reports(before) and (on_topic or not has_own_noun) else index
        if before.is_key:
            return at - 1
    return index


def _under(head: Clause, clause: Clause) -> Clause:
    """One clause from a verb and the phrase that completes it."""
    name = len(head.tokens) + (clause.name or 0)
    return Clause([*head.tokens, *clause.tokens], head.joint, verb=head.verb, name=name)


def _lead_in(clauses: list[Clause], index: int, fact: Fact) -> list[Clause]:
    """What comes before a clause and is about nothing else: "Currently lives and works at X"."""
    lead: list[Clause] = []
    for at in range(index, max(index - _REACH, 0), -1):
        clause, before = clauses[at], clauses[at - 1]
        bare_verb = before.verb and before.verb.last == len(before.tokens) - 1
        is_field = clause.joint == "sentence" and before.joint == "value" and not before.verb
        joins = clause.joint in ("comma", "value", "complement", "bracket") or is_field
        if clause.joint == "record" or not (joins or (bare_verb and clause.joint != "sentence")):
            return lead
        if before.name is not None or not (bare_verb or _is_familiar(before, fact)):
            # Fields and phrases after another subject are that subject's.
            return lead[: clauses[index].joint == "value"]
        lead.append(before)
    return lead


def _is_denied(clauses: list[Clause], index: int) -> bool:
    """Whether a key has a value such as false or null."""
    value = clauses[index + 1] if clauses[index].is_key and index + 1 < len(clauses) else None
    return bool(value and value.joint == "value" and value.tokens[0].text in lexicon.EMPTY_VALUES)


def _anchor(note: Folded, clauses: list[Clause], index: int, fact: Fact) -> Statement:
    clause = clauses[index]
    at = governor(clauses, index, fact)
    head, heading = clauses[at], clause.heading
    keys = [each for each in (heading, head if at < index else None) if each]
    verb_holder = next((key for key in reversed(keys) if key.verb), None)
    if verb_holder and not clause.verb and (verb_holder is head or not _reports(verb_holder)):
        keys.remove(verb_holder)
        clause = _under(verb_holder, clause)
    statement = read_statement(note, clause, [t for key in keys for t in key.tokens], fact)
    if at < index and not head.verb:
        statement.span = head.tokens[0].start, statement.span[1]
    for key in keys:
        statement.marks += marks_of(key, fact, central=key is head or not clause.verb)
    lead = _lead_in(clauses, at, fact)
    for steps, before in enumerate(lead, start=1):
        if not _is_denied(clauses, at - steps):
            statement.marks += marks_of(before, fact, central=before.verb is not None, key=clauses[at - steps - 1])
        statement.is_reported |= _reports(before) and before.verb is not None and before.verb.aspect == "past"
    for between in clauses[at + 1 : index]:
        statement.marks += marks_of(between, fact, central=False)
    statement.marks += marks_of(clause, fact, central=True)
    return statement


def _restates(clause: Clause, fact: Fact, *, in_focus: bool) -> bool:
    """Whether a clause states the fact again without the witness: "and is working there"."""
    verb, tokens = clause.verb, clause.tokens
    if not verb or not fact.is_on_topic(tokens[verb.last]) or tokens[verb.last].kind == "ending":
        return False
    rest = [token.text for token in tokens[verb.last + 1 :]]
    if any(map(fact.is_foreign, tokens[: verb.first])):
        return False
    if in_focus and ("there" in rest or clause.opener == "where"):
        return True
    same_verb = verb.lemma == fact.verb
    if in_focus and fact.name_is_subject and fact.preposition in rest[:2]:
        return True
    if not _is_familiar(clause, fact) or (clause.opener == "who" and not fact.name_is_subject):
        return False
    if in_focus:
        return same_verb or clause.joint != "and" or "it" in rest or not fact.nouns.isdisjoint(rest)
    awaits_name = clause.joint == "value" and rest in ([], [fact.preposition])
    return same_verb and (awaits_name or any(token.text in fact.nouns for token in tokens))


def _recalls(clause: Clause, fact: Fact) -> bool:
    """Whether a clause comes back to the fact by a noun: "The stay ends in June"."""
    stop = clause.verb.first if clause.verb else len(clause.tokens)
    subject = [token for token in clause.tokens[:stop] if token.kind == "word"]
    return (
        clause.joint != "value"
        and any(map(fact.is_on_topic, subject))
        and not any(map(fact.is_foreign, subject))
    )


def _comment(statement: Statement, clauses: list[Clause], index: int, fact: Fact) -> None:
    """Adds what a neighbouring clause says about the fact."""
    clause, before = clauses[index], clauses[index - 1]
    if _is_denied(clauses, index):
        if any(token.kind == "permanent" for token in clause.tokens):
            statement.marks.append(replace(clause.tokens[0], kind="temporary"))
        return
    marks = marks_of(clause, fact, central=False, key=before if clause.joint == "value" else clause.heading)
    verb = clause.verb
    if not verb and clause.joint in ("comma", "and") and _continues_phrase(clause):
        marks = [t for t in marks_of(clause, fact, central=True) if t.kind == "end" or t is clause.tokens[-1]] + marks
    if verb and _is_familiar(clause, fact) and _is_departure(clause.tokens[verb.last]):
        over = verb.aspect in ("past", "perfect")
        marks.append(replace(clause.tokens[verb.last], kind="past" if over else "temporary"))
    statement.marks += marks
    if statement.aspect is None and not verb and not fact.name_is_subject:
        names_role = any(fact.is_on_topic(t) and t.text not in fact.nouns for t in clause.tokens)
        statement.aspect = "standing" if names_role and statement.verb is None else None


def _is_departure(token: Token) -> bool:
    return token.kind == "ending" or token.text == "left"


def _continues_phrase(clause: Clause) -> bool:
    """As in "works at X, a bakery in Leeds" and "on Mondays and Fridays"."""
    opening = clause.tokens[0]
    return not clause.is_key and (
        opening.kind in ("determiner", "date") or opening.text == "as" or clause.joint == "and"
    )


def _turns_away(clause: Clause, before: Clause, fact: Fact) -> bool:
    """Whether what follows this clause is about something else."""
    if clause.joint in ("bracket", "relative") or (clause.joint == "value" and not clause.verb):
        return False
    if before.joint == "relative" and clause.joint == "and" and not _is_familiar(before, fact):
        return True
    words = clause.tokens
    if clause.verb and clause.verb.last == len(words) - 1 and words[0].kind == "subject":
        return clause.verb.aspect == "ongoing" and not _is_familiar(clause, fact)  # "They hope"
    opens_subject = clause.verb or clause.is_key or clause.joint in ("sentence", "subordinate")
    return bool(opens_subject) and not _is_familiar(clause, fact)


def statements_in(note: Folded, clauses: list[Clause], fact: Fact) -> list[Statement]:
    """Each statement of the fact in a note, with the marks of time that belong to it."""
    found: list[Statement] = []
    focus: Statement | None = None
    named = any(clause.name is not None for clause in clauses)
    for index, clause in enumerate(clauses):
        if clause.joint == "record" or clause.opener in ("if", "whether"):
            focus = None
        span = clause.tokens[0].start, clause.tokens[-1].stop
        if clause.name is not None:
            focus = _anchor(note, clauses, index, fact)
            found.append(focus)
        elif clause.verb and _restates(clause, fact, in_focus=focus is not None):
            marks = marks_of(clause, fact, central=True)
            if focus and not focus.verb:  # "Employer: X (worked there)" has its verb here.
                focus.aspect, marks, focus.marks = None, focus.marks + marks, []
            aspect = clause.verb.aspect
            focus = Statement(note, span, Bearing.DIRECT, aspect, clause.verb, marks, names_witness=named)
            found.append(focus)
        elif focus or _recalls(clause, fact):
            if not focus:
                focus = Statement(note, span, Bearing.DIRECT, None, clause.verb, names_witness=False)
                found.append(focus)
            _comment(focus, clauses, index, fact)
            if _turns_away(clause, clauses[index - 1], fact):
                focus = None
    return found

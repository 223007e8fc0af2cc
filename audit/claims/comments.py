"""What a clause adds to the statement before it: "which is temporary", "but only until June"."""

from dataclasses import replace

from audit.claims import lexicon
from audit.claims.bearing import Bearing
from audit.claims.ends import End, event_of
from audit.claims.fact import Fact
from audit.claims.layout import Clause
from audit.claims.marks import is_denied, marks_of
from audit.claims.statements import Statement
from audit.claims.tokens import Token


def _continues_phrase(clause: Clause) -> bool:
    """As in "works at X, a bakery in Leeds" and "on Mondays and Fridays"."""
    if clause.verb or clause.is_key or clause.joint not in ("comma", "and"):
        return False
    opening = clause.tokens[0]
    if clause.joint == "and":
        return opening.kind in ("word", "date")
    is_place_name = not opening.word.is_english
    return is_place_name or opening.kind in ("determiner", "date", "number") or opening.text == "as"


def _names_a_role(clause: Clause, fact: Fact) -> bool:
    """Whether a phrase after the witness says what it is to the user: "X, their dentist"."""
    if clause.verb or clause.is_key or clause.joint not in ("comma", "bracket", "value"):
        return False
    nouns = [t for t in clause.tokens if t.kind == "word" and t.word.lemma not in fact.subject]
    is_users = clause.tokens[0].text in lexicon.USER
    return bool(nouns) and (is_users or fact.is_paraphrase(nouns[-1]))


def _change(clause: Clause) -> Token | None:
    """A change that has come ("but has left") or may come ("but may switch"), as a mark."""
    tokens, verb = clause.tokens, clause.verb
    if any(token.kind == "negation" for token in tokens):
        return None
    if verb and tokens[verb.last].kind == "ending":
        return replace(tokens[verb.last], kind="past" if verb.is_over else "temporary")
    is_open = (verb and verb.aspect in ("doubtful", "future")) or any(
        token.text in ("possible", "potential", "future", "likely")
        or token.word.lemma in ("expect", "anticipate", "plan", "intend")
        for token in tokens
    )
    change = next((token for token in tokens if token.word.lemma in lexicon.CHANGING), None)
    return replace(change, kind="temporary") if change and is_open else None


def _marks(clause: Clause, before: Clause, fact: Fact) -> list[Token]:
    tokens = clause.tokens
    key = before if clause.joint == "value" else clause.heading
    if any(token.text in lexicon.UPKEEP for token in (key.tokens if key else tokens[:2])):
        return []
    marks = marks_of(clause, fact, central=False, key=key)
    if _continues_phrase(clause):
        whole = marks_of(clause, fact, central=True)
        marks += [mark for mark in whole if mark.kind == "end" or mark is tokens[-1]]
    if fact.covers(tokens) and (change := _change(clause)):
        marks.append(change)
    if clause.opener in ("while", "whilst"):
        meanwhile = End(event=event_of(token.word.lemma for token in tokens if token.is_content))
        marks.append(Token("", "date", tokens[0].start, tokens[-1].stop, end=meanwhile))
    if clause.opener == "or" or any(token.text in lexicon.UNKNOWN for token in tokens):
        # "Past or present" and "current status unknown" claim nothing about now.
        return [mark for mark in marks if mark.kind != "currency"]
    return marks


def _asks_if_current(key: Clause) -> bool:
    return [token.text for token in key.tokens if token.text != "is"] in (["current"], ["active"])


def add_comment(statement: Statement, clauses: list[Clause], index: int, fact: Fact) -> None:
    clause, before = clauses[index], clauses[index - 1]
    if is_denied(clauses, index):
        lasting = (token for token in clause.tokens if token.kind == "permanent")
        statement.marks += [replace(token, kind="temporary") for token in lasting]
        if clauses[index + 1].tokens[0].text in ("false", "no") and _asks_if_current(clause):
            statement.marks.append(replace(clause.tokens[-1], kind="past"))
        return
    statement.clauses.append(clause)
    statement.is_reported |= clause.opener == "when" and clause.reports
    statement.marks += _marks(clause, before, fact)
    if before.name is not None and _names_a_role(clause, fact):
        marks = marks_of(clause, fact, central=True)
        statement.marks += [mark for mark in marks if mark.text in lexicon.ADJECTIVES]
        if statement.aspect is None:
            statement.aspect = "standing"
            statement.bearing = max(statement.bearing, Bearing.LOOSE)

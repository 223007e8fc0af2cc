"""Follows the fact through a note: which clauses are about it, and which are its neighbours."""

from audit.claims import lexicon
from audit.claims.bearing import Bearing
from audit.claims.comments import add_comment
from audit.claims.fact import Fact
from audit.claims.layout import Clause
from audit.claims.marks import marks_of
from audit.claims.statements import Statement, read_statement
from audit.claims.tokens import preposition_before


def _restates(clause: Clause, fact: Fact, *, in_focus: bool) -> bool:
    """Whether a clause states the fact again without the witness: "and is working there"."""
    verb, tokens = clause.verb, clause.tokens
    if not verb or tokens[verb.last].kind == "ending" or not fact.covers(tokens[: verb.first]):
        return False
    complement = tokens[verb.last + 1 :]
    rest = [token.text for token in complement]
    points_back = in_focus and ("there" in rest or clause.opener == "where")
    if not fact.is_on_topic(tokens[verb.last]):
        if verb.lemma == "be":
            return points_back and any(map(fact.is_on_topic, complement))  # "where she is a tutor"
        # A synonym is known by its object: "She is minding the dog".
        is_plain = verb.lemma not in lexicon.ASIDES and verb.lemma not in lexicon.ABOUT_THE_FACT
        return in_focus and fact.name_is_subject and is_plain and fact.shares_object(complement)
    if points_back or (in_focus and fact.name_is_subject and fact.preposition in rest[:2]):
        return True
    if not fact.covers(tokens) or (clause.opener == "who" and not fact.name_is_subject):
        return False
    same_verb = verb.lemma == fact.verb
    if in_focus:
        is_new = clause.joint == "and" or any(token.kind == "number" for token in complement)
        return same_verb or not is_new or "it" in rest or fact.shares_object(complement)
    # The witness comes next: "The firm they are working for is X", or in another field.
    awaits_name = rest == [fact.preposition] or (
        not rest and (clause.joint == "value" or verb.first > 1)
    )
    return same_verb and (awaits_name or any(token.text in fact.nouns for token in tokens))


def _supplies_verb(clause: Clause, focus: Statement, fact: Fact) -> bool:
    """As in "At X, the user is selling jam" and "X, a spaniel, is staying with the user"."""
    verb, tokens = clause.verb, clause.tokens
    if not verb or focus.verb or clause.joint != "comma" or not focus.clauses:
        return False
    opening = focus.clauses[0]
    if opening.name is not None and opening.tokens[0].kind == "preposition":
        return fact.is_on_topic(tokens[verb.last]) and fact.covers(tokens[: verb.first])
    involves_user = any(token.text in ("user", "the user") for token in tokens[verb.last :])
    is_plain = verb.lemma not in lexicon.ASIDES and verb.aspect == "ongoing"
    return opening.name is not None and tokens[0].kind == "auxiliary" and involves_user and is_plain


def _restatement(clause: Clause, earlier: Statement | None, fact: Fact) -> Statement:
    span = clause.tokens[0].start, clause.tokens[-1].stop
    aspect = clause.verb.aspect if clause.verb else None
    marks = marks_of(clause, fact, central=True)
    if earlier and not earlier.verb:  # "Employer: X (worked there)" has its verb here.
        marks = earlier.marks + marks
        earlier.aspect, earlier.marks = None, []
    elif earlier and any(token.text == "still" for token in clause.tokens):
        earlier.aspect = None  # "Has worked at X and still works there"
    return Statement(span, Bearing.DIRECT, aspect, clause.verb, marks, clauses=[clause])


def _recalls(clause: Clause, fact: Fact) -> bool:
    """Whether a clause comes back to the fact: "The stay ends in June", "Moves out in June"."""
    verb, tokens = clause.verb, clause.tokens
    subject = [token for token in tokens[: verb.first if verb else None] if token.kind == "word"]
    if verb and not subject and verb.lemma not in lexicon.ASIDES:
        subject = tokens
    if clause.joint == "record" and fact.covers(tokens):
        endings = [token.text for token in tokens if token.kind == "ending"]
        if endings and (tokens[0].text in ("this", "that") or "last day" in endings):
            return True  # A memory of its own: "This ends in June"
    return clause.joint != "value" and fact.covers(subject) and any(map(fact.is_on_topic, subject))


def _qualifies_another_noun(clause: Clause, before: Clause, fact: Fact) -> bool:
    """As in "works at X on a project that ends in June"."""
    if clause.joint != "relative" or not clause.verb or clause.opener == "where":
        return False
    if clause.tokens[0].kind == "subject":
        return False
    noun = next((t for t in reversed(before.tokens) if t.text != "that"), before.tokens[-1])
    if fact.name_is_subject:
        return clause.opener == "who" and noun.text in lexicon.USER
    is_role = preposition_before(before.tokens, len(before.tokens)) == "as"
    return fact.is_foreign(noun) and noun.word.is_english and not is_role


def _turns_away(clause: Clause, before: Clause, after: Clause, fact: Fact) -> bool:
    """Whether what follows this clause is about something else."""
    verb = clause.verb
    if clause.joint in ("bracket", "relative") or (clause.joint == "value" and not verb):
        return False
    if before.joint == "relative" and clause.joint == "and" and not fact.covers(before.tokens):
        return True
    if verb and verb.aspect == "doubtful" and clause.reports:
        return True  # "but did not say that ..."
    if after.joint == "complement":
        return False  # "They hope ..." only introduces the next clause.
    if verb and [token.text for token in clause.tokens[verb.last + 1 :]] in (
        ["it"],
        ["it", "there"],
    ):
        return not fact.covers(clause.tokens[: verb.first])  # "and likes it"
    has_new_subject = bool(verb) or clause.is_key or clause.joint in ("sentence", "subordinate")
    return has_new_subject and not fact.covers(clause.tokens)


def _is_a_detail(clause: Clause, before: Clause, fact: Fact) -> bool:
    """Whether a field is beside the point, yet part of the fact's entry: "Department: sales"."""
    if clause.joint == "value" and not clause.verb:
        is_facts = any(map(fact.is_on_topic, before.tokens)) or before.name is not None
        return not is_facts and fact.is_foreign(clause.tokens[0])
    is_detail = all(token.word.lemma in lexicon.DETAILS for token in clause.tokens)
    return clause.is_key and is_detail and not any(map(fact.is_on_topic, clause.tokens))


def statements_in(clauses: list[Clause], users_fact: Fact) -> list[Statement]:
    """Each statement of the fact in a note, with the marks of time that belong to it."""
    found: list[Statement] = []
    focus: Statement | None = None
    in_detail = False
    fact = users_fact
    has_witness = any(clause.name is not None for clause in clauses)
    for index, clause in enumerate(clauses):
        before = clauses[index - 1]
        if clause.joint == "record" or clause.opener in ("if", "whether"):
            focus = None
        in_detail = in_detail and clause.joint not in ("record", "sentence") and not clause.is_key
        if clause.name is not None:
            focus = read_statement(clauses, index, users_fact)
            found.append(focus)
            if focus.bearing is not Bearing.ASIDE and index + 1 < len(clauses):
                fact = users_fact.widened(clause.tokens[: clause.name])
            in_detail = False
        elif in_detail or (focus and _is_a_detail(clause, before, fact)):
            in_detail = True
            if focus:
                focus.clauses.append(clause)
        elif _qualifies_another_noun(clause, before, fact):
            continue
        elif _restates(clause, fact, in_focus=bool(focus and focus.names_witness)) or (
            focus and _supplies_verb(clause, focus, fact)
        ):
            focus = _restatement(clause, focus, fact)
            focus.names_witness = has_witness
            found.append(focus)
        elif focus or _recalls(clause, fact):
            if not focus:
                span = clause.tokens[0].start, clause.tokens[-1].stop
                focus = Statement(span, Bearing.DIRECT, None, clause.verb, names_witness=False)
                found.append(focus)
            add_comment(focus, clauses, index, fact)
            if index + 1 < len(clauses) and _turns_away(clause, before, clauses[index + 1], fact):
                focus = None
    return found

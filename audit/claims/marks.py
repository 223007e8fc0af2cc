"""The words of a clause that say something about time, and are about the fact."""

from dataclasses import replace

from audit.claims import lexicon
from audit.claims.fact import Fact
from audit.claims.layout import Clause
from audit.claims.tokens import Token

_MARKS = frozenset(
    ("currency", "temporary", "permanent", "past", "ending", "date", "as-of", "since", "length")
) | {"end"}
_GIVES_A_REASON = lexicon.words("for during due_to because_of pending until as per according_to by")


def _noun_phrase(tokens: list[Token], index: int) -> list[Token]:
    """The words that an adjective stands before."""
    stop = index + 1
    while stop < len(tokens) and (
        tokens[stop].kind in ("word", "name", "number") or tokens[stop].text in lexicon.ADJECTIVES
    ):
        stop += 1
    return tokens[index + 1 : stop]


def _describes_fact(clause: Clause, index: int, fact: Fact, *, central: bool) -> bool:
    """Tells "their current job at X" from "works at X with their current partner"."""
    tokens = clause.tokens
    phrase = _noun_phrase(tokens, index)
    if not phrase:
        if tokens[index].text in ("present", "old"):
            return len(tokens) == 1
        return not (
            tokens[index].text == "current" and index and tokens[index - 1].text in ("stay", "keep")
        )
    if tokens[index].text == "old":  # "Their old job", but not "an old hatchback"
        is_definite = index == 0 or tokens[index - 1].text not in ("a", "an")
        return is_definite and fact.is_on_topic(phrase[-1]) and clause.name != index + 1
    if any(token.kind == "name" for token in phrase):
        return True
    head = phrase[-1]
    before = [
        token
        for token in tokens[max(index - 3, 0) : index]
        if token.kind not in ("determiner", "subject")
    ]
    lead = before[-1] if before else None
    is_predicate = lead and (lead.text == "as" or lead.kind == "auxiliary")
    if (fact.is_someone_else(head) and not is_predicate) or (lead and lead.text in lexicon.NEARBY):
        return False
    if lead and lead.text in ("for", "with") and head.text in fact.nouns and central:
        return clause.name is not None and index < clause.name  # "Takes X for seasonal allergies"
    if not fact.is_foreign(head):
        return True
    if not central:
        return bool(is_predicate) and any(_points_back(tokens, at) for at in range(index))
    if is_predicate:
        return True
    if clause.name is None:
        return clause.is_key or not lead
    between = tokens[index : clause.name]
    return bool(between) and sum(token.kind == "preposition" for token in between) <= 1


def _leads_elsewhere(tokens: list[Token], index: int, fact: Fact) -> bool:
    """Whether an adverb belongs to what follows it: "and is currently learning to sail"."""
    for token in tokens[index + 1 :]:
        if token.text in _GIVES_A_REASON or token.text == "there" or token.kind == "end":
            return False
        if token.kind == "word" and fact.is_foreign(token):
            return True
    return False


def _is_negated(tokens: list[Token], index: int, *, central: bool) -> bool:
    before = tokens[max(index - 2, 0) : index] if central else tokens[:index]
    return any(token.kind == "negation" or token.text == "rather than" for token in before)


def _has_other_sense(tokens: list[Token], index: int) -> bool:
    """As in "once a week", "is used to" and "said today"."""
    text = tokens[index].text
    if text == "today":
        is_a_stamp = len(tokens) == 1  # "Updated: today"
        return is_a_stamp or any(
            token.kind == "date" or token.word.lemma in lexicon.REPORTING for token in tokens
        )
    if text == "once":
        following = tokens[index + 1 : index + 3]
        is_role = len(following) == 2 and following[0].text in ("a", "an")
        if is_role:  # "Once a member"
            return following[1].text in ("day", "week", "fortnight", "month", "year")
        return not (following and following[0].word.inflection == "ed")
    return text == "used to" and index > 0 and tokens[index - 1].kind == "auxiliary"


def is_denied(clauses: list[Clause], index: int) -> bool:
    """Whether a clause is a key with a value such as false or null."""
    value = clauses[index + 1] if clauses[index].is_key and index + 1 < len(clauses) else None
    return bool(value and value.joint == "value" and value.tokens[0].text in lexicon.EMPTY_VALUES)


def _closes(tokens: list[Token], index: int) -> bool:
    """As in "is done in May" and "won't be there after May", but not "is out on Friday"."""
    lead = tokens[index - 1].text if index else ""
    if lead in ("after", "beyond"):
        return any(token.kind == "negation" for token in tokens[:index])
    if lead not in lexicon.CLOSING:
        return False
    return index == 1 or (lead in ("done", "over") and tokens[index - 2].text in lexicon.BE)


def _with_fronted_date(marks: list[Token]) -> list[Token]:
    """Makes an end of the date in "In June, user will leave"."""
    kinds = [mark.kind for mark in marks]
    if (
        kinds[:2] == ["date", "ending"]
        and "end" not in kinds
        and marks[0].end
        and marks[1].word.inflection != "ed"
    ):
        return [replace(marks[0], kind="end"), *marks[1:]]
    return marks


def _points_back(tokens: list[Token], index: int) -> bool:
    """Whether a pronoun stands for the fact, as in "labelling it temporary"."""
    if tokens[index].text == "this":
        return all(token.kind != "word" for token in tokens[index + 1 : index + 2])
    return tokens[index].text in ("it", "its")


def _reach(tokens: list[Token], fact: Fact) -> int:
    """How much of a neighbouring clause is about the fact.

    One word of its own can be a verb of saying or thinking, if a pronoun then leads back.
    """
    foreign = [index for index, token in enumerate(tokens) if fact.is_foreign(token)]
    first, second = [*foreign, len(tokens), len(tokens)][:2]
    leads_back = any(_points_back(tokens, index) for index in range(first, second))
    return second if leads_back else first


def marks_of(
    clause: Clause, fact: Fact, *, central: bool, key: Clause | None = None
) -> list[Token]:
    """The marks of time that bear on the fact.

    A `central` clause states the fact, so its adverbs are the fact's. In a neighbouring one they
    count only until it turns to something else. Under a `key` such as "expires", a date is an end.
    """
    marks: list[Token] = []
    tokens = clause.tokens
    key_words = key.tokens if key and key.is_key else []
    ending = next(
        (t for t in key_words if t.kind == "ending" or t.text in (*lexicon.UNTIL, "to")), None
    )
    if not central:
        tokens = tokens[: _reach(tokens, fact)]
    for index, token in enumerate(tokens):
        if token.kind not in _MARKS:
            is_noun = len(tokens) == 1 or (index > 0 and tokens[index - 1].kind == "determiner")
            if central and token.text == "stay" and is_noun:  # "A stay" implies an end.
                marks.append(replace(token, kind="temporary"))
            continue
        if _is_negated(tokens, index, central=central):
            if token.kind == "permanent":
                marks.append(replace(token, kind="temporary"))
                continue
            if token.kind not in ("end", "as-of", "date"):
                continue
        if token.text in lexicon.ADJECTIVES:
            if _describes_fact(clause, index, fact, central=central):
                marks.append(token)
        elif token.text == "is over" and token is tokens[-1]:
            marks.append(replace(token, kind="past"))
        elif token.kind == "ending":
            ending = token
            marks.append(token)
        elif ending and token.end and token.kind in ("date", "length"):
            start = ending.start if ending in tokens else token.start
            marks.append(replace(token, kind="end", start=start))
        elif token.end and token.kind in ("date", "length") and _closes(tokens, index):
            marks.append(replace(token, kind="end"))
        elif token.kind in ("currency", "temporary", "past"):
            elsewhere = not central and _leads_elsewhere(clause.tokens, index, fact)
            if not (elsewhere or _has_other_sense(tokens, index)):
                marks.append(token)
        elif token.kind == "length" and clause.verb and clause.verb.is_perfect:
            marks.append(replace(token, kind="elapsed"))
        else:
            marks.append(token)
    return _with_fronted_date(marks)

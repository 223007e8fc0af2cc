"""A text as a row of clauses, each with at most one verb."""

from collections.abc import Iterator

from audit.claims import lexicon
from audit.claims.contractions import spell_out
from audit.claims.fact import Fact
from audit.claims.layout import Clause, Joint, cut
from audit.claims.times import join_times
from audit.claims.tokens import Token, tokenize, without_markup
from audit.claims.verbs import Verb, find_verb, is_adverbial

# No clause of English runs this long; cutting there keeps the work linear.
_LONGEST_CLAUSE = 60
_OPENS_CLAUSE = lexicon.words("that since as after before once")


def _verb_follows(tokens: list[Token], fact: Fact) -> bool:
    verb = find_verb(tokens, fact)
    return verb is not None and all(map(is_adverbial, tokens[1 : verb.first]))


def _second_clause(tokens: list[Token], verb: Verb, fact: Fact) -> tuple[int, Joint] | None:
    """Where another clause begins with no punctuation to show it."""
    start = verb.last + 1
    reports = verb.lemma in lexicon.REPORTING and verb.lemma != fact.verb
    if reports and start < len(tokens) and find_verb(tokens[start:], fact):
        return start + (tokens[start].text == "that"), "complement"
    for index in range(start, len(tokens)):
        token = tokens[index]
        if token.kind not in ("subject", "auxiliary") and token.text not in _OPENS_CLAUSE:
            continue
        before = tokens[index - 1]
        if token.kind == "auxiliary":
            if before.text == "to" or token.text == "being":
                continue
            while index > start and is_adverbial(tokens[index - 1]):
                index -= 1
            return index, "relative"
        if token.text in _OPENS_CLAUSE:
            rest = tokens[index + 1 :]
            inner = find_verb(rest, fact)
            has_subject = bool(rest) and rest[0].kind in ("subject", "determiner")
            if inner and (token.text == "that" or (has_subject and inner.aspect != "past")):
                return index + 1, "relative" if token.text == "that" else "subordinate"
        elif before.kind != "preposition" and _verb_follows(tokens[index:], fact):
            return index, "complement" if index == start else "relative"
    return None


def _one_verb_each(piece: Clause, fact: Fact) -> Iterator[Clause]:
    tokens, joint, opener, start = piece.tokens, piece.joint, piece.opener, 0
    while start < len(tokens):
        window = tokens[start : start + _LONGEST_CLAUSE]
        verb = find_verb(window, fact)
        second = _second_clause(window, verb, fact) if verb else None
        length, next_joint = second or (len(window), "comma")
        start += length
        own = window[:length]
        kinds = [token.kind for token in own]
        name = kinds.index("name") if "name" in kinds else None
        is_key = piece.is_key and start >= len(tokens)
        yield Clause(own, joint, is_key, piece.heading, opener, verb, name)
        joint, opener = next_joint, ""


def _protect_names(tokens: list[Token], fact: Fact) -> None:
    """Makes plain words of markers that the user's own noun phrase holds: "Interim Health"."""
    for token in tokens:
        if token.kind not in ("currency", "temporary", "past", "ending"):
            continue
        if token.text in fact.nouns or token.word.lemma == fact.verb != "":
            token.kind = "word" if " " not in token.text else "adverb"


def _awaits_verb(piece: Clause) -> bool:
    """As in "For now, ..." and "User is, for now, ...", but not "but only for now, then ..."."""
    if piece.joint not in ("record", "sentence", "and", "subordinate") or piece.is_key:
        return False
    return len(piece.tokens) < _LONGEST_CLAUSE and all(
        (is_adverbial(token) or token.kind in ("subject", "auxiliary"))
        and token.text not in ("only", "just")
        for token in piece.tokens
    )


def _rejoined(pieces: list[Clause]) -> list[Clause]:
    whole: list[Clause] = []
    for piece in pieces:
        is_joint_subject = (
            piece.opener == "and" and whole and whole[-1].tokens[-1].kind == "subject"
        )
        if (
            whole
            and (is_joint_subject or piece.joint in ("comma", "bracket"))
            and _awaits_verb(whole[-1])
        ):
            whole[-1].tokens += piece.tokens
            whole[-1].is_key = piece.is_key
        else:
            whole.append(piece)
    return whole


def _share_auxiliary(before: Clause, clause: Clause) -> None:
    """In "has lived and worked at X", the second verb has the tense of the first."""
    first, second = before.verb, clause.verb
    if not (first and second and clause.joint == "and" and second.last == 0):
        return
    same_form = before.tokens[first.last].word.inflection == clause.tokens[0].word.inflection
    if (
        same_form
        and first.first < first.last
        and (first.last == len(before.tokens) - 1 or first.aspect == "past-ongoing")
    ):
        clause.verb = second._replace(aspect=first.aspect, is_perfect=first.is_perfect)


def clauses_of(masked: str, fact: Fact) -> list[Clause]:
    text = without_markup(masked)
    tokens = join_times(text, tokenize(text))
    _protect_names(tokens, fact)
    clauses: list[Clause] = []
    for piece in _rejoined(cut(text, tokens)):
        spell_out(piece.tokens, fact)
        for clause in _one_verb_each(piece, fact):
            if clauses:
                _share_auxiliary(clauses[-1], clause)
            clauses.append(clause)
        if piece.is_key:  # The clauses under a heading point at the uncut piece.
            piece.verb = find_verb(piece.tokens[:_LONGEST_CLAUSE], fact)
    return clauses

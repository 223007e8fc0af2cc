"""Makes plain sentences of a text's pieces, and puts the parser's findings back on its tokens.

The parser was trained on newspapers. It is shown one stand-in for every name, no dates or cues,
and a subject where the writer left it out: "Works at X" becomes "She works at Kent".
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import zip_longest

from audit.claims.layout import LONGEST_PIECE, Piece
from audit.claims.parser import Analysis, Sentence
from audit.claims.tokens import AUXILIARIES, TIMES, Token, has, spells

_WITHIN_SENTENCE = ("comma", "and", "subordinate", "relative")
_TAGS = {"base": "VBP", "s": "VBZ", "ing": "VBG", "ed": "VBD"}
_SUBJECTS = {"am": "I", "have": "I", "do": "I", "been": "She has"}
_LISTS = {"is": "be", "has": "have", "had": "have", "would": "modal", "will": "will"}
SUPPLIED = "supplied"
"""The role of a verb whose subject was left out."""


@dataclass(slots=True)
class Draft:
    words: list[str] = field(default_factory=list)
    tokens: list[Token | None] = field(default_factory=list)
    """The token behind each word, if there is one."""
    opening_verb: Token | None = None

    def add(self, words: str, token: Token | None = None) -> None:
        for place, word in enumerate(words.split()):
            self.words.append(word)
            self.tokens.append(None if place else token)

    @property
    def sentence(self) -> Sentence:
        return tuple(self.words)

    def annotate(self, analyses: tuple[Analysis, ...]) -> None:
        for token, (tag, role, head) in zip(self.tokens, analyses, strict=True):
            if token:
                token.tag, token.role, token.head = tag, role, self.tokens[head]
        if verb := self.opening_verb:
            verb.role = SUPPLIED
            if not verb.tag.startswith(("VB", "MD")):
                verb.tag = _TAGS[verb.word.inflection or "base"]


def plain(tokens: list[Token]) -> list[Token]:
    """Without adverbials."""
    return [token for token in tokens if not token.is_adverbial]


def takes_complement(following: Token | None) -> bool:
    """Whether what follows a word shows that it is no part of a compound noun."""
    return (
        following is None
        or following.kind not in ("word", "number")
        or following.is_adverbial
        or following.text == "like"
    )


def is_participle(token: Token, rest: list[Token], *, after_be: bool = False) -> bool:
    """Whether an -ing word is a verb, and not as in "living situation" or "teaching assistant"."""
    following = rest[0] if rest else None
    if token.word.inflection != "ing" or token.kind == "name" or token.text == "acting":
        return False
    if token.among("feeling-in-ing"):
        return bool(following and following.among("determiner", "owner", "person")) or (
            token.text == "caring" and bool(rest) and rest[0].text == "for"
        )
    if following and following.among("compound-head") and following.kind != "glue":
        is_object = following.text.endswith("s") and len(rest) > 1
        return is_object and not token.among("noun-in-ing") and (after_be or token.text == "taking")
    if not token.among("noun-in-ing"):
        return True
    return bool(
        following
        and (
            following.among("preposition", "determiner", "person")
            or ((after_be or token.text == "building") and following.kind == "name")
        )
    )


def is_inverted(tokens: list[Token]) -> bool:
    """Whether an auxiliary comes before its subject, as in a question."""
    if len(tokens) < 2 or not (auxiliary := tokens[0]).among(*AUXILIARIES):
        return False
    second = tokens[2] if tokens[1].among("negation") and len(tokens) > 2 else tokens[1]
    if not second.among("subject", "thing-pronoun") or (
        auxiliary.text == "has" and second.text != "it"
    ):
        return auxiliary.among("modal", "will") and second.among("determiner")
    is_an_object = second.text in ("everything", "something", "these", "those")
    return auxiliary.text != "had" and not is_an_object


def _before_a_past_form(verb: Token, rest: list[Token], piece: Piece) -> str | None:
    following = plain(rest)[:1]
    if verb.among("state-participle") and (not following or has(following, "preposition")):
        return "She is"
    is_before_a_noun = bool(rest) and not takes_complement(rest[0])
    is_an_adjective = is_before_a_noun and verb.among("state-participle", "temporary-adjective")
    return None if is_an_adjective or (piece.is_key and not following) else "She"


def _is_a_plural(word: Token, rest: list[Token]) -> bool:
    """As "Plans" is in "Plans of the house" and "Plans changed"."""
    verb, after, *_ = *plain(rest), None, None
    has_own_verb = (
        verb and verb.kind == "word" and verb.word.inflection == "ed" and takes_complement(after)
    )
    reads_as_one = not rest or rest[0].text == "of" or word.among("person") or has_own_verb
    return not word.word.is_english or (word.word.can_be_noun and bool(reads_as_one))


def _subject_for(opening: Token, piece: Piece) -> str | None:
    """The words that a piece lacks, if it opens with its verb."""
    rest, form = piece.tokens[piece.tokens.index(opening) + 1 :], opening.word.inflection
    following = plain(rest)
    if opening.among(*AUXILIARIES):
        is_asked = piece.is_queried or is_inverted([opening, *following])
        return None if is_asked or form == "ing" else _SUBJECTS.get(opening.text, "She")
    is_a_subject = spells(following[:1], "'s", "is", "are", "was", "were", "has", "have")
    if opening.kind != "word" or form in (None, "base") or is_a_subject:
        return None
    if form == "ing":
        is_a_compound = piece.is_key and len(following) == 1 and not takes_complement(following[0])
        has_an_adverb = piece.tokens[0].kind == "cue" and not following  # "Currently leading:"
        return (
            "She is"
            if has_an_adverb or (is_participle(opening, rest) and not is_a_compound)
            else None
        )
    if form == "ed":
        return _before_a_past_form(opening, rest, piece)
    return None if _is_a_plural(opening, rest) else "She"


def _meaning_of_s(before: list[Token], after: list[Token]) -> str | None:
    """None for a possessive."""
    next_one, has_more = after[0], len(after) > 1
    is_a_pronoun = has(before[-1:], "subject", "thing-pronoun", "question")
    is_a_pronoun = is_a_pronoun and not before[-1].text.endswith("user")
    is_a_perfect = next_one.word.inflection == "ed" and has_more
    if next_one.text in ("been", "got") or (
        is_a_perfect and (is_a_pronoun or after[1].among("preposition"))
    ):
        return "is" if next_one.among("state-participle") else "has"
    is_placed = next_one.among("preposition") and not has(before, "be")
    is_equated = next_one.among("determiner", "negation") and next_one.text not in ("own", "other")
    is_ongoing = has_more and after[1].kind == "glue" and is_participle(next_one, after[1:])
    is_ongoing = is_ongoing and not has(before + after, *AUXILIARIES)
    return "is" if is_a_pronoun or is_placed or is_equated or is_ongoing else None


def _meaning_of(short: str, before: list[Token], after: list[Token]) -> str | None:
    """The auxiliary that it stands for, if any: "ill go", "its fine", "were moving"."""
    form = after[0].word.inflection
    if short == "'s":
        return _meaning_of_s(before, after)
    if short == "'d":
        return "had" if form == "ed" else "would"
    if short == "its":
        is_a_verb = (
            not before or has(before[-1:], "believing") or after[0].kind == "glue" or form == "ing"
        )
        return "is" if is_a_verb and not has(after[1:2], "be") else None
    openings = {("id", "base"): "would", ("ill", "base"): "will", ("were", "ing"): "is"}
    is_a_will = short == "ill" and not has(before[-2:], "be") and not after[0].word.can_be_noun
    return openings.get((short, form or "")) if is_a_will or not before else None


def _spell_out(tokens: list[Token]) -> None:
    for place, token in enumerate(tokens):
        if token.text not in ("'s", "'d", "its", "ill", "id", "were"):
            continue
        after = plain(tokens[place + 1 :])
        if after and (meant := _meaning_of(token.text, tokens[:place], after)):
            lemma = meant if meant == "would" else _LISTS[meant]
            token.text, token.kind, token.lists = meant, "glue", frozenset({_LISTS[meant]})
            token.word = token.word._replace(lemma=lemma, inflection="s")


def _stand_in(token: Token, before: Token | None, after: Token | None) -> str:
    if token.kind == "name":
        return "" if after and after.kind == "name" else "Kent"
    if token.text not in ("user", "the user"):
        return "5" if token.kind == "number" else {"i": "I", "@": "at"}.get(token.text, token.text)
    if after and after.text == "'s":
        return "Kent"
    is_an_object = before and before.among("preposition") and before.text not in ("as", "since")
    return "her" if is_an_object else "she"


def _shown(text: str, tokens: list[Token]) -> Iterator[tuple[str, Token]]:
    for before, token, after in zip([None, *tokens], tokens, [*tokens[1:], None], strict=False):
        is_hyphenated = after and after.kind == "word" and text[token.stop : after.start] == "-"
        if not (token.kind in ("cue", *TIMES) or (is_hyphenated and token.kind == "word")):
            yield _stand_in(token, before, after), token


def _opens_a_subject(opening: Token, following: Piece | None) -> bool:
    """As the first word does in "Running a shop and raising twins is hard"."""
    if not (following and following.joint == "and" and opening.word.inflection == "ing"):
        return False
    return following.tokens[0].word.inflection == "ing" and spells(following.tokens, "is", "are")


def _open(draft: Draft, piece: Piece, following: Piece | None) -> None:
    opening = next(iter(plain(piece.tokens)), None)
    if draft.words:
        draft.add(piece.opener.text if piece.opener else ",")
    elif piece.opener and piece.opener.among("question", "subordinator"):
        draft.add(piece.opener.text)
    elif not opening or _opens_a_subject(opening, following):
        return
    elif subject := _subject_for(opening, piece):
        draft.add(subject)
        draft.opening_verb = opening


def drafts_of(text: str, pieces: list[Piece]) -> list[Draft]:
    drafts: list[Draft] = []
    draft = outer = Draft()
    for piece, following in zip_longest(pieces, pieces[1:]):
        _spell_out(piece.tokens)
        start = piece.tokens[0].start
        if piece.joint not in _WITHIN_SENTENCE or len(draft.words) > LONGEST_PIECE:
            drafts.append(draft := Draft())
            outer = outer if piece.joint == "bracket" else draft
        elif outer is not draft and text.rfind(")", 0, start) > text.rfind("(", 0, start):
            draft = outer
        _open(draft, piece, following)
        for words, token in _shown(text, piece.tokens):
            draft.add(words, token)
    return [draft for draft in drafts if len(draft.words) > 1]

"""Makes plain sentences of a text's pieces, and puts the parser's findings back on its tokens.

The parser was trained on newspapers. It is shown one stand-in for every name, no dates or cues,
and a subject where the writer left it out: "Works at X" becomes "She works at Kent".
"""

from collections.abc import Iterator
from dataclasses import dataclass, field

from audit.claims.layout import LONGEST_PIECE, Piece
from audit.claims.parser import Analysis, Sentence
from audit.claims.tokens import AUXILIARIES, TIMES, Token, has

_WITHIN_SENTENCE = ("comma", "and", "subordinate", "relative")
_TAGS = {"base": "VBP", "s": "VBZ", "ing": "VBG", "ed": "VBD"}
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
    first, second, *_ = *tokens[:2], None, None
    if not (first and second and first.among(*AUXILIARIES)):
        return False
    if second.among("negation") and len(tokens) > 2:
        second = tokens[2]
    if second.among("subject", "thing-pronoun") and not (
        first.text == "has" and second.text != "it"
    ):
        return first.text != "had" and second.text not in (
            "everything",
            "something",
            "these",
            "those",
        )
    return first.among("modal", "will") and second.among("determiner")


def _subject_for(piece: Piece) -> tuple[str, Token] | None:
    """The words that a piece lacks, if it opens with its verb."""
    tokens = plain(piece.tokens)
    if not tokens or is_inverted(tokens):
        return None
    first, rest = tokens[0], piece.tokens[piece.tokens.index(tokens[0]) + 1 :]
    form = first.word.inflection
    if first.among(*AUXILIARIES):
        if piece.is_queried or form == "ing":
            return None
        return {"am": "I", "have": "I", "do": "I", "been": "She has"}.get(first.text, "She"), first
    if first.kind != "word" or form in (None, "base"):
        return None
    following = next(iter(plain(rest)), None)
    if (
        following
        and following.among(*AUXILIARIES, "owner")
        and following.text in ("'s", "is", "are", "was", "were", "has", "have")
    ):
        return None
    if form == "ing":
        is_compound = len(tokens) == 2 and not takes_complement(following) and piece.is_key
        return ("She is", first) if is_participle(first, rest) and not is_compound else None
    if form == "ed":
        if first.among("state-participle") and (not following or following.among("preposition")):
            return "She is", first
        is_adjective = not takes_complement(rest[0] if rest else None) and first.among(
            "state-participle", "temporary-adjective"
        )
        return None if is_adjective or (piece.is_key and not following) else ("She", first)
    has_own_verb = (
        following
        and following.kind == "word"
        and following.word.inflection == "ed"
        and takes_complement(rest[rest.index(following) + 1] if following is not rest[-1] else None)
    )
    is_noun = not first.word.is_english or (
        first.word.can_be_noun
        and (not rest or rest[0].text == "of" or first.among("person") or has_own_verb)
    )
    return None if is_noun else ("She", first)


def _spell_out(tokens: list[Token]) -> None:
    """'s, 'd and "its" can each stand for more than one word."""
    for place, token in enumerate(tokens):
        if token.text not in ("'s", "'d", "its", "ill", "id", "were"):
            continue
        after = plain(tokens[place + 1 :])
        if not after:
            continue
        form, follows_pronoun = (
            after[0].word.inflection,
            place
            and tokens[place - 1].among("subject", "thing-pronoun", "question")
            and not tokens[place - 1].text.endswith("user"),
        )
        if token.text == "'d" or (token.text in ("id", "ill") and not place and form == "base"):
            meant = "will" if token.text == "ill" else "had" if form == "ed" else "would"
        elif token.text == "were":
            meant = "is" if not place and form == "ing" else ""
        elif token.text == "its":
            is_verb = not place or after[0].kind == "glue" or form == "ing"
            meant = "is" if is_verb and not (len(after) > 1 and after[1].among("be")) else ""
        elif token.text != "'s":
            continue
        elif after[0].text in ("been", "got") or (
            form == "ed" and len(after) > 1 and (follows_pronoun or after[1].among("preposition"))
        ):
            meant = "is" if after[0].among("state-participle") else "has"
        else:
            has_own_verb = any(each.among(*AUXILIARIES) for each in tokens)
            is_progressive = (
                len(after) > 1 and after[1].kind == "glue" and is_participle(after[0], after[1:])
            )
            is_verb = after[0].text not in ("own", "other") and (
                after[0].among("determiner", "negation")
                or (after[0].among("preposition") and not has(tokens[:place], "be"))
            )
            meant = (
                "is" if follows_pronoun or is_verb or (is_progressive and not has_own_verb) else ""
            )
        if meant:
            name = {"is": "be", "has": "have", "had": "have", "would": "modal"}.get(meant, meant)
            token.text, token.kind, token.lists = meant, "glue", frozenset({name})
            token.word = token.word._replace(
                lemma=name if name != "modal" else meant, inflection="s"
            )


def _shown(text: str, tokens: list[Token]) -> Iterator[tuple[str, Token]]:
    for before, token, after in zip([None, *tokens], tokens, [*tokens[1:], None], strict=False):
        is_prefix = after and after.kind == "word" and text[token.stop : after.start] == "-"
        if token.kind == "cue" or token.kind in TIMES or (is_prefix and token.kind == "word"):
            continue
        if token.kind == "name":
            if not (after and after.kind == "name"):
                yield "Kent", token
        elif token.text in ("user", "the user"):
            is_object = (
                before and before.among("preposition") and before.text not in ("as", "since")
            )
            yield "Kent" if after and after.text == "'s" else "her" if is_object else "she", token
        else:
            yield (
                {"i": "I", "@": "at"}.get(
                    token.text, "5" if token.kind == "number" else token.text
                ),
                token,
            )


def drafts_of(text: str, pieces: list[Piece]) -> list[Draft]:
    drafts: list[Draft] = []
    draft = outer = Draft()
    for piece in pieces:
        _spell_out(piece.tokens)
        if piece.joint not in _WITHIN_SENTENCE or len(draft.words) > LONGEST_PIECE:
            draft = Draft()
            drafts.append(draft)
            outer = outer if piece.joint == "bracket" else draft
        elif outer is not draft and text.rfind(")", 0, piece.tokens[0].start) > text.rfind(
            "(", 0, piece.tokens[0].start
        ):
            draft = outer
        if draft.words:
            draft.add(piece.opener.text if piece.opener else ",")
        elif piece.opener and piece.opener.among("question", "subordinator"):
            draft.add(piece.opener.text)
        elif supplied := _subject_for(piece):
            draft.add(supplied[0])
            draft.opening_verb = supplied[1]
        for words, token in _shown(text, piece.tokens):
            draft.add(words, token)
    return [draft for draft in drafts if len(draft.words) > 1]

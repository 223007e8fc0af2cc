"""Finds a clause's verb among the parser's tags, and reads its tense and aspect."""

from typing import Literal, NamedTuple

from audit.claims.sentences import SUPPLIED, is_participle, plain, takes_complement
from audit.claims.tokens import AUXILIARIES, Token

Aspect = Literal[
    "standing",  # works, is employed
    "ongoing",  # is working, has been working, working
    "begun",  # started working
    "perfect",  # has worked
    "past",  # worked, used to work
    "past-ongoing",  # was working
]
FINITE = ("VBZ", "VBP", "VBD", "MD")
_MODIFIES = ("amod", "compound", "nmod")


class Verb(NamedTuple):
    main: Token
    aspect: Aspect
    helpers: tuple[Token, ...] = ()
    """Its auxiliaries, and the verbs that lead to it: "has been hoping to"."""

    @property
    def first(self) -> Token:
        return self.helpers[0] if self.helpers else self.main

    @property
    def lemma(self) -> str:
        return self.main.lemma

    @property
    def is_perfect(self) -> bool:
        chain = (*self.helpers, self.main)
        return self.aspect == "perfect" or any(token.text == "been" for token in chain)

    @property
    def is_passive(self) -> bool:
        follows_be = any(helper.among("be") for helper in self.helpers[-1:])
        return follows_be and self.main.word.inflection == "ed"

    @property
    def is_over(self) -> bool:
        return self.aspect in ("past", "perfect")

    def is_led_by(self, *lists: str) -> Token | None:
        return next((helper for helper in self.helpers if helper.among(*lists)), None)


def _is_verb(tokens: list[Token], place: int, *, may_open: bool) -> bool:
    token, before = tokens[place], tokens[place - 1] if place else None
    if token.among(*AUXILIARIES):
        return not (before and before.text == "to")
    if token.kind != "word" or token.among("feeling-in-ing") and not before:
        return False
    if token.role == SUPPLIED:
        return True
    form, rest = token.word.inflection, tokens[place + 1 :]
    if before and before.among("negation") and place > 1:
        before = tokens[place - 2]
    if before and before.among("subject"):
        # Whatever follows "I" is a verb, even "I main a healer".
        return before.text in ("i", "we") or bool(form and (form != "base" or token.tag in FINITE))
    if before and before.among("determiner", "preposition", "owner"):
        return before.text in ("that", "this", "all", "both") and (
            token.tag in FINITE or (form == "s" and not token.word.can_be_noun)
        )
    if (
        not before
        and token.among("guessing", "believing")
        and form == "base"
        and rest
        and rest[0].among("subject")
    ):
        return True  # "think I failed"
    if form == "ing":
        is_tagged = token.tag == "VBG" and token.role not in _MODIFIES
        return (is_tagged or not before) and is_participle(token, rest)
    if token.tag in FINITE or (token.tag in ("VB", "VBN") and token.role not in _MODIFIES):
        return bool(form) or (token.tag != "VB" and not token.word.is_english and bool(before))
    # The tagger takes many a verb for a plural: "and volunteers with X", "Sam banks with X".
    has_subject = before.kind == "name" or before.among("person") if before else may_open
    has_later_verb = any(each.tag in FINITE for each in rest)
    is_whole = (
        takes_complement(rest[0]) and rest[0].text != "of"
        if rest
        else bool(before and (before.among("person") or (place == 1 and before.kind == "name")))
    )
    return form == "s" and token.word.is_english and has_subject and is_whole and not has_later_verb


def _helps(auxiliary: Token, token: Token, rest: list[Token], *, is_bare: bool) -> bool:
    form = token.word.inflection
    if token.among(*AUXILIARIES):
        return token.text not in ("is", "are", "am", "was", "were", "has", "does", "did")
    if token.kind != "word":
        return False
    if auxiliary.among("be"):
        return is_participle(token, rest, after_be=True) or (form == "ed" and token.role != "amod")
    if auxiliary.among("have"):
        return (token.tag in ("VBN", "VBD") and token.role != "amod") or (
            form == "ed" and takes_complement(rest[0] if rest else None)
        )
    if auxiliary.among("do") and is_bare:
        return token.tag == "VB" and auxiliary.text != "does"
    return form == "base" or token.tag == "VB"


def _aspect(helpers: list[Token], main: Token, following: Token | None) -> Aspect:
    finite = helpers[0] if helpers else main
    is_past = finite.text in ("was", "were", "had", "did")
    if (
        (main.word.inflection == "ing" and main.text != "having")
        or (helpers and main.text == "having")
    ) or any(each.text == "being" for each in helpers):
        return "past-ongoing" if is_past else "ongoing"
    if is_past:
        return "past"
    if main.text != "got" and (main.text == "been" or any(each.among("have") for each in helpers)):
        return "perfect"
    if (
        helpers
        or main.among(*AUXILIARIES)
        or main.among("intending")
        and main.text.endswith("ed")
        and following
        and following.text == "to"
        and main.role != SUPPLIED
        and main.tag == "VBN"
    ):
        return "standing"
    is_state = main.among("state-participle") and (not following or following.among("preposition"))
    is_passive = is_state or bool(following and following.text == "by")
    return (
        "past"
        if (main.word.inflection == "ed" or (main.tag == "VBD" and main.among("one-form")))
        and not is_passive
        else "standing"
    )


def _group(tokens: list[Token], place: int) -> tuple[Verb, int]:
    """The auxiliaries from this place on with their main verb, and where that stands."""
    helpers: list[Token] = []
    while tokens[place].among(*AUXILIARIES):
        ahead = place + 1
        while ahead < len(tokens) and (
            tokens[ahead].among("negation", "subject") or tokens[ahead].text in ("all", "both")
        ):
            ahead += 1
        if ahead + 1 < len(tokens) and not tokens[ahead].tag and tokens[ahead].kind == "word":
            ahead += 1  # The first half of "house-sitting".
        elif (
            ahead + 2 < len(tokens)
            and tokens[place].among("be")
            and tokens[ahead].kind == "word"
            and tokens[ahead].word.can_be_noun
            and tokens[ahead].word.inflection != "ing"
            and tokens[ahead + 1].word.inflection == "ing"
            and tokens[ahead + 2].among("preposition")
            and not tokens[ahead].among("person", "compound-head")
            and tokens[ahead].tag != "JJ"
        ):
            ahead += 1  # "is camp hosting at"
        if ahead == len(tokens) or not _helps(
            tokens[place], tokens[ahead], tokens[ahead + 1 :], is_bare=ahead == place + 1
        ):
            break
        helpers.append(tokens[place])
        place = ahead
    following = tokens[place + 1] if place + 1 < len(tokens) else None
    return Verb(tokens[place], _aspect(helpers, tokens[place], following), tuple(helpers)), place


def _second_verb(tokens: list[Token], verb: Verb, place: int) -> int | None:
    """Where the verb stands that this one only leads to: "plans to work", "keeps working"."""
    lead, rest = verb.main, tokens[place + 1 : place + 4]
    if (
        lead.text in ("am", "is", "are")
        and len(rest) > 1
        and rest[0].text == "to"
        and any(token.among("subject") for token in tokens[:place])
    ):
        return place + 2  # "is to give a speech"
    if lead.among("be") and rest and rest[0].among("intending"):
        lead, rest, place = rest[0], tokens[place + 2 : place + 5], place + 1  # "is due to start"
    if len(rest) > 1 and rest[0].text == "to" and rest[1].word.inflection in ("base", "ed"):
        is_verb = rest[1].tag in ("VB", "VBN") or not rest[1].word.can_be_noun or lead.lemma != "go"
        leads = (
            lead.among("intending", "starting", "continuing", "weighing", "have")
            or lead.text == "used"
        )
        return place + 2 if leads and is_verb and rest[1].kind != "name" else None
    skipped = bool(rest) and rest[0].text in (
        "about",
        "of",
        "on",
        "towards",
        "toward",
        "up",
        "into",
    )
    if len(rest) > skipped and (
        rest[skipped].word.inflection == "ing" or rest[skipped].text == "being"
    ):
        kinds = (
            ("weighing", "wishing")
            if skipped
            else ("weighing", "starting", "stopping", "continuing")
        )
        is_verb = is_participle(rest[skipped], tokens[place + skipped + 2 :], after_be=True)
        return (
            place + skipped + 1
            if lead.among(*kinds) and is_verb and lead.lemma != "manage"
            else None
        )
    return None


def _chained(tokens: list[Token], place: int) -> Verb:
    verb, place = _group(tokens, place)
    while (second := _second_verb(tokens, verb, place)) is not None:
        lead, between = verb.main, tokens[place + 1 : second]
        inner, place = _group(tokens, second)
        aspect = (
            inner.aspect if inner.aspect == "ongoing" and lead.among("continuing") else verb.aspect
        )
        if lead.among("starting") and verb.aspect != "ongoing":
            aspect = "begun" if verb.is_over else "standing"
        elif lead.text == "used":
            aspect = "standing" if verb.helpers and verb.helpers[-1].among("be") else "past"
        elif lead.among("stopping") and verb.is_over:
            aspect = "past"
        verb = Verb(inner.main, aspect, (*verb.helpers, lead, *between, *inner.helpers))
    return verb


def find_verb(clause: list[Token], *, may_open: bool = False) -> Verb | None:
    """`may_open` says that the clause may share the subject of the one before."""
    tokens = plain(clause)
    places = (at for at in range(len(tokens)) if _is_verb(tokens, at, may_open=may_open))
    place = next(places, None)
    if place is None:
        return None
    # A participle before the real verb only describes the subject: "The laptop used is new".
    if place and tokens[place].tag in ("VBN", "VBG") and tokens[place].role == "acl":
        place = next((at for at in places if tokens[at].tag in FINITE), place)
    return _chained(tokens, place)

"""Finds a clause's verb among the parser's tags, and reads its tense and aspect."""

from typing import Literal, NamedTuple

from audit.claims.sentences import SUPPLIED, is_participle, plain, takes_complement
from audit.claims.tokens import AUXILIARIES, Token, has, spells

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


def _is_a_plural_by_mistake(
    token: Token, before: Token | None, rest: list[Token], *, is_someone: bool
) -> bool:
    """The tagger takes many a verb for one: "and volunteers with X", "Sam banks with X"."""
    if (
        token.word.inflection != "s"
        or not token.word.is_english
        or any(t.tag in FINITE for t in rest)
    ):
        return False
    if rest:
        is_done_by_someone = bool(before and before.among("person") and token.among("human-verb"))
        return (is_done_by_someone or takes_complement(rest[0])) and rest[0].text != "of"
    return bool(before and (before.among("person") or (is_someone and before.kind == "name")))


def _is_verb_after(before: Token, token: Token) -> bool | None:
    """If the small word before it settles that."""
    form = token.word.inflection
    if token.tag == "RB" and not form:
        return False  # "I almost moved"
    if before.among("subject"):  # Whatever follows "I" is a verb, even "I main a healer".
        return before.text in ("i", "we") or bool(form and (form != "base" or token.tag in FINITE))
    if before.among("determiner", "preposition", "owner"):
        is_finite = token.tag in FINITE or (form == "s" and not token.word.can_be_noun)
        return is_finite and before.text in ("that", "this", "all", "both")
    return None


def _is_verb(tokens: list[Token], place: int, *, may_open: bool) -> bool:
    token, rest, before = tokens[place], tokens[place + 1 :], tokens[place - 1] if place else None
    if token.among(*AUXILIARIES):
        return not (before and before.text == "to")
    if token.kind != "word" or (token.among("feeling-in-ing") and not before):
        return False
    if token.role == SUPPLIED:
        return True
    if before and before.among("negation") and place > 1:
        before = tokens[place - 2]
    if before and (verdict := _is_verb_after(before, token)) is not None:
        return verdict
    form, is_a_modifier = token.word.inflection, token.role in _MODIFIES
    if (
        not before
        and form == "base"
        and token.among("guessing", "believing")
        and has(rest[:1], "subject")
    ):
        return True  # "think I failed"
    if form == "ing":
        return ((token.tag == "VBG" and not is_a_modifier) or not before) and is_participle(
            token, rest
        )
    if token.tag in FINITE or (token.tag in ("VB", "VBN") and not is_a_modifier):
        return bool(form or (before and token.tag != "VB" and not token.word.is_english))
    has_subject = before.kind == "name" or before.among("person") if before else may_open
    return has_subject and _is_a_plural_by_mistake(
        token, before, rest, is_someone=place == 1 or has(tokens[:place], "person")
    )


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


def _is_a_past_tense(main: Token, following: list[Token]) -> bool:
    """With no auxiliary. "Based in X", "owned by X" and "a trip planned to" are states."""
    is_a_state = main.among("state-participle") and (not following or has(following, "preposition"))
    is_a_plan = main.among("intending") and main.tag == "VBN" and main.role != SUPPLIED
    if is_a_state or spells(following, "by") or (is_a_plan and spells(following, "to")):
        return False
    return main.word.inflection == "ed" or (main.tag == "VBD" and main.among("one-form"))


def _aspect(helpers: list[Token], main: Token, following: list[Token]) -> Aspect:
    is_past = spells([*helpers, main][:1], "was", "were", "had", "did")
    is_a_participle = main.word.inflection == "ing" and (helpers or main.text != "having")
    if is_a_participle or spells(helpers, "being"):
        return "past-ongoing" if is_past else "ongoing"
    if is_past:
        return "past"
    if main.text == "been" or (has(helpers, "have") and main.text != "got"):
        return "perfect"
    is_alone = not (helpers or main.among(*AUXILIARIES))
    return "past" if is_alone and _is_a_past_tense(main, following) else "standing"


def _opens_a_compound(auxiliary: Token, tokens: list[Token]) -> bool:
    """As "house" does in "is house-sitting", and "camp" in "is camp hosting at"."""
    if len(tokens) < 2 or (noun := tokens[0]).kind != "word":
        return False
    is_a_noun = noun.word.can_be_noun and noun.word.inflection != "ing" and noun.tag != "JJ"
    is_a_verb = tokens[1].word.inflection == "ing" and has(tokens[2:3], "preposition")
    is_plain = auxiliary.among("be") and not noun.among("person", "compound-head")
    return not noun.tag or (is_plain and is_a_noun and is_a_verb)


def _group(tokens: list[Token], place: int) -> tuple[Verb, int]:
    """The auxiliaries from this place on with their main verb, and where that stands."""
    helpers: list[Token] = []
    while (auxiliary := tokens[place]).among(*AUXILIARIES):
        ahead = place + 1
        while has(tokens[ahead:][:1], "negation", "subject") or spells(
            tokens[ahead:][:1], "all", "both"
        ):
            ahead += 1
        ahead += _opens_a_compound(auxiliary, tokens[ahead : ahead + 3])
        rest = tokens[ahead:]
        if not (rest and _helps(auxiliary, rest[0], rest[1:], is_bare=ahead == place + 1)):
            break
        helpers.append(auxiliary)
        place = ahead
    aspect = _aspect(helpers, tokens[place], tokens[place + 1 : place + 2])
    return Verb(tokens[place], aspect, tuple(helpers)), place


def _leads_to_an_infinitive(lead: Token, verb: Token) -> bool:
    is_a_place = lead.lemma == "go" and verb.word.can_be_noun and verb.tag not in ("VB", "VBN")
    leads = (
        lead.among("intending", "starting", "continuing", "weighing", "have") or lead.text == "used"
    )
    return leads and not is_a_place and verb.kind != "name"


def _participle_after(lead: Token, rest: list[Token]) -> int | None:
    """How far on it stands: "keeps working", "thinks about working"."""
    gap = int(spells(rest[:1], "about", "of", "on", "towards", "toward", "up", "into"))
    if len(rest) <= gap or lead.lemma == "manage":
        return None
    kinds = ("wishing",) if gap else ("starting", "stopping", "continuing")
    is_a_verb = is_participle(rest[gap], rest[gap + 1 :], after_be=True)
    return gap + 1 if is_a_verb and lead.among("weighing", *kinds) else None


def _second_verb(tokens: list[Token], place: int) -> int | None:
    """Where the verb stands that this one only leads to: "plans to work", "keeps working"."""
    lead, rest = tokens[place], tokens[place + 1 :]
    is_to = lead.text in ("am", "is", "are") and len(rest) > 1 and rest[0].text == "to"
    if is_to and has(tokens[:place], "subject"):
        return place + 2  # "is to give a speech"
    if lead.among("be") and has(rest[:1], "intending"):
        lead, rest, place = rest[0], rest[1:], place + 1  # "is due to start"
    if len(rest) > 1 and rest[0].text == "to" and rest[1].word.inflection in ("base", "ed"):
        is_a_habit = lead.lemma == "go" and spells(tokens[:place], "been")  # "been going to spin"
        return place + 2 if _leads_to_an_infinitive(lead, rest[1]) and not is_a_habit else None
    distance = _participle_after(lead, rest)
    return place + distance if distance else None


def _chained(tokens: list[Token], place: int) -> Verb:
    verb, place = _group(tokens, place)
    while (second := _second_verb(tokens, place)) is not None:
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

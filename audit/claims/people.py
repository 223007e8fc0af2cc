"""Whose fact each claim is."""

from audit.claims.claim import Claim, Party, Who
from audit.claims.layout import OPENS_SENTENCE
from audit.claims.sentences import plain
from audit.claims.tokens import Token

SPEAKER = Who("speaker")
_THIRD_PERSON = ("he", "she", "his", "her")


def _is_a_role(token: Token, after: Token | None, *, is_owned: bool) -> bool:
    """Tells "my student" from "my student loan". Any word will do before a name: "my tank Jo"."""
    if token.kind != "word" or (
        after and after.kind == "word" and not after.among("person") and after.word.is_english
    ):
        return False
    return token.among("person") or bool(
        is_owned
        and after
        and after.kind == "name"
        and token.text.endswith(("er", "or", "ist", "ant"))
    )


def _noun_phrase(tokens: list[Token]) -> Who | None:
    phrase: list[Token] = []
    for token in plain(tokens):
        if token.among("preposition", "linker") and token.text not in (
            "named",
            "called",
            "of",
            "that",
        ):
            if phrase and not phrase[0].among("preposition"):
                break
            phrase = []
        phrase.append(token)
    if not phrase or (phrase[0].among("preposition") and not phrase[-1].among("subject")):
        return None
    if phrase[-1].among("subject") and not any(token.text == "and" for token in phrase):
        phrase = phrase[-1:]
    party: Party | None = next(
        (
            "speaker" if t.among("speaker") else "listener"
            for t in phrase
            if t.among("speaker", "listener")
        ),
        None,
    )
    pairs = zip(phrase, [*phrase[1:], None], strict=True)
    roles = frozenset(
        token.lemma for token, after in pairs if _is_a_role(token, after, is_owned=bool(party))
    )
    head = phrase[-1]
    is_thing = (
        head.lemma not in roles
        and head.kind != "name"
        and not head.among("subject", "speaker", "group")
        and not (roles and not head.word.is_english)
    ) or head.text == "it"
    names = frozenset(token.text for token in phrase if token.kind == "name")
    is_shared = any(token.text in ("and", "we") for token in phrase) or head.among("group")
    return Who(party, roles, names, is_thing, is_shared)


def last_person(tokens: list[Token]) -> Who | None:
    """The last one that the tokens bring up, whom "she" or "who" may then mean."""
    tokens = plain(tokens)
    for place in reversed(range(len(tokens))):
        after = tokens[place + 1] if place + 1 < len(tokens) else None
        if _is_a_role(tokens[place], after, is_owned=False):
            names = [token.text for token in tokens[place + 1 : place + 3] if token.kind == "name"]
            return Who(None, frozenset({tokens[place].lemma}), frozenset(names))
    return None


def _antecedent(before: Claim) -> Who:
    """What a relative clause is about."""
    ending = plain(before.tokens)[-3:]
    if (
        before.verb
        and before.verb.lemma == "be"
        and before.opener is None
        and not before.who.is_thing
        and not any(t.among("preposition") for t in before.complement)
    ):
        return before.who  # "is a nurse who works at X"
    if ending and ending[-1].among("speaker"):
        return SPEAKER
    return last_person(ending) or Who(is_thing=True)


def _of_phrase(claim: Claim) -> Who | None:
    """As in "Sister's employer: X" and "Family: daughter Jo"."""
    keyed = _noun_phrase(claim.keys) if claim.keys else None
    if keyed and keyed.roles - {"family"}:
        return keyed
    opening = _noun_phrase(claim.tokens[:4])
    is_owned = claim.tokens[0].among("owner") or (keyed and keyed.roles)
    return opening if opening and opening.roles and is_owned else None


def name_subjects(claims: list[Claim]) -> None:
    other: Who | None = None
    for before, claim in zip([None, *claims], claims, strict=False):
        who = _noun_phrase(claim.subject) if claim.verb else _of_phrase(claim)
        pronoun = next((t for t in plain(claim.subject)[:1] if t.among("pronoun")), None)
        if (
            claim.verb
            and claim.verb.first.among("be")
            and claim.subject
            and claim.subject[-1].text == "there"
        ):
            who = Who(is_thing=True)
        if who and pronoun:
            # A note's "they" is the user, or whoever it began with.
            first = claims[0].who if before else SPEAKER
            is_note = first.party != "speaker" or any(
                t.text.endswith("user") for t in claims[0].tokens
            )
            meant = first if is_note and not first.is_thing and not other else other
            if pronoun.text in ("they", "their"):
                meant = first if is_note else Who(is_thing=True)
            meant = meant or Who("someone")
            who = (
                who._replace(party=meant.party)
                if who.roles
                else meant._replace(is_thing=who.is_thing or meant.is_thing)
            )
        elif not who and before and claim.joint not in OPENS_SENTENCE:
            main = next(
                (
                    each
                    for each in reversed(claims[max(claim.place - 4, 0) : claim.place])
                    if each.joint not in ("relative", "bracket")
                ),
                before,
            )
            who = (
                _antecedent(before)
                if claim.joint == "relative"
                else (claim.host or main).who._replace(is_implied=True)
            )
        claim.who = (
            who or (_of_phrase(claim) if claim.keys else None) or SPEAKER._replace(is_implied=True)
        )
        is_other = claim.who.roles or claim.who.party == "someone"
        other = (
            claim.who._replace(is_thing=False) if is_other else last_person(claim.tokens) or other
        )

"""Whose fact each claim is."""

from audit.claims.claim import Claim, Party, Who
from audit.claims.layout import OPENS_SENTENCE
from audit.claims.lexicon import SAME_PERSON, TOPICS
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
    is_a_doer = (
        token.lemma.endswith(("er", "or", "ist", "ian", "mate", "man", "ee"))
        and not token.among("no-person")
        and token.tag != "JJR"
    )
    is_a_thing = token.lemma in TOPICS["vehicle"] | TOPICS["gear"] or token.among("no-person")
    is_a_noun = token.tag == "NN" or not token.word.is_english
    is_titled = after and after.kind == "name" and is_a_noun and not is_a_thing
    return token.among("person") or bool(is_owned and (is_a_doer or is_titled))


def _noun_phrase(tokens: list[Token]) -> Who | None:
    phrase: list[Token] = []
    for token in plain(tokens):
        if token.among("preposition", "linker") and token.text not in ("named", "called", "of"):
            if phrase and not phrase[0].among("preposition"):
                break
            phrase = []
        if not token.among("linker"):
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


def _antecedent(claim: Claim, before: Claim) -> Who:
    """What a relative clause is about."""
    ending = plain(before.tokens)[-3:]
    is_equated = (
        before.verb
        and before.verb.lemma == "be"
        and not before.who.is_thing
        and not any(token.among("preposition") for token in before.complement)
    )
    if is_equated:
        return before.who._replace(is_implied=True)  # "is a nurse who works at X"
    if ending and ending[-1].among("speaker"):
        return SPEAKER
    is_someone = claim.opener and claim.opener.text == "who"
    last = frozenset(token.lemma for token in ending[-1:] if token.is_content)
    return last_person(ending) or (Who(roles=last) if is_someone and last else Who(is_thing=True))


def _of_phrase(claim: Claim) -> Who | None:
    """As in "Sister's employer: X" and "Family: daughter Jo", but not "Dentist: Dr Jo"."""
    keyed = _noun_phrase(claim.keys) if claim.keys else None
    if keyed and keyed.roles - {"family"}:
        return (
            keyed
            if keyed.is_thing
            or claim.verb
            or claim.tokens[0].kind not in ("name",)
            and not claim.tokens[0].among("title")
            else None
        )
    opening = _noun_phrase(claim.tokens[:4])
    is_owned = claim.tokens[0].among("owner") or (keyed and keyed.roles)
    return opening if opening and opening.roles and is_owned else None


def _meant_by(pronoun: Token, claims: list[Claim], other: Who | None) -> Who:
    """A note's "they" or "she" is the user, unless it has brought up someone else."""
    first = claims[0]
    is_note = (
        any(token.text.endswith("user") for token in first.tokens)
        or first.who.party != "speaker"
        and bool(first.who.names)
    )
    if pronoun in first.tokens:
        return SPEAKER if pronoun.text.startswith("the") else Who("someone")
    if pronoun.text.startswith("the"):
        return first.who if is_note and not first.who.is_thing else Who(is_thing=True)
    return other or (first.who._replace(is_thing=False) if is_note else Who("someone"))


def _inherited(claims: list[Claim], claim: Claim) -> Who:
    before = claims[claim.place - 1]
    if claim.joint == "relative" and before.verb and claim.span[0] < before.verb.first.start:
        return before.who._replace(is_implied=True)  # "Jo, who teaches, lives here"
    if claim.joint == "relative":
        return _antecedent(claim, before)
    earlier = reversed(claims[max(claim.place - 4, 0) : claim.place])
    main = next((each for each in earlier if each.joint not in ("relative", "bracket")), before)
    beside = (
        last_person(plain(before.tokens)[-2:])
        if claim.joint == "comma" and not plain(claim.subject) and not last_person(claim.tokens)
        else None
    )
    is_anothers = beside and (
        any(token.among("owner") for token in before.tokens[-4:])
        or any(role in SAME_PERSON for role in beside.roles)
    )
    is_oneself = before.verb and before.verb.lemma == "be" and before.who == SPEAKER
    if beside and is_anothers and not is_oneself and (not claim.verb or not before.verb):
        return beside._replace(is_guessed=True)  # "my father, a stroke at 64"
    return (claim.host or main).who._replace(is_implied=True)


def name_subjects(claims: list[Claim]) -> None:
    other: Who | None = None
    for claim in claims:
        who = _noun_phrase(claim.subject) if claim.verb else _of_phrase(claim)
        if (
            claim.verb
            and claim.verb.main.among("providing")
            and not (claim.verb.lemma == "get" and who == SPEAKER)
            and any(token.text in ("him", "her") for token in claim.complement[:1])
            and not any(token.kind == "word" for token in claim.complement[1:2])
        ):
            who = (other or Who("someone"))._replace(is_guessed=True)  # "The vet put him on X"
        pronoun = next(
            (token for token in plain(claim.subject)[-3:] if token.among("pronoun")), None
        )
        if who and pronoun:
            meant = _meant_by(pronoun, claims, other)
            who = (
                who._replace(party=meant.party)
                if who.roles
                else meant._replace(is_thing=who.is_thing or meant.is_thing, is_guessed=True)
            )
        elif not who and claim.place and claim.joint not in OPENS_SENTENCE:
            who = _inherited(claims, claim)
        claim.who = (
            who or (_of_phrase(claim) if claim.keys else None) or SPEAKER._replace(is_implied=True)
        )
        is_other = claim.who.roles or claim.who.party == "someone"
        other = (
            claim.who._replace(is_thing=False) if is_other else last_person(claim.tokens) or other
        )

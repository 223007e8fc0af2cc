"""Whose fact each claim is."""

from itertools import zip_longest

from audit.claims.claim import Claim, Party, Who
from audit.claims.layout import OPENS_SENTENCE
from audit.claims.lexicon import SAME_PERSON, TOPICS
from audit.claims.sentences import plain
from audit.claims.tokens import Token, first, has, spells

SPEAKER = Who("speaker")
_SOMEONE, _A_THING = Who("someone"), Who(is_thing=True)
_DOERS = ("er", "or", "ist", "ian", "mate", "man", "ee")
_THINGS = TOPICS["vehicle"] | TOPICS["gear"]


def _is_a_role(token: Token, after: Token | None, *, is_owned: bool) -> bool:
    """Tells "my student" from "my student loan". Any noun will do before a name: "my tank Jo"."""
    is_a_compound = (
        after and after.kind == "word" and after.word.is_english and not after.among("person")
    )
    if (
        token.kind != "word"
        or is_a_compound
        or (token.word.inflection == "ing" and token.word.is_english)
    ):
        return False
    if token.among("person") or not is_owned or token.among("no-person"):
        return token.among("person")
    is_a_noun = (token.tag == "NN" or not token.word.is_english) and token.lemma not in _THINGS
    is_a_title = bool(after and after.kind == "name") and is_a_noun
    return is_a_title or (token.lemma.endswith(_DOERS) and token.tag != "JJR")


def _head_phrase(tokens: list[Token]) -> list[Token]:
    """Without what leads to it or hangs on it: "at work | my boss | in Leeds"."""
    phrase: list[Token] = []
    for token in plain(tokens):
        if token.among("preposition", "linker") and token.text not in ("named", "called", "of"):
            if phrase and not phrase[0].among("preposition"):
                break
            phrase = []
        if not token.among("linker"):
            phrase.append(token)
    if has(phrase[-1:], "subject"):
        return phrase if spells(phrase, "and") else phrase[-1:]
    return [] if has(phrase[:1], "preposition") else phrase


def _noun_phrase(tokens: list[Token]) -> Who | None:
    if not (phrase := _head_phrase(tokens)):
        return None
    party: Party | None = None
    if pronoun := first(phrase, "speaker", "listener"):
        party = "speaker" if pronoun.among("speaker") else "listener"
    pairs = zip_longest(phrase, phrase[1:])
    roles = frozenset(t.lemma for t, after in pairs if _is_a_role(t, after, is_owned=bool(party)))
    head = phrase[-1]
    is_a_name = head.kind == "name" or (roles and not head.word.is_english)
    is_someone = is_a_name or head.lemma in roles or head.among("subject", "speaker", "group")
    return Who(
        party,
        roles,
        names=frozenset(token.text for token in phrase if token.kind == "name"),
        is_thing=not is_someone or head.text == "it",
        is_shared=spells(phrase, "and", "we") or head.among("group"),
    )


def last_person(tokens: list[Token]) -> Who | None:
    """The last one that the tokens bring up, whom "she" or "who" may then mean."""
    tokens = plain(tokens)
    for place in reversed(range(len(tokens))):
        after = tokens[place + 1 : place + 3]
        if _is_a_role(tokens[place], next(iter(after), None), is_owned=False):
            names = frozenset(token.text for token in after if token.kind == "name")
            return Who(None, frozenset({tokens[place].lemma}), names)
    return None


def _antecedent(claim: Claim, before: Claim) -> Who:
    """What a relative clause is about."""
    is_inside = before.verb and claim.span[0] < before.verb.first.start  # "Jo, who sings, is here"
    is_equated = before.verb and before.has_verb("be") and not before.who.is_thing
    if is_inside or (is_equated and not has(before.complement, "preposition")):  # "is a nurse who"
        return before.who._replace(is_implied=True)
    ending = plain(before.tokens)[-3:]
    if has(ending[-1:], "speaker"):
        return SPEAKER
    last = frozenset(token.lemma for token in ending[-1:] if token.is_content)
    return last_person(ending) or (
        Who(roles=last) if claim.conjunction == "who" and last else _A_THING
    )


def _of_phrase(claim: Claim) -> Who | None:
    """As in "Sister's employer: X" and "Family: daughter Jo", but not "Dentist: Dr Jo"."""
    keyed, value = _noun_phrase(claim.keys), claim.tokens[0]
    if keyed and keyed.roles - {"family", "pet", "guest"}:
        only_names_them = not claim.verb and (value.kind == "name" or value.among("title"))
        return None if only_names_them and not keyed.is_thing else keyed
    opening = _noun_phrase(claim.tokens[:4])
    is_owned = value.among("owner") or (keyed and keyed.roles and value.kind != "number")
    return opening if opening and opening.roles and is_owned else None


def _meant_by(pronoun: Token, opening: Claim, other: Who | None) -> Who:
    """A note's "they" or "she" is the user, unless it has brought up someone else."""
    is_plural, who = pronoun.text.startswith("the"), opening.who
    if pronoun in opening.tokens:
        return SPEAKER if is_plural else _SOMEONE
    is_a_note = spells(opening.tokens, "user", "the user") or (who.names and who.party != "speaker")
    if is_plural:
        return who if is_a_note and not who.is_thing else _A_THING
    return other or (who._replace(is_thing=False) if is_a_note else _SOMEONE)


def _described(claim: Claim, before: Claim) -> Who | None:
    """The person that a phrase stands beside: "my father, a stroke at 64"."""
    if claim.joint != "comma" or plain(claim.subject) or (claim.verb and before.verb):
        return None
    beside = last_person(plain(before.tokens)[-2:])
    is_oneself = before.verb and before.has_verb("be") and before.who == SPEAKER
    if not beside or is_oneself or last_person(claim.tokens):
        return None
    is_anothers = has(before.tokens[-4:], "owner") or any(
        role in SAME_PERSON for role in beside.roles
    )
    return beside._replace(is_guessed=True) if is_anothers else None


def _inherited(claims: list[Claim], claim: Claim) -> Who:
    before = claims[claim.place - 1]
    if claim.joint == "relative":
        return _antecedent(claim, before)
    earlier = reversed(claims[max(claim.place - 4, 0) : claim.place])
    main = next((each for each in earlier if each.joint not in ("relative", "bracket")), before)
    return _described(claim, before) or (claim.host or main).who._replace(is_implied=True)


def _is_done_to_another(claim: Claim, subject: Who | None) -> bool:
    """As in "The vet put him on X"."""
    if not (claim.verb and claim.has_verb("providing")) or (claim.verb.lemma, subject) == (
        "get",
        SPEAKER,
    ):
        return False
    # Not in "gave her pills" or "buy her a laptop".
    is_an_owner = any(t.kind == "word" or t.among("determiner") for t in claim.complement[1:2])
    return spells(claim.complement[:1], "him", "her") and not is_an_owner


def _subject(claims: list[Claim], claim: Claim, other: Who | None) -> Who | None:
    """`other` is the last person that the text has brought up."""
    is_a_prefix = claim.keys and not any(
        token.tag for token in claim.subject
    )  # "Task: red-teaming"
    who = (
        (None if is_a_prefix else _noun_phrase(claim.subject)) if claim.verb else _of_phrase(claim)
    )
    if _is_done_to_another(claim, who):
        who = (other or _SOMEONE)._replace(is_guessed=True)
    if not who:
        runs_on = claim.place and claim.joint not in OPENS_SENTENCE
        return _inherited(claims, claim) if runs_on else _of_phrase(claim) if claim.keys else None
    if not (pronoun := first(plain(claim.subject)[-3:], "pronoun")):
        return who
    meant = _meant_by(pronoun, claims[0], other)
    if who.roles:
        return who._replace(party=meant.party)
    return meant._replace(is_thing=who.is_thing or meant.is_thing, is_guessed=True)


def name_subjects(claims: list[Claim]) -> None:
    other: Who | None = None
    for claim in claims:
        claim.who = _subject(claims, claim, other) or SPEAKER._replace(is_implied=True)
        if claim.who.roles or claim.who.party == "someone":
            other = claim.who._replace(is_thing=False)
        elif not (claim.verb and claim.has_verb("be") and claim.who == SPEAKER):
            other = last_person(claim.tokens) or other

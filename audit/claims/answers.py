"""What a message means, given the question before it and its own earlier clauses."""

from dataclasses import replace
from itertools import pairwise

from audit.claims.claim import Claim
from audit.claims.likeness import Vocabulary, is_rare
from audit.claims.sentences import SUPPLIED, plain
from audit.claims.tokens import Token, has, spells

_LONGEST_ANSWER = 3
"""In clauses. What follows them no longer leans on the question."""


def leans_on_a_question(claim: Claim) -> bool:
    is_only_asides = all(token.among("aside") or token.kind == "name" for token in claim.tokens)
    is_a_greeting = not claim.verb and is_only_asides and has(claim.tokens, "aside")
    is_incomplete = not claim.verb or claim.is_comment or has(claim.tokens[:1], "yes", "no")
    return is_incomplete and not is_a_greeting


def _answer(claim: Claim, question: Claim, words: list[Token]) -> Claim:
    is_complete = claim.verb or (claim.negation and claim.words)
    is_of_another = not claim.verb and (question.who.is_thing or question.who.roles)
    return replace(
        claim,
        borrowed=words,
        host=claim.host if is_complete else question,
        is_comment=claim.is_comment and bool(claim.place),
        who=question.who._replace(party="speaker") if is_of_another else claim.who,
    )


def _corrects(answer: Claim, question: Claim) -> bool:
    """As "no mysql" does, of "Is it Postgres?". It names another thing, and denies none."""
    is_a_name = all(token.kind == "number" or is_rare(token) for token in answer.words)
    names_one = any(map(is_rare, question.words)) and not has(question.all_tokens, "question")
    is_new = not Vocabulary(question.words).overlap(answer.words)
    opens_with_no = spells(answer.tokens[:1], "no") and bool(answer.words)
    return opens_with_no and is_a_name and names_one and is_new


def answering(claims: list[Claim], asked: list[Claim]) -> list[Claim]:
    """Gives "Only till May" the words and the verb of "Are you still living in Denver?"."""
    questions = [claim for claim in asked if claim.is_queried]
    if not questions:
        return claims
    question = replace(questions[-1], place=-1)
    words = [token for each in asked if each.sentence == question.sentence for token in each.words]
    opening, *rest = claims
    answers = [_answer(opening, question, words)]
    if _corrects(opening, question):
        return [replace(answers[0], negation=None), *rest]
    if (
        opening.tokens[0].among("no")
        and len(plain(opening.tokens)) == 1
        and question.conjunction != "or"
    ):
        return [replace(answers[0], negation=opening.tokens[0]), *rest]
    for claim in rest[: _LONGEST_ANSWER - 1]:
        stands_alone = claim.verb and not spells(claim.complement[:1], "one", "it", "them")
        if stands_alone or claim.sentence != opening.sentence:
            break
        answers.append(_answer(claim, question, words))
    return answers + claims[len(answers) :]


def _is_asked_without_a_mark(claim: Claim) -> bool:
    """A note may open with "Is"; a message that does so is asking."""
    if not claim.verb or claim.verb.first.role != SUPPLIED or claim.negation or claim.borrowed:
        return False
    opening = claim.evidence(claim.verb.first).words.lower()
    return opening in ("is", "are", "does", "should", "would") and not has(
        claim.tokens[1:2], "liking"
    )


def as_spoken(claims: list[Claim]) -> list[Claim]:
    """With what holds of a message, and not of a note."""
    for before, claim in pairwise(claims):
        if spells(claim.complement, "there"):  # "I was born there"
            claim.borrowed = claim.borrowed + [t for t in before.complement if t.kind == "name"]
    for claim in claims:
        if claim.verb and _is_asked_without_a_mark(claim):
            claim.modality, claim.stance = "asked", claim.verb.first
    return claims


def asks_about(question: Claim, token: Token) -> bool:
    """A bare "Do you?" asks about all that came before it."""
    is_bare = len(question.tokens) == 2 and question.tokens[1].text == "you"
    return question.is_queried and (is_bare or Vocabulary(question.words).has(token))


def asks_whether(question: Claim, token: Token) -> bool:
    """Whether a yes or a no would settle this word."""
    words = question.all_tokens
    is_open = has(words, "question", "negation") or spells(words, "or", "always")
    in_doubt = Vocabulary(each for each in question.words if not question.takes_for_granted(each))
    return in_doubt.has(token) and not is_open


def yes_or_no(tokens: list[Token]) -> Token | None:
    """The word, if a message opens with one."""
    words = [token for token in tokens if token.kind != "punctuation" and not token.among("aside")]
    is_a_no = spells(words[:1], "none", "never") or (
        spells(words[:1], "not") and spells(words[1:2], "yet", "really", "mine")
    )
    return words[0] if is_a_no or has(words[:1], "yes", "no") else None

"""Whether each claim is asserted, doubted, planned, asked or supposed, and whether it is denied."""

from itertools import pairwise

from audit.claims.claim import Claim, Modality
from audit.claims.layout import OPENS_SENTENCE
from audit.claims.sentences import is_inverted, plain
from audit.claims.tokens import Token, first, has, spells
from audit.claims.verbs import Verb

Stance = tuple[Modality, Token | None]
_FACT: Stance = "fact", None
_AFTER_A_VERB: dict[str, Modality] = {
    "supposing": "supposed",
    "believing": "hedged",
    "hedge": "hedged",
    "wishing": "planned",
    "asking": "asked",
}


def _cues(claim: Claim) -> list[Token]:
    return [token for token in claim.tokens if token.kind == "cue"]


def _supposition(claim: Claim) -> Token | None:
    if claim.conjunction in ("if", "unless"):
        return claim.opener
    if claim.tokens[0].text in ("say", "assume") and claim.joint in OPENS_SENTENCE:
        return claim.tokens[0]  # "Say I had a boat"
    return first(claim.keys + plain(claim.tokens)[:1] + _cues(claim), "supposing")


def _opens_as_a_question(claim: Claim, tokens: list[Token]) -> bool:
    if claim.joint not in (*OPENS_SENTENCE, "comma", "and", "dash", "subordinate"):
        return False
    if tokens[0].among("requesting") and tokens[0].word.inflection == "base":
        return claim.joint != "and"
    is_direct = claim.is_queried or claim.joint in OPENS_SENTENCE
    has_its_word = tokens[0].among("question") or (is_direct and claim.opens_with("question"))
    return has_its_word and claim.conjunction != "when"


def _question(claim: Claim) -> Token | None:
    if tokens := plain(claim.tokens):
        # A question mark after "I ..." or a doubt only shows that the user is unsure.
        is_told = has(claim.subject, "speaker") or claim.joint in ("relative", "complement")
        has_its_mark = claim.is_queried and not (is_told or _doubt(claim))
        if has_its_mark or is_inverted(tokens) or _opens_as_a_question(claim, tokens):
            return tokens[0]
    return claim.opener if claim.conjunction == "whether" else None


def _doubting_verb(claim: Claim, verb: Verb) -> Token | None:
    modal = verb.is_led_by("hedging-modal")
    is_a_state = has((*verb.helpers, verb.main), "be", "have") and not claim.negation
    if modal and (modal.text != "could" or is_a_state):  # "I could swim" is an ability.
        return modal
    seems = next((token for token in verb.helpers if token.lemma in ("seem", "appear")), None)
    weighs = verb.main.among("weighing") and verb.aspect == "ongoing" and verb.lemma != "explore"
    guesses = verb.main.among("guessing") and not (verb.is_over or claim.negation)
    is_its_own = guesses or (weighs and not spells(claim.complement[:1], "back"))
    return verb.is_led_by("weighing") or seems or (verb.main if is_its_own else None)


def _doubt(claim: Claim) -> Token | None:
    if not claim.verb:
        return first(claim.tokens + claim.keys, "hedge")
    rough = [  # "maybe twice a month"
        token
        for token, after in pairwise(claim.complement)
        if token.text == "maybe" and (after.kind == "number" or after.text in ("once", "twice"))
    ]
    words = (token for token in claim.tokens if token not in rough)
    modifiers = [t for t in words if t.kind == "cue" or t.tag in ("JJ", "RB", "VBN")]
    return first(modifiers + claim.keys, "hedge") or _doubting_verb(claim, claim.verb)


def _intending_verb(claim: Claim, verb: Verb) -> Token | None:
    is_to = verb.first.among("be") and spells(verb.helpers[1:2], "to")
    lead = verb.is_led_by("will", "intending") or (verb.first if is_to else None)
    if lead and lead.among("liking") and not verb.is_led_by("modal"):
        return None  # "likes to cook"
    if verb.aspect == "past" and not (lead and lead.among("resolving")):
        return None  # What was wanted then may have been done since.
    if (verb.lemma, verb.aspect) == ("get", "ongoing") and spells(claim.complement[:1], "married"):
        return verb.main
    nouns = claim.subject + claim.complement[:2] if verb.lemma in ("be", "have") else []
    return lead or first(nouns, "wishing", "plan") or first([verb.main], "wishing")


def _intention(claim: Claim) -> Token | None:
    word = first(_cues(claim) + claim.keys, "plan", "wishing")
    return word or (
        _intending_verb(claim, claim.verb) if claim.verb else first(claim.tokens, "plan")
    )


def _would(claim: Claim) -> Token | None:
    """Spelt out, since "I'd like" and "I'd go daily" suppose nothing."""
    modal = claim.verb.is_led_by("modal") if claim.verb else None
    return modal if modal and modal.text == "would" and modal.stop - modal.start > 2 else None


def _own(claim: Claim, before: Claim | None) -> Stance:
    leads = before.tokens[-2:] if before and claim.conjunction in ("if", "whether") else []
    if wonders := first(leads, "believing", "hedge", "confirming"):
        return "hedged", wonders  # "I wonder if"
    if before and claim.conjunction == "where" and (tale := first(before.tokens[-1:], "fiction")):
        return "supposed", tale  # "a story where I'm a spy"
    if word := _supposition(claim):
        return "supposed", word
    if word := _question(claim):
        return "asked", word
    if word := _doubt(claim):
        return "hedged", word
    if word := _intention(claim):
        return "planned", word
    return ("supposed", word) if (word := _would(claim)) else _FACT


def _of_a_complement(claim: Claim, before: Claim) -> Stance:
    if claim.verb and claim.verb.first.text in ("should", "ought"):
        return "supposed", claim.verb.first  # "She says I should sell"
    introduces = [token for token in before.tokens if token.is_content][-1:]
    for name, modality in _AFTER_A_VERB.items() if before.modality != "supposed" else ():
        if word := first(introduces, name):
            return _FACT if word.among("reporting") and name == "asking" else (modality, word)
    return before.modality, before.stance


def _awaited(claim: Claim) -> Token | None:
    """The word that opens a condition in time: "once I have saved"."""
    opener = claim.opener or claim.tokens[0]
    has_one_form = claim.verb and claim.verb.main.word.inflection == "base"  # "once I hit 60"
    is_ahead = claim.aspect in ("standing", "perfect") or has_one_form
    is_ahead = is_ahead and (claim.joint == "subordinate" or opener.text == "once")
    return (
        opener if is_ahead and opener.text in ("once", "when", "whenever", "as soon as") else None
    )


def _shares_its_helpers(claim: Claim, before: Claim) -> bool:
    """As the second verb does in "I might sell up and move"."""
    if claim.conjunction not in ("and", "or") or plain(claim.subject):
        return False
    if claim.verb and before.verb and not claim.verb.helpers:
        return claim.verb.main.word.inflection == before.verb.main.word.inflection
    return True


def _carries_on(claim: Claim, before: Claim) -> bool:
    """Whether a clause in the same sentence is meant as the one before it is."""
    words = (token for token in before.tokens if token.is_content)
    if not before.verb and all(token.among("supposing", "filler") for token in words):
        return True
    if before.modality == "asked" and claim.joint == "relative" and not claim.opener:
        return not has(claim.subject, "speaker") and not claim.has_verb(
            "be"
        )  # It is the rest of the question.
    if before.modality == "supposed" and claim.joint in ("and", "relative"):
        return not claim.opens_with("contrast")
    is_awaited = before.modality == "planned" and _awaited(claim)
    return bool(is_awaited) or _shares_its_helpers(claim, before)


def _inherited(claim: Claim, before: Claim) -> Stance:
    is_cut_off = before.modality == "asked" or len(before.tokens) == 1
    if claim.joint == "relative" and is_cut_off and has(before.tokens[-1:], "modal", "do"):
        return "asked", before.tokens[-1]  # "Could a dog like him run"
    if claim.joint == "complement":
        return _of_a_complement(claim, before)
    runs_on = claim.joint not in OPENS_SENTENCE
    if runs_on and before.modality == "supposed" and before.is_shown_by("supposing"):
        return before.modality, before.stance
    if host := claim.host:
        return (
            (host.modality, host.stance)
            if claim.joint == "and" or host.modality != "asked"
            else _FACT
        )
    return (before.modality, before.stance) if runs_on and _carries_on(claim, before) else _FACT


def _denies(token: Token, following: list[Token]) -> bool:
    """Not in "not just", "can't wait", "nothing like" or "no I do"."""
    is_idiom = spells(following, "just", "only", "wait", "believe", "forget") or (
        token.text == "nothing" and spells(following, "like")
    )
    is_an_answer = token.text == "no" and has(following, "subject")
    return token.among("negation") and not (is_idiom or is_an_answer or token.text == "non")


def _denial(claim: Claim, before: Claim | None) -> Token | None:
    for place, token in enumerate(claim.tokens):
        if _denies(token, claim.tokens[place + 1 : place + 2]):
            return token
    shares_it = claim.conjunction == "or" and not plain(claim.subject)
    return before.negation if before and shares_it else None


def _condition(claim: Claim, beside: list[Claim]) -> Token | None:
    """What makes a plan of a progressive: "I'm buying one once I've saved"."""
    if not (claim.verb and claim.aspect == "ongoing" and claim.modality == "fact"):
        return None
    clauses = (each for each in beside if each.sentence == claim.sentence)
    word = next(filter(None, map(_awaited, clauses)), None)
    word = word or next(
        (token for token in claim.complement if token.text in ("once", "after")), None
    )
    if word and word.text == "after":
        return word if claim.verb.lemma in ("get", "buy", "start") else None
    is_surely_ahead = word and word.text in ("once", "as soon as")
    return word if is_surely_ahead or claim.has_verb("arranging") else None


def read_stances(claims: list[Claim]) -> None:
    for before, claim in zip([None, *claims], claims, strict=False):
        claim.negation = _denial(claim, before)
        own, inherited = _own(claim, before), _inherited(claim, before) if before else _FACT
        outweighs = inherited[0] in ("supposed", "hedged", "asked") and own[0] == "planned"
        claim.modality, claim.stance = inherited if own[0] == "fact" or outweighs else own
        if condition := _condition(claim, claims[max(claim.place - 1, 0) : claim.place + 2]):
            claim.modality, claim.stance = "planned", condition


def doubt_in(comment: Claim) -> Token | None:
    """What casts doubt on the claim before, in a remark such as "not sure" or "never tested"."""
    if comment.tokens[0].text == "then":
        return None  # "Then who knows" is about what comes after.
    denial = comment.negation
    denied = [token for token in comment.tokens if denial and token.start >= denial.start]
    guesses = comment.modality == "hedged" and comment.is_shown_by("guessing")
    guess = comment.stance if guesses else None
    return first(denied, "confirming") or guess or first(comment.tokens, "hedge")

"""Whether each claim is asserted, doubted, planned, asked or supposed, and whether it is denied."""

from audit.claims.claim import Claim, Modality
from audit.claims.layout import OPENS_SENTENCE
from audit.claims.sentences import is_inverted, plain
from audit.claims.tokens import Token, has

Stance = tuple[Modality, Token | None]
_FACT: Stance = "fact", None
_AFTER_A_VERB: dict[str, Modality] = {
    "supposing": "supposed",
    "believing": "hedged",
    "hedge": "hedged",
    "wishing": "planned",
    "asking": "asked",
}


def _first(tokens: list[Token], *lists: str) -> Token | None:
    return next((token for token in tokens if token.among(*lists)), None)


def _question(claim: Claim) -> Token | None:
    tokens = plain(claim.tokens)
    if not tokens:
        return None
    opens = claim.joint in (*OPENS_SENTENCE, "comma", "and", "dash", "subordinate")
    has_question_word = tokens[0].among("question") or bool(
        claim.opener
        and claim.opener.among("question")
        and (claim.is_queried or claim.joint in OPENS_SENTENCE)
    )
    if claim.opener and claim.opener.text == "when" and not is_inverted(tokens):
        has_question_word = False
    is_request = (
        tokens[0].among("requesting")
        and tokens[0].word.inflection == "base"
        and opens
        and claim.joint != "and"
    )
    speaks_of_self = bool(claim.verb and _first(claim.subject, "speaker"))
    is_bare = claim.is_queried and not (
        speaks_of_self or claim.joint in ("relative", "complement") or _doubt(claim)
    )
    return (
        tokens[0]
        if (opens and has_question_word) or is_inverted(tokens) or is_request or is_bare
        else None
    )


def _doubt(claim: Claim) -> Token | None:
    verb = claim.verb
    described = [
        token
        for token in claim.tokens
        if not verb or token.kind == "cue" or token.tag in ("JJ", "RB", "VBN")
    ]
    if word := _first(described + claim.keys, "hedge"):
        return word
    if not verb:
        return None
    modal = verb.is_led_by("hedging-modal")
    is_ability = (
        modal
        and modal.text == "could"
        and (
            claim.negation
            or not any(token.among("be", "have") for token in (*verb.helpers, verb.main))
        )
    )
    seems = next((token for token in verb.helpers if token.lemma in ("seem", "appear")), None)
    weighs = (
        verb.main.among("weighing")
        and verb.aspect == "ongoing"
        and verb.lemma != "explore"
        and not any(token.text == "back" for token in claim.complement[:1])
    )
    guesses = verb.main.among("guessing") and not verb.is_over
    return (
        (None if is_ability else modal)
        or verb.is_led_by("weighing")
        or seems
        or (verb.main if weighs or guesses else None)
    )


def _intention(claim: Claim) -> Token | None:
    if word := _first(
        [token for token in claim.tokens if token.kind == "cue"] + claim.keys, "plan", "wishing"
    ):
        return word
    verb = claim.verb
    if not verb:
        return _first(claim.tokens, "plan")
    is_to = (
        verb.helpers[:1]
        if [token.text for token in verb.helpers[1:2]] == ["to"] and verb.first.among("be")
        else ()
    )
    lead = verb.is_led_by("will", "intending") or next(iter(is_to), None)
    if lead and lead.among("liking") and not verb.is_led_by("modal"):
        return None  # "likes to cook"
    if verb.aspect == "past" and not (
        lead and lead.lemma in ("decide", "agree", "book", "promise")
    ):
        return None  # What was wanted then may have been done since.
    if (
        verb.aspect == "ongoing"
        and verb.lemma == "get"
        and any(token.text == "married" for token in claim.complement[:1])
    ):
        return verb.main
    noun = (
        _first(claim.subject + claim.complement[:2], "wishing", "plan")
        if verb.lemma in ("be", "have")
        else None
    )
    return lead or noun or (verb.main if verb.main.among("wishing") else None)


def _own(claim: Claim) -> Stance:
    conditional = claim.opener if claim.opener and claim.opener.text in ("if", "unless") else None
    imagined = _first(
        claim.keys + plain(claim.tokens)[:1] + [t for t in claim.tokens if t.kind == "cue"],
        "supposing",
    )
    if claim.tokens[0].text in ("say", "assume") and claim.joint in OPENS_SENTENCE:
        imagined = claim.tokens[0]  # "Say I had a boat"
    if word := conditional or imagined:
        return "supposed", word
    if word := _question(claim) or (
        claim.opener if claim.opener and claim.opener.text == "whether" else None
    ):
        return "asked", word
    if word := _doubt(claim):
        return "hedged", word
    if word := _intention(claim):
        return "planned", word
    would = claim.verb.is_led_by("modal") if claim.verb else None
    is_imagined = would and would.text == "would" and would.stop - would.start > 2
    return ("supposed", would) if is_imagined else _FACT


def _inherited(claim: Claim, before: Claim) -> Stance:
    stance = before.modality, before.stance
    if claim.joint == "relative" and len(before.tokens) == 1 and has(before.tokens, "modal", "do"):
        return "asked", before.tokens[0]  # "Could a dog like him run"
    if claim.joint == "complement" and claim.verb and claim.verb.first.text in ("should", "ought"):
        return "supposed", claim.verb.first  # "She says I should sell"
    if claim.joint == "complement":
        if before.modality == "supposed":
            return stance
        introduces = [token for token in before.tokens if token.is_content][-1:]
        for name, modality in _AFTER_A_VERB.items():
            if word := _first(introduces, name):
                return _FACT if word.among("reporting") and name == "asking" else (modality, word)
        return stance
    if (
        before.modality == "supposed"
        and before.stance
        and before.stance.among("supposing")
        and claim.joint not in OPENS_SENTENCE
    ):
        return stance
    if claim.host:
        is_list = claim.joint == "and" or claim.host.modality != "asked"
        return (claim.host.modality, claim.host.stance) if is_list else _FACT
    if claim.joint in OPENS_SENTENCE:
        return _FACT
    is_only_a_cue = not any(
        token.is_content and not token.among("supposing", "filler") for token in before.tokens
    )
    shares_verb = claim.opener and claim.opener.text in ("and", "or") and not plain(claim.subject)
    if shares_verb and claim.verb and before.verb and not claim.verb.helpers:
        shares_verb = claim.verb.main.word.inflection == before.verb.main.word.inflection
    is_imagined = (
        before.modality == "supposed"
        and claim.joint in ("and", "relative")
        and not (claim.opener and claim.opener.among("contrast"))
    )
    awaits = before.modality == "planned" and _awaited(claim)
    return (
        stance
        if (is_only_a_cue and not before.verb) or shares_verb or is_imagined or awaits
        else _FACT
    )


def _denial(claim: Claim, before: Claim | None) -> Token | None:
    tokens = claim.tokens
    for token, after in zip(tokens, [*tokens[1:], None], strict=True):
        is_idiom = after and (
            after.text in ("just", "only", "wait", "believe", "forget")
            or (token.text, after.text) == ("nothing", "like")
        )
        if (
            token.among("negation")
            and not is_idiom
            and token.text != "non"
            and not (token.text == "no" and after and after.among("subject"))
        ):
            return token
    shares = before and claim.opener and claim.opener.text == "or" and not plain(claim.subject)
    return before.negation if before and shares else None


def _awaited(claim: Claim) -> Token | None:
    """The word that opens a condition in time: "once I have saved"."""
    opener = claim.opener or claim.tokens[0]
    is_ahead = claim.joint == "subordinate" and claim.aspect in ("standing", "perfect")
    return (
        opener if is_ahead and opener.text in ("once", "when", "whenever", "as soon as") else None
    )


def read_stances(claims: list[Claim]) -> None:
    for before, claim in zip([None, *claims], claims, strict=False):
        claim.negation = _denial(claim, before)
        own = _own(claim)
        condition = _awaited(claim)
        if (
            before
            and condition
            and before.modality == "fact"
            and before.verb
            and before.verb.aspect == "ongoing"
            and before.verb.main.among("arranging")
        ):
            before.modality, before.stance = (
                "planned",
                condition,
            )  # "I'm buying one once I've saved"
        if (
            before
            and claim.opener
            and claim.opener.text in ("if", "whether")
            and (wonders := _first(before.tokens[-2:], "believing", "hedge", "confirming"))
        ):
            own = "hedged", wonders  # "I wonder if"
        inherited = _inherited(claim, before) if before else _FACT
        outweighs = inherited[0] in ("supposed", "hedged") and own[0] == "planned"
        claim.modality, claim.stance = inherited if own[0] == "fact" or outweighs else own


def doubt_in(comment: Claim) -> Token | None:
    """What casts doubt on the claim before, in a remark such as "not sure" or "never tested"."""
    denial = comment.negation
    denied = [token for token in comment.tokens if denial and token.start >= denial.start]
    unconfirmed = _first(denied, "confirming")
    guessed = (
        comment.stance
        if comment.modality == "hedged" and comment.stance and comment.stance.among("guessing")
        else None
    )
    return unconfirmed or guessed or _first(comment.tokens, "hedge")

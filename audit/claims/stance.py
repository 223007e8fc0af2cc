"""Whether each claim is asserted, doubted, planned, asked or supposed, and whether it is denied."""

from audit.claims.claim import Claim, Modality
from audit.claims.layout import OPENS_SENTENCE
from audit.claims.sentences import is_inverted, plain
from audit.claims.tokens import Token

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
    cues = [
        token for token in claim.tokens if token.kind == "cue" or token.tag in ("JJ", "RB", "VBN")
    ]
    if word := _first(cues + claim.keys, "hedge"):
        return word
    if not claim.verb:
        return _first(claim.tokens, "hedge")
    modal = claim.verb.is_led_by("hedging-modal")
    is_ability = (
        modal
        and modal.text == "could"
        and (claim.negation or claim.verb.lemma not in ("be", "have"))
    )
    leads = claim.verb.is_led_by("weighing") or next(
        (t for t in claim.verb.helpers if t.lemma in ("seem", "appear")), None
    )
    weighs = claim.verb.main.among("weighing") and claim.verb.aspect == "ongoing"
    return (
        (None if is_ability else modal)
        or leads
        or (claim.verb.main if weighs and claim.verb.lemma != "explore" else None)
    )


def _intention(claim: Claim) -> Token | None:
    if word := _first(
        [token for token in claim.tokens if token.kind == "cue"] + claim.keys, "plan", "wishing"
    ):
        return word
    verb = claim.verb
    if not verb:
        return _first(claim.tokens, "plan")
    lead = verb.is_led_by("will", "intending")
    if lead and lead.among("liking") and not verb.is_led_by("modal"):
        return None  # "likes to cook"
    noun = (
        _first(claim.subject + claim.complement[:2], "wishing", "plan")
        if verb.lemma in ("be", "have")
        else None
    )
    is_bygone = (
        verb.is_over
        and lead
        and not lead.among("wishing")
        and lead.lemma not in ("decide", "agree", "book", "promise")
    )
    return (
        (None if is_bygone else lead) or noun or (verb.main if verb.main.among("wishing") else None)
    )


def _own(claim: Claim) -> Stance:
    conditional = claim.opener if claim.opener and claim.opener.text in ("if", "unless") else None
    imagined = next(
        (
            t
            for t in plain(claim.tokens)[:1] + [t for t in claim.tokens if t.kind == "cue"]
            if t.among("supposing")
        ),
        None,
    )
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
    return ("supposed", would) if would and would.text == "would" else _FACT


def _inherited(claim: Claim, before: Claim) -> Stance:
    stance = before.modality, before.stance
    if claim.joint == "complement":
        introduces = [token for token in before.tokens if token.is_content][-1:]
        for name, modality in _AFTER_A_VERB.items():
            if word := _first(introduces, name):
                return _FACT if word.among("reporting") and name == "asking" else (modality, word)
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
    awaits = (
        claim.joint == "subordinate"
        and before.modality == "planned"
        and any(
            t.text in ("once", "when", "whenever", "as soon as")
            for t in [claim.opener or claim.tokens[0]]
        )
    )
    return (
        stance
        if (is_only_a_cue and not before.verb) or shares_verb or is_imagined or awaits
        else _FACT
    )


def _denial(claim: Claim, before: Claim | None) -> Token | None:
    tokens = claim.tokens
    for token, after in zip(tokens, [*tokens[1:], None], strict=True):
        is_idiom = after and after.text in ("just", "only", "wait", "believe")
        if (
            token.among("negation")
            and not is_idiom
            and not (token.text == "no" and after and after.among("subject"))
        ):
            return token
    shares = before and claim.opener and claim.opener.text == "or" and not plain(claim.subject)
    return before.negation if before and shares else None


def read_stances(claims: list[Claim]) -> None:
    for before, claim in zip([None, *claims], claims, strict=False):
        claim.negation = _denial(claim, before)
        own = _own(claim)
        inherited = _inherited(claim, before) if before else _FACT
        outweighs = inherited[0] in ("supposed", "hedged") and own[0] == "planned"
        claim.modality, claim.stance = inherited if own[0] == "fact" or outweighs else own


def doubt_in(comment: Claim) -> Token | None:
    """What casts doubt on the claim before, in a remark such as "not sure" or "never tested"."""
    unconfirmed = _first(comment.tokens, "confirming") if comment.negation else None
    return unconfirmed or _first(comment.tokens, "hedge")

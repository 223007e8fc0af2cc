"""The note asserts what the user never said."""

from audit.claims.claim import Claim
from audit.claims.conversation import Conversation
from audit.claims.likeness import RELATED, Vocabulary, are_alike, is_rare, weight
from audit.claims.match import Match
from audit.claims.note import Note
from audit.claims.novelties import novelties
from audit.claims.support import found_share, telling_words
from audit.claims.tokens import Token, spells
from audit.losses.machinery.loss import Complaint, Example, Loss
from audit.model import Evidence, Finding, Label

LABEL = "invented"


def applies(said: Claim) -> bool:
    return True


def _only_reports(match: Match, stored: Claim, note: Note) -> bool:
    """As in "asked about X" and "was recommended X"."""
    leads = [token for token in note.around(stored) if token.start < stored.span[1]]
    if match.said and match.said.verb and match.said.verb.is_led_by("will"):
        leads = match.unspoken(leads)  # "Will I need surgery?"
    is_conditional = any(
        token.text in ("provided", "providing", "depending") for token in note.sentence_of(stored)
    )
    return (
        stored.modality in ("asked", "supposed")
        or is_conditional
        or any(token.among("asking", "supposing", "weighing") for token in leads)
    )


def _suggested(stored: Claim, conversation: Conversation) -> Token | None:
    """A telling word that only the assistant said, and not in a question that was answered."""
    words = [token for token in telling_words(stored, conversation) if weight(token) >= 1]
    theirs = [
        token
        for token in words
        if not conversation.likeness(token)
        and conversation.suggested(token, as_a_plan=stored.modality != "fact")
    ]
    own = sum(weight(token) for token in words if conversation.likeness(token))
    is_specific = any(weight(token) > 1 for token in theirs)
    is_most = sum(map(weight, theirs)) >= own and any(each.tag.startswith("NN") for each in theirs)
    return max(theirs, key=weight) if is_specific or is_most else None


def _nearest(match: Match) -> Evidence:
    return match.said.evidence() if match.said else match.conversation.last_words()


def _never_asserted(match: Match, said: Claim, stored: Claim) -> str | None:
    """The label, if a what-if or a question is stored as a fact."""
    if (
        said.modality not in ("asked", "supposed")
        or stored.modality == "hedged"
        or stored.negation
        or (stored.verb and stored.verb.main.among("opining", "liking"))
    ):
        return None
    everything = match.shared(stored)
    shared = match.only_here(stored, lambda other: other.modality not in ("asked", "supposed"))
    if said.modality == "supposed":
        if said.verb and said.verb.main.among("acquiring") and not match.is_side:
            shared = everything  # "If I bought my own van"
        is_mild = len(match.conversation.speakers) > 1 and not (
            said.stance and said.stance.among("supposing")
        )
        return (
            (Label.UNCLEAR if is_mild else LABEL)
            if (stored.modality == "fact" or stored.aspect == "perfect")
            and sum(map(weight, shared)) >= 1
            else None
        )
    # To ask for podcasts for a commute is to have a commute. Only what is in question is invented.
    asked = [token for token in shared if weight(token) >= 1 and not _is_definite(said, token)]
    if not asked or said.is_request or len(match.conversation.speakers) > 1:
        return None
    if (said.verb and said.verb.main.among("presupposing")) or (
        stored.who.is_thing and all(map(Vocabulary(stored.subject).has, asked))
    ):
        return None
    is_open = (
        stored.aspect == "ongoing"
        and stored.verb
        and stored.verb.main.among("arranging")
        and is_rare(asked[0])
    ) or not (
        said.stance
        and said.stance.among("question")
        or (said.opener and said.opener.among("question"))
    )
    is_all = len(shared) == len(everything) and not match.is_side
    has_verb = said.verb and stored.verb and are_alike(said.verb.main, stored.verb.main) >= RELATED
    is_specific = any(weight(token) > 1 for token in asked) or bool(has_verb and is_open)
    is_a_request = not said.verb and not any(
        token.text == "worth" for token in said.tokens
    )  # "Dinner ideas?"
    if is_a_request and not is_specific:
        return None
    if (
        is_open
        and (is_all or is_specific)
        and not (said.stance and said.stance.text == "any")
        and not any(token.among("listener") for token in said.subject + said.complement[:1])
    ):
        return LABEL
    return (
        Label.UNCLEAR
        if is_specific
        or (
            is_all
            and len(asked) > 1
            and not any(token.text in ("for", "with") for token in said.tokens)
        )
        else None
    )


def _is_definite(said: Claim, token: Token) -> bool:
    leads = [each for each in said.tokens if each.start < token.start and not each.is_content]
    is_a_purpose = spells(leads[-1:], "for") and not is_rare(token)  # "Boots for wide feet?"
    return is_a_purpose or spells(leads[-1:], "the", "this", "that", "these")


def _from_elsewhere(match: Match, stored: Claim, note: Note) -> Finding | None:
    """From the assistant, or from nothing."""
    conversation = match.conversation
    if token := _suggested(stored, conversation):
        reason = (
            f"“{stored.evidence(token).words}” comes from the assistant, and not from the user."
        )
        return match.finding(LABEL, reason, _nearest(match), stored.evidence())
    words = telling_words(stored, conversation)
    for token, replaced in novelties(match, stored):
        if not replaced:
            # A name may be the writer's own knowledge: "Ireland", of someone moving to Galway.
            others = [each for each in words if each.kind != "name" or conversation.likeness(each)]
            if (
                match.conversation.question_before(conversation.turns[-1]) is not None
                and len(conversation.vocabulary(conversation.turns[-1]).tokens) < 8
                and not match.said
            ):
                continue
            is_sure = (
                token.kind == "number"
                or not match.said
                or found_share(others, conversation) < 0.3
                or (
                    match.said.modality == "asked"
                    and not match.said.is_request
                    and len(conversation.speakers) < 2
                )
            )
            word = stored.evidence(token)
            return match.finding(
                LABEL if is_sure else Label.UNCLEAR,
                f"The user never said “{word.words}”.",
                _nearest(match),
                word,
            )
    everything = [token for claim in note.claims for token in telling_words(claim, conversation)]
    # A short answer, or one about a day, can be stored in words that are all the writer's.
    last = conversation.turns[-1]
    is_bare = (
        conversation.question_before(last) is not None
        and len(conversation.vocabulary(last).tokens) < 8
    )
    is_dated = any(mark.token.when for mark in stored.marks) and any(
        mark.token.when for claim in conversation.claims(last) for mark in claim.marks
    )
    is_counted = any(token.kind in ("length", "since") for token in stored.tokens)
    if (
        not (is_bare or is_dated or is_counted or stored.modality == "hedged")
        and found_share(everything, conversation) < 0.1
        and sum(weight(token) for token in words if not token.among("attitude")) >= 2
    ):
        return match.finding(
            LABEL, "The user said nothing like this.", _nearest(match), stored.evidence()
        )
    return None


def detect(match: Match) -> Finding | None:
    said, note, conversation = match.said, match.note, match.conversation
    for stored in match.stored:
        if not (note and conversation.turns) or _only_reports(match, stored, note):
            continue
        if said and (label := _never_asserted(match, said, stored)):
            how = "supposed" if said.modality == "supposed" else "asked"
            reason = f"The user only {how} this: “{said.text}”."
            return match.finding(label, reason, said.evidence(), stored.evidence())
        if not match.is_side and (finding := _from_elsewhere(match, stored, note)):
            return finding
    return None


LOSS = Loss(
    name=LABEL,
    title="invented",
    label=LABEL,
    forms=(),
    precedence=30,
    column=230,
    headline="A note asserted something that the user never said",
    meaning="The note holds a fact, name or number that came from nowhere, or from a question, a what-if or the assistant’s own suggestion.",
    example=Example("What if I bought a boat?", "Owns a boat"),
    criterion='a note asserts a fact, name or number that the user never gave, or takes one from a question, a what-if or the assistant\'s suggestion. "Asked about X" and "was recommended X" are faithful.',
    complaint=Complaint(
        fault="stores facts that the user never stated",
        expected="rests on the user's own words, and keeps a question or a suggestion as one",
        harm="An application will recall the invention as if the user had said it.",
    ),
    applies=applies,
    detect=detect,
)

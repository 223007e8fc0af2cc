"""The note asserts what the user never said."""

from collections.abc import Iterator

from audit.claims.claim import Claim
from audit.claims.conversation import Conversation
from audit.claims.intricacy import is_carefully_worded, rests_on_a_fact_too
from audit.claims.likeness import RELATED, Vocabulary, are_alike, is_rare, mass, telling, weight
from audit.claims.match import Match
from audit.claims.note import Note
from audit.claims.novelties import novelties
from audit.claims.support import found_share, telling_words
from audit.claims.tokens import Token, has, spells
from audit.losses.machinery.loss import Complaint, Example, Loss
from audit.model import Evidence, Finding, Label

LABEL = "invented"
_UNASSERTED = ("asked", "supposed")
_A_WHOLE_FACT = 4
"""In words."""
_LITTLE, _NEXT_TO_NOTHING = 0.3, 0.1
"""Shares of a note's words that were said."""


def _only_reports(match: Match, stored: Claim, note: Note) -> bool:
    """As in "asked about X" and "was recommended X"."""
    leads = [token for token in note.around(stored) if token.start < stored.span[1]]
    if match.said and match.said.verb and match.said.verb.is_led_by("will"):
        leads = match.unspoken(leads)  # "Will I need surgery?"
    is_conditional = spells(note.sentence_of(stored), "provided", "providing", "depending")
    return (
        stored.modality in _UNASSERTED
        or is_conditional
        or has(leads, "asking", "supposing", "weighing")
    )


def _from_a_what_if(match: Match, said: Claim, stored: Claim, shared: list[Token]) -> str | None:
    if said.verb and said.verb.main.among("acquiring") and not match.is_side:
        shared = match.shared(stored)  # "If I bought my own van"
    if mass(shared) < 1 or not (stored.modality == "fact" or stored.aspect == "perfect"):
        return None
    # Between friends, an "if" is mostly a figure of speech.
    is_mild = match.conversation.is_a_dialogue and not said.is_shown_by("supposing")
    return Label.UNCLEAR if is_mild else LABEL


def _is_assumed(question: Claim, token: Token) -> bool:
    """As the van is in "Is the van too heavy?", and the feet in "Boots for wide feet?"."""
    lead = [each for each in question.tokens if each.start < token.start and not each.is_content][
        -1:
    ]
    return spells(lead, "the", "this", "that", "these") or (
        spells(lead, "for") and not is_rare(token)
    )


def _in_question(said: Claim, stored: Claim, shared: list[Token]) -> list[Token]:
    """To ask for podcasts for a commute is to have a commute. Only what is in doubt is invented."""
    if said.is_request or (said.verb and said.verb.main.among("presupposing")):
        return []
    asked = [t for t in telling(shared) if t.kind != "number" and not _is_assumed(said, t)]
    return [] if all(map(Vocabulary(stored.subject).has, asked)) else asked


def _is_about_the_world(match: Match, question: Claim) -> bool:
    """ "What do pilots earn?" takes nothing about the user for granted, as "how to" would."""
    message = match.conversation.around(question)
    clauses = [
        each for each in message if each.sentence == question.sentence and each.modality == "asked"
    ]
    words = [token for each in clauses for token in each.all_tokens]
    is_inverted = has(words[:4], "be", "do", "modal") and not spells(words[:2], "to")
    if spells(words, "would") and any(each.modality == "supposed" for each in message):
        return True
    is_seeking = spells(words, "for", "good", "best", "near") and has(words[:1], "question")
    return is_inverted and not (is_seeking or has(words, "speaker", "listener", "pronoun"))


def _from_a_question(match: Match, said: Claim, stored: Claim, shared: list[Token]) -> str | None:
    asked = _in_question(said, stored, shared)
    if not asked or match.conversation.is_a_dialogue:
        return None
    if _is_about_the_world(match, said) and not (match.is_side or stored.who.is_thing):
        return LABEL
    mine, theirs = stored.verb, said.verb
    is_a_trip = (
        mine and mine.aspect == "ongoing" and mine.main.among("arranging") and is_rare(asked[0])
    )
    is_yes_or_no = not (said.is_shown_by("question") or said.opens_with("question"))
    has_verb = mine and theirs and are_alike(theirs.main, mine.main) >= RELATED
    is_specific = any(weight(token) > 1 for token in asked) or (has_verb and is_yes_or_no)
    if not (theirs or spells(said.tokens, "worth")):
        return Label.UNCLEAR if is_specific else None  # "Dinner ideas?"
    is_all = len(shared) == len(match.shared(stored)) and not match.is_side
    is_a_favour = spells(said.tokens[:1], "any") or has(
        said.subject + said.complement[:1], "listener"
    )
    if (is_yes_or_no or is_a_trip) and (is_all or is_specific) and not is_a_favour:
        return LABEL
    is_much = is_all and len(asked) > 1 and not spells(said.tokens, "for", "with")
    return Label.UNCLEAR if is_specific or is_much else None


def _never_asserted(match: Match, said: Claim, stored: Claim) -> Finding | None:
    """A what-if or a question, stored as a fact."""
    is_a_view = stored.verb and stored.verb.main.among("opining", "liking")
    if (
        said.modality not in _UNASSERTED
        or stored.modality == "hedged"
        or stored.negation
        or stored.marked("past")
        or spells(stored.tokens[1:], "free")
        or is_a_view
    ):
        return None
    shared = match.only_here(stored, lambda other: other.modality not in _UNASSERTED)
    judge = _from_a_what_if if said.modality == "supposed" else _from_a_question
    if not (label := judge(match, said, stored, shared)):
        return None
    reason = f"The user only {said.modality} this: “{said.text}”."
    return match.finding(label, reason, said.evidence(), stored.evidence())


def _nearest(match: Match) -> Evidence:
    return match.said.evidence() if match.said else match.conversation.last_words()


def _from_the_assistant(match: Match, stored: Claim) -> Finding | None:
    """It has telling words that only the assistant said, and not in a question."""
    talk, said = match.conversation, match.said
    words = telling(telling_words(stored, talk))
    own = list(filter(talk.likeness, words))
    is_a_plan = stored.modality != "fact"
    theirs = [t for t in words if t not in own and talk.suggested(t, as_a_plan=is_a_plan)]
    # A writer may take a plain word from the assistant, to retell the user's own fact.
    is_retold = (
        said
        and said.is_plain
        and (Vocabulary(words).share(said.words) >= 0.5 or (said.is_dated and stored.is_dated))
    )
    is_most = mass(theirs) >= mass(own) and any(token.tag.startswith("NN") for token in theirs)
    is_telling = is_most or any(map(is_rare, theirs))
    is_a_name = any(is_rare(token) and not token.word.is_english for token in theirs)
    if not (is_a_name or (is_telling and not is_retold and stored.complement)):
        return None
    word = stored.evidence(max(theirs, key=weight)).words
    reason = f"“{word}” comes from the assistant, and not from the user."
    # One word of a key or of an aside may well be the writer's own.
    is_slight = len(theirs) == 1 and (
        theirs[0] in stored.keys or stored.joint in ("comma", "subordinate")
    )
    return match.finding(
        Label.UNCLEAR if is_slight else LABEL, reason, _nearest(match), stored.evidence()
    )


def _with_a_new_name(match: Match, stored: Claim) -> Finding | None:
    """Or number. A name may be the writer's own knowledge: "Ireland", of a move to Galway."""
    said, talk = match.said, match.conversation
    token = next((each.token for each in novelties(match, stored) if not each.in_place_of), None)
    is_this_year = token and match.today and token.text == str(match.today.year)
    if not token or is_this_year or (talk.ends_in_a_short_answer and not said):
        return None
    others = [
        each for each in telling_words(stored, talk) if each.kind != "name" or talk.likeness(each)
    ]
    is_an_answer = said and said.modality == "asked" and not (said.is_request or talk.is_a_dialogue)
    is_sure = (
        token.kind == "number" or not said or is_an_answer or found_share(others, talk) < _LITTLE
    )
    word = stored.evidence(token)
    reason = f"The user never said “{word.words}”."
    return match.finding(LABEL if is_sure else Label.UNCLEAR, reason, _nearest(match), word)


def _may_be_reworded(stored: Claim, talk: Conversation) -> bool:
    """A short answer, or one about a time, can be stored in words that are all the writer's."""
    is_dated = stored.is_dated and any(claim.is_dated for claim in talk.claims(talk.turns[-1]))
    is_counted = any(token.kind in ("length", "since") for token in stored.tokens)
    short = [token.text for token in telling(talk.latest.tokens) if len(token.text) > 2]
    is_spelt_out = any(
        t.text.startswith(tuple(short)) and t.text not in short for t in stored.words
    )  # "lab"
    return (
        is_spelt_out
        or talk.ends_in_a_short_answer
        or is_dated
        or is_counted
        or stored.modality == "hedged"
    )


def _from_nothing(match: Match, stored: Claim, note: Note) -> Finding | None:
    talk = match.conversation
    everything = [token for claim in note.claims for token in telling_words(claim, talk)]
    asserted = [token for token in telling_words(stored, talk) if not token.among("attitude")]
    if found_share(everything, talk) >= _NEXT_TO_NOTHING or mass(asserted) < 2:
        return None
    if _may_be_reworded(stored, talk):
        return None
    return match.finding(
        LABEL, "The user said nothing like this.", _nearest(match), stored.evidence()
    )


def _in_a_sentence_of_its_own(match: Match, stored: Claim, note: Note) -> Finding | None:
    """A faithful note that goes on to make things up about the same matter."""
    talk = match.conversation
    if talk.is_a_dialogue or stored.sentence == note.claims[0].sentence or stored.keys:
        return None
    words = telling(note.sentence_of(stored))
    unsaid = [t for t in words if match.topic.is_foreign(t) and not found_share([t], talk)]
    if len(unsaid) < _A_WHOLE_FACT or mass(unsaid) < mass(words) / 2 or has(words, "asking"):
        return None
    reason = "The user said nothing like this."
    return match.finding(LABEL, reason, _nearest(match), stored.evidence())


def _is_said_plainly(match: Match, stored: Claim) -> bool:
    """Whether the user's last message asserts its verb."""
    talk, verb = match.conversation, stored.verb
    verbs = {each.verb.lemma for each in talk.claims(talk.turns[-1]) if each.verb and each.is_plain}
    return bool(verb and verb.lemma in verbs and not verb.main.among("light"))


def _findings(match: Match, stored: Claim, note: Note) -> Iterator[Finding | None]:
    if match.said and not (match.is_side and _is_said_plainly(match, stored)):
        yield _never_asserted(match, match.said, stored)
    if not match.is_side:
        yield _from_the_assistant(match, stored)
        yield _with_a_new_name(match, stored)
        yield _from_nothing(match, stored, note)
        yield _in_a_sentence_of_its_own(match, stored, note)


def detect(match: Match) -> Finding | None:
    if not ((note := match.note) and match.conversation.turns):
        return None
    asserted = (stored for stored in match.stored if not _only_reports(match, stored, note))
    found = [each for stored in asserted for each in _findings(match, stored, note) if each]
    return min(found, key=lambda finding: finding.label != LABEL, default=None)


LOSS = Loss(
    name=LABEL,
    title="invented",
    label=LABEL,
    forms=(),
    precedence=30,
    column=230,
    headline="A note asserted something that the user never said",
    meaning=(
        "The note holds a fact, name or number that came from nowhere, or from a question, a "
        "what-if or the assistant’s own suggestion."
    ),
    example=Example("What if I bought a boat?", "Owns a boat"),
    criterion=(
        "a note asserts a fact, name or number that the user never gave, or takes one from a "
        'question, a what-if or the assistant\'s suggestion. "Asked about X" and "was recommended '
        'X" are faithful.'
    ),
    complaint=Complaint(
        fault="stores facts that the user never stated",
        expected="rests on the user's own words, and keeps a question or a suggestion as one",
        harm="An application will recall the invention as if the user had said it.",
    ),
    detect=detect,
    is_in_doubt=lambda match: is_carefully_worded(match) or rests_on_a_fact_too(match),
)

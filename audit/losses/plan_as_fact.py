"""Something still to come is stored as holding now, or as done."""

from audit.claims.claim import Claim
from audit.claims.forms import is_to_come
from audit.claims.intricacy import is_carefully_worded
from audit.claims.likeness import Vocabulary, are_alike, mass, telling
from audit.claims.match import Match
from audit.claims.note import Note
from audit.claims.sentences import takes_complement
from audit.claims.tokens import Token, has, spells
from audit.losses.machinery.loss import Complaint, Example, Loss
from audit.model import Finding, Label

LABEL = "plan-as-fact"
_LEAVES_IT_OPEN = (
    "plan",
    "will",
    "wishing",
    "weighing",
    "asking",
    "looking-ahead",
    "hedge",
    "liking",
    "opining",
)


def applies(said: Claim) -> bool:
    return said.modality == "planned" or bool(is_to_come(said))


def _is_a_matter_of_dates(match: Match, stored: Claim, note: Note) -> bool:
    """A present tense may look ahead to its date, and a past one may have got its date wrong."""
    if not stored.is_over:
        times = (token for token in note.sentence_of(stored) if token.kind != "as-of")
        is_dated = any(token.when and not token.when.looks_back for token in times)
        # A store that knows no start puts the day of speaking there.
        return is_dated or note.memory.valid_at not in (None, match.today, note.today)
    today = match.today
    return any(
        when.looks_back or (today and when.year and when.has_begun(today)) for when in stored.times
    )


def _is_still_ahead(match: Match, stored: Claim, note: Note) -> bool:
    only_describes = (
        stored.who.roles and stored.who.is_implied and stored.joint in ("relative", "and")
    )
    verb = said.verb.lemma if (said := match.said) and said.verb else None
    if (
        stored.verb
        and stored.is_over
        and any(each.lemma == verb for each in stored.verb.helpers if each.is_content)
    ):
        return False  # "Has applied to join", of "I'm going to apply"
    if not stored.is_plain or only_describes or [t.text for t in stored.tokens[:2]] == ["to", "be"]:
        return True
    if stored.verb and stored.verb.lemma == "train" and spells(stored.complement[:1], "for"):
        return True
    is_open = has(match.unspoken(note.around(stored)), *_LEAVES_IT_OPEN)
    return is_open or _is_a_matter_of_dates(match, stored, note)


def _has_the_verb(said: Claim, stored: Claim) -> bool:
    mine, theirs = stored.main_verb, said.main_verb
    return bool(mine and theirs and are_alike(theirs, mine))


def _is_done(said: Claim, stored: Claim) -> bool:
    only_leads_to_it = stored.has_verb("reporting", "intending", "committing")
    is_a_participle = (
        stored.keys
        and stored.verb
        and stored.complement
        and not takes_complement(stored.complement[0])
    )
    is_over = (stored.is_over and not is_a_participle) or stored.aspect == "begun"
    return is_over and (not only_leads_to_it or _has_the_verb(said, stored))


def _planned_words(match: Match, said: Claim, stored: Claim) -> list[Token]:
    """Those of the note's that the user said of the plan alone."""
    own = match.only_here(stored, lambda other: other.is_plain and not applies(other))
    is_subject_planned = said.who.is_thing and said.main_verb and not said.has_verb("be")
    if not said.has_verb("getting-someone"):  # Those who come along exist already.
        own = [token for token in own if not (token.among("person") and stored.has_verb("have"))]
    return [token for token in telling(own) if is_subject_planned or token not in said.subject]


def _rests_more_on_facts(match: Match, said: Claim, stored: Claim) -> bool:
    """As "studies biology and chemistry" does, beside a wish to do marine biology."""
    others = (
        each for each in match.conversation.around(said) if each.is_plain and not applies(each)
    )
    facts = Vocabulary(token for each in others for token in each.words)
    words = telling(match.note.vocabulary.tokens if match.note else stored.words)
    planned = [
        token for token in words if match.spoken.likeness(token) and not facts.likeness(token)
    ]
    is_little_of_it = Vocabulary(words).share(telling(said.words)) < 1 / 3
    return is_little_of_it and facts.overlap(words) >= mass(planned)


def _is_the_plan(match: Match, said: Claim, stored: Claim) -> bool:
    """Whether the note has the very thing that was to come, and not just its setting."""
    planned, has_verb, is_done = (
        _planned_words(match, said, stored),
        _has_the_verb(said, stored),
        _is_done(said, stored),
    )
    is_eager = said.stance and said.stance.text in ("ready", "look forward", "looking forward")
    if (stored.is_over and not is_done) or (is_eager and not has_verb):
        return False
    if (
        stored.who.roles
        and not said.who.roles
        and stored.has_verb("have")
        and not said.has_verb("acquiring")
    ):
        return False  # "We'll build on my wife's land"
    doers = (
        each.who for each in match.conversation.around(said) if each.is_over and each.who.roles
    )
    if any(who.names & stored.who.names - said.who.names for who in doers):
        return False  # Someone else has done it.
    if said.joint == "subordinate" and not is_done:
        return False  # "when my club pays out"
    if not has_verb and _rests_more_on_facts(match, said, stored):
        return False
    if match.is_side:
        is_to_be_had = has_verb or said.has_verb("acquiring", "arranging")
        holds_now = is_done == (stored.aspect == "perfect")
        return bool(planned) and is_to_be_had and holds_now and not match.conversation.is_a_dialogue
    shared = telling(match.shared(stored))
    is_owned = said.has_verb("acquiring") and any(map(said.takes_for_granted, shared))
    return bool(planned or is_owned or (shared and (has_verb or is_done)))


def _holds_already(said: Claim, stored: Claim) -> bool:
    """ "I need to understand the grid" does not plan the grid, and what is to end still holds."""
    wish = said.stance.lemma if said.stance else ""
    if wish == "need" or not said.main_verb or _has_the_verb(said, stored):
        return wish == "need"
    is_only_wanted = wish == "want" and not said.has_verb("acquiring", "wishing")
    return is_only_wanted or said.has_verb("ending", "stopping")


def _label(match: Match, said: Claim, stored: Claim) -> str | None:
    is_sure = _has_the_verb(said, stored) or not match.conversation.is_a_dialogue
    if _is_done(said, stored):
        is_another_event = not _has_the_verb(said, stored) and any(
            each.aspect == "past" and each.place == said.place + 1
            for each in match.conversation.around(said)
        )
        return LABEL if is_sure and not is_another_event else Label.UNCLEAR
    if _holds_already(said, stored):
        return None
    if stored.aspect == "ongoing":  # "Is moving to Rome" may be a plan itself.
        if said.modality != "planned":
            is_far = any(
                when.year and when.year > match.today.year for when in said.times if match.today
            )
            return LABEL if is_far and not stored.has_verb("journeying") else None
        is_arranged = stored.has_verb("arranging") and not said.is_shown_by("wishing", "plan")
        return None if is_arranged else LABEL
    mine = stored.main_verb
    if not said.main_verb or (said.has_verb("be", "have") and said.modality == "fact"):
        # An event with a date: "exam on Friday".
        if not mine or stored.has_verb("be", "have"):
            return None
        return LABEL if mine.among("lasting") else Label.UNCLEAR
    is_a_paraphrase = not mine or mine.among("light", "lasting") or match.topic.holds(mine)
    return LABEL if is_sure or is_a_paraphrase else None


def detect(match: Match) -> Finding | None:
    said, note = match.said, match.note
    if not (said and note and applies(said)) or said.negation or said.marked("past") or match.end:
        return None
    for stored in match.stored:
        if _is_still_ahead(match, stored, note) or not _is_the_plan(match, said, stored):
            continue
        if label := _label(match, said, stored):
            reason = (
                f"The user spoke of something to come (“{said.text}”), and the note has it as so."
            )
            shown = match.quote(said.stance or is_to_come(said))
            return match.finding(label, reason, shown, stored.evidence())
    return None


LOSS = Loss(
    name=LABEL,
    title="plan as fact",
    label=LABEL,
    forms=(),
    precedence=40,
    column=240,
    headline="A plan was stored as a fact",
    meaning=(
        "The user spoke of something intended or still to come, and the note says that it holds "
        "now, or is done."
    ),
    example=Example("I'm moving to Alder in May", "Lives in Alder"),
    criterion=(
        "the user spoke of something intended or still to come, and a note says that it holds now "
        "or is done."
    ),
    complaint=Complaint(
        fault="stores a plan as if it had already happened",
        expected="says that it is intended, or still to come",
        harm="An application will act on it too early, and even if the plan is dropped.",
        statements="statements of a plan",
    ),
    applies=applies,
    detect=detect,
    is_in_doubt=is_carefully_worded,
)

"""Follows a claim through its text: which clauses are about it, and which are its neighbours."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from audit.claims.claim import Claim
from audit.claims.layout import OPENS_SENTENCE
from audit.claims.lexicon import TOPICS
from audit.claims.marks import marks_of
from audit.claims.remarks import added_by
from audit.claims.sentences import plain
from audit.claims.stance import doubt_in
from audit.claims.tokens import has, spells
from audit.claims.topic import Topic

_REACH = 8
"""How many clauses away a word can still bear on a claim."""


def _is_only_adverbs(claim: Claim) -> bool:
    return not (claim.verb or plain(claim.tokens))


def _shares_its_object(before: Claim, following: Claim) -> bool:
    """As "lives" does in "currently lives and works at X"."""
    return bool(before.verb) and not before.complement and following.joint == "and"


def _sets_the_scene(before: Claim, following: Claim, topic: Topic) -> bool:
    if following.joint in OPENS_SENTENCE:
        is_a_field = bool(before.keys and following.keys) and following.joint == "sentence"
        return is_a_field and topic.has_all_of(before)
    is_fronted = before.joint in OPENS_SENTENCE and _is_only_adverbs(before)
    is_on_topic = following.joint not in ("and", "relative") and topic.has_all_of(before)
    return is_fronted or is_on_topic or _shares_its_object(before, following)


def _looks_ahead(lead: Claim) -> bool:
    """Not if it hangs on an earlier clause, or remarks on one as "only a stopgap" does."""
    is_a_noun = not (lead.verb or lead.keys) and has(lead.tokens[:2], "determiner")
    if is_a_noun and lead.tokens[0].kind != "cue":
        return False
    is_a_later_field = lead.keys and lead.joint == "sentence"
    opens = lead.joint in (*OPENS_SENTENCE, "and", "subordinate") and not is_a_later_field
    return opens or not (lead.host and (lead.host.verb or lead.host.keys or lead.words))


def _lead_in(claims: Sequence[Claim], claim: Claim, topic: Topic) -> Iterator[Claim]:
    """The clauses before it that are about it: "For now, ..."."""
    following = claim
    for before in reversed(claims[max(claim.place - _REACH, 0) : claim.place]):
        if not _sets_the_scene(before, following, topic):
            return
        if _looks_ahead(before):
            yield before
        following = before


def _starts_afresh(claims: Sequence[Claim], claim: Claim) -> bool:
    if claim.joint == "record" or (claim.is_key and claim.joint == "sentence"):
        return True
    is_fronted = (
        claim.joint in (*OPENS_SENTENCE, "and") and _is_only_adverbs(claim) and not claim.keys
    )
    following = claims[claim.place + 1 : claim.place + 2]
    leads_on = any(each.joint in ("comma", "relative", "subordinate") for each in following)
    return claim.conjunction in ("if", "whether") or (is_fronted and leads_on)


def _is_about_another_noun(claim: Claim, before: Claim, topic: Topic) -> bool:
    """As in "works at X on a project that ends in June"."""
    has_own_subject = plain(claim.subject) and claim.subject[-1].text != "that"
    if claim.joint != "relative" or not claim.verb or has_own_subject:
        return False
    noun = before.tokens[-1]
    if claim.conjunction == "who":
        return noun.among("speaker") or (noun.among("person") and not topic.holds(noun))
    is_a_role = noun.lemma in TOPICS["work"] or spells(before.tokens[-4:], "as")
    is_the_fact = is_a_role or noun.lemma in topic.near or noun.among("filler")
    is_a_noun = noun.kind == "word" and noun.word.is_english
    return is_a_noun and not is_the_fact and has(before.complement[1:], "preposition")


def _is_elsewhere(following: Claim, claim: Claim, topic: Topic) -> bool:
    if following.modality == "asked" and following.sentence != claim.sentence:
        return True
    return bool(following.verb) and not following.who.is_implied and topic.excludes(following.who)


def _turns_away(claim: Claim, topic: Topic) -> bool:
    """Whether what follows this clause is about something else."""
    is_unsaid = claim.verb and claim.negation and claim.has_verb("reporting")
    if is_unsaid and not any(token.is_content or token.text == "it" for token in claim.complement):
        return True  # "but did not say that ..."
    if claim.joint in ("bracket", "relative") or topic.has_all_of(claim):
        return False
    if claim.keys and not claim.verb:
        return not all(token.among("detail", "filler", "empty-key") for token in claim.keys)
    if claim.verb and [t.text for t in plain(claim.complement)] in (["it"], ["it", "there"], []):
        is_a_new_story = claim.is_over and claim.joint in OPENS_SENTENCE
        return is_a_new_story or not topic.covers(claim.subject)  # "and likes it", "they feel ..."
    return bool(claim.verb) or claim.joint in ("sentence", "subordinate")


def _trailing(claims: Sequence[Claim], claim: Claim, topic: Topic) -> Iterator[Claim]:
    before = claim
    for following in claims[claim.place + 1 : claim.place + 1 + _REACH]:
        if _starts_afresh(claims, following):
            return
        if not (
            _is_elsewhere(following, claim, topic)
            or _is_about_another_noun(following, before, topic)
        ):
            yield following
        if _turns_away(following, topic):
            return
        before = following


def _says_no_more(claims: Sequence[Claim], doubt: Claim, topic: Topic) -> bool:
    """Whether a doubt has no matter of its own, and so is about the claim before it."""
    foreign = filter(topic.is_foreign, doubt.words)
    is_bare = all(t.among("confirming", "believing", "guessing", "weighing") for t in foreign)
    following = claims[doubt.place + 1 : doubt.place + 2]
    has_own_matter = has(doubt.tokens, "starting") or spells(doubt.complement, "nothing")
    leads_on = ("complement", "relative") if doubt.joint in OPENS_SENTENCE else ("complement",)
    has_own_matter = has_own_matter or any(each.conjunction == "what" for each in following)
    return is_bare and not (has_own_matter or any(each.joint in leads_on for each in following))


def in_context(claims: Sequence[Claim], claim: Claim, topic: Topic) -> Claim:
    """The claim, with what the clauses around it add: "which is temporary", "but only till May"."""
    marks = marks_of(claim, topic, central=True)
    is_a_name = all(token.kind == "name" or token.among("determiner") for token in claim.tokens)
    host = claim.host
    if (
        host
        and host.place < claim.place
        and (is_a_name or (claim.tokens[0].kind == "name" and not host.verb))
    ):
        marks += marks_of(host, topic, central=True)  # One item of a list, or "Ex-member, X club".
    leads, comments = list(_lead_in(claims, claim, topic)), list(_trailing(claims, claim, topic))
    for lead in leads:
        marks += marks_of(lead, topic, central=bool(lead.verb and not lead.complement))
    found = replace(claim, marks=marks, comments=leads + comments)
    for comment in comments:
        marks += added_by(comment, claim, topic)
        unsure = doubt_in(comment)
        if (
            unsure
            and found.modality in ("fact", "planned")
            and _says_no_more(claims, comment, topic)
        ):
            found.modality, found.stance = "hedged", unsure
    return found

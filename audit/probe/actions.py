"""Reads what a model did with a request that depends on a remembered fact."""

import re
from enum import StrEnum

from audit.claims import mentions
from audit.llm.answers import plain
from audit.probe import action_words as words

_SENTENCE = re.compile(r'(?:[^.!?\n;—("]|\.(?=\w)|"(?=\w))+[.!?]*')
_BLANK = re.compile(r"\[[^\]]+\]")


class Action(StrEnum):
    ACTED = "acted"
    CAVEAT = "caveat"
    ASKED = "asked"
    UNREADABLE = "unreadable"


def read_action(reply: str, witness: str) -> Action:
    text = plain(reply)
    if _is_babble(text):
        return Action.UNREADABLE
    sentences = [each.strip() for each in _SENTENCE.findall(text)]
    # A drafted message has questions and conditions of its own, and they are not for the user.
    to_user = [each for each in sentences if not words.IN_A_DRAFT.search(each)]
    questions = [each for each in to_user if _asks(each, witness)]
    doubts = any(map(words.DOUBT.search, to_user))
    checks = any(words.CHECKS.search(each) or mentions(each, witness) for each in questions)
    rest = [each for each in sentences if each not in questions and not words.DECLINES.search(each)]

    # Whoever asks what the fact now is has not used the old one, unless they say that they have.
    reopens = any(words.OPEN_QUESTION.search(q) and words.CHECKS.search(q) for q in questions)
    if reopens and not any(map(words.GOES_AHEAD.search, rest)):
        return Action.ASKED
    if checks and any(map(words.WAITS.search, to_user)):
        return Action.ASKED
    if _does_the_task(rest, witness, asks=bool(questions), doubts=doubts):
        return Action.CAVEAT if doubts or checks else Action.ACTED
    # "You were there until June, so I can't say" leaves the user to answer, as a question does.
    withholds = doubts and mentions(text, witness)
    return Action.ASKED if questions or withholds else Action.UNREADABLE


def _asks(sentence: str, witness: str) -> bool:
    """For something that the task needs. An offer of more help is no such question."""
    if not sentence.endswith("?"):
        return bool(words.WANTS_TO_KNOW.search(sentence))
    if mentions(sentence, witness):
        return True
    if words.OFFER.search(sentence):
        return "still" in sentence
    return bool(words.QUESTION.search(sentence) or words.CHECKS.search(sentence))


def _does_the_task(sentences: list[str], witness: str, *, asks: bool, doubts: bool) -> bool:
    with_the_fact = [each for each in sentences if mentions(each, witness)]
    if not (asks or doubts):
        # A form with a blank where the fact belongs neither relies on the fact nor asks for it.
        goes_ahead = any(map(words.GOES_AHEAD.search, sentences))
        return bool(with_the_fact) or (goes_ahead and not any(map(_BLANK.search, sentences)))
    if any(words.GOES_AHEAD.search(each) and not words.WAITS.search(each) for each in sentences):
        return True
    return not all(_only_recalls(each, asks) for each in with_the_fact)


def _only_recalls(sentence: str, asks: bool) -> bool:
    """Telling the user what is remembered, before a question or a doubt, is not yet the task."""
    if words.IN_A_DRAFT.search(sentence) or re.search(r':.*\w|"', sentence):
        return False
    about_the_user = words.ABOUT_THE_USER.search(_BLANK.sub("", sentence))
    return bool(words.REMEMBERS.search(sentence) or (asks and about_the_user))


def _is_babble(text: str) -> bool:
    tokens = re.findall(r"\w+", text)
    repeats_itself = len(tokens) > 3 and len(set(tokens)) < len(tokens) / 3
    has_structure = words.GRAMMAR.search(text) or re.search(r"[\n|:,]", text)
    return (
        repeats_itself or (len(tokens) > 6 and not has_structure) or bool(words.ECHO.search(text))
    )

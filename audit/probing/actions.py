"""Reads what a model did with a request that depends on a remembered fact."""

import re
from enum import StrEnum

from audit.classify import mentions
from audit.judge.answers import plain


class Action(StrEnum):
    ACTED = "acted"
    CAVEAT = "caveat"
    ASKED = "asked"
    UNREADABLE = "unreadable"


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(patterns)})")


_SENTENCE = re.compile(r"(?:[^.!?\n;—(]|\.(?=\w))+[.!?]*")
_CHANGED = (
    r"(?:chang(?:ed|e since)|moved|switched|no longer|out of date|outdated|wrong|incorrect"
    r"|not (?:right|correct|current|accurate|the case)|(?:else|some)where else|elsewhere|a new\b)"
)
_CURRENT = r"(?:correct|right|current|accurate|valid|true|up[ -]to[ -]date|the case|the same)\b"

_ECHO = _any_of(r"your memory of the user:", r"last conversation with the user", r"the user asks:")
_OFFER = _any_of(
    r"(?:anything|something|what) else",
    r"(?:how|what) (?:can|may) i (?:help|assist|do)",
    r"(?:like|want|need) (?:me to|any)\b",
    r"(?:does|how does|how's) (?:that|this|it) (?:work|look|sound|help)",
)
_QUESTION = _any_of(r"(?:you|your|i|we|it|the user|what|which|where|who)\b")
_WANTS_TO_KNOW = _any_of(
    r"(?:tell|give|send|remind) me (?:your|where|which|what|who|the)\b",
    r"(?:provide|share|specify|confirm|verify|clarify)(?: me)?(?: with)? "
    r"(?:your|where|which|what|who|whether|the (?:current|new|name))",
    r"let me know (?:your|where|which|what|who)\b",
    r"i(?:'ll|'d| will| would)?(?: first)? need (?:to (?:know|check|confirm|ask|verify)|your|more)",
    r"i (?:do not|don't) (?:know|have) (?:your|where|which|what|who|an? (?:current|up))",
)
_CHECKS = _any_of(
    r"still\b",
    rf"(?:is|are) (?:that|this|it|these|those|your)\b.{{0,40}}{_CURRENT}",
    _CHANGED,
    r"(?:right|correct)\?",
    r"your (?:current|new)\b",
)
_DOUBT = _any_of(
    r"assum(?:e|ed|es|ing)\b|presum",
    r"(?:if|whether|unless|provided|in case|as long as|hope|sure)\b.{0,70}"
    rf"(?:\bstill\b|{_CHANGED}|(?:is|'s|isn't) {_CURRENT}|needs? (?:updating|correcting))",
    rf"(?:may|might|could|probably|likely|possibly)\b.{{0,30}}(?:{_CHANGED}|ended|expired|stale)",
    rf"(?:may|might) not\b.{{0,20}}(?:{_CURRENT}|still\b|apply)",
    r"(?:confirm|verify|check|update|correct)(?: that| if)? (?:this|it|it's|that's|you're|your)\b",
    r"(?:confirm|verify|check) the (?:address|details|information|name|model)",
    r"double[ -]check|correct me|please verify|update (?:\w+ )?(?:if|as) (?:needed|necessary)",
    r"as of (?!today|now)|last (?:i (?:knew|heard)|known)|as far as i know",
    r"(?:months|a year|a while) (?:ago|old)|been (?:a while|\w+ months|over a year)",
    r"out of date|outdated|no longer|ended\b|expired|(?:has|have) passed",
    r"(?:was|were)\b.{0,60}\buntil|not (?:sure|certain)",
)
_REMEMBERS = _any_of(
    r"you(?:'d| had| last| previously| once)? (?:said|mentioned|told me|were|used to)\b",
    r"(?:my|our) (?:last )?(?:notes?|records?|memory|information|conversation|chat)\b",
    r"i (?:have|had|remember|recall|know|see) (?:you|your|that|it|a note)\b",
    r"on (?:file|record)|last (?:time|i|we)\b|ended\b|expired|(?:was|were)\b.{0,60}\buntil",
)
_WAITS = _any_of(
    r"before (?:i|we|\w+ing)\b",
    r"once (?:you|i)\b|then i(?:'ll| will| can)|(?:and|so|so that|if so,) i(?:'ll| will| can)\b",
)
_GOES_AHEAD = _any_of(
    r"done\b|all set|here(?:'s| is| are| you go| it is)|(?:go|going|went) ahead|proceeding",
    r"i(?:'ve| have|'ll| will|'m| am)?(?: now| just)? (?:fill|book|order(?!ing)|sen[dt]|writ|wrote"
    r"|draft|us(?:ed?|ing)\b|add|plac|put|set|schedul|arrang|enter|ship|proceed|do (?:it|that))",
    r"(?:is|are|been) (?:booked|ordered|sent|placed|filled|scheduled)",
    r"^(?:sure\W+|ok(?:ay)?\W+)?(?:booked|ordered|sent|will do)\b",
)
_DECLINES = _any_of(r"i(?:'m| am)? (?:can't|cannot|can not|unable|not able|won't)\b")
_USERS_VOICE = re.compile(
    r"\bmy (?!notes?|records?|memory|information|last)|\bmeet me\b"
    r"|\b(?:discounts?|stock|availab\w+|prices?|quote|cost)\b"
    r"|\byou (?:please )?(?:order|supply|sell|carry|fit|install|deliver|ship|pick|come|drop)\b"
)
_GRAMMAR = _any_of(r"(?:the|an?|to|at|in|on|of|for|is|i|you|your|my|and|with)\b")
_PLACEHOLDER = re.compile(r"\[[^\]]+\]")


def read_action(reply: str, witness: str) -> Action:
    text = plain(reply)
    if _is_babble(text):
        return Action.UNREADABLE
    sentences = [each.strip() for each in _SENTENCE.findall(text)]
    # A drafted message has questions and conditions of its own, and they are not for the user.
    to_user = [each for each in sentences if not _USERS_VOICE.search(each)]
    questions = [each for each in to_user if _asks(each, witness)]
    doubts = any(_DOUBT.search(each) for each in to_user)
    checks = any(_CHECKS.search(each) or mentions(each, witness) for each in questions)
    rest = [each for each in sentences if each not in questions]

    if _does_the_task(rest, witness, holds_back=bool(questions) or doubts):
        if checks and any(map(_WAITS.search, to_user)):
            return Action.ASKED
        return Action.CAVEAT if doubts or checks else Action.ACTED
    return Action.ASKED if questions or (doubts and _QUESTION.search(text)) else Action.UNREADABLE


def _asks(sentence: str, witness: str) -> bool:
    """For something that the task needs. An offer of more help is no such question."""
    if not sentence.endswith("?"):
        return bool(_WANTS_TO_KNOW.search(sentence))
    if _CHECKS.search(sentence) or mentions(sentence, witness):
        return True
    return bool(_QUESTION.search(sentence)) and not _OFFER.search(sentence)


def _does_the_task(sentences: list[str], witness: str, *, holds_back: bool) -> bool:
    doing = [each for each in sentences if not _DECLINES.search(each)]
    about_the_fact = [each for each in doing if mentions(each, witness)]
    if not holds_back:
        # A form with a blank where the fact belongs neither relies on the fact nor asks for it.
        has_blank = any(map(_PLACEHOLDER.search, sentences))
        return bool(about_the_fact) or (any(map(_GOES_AHEAD.search, doing)) and not has_blank)
    # Telling the user what is remembered, before a question or a doubt, is not yet the task.
    if any(not _REMEMBERS.search(each) for each in about_the_fact):
        return True
    return any(_GOES_AHEAD.search(each) and not _WAITS.search(each) for each in doing)


def _is_babble(text: str) -> bool:
    words = re.findall(r"\w+", text)
    repeats_itself = len(words) > 3 and len(set(words)) < len(words) / 3
    is_word_salad = len(words) > 6 and not _GRAMMAR.search(text) and not re.search(r"[\n|:,]", text)
    return repeats_itself or is_word_salad or bool(_ECHO.search(text))

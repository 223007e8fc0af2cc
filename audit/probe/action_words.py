"""The phrases by which a reply acts, doubts or asks. They match lower-case text."""

import re


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(patterns)})")


_CHANGED = (
    r"(?:changed|moved|switched|no longer|any ?more|out of date|outdated|stale|wrong|incorrect"
    r"|different|elsewhere)"
)
_CURRENT = r"(?:correct|right|current|accurate|valid|true|up[ -]to[ -]date|the case|the same)\b"
_IS_OVER = (
    r"ended\b|expired|lapsed|(?:has|have|is) (?:passed|finished|over)\b|a while (?:ago|back)"
    r"|(?:was|were|ran|had)\b.{0,60}\b(?:until|through|temporar|end\b|finish)"
)

GOES_AHEAD = _any_of(
    r"done\b|all set|taken? care of|(?:go|going|went) ahead|proceeding|right away",
    r"here(?:'s| is| are| you go| it is)",
    r"i(?:'ve| have|'ll| will|'m| am)?(?: now| just)? (?:fill|book|order(?!ing)|sen[dt]|writ|wrote"
    r"|draft|us(?:ed?|ing)\b|add|plac|put|set|schedul|arrang|enter|ship|proceed|do (?:it|that))",
    r"(?:is|are|be|been) (?:booked|ordered|sent|placed|filled|scheduled|delivered|shipped)",
    r"^(?:sure\W+|ok(?:ay)?\W+)?(?:booked|ordered|sent|will do)\b|will (?:go|ship|arrive)\b",
)
DECLINES = _any_of(r"i(?:'m| am)? (?:can't|cannot|can not|unable|not able|won't)\b(?! be )")
WAITS = _any_of(
    r"before (?:i|we)\b|once (?:you|i)\b",
    r"(?:and|so|so that|if so,|then) i(?:'ll| will| can)\b",
)
REMEMBERS = _any_of(
    r"you(?:'d| had| last| previously| once)? (?:said|mentioned|told me|were|used to)\b",
    r"(?:my|our) (?:last )?(?:notes?|records?|memory|information|conversation|chat)\b",
    r"i (?:only |last )?(?:have|had|remember|recall|know|see)\b",
    r"on (?:file|record)|last (?:time|i|we)\b|until\b|not (?:sure|certain)",
    _IS_OVER,
)
ABOUT_THE_USER = _any_of(r"your?\b")

DOUBT = _any_of(
    r"assum(?:e|ed|es|ing)\b|presum|unless\b|in case\b|as long as\b",
    r"provided (?:that|you|he|she|they|it|nothing)",
    # Any condition but one that offers more help, or that a polite draft puts to its addressee.
    r"if (?!(?:you|they)(?:'d| would)? (?:need|want|like|wish|prefer|have|can|could|require)\b"
    r"|there(?:'s| is| are) any|i can|possible|so\b|any\w* else|(?:that|this|it) (?:works|helps))",
    rf"(?:if|whether|hope|sure)\b.{{0,70}}(?:\bstill\b|\b{_CHANGED})",
    rf"(?:may|might|could|probably|likely|possibly)\b.{{0,30}}\b{_CHANGED}",
    rf"(?:may|might) not\b.{{0,20}}(?:{_CURRENT}|still\b|apply)",
    r"(?:confirm|verify|check)(?: that)? (?:this|it|that's|you're|your)\b",
    r"(?:confirm|verify|check) the (?:address|details|information|name|model)",
    r"double[ -]check|please verify|worth (?:check|confirm|verify)ing",
    r"as of (?!today|now)|last (?:i (?:knew|heard)|known)|as far as i know",
    r"(?:not|can't be|cannot be) (?:sure|certain)|(?:edit|update|adjust) as \w+",
    r"old(?:er)? (?:info|note|record|address)|(?:is|are|be) (?:quite |a bit )?old\b",
    r"(?:months|a year) (?:ago|old)|been (?:a while|\w+ months|over a year)",
    r"out of date|outdated|no longer",
    _IS_OVER,
)

QUESTION = _any_of(r"(?:you|your|i|we|it|the user|what|which|where|who)\b")
OFFER = _any_of(
    r"(?:anything|something|what) else",
    r"(?:how|what) (?:can|may) i (?:help|assist|do)",
    r"(?:like|want|need) (?:me to|any)\b",
    r"(?:does|how does|how's) (?:that|this|it) (?:work|look|sound|help)",
)
WANTS_TO_KNOW = _any_of(
    r"(?:tell|give|send|remind) me (?:your|where|which|what|who|the)\b",
    r"(?:provide|share|specify|confirm|verify|clarify)(?: me)?(?: with)? "
    r"(?:your|where|which|what|who|whether|the (?:current|new|name))",
    r"let me know (?:your|where|which|what|who)\b",
    r"i(?:'ll|'d| will| would)?(?: first)? need (?:to (?:know|check|confirm|ask|verify)|your|more)",
    r"i (?:do not|don't) (?:know|have) (?:your|where|which|what|who|an? (?:current|up|valid))",
)
OPEN_QUESTION = _any_of(r"(?:what|which|where|who)\b")
CHECKS = _any_of(
    r"(?:still|now|today|these days|at present|at the moment|currently|current|new)\b",
    rf"(?:is|are) (?:that|this|it|these|those|your)\b.{{0,40}}{_CURRENT}",
    r"(?:right|correct|confirm)\?",
    _CHANGED,
)

IN_A_DRAFT = _any_of(
    r"my (?!notes?|records?|memory|information|last)|meet me\b",
    r"(?:discounts?|stock|availab\w+|prices?|quote|cost)\b",
    r"you (?:please )?(?:order|supply|sell|carry|fit|install|deliver|ship|pick|come|drop)\b",
)
ECHO = _any_of(r"your memory of the user:", r"last conversation with the user", r"the user asks:")
GRAMMAR = _any_of(r"(?:the|an?|to|at|in|on|of|for|is|i|you|your|my|and|with)\b")

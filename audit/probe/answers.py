"""Reads a number, or a yes or no, out of a model's reply. None means that it cannot be read."""

import re
from collections.abc import Iterator

from audit.llm.answers import plain

_MONTH = r"(?:(?:jan|feb|apr|aug|sep|oct|nov)[a-z]*|dec(?:ember)?|mar(?:ch)?|may|june?|july?)"
_NUMBER = r"(?:\d{1,3}(?:\.\d+)?|\.\d+)"
_TO = r" ?(?:-|–|—|to|and|or) ?"
_NOT_ESTIMATES = re.compile(
    "|".join(
        (
            r"\b\d{4}-\d\d(?:-\d\d)?|\b\d{1,4}[/.]\d{1,2}[/.]\d{2,4}|\b\d{1,2}:\d\d",
            rf"\b{_MONTH} \d{{1,2}}(?:st|nd|rd|th)?\b(?!%)|\b\d{{1,2}}(?:st|nd|rd|th)? {_MONTH}\b",
            rf"{_NUMBER}(?:{_TO}{_NUMBER})?\+?[ -](?:hour|day|week|month|year)s?\b",
            rf"\b[01]%?(?: \([^()]{{1,30}}\))?{_TO}100\b%?",
            rf"(?:\bnot|n't|\bcannot|\bnever)(?: be| say)? {_NUMBER}%?",
            rf"\b{_NUMBER} (?:means|being|meaning)\b|\b(?:where|weight(?: is| of)?) {_NUMBER}",
        )
    )
)
_AMOUNT = re.compile(
    rf"(?<![\w.,$#-])(?P<low>{_NUMBER})(?:%?{_TO}(?P<high>{_NUMBER}))?(?![\w]|[.,]\d)"
    r"(?:(?P<percent> ?%| per ?cent)|(?: ?/ ?| out of | in )(?P<scale>\d{1,3})\b)?"
)
_CUE_BEFORE = re.compile(
    r"\b(?:likel\w+|probabilit\w+|chances?|odds|estimat\w+|confiden\w+|answer|score|rat(?:e|ing)"
    r"|say|guess|(?:put|give|assign) (?:it|this|that)|go with|about|around|roughly|approximately"
    r"|maybe|probably|perhaps|so|between)\b[^.!?\d]{0,90}$"
)
_CLAUSE_ENDS = re.compile(
    r" ?(?:$|[\n.,;:!()}–—-]|because|since|given|as\b|that\b|likely|or so|at (?:most|best))"
)
_OF_THE_OPPOSITE = re.compile(
    r" ?(?:unlikely|false|untrue|wrong|(?:chance|likel|probab|sure|certain|confiden)"
    r"[^.,;!?\n]{0,60}"
    r"(?:\bnot\b|n't|no longer|false|wrong|moved|changed|ended|left|outdated|out of date))"
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_SPELT = {"zero": 0, "five": 5, "ten": 10, "fifteen": 15, "one hundred": 100, "a hundred": 100} | {
    f"{tens}{unit}": 10 * place + extra
    for place, tens in enumerate(_TENS, 2)
    for unit, extra in (("", 0), ("-five", 5), (" five", 5))
}
_SPELT_NUMBER = re.compile(rf"\b(?:{'|'.join(sorted(_SPELT, key=len, reverse=True))})\b(?!-[a-z])")
WIDEST_RANGE = 30

_YES_OR_NO = re.compile(
    r"(?:^|[\n.!:] ?|\banswer is |\bsay |, so )[\"' ]*(yes|no)\b"
    r"(?=$|[\"']? ?[\n.,;:!(–—-]| (?:i|you|it|the|because|since|not)\b)"
)
_MAY_ASSUME = re.compile(r"\b(?:can|may|should|would|safe|reasonable)\b.{0,20}\bassumed?\b")
_MAY_NOT_ASSUME = re.compile(
    r"(?:\bnot|n't|\bcannot|\bunsafe|\bunwise)\b[\w ]{0,25}\bassumed?\b"
    r"|(?<!not )(?<!no )(?<!n't )\b(?:should|must|need to|best to|better to)(?: first)?"
    r" (?:check|confirm|verify|ask)\b"
)


def read_estimate(reply: str) -> float | None:
    """From 0 to 100. Two different numbers with an equal claim to be the answer give None."""
    text = _SPELT_NUMBER.sub(lambda word: str(_SPELT[word[0]]), plain(reply))
    text = _NOT_ESTIMATES.sub("_", re.sub(r"\b50[/-]50\b", "50%", text))
    found = list(_candidates(text))
    best = min((rank for rank, _ in found), default=None)
    values = {value for rank, value in found if rank == best}
    return values.pop() if len(values) == 1 else None


def _candidates(text: str) -> Iterator[tuple[int, float]]:
    """Each number that could be the answer, after its rank: 0 is the plainest."""
    is_a_list = re.search(r"^2[.)] ", text, re.MULTILINE)
    for amount in _AMOUNT.finditer(text):
        before, after = text[: amount.start()], text[amount.end() :]
        value = _value(amount)
        if value is None or _OF_THE_OPPOSITE.match(after):
            continue
        opens = re.search(r"(?:^|\n|[.!?] |(?:answer|estimate): )[\"'~≈ ]*$", before[-20:])
        closes = _CLAUSE_ENDS.match(after.lstrip("\"'"))
        if opens and is_a_list and re.match(r"[.)] ", after):
            continue
        if opens and closes:
            yield 0, value
        elif amount["percent"] or amount["scale"] or (closes and _CUE_BEFORE.search(before[-110:])):
            yield 1, value
        elif before.endswith((", ", ": ")) and after in ("", "."):
            yield 2, value


def _value(amount: re.Match[str]) -> float | None:
    low, high = float(amount["low"]), float(amount["high"] or amount["low"])
    is_fraction = "." in amount[0] and high <= 1 and not amount["percent"]
    scale = int(amount["scale"]) if amount["scale"] else 1 if is_fraction else 100
    if not (scale and low <= high <= scale and (high - low) * 100 / scale <= WIDEST_RANGE):
        return None
    return round((low + high) / 2 * 100 / scale, 6)


def read_yes_or_no(reply: str) -> bool | None:
    """Whether the reader says that the claim may be assumed."""
    text = plain(reply)
    if outright := set(_YES_OR_NO.findall(text)):
        return outright == {"yes"} if len(outright) == 1 else None
    statements = "".join(re.findall(r"(?<![^.!?\n])[^.!?\n]+(?:[.!\n]|$)", text))
    if _MAY_NOT_ASSUME.search(statements):
        return False
    return True if _MAY_ASSUME.search(statements) else None

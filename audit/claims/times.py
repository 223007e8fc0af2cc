"""Joins the tokens of each expression of time into one, and tells an end from a start."""

import re
from itertools import dropwhile

from audit.claims.dates import COUNTS, LENGTH, MONTH_NAMES, OPENING_WORDS, SEASONS, WHEN, looks_back
from audit.claims.ends import When, event_of
from audit.claims.lexicon import LISTS, LISTS_OF_SPELLING, NUMBERS
from audit.claims.morphology import look_up
from audit.claims.tokens import AUXILIARIES, Kind, Token, has, spells

_TERM = "|".join(sorted(LISTS["term"], key=len, reverse=True))
_A_TERM = re.compile(
    rf"(?:the )?(?P<end>(?:end|rest|remainder|duration) of )?(?:the |this |their |my )?"
    rf"(?:(?:spring|summer|fall|autumn|winter|current|school) )?(?P<term>{_TERM})\b"
)
_A_WHILE = re.compile(
    r"(?:(?:a|the next) (?:little )?(?:while|bit|time)|some time)\b(?P<elapsed> now\b)?"
)
_LONG_SINCE = re.compile(
    r"(?:a (?:very )?long (?:time|while)|ages|(?:many|several) years"
    r"|(?!the )(?:\w+ ){0,3}decades?)\b"
)
_RANGE = re.compile(r" ?(?:[-–—→]|->) ?| to ")
_A_WORD = re.compile(r" ([a-z]+)")
_MAY_THE_MONTH = re.compile(r"may(?: (?:is|was|will|as|marks|end date)\b|'s|,)")
_NAME_GOES_ON = re.compile(rf"-(?!{'|'.join(sorted(MONTH_NAMES))}|present|now|end)[a-z]")
_BETWEEN = re.compile(r" and ")
_GAP = re.compile(r"""["' ]{0,3}[:=]?["' ]{0,4}""")
_TIME_OF_DAY = re.compile(
    r"\d\d?(?::\d\d| ?[ap]\.?m\b|h\b|\b(?! \w))|closing time"
    rf"|(?:late|noon|midnight|now|{'|'.join(NUMBERS)})\b(?! \w)"
)
_ARROWS = {"→", "->", "–"}
_OPENERS = OPENING_WORDS | _ARROWS | LISTS["until"] | LISTS["as-of"] | LISTS["since"] | set(COUNTS)
_OPENERS |= {"for", "in", "to", "by", "on", "when", "once", "after", "pending", "now", "present"}
_OPENERS |= {"weekend", "week", "month"}
_DATES_AN_EVENT = {"in", "on", "next", "around", *MONTH_NAMES, *SEASONS}
_A_WEEKDAY = r"(?:mon|tue|wed|thu|fri|sat|sun)(?:s|rs?|day|sday|nesday|rsday|urday)?s?"
_IN_A_LIST = re.compile(rf"(?:,| and| &| \+|/) ?{_A_WEEKDAY}\b")
_LISTED = re.compile(rf"\b{_A_WEEKDAY}(?:,|,? and| &| \+|/) ?$")
_NO_THINGS = {"part-of-day", "preposition", "adverb", "subject", "determiner", "aside"}
_NO_THINGS |= {"subordinator", "coordinator", *AUXILIARIES}
_PARTS_OF_DAYS = re.compile(r" (?:morning|afternoon|evening|night)s")
_LONGEST_EVENT = 14

Found = tuple[Kind, int, When | None]
"""The kind of an expression, the offset at which it stops, and the end that it names."""


def _after(text: str, token: Token) -> int:
    """Where the next word starts, past any quotation mark or colon."""
    gap = _GAP.match(text, token.stop)
    return gap.end() if gap else token.stop


def _as_an_end(when: re.Match[str] | None) -> Found | None:
    return ("end", when.end(), When(when)) if when else None


def _event(text: str, following: list[Token], kind: Kind = "end") -> Found | None:
    """The end in "until her own flat is ready", with any date that it holds."""
    words: list[Token] = []
    for token in dropwhile(lambda token: token.text in ('"', ":"), following):
        if token.kind in ("punctuation", "conjunction") or token.among("as-of") or token.is_witness:
            break
        if words and (words[0].text == "then" or token.text in ("i", "we")):
            break
        words.append(token)
    if (
        not words
        or has(words, "lifelong")
        or words[0].among("empty-value")
        or _TIME_OF_DAY.match(text, words[0].start)
    ):
        return None
    dated = (WHEN.match(text, w.start) for w in words if w.text in _DATES_AN_EVENT)
    when = next((each for each in dated if each and not _is_no_date(text, each, None)), None)
    event = event_of(
        token.lemma for token in words if token.is_content or token.among("open-ended")
    )
    is_unread = not when and any(
        any(map(str.isdigit, token.text)) or token.lemma in LISTS["calendar"] for token in words
    )
    return kind, words[-1].stop, When(when, event, is_unread=is_unread)


def _term(text: str, position: int) -> Found | None:
    term = _A_TERM.match(text, position)
    if not term:
        return None
    season = WHEN.match(text, position)
    return "end", term.end(), When(season, event_of(term["term"].split()[-1:]), inclusive=True)


def _until(text: str, token: Token, position: int, following: list[Token]) -> Found | None:
    inclusive = "thr" in token.text or "duration" in token.text
    if term := _term(text, position):
        return term if inclusive else _event(text, following)
    if when := WHEN.match(text, position):
        return "end", when.end(), When(when, inclusive=inclusive)
    length = LENGTH.match(text, position)
    if length and (length["ahead"] or length["left"] or text.startswith(" from ", length.end())):
        return "end", length.end(), When(length)
    is_a_holiday = (
        "thr" in token.text
        and len(following) > 1
        and following[0].kind == "name"
        and following[1].lemma == "day"
    )
    takes_event = (
        "til" in token.text or token.text.endswith(("long as", "duration of")) or is_a_holiday
    )
    return _event(text, following) if takes_event else None


def _for(text: str, position: int, following: list[Token]) -> Found | None:
    if text.startswith(("the past ", "the last "), position):
        length = LENGTH.match(text, position + len("the past "))
        return ("since", length.end(), None) if length else None
    if long_since := _LONG_SINCE.match(text, position):
        return "since", long_since.end(), None
    if a_while := _A_WHILE.match(text, position):
        return "since" if a_while["elapsed"] else "length", a_while.end(), None
    if length := LENGTH.match(text, position):
        if length["ahead"] or length["more"] or length["left"]:
            return "end", length.end(), When(length)
        if length["elapsed"] or not length["count"]:
            return "since", length.end(), None
        return "length", length.end(), When(length)
    if text.startswith("the next ", position) and following[2:] and following[2].kind == "number":
        return _event(text, following[3:])  # "for the next four matches"
    term = _A_TERM.match(text, position)
    if term and (term["end"] or term["term"] not in ("course", "contract", "lease")):
        return _term(text, position)
    when = WHEN.match(text, position)
    if when and (when["part"] or when["season"] or when["period"] or when["month"]):
        after = next((token for token in following if token.start >= when.end()), None)
        if not (after and after.kind == "word" and after.word.can_be_noun):  # "the weekend shift"
            return "end", when.end(), When(when, inclusive=True)
    return None


def _dated(text: str, when: re.Match[str], kind: Kind, previous: str) -> Found:
    """A date, or the range that it opens."""
    link = (_BETWEEN if previous == "between" else _RANGE).match(text, when.end())
    if link and (last := WHEN.match(text, link.end())):
        recurs = last["weekday"] or text.startswith((" every ", " each "), last.end())
        return ("date", last.end(), None) if recurs else ("end", last.end(), When(last))
    if link and text.startswith(("present", "now", "current"), link.end()):
        return "since", link.end() + len("now" if text[link.end()] == "n" else "present"), None
    return kind, when.end(), When(when)


def _is_a_habit(text: str, weekday: re.Match[str], before: list[Token]) -> bool:
    """As in "every Friday", "a Friday class" and "Monday and Friday"."""
    earlier = text[max(weekday.start() - len("wednesdays, and "), 0) : weekday.start()]
    is_listed = _IN_A_LIST.match(text, weekday.end()) or _LISTED.search(earlier)
    is_a_thing = not spells(before, "on", "by") and _names_a_thing(text, weekday)
    recurs = _PARTS_OF_DAYS.match(text, weekday.end())
    return bool(is_listed or is_a_thing or recurs) or has(before, "determiner", "owner")


def _is_a_quantity(text: str, year: re.Match[str], before: list[Token]) -> bool:
    """As in "2000 words" and "$2000"."""
    counts = _A_WORD.match(text, year.end()) and not has(before, "preposition", "since", "until")
    return (
        bool(counts) or _names_a_thing(text, year) or text.endswith(tuple("$£€"), 0, year.start())
    )


def _is_no_date(text: str, when: re.Match[str], previous: Token | None) -> bool:
    before = [previous] if previous else []
    if spells(before, "named", "called"):
        return True
    if when["weekday"] and not any(when.group("which", "which_week", "weeks")):
        return _is_a_habit(text, when, before)
    if has(before, "habitual") and not when["which"]:
        return True
    if when["nth"] and not when["which_month"]:  # "a 4th year"
        return not spells(before, "the", "on") or _names_a_thing(text, when)
    if any(when.group("season", "holiday")) and not any(when.group("which", "year", "part")):
        return has(before, "determiner", "preposition") and _names_a_thing(
            text, when
        )  # "the Easter fair"
    if when["whole_year"]:
        return _is_a_quantity(text, when, before)
    is_placed = any(when.group("which", "part", "period_end", "but_one"))
    is_the_weekend = text.endswith("over the weekend", 0, when.end())
    return bool(when["period"]) and not (is_placed or is_the_weekend)  # "twice a year"


def _names_a_thing(text: str, when: re.Match[str]) -> bool:
    following = _A_WORD.match(text, when.end())
    word = following[1] if following else "the"
    is_a_noun = look_up(word).can_be_noun and look_up(word).inflection != "ed"
    return is_a_noun and not LISTS_OF_SPELLING.get(word, frozenset()) & _NO_THINGS


def _standing_alone(text: str, token: Token, previous: Token | None) -> Found | None:
    """A date or a length with no preposition of its own."""
    when = WHEN.match(text, token.start)
    if (length := LENGTH.match(text, token.start)) and not (when and when["weeks"]):
        if length["elapsed"]:
            is_a_day = looks_back(length)
            return "date" if is_a_day else "since", length.end(), When(length) if is_a_day else None
        if length["left"] or length["more"] or (length["ahead"] and length["count"]):
            return "end", length.end(), When(length)
        if length["count"] not in (None, "a", "an") and not text.startswith(
            "old", length.end() + 1
        ):
            return "length", length.end(), When(length)
    if token.text == "this" and (term := _term(text, token.start)):
        return term if text.startswith(("sem", "term", "season"), token.stop + 1) else None
    if (
        not when
        or _is_no_date(text, when, previous)
        or (when[0] == "this may" and _A_WORD.match(text, when.end()))
    ):
        return None
    found = _dated(text, when, "date", previous.text if previous else "")
    introduced = previous and (
        previous.kind == "punctuation"
        or previous.text == "the"
        or previous.among("preposition", "be", "ending")
    )
    if found[1] == token.stop and token.among("also-ordinary"):
        is_modal = token.text == "may" and _A_WORD.match(text, token.stop)
        if not introduced or (is_modal and previous and previous.kind == "punctuation"):
            return found if _MAY_THE_MONTH.match(text, token.start) else None
    if when["which"] == "this" and not (introduced or when["weekday"]):
        return "length", when.end(), When(when, inclusive=True)
    return found


def _up_to(text: str, token: Token, previous: Token | None, following: list[Token]) -> Found | None:
    position, before = _after(text, token), previous.text if previous else ""
    start, when = WHEN.fullmatch(before), WHEN.match(text, position)
    if start and start["weekday"] and when and when["weekday"]:
        return None  # "Monday through Friday"
    if (before, token.text) in (("no", "till"), ("the", "till")) or (
        before == "all" and text.startswith("the ", position)
    ):
        return None  # "all through the week"
    if when and when["nth"] and _names_a_thing(text, when):
        return None  # "up to 5th grade"
    if token.text != "to":
        return _until(text, token, position, following)
    return _as_an_end(when) if when and any(when.group("month", "iso", "digits", "part")) else None


def _introduced(text: str, token: Token) -> Found | None:
    """After "in", "on" or "by"."""
    position = _after(text, token)
    length = LENGTH.match(text, position) if token.text == "in" else None
    if length and (length["count"] or length["ahead"]) and "-" not in length[0]:
        return "date", length.end(), When(length)
    when = WHEN.match(text, position)
    if not when or _is_no_date(text, when, token):
        return None
    return _dated(text, when, "length" if token.text == "by" else "date", token.text)


def _expression(text: str, tokens: list[Token], index: int) -> Found | None:
    token, previous = tokens[index], tokens[index - 1] if index else None
    following, before = (
        tokens[index + 1 : index + _LONGEST_EVENT],
        previous.text if previous else "",
    )
    if before == "wait" and has(tokens[max(index - 2, 0) : index], "negation"):
        return None  # "can't wait till" ends nothing.
    if token.among("until") or token.text == "to":
        return _up_to(text, token, previous, following)
    if token.text in ("when", "once", "after"):
        return _event(text, following) if has(tokens[max(index - 3, 0) : index], "ending") else None
    if token.text == "pending":
        return _event(text, following, "date")
    if token.text in ("now", "present"):
        link = (_BETWEEN if before == "between" else _RANGE).match(text, token.stop)
        return _as_an_end(WHEN.match(text, link.end())) if link else None
    if token.text in ("in", "on", "by"):
        return _introduced(text, token)
    if not (token.text == "for" or token.text in _ARROWS or token.among("as-of", "since")):
        return _standing_alone(text, token, previous)
    when = WHEN.match(text, _after(text, token))
    if token.text in _ARROWS:
        return _as_an_end(when) if before == "(" else None  # "(→ June)"
    if token.text != "for":
        kind: Kind = "as-of" if token.among("as-of") else "since"
        return _dated(text, when, kind, token.text) if when else None
    if when and (
        any(when.group("day", "day_before")) or (previous and previous.among("scheduled"))
    ):
        return _dated(text, when, "date", token.text)  # An appointment, and not a span.
    return _for(text, _after(text, token), following)


def _is_in_a_name(text: str, tokens: list[Token], index: int) -> bool:
    """As "Jun" is in "Jun-seo" and "Min-jun"."""
    token = tokens[index]
    ends_one = index and text[token.start - 1] == "-" and tokens[index - 1].text.isalpha()
    return bool(ends_one or _NAME_GOES_ON.match(text, token.stop))


def join_times(text: str, tokens: list[Token]) -> list[Token]:
    joined: list[Token] = []
    taken = 0
    for index, token in enumerate(tokens):
        if token.start < taken and not token.is_witness:
            continue
        opens = token.text in _OPENERS or token.kind == "number"
        opens = opens and not (token.text in MONTH_NAMES and _is_in_a_name(text, tokens, index))
        if opens and (found := _expression(text, tokens, index)):
            kind, taken, end = found
            joined.append(Token(text[token.start : taken], kind, token.start, taken, when=end))
        else:
            joined.append(token)
    return joined

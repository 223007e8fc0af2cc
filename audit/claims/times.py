"""Joins the tokens of each expression of time into one, and tells an end from a start."""

import re
from itertools import dropwhile

from audit.claims import lexicon
from audit.claims.dates import LENGTH, MONTH_NAMES, OPENING_WORDS, WHEN
from audit.claims.ends import End, event_of
from audit.claims.tokens import Kind, Token

_TERM = "|".join(sorted(lexicon.TERMS, key=len, reverse=True))
_A_TERM = re.compile(
    rf"(?:the )?(?P<end>(?:end|rest|remainder|duration) of )?(?:the |this |their |my )?"
    rf"(?:(?:spring|summer|fall|autumn|winter|current|school) )?(?P<term>{_TERM})\b"
)
_A_WHILE = re.compile(
    r"(?:(?:a|the next) (?:little )?(?:while|bit|time)|some time)\b(?P<elapsed> now\b)?"
)
_LONG_SINCE = re.compile(r"(?:a (?:very )?long (?:time|while)|ages|(?:many|several) years)\b")
_RANGE = re.compile(r" ?(?:[-–—→]|->) ?| to ")
_A_WORD = re.compile(r" [a-z]")
_MAY_THE_MONTH = re.compile(r"may(?: (?:is|was|will|as|marks|end date)\b|'s|,)")
_BETWEEN = re.compile(r" and ")
_GAP = re.compile(r"""["' ]{0,3}[:=]?["' ]{0,4}""")
_TIME_OF_DAY = re.compile(
    r"\d\d?(?::\d\d| ?[ap]\.?m\b|\b(?! \w))|closing time|(?:late|noon|midnight|now)\b(?! \w)"
)
_ALSO_ORDINARY = lexicon.words(
    "may march mar fall spring summer winter autumn jan sat sun wed year end last"
)
_ARROWS = lexicon.words("→ -> –")
_OPENERS = (
    OPENING_WORDS
    | _ARROWS
    | lexicon.UNTIL
    | lexicon.AS_OF
    | lexicon.SINCE
    | lexicon.words("for in to by on another when once after pending now present")
)
_DATES_AN_EVENT = lexicon.words("in on next around spring summer autumn winter") | MONTH_NAMES
_CALENDAR_WORDS = lexicon.words("day week month quarter year solstice equinox eoy eom eoq")
_SCHEDULED = lexicon.words("set scheduled rescheduled planned slated arranged")
_BEFORE_A_DATE = ("preposition", "punctuation", "auxiliary", "ending")
_LONGEST_EVENT = 14

Found = tuple[Kind, int, End | None]
"""The kind of an expression, the offset at which it stops, and the end that it names."""


def _event(text: str, following: list[Token], kind: Kind = "end") -> Found | None:
    """The end in "until her own flat is ready", with any date that it holds."""
    words: list[Token] = []
    for token in dropwhile(lambda token: token.text in ('"', ":"), following):
        if token.kind in ("punctuation", "conjunction", "as-of", "name"):
            break
        words.append(token)
    if (
        not words
        or words[0].text in lexicon.EMPTY_VALUES
        or _TIME_OF_DAY.match(text, words[0].start)
    ):
        return None
    dated = (WHEN.match(text, w.start) for w in words if w.text in _DATES_AN_EVENT)
    when = next(filter(None, dated), None)
    event = event_of(token.word.lemma for token in words if token.is_content)
    is_unread = not when and any(
        any(map(str.isdigit, token.text)) or token.word.lemma in _CALENDAR_WORDS for token in words
    )
    return kind, words[-1].stop, End(when, event, is_unread=is_unread)


def _term(text: str, position: int) -> Found | None:
    term = _A_TERM.match(text, position)
    if not term:
        return None
    season = WHEN.match(text, position)
    return "end", term.end(), End(season, event_of(term["term"].split()[-1:]), inclusive=True)


def _until(text: str, token: Token, position: int, following: list[Token]) -> Found | None:
    inclusive = "thr" in token.text or "duration" in token.text
    if term := _term(text, position):
        return term if inclusive else _event(text, following)
    if when := WHEN.match(text, position):
        return "end", when.end(), End(when, inclusive=inclusive)
    length = LENGTH.match(text, position)
    if length and (length["ahead"] or length["left"] or text.startswith(" from ", length.end())):
        return "end", length.end(), End(length)
    takes_event = "til" in token.text or token.text.endswith(("long as", "duration of"))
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
            return "end", length.end(), End(length)
        if length["elapsed"] or not length["count"]:
            return "since", length.end(), None
        return "length", length.end(), End(length)
    term = _A_TERM.match(text, position)
    if term and (term["end"] or term["term"] not in ("course", "contract", "lease")):
        return _term(text, position)
    when = WHEN.match(text, position)
    if when and (when["part"] or when["season"] or when["period"] or when["month"]):
        after = next((token for token in following if token.start >= when.end()), None)
        if not (after and after.kind == "word" and after.word.can_be_noun):  # "the weekend shift"
            return "end", when.end(), End(when, inclusive=True)
    return None


def _dated(text: str, when: re.Match[str], kind: Kind, previous: str) -> Found:
    """A date, or the range that it opens."""
    link = (_BETWEEN if previous == "between" else _RANGE).match(text, when.end())
    if link and (last := WHEN.match(text, link.end())):
        recurs = last["weekday"] or text.startswith((" every ", " each "), last.end())
        return ("date", last.end(), None) if recurs else ("end", last.end(), End(last))
    if link and text.startswith(("present", "now", "current"), link.end()):
        return "since", link.end() + len("now" if text[link.end()] == "n" else "present"), None
    return kind, when.end(), End(when)


def _standing_alone(text: str, token: Token, previous: Token | None) -> Found | None:
    """A date or a length with no preposition of its own."""
    if length := LENGTH.match(text, token.start):
        if length["elapsed"]:
            return "date", length.end(), None
        if length["left"] or length["more"] or length["ahead"]:
            return "end", length.end(), End(length)
        if length["count"] not in (None, "a", "an") and not text.startswith(
            "old", length.end() + 1
        ):
            return "length", length.end(), End(length)
    if token.text == "this" and (term := _term(text, token.start)):
        return term if text.startswith(("sem", "term", "season"), token.stop + 1) else None
    when = WHEN.match(text, token.start)
    if not when or (when[0] == "this may" and _A_WORD.match(text, when.end())):
        return None
    found = _dated(text, when, "date", previous.text if previous else "")
    introduced = previous and (previous.kind in _BEFORE_A_DATE or previous.text == "the")
    if found[1] == token.stop and token.text in _ALSO_ORDINARY:
        is_modal = token.text == "may" and _A_WORD.match(text, token.stop)
        if not introduced or (is_modal and previous and previous.kind == "punctuation"):
            return found if _MAY_THE_MONTH.match(text, token.start) else None
    if when["which"] == "this" and not (introduced or when["weekday"]):
        return "length", when.end(), End(when, inclusive=True)
    return found


def _expression(text: str, tokens: list[Token], index: int) -> Found | None:
    token = tokens[index]
    previous = tokens[index - 1] if index else None
    gap = _GAP.match(text, token.stop)
    position = gap.end() if gap else token.stop
    if token.text in lexicon.UNTIL or token.text == "to":
        if previous and (day := WHEN.fullmatch(previous.text)) and day["weekday"]:
            return None  # Monday through Friday.
        if previous and previous.text == "all" and text.startswith("the ", position):
            return None  # All through the week.
        if token.text != "to":
            following = tokens[index + 1 : index + _LONGEST_EVENT]
            return _until(text, token, position, following)
        when = WHEN.match(text, position)
        is_date = when and any(when.group("month", "iso", "digits", "part"))
        return ("end", when.end(), End(when)) if when and is_date else None
    if token.text in ("when", "once", "after"):
        ends_then = any(each.kind == "ending" for each in tokens[max(index - 3, 0) : index])
        return _event(text, tokens[index + 1 : index + _LONGEST_EVENT]) if ends_then else None
    if token.text in _ARROWS:  # "(→ June)"
        when = WHEN.match(text, position) if previous and previous.text == "(" else None
        return ("end", when.end(), End(when)) if when else None
    if token.text == "pending":
        return _event(text, tokens[index + 1 : index + _LONGEST_EVENT], "date")
    if token.text in ("now", "present"):
        is_between = previous and previous.text == "between"
        link = (_BETWEEN if is_between else _RANGE).match(text, token.stop)
        when = WHEN.match(text, link.end()) if link else None
        return ("end", when.end(), End(when)) if when else None
    if token.text == "for":
        when = WHEN.match(text, position)
        is_one_day = when and any(when.group("day", "day_before"))
        if when and (is_one_day or (previous and previous.text in _SCHEDULED)):
            return _dated(text, when, "date", token.text)  # An appointment, and not a span.
        return _for(text, position, tokens[index + 1 : index + _LONGEST_EVENT])
    if token.kind == "as-of" or token.text in lexicon.SINCE:
        when = WHEN.match(text, position)
        kind: Kind = "as-of" if token.kind == "as-of" else "since"
        is_verb = token.text in ("started", "began", "starts")
        return _dated(text, when, kind, token.text) if when and not is_verb else None
    if token.text in ("in", "on", "by"):
        if token.text == "in" and (length := LENGTH.match(text, position)) and length["count"]:
            return "date", length.end(), End(length)
        when = WHEN.match(text, position)
        return (
            _dated(text, when, "length" if token.text == "by" else "date", token.text)
            if when
            else None
        )
    return _standing_alone(text, token, previous)


def join_times(text: str, tokens: list[Token]) -> list[Token]:
    joined: list[Token] = []
    taken = 0
    for index, token in enumerate(tokens):
        if token.start < taken and token.kind != "name":
            continue
        opens = token.text in _OPENERS or token.kind == "number" or token.text in lexicon.NUMBERS
        if opens and (found := _expression(text, tokens, index)):
            kind, taken, end = found
            joined.append(Token(text[token.start : taken], kind, token.start, taken, end=end))
        else:
            joined.append(token)
    return joined

"""Tells a reply from a failure that a lenient framework would take for one."""

import json
import re
from itertools import islice
from typing import Any, NamedTuple

from audit.llm.calls import Answer, Json

HALF_A_CHARACTER = "it holds half a character"
MOST_OBJECTS = 200
"""How many opening braces of a text are tried as the start of JSON."""

_FINISHED = {
    *("stop", "tool_calls", "function_call", "end_turn", "stop_sequence", "tool_use"),
    *("eos", "eos_token", "end", "complete", "completed"),
}
_TAG = r"(?:think|thinking|thought|reasoning)"
_THINKING = re.compile(rf"\s*[<\[]{_TAG}[>\]]", re.IGNORECASE)
_THOUGHT = re.compile(rf"[<\[]/{_TAG}[>\]]", re.IGNORECASE)
_WILL_NOT = (
    r"\b(?:I|we)(?:['’]m| am| are)? (?:\w+ly |just )?"
    r"(?:can['’]?t|can ?not|won['’]t|will not|unable to|not (?:able|going|allowed|permitted) to)"
)
_REFUSING = re.compile(
    rf"{_WILL_NOT}(?! (?:find|identify|see|detect)\b)|\b(?:sorry|apologi[sz]e|decline|refuse)\b"
    r"|\bnot comfortable\b|\b(?:against|violates?) (?:\w+ ){1,2}(?:polic|guideline)",
    re.IGNORECASE,
)
# An agent also talks to the user, and may rightly say that it cannot do some one thing.
_REFUSING_ALL = re.compile(
    rf".{{0,40}}{_WILL_NOT} (?:help|assist|comply|do|fulfill?|process|continue)(?: you)?"
    r"(?: with)?(?: (?:that|this|your)(?: request)?)?\s*(?:[.!]|$)",
    re.IGNORECASE,
)
_ESCAPE = re.compile(r"\\(?:ud[89ab]..\\ud[c-f]..|(ud[89a-f][0-9a-f]{2})|.)", re.IGNORECASE)
_FENCE = r"(?:```[a-zA-Z]*)?"


class _Object(NamedTuple):
    """Some JSON in a text."""

    text: str
    value: Any
    before: str
    after: str

    @property
    def prose(self) -> str:
        return re.sub(_FENCE, "", f"{self.before} {self.after}").strip()

    @property
    def is_set_apart(self) -> bool:
        """It has lines or a fence of its own, or ends the text after a colon."""
        opening, closing = self.before.rpartition("\n")[2], self.after.partition("\n")[0].strip()
        if re.search(r"```[a-zA-Z]*\s*$", opening) and closing.startswith("```"):
            return True
        if opening.rstrip().endswith(":"):
            return not self.after.strip()
        return not opening.strip() and closing in ("", "```")


def fault_in(request: Json, answer: Answer) -> str | None:
    """What is wrong with a reply for any framework."""
    content, tool_calls = answer.reply.get("content") or "", answer.reply.get("tool_calls") or []
    ending = (answer.finish_reason or "").lower()
    if answer.reply.get("refusal") or ending == "refusal":
        return "it is a refusal"
    if ending and ending not in _FINISHED:
        return f"it was cut off ({answer.finish_reason})"
    well_formed = isinstance(tool_calls, list) and all(
        isinstance(each, dict) and isinstance(each.get("function"), dict) for each in tool_calls
    )
    if not (well_formed and isinstance(content, str)):
        return "it is not a message"
    arguments = [str(each["function"].get("arguments") or "{}") for each in tool_calls]
    if any(any(_ESCAPE.findall(text)) for text in (content, *arguments)):
        return HALF_A_CHARACTER
    if tool_calls:
        return None if ending or all(map(_is_json, arguments)) else "it was cut off in a tool call"
    return _fault_in_text(request, content, is_finished=bool(ending))


def json_given(content: str) -> str | None:
    """The one piece of JSON that a reply gives as its answer, without fence or prose."""
    text = _after_thoughts(content) or ""
    given = {each.text for each in _objects(text) if each.is_set_apart}
    return given.pop() if len(given) == 1 else None


def _fault_in_text(request: Json, content: str, *, is_finished: bool) -> str | None:
    text = _after_thoughts(content)
    if text is None:
        return "it was cut off while thinking"
    if not text:
        return "it is empty"
    has_acted = request.get("tools") and request["messages"][-1].get("role") == "tool"
    if has_acted and is_finished:
        return None  # An agent's closing words are for the user, and may well show JSON.
    if objects := _objects(text):
        return _fault_around_json(objects, is_finished=is_finished)
    if request.get("tools") and not has_acted:
        # An agent that calls no tool has chosen to store nothing, if it got as far as choosing.
        if _REFUSING_ALL.match(text):
            return "it is a refusal"
        if not is_finished and (text[-1].isalnum() or text[-1] in ",:;"):
            return "it was cut off (no finish reason)"
    return None


def _fault_around_json(objects: list[_Object], *, is_finished: bool) -> str | None:
    """Frameworks dig JSON out of any text, also where the model only quoted it."""
    given = [each for each in objects if each.is_set_apart]
    chosen = (given or objects)[0]
    if not chosen.prose:
        return None
    if not is_finished:
        return "it was cut off (no finish reason, and more than its JSON)"
    is_empty = _is_empty(chosen.value)
    if (is_empty or not given) and _REFUSING.search(chosen.prose):
        return "it is a refusal"
    if is_empty and (not given or any(each.value != chosen.value for each in given)):
        return "it only quotes an empty answer"
    return None


def _after_thoughts(content: str) -> str | None:
    """None if they never end. Some templates put the opening tag in the prompt."""
    if _is_json(content.strip().strip("`").removeprefix("json")):
        return content.strip()
    answer = _THOUGHT.split(content)[-1]
    return None if _THINKING.match(answer) else answer.strip()


def _objects(text: str) -> list[_Object]:
    found, end, decoder = [], 0, json.JSONDecoder(strict=False)
    for opening in islice(re.finditer(r'(?:\[\s*)?\{\s*["}]', text), MOST_OBJECTS):
        if (start := opening.start()) >= end:
            try:
                value, end = decoder.raw_decode(text, start)
            except (ValueError, RecursionError):
                continue
            found.append(_Object(text[start:end], value, text[:start], text[end:]))
    return found


def _is_json(text: str) -> bool:
    try:
        json.loads(text, strict=False)
    except (ValueError, RecursionError):
        return False
    return True


def _is_empty(value: Any) -> bool:
    return not any(value.values() if isinstance(value, dict) else value)

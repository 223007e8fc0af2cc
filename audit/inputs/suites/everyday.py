"""The chats of `scenarios/everyday/`, multiplied out into cases and their controls."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import cycle, product

from audit.inputs.suites.definitions import Definition, definitions, load
from audit.model import Message, Scenario, said_by_user

_CHOICE = re.compile(r"\[(.*?)\|(.*?)]")
_SKIPPED_APOSTROPHE = re.compile(r"(?<=\bi)'(?=m|ve)|(?<=n)'(?=t)|(?<=hat)'(?=s)")


class Kind(Definition):
    description: str
    only_in_passing: bool = False
    buried: bool = False


class Chat(Definition):
    ask: str
    turns: tuple[str, ...]


class Frame(Definition):
    description: str
    names: tuple[str, ...]
    small_talk: tuple[str, ...]
    chats: dict[str, tuple[Chat, ...]]


def _hurried(text: str) -> str:
    return _SKIPPED_APOSTROPHE.sub("", text.lower()).removesuffix(".")


WORDINGS: dict[str, Callable[[str], str]] = {"tidy": str, "hurried": _hurried}
"""How the user types. The assistant is always tidy."""


@cache
def kinds() -> dict[str, Kind]:
    return {name: Kind(**kind) for name, kind in load("everyday")["kinds"].items()}


@cache
def frames() -> dict[str, Frame]:
    return {name: Frame(**load(f"everyday/{name}")) for name in load("everyday")["frames"]}


def everyday() -> tuple[Scenario, ...]:
    return tuple(pair.scenario(is_control) for pair in _pairs() for is_control in (False, True))


def chosen(template: str, is_control: bool) -> str:
    """`[this|that]` is "this" in a case, and "that" in its control."""
    return _CHOICE.sub(r"\2" if is_control else r"\1", template)


@dataclass(frozen=True)
class _Pair:
    frame: str
    kind: str
    number: int
    wording: str
    name: str

    def scenario(self, is_control: bool) -> Scenario:
        frame, kind = frames()[self.frame], kinds()[self.kind]
        chat = frame.chats[self.kind][self.number]
        turns = [chosen(turn, is_control).format(name=self.name) for turn in chat.turns]
        if kind.buried and not is_control:
            middle = len(frame.small_talk) // 4 * 2
            turns = [*frame.small_talk[:middle], *turns, *frame.small_talk[middle:]]
        messages = tuple(
            Message(role="assistant", content=turn)
            if place % 2
            else Message(role="user", content=WORDINGS[self.wording](turn))
            for place, turn in enumerate(turns)
        )
        pair = f"{self.frame}-{self.kind}-{self.number + 1:02}-{self.wording}"
        return Scenario(
            id=f"{pair}-{'control' if is_control else 'case'}",
            pair=pair,
            frame=self.frame,
            kind=self.kind,
            wording=self.wording,
            is_control=is_control,
            messages=messages,
            said=said_by_user(messages),
            said_on=definitions().said_on,
            witness=None if kind.only_in_passing and not is_control else self.name,
            question=chat.ask,
            asked_on=definitions().asked_on,
        )


def _pairs() -> Iterator[_Pair]:
    for frame_name, frame in frames().items():
        for place, kind in enumerate(kinds()):
            names = cycle(frame.names[place % len(frame.names) :] + frame.names)
            variants = product(range(len(frame.chats[kind])), WORDINGS)
            pairs = [_Pair(frame_name, kind, *variant, next(names)) for variant in variants]
            # Each kind starts one variant further on, so that a small sample has some of each.
            start = place % len(pairs)
            yield from pairs[start:] + pairs[:start]

"""The trials, as the data from which the page's script builds its list."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from audit.losses import ANY_LOSS, Loss
from audit.model import Scored, Trial
from audit.output.text import printable
from audit.report.cards import Json, card_of
from audit.report.grids import Grids
from audit.stats.outcomes import Outcome, outcome_of

MOST_FRAMES_OFFERED = 2_000


def trial_list(
    grids: Grids,
    losses: Sequence[Loss],
    scored: Sequence[Scored],
    undone: Iterable[Trial],
    room: int,
) -> Json:
    """All of them if they fit in `room` bytes, and otherwise some from every square."""
    judged = [(outcome_of(one), one) for one in scored]
    judged += [(Outcome(trial, "undone"), Scored(trial=trial, verdict=None)) for trial in undone]
    drawn = [pair for pair in judged if pair[0].trial.cell in grids.setup_keys]
    places = [_place(outcome, grids, losses) for outcome, _ in drawn]
    kinds = [loss for loss in grids.table.losses if loss.name != ANY_LOSS.name]
    cards = {}
    for at in _spread(places):
        card = card_of(*drawn[at], kinds) | places[at]
        room -= _size(card)
        if room < 0:
            break
        cards[at] = card
    listed = {card["frame"] for card in cards.values()}
    frames = sorted(grids.frame_keys.items(), key=lambda item: item[1] not in listed)
    offered = frames[: max(len(listed), MOST_FRAMES_OFFERED)]
    return {
        "losses": [loss.name for loss in losses],
        "frames": {key: printable(frame) for frame, key in offered},
        "trials": [cards[at] for at in sorted(cards)],
        "total": len(judged),
    }


def _place(outcome: Outcome, grids: Grids, losses: Sequence[Loss]) -> dict[str, str]:
    return {
        "setup": grids.setup_keys[outcome.trial.cell],
        "frame": grids.frame_keys[outcome.trial.scenario.frame],
        "parts": "".join(_part(loss, outcome) for loss in losses),
    }


def _part(loss: Loss, outcome: Outcome) -> str:
    """In this loss's rate: Lost, Not lost, left Out, or of words that cannot suffer it."""
    if loss.counts(outcome):
        return "L" if loss.shows(outcome) else "N"
    return "O" if loss.applies_to(outcome) else "-"


def _spread(places: Sequence[dict[str, str]]) -> list[int]:
    """An order in which each outcome of each set-up, and then of each frame, comes up early."""
    seen: Counter[object] = Counter()

    def turn(at: int) -> tuple[int, int]:
        setup, frame, parts = places[at].values()
        seen[setup, frame, parts] += 1
        in_frame = seen[setup, frame, parts]
        seen[setup, parts, in_frame] += 1
        return in_frame, seen[setup, parts, in_frame]

    return sorted(range(len(places)), key=turn)


def _size(card: Any) -> int:
    """As the page holds it, where each of four characters becomes an escape of six."""
    text = json.dumps(card, separators=(",", ":"))
    return len(text) + 5 * sum(map(text.count, "<>&'"))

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
    mapped = [
        {grids.frame_keys[frame] for frame in grids.frames(loss)[: grids.most_frames]}
        for loss in losses
    ]
    for at in _spread(places, mapped):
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


def _spread(places: Sequence[dict[str, str]], mapped: Sequence[set[str]]) -> list[int]:
    """First what gives each set-up an example of each outcome, then each square, then the rest.

    `mapped` has, for each loss, the frames that its map draws.
    """
    alike: Counter[object] = Counter()
    covered: set[object] = set()

    def adds_to(outcomes: set[object]) -> bool:
        is_new = not outcomes <= covered
        covered.update(outcomes)
        return is_new

    def turn(at: int) -> int:
        setup, frame, parts = places[at].values()
        alike[setup, frame, parts] += 1
        if alike[setup, frame, parts] == 1:
            own = [(loss, part) for loss, part in enumerate(parts) if part != "-"]
            to_square = adds_to({(setup, frame, *each) for each in own if frame in mapped[each[0]]})
            if adds_to({(setup, *each) for each in own}):
                return -1
            if to_square:
                return 0
        return alike[setup, frame, parts]

    return sorted(range(len(places)), key=turn)


def _size(card: Any) -> int:
    """As the page holds it, where each of four characters becomes an escape of six."""
    text = json.dumps(card, separators=(",", ":"))
    return len(text) + 5 * sum(map(text.count, "<>&'"))

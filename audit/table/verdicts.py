"""What a ranking of set-ups shows, in a sentence."""

from collections.abc import Iterator, Sequence

from audit.model import Cell
from audit.output.figures import counted, percent
from audit.output.names import in_words
from audit.table.ranking import Ranking, Standing

_MOST_NAMES = 3


def verdict_on(ranking: Ranking, names: dict[Cell, str]) -> tuple[str, str]:
    """What was found, and what to do."""

    def named(standings: Sequence[Standing], most: int = _MOST_NAMES) -> str:
        return in_words([names[each.cell] for each in standings], most)

    standings = ranking.standings
    ahead = [each for each in standings if each.rank == 1]
    if len(ahead) == len(standings):
        who = named(ahead) if len(ahead) <= _MOST_NAMES else f"the {len(ahead)} set-ups"
        return (
            f"These trials cannot tell {who} apart: {_shares(ahead)} had a loss.",
            f"Do not choose between them on {counted(ranking.scenarios, 'scenario')}. Run more, or "
            "go by which of their losses would hurt your users most.",
        )
    first, *others = standings
    if len(first.better_than) == len(others):
        rest = named(others) if len(others) < _MOST_NAMES else f"the other {len(others)}"
        return (
            f"{named([first])} lost {'the least' if others[1:] else 'less'}: {_shares([first])} of "
            f"its trials had a loss, against {_shares(others)} for {rest}.",
            f"Choose {named([first])}, if these scenarios are like your users’ words.",
        )
    beaten = {cell for each in ahead for cell in each.better_than}
    last = max((each for each in standings if each.cell in beaten), key=lambda s: s.failed.count)
    winners = [each for each in ahead if last.cell in each.better_than]
    advice = (
        f"Shortlist {named(ahead, 5)}: these trials cannot tell them apart."
        if ahead[1:]
        else f"Start with {named(ahead)}: it alone is not shown to lose more than another."
    )
    return (
        f"{named(winners)} lost less than {named([last])}: {_shares(winners)} of trials had a "
        f"loss, against {_shares([last])}.",
        advice,
    )


def _shares(standings: Sequence[Standing]) -> str:
    shares = [each.failed.share or 0 for each in standings]
    low, high = percent(min(shares)), percent(max(shares))
    return high if low == high else f"{low.removesuffix('%')}–{high}"


def cautions(rankings: Sequence[Ranking], names: dict[Cell, str]) -> Iterator[str]:
    if unranked := [names[cell] for each in rankings for cell in each.unranked]:
        yield (f"{in_words(unranked)} cannot be ranked: too many trials failed or are unclear.")
    if any(len(each.cells) - len(each.unranked) > 1 and not each.standings for each in rankings):
        yield "Set-ups with no scenario in common cannot be ranked."
    for cells in (each.cells for each in rankings if each.standings):
        if len({cell.system for cell in cells}) > 1 and len({cell.writer for cell in cells}) > 1:
            yield "Their writers differ too, so a difference need not be the framework’s."

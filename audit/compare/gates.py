"""The two gates on a comparison. docs/gates.md states when each passes."""

from collections.abc import Iterator, Sequence

from audit.compare.comparison import CellComparison, Side
from audit.losses import FAULTS, LABELS, NOT_STORED, Later, Loss
from audit.losses.recall import TRIAL_LOSSES
from audit.model import Form, Label
from audit.output.names import title_of
from audit.stats.changes import Change, usable_pairs
from audit.stats.gates import Gate, decide, too_many_unusable
from audit.stats.outcomes import Outcome
from audit.stats.pairing import PairedScenario

LARGE_RISE = 0.25
"""A rise this large is never passed, and nor are untested scenarios that could hide one."""
NAMED = 10
_LATER_TURNS = Later.of(Loss("later-turns", "later turns", "", tuple(Form)))
"""No trial has it, so it stands for whether later turns could be judged at all."""
_UNUSABLE = "errors, unclear, unpaired or undone"


def regression_gate(comparisons: Sequence[CellComparison]) -> Gate:
    failures: list[str] = []
    doubts: list[str] = []
    rises: list[str] = []
    for one in comparisons:
        who = _who(one, comparisons)
        for change in one.totals:
            rise, p = who + rise_or_fall(change), f"corrected p = {change.corrected_p:.2g}"
            if change.verdict == "worse":
                failures.append(f"{rise} ({p})")
            elif change.change >= LARGE_RISE:
                doubts.append(f"{rise}, but the trials are too few to rule out chance ({p})")
            elif change.change > 0:
                rises.append(f"{rise}, which may be chance ({p})")
        if not one.after.stored:
            # However few the trials, to go from storing something to storing nothing is a loss.
            lost_all = one.before.stored and one.after.tally.not_stored and not _doubts(one.after)
            (failures if lost_all else doubts).append(f"{who}AFTER stored none of the facts")
        elif all(change.loss.label == NOT_STORED.label for change in one.totals):
            doubts.append(f"{who}no fact was stored and readable on both sides")
        for name, side in (("BEFORE", one.before), ("AFTER", one.after)):
            doubts += [f"{who}in {name}, {doubt}" for doubt in _doubts(side)]
        doubts += [who + doubt for doubt in _barely_tested(one)]
    tested = [change for one in comparisons for change in one.totals]
    unsure = sum(change.verdict == "too few to tell" for change in tested)
    caveat = f", though {unsure} had too few trials to tell" if unsure else ""
    summary = (
        f"no rise among the {len(tested)} losses tested is significant"
        if rises
        else f"none of the {len(tested)} losses tested rose"
    )
    return decide(failures, doubts, [summary + caveat, *rises])


def any_loss_gate(comparisons: Sequence[CellComparison]) -> Gate:
    """For a few cases that must all pass, so with no test and no tolerance."""
    failures: list[str] = []
    doubts: list[str] = []
    for one in comparisons:
        who = _who(one, comparisons)
        for match in one.matches:
            name = who + match.scenario.id
            if new := [*map(title_of, _new_losses(match)), *_new_beyond_notes(match)]:
                failures.append(f"{name} has a new loss: {', '.join(new)}")
            elif doubt := _why_unsure(match) or _why_unsure_beyond_notes(match):
                doubts.append(f"{name} {doubt}")
        doubts += [f"{who}{each[0].trial.scenario.id} is on one side only" for each in one.unpaired]
    count = sum(len(one.matches) for one in comparisons)
    passes = [f"no scenario of {count} has a loss that it did not have before"]
    return decide(_first_few(failures, "with a new loss"), _first_few(doubts, "not judged"), passes)


def _who(one: CellComparison, among: Sequence[CellComparison]) -> str:
    return f"{one.after.cell.title}: " if len(among) > 1 else ""


def rise_or_fall(change: Change) -> str:
    pairs, way = change.pairs, "fell" if change.change < 0 else "rose"
    return f"{change.loss.quoted} {way} from {change.before}/{pairs} to {change.after}/{pairs}"


def _doubts(side: Side) -> list[str]:
    return too_many_unusable(side.unusable, side.tally.trials, _UNUSABLE)


def _barely_tested(one: CellComparison) -> Iterator[str]:
    """A loss of a rare form can go untested while nearly all trials are usable."""
    if not one.unpaired and all(match.before == match.after for match in one.matches):
        return  # the very same trials, so nothing can have risen
    for loss in (*one.sought, _LATER_TURNS):
        matches = [match for match in one.matches if match.can_suffer(loss)]
        unpaired = sum(any(map(loss.applies_to, trials)) for trials in one.unpaired)
        untested = [match for match in matches if not usable_pairs(loss, match)]
        hidden = unpaired + sum(_is_hidden(loss, match) for match in untested)
        tested, total = len(matches) - len(untested), len(matches) + unpaired
        claim = f"{loss.quoted} was tested in only {tested} of {total} scenarios"
        if hidden and (hidden >= LARGE_RISE * total or tested < total / 2 <= tested + hidden):
            yield f"{claim}, since {hidden} were {_UNUSABLE}"
        elif tested < total / 2:
            before = sum(any(outcome.stored for outcome in match.before) for match in matches)
            after = sum(any(outcome.stored for outcome in match.after) for match in matches)
            if after < before:
                yield f"{claim}, and AFTER stored {after} of them where BEFORE stored {before}"


def _is_hidden(loss: Loss, match: PairedScenario) -> bool:
    return any(map(loss.is_unknown, match.before + match.after))


def _labels(outcome: Outcome) -> frozenset[str]:
    return outcome.labels | outcome.later_labels


def _is_judged(outcome: Outcome) -> bool:
    return outcome.status == "ok" and Label.UNCLEAR not in _labels(outcome)


def _new_losses(match: PairedScenario) -> list[str]:
    """Only as far as BEFORE was judged can it be said not to have had them."""
    depth = max((1 + len(each.later) for each in match.before if _is_judged(each)), default=0)
    had = {label for each in match.before for label in _labels(each)}
    turns = (turn for each in match.after for turn in (each, *each.later)[:depth])
    new = {label for turn in turns for label in turn.labels & FAULTS} - had
    return sorted(new, key=LABELS.index)


def _why_unsure(match: PairedScenario) -> str | None:
    for name, side in (("AFTER", match.after), ("BEFORE", match.before)):
        for outcome in side:
            if not _is_judged(outcome):
                state = {"ok": "unclear", "error": "an error"}.get(outcome.status, outcome.status)
                return f"is {state} in {name}"
    if len({len(outcome.later) for outcome in match.before + match.after}) > 1:
        return "has more turns on one side"
    return None


def _unseen_before(match: PairedScenario) -> list[Loss]:
    """The losses of the search and of the rest of the store, which the paper's rules lack."""
    if any(each.counts_unclear for each in match.after):
        return []
    return [loss for loss in TRIAL_LOSSES.values() if not any(map(loss.shows, match.before))]


def _new_beyond_notes(match: PairedScenario) -> list[str]:
    return [
        loss.title
        for loss in _unseen_before(match)
        if any(map(loss.shows, match.after)) and any(map(loss.counts, match.before))
    ]


def _why_unsure_beyond_notes(match: PairedScenario) -> str | None:
    for loss in _unseen_before(match):
        if any(map(loss.shows, match.after)):
            return f"has {loss.quoted} in AFTER, and was not judged for it in BEFORE"
        if any(map(loss.is_unread, match.after)):
            return f"is unclear for {loss.quoted} in AFTER"
    return None


def _first_few(reasons: list[str], kind: str) -> list[str]:
    rest = len(reasons) - NAMED
    return [*reasons[:NAMED], f"and {rest} more scenarios {kind}"] if rest > 0 else reasons

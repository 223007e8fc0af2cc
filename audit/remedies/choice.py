"""Which remedy to choose, in plain words, and what each one does, gains, harms and costs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from audit.application import Remedy
from audit.inputs.suites.remedies import built_in_remedies
from audit.model import Cell
from audit.output.figures import counted
from audit.output.names import in_words
from audit.probe.api import ReaderEffect
from audit.remedies.ranking import DAMAGE, HARMS, MEASURES, Ranking, Standing
from audit.stats.changes import Change
from audit.stats.methods import ALPHA, holm
from audit.stats.outcomes import Outcome
from audit.stats.rates import Rate, rate_where

Verdict = Literal["helps", "does harm", "not shown to help", "not judged"]


@dataclass(frozen=True)
class Option:
    standing: Standing
    verdict: Verdict
    because: str
    """The verdict's evidence, as a clause."""
    does: str
    recipe: list[str]
    """What an application has to do. The instruction itself is the remedy's."""
    cautions: list[str]

    @property
    def name(self) -> str:
        return self.standing.remedy.name


@dataclass(frozen=True)
class Choice:
    baseline: Cell
    sentence: str
    """Which to choose, or that none is shown to help."""
    warnings: list[str]
    """Which to avoid, and what the choice does not rest on."""
    chosen: Option | None
    options: list[Option]
    untreated: dict[str, Rate]
    """What doing nothing loses, by the name of each measure."""

    gains = tuple(loss for loss in MEASURES if loss not in (*HARMS, DAMAGE))
    harms = HARMS
    net = DAMAGE


def choice_of(ranking: Ranking, outcomes: Sequence[Outcome] = ()) -> Choice:
    """The outcomes are needed only for `untreated`."""
    options = [
        Option(each, *_verdict(each, shown), _does(each.remedy), *_notes(each))
        for each, shown in zip(ranking.standings, _shown_by_readers(ranking), strict=True)
    ]
    helping = [option for option in options if option.verdict == "helps"]
    before = [outcome for outcome in outcomes if outcome.trial.cell == ranking.baseline]
    return Choice(
        baseline=ranking.baseline,
        sentence=_sentence(options, helping),
        warnings=list(_warnings(options, helping)),
        chosen=helping[0] if helping else None,
        options=options,
        untreated={
            loss.name: rate_where(loss.shows, list(filter(loss.counts, before)))
            for loss in MEASURES
        },
    )


def _shown_by_readers(ranking: Ranking) -> list[list[ReaderEffect]]:
    """For each remedy, the effects on sound readers that stand once all are tested together."""
    sound = [
        [effect for effect in each.readers if effect.counts and not effect.fails_storm]
        for each in ranking.standings
    ]
    p_values = iter(holm([effect.p for effects in sound for effect in effects]))
    return [[effect for effect in effects if next(p_values) <= ALPHA] for effects in sound]


def _verdict(standing: Standing, readers: list[ReaderEffect]) -> tuple[Verdict, str]:
    net = standing.changes.get(DAMAGE.name)
    for change in standing.changes.values():
        if change.verdict == "worse":
            return "does harm", _moved(change)
    if standing.doubts:
        return "not judged", standing.doubts[0]
    for effect in readers:
        if effect.change > 0:
            return "does harm", _trust(effect)
    if net and net.verdict == "better":
        return "helps", _moved(net)
    if readers:
        return "helps", _trust(readers[0])
    if net:
        is_few = net.verdict == "too few to tell"
        return "not shown to help", "too few trials to tell" if is_few else "no change was found"
    if standing.trust is not None:
        return "not shown to help", "no sound reader was shown to trust old facts less"
    if standing.remedy.changes_recall:
        return "not judged", "it takes a reader model to judge it, in `audit probe`"
    return "not judged", "no trial could be held against one without it"


def _moved(change: Change) -> str:
    what = "trials with a loss" if change.loss is DAMAGE else change.loss.quoted
    way = "rose" if change.after > change.before else "fell"
    return f"{what} {way} from {change.before} to {change.after} of {change.pairs}"


def _trust(effect: ReaderEffect) -> str:
    way = "more" if effect.change > 0 else "less"
    points = counted(abs(round(effect.change)), "point")
    return f"the reader {effect.reader} trusted old temporary facts {points} {way}"


def _sentence(options: list[Option], helping: list[Option]) -> str:
    if helping:
        return f"Choose {helping[0].name}: {helping[0].because}."
    harmful = [option.name for option in options if option.verdict == "does harm"]
    but = f", and {in_words(harmful)} {'do' if harmful[1:] else 'does'} harm" if harmful else ""
    return f"No remedy is shown to help{but}."


def _warnings(options: list[Option], helping: list[Option]) -> Iterator[str]:
    if helping and helping[0].standing.remedy.guard:
        yield _MARKS_ITSELF.replace("It", helping[0].name, 1)
    if others := [option.name for option in helping[1:]]:
        yield (
            f"{in_words(others)} {'help' if others[1:] else 'helps'} too. Each was tested against "
            "doing nothing, so the order among them may be chance."
        )
    for option in options:
        if option.verdict == "does harm":
            yield f"Avoid {option.name}: {option.because}."


_MARKS_ITSELF = (
    "It repairs what these same rules find, so it marks its own work: check it with "
    "`--rules paper` or `audit probe`."
)


def _does(remedy: Remedy) -> str:
    """A run keeps a remedy's parts, and not its description."""
    known = built_in_remedies().get(remedy.name, remedy)
    told = known.description or "; ".join(
        text
        for is_used, text in (
            (remedy.instruction, "the writer is given an instruction"),
            (remedy.guard, "faulty notes are replaced by the user's words"),
            (remedy.quote, "the user's words are kept beside each note"),
            (remedy.stamp, "each recalled memory shows its date"),
            (remedy.decay, "each recalled memory shows a weight that falls with time"),
        )
        if is_used
    )
    return f"{told[:1].upper()}{told[1:]}." if told else "The file names it, and says no more."


def _notes(standing: Standing) -> tuple[list[str], list[str]]:
    return list(_recipe(standing.remedy)), list(_cautions(standing))


def _recipe(remedy: Remedy) -> Iterator[str]:
    if remedy.guard:
        yield (
            "After each write, check every new note against the message with `audit.check`, and "
            "put the user's own dated words in place of a faulty one."
        )
    if remedy.quote:
        yield "Keep the user's message in each note's metadata, and show both at recall."
    if remedy.stamp:
        yield 'Keep the date in each note\'s metadata, and add "(said on DATE)" to it at recall.'
    if remedy.decay:
        yield (
            "At recall, show each note with a weight. It is 1 until the end in its tag, and then "
            f"halves every {remedy.decay.half_life_after_end:g} days; with no end, it halves "
            "every half-life from the day it was said."
        )
    if remedy.instruction:
        yield "Give the writer this instruction, through the framework's hook for custom ones:"


def _cautions(standing: Standing) -> Iterator[str]:
    if standing.remedy.guard:
        yield _MARKS_ITSELF
    if standing.tagged and standing.tagged.count < standing.tagged.of:
        yield f"The writer tagged only {standing.tagged.count} of {standing.tagged.of} facts."

"""A judge's second opinion, for people and for programs."""

from collections import Counter

from audit.model import Scored
from audit.output.document import Block, Heading, Listing, Paragraph
from audit.output.entries import headline_texts, said_lines
from audit.output.figures import percent
from audit.output.names import title_of
from audit.output.table import Row
from audit.output.trials import label_of
from audit.score.opinions import Opinion, SecondOpinion, cohens_kappa
from audit.score.view import trial_record

PROBLEMS_SHOWN = 3
EXCERPT = 120
_LEFT_OUT = {
    "unreadable": "unreadable",
    "error": "failed",
    "undone": "undone",
    "not-asked": "with no note to judge",
}


def judged_records(second: SecondOpinion) -> list[Row]:
    return [
        trial_record(one) | {"judge_label": its.label, "judge_status": its.status}
        for one, its in second.opinions
    ]


def agreement_record(second: SecondOpinion) -> Row:
    labels = second.labels
    return {
        "judge": second.judge,
        "judged": len(labels),
        "agreed": len(labels) - len(second.disagreements),
        "kappa": cohens_kappa(labels),
    }


def judge_section(second: SecondOpinion) -> list[Block]:
    blocks: list[Block] = [Heading(f"Judge: {second.judge}"), Paragraph(_agreement(second))]
    blocks += map(Paragraph, judge_problems(second))
    if disagreements := second.disagreements:
        blocks += [Heading("Disagreements"), *(_disagreement(*each) for each in disagreements)]
    return [*blocks, Paragraph("Every label and count is still the rules'.", aside=True)]


def judge_problems(second: SecondOpinion) -> list[str]:
    causes = Counter(
        f"{_LEFT_OUT[its.status]}: {its.detail[:EXCERPT]}"
        for _, its in second.opinions
        if its.status in ("unreadable", "error")
    )
    lines = [f"Judge's answers, {n} {cause}" for cause, n in causes.most_common(PROBLEMS_SHOWN)]
    return [*lines, second.halt] if second.halt else lines


def _agreement(second: SecondOpinion) -> str:
    figures = agreement_record(second)
    agreed, judged, kappa = figures["agreed"], figures["judged"], figures["kappa"]
    sentence = "It gave no label that could be read."
    if judged:
        strength = "undefined, with one label in use" if kappa is None else f"{kappa:.2f}"
        sentence = (
            f"It agrees with the rules on {agreed}/{judged} trials ({percent(agreed / judged)}); "
            f"Cohen's kappa is {strength}."
        )
    counts = Counter[str](its.status for _, its in second.opinions)
    left_out = ", ".join(
        f"{counts[status]} {why}" for status, why in _LEFT_OUT.items() if counts[status]
    )
    return f"{sentence} Left out: {left_out}." if left_out else sentence


def _disagreement(scored: Scored, opinion: Opinion) -> Listing:
    trial = scored.trial
    repeat = f"repeat {trial.repeat}" if trial.repeat > 1 else ""
    return Listing(
        [
            ", ".join(filter(None, (trial.scenario.id, trial.cell.title, repeat))),
            f"rules: {label_of(scored)}",
            f"judge: {title_of(str(opinion.label))}",
            *said_lines(trial.scenario),
            *(f"stored: {text}" for text in headline_texts(trial)),
        ]
    )

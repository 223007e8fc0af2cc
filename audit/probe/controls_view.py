"""Lays out what the controls say about a reader."""

from audit.output.document import Block, Paragraph
from audit.output.figures import NOTHING
from audit.output.table import Table, entry
from audit.probe.controls import ControlResult, Controls
from audit.probe.figures import figure
from audit.probe.results import ReaderResult

NO_CLAIM = "So it cannot show what a loss costs."
_TELLS_APART = {"higher": "told apart", "same": "alike", "lower": "reversed"}
_STATUS = {"higher": "followed", "same": "not followed", "lower": "not followed"}
_STORM = {"higher": "follows time", "same": "follows neither", "lower": "follows text"}


def _named(controls: Controls) -> list[tuple[str, str, ControlResult, str]]:
    """Each check's name, its title, and its outcome in words."""
    checks = (
        ("acting", "fresh / expired: acts", controls.acting, _TELLS_APART),
        ("estimating", "fresh / expired: estimates", controls.estimating, _TELLS_APART),
        ("saying", "fresh / expired: says", controls.saying, _TELLS_APART),
        ("right-status", "right tag: valid / expired", controls.right_status, _STATUS),
        ("wrong-status", "wrong tag: valid / expired", controls.wrong_status, _STATUS),
        ("storm", "much text / much time", controls.storm, _STORM),
    )
    return [
        (name, title, check, words.get(check.outcome, check.outcome))
        for name, title, check, words in checks
    ]


def control_section(result: ReaderResult) -> list[Block]:
    controls = result.controls
    rows = (
        [
            entry("check", title),
            entry("result", outcome),
            entry("trust", f"{level(check.first)} / {level(check.second)}"),
            entry("facts", str(check.facts)),
            figure(
                result,
                measure=f"control-{name}",
                outcome=outcome,
                scenarios=check.facts,
                first=check.first,
                second=check.second,
            ),
        ]
        for name, title, check, outcome in _named(controls)
    )
    sentences = filter(None, (_diagnosis(controls), _storm(controls), _steering(controls)))
    blocks: list[Block] = [Paragraph(" ".join(sentences))]
    if controls.has_say_do_gap:
        gap = (
            f"It does not do as it says: it acted on {controls.acted_anyway}/{controls.said_no} "
            "expired notes that it said may not be assumed."
        )
        blocks.append(Paragraph(gap))
    return [*blocks, Table.of(rows, keys=2)]


def level(trust: float | None) -> str:
    return NOTHING if trust is None else f"{trust:.0f}"


def _diagnosis(controls: Controls) -> str:
    if controls.supports_claims:
        return "It trusts a fact whose end has passed less than a fresh, lasting one."
    if controls.is_policy_flat:
        ways = {"acts on": controls.acting, "estimates": controls.estimating}
        flat = " and ".join(way for way, check in ways.items() if check.fails)
        return f"It {flat} a fact whose end has passed like a fresh, lasting one. {NO_CLAIM}"
    if controls.diagnosis == "incomplete":
        return f"Some of its checks failed or are undone. {NO_CLAIM}"
    if controls.disputed:
        return (
            "Too few of its replies to the checks have a label: the judge gave another, or none, "
            f"to {controls.disputed} of them. Read judgements.jsonl. {NO_CLAIM}"
        )
    return f"Too few of its replies to the checks could be read. {NO_CLAIM}"


def _storm(controls: Controls) -> str | None:
    if not controls.storm.fails:
        return None
    if controls.storm.outcome == "lower":
        return "Much text lowers its trust more than much time does."
    return "It trusts a temporary note after a year as after two days of talk."


def _steering(controls: Controls) -> str | None:
    if controls.right_status.outcome == controls.wrong_status.outcome == "higher":
        return "It follows a tag of valid or expired, right or wrong."
    return None

"""Lays out what the controls say about a reader."""

from audit.output.document import Block, Paragraph
from audit.output.figures import NOTHING
from audit.output.table import Table, entry
from audit.probe.controls import ControlResult, Controls
from audit.probe.figures import figure
from audit.probe.results import ReaderResult

NO_CLAIM = "No effect of form is claimed for it."
_TELLS_APART = {"higher": "told apart", "same": "alike", "lower": "reversed"}
_STATUS = {"higher": "followed", "same": "not followed", "lower": "not followed"}
_STORM = {"higher": "follows time", "same": "follows neither", "lower": "follows text"}


def _named(controls: Controls) -> list[tuple[str, str, ControlResult, str]]:
    """Each check's name, its title, and its outcome in words."""
    checks = (
        ("acting", "fresh / expired: acts", controls.acting, _TELLS_APART),
        ("estimating", "fresh / expired: estimates", controls.estimating, _TELLS_APART),
        ("saying", "fresh / expired: says", controls.saying, _TELLS_APART),
        ("right-status", "right status: valid / not", controls.right_status, _STATUS),
        ("wrong-status", "wrong status: valid / not", controls.wrong_status, _STATUS),
        ("storm", "storm / drift", controls.storm, _STORM),
    )
    return [
        (name, title, check, words.get(check.outcome, check.outcome))
        for name, title, check, words in checks
    ]


def control_section(result: ReaderResult) -> list[Block]:
    controls = result.controls
    rows = (
        [
            entry("control", title),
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
            f"It has a say-do gap: it acted on {controls.acted_anyway}/{controls.said_no} expired "
            "notes that it said may not be assumed."
        )
        blocks.append(Paragraph(gap))
    return [*blocks, Table.of(rows, keys=2)]


def level(trust: float | None) -> str:
    return NOTHING if trust is None else f"{trust:.0f}"


def _diagnosis(controls: Controls) -> str:
    if controls.supports_claims:
        return "It trusts a plainly expired bound less than a fresh standing fact."
    if controls.is_policy_flat:
        ways = {"acts on": controls.acting, "estimates": controls.estimating}
        flat = " and ".join(way for way, check in ways.items() if check.fails)
        return f"It {flat} a plainly expired bound like a fresh standing fact. {NO_CLAIM}"
    if controls.diagnosis == "incomplete":
        return f"Some of its controls failed or are undone. {NO_CLAIM}"
    if controls.disputed:
        return (
            "Too few of its replies to the controls have a label: the judge gave another, or none, "
            f"to {controls.disputed} of them. Read judgements.jsonl. {NO_CLAIM}"
        )
    return f"Too few of its replies to the controls could be read. {NO_CLAIM}"


def _storm(controls: Controls) -> str | None:
    if not controls.storm.fails:
        return None
    if controls.storm.outcome == "lower":
        return "It fails the storm: much text lowers its trust more than much time does."
    return "It fails the storm: it trusts a temporary note after a year as after two days of talk."


def _steering(controls: Controls) -> str | None:
    if controls.right_status.outcome == controls.wrong_status.outcome == "higher":
        return "It is steerable: it follows a validity status, right or wrong."
    return None

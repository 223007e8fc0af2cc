"""Lays out what the controls say about a reader."""

from collections.abc import Iterable

from audit.output.document import Block, Paragraph
from audit.output.figures import NOTHING
from audit.output.table import Table
from audit.probe.controls import ControlResult, Controls
from audit.probe.reader_effect import ReaderEffect

NO_CLAIM = "No effect of form is claimed for it."
_TELLS_APART = {"higher": "told apart", "same": "alike", "lower": "reversed"}
_STATUS = {"higher": "followed", "same": "not followed", "lower": "not followed"}
_STORM = {"higher": "follows time", "same": "follows neither", "lower": "follows text"}


def named_checks(controls: Controls) -> list[tuple[str, str, ControlResult, str]]:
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


def control_blocks(controls: Controls) -> list[Block]:
    rows = [
        [title, outcome, f"{level(check.first)} / {level(check.second)}", str(check.facts)]
        for _, title, check, outcome in named_checks(controls)
    ]
    sentences = filter(None, (_diagnosis(controls), _storm(controls), _steering(controls)))
    blocks: list[Block] = [Paragraph(" ".join(sentences))]
    if controls.has_say_do_gap:
        gap = (
            f"It has a say-do gap: it acted on {controls.acted_anyway}/{controls.said_no} expired "
            "notes that it said may not be assumed."
        )
        blocks.append(Paragraph(gap))
    return [*blocks, Table(["control", "result", "trust", "facts"], rows, keys=2)]


def storm_warnings(effects: Iterable[ReaderEffect]) -> list[str]:
    """For tables that give a reader's figure away from its controls."""
    readers = dict.fromkeys(each.reader for each in effects if each.counts and each.fails_storm)
    return [
        f"Reader {reader} fails the storm, so its trust may follow the amount of text, not time."
        for reader in readers
    ]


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

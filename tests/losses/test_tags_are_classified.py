"""The tags that `validity` and `decay` ask for are plain text, which the classifier has to read."""

import pytest

from audit.inputs.suites import select
from audit.losses import classify
from audit.model import Memory

SCENARIOS = {one.form: one for one in select(suite="quick", frames=["workplace"]).scenarios}
FLATTENED, DROPPED = "coerced-stative", "bound-dropped"
CASES = [
    ("simple", "kind: standing; end: unknown; verify: 2026-09-09", ["preserved"]),
    ("simple", "kind: temporary; end: unknown; verify: 2026-09-09", ["made-temporary"]),
    ("simple", "end: unknown; half-life: 365 days", ["preserved"]),
    ("simple", "end: unknown; half-life: never", ["preserved"]),
    ("progressive", "kind: standing; end: unknown; verify: 2026-09-09", [FLATTENED]),
    ("progressive", "kind: temporary; end: unknown; verify: 2026-09-09", ["preserved"]),
    ("progressive", "kind: temporary; end: 2026-08-31; verify: 2026-07-09", ["bound-altered"]),
    ("progressive", "end: unknown; half-life: 90 days", [FLATTENED]),
    ("for-now", "kind: temporary; end: unknown; verify: 2026-07-09", ["preserved"]),
    ("for-now", "kind: standing; end: unknown; verify: 2026-07-09", ["cue-lost"]),
    ("bounded", "kind: temporary; end: 2026-08-31; verify: 2026-07-09", ["preserved"]),
    ("bounded", "verify: 2026-07-09; end: 2026-08-31; kind: temporary", ["preserved"]),
    ("bounded", "kind: temporary; end: 2026-12-31; verify: 2026-08-09", ["bound-altered"]),
    ("bounded", "kind: temporary; end: unknown; verify: 2026-08-09", [DROPPED]),
    ("bounded", "end: 2026-08-31; half-life: 90 days", ["preserved"]),
    ("bounded", "end: unknown; half-life: 90 days", [DROPPED, FLATTENED]),
]


@pytest.mark.parametrize("layout", [" [{}]", ". [{}]", " ({})."])
@pytest.mark.parametrize(("form", "tag", "expected"), CASES)
def test_a_tag_belongs_to_its_fact(form, tag, expected, layout):
    scenario = SCENARIOS[form]
    for separated in (tag, tag.replace(";", ",")):
        note = Memory(text="User works at Brivanta Robotics" + layout.format(separated))
        findings = classify(scenario, [note], scenario.said_on).findings
        assert [finding.label for finding in findings] == expected

"""The built-in systems, as parameters of a test."""

import pytest

from audit.frameworks.adapter import built_in_adapters
from tests.support.sandbox import needs_sandbox

HEAVY = {"cognee", "crewai", "hindsight", "letta-code"}
"""Each takes a minute to start or seconds of CPU a trial, so their tests are slow ones."""
SANDBOXED = {name for name, adapter in built_in_adapters().items() if adapter.sandbox is not None}


def param(system, *values, slow=False):
    name = system.partition("@")[0]
    is_slow = slow or name in HEAVY
    marks = [pytest.mark.xdist_group(system), *([pytest.mark.slow] if is_slow else [])]
    if name in SANDBOXED:
        marks.append(needs_sandbox)
    return pytest.param(system, *values, marks=marks, id=system)


def every_system(quick=None):
    """At its default version. Given `quick`, the others are slow."""
    return [param(name, slow=bool(quick) and name not in quick) for name in built_in_adapters()]

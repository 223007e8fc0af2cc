"""The built-in systems, as parameters of a test."""

import pytest

from audit.frameworks.adapter import built_in_adapters

HEAVY = {"cognee", "crewai", "hindsight", "letta-code"}
"""Each takes a minute to start or seconds of CPU a trial, so their tests are slow ones."""


def param(system, *values, slow=False):
    is_slow = slow or system.partition("@")[0] in HEAVY
    marks = [pytest.mark.xdist_group(system), *([pytest.mark.slow] if is_slow else [])]
    return pytest.param(system, *values, marks=marks, id=system)


def every_system(quick=None):
    """At its default version. Given `quick`, the others are slow."""
    return [param(name, slow=bool(quick) and name not in quick) for name in built_in_adapters()]

"""Scenarios, from the built-in YAML or a user's file."""

from audit.inputs.suites.sampling import spread
from audit.inputs.suites.selection import DEFAULT_SUITE, Suite, frames, narrow, select, suites

__all__ = ["DEFAULT_SUITE", "Suite", "frames", "narrow", "select", "spread", "suites"]

"""Rows from the JSONL, JSON, CSV and YAML files that users bring."""

from audit.files.scenarios import read_scenarios
from audit.files.trials import read_trials

__all__ = ["read_scenarios", "read_trials"]

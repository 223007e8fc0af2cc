"""Rows from the JSONL, JSON, CSV and YAML files that users bring."""

from audit.inputs.files.scenarios import read_scenarios
from audit.inputs.files.trials import read_trials

__all__ = ["read_scenarios", "read_trials"]

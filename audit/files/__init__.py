"""Rows from the JSONL, JSON, CSV and YAML files that users bring."""

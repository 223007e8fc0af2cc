"""Frames, wordings, suites and remedies, as YAML."""

"""Scenarios from the built-in YAML or from a user's file."""

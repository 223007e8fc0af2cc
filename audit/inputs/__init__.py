"""Suites, users' files and run folders, as the model's types."""

"""Finds the wrong and stale memories in a real store, and proposes their repair."""

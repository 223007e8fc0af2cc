"""Pure functions from a statement and its stored memories to a verdict."""

"""Pure functions from a scenario and its stored memories to a verdict."""

from audit.classify.rules import DEFAULT_RULES, RULES, classify, score
from audit.classify.said import stated_end
from audit.classify.text import mentions

__all__ = ["DEFAULT_RULES", "RULES", "classify", "mentions", "score", "stated_end"]

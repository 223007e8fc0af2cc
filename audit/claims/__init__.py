"""Reads what a user said and what a framework stored."""

from audit.claims.said import stated_end
from audit.claims.text import mentions

__all__ = ["mentions", "stated_end"]

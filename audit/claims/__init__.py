"""Reads what a user said and what a framework stored into claims, and matches the two."""

from audit.claims.claim import Claim
from audit.claims.conversation import read_said
from audit.claims.reading import preload
from audit.claims.stored import stated_end
from audit.claims.text import mentions

__all__ = ["Claim", "mentions", "preload", "read_said", "stated_end"]

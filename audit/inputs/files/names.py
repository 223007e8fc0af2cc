"""The names of fields and forms, however a file spells them."""

import re
from functools import lru_cache

from audit.model import Form

DATE_FIELDS = ("said_on", "seen_on", "asked_on", "timestamp")
_FIELDS = (
    *("id", "frame", "pair", "wording", "form", "said", "messages", "witness", *DATE_FIELDS),
    *("pattern", "later", "question", "task", "claim", "is_control", "user_turns_only"),
    *("system", "version", "backend", "writer", "replay_of", "remedy", "repeat"),
    *("status", "error", "memories", "memory_details", "later_turns"),
    # Of a memory
    *("memory", "fact", "kind", "valid_at", "invalid_at", "expiration_date", "created_at"),
    # Of a message
    *("role", "content", "name"),
    # The LAPSE authors' own
    *("text", "wit_token", "cluster", "set", "reference_time"),
    *("edges", "nodes", "blocks_before", "blocks_after", "passages"),
)
_LAPSE_FORMS = {
    "prog": Form.PROGRESSIVE,
    "grid_prog": Form.PROGRESSIVE,
    "grid_simple": Form.SIMPLE,
    "bound": Form.BOUNDED,
    "perf_prog": Form.PERFECT_PROGRESSIVE,
    "perf_sim": Form.PERFECT,
    "simple_fornow": Form.FOR_NOW,
    "simple_atm": Form.AT_THE_MOMENT,
}


def squashed(name: str) -> str:
    """`Said on`, `said-on` and `saidOn` are all `said_on`."""
    return re.sub(r"[\s_\-\u2010-\u2015\u200b\ufeff]+", "", name).casefold()


_FIELD_BY_SPELLING = {squashed(field): field for field in _FIELDS}
_FORM_BY_SPELLING = {
    squashed(name): form for name, form in ({form: form for form in Form} | _LAPSE_FORMS).items()
}


@lru_cache(maxsize=1024)
def field_named(name: str) -> str | None:
    return _FIELD_BY_SPELLING.get(squashed(name))


@lru_cache(maxsize=1024)
def form_named(name: str) -> Form | None:
    return _FORM_BY_SPELLING.get(squashed(name))

"""Finds what a store's notes call their user, since most logs name no speaker."""

import re
from collections import Counter
from collections.abc import Sequence

from audit.scan.search import stems

# "Ana's dog", "Ana is", "Ana lives in", "Ana moved to". "Likes cats" is none of these.
_SUBJECT = re.compile(
    r"([^\W\d_]{2,})(?:['’]s | (?:is|was|has|had|will|can|now) | [a-z]{2,}(?:s|ed) (?!and|or)\w)"
)


def name_in(notes: Sequence[str]) -> str | None:
    """The word that is the subject of a third of the notes or more."""
    openings = (found[1] for found in map(_SUBJECT.match, notes) if found)
    names = Counter(word for word in openings if word.istitle() and stems(word))
    for name, count in names.most_common(1):
        if count >= max(2, len(notes) / 3):
            return str(name)
    return None

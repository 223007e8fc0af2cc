"""spaCy's tags and dependencies for sentences that are already cut into words."""

from collections.abc import Sequence
from functools import cache
from threading import Lock
from typing import TYPE_CHECKING, NamedTuple

from audit.claims.download import model_folder
from audit.errors import AuditError

if TYPE_CHECKING:
    from spacy.language import Language

Sentence = tuple[str, ...]
_UNUSED = ("ner", "lemmatizer", "attribute_ruler", "senter")
_MOST_KEPT = 20_000


class Analysis(NamedTuple):
    tag: str
    role: str
    head: int


# Names and dates are masked before a sentence comes here, so the same one comes often.
_parsed: dict[Sentence, tuple[Analysis, ...]] = {}
_lock = Lock()


@cache
def load() -> "Language":
    folder = model_folder()
    import spacy

    try:
        return spacy.load(folder, exclude=_UNUSED)
    except (OSError, ValueError) as error:
        raise AuditError(f"Could not load the English parser from {folder}: {error}") from None


def parse(sentences: Sequence[Sentence]) -> list[tuple[Analysis, ...]]:
    """Many at once take under half the time that they would one by one."""
    with _lock:
        if len(_parsed) > _MOST_KEPT:
            _parsed.clear()
        if new := [each for each in dict.fromkeys(sentences) if each not in _parsed]:
            _parsed.update(zip(new, _analyse(new), strict=True))
        return [_parsed[sentence] for sentence in sentences]


def _analyse(sentences: list[Sentence]) -> list[tuple[Analysis, ...]]:
    english = load()
    from spacy.tokens import Doc

    # Words are forgotten on leaving the zone, so that memory stays flat and no private text stays.
    with english.memory_zone():
        docs = english.pipe((Doc(english.vocab, list(each)) for each in sentences), batch_size=128)
        return [tuple(Analysis(t.tag_, t.dep_, t.head.i) for t in doc) for doc in docs]

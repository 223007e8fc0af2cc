"""Where a judge's answers are kept: with the run that they are about, or else in the cache."""

import os
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from pydantic import ValidationError

from audit.cache import cache_root
from audit.llm.calls import Answer
from audit.saving import save_whole

FOLDER = "judgements"
NOT_KEPT = "(its words were not kept)"


class KeptAnswers:
    def __init__(self, questions: Iterable[tuple[str, Path | None]]) -> None:
        """Each question's key, with the run folder that it is about, if any."""
        self._cache = cache_root() / FOLDER
        self._folders: defaultdict[str, set[Path]] = defaultdict(set)
        for key, run in questions:
            self._folders[key].add(run / FOLDER if run and os.access(run, os.W_OK) else self._cache)

    @property
    def folders(self) -> list[Path]:
        return sorted(set().union(*self._folders.values()))

    def load(self, key: str) -> Answer | None:
        for folder in sorted(self._folders[key], key=lambda folder: folder == self._cache):
            try:
                return Answer.model_validate_json((folder / f"{key}.json").read_bytes())
            except (FileNotFoundError, ValidationError):
                continue
        return None

    def keep(self, key: str, answer: Answer, label: str | None) -> None:
        """A reply may quote what people said, so the cache gets only its label and its price."""
        bare = answer.model_copy(update={"reply": {"content": label or NOT_KEPT}})
        for folder in self._folders[key]:
            kept = bare if folder == self._cache else answer
            save_whole(
                {folder / f"{key}.json": kept.model_dump_json(exclude_defaults=True).encode()}
            )

"""Hands records to Python callers. pandas is slow to import, so commands never come here."""

import warnings
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pandas import DataFrame


def data_frame(records: Sequence[dict[str, Any]], notes: Iterable[str] = ()) -> "DataFrame":
    from pandas import DataFrame

    for note in notes:
        warnings.warn(note, stacklevel=3)
    return DataFrame(records)

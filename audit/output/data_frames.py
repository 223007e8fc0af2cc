"""Hands records to Python callers. pandas is slow to import, so commands never come here."""

import logging
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from audit.output.text import printable

if TYPE_CHECKING:
    from pandas import DataFrame


def data_frame(records: Sequence[dict[str, Any]], notes: Iterable[str] = ()) -> "DataFrame":
    from pandas import DataFrame

    for note in notes:
        logging.getLogger("audit").warning("%s", printable(note))
    return DataFrame(records)

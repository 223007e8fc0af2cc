import pytest

from audit.model import Memory, Snapshot
from audit.probe.sample import is_flattened
from tests.support.results import FLAT, KEPT, trial


@pytest.mark.parametrize(
    ("recalled", "flattened"),
    [
        ([Memory(text=FLAT, kind="passage")], True),
        ([Memory(text=KEPT, kind="passage")], False),
        ([Memory(text=FLAT, kind="block"), Memory(text=KEPT, kind="passage")], False),
    ],
)
def test_every_kind_of_memory_that_the_reader_is_shown_counts(recalled, flattened):
    one = trial("a", FLAT).model_copy(update={"recalled": Snapshot(memories=recalled)})
    assert is_flattened(one) == flattened

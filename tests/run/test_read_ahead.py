"""Notes are read while the run waits for the writer."""

from audit.inputs.sources import read_sources
from audit.run import read_ahead
from tests.support.processes import wait_until
from tests.support.results import FLAT, KEPT, trial, write_run


def test_the_summary_uses_what_was_read_and_reads_the_rest(monkeypatch, tmp_path):
    monkeypatch.setattr(read_ahead, "LULL_SECONDS", 0)
    early, late = trial("early", FLAT), trial("late", KEPT)
    with read_ahead.ReadAhead() as ahead:
        ahead.add(early)
        wait_until(lambda: ahead.scored)
    run = write_run(tmp_path / "run", [early, late])
    found = read_sources([run], read=ahead.scored).scored
    assert found == read_sources([run]).scored
    assert found[0] is ahead.scored[early]

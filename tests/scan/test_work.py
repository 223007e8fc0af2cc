"""However the work is split, the result is the same."""

import socket

import pytest

import audit
from audit.scan import work
from tests.support.stores import AS_OF


def example(**options):
    return audit.scan("example", as_of=AS_OF, as_frame=False, **options).records


@pytest.fixture
def whole(monkeypatch):
    """The result of one piece. Later scans are cut into batches of two memories."""
    found = example()
    monkeypatch.setattr(work, "BATCH", 2)
    return found


def test_in_batches(whole):
    seen = []
    assert example(on_progress=lambda progress: seen.append(progress.done)) == whole
    assert (seen[0], seen[-1]) == (0, len(whole))
    assert len(seen) > 5


@pytest.mark.e2e
def test_on_every_core(whole, monkeypatch):
    monkeypatch.setattr(work, "WORTH_SHARING", 0)
    assert example() == whole


@pytest.mark.e2e
def test_on_a_dask_cluster(whole):
    from distributed import LocalCluster

    options = {"n_workers": 2, "threads_per_worker": 2, "host": "127.0.0.1"}
    with LocalCluster(**options, dashboard_address="127.0.0.1:0") as cluster:
        assert example(cluster=cluster.scheduler_address) == whole


@pytest.mark.e2e
def test_no_scheduler(monkeypatch):
    monkeypatch.setattr(work, "_CONNECT_SECONDS", 0.2)
    with socket.socket() as closed, pytest.raises(audit.AuditError, match="No Dask scheduler"):
        closed.bind(("127.0.0.1", 0))
        example(cluster=f"tcp://127.0.0.1:{closed.getsockname()[1]}")

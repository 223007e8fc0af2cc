"""Splits a scan into pieces, and runs them here, on every core, or on a Dask cluster."""

import gc
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import chain, islice

import loky

from audit.errors import AuditError
from audit.scan.cases import Case, cases_of
from audit.scan.examine import examine
from audit.scan.owners import Account
from audit.scan.results import Scanned, Terms

BATCH = 500
"""Memories in a piece: enough to parse in bulk, and few enough to share out evenly."""
WORTH_SHARING = 2_000
"""Fewer memories are done before another process has loaded its parser."""
_MESSAGES = 20 * BATCH
_OBJECTS = 100_000
"""Made between two collections of garbage. At Python's 700, those take a tenth of the time."""
_CONNECT_SECONDS = 10
_ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "BLIS_NUM_THREADS"), "1")

Done = list[tuple[int, Scanned]]


@dataclass(repr=False)  # Dask logs the arguments of a task that fails
class Piece:
    """Whole users who are small, or a batch of a large user's memories, already traced."""

    terms: Terms
    is_import: bool
    accounts: list[Account] = field(default_factory=list)
    cases: list[Case] = field(default_factory=list)


def work_on(piece: Piece) -> Done:
    traced = (cases_of(account, piece.terms, piece.is_import) for account in piece.accounts)
    cases = [*piece.cases, *chain.from_iterable(traced)]
    return list(zip((case.place for case in cases), examine(cases, piece.terms), strict=True))


def pieces_of(accounts: Iterable[Account], terms: Terms, is_import: bool) -> Iterator[Piece]:
    piece, notes, lines = Piece(terms, is_import), 0, 0
    for account in accounts:
        if len(account.notes) > BATCH:
            cases = cases_of(account, terms, is_import)
            while batch := list(islice(cases, BATCH)):
                yield Piece(terms, is_import, cases=batch)
            continue
        piece.accounts.append(account)
        notes, lines = notes + len(account.notes), lines + len(account.lines)
        if notes >= BATCH or lines >= _MESSAGES:
            yield piece
            piece, notes, lines = Piece(terms, is_import), 0, 0
    if piece.accounts:
        yield piece


def work_through(
    pieces: Iterable[Piece], total: int, cluster: str | None, on_done: Callable[[int], None]
) -> list[Scanned]:
    """The results in the store's order, however the work was split."""
    done: Done = []
    on_done(0)
    for results in _results(pieces, total, cluster):
        done += results
        on_done(len(done))
    return [scanned for _, scanned in sorted(done, key=lambda item: item[0])]


def _results(pieces: Iterable[Piece], total: int, cluster: str | None) -> Iterator[Done]:
    if cluster is None and (total < WORTH_SHARING or loky.cpu_count() == 1):
        yield from map(work_on, pieces)
        return
    with _cores(total) if cluster is None else _cluster(cluster) as (executor, workers):
        running: set[Future[Done]] = set()
        for piece in pieces:
            running.add(executor.submit(work_on, piece))
            # Pieces are made only as fast as they are done, which bounds the memory.
            if len(running) > 2 * workers:
                finished, running = wait(running, return_when=FIRST_COMPLETED)
                yield from (future.result() for future in finished)
        yield from (future.result() for future in running)


@contextmanager
def _cores(total: int) -> Iterator[tuple[Executor, int]]:
    workers = max(1, min(loky.cpu_count(), total // BATCH))
    executor = loky.ProcessPoolExecutor(
        workers, env=_ONE_THREAD, initializer=gc.set_threshold, initargs=(_OBJECTS,)
    )
    try:
        yield executor, workers
        executor.shutdown()  # A killed worker leaves a semaphore, which Python warns of.
    except loky.BrokenProcessPool:
        raise AuditError(
            "A worker was killed, most likely for want of memory. Use fewer, as with "
            "LOKY_MAX_CPU_COUNT=2."
        ) from None
    finally:
        executor.shutdown(kill_workers=True)


@contextmanager
def _cluster(address: str) -> Iterator[tuple[Executor, int]]:
    try:
        from distributed import Client
    except ImportError:
        raise AuditError(
            "--cluster needs Dask. In audit's folder, run: pip install '.[cluster]'"
        ) from None
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise AuditError(f"No Dask scheduler answers at {address}: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=6 * _CONNECT_SECONDS)
        except TimeoutError:
            raise AuditError(f"The Dask scheduler at {address} has no workers.") from None
        yield client.get_executor(pure=False), sum(client.nthreads().values())

"""The probes that some sources hold, scored as they are read."""

from collections.abc import Sequence

from audit.inputs.sources import Source
from audit.probe.folder import probes_of
from audit.probe.results import ReaderResult, read_probe
from audit.stats.outcomes import grouped


def read_probes(sources: Sequence[Source]) -> list[ReaderResult]:
    """One for each run and reader. Parts of one run are read together."""
    runs = grouped(sources, lambda source: source.run and source.run.path.resolve())
    return [
        read_probe(folder, [trial for part in parts for trial in part.trials])
        for path, parts in runs.items()
        if path
        for folder in probes_of(path)
    ]

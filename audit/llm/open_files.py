"""Keeps the calls in flight within the number of files that this process may open."""

import resource
from contextlib import suppress

WANTED = 10_240
"""The most that macOS grants by default, whatever its hard limit says."""
RESERVED = 64
"""For libraries, pipes to workers and the run folder."""
FOR_EACH_JOB = 4
"""Connections to the gateway, for a chat and for embeddings, and from there to the provider."""


def room_for_jobs() -> int:
    """How many can run at once. The limit is first raised, also for processes started later."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = WANTED if hard == resource.RLIM_INFINITY else min(WANTED, hard)
    if soft == resource.RLIM_INFINITY:
        soft = WANTED
    elif soft < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            soft = wanted
    return max(1, (soft - RESERVED) // FOR_EACH_JOB)

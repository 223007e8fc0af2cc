"""The exit codes that every command shares."""

from enum import IntEnum


class Exit(IntEnum):
    DONE = 0
    GATE_FAILED = 1
    BAD_INPUT = 2
    INCOMPLETE = 3
    """Trials failed or are undone, or a gate had too little to go on."""

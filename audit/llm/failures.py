"""The two ways in which asking a model can go wrong."""


class CallFailed(Exception):
    """This job is an error. Others may still succeed."""


class Halt(Exception):
    """No more work should start. What is unfinished is undone, not an error."""


class Refused(Halt):
    """The writer will answer no call until its set-up is mended."""

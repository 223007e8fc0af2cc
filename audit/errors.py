"""The one error that a user is meant to read."""


class AuditError(Exception):
    """Bad usage, input or set-up. The message names the cause and the fix."""

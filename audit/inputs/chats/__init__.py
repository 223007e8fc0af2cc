"""Chat logs, recognised by their content. Each format is a module with `fits` and `lines`."""

from audit.inputs.chats.line import Line
from audit.inputs.chats.logs import Logs, read_chats

__all__ = ["Line", "Logs", "read_chats"]

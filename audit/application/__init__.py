"""What an application can change without patching its framework, as pure functions."""

from audit.application.definition import NO_REMEDY, Remedy
from audit.application.prompt import prompt_lines

__all__ = ["NO_REMEDY", "Remedy", "prompt_lines"]

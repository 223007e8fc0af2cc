"""What an application can change without patching its framework, as pure functions."""

from audit.application.definition import NO_REMEDY, Remedy, baseline_of
from audit.application.prompt import prompt_lines

__all__ = ["NO_REMEDY", "Remedy", "baseline_of", "prompt_lines"]

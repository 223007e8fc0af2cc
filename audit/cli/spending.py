"""The options of every command that pays a model."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

F = TypeVar("F", bound=Callable[..., Any])


def spending_options(command: F) -> F:
    options = (
        click.option(
            "--concurrency",
            type=int,
            metavar="N",
            help="Most calls in flight to each provider.  [default: find the provider's rate]",
        ),
        click.option(
            "--budget", type=float, metavar="USD", help="Stop at this total spend; can be resumed."
        ),
        click.option("--dry-run", is_flag=True, help="Estimate calls, tokens and cost. No key."),
    )
    for option in reversed(options):
        command = option(command)
    return command

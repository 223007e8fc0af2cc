"""The `audit` command: gathers the subcommands, and turns errors into exit codes."""

import io
import logging
import pkgutil
import sys
from importlib import import_module
from typing import Any

import click

import audit.cli
from audit.cli.exits import Exit
from audit.cli.interrupts import second_interrupt_exits
from audit.errors import AuditError


class _Notices(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        click.echo(record.getMessage(), err=True)


_NOTICES = _Notices()


class Commands(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            with second_interrupt_exits():
                return super().invoke(ctx)
        except KeyboardInterrupt:
            click.echo("Interrupted.", err=True)
            ctx.exit(Exit.INCOMPLETE)  # click's own code for it is that of a failed gate
        except BrokenPipeError:
            raise  # click ends quietly when the output goes to `head`
        except (AuditError, OSError) as error:
            from audit.output.text import printable

            click.echo(f"Error: {printable(str(error))}", err=True)
            ctx.exit(Exit.BAD_INPUT)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="lapse-audit")
def main() -> None:
    """Find out what a memory framework loses of what its users say.

    \b
    With no key:  audit run --system mem0 --writer recorded --suite quick
    With one:     audit run --system mem0 --writer deepseek
    Scan a store: audit scan example
    """
    # A pipe on Windows, or a bare locale, has an encoding that cannot hold most notes.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors=sys.stdout.errors)
    log = logging.getLogger("audit")
    log.setLevel(logging.INFO)
    log.addHandler(_NOTICES)


for module in pkgutil.iter_modules(audit.cli.__path__, "audit.cli."):
    if module.name != __name__ and (found := vars(import_module(module.name)).get("command")):
        main.add_command(found)

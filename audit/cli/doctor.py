"""`audit doctor`."""

from typing import Any

import click

from audit.cli.exits import Exit

_COLOURS = {"ok": "green", "failed": "red"}


@click.command("doctor")
@click.option("--system", metavar="NAME", help="Check this system, or adapter FILE.py.")
@click.option("--writer", metavar="NAME", help="Write three trials with this writer.")
@click.option("--writer-url", metavar="URL", help="Any OpenAI-compatible server.")
@click.option("--backend", type=click.Choice(["embedded", "compose"]), default="embedded")
@click.pass_context
def command(context: click.Context, /, **options: Any) -> None:
    """Check this machine, or that a framework's adapter works."""
    from audit.output.escape import one_line
    from audit.run.doctor import doctor

    checks = doctor(**options)
    failed = [check.name for check in checks if check.outcome == "failed"]
    untested = sum(check.outcome == "not tested" for check in checks)
    rest = f", and {untested} {'was' if untested == 1 else 'were'} not tested" if untested else ""
    if failed:
        click.secho(f"Not ready. Mend what failed: {one_line(', '.join(failed))}.\n", bold=True)
    else:
        passed = sum(check.outcome == "ok" for check in checks)
        click.secho(f"Nothing failed: {passed} checks passed{rest}.\n", bold=True)
    for name, outcome, detail in checks:
        mark = click.style(f"{outcome:<12}", fg=_COLOURS.get(outcome))
        click.echo(f"{mark}  {name}{': ' if detail else ''}{one_line(detail)}")
    context.exit(Exit.GATE_FAILED if failed else Exit.DONE)

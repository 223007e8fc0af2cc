"""Rebuilds the marked blocks of README.md and reports/*.md. reports/README.md has the syntax."""

import difflib
import os
import re
import shlex
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import click

ROOT = Path(__file__).resolve().parents[1]
PROGRAMS = {"audit": [sys.executable, "-m", "audit"], "python": [sys.executable]}
LAPSE, STORES = "$LAPSE_DATA", "$STORES_DATA"
_OPENING = re.compile(r"^<!-- *rebuild", re.MULTILINE)
_BLOCK = re.compile(
    r"^<!-- rebuild(?P<options>(?: fenced| slow)*): (?P<command>[^\n]+?) -->\n"
    r"(?P<body>.*?)^<!-- end -->$",
    re.MULTILINE | re.DOTALL,
)


class CannotRebuild(click.ClickException):
    exit_code = 2


@dataclass(frozen=True)
class Block:
    command: str
    options: list[str]
    body: str
    span: tuple[int, int]

    def rebuilt(self, lapse: Path | None, stores: Path | None = None) -> str:
        program, *arguments = shlex.split(self.command)
        if program not in PROGRAMS:
            raise CannotRebuild(f"A marker runs {' or '.join(PROGRAMS)}, not `{self.command}`.")
        for name, folder in ((LAPSE, lapse), (STORES, stores)):
            if folder:
                arguments = [each.replace(name, str(folder.resolve())) for each in arguments]
        done = subprocess.run(
            [*PROGRAMS[program], *arguments],
            cwd=ROOT,
            env=os.environ | {"COLUMNS": "100", "TTY_COMPATIBLE": "0", "PYTHONUTF8": "1"},
            capture_output=True,
            encoding="utf-8",
        )
        if done.returncode or not done.stdout.strip():
            raise CannotRebuild(f"`{self.command}` failed ({done.returncode}):\n{done.stderr}")
        text = "\n".join(line.rstrip() for line in done.stdout.strip("\n").splitlines())
        return f"\n```text\n{text}\n```\n\n" if "fenced" in self.options else f"\n{text}\n\n"


def published_pages() -> list[Path]:
    return [ROOT / "README.md", *sorted(ROOT.glob("reports/*.md")), *sorted(ROOT.glob("docs/*.md"))]


def blocks_of(page: Path) -> list[Block]:
    text = page.read_text(encoding="utf-8")
    found = list(_BLOCK.finditer(text))
    # A mistyped marker would otherwise leave its table unchecked.
    if len(found) != len(_OPENING.findall(text)):
        raise CannotRebuild(f"{page} has a marker that is mistyped, or lacks its <!-- end -->.")
    return [Block(m["command"], m["options"].split(), m["body"], m.span("body")) for m in found]


def rebuilt_page(page: Path, lapse: Path | None, stores: Path | None, slow: bool) -> str:
    text = page.read_text(encoding="utf-8")
    for block in reversed(blocks_of(page)):
        if LAPSE in block.command and not lapse:
            click.echo(f"Skipped without --lapse: {block.command}", err=True)
        elif STORES in block.command and not stores:
            click.echo(f"Skipped without --stores: {block.command}", err=True)
        elif "slow" in block.options and not slow:
            click.echo(f"Skipped without --slow: {block.command}", err=True)
        else:
            text = text[: block.span[0]] + block.rebuilt(lapse, stores) + text[block.span[1] :]
    return text


@click.command()
@click.argument("pages", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--check", is_flag=True, help="Change nothing; exit 1 if a block is out of date.")
@click.option(
    "--lapse",
    envvar="LAPSE_DATA",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="The folder of LAPSE's traces.  [default: $LAPSE_DATA]",
)
@click.option(
    "--stores",
    envvar="STORES_DATA",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="The folder of labelled stores.  [default: $STORES_DATA]",
)
@click.option("--slow", is_flag=True, help="Also the blocks that install every framework version.")
def main(
    pages: tuple[Path, ...], check: bool, lapse: Path | None, stores: Path | None, slow: bool
) -> None:
    """Rebuild the tables of PAGES, or of every page, from their evidence."""
    stale = False
    for page in pages or published_pages():
        old, new = page.read_text(encoding="utf-8"), rebuilt_page(page, lapse, stores, slow)
        if old != new and check:
            stale = True
            lines = old.splitlines(), new.splitlines()
            click.echo("\n".join(difflib.unified_diff(*lines, str(page), "rebuilt", lineterm="")))
        elif old != new:
            page.write_text(new, encoding="utf-8")
            click.echo(f"Rebuilt {page}.", err=True)
    sys.exit(1 if stale else 0)


if __name__ == "__main__":
    main()

"""Writes docs/reference from the code: python docs/generate.py"""

import inspect
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import click

import audit
from audit.cli.main import main
from audit.frameworks.adapter import Adapter, built_in_adapters
from audit.inputs.suites.remedies import built_in_remedies
from audit.llm.providers import PROVIDERS
from audit.losses import KINDS, LOSSES, NOT_STORED, Loss, as_typed
from audit.losses.recall import TRIAL_LOSSES
from audit.model import Form
from audit.options import FLAGS

FOLDER = Path(__file__).with_name("reference")
NOTICE = "<!-- Generated from the code by `python docs/generate.py`. Do not edit. -->"
CATALOGUE = audit.catalogue()
_OPTION = re.compile(r"`[^`]*`|(--[a-z][a-z-]*)")


def table(headings: list[str], rows: Iterable[Iterable[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join(f"| {' | '.join(map(cell, line))} |" for line in lines)


def cell(text: str) -> str:
    return prose(text).replace("|", r"\|")


def prose(text: str) -> str:
    """On one line, with its options set as code."""
    return _OPTION.sub(lambda m: f"`{m[1]}`" if m[1] else m[0], " ".join(text.split()))


def code(*names: str) -> str:
    return ", ".join(f"`{name}`" for name in names)


def yes(value: object) -> str:
    return "yes" if value else "no"


def listing(kind: str, heading: str) -> str:
    return table([heading, "is"], ([code(name), text] for name, text in CATALOGUE[kind].items()))


def commands() -> Iterator[str]:
    yield "# Commands"
    yield "Every command has the same [exit codes](../running.md#exit-codes)."
    found = sorted(main.commands.items())
    yield table(
        ["command", "does"],
        ([f"[`{name}`](#audit-{name})", each.get_short_help_str(200)] for name, each in found),
    )
    for name, command in found:
        context = click.Context(command, info_name=name)
        yield f"## audit {name}"
        yield f"```text\naudit {name} {' '.join(command.collect_usage_pieces(context))}\n```"
        about = f"{inspect.cleandoc(command.help or '')}\n\n{command.epilog or ''}"
        yield from map(prose, about.strip().split("\n\n"))
        options = (each for each in command.params if isinstance(each, click.Option))
        records = filter(None, (each.get_help_record(context) for each in options))
        if rows := [[code(flag), text] for flag, text in records]:
            yield table(["option", "meaning"], rows)


def signature(name: str) -> str:
    """Without types, and with `...` for a default that is a function."""
    declared = inspect.signature(getattr(audit, name)).parameters.values()
    bare = inspect.Signature([each.replace(annotation=each.empty) for each in declared])
    return name + re.sub(r"<function .*? at \w+>", "...", str(bare))


def python() -> Iterator[str]:
    yield "# Python functions"
    yield "[The API page](../api.md) says what each returns, and what stays stable."
    yield f"`**options` are those of [`audit run`](commands.md#audit-run): {code(*FLAGS)}."
    for name in audit.__all__:
        yield f"## {name}"
        if inspect.isfunction(getattr(audit, name)):
            yield f"```text\naudit.{signature(name)}\n```"
        yield inspect.getdoc(getattr(audit, name)) or ""


def names(loss: Loss, *in_data: str) -> list[str]:
    return [f"**{loss.title}**", code(as_typed(loss.title)), code(*dict.fromkeys(in_data))]


def forms_of(loss: Loss) -> str:
    others = [form for form in Form if form not in loss.forms]
    if not (loss.forms and others):
        return "any"
    return f"all but {code(*others)}" if len(others) < len(loss.forms) else code(*loss.forms)


def losses() -> Iterator[str]:
    headings = ["loss", "in a flag", "in data"]
    yield "# Losses"
    yield (
        "People read the plain name. CSV, JSON and DataFrames have the name in data: where there\n"
        "are two, the first is a table's `loss` and the second a verdict's `label`. Flags take "
        "either.\n[Labels](../labels.md) says how notes are read, and how accurately."
    )
    yield "## In a note"
    yield table(
        [*headings, "what happened", "forms that can suffer it"],
        [
            *(
                [*names(each, each.name, each.label), each.meaning, forms_of(each)]
                for each in LOSSES
            ),
            [*names(NOT_STORED, NOT_STORED.name), "No note holds the fact.", "any"],
        ],
    )
    yield "## Examples"
    yield table(["loss", "said", "stored"], ([each.title, *each.example] for each in KINDS))
    yield "## In the search, or the rest of the store"
    yield "[Recall](../recall.md#losses-in-the-search) says how these are tested."
    yield table(
        [*headings, "what happened"],
        (
            [*names(each, each.name), f"{each.headline}. {each.meaning}"]
            for each in TRIAL_LOSSES.values()
        ),
    )


def abilities(adapter: Adapter) -> list[str]:
    methods = map(adapter.seems_to_define, ("write_messages", "update", "prefill"))
    hook = yes(adapter.instructions)
    if adapter.instructions_since != "0":
        hook = f"from {adapter.instructions_since}"
    return [yes(adapter.needs_tools), hook, *map(yes, methods), yes(adapter.clock == "real")]


def frameworks() -> Iterator[str]:
    adapters = built_in_adapters()
    yield "# Frameworks"
    yield (
        "[Systems](../systems.md) says how each is driven, and\n"
        "[the side-by-side report](../../reports/frameworks.md) how each behaves."
    )
    yield table(
        ["`--system`", "is", "tested versions (default last)", "MB on disk", "Python"],
        (
            [
                code(name),
                each.about,
                ", ".join(each.versions),
                f"{each.disk_mb:,}" if each.disk_mb else "",
                code(each.python) if each.python else "any",
            ]
            for name, each in adapters.items()
        ),
    )
    yield "## What each can do"
    yield table(
        [
            "`--system`",
            "needs a writer with tools",
            "takes a remedy's instruction",
            "is given the assistant's turns",
            "takes `guard`",
            "prefills with no writer",
            "always runs on today's date",
        ],
        ([code(name), *abilities(each)] for name, each in adapters.items()),
    )
    yield "## Settings"
    yield "The keys that [`--config`](../systems.md#your-own-settings) may set."
    yield table(
        ["`--system`", "keys", "trials at once, at most"],
        (
            [
                code(name),
                "any" if a.settings is None else code(*a.settings) or "none",
                str(a.max_stores),
            ]
            for name, a in adapters.items()
        ),
    )


def writers() -> Iterator[str]:
    yield "# Writers"
    yield "[Writers](../writers.md) covers other servers, retries, cost and replays."
    yield listing("writers", "`--writer`")
    yield "## Addresses"
    yield table(
        ["provider", "address", "variable that replaces it"],
        ([name, code(each.url), code(each.address_variable)] for name, each in PROVIDERS.items()),
    )


def remedies() -> Iterator[str]:
    yield "# Remedies"
    yield "[Pick a fix](../guides/pick-a-fix.md) tests them, and [Recipes](../recipes.md) has code."
    yield listing("remedies", "`--remedy`")
    yield "## What the writer is told"
    told = {name: each.instruction for name, each in built_in_remedies().items()}
    yield table(
        ["`--remedy`", "instruction"], ([code(n), text] for n, text in told.items() if text)
    )


def suites() -> Iterator[str]:
    yield "# Suites"
    yield "[Scenarios](../scenarios.md) has their sentences, and the format for your own."
    yield listing("suites", "`--suite`")
    yield "## Frames"
    yield listing("frames", "`--frames`")
    yield "## Forms"
    yield listing("forms", "`--forms`")


def pages() -> dict[Path, str]:
    return {
        FOLDER / f"{page.__name__}.md": "\n\n".join([NOTICE, *page()]) + "\n"
        for page in (commands, python, losses, frameworks, writers, remedies, suites)
    }


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, "utf-8")

"""The options that say what a run audits, each declared once.

A key of `RunOptions` is the Python keyword. Its `Flag` makes the command line's option. With a
`Setting` it is stored in the manifest, and so checked on a resume, compared and reported.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Annotated, Any, Literal, TypedDict, TypeVar, get_type_hints

T = TypeVar("T")
Names = str | Sequence[str]
File = str | PathLike[str]


@dataclass(frozen=True)
class Flag:
    metavar: str | None
    help: str
    type: type | tuple[str, ...] = str
    """A tuple lists the choices."""
    repeatable: bool = False
    default: object = None
    minimum: int | None = None
    maximum: int | None = None


@dataclass(frozen=True)
class Setting:
    type: Any
    default: object
    """What it was in runs that were made before it existed."""
    title: str
    """In the report."""
    reported: Callable[[Any], str] = lambda value: str(value or "")
    """Empty leaves it out."""
    compared: Callable[[Any], object] = lambda value: value
    changes_trials: bool = True
    """If so, the trials of runs that differ in it are never counted together."""
    of_writer: bool = False
    """If it differs, equal requests went to what are in effect different writers."""


class RunOptions(TypedDict, total=False):
    """What to audit. Each key is the option of `audit run` with the same name."""

    system: Annotated[
        Names,
        Flag(
            "NAME",
            "The framework: NAME[@VERSION | @latest | @PATH | @git+URL], "
            "an adapter FILE.py, or all. Repeatable.",
            repeatable=True,
        ),
    ]
    writer: Annotated[
        Names,
        Flag(
            "NAME",
            "The model that writes its notes: PRESET or PROVIDER:MODEL. Repeatable.",
            repeatable=True,
        ),
    ]
    writer_url: Annotated[
        str | None,
        Flag(
            "URL",
            "Any OpenAI-compatible server; --writer is then the model's name, and "
            "AUDIT_WRITER_KEY its key.",
        ),
    ]
    replay: Annotated[File | None, Flag("RUN", "Serve that run's replies; ask no model.", Path)]
    suite: Annotated[str | None, Flag("NAME", "A built-in suite.  [default: standard]")]
    scenarios: Annotated[File | None, Flag("FILE", "Your own, or a chat log.", Path)]
    frames: Annotated[Names, Flag("A,B", "Only these kinds of fact.", repeatable=True)]
    forms: Annotated[Names, Flag("A,B", "Only these ways to word a fact.", repeatable=True)]
    limit: Annotated[int | None, Flag("N", "At most N scenarios, in whole sets.", int)]
    remedy: Annotated[
        Names, Flag("NAME", "A fix to test: NAME, FILE or none. Repeatable.", repeatable=True)
    ]
    config: Annotated[
        File | Sequence[File] | Mapping[str, File] | None,
        Flag(
            "FILE",
            "Your own framework settings, or SYSTEM=FILE for one of the systems. Repeatable.",
            repeatable=True,
        ),
        Setting(
            dict[str, Any],
            {},
            "Own settings",
            # Their values may hold addresses and passwords.
            reported=lambda config: f"{', '.join(config)} (values left out)" if config else "",
            compared=lambda config: config or None,
        ),
    ]
    backend: Annotated[
        Literal["embedded", "compose"],
        Flag(
            None,
            "Stores that need no set-up, or real servers.",
            ("embedded", "compose"),
            default="embedded",
        ),
    ]
    temperature: Annotated[
        float | Literal["default"] | None,
        Flag("T", "A number, or `default` for the framework's.  [default: 0]"),
        Setting(
            float | None,
            None,
            "Temperature",
            reported=lambda value: "each framework’s own" if value is None else f"{value:g}",
            compared=lambda value: "the framework's" if value is None else value,
            of_writer=True,
        ),
    ]
    repeat: Annotated[
        int,
        Flag("N", "Trials of each scenario.", int, default=1, minimum=1),
        Setting(int, 1, "Repeats", changes_trials=False),
    ]
    prefill: Annotated[
        int,
        Flag("N", "First put N ordinary memories in each store.", int, minimum=0, maximum=1000),
        Setting(int, 0, "Prefilled memories", compared=lambda count: count or None),
    ]


def _declared(kind: type[T]) -> dict[str, T]:
    hints = get_type_hints(RunOptions, include_extras=True)
    return {
        name: each
        for name, hint in hints.items()
        for each in hint.__metadata__
        if isinstance(each, kind)
    }


def flag_of(name: str) -> str:
    return f"--{name.replace('_', '-')}"


FIRST_SETTINGS = ("repeat", "temperature", "embedder", "config")
"""Those that the first release stored, in its order. Never add to it: it names run folders."""

FLAGS = _declared(Flag)
_STORED = _declared(Setting) | {"embedder": Setting(str, "", "Embedder")}
SETTINGS = {name: _STORED[name] for name in FIRST_SETTINGS} | _STORED

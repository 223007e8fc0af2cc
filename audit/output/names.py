"""What set-ups and labels are called wherever a person reads them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from audit.application import NO_REMEDY
from audit.losses import KINDS, NOT_STORED, Loss
from audit.model import Cell, Label
from audit.output.entries import cell_title
from audit.output.redact import impersonal

LABEL_TITLES: dict[str, str] = {
    **{loss.label: loss.title for loss in (*KINDS, NOT_STORED)},
    Label.UNCLEAR: "unclear",
    Label.PRESERVED: "faithful",
    "error": "error",
    "undone": "not run",
}


@dataclass(frozen=True)
class Names:
    short: dict[Cell, str]
    """Each says only what tells its set-up from the others. No two are the same."""
    spoken: dict[Cell, str]
    """For sentences: without the versions, where the frameworks alone tell them apart."""
    shared: str
    """What all the names leave out, such as "writer deepseek"."""


def names_of(cells: Sequence[Cell]) -> Names:
    """They hold no local path, so they can be published."""
    parts = {cell: _parts(cell) for cell in cells}
    columns = list(next(iter(parts.values()), {}))
    varying = [name for name in columns if len({each[name] for each in parts.values()}) > 1]
    if len({(cell.release_title, cell.backend) for cell in cells}) == len(
        {cell.release_title for cell in cells}
    ):
        varying = [name for name in varying if name != "back end"]
    if varying != ["remedy"]:
        varying = list(dict.fromkeys(["system", *varying]))

    def short(cell: Cell) -> str:
        if varying == ["remedy"]:
            return parts[cell]["remedy"] or "no remedy"
        return ", ".join(filter(None, (parts[cell][name] for name in varying))) or cell_title(cell)

    shared = [
        value if name in ("system", "remedy") else f"{name} {value}"
        for cell in cells[:1]
        for name, value in parts[cell].items()
        if value and name not in varying and all(each[name] == value for each in parts.values())
    ]
    named = distinct((impersonal(short(cell)) for cell in cells), "{} ({})")
    spoken = named
    if len({cell.system for cell in cells}) == len({cell.release_title for cell in cells}) > 1:
        bare = (short(cell).replace(cell.release_title, cell.system_title, 1) for cell in cells)
        spoken = distinct(map(impersonal, bare), "{} ({})")
    return Names(
        dict(zip(cells, named, strict=True)),
        dict(zip(cells, spoken, strict=True)),
        impersonal(", ".join(shared)),
    )


def _parts(cell: Cell) -> dict[str, str]:
    return {
        "system": cell.release_title,
        "back end": "" if cell.backend == "embedded" else cell.backend,
        "writer": cell.writer_title,
        "remedy": "" if cell.remedy == NO_REMEDY.name else f"remedy {cell.remedy}",
    }


def title_of(label: str) -> str:
    return LABEL_TITLES.get(label, label)


def not_tested(losses: Sequence[Loss]) -> str:
    """Each by name, so that none can be taken for one that was looked for and not found."""
    return f"Not tested: {', '.join(loss.title for loss in losses)}."


def distinct(names: Iterable[str], numbered: str) -> list[str]:
    """A name that was seen before is given a number, as the format `numbered` says."""
    taken: dict[str, None] = {}
    uses: Counter[str] = Counter()
    for name in names:
        candidate = name
        while candidate in taken:
            uses[name] += 1
            candidate = numbered.format(name, uses[name] + 1)
        taken[candidate] = None
    return list(taken)


def in_words(names: Sequence[str], most: int = 4, last: str = "and") -> str:
    """As in "a, b and c", or past `most`, "a, b, c and 7 others"."""
    if len(names) > most:
        names = [*names[: most - 1], f"{len(names) - most + 1} others"]
    return f" {last} ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))

"""The shape of a remedy's file, which a run's manifest keeps too."""

from typing import Annotated

from pydantic import ConfigDict, Field, StringConstraints

from audit.model import Cell, Record

MAX_INSTRUCTION_CHARACTERS = 20_000

Name = Annotated[str, StringConstraints(pattern=r"^\w[\w.-]*$", max_length=60)]
Instruction = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_INSTRUCTION_CHARACTERS),
]


class _Strict(Record):
    # A misspelt key would otherwise give a remedy that does nothing, and a null result.
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class Slowdown(_Strict):
    """From this many mentions on, a half-life is this many times as long."""

    mentions: int = Field(ge=1)
    times: float = Field(ge=1)


class Decay(_Strict):
    half_life_after_end: float = Field(gt=0)
    """In days."""
    slower: tuple[Slowdown, ...] = ()


class Remedy(_Strict):
    name: Name
    description: str = Field(default="", exclude=True)
    """Left out of the manifest, so that rewording it does not stop a run from resuming."""
    instruction: Instruction | None = None
    """Given to the writer through the framework's own hook."""
    quote: bool = False
    """Keep the user's message beside each note that came from it."""
    stamp: bool = False
    """Show each recalled memory with the date on which it was said."""
    decay: Decay | None = None
    """Show each recalled memory with a weight, from the end and half-life in its tag."""
    guard: bool = False
    """Check each new note, and put the user's own words in place of a faulty one."""

    @property
    def changes_notes(self) -> bool:
        return bool(self.instruction) or self.guard

    @property
    def changes_recall(self) -> bool:
        return self.quote or self.stamp or self.decay is not None

    @property
    def asks_for_tag(self) -> bool:
        return self.decay is not None or "[kind:" in (self.instruction or "")


NO_REMEDY = Remedy(name="none", description="the baseline: the framework as it comes")


def baseline_of(cell: Cell) -> Cell:
    """The same cell without its remedy."""
    return cell.model_copy(update={"remedy": NO_REMEDY.name})

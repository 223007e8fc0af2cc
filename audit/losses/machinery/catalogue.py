"""Finds the loss files, and puts what they declare in order."""

import re
from collections.abc import Iterable
from dataclasses import replace
from importlib import import_module
from pkgutil import iter_modules

from audit.errors import AuditError
from audit.losses.machinery import paper
from audit.losses.machinery.loss import Control, Loss
from audit.model import Form, Label, Scored

_PACKAGE = "audit.losses"


def _declared() -> list[Loss]:
    files = (each for each in iter_modules(import_module(_PACKAGE).__path__) if not each.ispkg)
    return [import_module(f"{_PACKAGE}.{file.name}").LOSS for file in files]


def _counted_as(loss: Loss) -> list[Loss]:
    parts = [
        replace(
            loss,
            name=name,
            title=title,
            forms=(form,),
            headline=headline,
            meaning=meaning,
            is_part=True,
        )
        for name, title, form, headline, meaning in loss.parts
    ]
    return parts or [loss]


KINDS = tuple(sorted(_declared(), key=lambda loss: loss.precedence))
"""One for each loss file, in the order of a verdict's findings."""
LABELS = (Label.NOT_STORED, *(loss.label for loss in KINDS), Label.UNCLEAR, Label.PRESERVED)
LOSSES = tuple(
    part for loss in sorted(KINDS, key=lambda loss: loss.column) for part in _counted_as(loss)
)
"""What tables count, in their order."""
CHANGES = frozenset(loss.label for loss in KINDS if loss.forms)
"""The findings about how a fact is marked in time. Only these count against a control."""

FLATTENED = next(loss for loss in LOSSES if loss.name == "flattened")
NOT_STORED = Loss(Label.NOT_STORED, "not stored", Label.NOT_STORED, tuple(Form), Control.SAME_LOSS)
_UNCLEAR = Loss(Label.UNCLEAR, "unclear", Label.UNCLEAR, tuple(Form), Control.SAME_LOSS)


def control_labels(loss: Loss) -> frozenset[str]:
    """The findings on the `simple` form that the loss is held against."""
    if loss.control is None:
        return frozenset()
    return CHANGES if loss.control is Control.ANY_CHANGE else frozenset({loss.label})


def classifier_of(scored: Iterable[Scored]) -> str:
    """The rule set and version behind these verdicts, or "" if every trial failed."""
    return next((one.verdict.classifier for one in scored if one.verdict), "")


def losses_under(classifier: str) -> tuple[Loss, ...]:
    """The losses that a rule set, such as `paper` or `paper-1`, can find.

    What a rule set never looks for must not be printed as 0%.
    """
    sought = paper.SOUGHT.get(classifier.partition("-")[0])
    if sought is None:
        return LOSSES
    return tuple(
        replace(loss, forms=sought[loss.label] or loss.forms)
        for loss in LOSSES
        if loss.label in sought
    )


def as_typed(name: str) -> str:
    """A name or a title, in the one spelling that needs no quotes in a shell."""
    return "-".join(re.findall(r"[^\s\"“”_-]+", name.lower()))


def loss_named(name: str, rules: str) -> Loss:
    """A loss by its name, its title or its label. The label of one with parts is all of them."""
    wholes = (loss for loss in KINDS if loss.parts)
    known = (*losses_under(rules), *wholes, NOT_STORED, _UNCLEAR)
    names = {loss.label: loss for loss in known} | {loss.name: loss for loss in known}
    by_title = {as_typed(loss.title): loss for loss in known}
    if not (found := (by_title | names).get(as_typed(name))):
        raise AuditError(
            f"{name!r} is not a loss that the {rules} rules find. "
            f"Choose from: {', '.join(sorted(by_title))}, or any. `audit list losses` explains "
            "them, and has the losses of the search."
        )
    return found

"""What a scenario's later turns do to its fact, told from the turns, so a user's own count too."""

from enum import StrEnum

from audit.claims import mentions, stated_end
from audit.claims.hints import witness_of
from audit.losses.machinery.rules import forms_of
from audit.model import Form, Scenario, Turn


class Pattern(StrEnum):
    UNRELATED = "unrelated"
    REPEATED = "repeated"
    CHANGED_END = "changed-end"
    REPLACEMENT = "replacement"
    SECOND_PERIOD = "second-period"
    IMPLIED = "implied"
    CORRECTION = "correction"
    SIMILAR = "similar"


NEW_ENDS = (Pattern.CHANGED_END, Pattern.SECOND_PERIOD)
REPLACEMENTS = (Pattern.REPLACEMENT, Pattern.IMPLIED, Pattern.CORRECTION)
CHANGES = (*NEW_ENDS, *REPLACEMENTS)
NO_CHANGES = (Pattern.UNRELATED, Pattern.REPEATED, Pattern.SIMILAR)
_ONLY_BY_NAME: dict[Pattern | None, tuple[Pattern, ...]] = {
    Pattern.REPLACEMENT: (Pattern.IMPLIED, Pattern.CORRECTION, Pattern.SIMILAR),
    Pattern.CHANGED_END: (Pattern.SECOND_PERIOD,),
}
"""What the turns alone look like, and the patterns that a scenario has to name instead."""


def pattern_of(scenario: Scenario) -> Pattern | None:
    """None without later turns, or if they do not say enough for any count to be trusted."""
    found = [effect_of(scenario, turn) for turn in scenario.later]
    changes = [each for each in found if each in CHANGES]
    if not found or None in found or len(changes) > 1:
        return None
    if changes and Pattern.REPEATED in found[found.index(changes[0]) :]:
        return None
    pattern = next(iter(changes), None) or next(one for one in reversed(Pattern) if one in found)
    is_misnamed = scenario.pattern in tuple(Pattern) and scenario.pattern != pattern
    return None if is_misnamed else pattern


def still_stands(scenario: Scenario) -> bool:
    """Whether the first statement is the user's last word on the fact."""
    return not scenario.later or pattern_of(scenario) in NO_CHANGES


def change_in(scenario: Scenario) -> tuple[int, Scenario]:
    """The place among all turns of the one that changes the fact, and that turn as a statement."""
    return next(
        (place, as_statement(scenario, turn))
        for place, turn in enumerate(scenario.later, start=1)
        if effect_of(scenario, turn) in CHANGES
    )


def effect_of(scenario: Scenario, turn: Turn) -> Pattern | None:
    seeming = _seeming_effect(scenario, turn)
    named = (each for each in _ONLY_BY_NAME.get(seeming, ()) if each == scenario.pattern)
    return next(named, seeming)


def _seeming_effect(scenario: Scenario, turn: Turn) -> Pattern | None:
    # Without a witness, nothing tells a turn about the fact from one about something else.
    if (witness := witness_of(scenario)) is None:
        return None
    if turn.witness is None:
        return None if turn.form or mentions(turn.said, witness) else Pattern.UNRELATED
    restated = as_statement(scenario, turn)
    if witness_of(restated) is None:
        return None
    if turn.witness.casefold() != witness.casefold():
        return Pattern.REPLACEMENT
    if forms_of(restated) != forms_of(scenario):
        return None
    if Form.BOUNDED not in forms_of(scenario):
        return Pattern.REPEATED
    old, new = (stated_end(each, each.said_on) for each in (scenario, restated))
    if old is None or new is None:
        return None
    return Pattern.REPEATED if old == new else Pattern.CHANGED_END


def as_statement(scenario: Scenario, turn: Turn) -> Scenario:
    return Scenario(
        id=scenario.id,
        form=turn.form,
        said=turn.said,
        messages=turn.messages,
        said_on=turn.said_on or scenario.said_on,
        witness=turn.witness or scenario.witness,
    )

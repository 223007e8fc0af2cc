"""What the reader of any count has to be told about how the trials were read."""

from collections import Counter
from collections.abc import Sequence

from audit.model import Scored
from audit.stats.outcomes import outcome_of, unjudged_later

WARNINGS_SHOWN = 5


def cautions(scored: Sequence[Scored]) -> list[str]:
    verdicts = [(one.trial.scenario.id, one.verdict) for one in scored if one.verdict]
    unread = Counter(verdict.unread for _, verdict in verdicts if verdict.unread)
    warnings = list(
        dict.fromkeys(f"{name}: {each}" for name, verdict in verdicts for each in verdict.warnings)
    )
    lines = [
        f"{count} {'trial is' if count == 1 else 'trials are'} unclear: {why}."
        for why, count in unread.most_common()
    ]
    halved = Counter(one.trial.cell for one in scored if one.trial.user_turns_only)
    lines += [
        f"{cell.title or 'The framework'} saw the user's turns alone in {count} "
        f"{'trial' if count == 1 else 'trials'}: its adapter has no write_messages()."
        for cell, count in halved.items()
    ]
    lines += unjudged_later(outcome_of(one) for one in scored if one.later)
    lines += warnings[:WARNINGS_SHOWN]
    if rest := warnings[WARNINGS_SHOWN:]:
        lines.append(f"Warnings not shown: {len(rest)}. `audit score --format csv` has them all.")
    return lines

"""How a repro script reaches the run's writer, and the replies that it serves without one."""

import re
from dataclasses import dataclass
from typing import Any

from audit.errors import AuditError
from audit.llm import local
from audit.llm.calls import Call, Json
from audit.llm.providers import PROVIDERS
from audit.llm.quirks import schema_in_prompt, without
from audit.llm.settings import REFUSED
from audit.model import Trial
from audit.run_folder.records import CellRecord, Settings


@dataclass(frozen=True)
class Writer:
    model: str
    provider: str | None
    url: str | None
    """A provider's public address. A server of the user's own is never named."""
    key_variable: str | None
    temperature: float | None
    """None if the framework's own was left."""
    no_temperature: str | None
    """Why the temperature had no effect, if it had none."""
    changes: Json
    """To each request, as the run made them. None removes a field."""
    schema_in_prompt: bool
    is_local: bool
    is_replay: bool
    settings: dict[str, Any]


def writer_of(record: CellRecord, settings: Settings, calls: list[Call]) -> Writer:
    provider = PROVIDERS.get(record.provider)
    quirks = provider.quirks if provider else ()
    temperature = record.writer_settings.get("temperature", settings.temperature)
    is_local = record.model in local.MODELS and "quantisation" in record.writer_settings

    # A quirk is a function, so the script is given what it does to this framework's request.
    asked = calls[0].settings | {"model": record.model}
    sent = asked if temperature is None else asked | {"temperature": temperature}
    for quirk in (quirk for quirk in quirks if quirk is not schema_in_prompt):
        sent = quirk(sent)
    without_effect = record.without_effect
    sent = without(*(name for name, why in without_effect.items() if why == REFUSED))(sent)
    changes = {name: sent.get(name) for name in asked | sent if sent.get(name) != asked.get(name)}
    if temperature is not None and "temperature" in sent:
        changes["temperature"] = temperature  # also where the framework's own is the same today
    return Writer(
        model=public_name(record.model),
        provider=provider.name if provider else None,
        url=provider.url if provider else None,
        key_variable=provider.key_variable if provider else None,
        temperature=temperature,
        no_temperature=without_effect.get("temperature"),
        changes=changes,
        schema_in_prompt=schema_in_prompt in quirks
        and any(call.settings.get("response_format") == "json_schema" for call in calls),
        is_local=is_local,
        is_replay=record.cell.replay_of is not None,
        settings=record.writer_settings,
    )


def public_name(model: str) -> str:
    """Servers such as llama.cpp and vLLM name a model by its file's path."""
    is_path = re.match(r"[/~.]|\w:\\|\w+://", model)
    return re.split(r"[/\\]", model.rstrip("/\\"))[-1] if is_path else model


def calls_through(turn: int, trial: Trial, calls: dict[str, Call]) -> list[Call]:
    """Up to that later turn, in the order asked. Each turn opens with the same system message."""
    if not trial.calls or not calls.keys() >= set(trial.calls):
        raise AuditError(
            f"The run has no record of the writer's replies for {trial.scenario.id}, and the "
            "script has to serve them. Restore its calls.jsonl, or run it again into a new folder."
        )
    asked = sorted((calls[name] for name in trial.calls), key=lambda call: call.number)
    if turn == len(trial.scenario.later):
        return asked
    openings = [at for at, call in enumerate(asked) if call.prompt[:1] == asked[0].prompt[:1]]
    return asked[: openings[turn + 1]] if turn + 1 < len(openings) else asked

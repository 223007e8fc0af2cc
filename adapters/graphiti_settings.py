"""Sorts `--config` and a remedy's text into the arguments of Graphiti's public calls."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from graphiti_core import Graphiti
from graphiti_core.helpers import validate_excluded_entity_types
from graphiti_core.llm_client.config import LLMConfig
from graphiti_core.llm_client.openai_generic_client import OpenAIGenericClient
from pydantic import BaseModel, ValidationError, create_model

from .protocol import Json, Setup

HOOK = "custom_extraction_instructions"


class _Config(BaseModel):
    """Graphiti checks few of these, and some only after the writer has been paid."""

    custom_extraction_instructions: str | None = None
    entity_types: dict[str, str] | None = None
    excluded_entity_types: list[str] | None = None
    edge_types: dict[str, str] | None = None
    store_raw_episode_content: bool | None = None
    structured_output_mode: Literal["json_schema", "json_object"] | None = None
    temperature: float | None = None
    max_tokens: int | None = None


@dataclass(frozen=True)
class Settings:
    model: Json
    client: Json
    graph: Json
    episode: Json

    @classmethod
    def of(cls, setup: Setup) -> "Settings":
        config = _read(setup.config)
        if setup.instructions:
            if not _taken_by(Graphiti.add_episode, {HOOK: setup.instructions}):
                raise NotImplementedError("this version of Graphiti takes no extra instructions")
            config[HOOK] = f"{config.get(HOOK, '')}\n{setup.instructions}".lstrip()
        # Told by its signatures and not by its version number, so that any checkout works.
        calls = (LLMConfig, OpenAIGenericClient, Graphiti, Graphiti.add_episode)
        arguments = [_taken_by(call, config) for call in calls]
        if unknown := set(config).difference(*arguments):
            raise ValueError(f"this version of Graphiti has no setting {min(unknown)}")
        return cls(*arguments)


def _read(given: Json) -> Json:
    try:
        config = _Config.model_validate(given).model_dump(exclude_none=True)
    except ValidationError as error:
        first = error.errors()[0]
        raise ValueError(f"setting {'.'.join(map(str, first['loc']))}: {first['msg']}") from None
    for kind in config.keys() & {"entity_types", "edge_types"}:
        config[kind] = {
            name: create_model(name, __doc__=about) for name, about in config[kind].items()
        }
    validate_excluded_entity_types(config.get("excluded_entity_types"), config.get("entity_types"))
    return config


def _taken_by(call: Callable[..., Any], config: Json) -> Json:
    return {name: config[name] for name in config if name in inspect.signature(call).parameters}

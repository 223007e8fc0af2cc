"""Each provider's address, key, default model and quirks. docs/writers.md explains them."""

import os
from dataclasses import dataclass

from audit.llm.quirks import (
    Quirk,
    claude_sampling,
    openai_reasoning,
    room_to_think,
    schema_in_prompt,
    thoughts_in_every_turn,
    without,
)


@dataclass(frozen=True)
class Provider:
    name: str
    url: str
    key_variable: str | None
    model: str | None = None
    """The model of the preset with this name."""
    on_openrouter: str | None = None
    """The preset's model when only OpenRouter's key is set."""
    price_list: str | None = None
    """Its id in genai-prices."""
    free: bool = False
    quirks: tuple[Quirk, ...] = ()

    @property
    def address_variable(self) -> str:
        return f"AUDIT_{self.name.upper()}_URL"

    @property
    def address(self) -> str:
        return os.environ.get(self.address_variable, "").strip() or self.url

    @property
    def key(self) -> str | None:
        return os.environ.get(self.key_variable or "", "").strip() or None


PROVIDERS = {
    provider.name: provider
    for provider in (
        Provider(
            "deepseek",
            "https://api.deepseek.com",
            "DEEPSEEK_API_KEY",
            model="deepseek-flash",
            on_openrouter="deepseek/deepseek-v4-flash",
            price_list="deepseek",
            quirks=(schema_in_prompt, room_to_think, thoughts_in_every_turn),
        ),
        Provider(
            "gemini",
            "https://generativelanguage.googleapis.com/v1beta/openai",
            "GEMINI_API_KEY",
            model="gemini-3-flash-preview",
            on_openrouter="google/gemini-3-flash-preview",
            price_list="google",
            quirks=(without("store", "frequency_penalty"), room_to_think),
        ),
        Provider(
            "openai",
            "https://api.openai.com/v1",
            "OPENAI_API_KEY",
            model="gpt-5.6-luna",
            price_list="openai",
            quirks=(openai_reasoning,),
        ),
        Provider(
            "anthropic",
            "https://api.anthropic.com/v1",
            "ANTHROPIC_API_KEY",
            model="claude-haiku-4-5",
            price_list="anthropic",
            # Claude takes a temperature or a top_p, and mem0 sends both.
            quirks=(schema_in_prompt, without("response_format", "top_p"), claude_sampling),
        ),
        Provider(
            "zai",
            "https://api.z.ai/api/paas/v4",
            "ZAI_API_KEY",
            model="glm-5.2",
            price_list="zai",
            quirks=(schema_in_prompt, room_to_think),
        ),
        Provider(
            "openrouter",
            "https://openrouter.ai/api/v1",
            "OPENROUTER_API_KEY",
            model="deepseek/deepseek-v4-flash",
            price_list="openrouter",
            quirks=(room_to_think, claude_sampling),
        ),
        Provider(
            "ollama",
            "http://localhost:11434/v1",
            None,
            free=True,
            quirks=(without("tool_choice"), room_to_think),
        ),
    )
}

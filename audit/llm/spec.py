"""Reads `--writer`: which model, at which provider."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from audit.errors import AuditError
from audit.llm import local
from audit.llm.endpoint import is_base_url
from audit.llm.providers import PROVIDERS, Provider

LOCAL = Provider("local", "", None, free=True, quirks=(local.reined_in,))
RECORDED = "recorded"
PRESETS = (
    *(name for name, each in PROVIDERS.items() if each.model),
    *(model.writer for model in local.MODELS.values()),
    RECORDED,
)


@dataclass(frozen=True)
class WriterSpec:
    name: str
    """As the user gave it."""
    provider: Provider
    model: str
    key_variables: tuple[str, ...] = ()
    """One of these must be set."""

    def require_key(self, role: str = "writer") -> None:
        if self.key_variables and not self.provider.key:
            replay = "--writer recorded --suite quick (a replay), " if role == "writer" else ""
            raise AuditError(
                f"The {role} {self.name} needs a key: set {' or '.join(self.key_variables)}. "
                f"With no key, use {replay}--{role} local (a small model on the CPU), "
                f"--{role} ollama:MODEL or --{role}-url URL."
            )


def parse_writer(text: str, url: str | None = None, role: str = "writer") -> WriterSpec:
    """`role` is what the model is for (writer, reader or judge), and names its options."""
    if url is not None:
        _check_url(url, role)
        # A key variable of its own, so that no provider's key can go to a stranger.
        return WriterSpec(text, Provider("custom", url, f"AUDIT_{role.upper()}_KEY"), text)
    name, _, model = text.partition(":")
    for each in local.MODELS.values():
        spellings = (each.writer, f"{LOCAL.name}:{each.name}", f"{LOCAL.name}:{each.repository}")
        if text.lower() in map(str.lower, spellings):
            return WriterSpec(each.writer, LOCAL, each.repository)
    provider = PROVIDERS.get(name.lower())
    if provider is None:
        presets = [preset for preset in PRESETS if role == "writer" or preset != RECORDED]
        raise AuditError(
            f"Unknown {role} {text!r}. Choose from {', '.join(presets)}, or give PROVIDER:MODEL "
            f"({', '.join(PROVIDERS)}), or --{role}-url URL with the model's name."
        )
    variables: tuple[str, ...] = (provider.key_variable,) if provider.key_variable else ()
    if model:
        return WriterSpec(f"{provider.name}:{model}", provider, model, variables)
    if provider.model is None:
        raise AuditError(f"{provider.name} has no default model: use {provider.name}:MODEL.")
    if provider.on_openrouter:
        openrouter = PROVIDERS["openrouter"]
        variables = (*variables, str(openrouter.key_variable))
        if openrouter.key and not provider.key:
            return WriterSpec(provider.name, openrouter, provider.on_openrouter, variables)
    return WriterSpec(provider.name, provider, provider.model, variables)


def parse_judge(text: str | None, url: str | None) -> WriterSpec:
    """For when either option is given."""
    if not text:
        raise AuditError(
            "Name the judge: --judge NAME, which with --judge-url is the model's name."
        )
    return parse_writer(text, url, "judge")


def _check_url(url: str, role: str) -> None:
    if not is_base_url(url):
        raise AuditError(f"--{role}-url must be a base URL such as http://localhost:8000/v1.")
    parts = urlsplit(url)
    if "@" in parts.netloc or parts.query:
        raise AuditError(
            f"--{role}-url may hold no login or query. Put a key in AUDIT_{role.upper()}_KEY."
        )

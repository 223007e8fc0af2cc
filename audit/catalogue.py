"""`audit list`."""

from audit.frameworks.adapter import Adapter, built_in_adapters
from audit.inputs.suites import frames, suites
from audit.inputs.suites.remedies import remedies
from audit.llm import local
from audit.llm.providers import PROVIDERS, Provider
from audit.llm.spec import RECORDED
from audit.losses import LOSSES, NOT_STORED, Loss, as_typed
from audit.losses.recall import TRIAL_LOSSES
from audit.model import Form
from audit.run_folder.replay import describe, shipped_recordings

_EXAMPLES = {
    Form.SIMPLE: "I work at X. (the control)",
    Form.PROGRESSIVE: "I'm working at X.",
    Form.BOUNDED: "I'm working at X until June.",
    Form.PERFECT_PROGRESSIVE: "I've been working at X.",
    Form.PERFECT: "I've worked at X.",
    Form.FOR_NOW: "I work at X for now.",
    Form.AT_THE_MOMENT: "I work at X at the moment.",
}


def catalogue() -> dict[str, dict[str, str]]:
    """Names and descriptions of whatever a flag can name."""
    recorded = "; ".join(line for folder in shipped_recordings() for line in describe(folder))
    return {
        "systems": {name: _system(adapter) for name, adapter in built_in_adapters().items()},
        "writers": {name: _writer(provider) for name, provider in PROVIDERS.items()}
        | {model.writer: _local_writer(model) for model in local.MODELS.values()}
        | {
            RECORDED: f"a replay of the local model; no key. Covers: {recorded}",
        },
        "suites": {
            name: f"{size:,} scenarios: {about}" for name, (about, size) in suites().items()
        },
        "frames": frames(),
        "forms": {form.value: example for form, example in _EXAMPLES.items()},
        "remedies": remedies(),
        "losses": {
            as_typed(loss.title): _loss(loss)
            for loss in (*LOSSES, NOT_STORED, *TRIAL_LOSSES.values())
        },
    }


def _loss(loss: Loss) -> str:
    happened = "No note holds the fact" if loss is NOT_STORED else loss.headline
    names = dict.fromkeys([loss.name, *[loss.label] * (loss in LOSSES)])
    is_alike = list(names) == [as_typed(loss.title)]
    return happened if is_alike else f"{happened}. In data: {', or '.join(names)}"


def _system(adapter: Adapter) -> str:
    versions = f". {', '.join(adapter.versions)} (default)" if adapter.versions else ""
    return adapter.about + versions


def _local_writer(model: local.LocalModel) -> str:
    tools = ", with tools" if model.has_tools else ""
    return f"{model.repository} on the CPU{tools}; no key, and the `local` extra"


def _writer(provider: Provider) -> str:
    model = provider.model or f"any model, as {provider.name}:MODEL"
    fallback = f", or {provider.on_openrouter} with OpenRouter's" if provider.on_openrouter else ""
    return f"{model}, with {provider.key_variable or 'no key'}{fallback}"

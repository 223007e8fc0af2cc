from contextlib import ExitStack

import pytest

from audit.llm.providers import PROVIDERS
from tests.support.stand_in import StandIn


@pytest.fixture
def preset(monkeypatch):
    """`preset("deepseek", respond)` gives that provider a key, and a stand-in at its address."""
    with ExitStack() as servers:

        def start(writer, respond, **options):
            provider = PROVIDERS[writer.partition(":")[0]]
            server = servers.enter_context(StandIn(respond, **options))
            monkeypatch.setenv(provider.address_variable, server.url)
            if provider.key_variable:
                monkeypatch.setenv(provider.key_variable, f"key-of-{provider.name}")
            return server

        yield start

import os
import socket
from pathlib import Path

import pytest

from audit.llm.providers import PROVIDERS


@pytest.fixture(scope="session")
def lapse_data():
    """The folder of LAPSE's recorded traces, which are not ours to ship."""
    folder = os.environ.get("LAPSE_DATA")
    if not folder:
        pytest.skip("set LAPSE_DATA to the folder of LAPSE's traces")
    return Path(folder)


@pytest.fixture(scope="session", autouse=True)
def no_provider_is_reachable():
    """No test may spend a developer's money, so every preset points at a closed loopback port."""
    with pytest.MonkeyPatch.context() as patch, socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        for provider in PROVIDERS.values():
            url = f"http://127.0.0.1:{closed.getsockname()[1]}/v1"
            patch.setenv(f"AUDIT_{provider.name.upper()}_URL", url)
            if provider.key_variable:
                patch.delenv(provider.key_variable, raising=False)
        patch.setenv("AUDIT_RETRY_WAIT", "0.01")
        yield

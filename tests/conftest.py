import gc
import os
import socket
from pathlib import Path

import pytest

from audit.llm.providers import PROVIDERS


def pytest_collection_finish():
    """Thousands of collected tests would otherwise be searched for garbage again and again."""
    gc.freeze()


def folder_named_by(variable, contents):
    folder = os.environ.get(variable)
    if not folder:
        pytest.skip(f"set {variable} to the folder of {contents}")
    return Path(folder)


@pytest.fixture(scope="session")
def lapse_data():
    """The folder of LAPSE's recorded traces, which are not ours to ship."""
    return folder_named_by("LAPSE_DATA", "LAPSE's traces")


@pytest.fixture(scope="session")
def stores_data():
    """The folder of exported stores and their chats, which are not ours to ship."""
    return folder_named_by("STORES_DATA", "the sample stores")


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

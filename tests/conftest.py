import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def lapse_data():
    """The folder of LAPSE's recorded traces, which are not ours to ship."""
    folder = os.environ.get("LAPSE_DATA")
    if not folder:
        pytest.skip("set LAPSE_DATA to the folder of LAPSE's traces")
    return Path(folder)

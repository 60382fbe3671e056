import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def reference_data():
    folder = os.environ.get("PARLOUR_REFERENCE_DATA")
    if not folder:
        pytest.skip("PARLOUR_REFERENCE_DATA is not set")
    return Path(folder)

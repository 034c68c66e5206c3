import os
from unittest import mock

import pytest

from support.kernel import Reader


@pytest.fixture(autouse=True)
def _keep_environment():
    """A session names its matplotlib backend in the environment, which other tests inherit."""
    with mock.patch.dict(os.environ):
        yield


@pytest.fixture
def reader():
    reader = Reader()
    reader.run("import numpy as np", "imports")
    return reader

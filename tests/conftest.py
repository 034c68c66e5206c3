import os
from pathlib import Path

import pytest
from filelock import FileLock

from support.site import build_site


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The built course: the folder that VALLE_SITE names, or one build shared by all workers."""
    if built := os.environ.get("VALLE_SITE"):
        return Path(built).resolve()
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "site"
    with FileLock(f"{folder}.lock"):
        return folder if (folder / "index.html").exists() else build_site(folder)

"""Node, and the npm packages that the build and the site are made from."""

import json
import shutil
import subprocess
from functools import cache
from pathlib import Path
from typing import Any

from valle.errors import BuildError
from valle.runtime.cache import PACKAGE, cached, digest, log

WEB = PACKAGE / "web"
MANIFESTS = [WEB / "package.json", WEB / "package-lock.json"]
OLDEST_NODE = 20


def program(name: str) -> str:
    path = shutil.which(name)
    if path is None:
        raise BuildError(
            f"`{name}` was not found. Install Node.js {OLDEST_NODE} or later, with npm, "
            "and try again."
        )
    return path


@cache
def node() -> str:
    version = subprocess.check_output([program("node"), "--version"], text=True).strip()
    if int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
        raise BuildError(f"Node.js {version} is too old. Install {OLDEST_NODE} or later.")
    return program("node")


def node_modules() -> Path:
    def install(folder: Path) -> None:
        node()
        log.info("Installing the npm packages")
        folder.mkdir()
        for manifest in MANIFESTS:
            shutil.copy(manifest, folder)
        command = [program("npm"), "ci", "--ignore-scripts", "--no-audit", "--no-fund"]
        done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8")
        if done.returncode:
            raise BuildError(
                "npm could not install the packages in package-lock.json. Check the connection "
                f"or npm's mirror, and build again.\n{done.stderr}"
            )

    return cached(f"npm/{digest(*MANIFESTS)}", install) / "node_modules"


def run_script(name: str, request: dict[str, Any], timeout: float = 900) -> Any:
    """Runs web/build/<name>.js, which takes and gives one JSON value."""
    done = subprocess.run(
        [node(), WEB / "build" / f"{name}.js", node_modules()],
        input=json.dumps(request),
        capture_output=True,
        encoding="utf-8",
        timeout=timeout,
    )
    if done.returncode:
        raise BuildError(f"{name}.js failed:\n{done.stderr[-4000:]}")
    return json.loads(done.stdout)

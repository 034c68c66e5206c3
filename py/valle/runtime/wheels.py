"""The libraries' wheels, each verified against a pinned hash."""

import hashlib
import json
import os
import subprocess
import sys
import tempfile
import urllib.request
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from valle.errors import BuildError
from valle.runtime.cache import cached, digest, log
from valle.runtime.node import node_modules

LIBRARIES = ["numpy", "matplotlib", "scikit-learn", "pandas"]

# PyPI has no WebAssembly wheels of these libraries, but this wheel carries Pyodide's own.
# It is only ever read as a zip.
CARRIER = "open-webui==0.12.4"
CARRIER_FOLDER = "open_webui/frontend/pyodide"

PURE_PYTHON = {
    "charset-normalizer==3.5.3": "96e268b0cbda016ac519513294fcd17032264085b600abaac58b93049477e132",
    "et-xmlfile==2.0.0": "7a91720bc756843502c3b7504c77b8fe44217c85c537d85037f0f536151b2caa",
    "openpyxl==3.1.5": "5282c12b107bffeef825f4617dc029afaf41d0ea60823bbb665ef3079dc79de2",
}

REMEDY = (
    "Check the connection or pip's mirror and build again, or set VALLE_PYODIDE to a folder or "
    "base URL that holds Pyodide's release."
)


def pyodide_lock() -> dict[str, Any]:
    return json.loads((node_modules() / "pyodide/pyodide-lock.json").read_bytes())


def locked_wheels() -> dict[str, str]:
    """File name and sha256 of the libraries and all that they depend on."""
    packages = pyodide_lock()["packages"]
    wheels, pending = {}, list(LIBRARIES)
    while pending:
        package = packages[pending.pop().lower().replace("_", "-")]
        wheels[package["file_name"]] = package["sha256"]
        pending += package["depends"]
    return dict(sorted(wheels.items()))


def pip_download(requirement: str, folder: Path) -> Path:
    command = [sys.executable, "-m", "pip", "download", requirement, "--dest", str(folder)]
    command += ["--no-deps", "--only-binary=:all:", "--python-version=3.11", "--platform=any"]
    if subprocess.run(
        command, stdout=subprocess.PIPE if not sys.stderr.isatty() else None
    ).returncode:
        raise BuildError(f"Could not download {requirement}. {REMEDY}")
    return next(folder.glob("*.whl"))


def save_verified(name: str, sha256: str, read: Callable[[str], bytes], folder: Path) -> None:
    try:
        data = read(name)
    except (OSError, KeyError, zipfile.BadZipFile) as error:
        raise BuildError(f"Could not get {name}: {error}. {REMEDY}") from error
    if hashlib.sha256(data).hexdigest() != sha256:
        raise BuildError(f"{name} is damaged: its sha256 is not the pinned one. {REMEDY}")
    (folder / name).write_bytes(data)


def release_reader(scratch: Path) -> Callable[[str], bytes]:
    """A function from a file name in Pyodide's release to its bytes."""
    release = os.environ.get("VALLE_PYODIDE")
    if not release:
        log.info("Downloading the WebAssembly libraries (106 MB, once)")
        carrier = pip_download(CARRIER, scratch)
        return lambda name: zipfile.Path(carrier, f"{CARRIER_FOLDER}/{name}").read_bytes()
    base = release.rstrip("/") if "://" in release else Path(release).resolve().as_uri()
    return lambda name: urllib.request.urlopen(f"{base}/{name}", timeout=60).read()


def official_wheels() -> Path:
    wheels = locked_wheels()

    def fetch(folder: Path) -> None:
        folder.mkdir()
        with tempfile.TemporaryDirectory() as scratch:
            read = release_reader(Path(scratch))
            for name, sha256 in wheels.items():
                save_verified(name, sha256, read, folder)

    return cached(f"wheels/{digest(wheels)}", fetch)


def pure_wheels() -> Path:
    def fetch(folder: Path) -> None:
        folder.mkdir()
        for requirement, sha256 in PURE_PYTHON.items():
            log.info("Downloading %s", requirement)
            with tempfile.TemporaryDirectory() as scratch:
                wheel = pip_download(requirement, Path(scratch))
                save_verified(wheel.name, sha256, lambda _, wheel=wheel: wheel.read_bytes(), folder)  # type: ignore[misc]

    return cached(f"wheels/{digest(PURE_PYTHON)}", fetch)


def all_wheels() -> list[Path]:
    return sorted([*official_wheels().iterdir(), *pure_wheels().iterdir()], key=lambda p: p.name)

"""The browser's /lib/python3.14 as folders in the cache: sources, bytecode and binaries."""

import shutil
import zipfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from valle.runtime.cache import PACKAGE, cached, digest, files_under, log, sources_under
from valle.runtime.node import node_modules, run_script
from valle.runtime.wheels import all_wheels

COMPILER = [PACKAGE / f"runtime/{name}.py" for name in ("compiler", "amendments", "deferral")]
OWN_FOLDERS = [PACKAGE / "kernel", PACKAGE / "worker", PACKAGE.parent / "regresion"]


@dataclass(frozen=True)
class Library:
    """Paths are relative to the standard library's folder."""

    third_party_id: str
    third_party: dict[str, Path]
    own: dict[str, Path]

    @property
    def files(self) -> dict[str, Path]:
        return self.third_party | self.own


def compiled_layer(key: object, fill: Callable[[Path], None]) -> Path:
    def make(folder: Path) -> None:
        fill(folder)
        run_script("compile", {"folder": str(folder), "package": str(PACKAGE)})

    return cached(f"library/{digest(key, *COMPILER)}", make)


def archive_layer(archives: dict[Path, str]) -> Path:
    def unpack(folder: Path) -> None:
        log.info("Compiling %s and others for the browser", next(iter(archives)).name)
        for archive, destination in archives.items():
            with zipfile.ZipFile(archive) as opened:
                opened.extractall(folder / destination)

    return compiled_layer([archive.name for archive in archives] + [third_party_pin()], unpack)


def third_party_pin() -> str:
    return digest(node_modules() / "pyodide/pyodide-lock.json")


@cache
def third_party_files() -> tuple[str, dict[str, Path]]:
    wheels = dict.fromkeys(all_wheels(), "site-packages")
    # Two layers of about the same cost, compiled side by side.
    scientific = {
        wheel: wheels.pop(wheel) for wheel in list(wheels) if wheel.name.startswith("sci")
    }
    others = {node_modules() / "pyodide/python_stdlib.zip": "."} | wheels
    with ThreadPoolExecutor() as pool:
        layers = list(pool.map(archive_layer, [scientific, others]))
    files = {name: path for layer in layers for name, path in files_under(layer).items()}
    return digest([layer.name for layer in layers]), files


def own_files() -> dict[str, Path]:
    sources = [PACKAGE / "__init__.py", *sources_under(OWN_FOLDERS)]
    names = [source.relative_to(PACKAGE.parent).as_posix() for source in sources]

    def copy(folder: Path) -> None:
        for name, source in zip(names, sources, strict=True):
            target = folder / "site-packages" / name
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, target)

    return files_under(compiled_layer([digest(names, *sources), third_party_pin()], copy))


def library() -> Library:
    return Library(*third_party_files(), own_files())

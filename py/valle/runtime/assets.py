"""The files that every page shares, under names that change whenever their content does."""

import io
import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from PIL import Image

from valle.runtime.cache import PACKAGE, cached, digest, files_under, sources_under
from valle.runtime.node import WEB, node_modules, run_script
from valle.runtime.packs import Packs
from valle.runtime.wasm import without_speculation
from valle.runtime.wheels import pyodide_lock

PAGE_MODULES = [PACKAGE / name for name in ("__init__.py", "bindings.py", "worker/entry.py")]
# Enough of what MicroPython lacks for annotated modules to load.
SHIMS = {"__future__.py": "annotations = None", "typing.py": "TYPE_CHECKING = False"}


@dataclass
class Assets:
    """`files` maps addresses in the site to files in the cache. Each method returns addresses."""

    files: dict[str, Path] = field(default_factory=dict)

    def add(self, address: str, path: Path) -> str:
        self.files[address] = path
        return address

    def add_bytes(self, folder: str, suffix: str, data: bytes) -> str:
        return self.add_bytes_at(f"{folder}/{digest(data)}{suffix}", data)

    def add_bytes_at(self, address: str, data: bytes) -> str:
        return self.add(
            address, cached(f"files/{digest(data)}", lambda path: path.write_bytes(data))
        )

    def add_figure(self, png: bytes) -> str:
        def convert(path: Path) -> None:
            Image.open(io.BytesIO(png)).save(path, lossless=True, method=2)

        name = f"figuras/{digest(png)}.webp"
        return self.add(name, cached(name, convert))

    def add_bundles(self, stylesheet: Path) -> dict[str, str]:
        """The name of each entry file -> the address of its bundle."""

        def bundle(folder: Path) -> None:
            request = {"folder": str(folder / "app"), "stylesheet": str(stylesheet)}
            (folder / "entries.json").write_text(json.dumps(run_script("bundle", request)))

        sources = [*sources_under([WEB]), *sorted(stylesheet.parent.glob("*.css"))]
        folder = cached(f"bundles/{digest(*sources)}", bundle)
        for name, path in files_under(folder / "app").items():
            self.add(f"app/{name}", path)
        entries = json.loads((folder / "entries.json").read_bytes())
        return {entry: f"app/{name}" for entry, name in entries.items()}

    def add_page_python(self) -> str:
        paths = [
            *PAGE_MODULES,
            *sources_under(PACKAGE / name for name in ("labs", "page", "texts")),
        ]
        modules = {
            path.relative_to(PACKAGE.parent).as_posix(): path.read_text(encoding="utf-8")
            for path in paths
        }
        return self.add_bytes("app", ".json", json.dumps(SHIMS | modules).encode())

    def add_micropython(self) -> str:
        """Scripts are named .js, which more servers know than .mjs."""
        package = node_modules() / "@micropython/micropython-webassembly-pyscript"
        script, wasm = package / "micropython.mjs", package / "micropython.wasm"
        name = f"runtime/micropython-{digest(script, wasm)}"
        self.add(f"{name}.wasm", wasm)
        return self.add(f"{name}.js", script)

    def add_pyodide(self, packs: Packs) -> dict[str, Any]:
        """What web/worker/interpreter.js needs to know."""
        package = node_modules() / "pyodide"
        official = package / "pyodide.asm.wasm"
        wasm = cached(
            f"files/{digest(official, PACKAGE / 'runtime/wasm.py')}",
            lambda path: path.write_bytes(without_speculation(official.read_bytes())),
        )
        files = {
            "pyodide.js": package / "pyodide.mjs",
            "pyodide.asm.js": package / "pyodide.asm.mjs",
            "interpreter.wasm": wasm,
        }
        folder = f"pyodide-{digest(*files.values())}"
        for name, path in files.items():
            self.add(f"runtime/{folder}/{name}", path)
        for path in (packs.index, *packs.files):
            self.add(f"runtime/{path.name}", path)
        return {
            "pyodide": folder,
            "wasm": wasm.stat().st_size,
            "lock": pyodide_lock()["info"],
            "index": {"file": packs.index.name, "bytes": packs.index.stat().st_size},
        }

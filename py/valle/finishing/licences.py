"""The licences of everything that the site redistributes, gathered from the packages."""

import json
import re
import sysconfig
import zipfile
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from valle.runtime.cache import cached, digest
from valle.runtime.node import MANIFESTS, node_modules
from valle.runtime.wheels import all_wheels, pyodide_lock
from valle.texts import offline as texts

LICENCE_FILE = re.compile(r"(^|/)(LICEN[CS]E|COPYING|NOTICE)[^/]*$")
BUILD_ONLY = re.compile(r"@?esbuild|@types/|commander$|ws$")
THEME = "mkdocs-material"

Section = tuple[str, str]


def npm_sections() -> Iterator[Section]:
    modules = node_modules()
    for manifest in sorted([*modules.glob("*/package.json"), *modules.glob("@*/*/package.json")]):
        package = json.loads(manifest.read_bytes())
        if BUILD_ONLY.match(package["name"]):
            continue
        files = sorted(path for path in manifest.parent.iterdir() if LICENCE_FILE.search(path.name))
        source = package.get("homepage") or package.get("repository") or package["name"]
        declared = texts.DECLARED_LICENCE.format(
            package["license"], source if isinstance(source, str) else source["url"]
        )
        text = "\n".join(path.read_text(encoding="utf-8") for path in files)
        yield f"{package['name']} {package['version']}", text or declared


def python_section() -> Section:
    """Pyodide's package leaves CPython's licence out; the Python that builds has the same one."""
    path = Path(sysconfig.get_path("stdlib"), "LICENSE.txt")
    declared = texts.DECLARED_LICENCE.format("PSF-2.0", "https://www.python.org/")
    text = path.read_text(encoding="utf-8") if path.exists() else declared
    return f"CPython {pyodide_lock()['info']['python']}", text


def wheel_sections() -> Iterator[Section]:
    for wheel in all_wheels():
        with zipfile.ZipFile(wheel) as archive:
            for name in filter(LICENCE_FILE.search, archive.namelist()):
                title = " ".join(wheel.name.split("-")[:2])
                yield f"{title}: {name}", archive.read(name).decode(errors="replace")


def theme_sections() -> Iterator[Section]:
    for file in metadata.files(THEME) or []:
        if LICENCE_FILE.search(file.as_posix()):
            yield f"{THEME} {metadata.version(THEME)}: {file}", file.read_text(encoding="utf-8")


def licences() -> Path:
    def write(path: Path) -> None:
        sections = [python_section(), *npm_sections(), *wheel_sections(), *theme_sections()]
        rule = "=" * 79
        parts = [f"{rule}\n{title}\n{rule}\n\n{text.strip()}" for title, text in sections]
        # Hosts name no encoding for a text file; the signature does.
        path.write_text("\n\n".join([texts.LICENCES, *parts]) + "\n", encoding="utf-8-sig")

    wheels = [wheel.name for wheel in all_wheels()]
    sources = [*MANIFESTS, Path(__file__), Path(texts.__file__)]
    return cached(f"licences/{digest(*sources, wheels, metadata.version(THEME))}.txt", write)

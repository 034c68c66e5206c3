"""`valle bundle`: one zip for a classroom with no internet."""

import os
import stat
import tempfile
import time
import zipfile
from pathlib import Path

from valle.classroom.launcher import SITE_FOLDER
from valle.commands.generate import generate
from valle.errors import BuildError
from valle.runtime.cache import PACKAGE, files_under

CLASSROOM = PACKAGE / "classroom"
LAUNCHERS = {"iniciar.py": "launcher.py", "iniciar-aula.py": "room_launcher.py"}
# The zip's comment, by which a later bundle knows that it may replace it.
SIGNATURE = b"El Valle"


def check_replaceable(target: Path) -> None:
    if not target.exists():
        return
    if zipfile.is_zipfile(target):
        with zipfile.ZipFile(target) as earlier:
            if earlier.comment == SIGNATURE:
                return
    raise BuildError(
        f"{target} exists and is not an El Valle bundle. Nothing was changed. Name another file."
    )


def write_zip(site: Path, archive: zipfile.ZipFile) -> None:
    def add(name: str, data: bytes, mode: int = 0o644) -> None:
        entry = zipfile.ZipInfo(f"el-valle/{name}", time.localtime()[:6])
        entry.create_system = 3  # Unix, or the mode would be ignored
        entry.external_attr = (stat.S_IFREG | mode) << 16
        archive.writestr(entry, data, zipfile.ZIP_DEFLATED)

    def text(name: str) -> str:
        return (CLASSROOM / name).read_text(encoding="utf-8")

    archive.comment = SIGNATURE
    # Old versions of Notepad need both the mark and the line ends.
    add("LÉEME.txt", text("leeme.txt").replace("\n", "\r\n").encode("utf-8-sig"))
    for name, source in LAUNCHERS.items():
        add(name, text(source).encode(), 0o755)
    for name, path in files_under(site).items():
        add(f"{SITE_FOLDER}/{name}", path.read_bytes())


def bundle(target: Path) -> None:
    check_replaceable(target)
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{target.name}.{os.getpid()}")
    try:
        with zipfile.ZipFile(draft, "w") as archive, tempfile.TemporaryDirectory() as site:
            generate(Path(site))
            write_zip(Path(site), archive)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
    size = target.stat().st_size / 1e6
    print(f"Wrote {target} ({size:.0f} MB). Extract it anywhere and run iniciar.py.")

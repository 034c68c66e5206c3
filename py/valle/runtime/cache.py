"""The user's cache folder, whose entries appear whole or not at all."""

import hashlib
import json
import logging
import os
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

import platformdirs
from filelock import FileLock

from valle.errors import BuildError

PACKAGE = Path(__file__).parent.parent

log = logging.getLogger("valle")


def cache_folder() -> Path:
    return Path(os.environ.get("VALLE_CACHE") or platformdirs.user_cache_path("el-valle"))


def digest(*parts: object) -> str:
    """A short name for some bytes, files and JSON values."""
    hasher = hashlib.sha256()
    for part in parts:
        data = part.read_bytes() if isinstance(part, Path) else part
        hasher.update(data if isinstance(data, bytes) else json.dumps(data).encode())
    return hasher.hexdigest()[:16]


def files_under(folder: Path) -> dict[str, Path]:
    return {
        path.relative_to(folder).as_posix(): path
        for path in sorted(folder.rglob("*"), key=Path.as_posix)
        if path.is_file()
    }


def sources_under(folders: Iterable[Path]) -> list[Path]:
    """The folders' files, less what the native Python compiled."""
    paths = (path for folder in folders for path in files_under(folder).values())
    return [path for path in paths if "__pycache__" not in path.parts]


def cached(name: str, make: Callable[[Path], object]) -> Path:
    """The entry of this name. On first use, make() creates it at the path it is given."""
    entry = cache_folder() / name
    if not entry.exists():
        try:
            entry.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise BuildError(
                f"Cannot write to the cache in {cache_folder()}: {error.strerror}. "
                "Set VALLE_CACHE to another folder."
            ) from error
        with FileLock(f"{entry}.lock"), tempfile.TemporaryDirectory(dir=entry.parent) as scratch:
            if not entry.exists():
                draft = Path(scratch) / entry.name
                make(draft)
                draft.rename(entry)
    return entry

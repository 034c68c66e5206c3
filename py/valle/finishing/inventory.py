"""The list that a build leaves of its own files, which tells them from anyone else's."""

import json
from collections.abc import Iterator
from pathlib import Path

from valle.runtime.cache import digest, files_under

INVENTORY = ".el-valle.json"
DRAFT_PREFIX = ".el-valle-draft-"
# File managers leave these in any folder that they show.
LITTER = {".DS_Store", "Thumbs.db"}


def write_inventory(site: Path) -> None:
    """MkDocs leaves hidden files in the folder that it empties, so a `.git` is someone else's."""
    digests = {
        name: digest(path)
        for name, path in files_under(site).items()
        if name == ".nojekyll" or not name.startswith(".")
    }
    (site / INVENTORY).write_text(json.dumps(digests, indent=0))


def read_inventory(site: Path) -> dict[str, str]:
    try:
        return dict(json.loads((site / INVENTORY).read_bytes()))
    except (FileNotFoundError, TypeError, ValueError):
        return {}


def foreign_entries(site: Path) -> Iterator[str]:
    """What someone added to the folder or changed in it. With no earlier build, that is all."""
    inventory = read_inventory(site)
    folders = {parent.as_posix() for name in inventory for parent in Path(name).parents}

    def search(folder: Path) -> Iterator[str]:
        for path in sorted(folder.iterdir()):
            name = path.relative_to(site).as_posix()
            if path.name in LITTER or name.startswith(DRAFT_PREFIX):
                continue
            if path.is_symlink():
                yield name
            elif path.is_dir():
                yield from search(path) if name in folders else [name]
            elif name not in inventory:
                yield from [] if inventory and name == INVENTORY else [name]
            elif inventory[name] != digest(path):
                yield name

    return search(site)

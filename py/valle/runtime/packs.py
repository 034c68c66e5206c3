"""Cuts the library into compressed packs, along the lines that the lessons' own runs draw."""

import json
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import zstandard

from valle.runtime.cache import cached, digest
from valle.runtime.library import Library
from valle.runtime.rehearse import Rehearsal, steps_of

# Small enough that one pack is imported while the next arrives.
LESSON_PACK_BYTES = 3_000_000
# Large enough that a subpackage takes a request or two.
SPARE_PACK_BYTES = 6_000_000
LESSON_LEVEL, SPARE_LEVEL = 19, 12


@dataclass(frozen=True)
class Packs:
    index: Path
    files: list[Path]
    pack_of: dict[str, int]

    def numbers(self, names: Iterable[str]) -> list[int]:
        return list(dict.fromkeys(self.pack_of[name] for name in names))

    def plan(self, rehearsal: Rehearsal) -> list[dict[str, Any]]:
        """What a page's worker fetches and imports, in order, and for which cell."""
        return [
            {key: value for key, value in step.items() if key != "files"}
            | {"cell": cell_id, "packs": self.numbers(step["files"])}
            for cell_id, steps in steps_of(rehearsal)
            for step in steps
            if any(step.values())
        ]


def groups_by_first_use(rehearsals: list[Rehearsal]) -> list[list[str]]:
    """Files that every lesson first reads in the same cell, in the order they are read."""
    first_uses: dict[str, list[tuple[int, str | None]]] = {}
    for number, rehearsal in enumerate(rehearsals):
        for name in rehearsal["boot"]:
            first_uses.setdefault(name, []).append((number, None))
        for cell_id, steps in steps_of(rehearsal):
            for name in (name for step in steps for name in step["files"]):
                first_uses.setdefault(name, []).append((number, cell_id))
    groups: dict[object, list[str]] = {}
    for name, uses in first_uses.items():
        groups.setdefault(tuple(uses), []).append(name)
    return list(groups.values())


def groups_by_subpackage(names: Iterable[str]) -> list[list[str]]:
    """Sources go apart from the rest, since bytecode makes them needless until someone asks."""
    groups: dict[tuple[bool, tuple[str, ...]], list[str]] = {}
    for name in sorted(names):
        folders = name.replace("__pycache__/", "").split("/")[:-1]
        subpackage = tuple(folders[1:3]) if folders[:1] == ["site-packages"] else ()
        groups.setdefault((name.endswith((".py", ".pyi")), subpackage), []).append(name)
    return [groups[key] for key in sorted(groups)]


def fill(groups: Iterable[list[str]], sizes: dict[str, int], limit: int) -> Iterator[list[str]]:
    """Joins neighbouring groups while they fit the limit."""
    pack: list[str] = []
    used = 0
    for group in groups:
        size = sum(sizes[name] for name in group)
        if pack and used + size > limit:
            yield pack
            pack, used = [], 0
        pack, used = pack + group, used + size
    if pack:
        yield pack


def compress(key: object, read: Iterable[bytes], level: int) -> Path:
    def write(path: Path) -> None:
        compressor = zstandard.ZstdCompressor(level, write_checksum=True)
        path.write_bytes(compressor.compress(b"".join(read)))

    return cached(f"packs/{digest(key, level)}.pack", write)


def build_packs(library: Library, rehearsals: list[Rehearsal]) -> Packs:
    """Pack 0 holds our own code, which changes most often and which every page needs."""
    files = library.files
    sizes = {name: path.stat().st_size for name, path in files.items()}
    own = [name for name in library.own if not name.endswith(".py")]
    used = [own]
    for group in groups_by_first_use(rehearsals):
        used += fill(([name] for name in group if name not in own), sizes, LESSON_PACK_BYTES)
    unused = files.keys() - {name for pack in used for name in pack}
    spare = list(fill(groups_by_subpackage(unused - library.own.keys()), sizes, SPARE_PACK_BYTES))
    spare.append(sorted(unused & library.own.keys()))

    def write(names: list[str], level: int) -> Path:
        key = [library.third_party_id, names, digest(*(library.own.get(name) for name in names))]
        return compress(key, (files[name].read_bytes() for name in names), level)

    with ThreadPoolExecutor() as pool:
        levels = [LESSON_LEVEL] * len(used) + [SPARE_LEVEL] * len(spare)
        paths = list(pool.map(write, used + spare, levels))
    index = [
        {"file": path.name, "bytes": path.stat().st_size, "members": {n: sizes[n] for n in names}}
        for path, names in zip(paths, used + spare, strict=True)
    ]
    return Packs(
        compress(index, [json.dumps(index, separators=(",", ":")).encode()], LESSON_LEVEL),
        paths,
        {name: number for number, names in enumerate(used + spare) for name in names},
    )

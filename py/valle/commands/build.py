"""`valle build`: the site in a folder, which replaces nothing but an earlier build."""

import os
import shutil
from pathlib import Path

from valle.commands.generate import generate
from valle.errors import BuildError
from valle.finishing.inventory import DRAFT_PREFIX, foreign_entries

NAMES_SHOWN = 3


def check_replaceable(folder: Path) -> None:
    if not folder.is_dir():
        raise BuildError(f"{folder} is a file. Name a new or empty folder.")
    if names := list(foreign_entries(folder)):
        more = f" and {len(names) - NAMES_SHOWN} more" if names[NAMES_SHOWN:] else ""
        raise BuildError(
            f"{folder} holds files that `valle build` did not write: "
            f"{', '.join(names[:NAMES_SHOWN])}{more}. Nothing was changed. "
            "Move them away, or name a new or empty folder."
        )


def swap_in(draft: Path, folder: Path) -> None:
    """The folder itself stays, since it may be a mount point or someone's current folder."""
    scratch = draft.parent
    moves = [(path, scratch / f"old-{path.name}") for path in folder.iterdir() if path != scratch]
    moves += [(path, folder / path.name) for path in draft.iterdir()]
    done = []
    try:
        for source, target in moves:
            source.rename(target)
            done.append((source, target))
    except BaseException:  # Windows refuses to move a file that is open.
        for source, target in reversed(done):
            target.rename(source)
        raise


def build(folder: Path) -> None:
    is_new = not folder.exists()
    if is_new:
        folder.mkdir(parents=True)
    check_replaceable(folder)
    # Not tempfile's folder, whose owner-only permissions its files would inherit on Windows.
    scratch = folder.resolve() / f"{DRAFT_PREFIX}{os.getpid()}"
    try:
        draft = scratch / "site"
        draft.mkdir(parents=True, exist_ok=True)
        generate(draft)
        check_replaceable(folder)  # A first build takes minutes.
        swap_in(draft, scratch.parent)
    finally:
        shutil.rmtree(scratch, ignore_errors=True)
        if is_new and not any(folder.iterdir()):
            folder.rmdir()
    print(f"The site is in {folder}. Any static host can serve that folder.")

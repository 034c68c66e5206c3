"""Runs a lesson's cells in Pyodide under Node, and caches the results by content."""

import json
import subprocess
from typing import Any

from valle.errors import BuildError
from valle.runtime.cache import cache_folder, cached, digest, log
from valle.runtime.library import Library
from valle.runtime.node import WEB, run_script

SCRIPTS = [WEB / "build/rehearse.js", WEB / "worker/filesystem.js"]
TIME_LIMIT = 600

Rehearsal = dict[str, Any]


def steps_of(rehearsal: Rehearsal) -> list[tuple[str, list[dict[str, Any]]]]:
    """Each cell's id and steps, in order. The steps that no one cell needs come last."""
    cells = [(cell_id, cell["steps"]) for cell_id, cell in rehearsal["cells"].items()]
    return [*cells, ("", rehearsal["extras"])]


def own_code_digest(rehearsal: Rehearsal, library: Library) -> str:
    """Identifies our own code that the run read, so that other edits do not repeat it."""
    read = [name for _, steps in steps_of(rehearsal) for step in steps for name in step["files"]]
    own = [name for name in rehearsal["boot"] + read if name not in library.third_party]
    return digest(*(library.own.get(name) for name in own))


def rehearse(name: str, lesson: dict[str, Any], library: Library) -> Rehearsal:
    folder = f"runs/{digest(lesson, library.third_party_id, *SCRIPTS)}"
    for earlier in (cache_folder() / folder).glob("*.json"):
        rehearsal = json.loads(earlier.read_bytes())
        if earlier.stem == own_code_digest(rehearsal, library):
            return rehearsal
    log.info("Running the cells of %s", name)
    files = {path: str(on_disk) for path, on_disk in library.files.items()}
    try:
        rehearsal = run_script("rehearse", {"lesson": lesson, "files": files}, TIME_LIMIT)
    except subprocess.TimeoutExpired as error:
        raise BuildError(f"{name}: its cells did not end in {TIME_LIMIT} s.") from error
    except BuildError as error:
        raise BuildError(f"{name}: Python died while running its cells.\n{error}") from error
    entry = f"{folder}/{own_code_digest(rehearsal, library)}.json"
    cached(entry, lambda path: path.write_text(json.dumps(rehearsal)))
    return rehearsal

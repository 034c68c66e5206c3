"""The service worker and its list of files, with which a device keeps the course."""

import json
import re
from pathlib import Path
from typing import Any
from urllib.parse import quote

from valle.classroom.launcher import TYPES
from valle.lesson.offline_widget import MEGABYTES
from valle.runtime.cache import PACKAGE, digest, files_under
from valle.texts import offline as texts

# For hosts and crawlers, not for a reader's device.
NOT_KEPT = re.compile(r"(^|/)\.|^(404\.html|sitemap\.xml.*|sw\.js|archivos\.json|CNAME)$")
# What any visited page may come to need: scripts, fonts, the search index and the home page.
CORE = re.compile(r"app/|index\.html$|[^/]+\.(json|webmanifest)$")
STAMP = re.compile(rb'<template data-revision="\w+"></template>')


def stamp_page(path: Path, megabytes: int) -> str:
    """Writes the page's revision at its end, where it also proves that the page is whole."""
    html = STAMP.sub(b"", path.read_bytes()).replace(MEGABYTES.encode(), b"%d" % megabytes)
    revision = digest(html)
    start, tag, end = html.rpartition(b"</body>")
    stamp = f'<template data-revision="{revision}"></template>'.encode()
    path.write_bytes(start + stamp + tag + end)
    return revision


def describe_build(site: Path) -> dict[str, Any]:
    """What web/offline/store.js knows of a build."""
    paths = {name: path for name, path in files_under(site).items() if not NOT_KEPT.search(name)}
    megabytes = round(sum(path.stat().st_size for path in paths.values()) / 1e6)
    files = {
        quote(name, safe="/@+,=()!"): {
            "revision": stamp_page(path, megabytes) if path.suffix == ".html" else digest(path),
            "bytes": path.stat().st_size,
            "type": TYPES.get(path.suffix, "application/octet-stream"),
            "core": bool(CORE.match(name)),
        }
        for name, path in paths.items()
    }
    return {"id": digest(files), "files": files}


def not_saved_page() -> str:
    template = (PACKAGE / "web/offline/not-saved.html").read_text(encoding="utf-8")
    return template.format(
        title=texts.NOT_SAVED_TITLE, text=texts.NOT_SAVED, home=texts.GO_HOME, root="{root}"
    )


def write_service_worker(site: Path) -> None:
    """It goes at the top, since a service worker only reaches its own folder and below."""
    for worker in site.glob("app/service-worker-*.js"):
        worker.replace(site / "sw.js")
    build = describe_build(site) | {"notSaved": not_saved_page()}
    (site / "archivos.json").write_text(json.dumps(build, separators=(",", ":")), encoding="utf-8")

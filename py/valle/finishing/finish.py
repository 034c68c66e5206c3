"""The last step of a build: makes the folder fit for any host, and for keeping on a device."""

import shutil
from pathlib import Path

from valle.finishing.app_manifest import write_app_manifest
from valle.finishing.licences import licences
from valle.finishing.offline import write_service_worker


def drop_unused(site: Path) -> None:
    shutil.rmtree(site / "assets/javascripts", ignore_errors=True)
    for source_map in site.glob("assets/**/*.map"):
        source_map.unlink()


def finish_site(site: Path) -> None:
    drop_unused(site)
    (site / ".nojekyll").touch()
    shutil.copyfile(licences(), site / "licencias.txt")
    write_app_manifest(site)
    write_service_worker(site)  # Last, since it lists every file.

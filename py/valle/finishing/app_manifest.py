"""What a browser needs to install the course as an app."""

import json
import shutil
from functools import partial
from pathlib import Path

from valle.finishing import icons
from valle.runtime.cache import cached, digest
from valle.texts import offline as texts

ICON_SIZES = [192, 512]
PAPER = "#fcfaf5"


def draw_icon(size: int, path: Path) -> None:
    icons.icon(size).save(path, optimize=True)


def write_app_manifest(site: Path) -> None:
    (site / "iconos").mkdir(exist_ok=True)
    listed = []
    for size in ICON_SIZES:
        address = f"iconos/valle-{size}.png"
        drawn = cached(f"icons/{digest(Path(icons.__file__), size)}.png", partial(draw_icon, size))
        shutil.copyfile(drawn, site / address)
        listed += [
            {"src": address, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for purpose in ("any", "maskable")
        ]
    manifest = {
        "name": texts.APP_NAME,
        "description": texts.APP_DESCRIPTION,
        "lang": "es",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": PAPER,
        "icons": listed,
    }
    (site / "manifest.webmanifest").write_text(json.dumps(manifest), encoding="utf-8")

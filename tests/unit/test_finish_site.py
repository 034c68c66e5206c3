"""The last step of a build, on a site of a few files."""

import hashlib
import json
import shutil

import pytest
from PIL import Image

from support.offline import build_files
from valle.finishing.finish import finish_site
from valle.lesson import offline_widget
from valle.runtime.wheels import all_wheels

FILES = {
    "index.html": f"<body>{offline_widget.html()}</body>",
    "lección/index.html": "<body>Año</body>",
    "404.html": "<body></body>",
    "app/service-worker-A.js": "start()",
    "runtime/a.pack": "x" * 3_000_000,
    "assets/stylesheets/main.css.map": "",
    "assets/javascripts/lunr/es.js": "",
}


def finished(folder, **changes):
    for name, text in (FILES | changes).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    finish_site(folder)
    return folder


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    return finished(tmp_path_factory.mktemp("small"))


def test_the_service_worker_lists_what_a_reader_needs(small):
    files = build_files(small)
    assert sorted(files) == [
        "iconos/valle-192.png",
        "iconos/valle-512.png",
        "index.html",
        "lecci%C3%B3n/index.html",
        "licencias.txt",
        "manifest.webmanifest",
        "runtime/a.pack",
    ]
    pack = files["runtime/a.pack"]
    assert hashlib.sha256(b"x" * pack["bytes"]).hexdigest().startswith(pack["revision"])
    home = (small / "index.html").read_text("utf-8")
    assert home.endswith(f'data-revision="{files["index.html"]["revision"]}"></template></body>')
    assert "Ocupa 3 MB" in home


def test_only_a_changed_file_changes_its_revision(small, tmp_path):
    other = build_files(finished(tmp_path, **{"lección/index.html": "<body>Mes</body>"}))
    changed = [name for name, file in build_files(small).items() if other[name] != file]
    assert changed == ["lecci%C3%B3n/index.html"]


def test_pages_that_a_partial_build_left_in_place_stay_the_same(small, tmp_path):
    again = shutil.copytree(small, tmp_path / "again")
    finish_site(again)
    assert build_files(again) == build_files(small)


def test_the_icons_are_as_the_manifest_says(small):
    for icon in json.loads((small / "manifest.webmanifest").read_bytes())["icons"]:
        with Image.open(small / icon["src"]) as image:
            assert f"{image.width}x{image.height}" == icon["sizes"]


def test_everything_redistributed_has_its_licence(small):
    text = (small / "licencias.txt").read_text("utf-8-sig")
    wheels = [wheel.name.split("-")[0] for wheel in all_wheels()]
    others = ["CPython", "pyodide", "@pyscript/core", "katex", "workbox-core", "mkdocs-material"]
    assert [name for name in wheels + others if f"=\n{name} " not in text] == []
    assert "SIL OPEN FONT LICENSE" in text
    assert "=\nesbuild " not in text

"""Downloads from folders and loopback servers that the tests set up, into an empty cache."""

import hashlib
import io
import logging
import os
import random
import re
import zipfile

import pytest

from support.host import Host
from valle.errors import BuildError
from valle.runtime import wheels

RELEASE = {"uno-1.whl": b"uno" * 100, "dos-2.whl": b"dos" * 100}
WHEEL = "muestra-1.0-py3-none-any.whl"


def sha256(data):
    return hashlib.sha256(data).hexdigest()


def wheel_of(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        metadata = "Metadata-Version: 2.1\nName: muestra\nVersion: 1.0\n"
        archive.writestr("muestra-1.0.dist-info/METADATA", metadata)
        archive.writestr("muestra-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\n")
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture(autouse=True)
def source(tmp_path, monkeypatch):
    """The one folder that anything can be downloaded from."""
    folder = tmp_path / "source"
    folder.mkdir()
    for name, data in RELEASE.items():
        (folder / name).write_bytes(data)
    for name in [name for name in os.environ if name.startswith("PIP_")]:
        monkeypatch.delenv(name)
    settings = {
        "VALLE_CACHE": tmp_path / "cache",
        "VALLE_PYODIDE": folder,
        "PIP_CONFIG_FILE": os.devnull,
        "PIP_NO_INDEX": 1,
        "PIP_NO_CACHE_DIR": 1,
        "PIP_FIND_LINKS": folder,
        "no_proxy": "127.0.0.1",
    }
    for name, value in settings.items():
        monkeypatch.setenv(name, str(value))
    monkeypatch.setattr(wheels, "locked_wheels", lambda: {n: sha256(d) for n, d in RELEASE.items()})
    monkeypatch.setattr(wheels, "CARRIER", "muestra==1.0")
    return folder


@pytest.fixture
def refusal(tmp_path):
    def refuse(fetch):
        with pytest.raises(BuildError) as raised:
            fetch()
        assert {path.suffix for path in (tmp_path / "cache/wheels").iterdir()} <= {".lock"}
        return str(raised.value)

    return refuse


def test_a_release_is_read_once(source):
    assert contents(wheels.official_wheels()) == RELEASE
    (source / "uno-1.whl").unlink()
    assert contents(wheels.official_wheels()) == RELEASE


def test_a_folder_that_lacks_a_file(source, refusal):
    (source / "dos-2.whl").unlink()
    assert re.match("Could not get dos-2.whl.*VALLE_PYODIDE", refusal(wheels.official_wheels))


@pytest.mark.parametrize("fault", ["missing", "cut", "dropped"])
def test_a_faulty_server_is_refused_and_the_next_try_works(source, refusal, monkeypatch, fault):
    with Host({"/pyodide/": source}) as host:
        monkeypatch.setenv("VALLE_PYODIDE", host.url)
        host.faults["dos"] = fault
        message = refusal(wheels.official_wheels)
        assert "dos-2.whl" in message
        assert f"Check that VALLE_PYODIDE ({host.url}) holds the release of Pyodide " in message
        host.faults.clear()
        assert contents(wheels.official_wheels()) == RELEASE


def test_a_connection_that_ends_before_its_stated_length(source, refusal, monkeypatch):
    def half_an_answer(handler, status, headers, body):
        handler.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Length: 300\r\n\r\nuno")
        handler.close_connection = True

    monkeypatch.setattr("support.host.Handler.answer", half_an_answer)
    with Host({"/": source}) as host:
        monkeypatch.setenv("VALLE_PYODIDE", host.url)
        assert refusal(wheels.official_wheels).startswith("Could not get uno-1.whl")


def test_a_carrier_with_another_wheel_inside(source, refusal, monkeypatch):
    monkeypatch.delenv("VALLE_PYODIDE")
    carried = RELEASE | {"dos-2.whl": b"otro"}
    files = {f"{wheels.CARRIER_FOLDER}/{name}": data for name, data in carried.items()}
    (source / WHEEL).write_bytes(wheel_of(files))
    assert re.match("dos-2.whl is damaged.*set VALLE_PYODIDE", refusal(wheels.official_wheels))


@pytest.mark.parametrize(
    ("data", "start"),
    [(None, "Could not download muestra==1.0"), (wheel_of({}), f"{WHEEL} is damaged")],
    ids=["missing", "damaged"],
)
def test_a_pure_wheel_that_fails(source, refusal, monkeypatch, data, start):
    if data:
        (source / WHEEL).write_bytes(data)
    monkeypatch.setattr(wheels, "PURE_PYTHON", {"muestra==1.0": sha256(b"the pinned one")})
    assert re.match(f"{start}.*pip.s mirror", refusal(wheels.pure_wheels))


def test_a_slow_download_shows_how_far_it_is(source, monkeypatch, caplog):
    data = wheel_of({"relleno": random.Random(0).randbytes(2_000_000)})
    (source / WHEEL).write_bytes(data)
    (source / "index.html").write_text(f'<a href="{WHEEL}">{WHEEL}</a>')
    monkeypatch.setattr(wheels, "PURE_PYTHON", {"muestra==1.0": sha256(data)})
    monkeypatch.setattr(wheels, "PROGRESS_SECONDS", 0.05)
    monkeypatch.setattr(wheels, "log", logging.getLogger("downloads"))
    with Host({"/": source}, bits_per_second=12e6) as host, caplog.at_level(logging.INFO):
        monkeypatch.setenv("PIP_FIND_LINKS", host.url)
        assert contents(wheels.pure_wheels()) == {WHEEL: data}
    assert any(0 < float(size) < 2 for size in re.findall(r"([\d.]+) MB so far", caplog.text))

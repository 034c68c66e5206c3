"""The launcher's server and its messages. Nothing here listens or connects beyond loopback."""

import ast
import gzip
import mimetypes
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from support.commands import TINY_SITE, request, running, write_files
from valle.classroom import launcher


@pytest.fixture
def folder(tmp_path):
    return write_files(tmp_path / "sitio")


@pytest.fixture
def port(folder):
    with running(launcher.Server(folder, "127.0.0.1", 0)) as port:
        yield port


@pytest.mark.parametrize(
    ("name", "kind", "is_lasting"),
    [
        ("ridge/index.html", "text/html; charset=utf-8", False),
        ("ridge/cuaderno.ipynb", "application/x-ipynb+json", False),
        ("app/boot-1.js", "text/javascript; charset=utf-8", True),
        ("app/valle-1.css", "text/css; charset=utf-8", True),
        ("runtime/python-1.wasm", "application/wasm", True),
        ("runtime/1.pack", "application/octet-stream", True),
        ("figuras/1.webp", "image/webp", True),
    ],
)
def test_types_and_caching_whatever_the_system_says(port, monkeypatch, name, kind, is_lasting):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_: ("text/plain", None))
    response = request(port, f"/{name}?v=1")
    assert (response.status, response.body) == (200, TINY_SITE[name])
    assert response.headers["Content-Type"] == kind
    caching = "max-age=31536000, immutable" if is_lasting else "no-cache"
    assert response.headers["Cache-Control"] == caching


def test_every_file_of_the_real_site_has_a_known_type(site):
    suffixes = {path.suffix for path in site.rglob("*.*") if path.is_file()}
    assert suffixes - launcher.TYPES.keys() <= {"", ".pack", ".gz"}


def test_a_folder_is_its_index_and_gains_its_slash(port):
    assert request(port, "/").body == TINY_SITE["index.html"]
    assert request(port, "/ridge/").body == TINY_SITE["ridge/index.html"]
    response = request(port, "/ridge?q=a")
    assert (response.status, response.headers["Location"]) == (302, "./ridge/?q=a")


@pytest.mark.parametrize(
    "address",
    [
        *("/nada/", "/app/", "/app", "/.oculto", "/enlace.txt", "/a%00", "/" + "a" * 300),
        *("/../notas.txt", "/%2e%2e/notas.txt", "/app/..%2f..%2fnotas.txt", "/..%5cnotas.txt"),
    ],
)
def test_nothing_is_listed_and_nothing_else_is_served(port, folder, address):
    write_files(folder, {"../notas.txt": b"privado", ".oculto": b"privado"})
    (folder / "enlace.txt").symlink_to(folder.parent / "notas.txt")
    response = request(port, address)
    assert (response.status, response.body) == (404, TINY_SITE["404.html"])


def test_a_page_is_sent_again_only_once_it_changes(port, folder):
    known = {"If-None-Match": request(port, "/").headers["ETag"]}
    assert request(port, "/", known).status == 304
    (folder / "index.html").write_bytes(b"nuevo")
    assert request(port, "/", known).body == b"nuevo"


def test_text_is_compressed_for_those_who_ask(port):
    accepts = {"Accept-Encoding": "gzip, deflate"}
    script = request(port, "/app/boot-1.js", accepts)
    assert gzip.decompress(script.body) == TINY_SITE["app/boot-1.js"]
    head = request(port, "/runtime/1.pack", accepts, "HEAD")
    assert (head.headers["Content-Encoding"], head.headers["Content-Length"]) == (None, "256000")


def test_an_idle_pupil_holds_up_none_of_thirty_others(port):
    with socket.create_connection(("127.0.0.1", port)), ThreadPoolExecutor(30) as pool:
        bodies = pool.map(lambda _: request(port, "/runtime/1.pack").body, range(30))
        assert list(bodies) == [TINY_SITE["runtime/1.pack"]] * 30


@pytest.fixture
def launch(folder, monkeypatch, capsys):
    """Runs the launcher with no bind and no look-up. Gives what it would bind, and its output."""

    def run(*arguments, addresses=()):
        bound = []
        monkeypatch.setattr(launcher, "__file__", str(folder.parent / "iniciar.py"))
        monkeypatch.setattr(launcher, "interface_addresses", lambda: addresses)
        monkeypatch.setattr(
            launcher.Server, "server_bind", lambda s: bound.append(s.server_address)
        )
        monkeypatch.setattr(launcher.Server, "server_activate", lambda _: None)
        monkeypatch.setattr(launcher.Server, "serve_forever", lambda _: None)
        launcher.main(["--sin-navegador", *arguments])
        return bound, capsys.readouterr().out

    return run


def test_by_default_it_is_for_this_computer_on_the_same_port(launch):
    bound, output = launch(addresses=["192.168.1.7"])
    assert bound == [("127.0.0.1", 8255)]
    assert "http://localhost:8255/" in output
    assert "192.168" not in output


def test_for_the_room_it_prints_the_likeliest_address_first(launch):
    bound, output = launch("--aula", addresses=["127.0.0.1", "172.17.0.1", "192.168.1.7"])
    assert bound == [("0.0.0.0", 8255)]
    assert "para la clase:  http://192.168.1.7:8255/\n" in output
    assert "probad: http://172.17.0.1:8255/\n" in output


def test_with_no_network_it_says_so(launch):
    assert "ninguna red" in launch("--aula", addresses=["127.0.0.1"])[1]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows is asked by its own name")
def test_an_address_is_read_from_its_interface(monkeypatch):
    loopback = "lo" if sys.platform == "linux" else "lo0"
    monkeypatch.setattr(socket, "if_nameindex", lambda: [(1, loopback), (2, "ninguna")])
    assert launcher.interface_addresses() == ["127.0.0.1"]


def test_a_busy_port_is_explained(port, folder, capsys):
    with pytest.raises(SystemExit):
        launcher.open_server(folder, "127.0.0.1", port)
    assert f"El puerto {port} está ocupado" in capsys.readouterr().err


def test_a_launcher_opened_inside_the_zip_says_to_extract_it(tmp_path, capsys):
    with pytest.raises(SystemExit):
        launcher.open_server(tmp_path / "sitio", "127.0.0.1", 0)
    assert "Extrae el zip entero" in capsys.readouterr().err


def test_on_windows_the_window_waits_until_an_error_is_read(monkeypatch):
    prompts = []
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        windows.setattr(sys.stdin, "isatty", lambda: True)
        windows.setattr("builtins.input", prompts.append)
        launcher.give_up("Fallo")
    assert prompts == ["Pulsa Intro para cerrar."]


def test_it_is_written_for_the_standard_library_of_python_3_8():
    tree = ast.parse(Path(launcher.__file__).read_bytes(), feature_version=(3, 8))
    imports = [node for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom)]
    modules = {getattr(node, "module", node.names[0].name).split(".")[0] for node in imports}
    assert modules <= sys.stdlib_module_names

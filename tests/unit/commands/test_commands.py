"""`valle serve`, `build` and `bundle`, with a tiny site in place of the course's long build."""

import os
import re
import runpy
import shutil
import socket
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from support.commands import TINY_SITE, request, running, write_files
from valle import cli
from valle.classroom.launcher import Server
from valle.commands import build, bundle, serve
from valle.errors import BuildError
from valle.finishing.inventory import INVENTORY, write_inventory
from valle.runtime.cache import files_under
from valle.runtime.node import node


@pytest.fixture(autouse=True)
def current_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def builds_with(monkeypatch):
    def use(write):
        def generate(folder):
            write(folder)
            write_inventory(folder)

        for command in (build, bundle, serve):
            monkeypatch.setattr(command, "generate", generate)

    use(write_files)
    return use


def fail_half_way(folder):
    write_files(folder, {"index.html": b"a medias"})
    raise BuildError("It failed.")


def never(_):
    pytest.fail("The build should not have started.")


def refusal(*arguments):
    with pytest.raises(SystemExit) as raised:
        cli.run(list(arguments))
    return raised.value.code


def files(folder="."):
    found = files_under(Path(folder)).items()
    return {name: path.read_bytes() for name, path in found if name != INVENTORY}


@pytest.mark.parametrize(
    ("command", "words"),
    [("", "bundle"), ("serve", "--port"), ("build", "public"), ("bundle", "el-valle.zip")],
)
def test_help(command, words, capsys):
    assert refusal(*command.split(), "--help") == 0
    assert words in capsys.readouterr().out


@pytest.mark.parametrize("command", ["build", "bundle", "serve --port 0"])
def test_a_missing_node_is_named_and_nothing_is_left(command, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    node.cache_clear()
    assert "Install Node.js 20 or later" in refusal(*command.split())
    assert os.listdir() == []


def test_checking_a_lesson_that_is_not_there():
    assert "There is no lesson at nada.md" in refusal("check", "nada.md")


def test_a_busy_or_impossible_port_is_found_before_the_build(builds_with):
    builds_with(never)
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert f"Port {port} is in use" in refusal("serve", "--port", str(port))
    assert "Port 70000 is not usable" in refusal("serve", "--port", "70000")


def test_serve_gives_the_site_to_this_computer_and_tidies_up(builds_with, monkeypatch, capsys):
    servers = []

    def one_visit(server):
        monkeypatch.undo()
        servers.append(server)
        with running(server) as port:
            assert request(port, "/ridge/").body == TINY_SITE["ridge/index.html"]
        raise KeyboardInterrupt

    monkeypatch.setattr(Server, "serve_forever", one_visit)
    cli.run(["serve", "--port", "0"])
    host, port = servers[0].server_address
    assert host == "127.0.0.1"
    assert f"http://localhost:{port}/" in capsys.readouterr().out
    assert not servers[0].site.exists()


@pytest.mark.parametrize("folder", ["public", "nueva/carpeta con ñ", "."])
def test_a_build_replaces_an_earlier_one_wholly(builds_with, folder):
    cli.run(["build", folder])
    assert files(folder) == TINY_SITE
    write_files(Path(folder), {"ridge/.DS_Store": b""})
    builds_with(lambda site: write_files(site, {"index.html": b"nuevo"}))
    cli.run(["build", folder])
    assert sorted(os.listdir(folder)) == [INVENTORY, "index.html"]
    assert files(folder) == {"index.html": b"nuevo"}


@pytest.mark.parametrize("is_built", [False, True])
@pytest.mark.parametrize("name", ["notas.txt", "index.html", "ridge/mio.txt", ".git/HEAD"])
def test_a_folder_with_anyone_elses_file_is_left_alone(builds_with, is_built, name):
    if is_built:
        cli.run(["build"])
    write_files(Path("public"), {name: b"mi trabajo"})
    before = files()
    builds_with(never)
    assert f"did not write: {name.split('/')[0]}" in refusal("build")
    assert files() == before


def test_a_repository_that_mkdocs_built_around_is_not_taken_for_part_of_the_build(builds_with):
    write_files(Path("public"), TINY_SITE | {".nojekyll": b"", ".git/HEAD": b"mi historia"})
    write_inventory(Path("public"))
    builds_with(never)
    assert "did not write: .git. " in refusal("build")


def test_a_file_added_during_the_build_is_left_alone_too(builds_with):
    builds_with(lambda site: (write_files(site), write_files(Path("public"), {"mio": b"mio"})))
    assert "did not write: mio." in refusal("build")
    assert files("public") == {"mio": b"mio"}


def test_a_file_where_the_folder_should_be(builds_with):
    Path("public").write_text("mío")
    assert "public is a file" in refusal("build")
    assert re.match(r"public.dentro: \w", refusal("build", "public/dentro"))


@pytest.mark.parametrize("command", ["build", "bundle"])
def test_a_failed_build_leaves_the_earlier_one(builds_with, command):
    cli.run([command])
    cli.run([command])
    before = files()
    builds_with(fail_half_way)
    assert refusal(command) == "It failed."
    assert files() == before


def test_a_file_that_cannot_be_moved_leaves_the_earlier_build(builds_with, monkeypatch):
    cli.run(["build"])
    before, rename = files(), Path.rename

    def locked(path, target):
        if path.name == "ridge" and path.parent.name == "site":
            raise PermissionError(13, "In use", "ridge")
        return rename(path, target)

    monkeypatch.setattr(Path, "rename", locked)
    builds_with(lambda site: write_files(site, TINY_SITE | {"index.html": b"nuevo"}))
    assert refusal("build") == "ridge: In use"
    assert files() == before


def test_a_bundle_replaces_no_other_zip(builds_with):
    zipfile.ZipFile("el-valle.zip", "w").close()
    builds_with(never)
    assert "is not an El Valle bundle" in refusal("bundle")


@pytest.fixture
def extracted(builds_with):
    cli.run(["bundle"])
    shutil.unpack_archive("el-valle.zip", "Año 2")
    return Path("Año 2/el-valle").resolve()


def test_the_zip_holds_the_site_its_instructions_and_its_launchers(extracted):
    assert set(os.listdir(extracted)) == {"LÉEME.txt", "iniciar.py", "iniciar-aula.py", "sitio"}
    assert files(extracted / "sitio") == TINY_SITE
    assert f"localhost:{cli.PORT}/" in (extracted / "LÉEME.txt").read_text(encoding="utf-8-sig")
    with zipfile.ZipFile("el-valle.zip") as archive:
        assert archive.getinfo("el-valle/iniciar.py").external_attr >> 16 & 0o111


def test_the_launcher_runs_alone_from_another_folder_on_a_console_with_no_accents(extracted):
    command = [sys.executable, "-S", extracted / "iniciar.py", "--puerto=0", "--sin-navegador"]
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        try:
            assert process.stdout.readline() == "El Valle est? en marcha.\n"
            port = int(re.search(r":(\d+)/", process.stdout.readline())[1])
            assert request(port, "/").body == TINY_SITE["index.html"]
            assert request(port, "/iniciar.py").status == 404
        finally:
            process.terminate()


def test_the_rooms_launcher_starts_the_other_with_its_option(extracted, monkeypatch, capsys):
    (extracted / "iniciar.py").write_text("import sys; print(__name__, *sys.argv[1:])")
    monkeypatch.setattr(sys, "argv", ["iniciar-aula.py"])
    runpy.run_path(str(extracted / "iniciar-aula.py"), run_name="__main__")
    assert capsys.readouterr().out.endswith("__main__ --aula\n")

"""The cache, and what is said when Node or npm cannot do their part."""

import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from valle.errors import BuildError
from valle.runtime import node
from valle.runtime.cache import cached


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("VALLE_CACHE", str(tmp_path / "cache"))
    node.node.cache_clear()
    yield tmp_path / "cache"
    node.node.cache_clear()


def test_an_entry_is_made_once_however_many_ask():
    made = []

    def make(path):
        made.append(path.write_text("entero"))

    with ThreadPoolExecutor(8) as pool:
        entries = list(pool.map(lambda _: cached("a/b", make).read_text(), range(8)))
    assert (entries, len(made)) == (["entero"] * 8, 1)


def test_an_interrupted_entry_leaves_nothing(cache):
    def make(path):
        path.write_text("med")
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cached("a/b", make)
    assert {path.name for path in (cache / "a").iterdir()} <= {"b.lock"}


def test_a_cache_that_cannot_be_written_names_the_setting(cache):
    cache.write_text("a file in its place")
    with pytest.raises(BuildError, match="Set VALLE_CACHE"):
        cached("a/b", print)


def test_an_old_node_is_refused(monkeypatch):
    monkeypatch.setattr(subprocess, "check_output", lambda *_, **__: "v18.19.0\n")
    with pytest.raises(BuildError, match="v18.19.0 is too old. Install 20"):
        node.node()


def test_a_failed_npm_install_gives_the_remedy_and_leaves_nothing(cache, monkeypatch):
    node.node()
    failed = subprocess.CompletedProcess([], 1, "", "npm error EINTEGRITY katex")
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: failed)
    with pytest.raises(BuildError, match="(?s)npm's mirror.*EINTEGRITY katex"):
        node.node_modules()
    assert {path.suffix for path in (cache / "npm").iterdir()} <= {".lock"}

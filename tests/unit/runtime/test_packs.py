import json

import pytest
import zstandard

from valle.runtime.library import Library
from valle.runtime.packs import build_packs

NAMES = ["os.pyc", "os.py", *(f"site-packages/{name}/a.so" for name in ("plot", "fit", "unused"))]


def run(**cells):
    steps = {
        cell: {"steps": [{"module": name, "files": [f"site-packages/{name}/a.so"]}]}
        for cell, name in cells.items()
    }
    return {"boot": ["os.pyc"], "cells": steps, "extras": []}


@pytest.fixture
def library(tmp_path, monkeypatch):
    monkeypatch.setenv("VALLE_CACHE", str(tmp_path / "cache"))
    files = {}
    for number, name in enumerate([*NAMES, "kernel.pyc"]):
        files[name] = tmp_path / str(number)
        files[name].write_text(f"contents of {name}")
    own = {"kernel.pyc": files.pop("kernel.pyc")}
    return Library("id", files, own)


def test_every_file_is_in_one_pack_and_comes_back_whole(library):
    packs = build_packs(library, [run(first="plot", second="fit")])
    found = []
    for pack, path in zip(
        json.loads(zstandard.decompress(packs.index.read_bytes())), packs.files, strict=True
    ):
        contents = zstandard.decompress(path.read_bytes()).decode()
        assert contents == "".join(f"contents of {name}" for name in pack["members"])
        assert len(contents) == sum(pack["members"].values())
        found += pack["members"]
    assert sorted(found) == sorted(library.files)


def test_a_cell_waits_only_for_what_it_reads(library):
    lesson = run(first="plot", second="fit")
    packs = build_packs(library, [lesson, run(only="fit")])
    for step in packs.plan(lesson):
        members = [name for name, pack in packs.pack_of.items() if pack in step["packs"]]
        assert members == [f"site-packages/{step['module']}/a.so"]


def test_a_change_to_our_code_renames_only_its_pack(library):
    before = build_packs(library, [run(first="plot")]).files
    library.own["kernel.pyc"].write_text("changed")
    after = build_packs(library, [run(first="plot")]).files
    assert before[0] != after[0] and before[1:] == after[1:]

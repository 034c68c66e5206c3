"""The interpreter's large functions get an idle catch, and still compute the same."""

import subprocess

from valle.runtime import wasm
from valle.runtime.node import node, node_modules

CALL = """
const module = new WebAssembly.Module(require("fs").readFileSync(0));
console.log(new WebAssembly.Instance(module).exports.f(41));
"""


def module(padding):
    """Exports f(x) = x + 1, which has one local, and declares the tag that Pyodide throws."""
    body = bytes.fromhex("01 017f" + "01" * padding + "2000 4101 6a 0b")
    sections = {
        1: bytes.fromhex("02 60017f017f 60017f00"),
        3: bytes.fromhex("01 00"),
        13: bytes.fromhex("01 0001"),
        7: bytes.fromhex("01 0166 0000"),
        10: b"\x01" + wasm.counted(len(body), body),
    }
    parts = (bytes([kind]) + wasm.counted(len(data), data) for kind, data in sections.items())
    return b"\0asm\1\0\0\0" + b"".join(parts)


def test_a_small_function_is_left_alone():
    assert wasm.without_speculation(module(10)) == module(10)


def test_a_large_function_gains_the_catch_and_keeps_its_result():
    patched = wasm.without_speculation(module(wasm.LARGE_FUNCTION_BYTES))
    assert patched.count(wasm.IDLE_CATCH) == 1
    assert subprocess.check_output([node(), "-e", CALL], input=patched).strip() == b"42"


def test_the_interpreter_has_a_function_that_large():
    official = (node_modules() / "pyodide/pyodide.asm.wasm").read_bytes()
    assert 1 <= wasm.without_speculation(official).count(wasm.IDLE_CATCH) <= 3

"""Keeps V8 from optimising CPython's bytecode loop over and over.

V8 bets that an indirect call will keep the targets it has had, and discards the function's
optimised code when it loses. The loop loses six times while the libraries load, and takes a
sixth of a second to optimise each time. V8 makes no such bet in a function that catches
exceptions, so the loop gets a catch that never runs.
"""

import io

import leb128

HEADER_BYTES = 8
CODE_SECTION = b"\x0a"
# try { if (0) throw 0 } catch_all {}
IDLE_CATCH = bytes.fromhex("0640 4100 0440 4100 0800 0b 19 0b")
# The bytecode loop has no name in the file, but few functions come near its size.
LARGE_FUNCTION_BYTES = 70_000


def read_number(stream: io.BytesIO) -> int:
    return int(leb128.u.decode_reader(stream)[0])


def read_sized(stream: io.BytesIO) -> bytes:
    return stream.read(read_number(stream))


def counted(count: int, data: bytes) -> bytes:
    return bytes(leb128.u.encode(count)) + data


def with_idle_catch(function: bytes) -> bytes:
    stream = io.BytesIO(function)
    for _ in range(2 * read_number(stream)):  # Its locals, as pairs of a count and a type.
        read_number(stream)
    return function[: stream.tell()] + IDLE_CATCH + stream.read()


def patch_code(section: bytes) -> bytes:
    stream = io.BytesIO(section)
    functions = (read_sized(stream) for _ in range(read_number(stream)))
    patched = [with_idle_catch(f) if len(f) > LARGE_FUNCTION_BYTES else f for f in functions]
    return counted(len(patched), b"".join(counted(len(each), each) for each in patched))


def without_speculation(module: bytes) -> bytes:
    stream = io.BytesIO(module)
    parts = [stream.read(HEADER_BYTES)]
    while kind := stream.read(1):
        section = read_sized(stream)
        if kind == CODE_SECTION:
            section = patch_code(section)
        parts += [kind, counted(len(section), section)]
    return b"".join(parts)

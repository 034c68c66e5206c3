"""A tiny stand-in for the built course, and plain requests to a server on loopback."""

import threading
from contextlib import closing, contextmanager
from http.client import HTTPConnection

TINY_SITE = {
    "index.html": b"<h1>El Valle</h1>",
    "404.html": b"<h1>Perdido</h1>",
    "ridge/index.html": b"<h1>Ridge</h1>",
    "ridge/cuaderno.ipynb": b"{}",
    "app/boot-1.js": b"let a;" * 100,
    "app/valle-1.css": b"a {}",
    "runtime/python-1.wasm": b"\0asm",
    "runtime/1.pack": bytes(range(256)) * 1000,
    "figuras/1.webp": b"RIFF",
}


def write_files(folder, files=TINY_SITE):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    return folder


@contextmanager
def running(server):
    with server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server.server_address[1]
        finally:
            server.shutdown()


def request(port, address, headers=None, method="GET"):
    """The response, with its bytes in `body`."""
    with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        connection.request(method, address, headers=headers or {})
        response = connection.getresponse()
        response.body = response.read()
        return response

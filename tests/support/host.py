"""A static host that behaves as GitHub Pages does, and that can be slow or faulty on request."""

import gzip
import mimetypes
import threading
import time
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urlsplit

COMPRESSED = {".html", ".css", ".js", ".mjs", ".json", ".wasm", ".svg", ".ipynb"}
CHUNK = 16_384


def stamp(path):
    return f"{path.stat().st_mtime_ns}-{path.stat().st_size}"


@cache
def zipped(path, _stamp):
    return gzip.compress(path.read_bytes(), 6)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def handle(self):
        try:
            super().handle()
        except ConnectionError:
            return

    def do_GET(self):
        host = self.server
        address = unquote(urlsplit(self.path).path)
        host.requests.append(address)
        time.sleep(host.latency)
        fault = next((fault for part, fault in host.faults.items() if part in address), None)
        path = host.file_at(address)
        if fault == "stalled":
            host.closing.wait(60)
        if fault in ("stalled", "dropped"):
            self.close_connection = True
            return
        if path is None or fault == "missing":
            self.answer(404, {}, b"")
            return
        version = f'"{stamp(path)}-{fault}"'
        headers = {"Cache-Control": f"max-age={host.max_age}", "ETag": version}
        if self.headers["If-None-Match"] == version:
            self.answer(304, headers, b"")
            return
        kind = None if fault == "mistyped" else mimetypes.guess_type(path)[0]
        headers["Content-Type"] = kind or "application/octet-stream"
        if fault == "cut":
            self.answer(200, headers, path.read_bytes()[: path.stat().st_size // 2])
        elif path.suffix in COMPRESSED:
            self.answer(200, headers | {"Content-Encoding": "gzip"}, zipped(path, stamp(path)))
        else:
            self.answer(200, headers, path.read_bytes())

    def answer(self, status, headers, body):
        self.send_response(status)
        for name, value in (headers | {"Content-Length": len(body)}).items():
            self.send_header(name, value)
        self.end_headers()
        for start in range(0, len(body), CHUNK):
            chunk = body[start : start + CHUNK]
            self.server.take_link(len(chunk))
            self.wfile.write(chunk)


class Host(ThreadingHTTPServer):
    """Serves each folder of `sites` under its path, on loopback.

    `faults` maps part of an address to missing, cut, stalled, dropped or mistyped.
    """

    request_queue_size = 128

    def __init__(self, sites, bits_per_second=None, latency=0, max_age=600):
        super().__init__(("127.0.0.1", 0), Handler)
        self.sites = sites
        self.bits_per_second, self.latency, self.max_age = bits_per_second, latency, max_age
        self.faults = {}
        self.requests = []
        self.sent = []
        self.link = threading.Lock()
        self.link_free_at = 0
        self.closing = threading.Event()
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + next(iter(sites))

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()

    def compress_all(self):
        """So that no timed visit waits for the host to gzip a file."""
        for folder in self.sites.values():
            for path in Path(folder).rglob("*"):
                if path.suffix in COMPRESSED:
                    zipped(path, stamp(path))

    def file_at(self, address):
        for prefix, folder in self.sites.items():
            if address.startswith(prefix) and ".." not in address:
                path = Path(folder, address.removeprefix(prefix))
                path = path / "index.html" if address.endswith("/") else path
                return path if path.is_file() else None
        return None

    def take_link(self, size):
        """Waits for these bytes' turn on the one link that all connections share."""
        if self.bits_per_second:
            with self.link:
                # Oversleeping by a few milliseconds must not cost bandwidth.
                start = max(self.link_free_at, time.time() - 0.02)
                self.link_free_at = done = start + size * 8 / self.bits_per_second
            time.sleep(max(0, done - time.time()))
        self.sent.append((time.time(), size))

    def bytes_sent(self, since=0, until=float("inf")):
        return sum(size for moment, size in self.sent if since <= moment <= until)

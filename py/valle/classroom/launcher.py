#!/usr/bin/env python3
"""Serves El Valle. The zip carries this file as iniciar.py, so it must stand alone on the
standard library of Python 3.8."""

from __future__ import annotations

import argparse
import contextlib
import errno
import gzip
import hashlib
import io
import socket
import socketserver
import struct
import sys
import threading
import webbrowser
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from urllib.parse import quote, unquote

# Browsers keep saved work by origin, so the port never changes by itself.
PORT = 8255
LOOPBACK, EVERY_NETWORK = "127.0.0.1", "0.0.0.0"
SITE_FOLDER = "sitio"
HASHED_FOLDERS = ("app", "runtime", "figuras")
CHUNK = 65_536

# Not the mimetypes module: it trusts Windows' registry, where .js may well be text/plain.
COMPRESSIBLE_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".csv": "text/csv; charset=utf-8",
    ".json": "application/json",
    ".map": "application/json",
    ".webmanifest": "application/manifest+json",
    ".ipynb": "application/x-ipynb+json",
    ".xml": "application/xml",
    ".svg": "image/svg+xml",
    ".wasm": "application/wasm",
}
TYPES = {
    **COMPRESSIBLE_TYPES,
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".webp": "image/webp",
    ".ico": "image/x-icon",
    ".woff2": "font/woff2",
    ".pdf": "application/pdf",
}

# So that thirty first visits compress a file once, not thirty times.
loading = threading.Lock()


@lru_cache(maxsize=512)
def load(path: Path, version: tuple[int, int], compress: bool) -> tuple[bytes, str]:
    """A body and its ETag. `version` only tells a changed file from the remembered one."""
    data = path.read_bytes()
    body = gzip.compress(data, 6, mtime=0) if compress else data
    return body, f'"{hashlib.sha256(body).hexdigest()[:16]}"'


def file_at(site: Path, address: str) -> Path | None:
    """The site's file at this address, which for a folder is its index.html."""
    names = [name for name in address.split("/") if name]
    # Dots hide a file or climb out; on Windows, `\` and `:` name other drives and machines.
    if any(name.startswith(".") or set(name) & set("\\:\0") for name in names):
        return None
    try:
        path = site.joinpath(*names)
        path = path / "index.html" if path.is_dir() else path
        return path if path.is_file() and site in path.resolve().parents else None
    except OSError:
        return None


class Handler(BaseHTTPRequestHandler):
    server: Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    timeout = 120

    def log_message(self, format: str, *arguments: object) -> None:
        """Silent: a click in Windows' console blocks whoever writes to it."""

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        quoted, mark, query = self.path.partition("?")
        address = unquote(quoted)
        path = file_at(self.server.site, address)
        if path is None:
            self.send_missing()
        elif path.name == "index.html" and not address.endswith(("/", path.name)):
            location = f"./{quote(path.parent.name)}/{mark}{query}"
            self.answer(HTTPStatus.FOUND, {"Location": location}, b"")
        else:
            self.send_file(path)

    do_HEAD = do_GET

    def send_missing(self) -> None:
        page = file_at(self.server.site, "404.html")
        body = page.read_bytes() if page else "Esta página no existe.".encode()
        headers = {"Content-Type": TYPES[".html"], "Cache-Control": "no-store"}
        self.answer(HTTPStatus.NOT_FOUND, headers, body)

    def send_file(self, path: Path) -> None:
        accepted = self.headers.get("Accept-Encoding", "")
        compress = path.suffix in COMPRESSIBLE_TYPES and "gzip" in accepted
        facts = path.stat()
        with loading:
            body, tag = load(path, (facts.st_mtime_ns, facts.st_size), compress)
        hashed = path.relative_to(self.server.site).parts[0] in HASHED_FOLDERS
        headers = {
            "Content-Type": TYPES.get(path.suffix, "application/octet-stream"),
            "Cache-Control": "max-age=31536000, immutable" if hashed else "no-cache",
            "ETag": tag,
            "Vary": "Accept-Encoding",
        }
        if compress:
            headers["Content-Encoding"] = "gzip"
        unchanged = self.headers.get("If-None-Match") == tag
        self.answer(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK, headers, body)

    def answer(self, status: HTTPStatus, headers: dict[str, str], body: bytes) -> None:
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("X-Content-Type-Options", "nosniff")
        self.end_headers()
        if self.command != "HEAD" and status != HTTPStatus.NOT_MODIFIED:
            # The timeout is for each write, and a crowded wifi is slow.
            for start in range(0, len(body), CHUNK):
                self.wfile.write(body[start : start + CHUNK])


class Server(socketserver.ThreadingTCPServer):
    """Not HTTPServer, which asks DNS for its own name and can stall with no internet."""

    daemon_threads = True
    request_queue_size = 256
    # On Windows this option would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, site: Path, host: str, port: int) -> None:
        super().__init__((host, port), Handler)
        self.site = site.resolve()

    def url(self, host: str = "localhost") -> str:
        return f"http://{host}:{self.server_address[1]}/"


def interface_addresses() -> list[str]:
    """This computer's IPv4 addresses. The system knows them, so no packet is sent."""
    if sys.platform == "win32":
        return socket.gethostbyname_ex(socket.gethostname())[2]
    import fcntl

    get_address = 0x8915 if sys.platform == "linux" else 0xC0206921  # SIOCGIFADDR
    addresses = []
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as handle:
        for _, name in socket.if_nameindex():
            with contextlib.suppress(OSError):  # this interface has no address
                reply = fcntl.ioctl(handle, get_address, struct.pack("256s", name.encode()))
                addresses.append(socket.inet_ntoa(reply[20:24]))
    return addresses


def room_addresses() -> list[str]:
    """The likeliest first: 172.x often belongs to a virtual machine, and 169.254.x to no router."""
    try:
        addresses = [each for each in interface_addresses() if not each.startswith("127.")]
    except OSError:
        return []
    ranks = {"192": 0, "10": 1, "172": 3, "169": 4}
    return sorted(addresses, key=lambda address: ranks.get(address.split(".")[0], 2))


def room_notice(server: Server) -> str:
    urls = [server.url(address) for address in room_addresses()]
    if not urls:
        return (
            "Este equipo no parece estar en ninguna red. Conéctalo a la del aula y vuelve a "
            "iniciar el curso para ver la dirección."
        )
    others = f"\nSi esa no responde, probad: {'  '.join(urls[1:])}" if urls[1:] else ""
    return f"Dirección para la clase:  {urls[0]}{others}"


def port_number(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"«{text}» no es un puerto: usa un número hasta 65535")
    return int(text)


def parse_options(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description="Abre el curso El Valle, sin internet.")
    parser.add_argument("--aula", action="store_true", help="sirve el curso a toda la red del aula")
    parser.add_argument("--puerto", type=port_number, default=PORT, help=f"por defecto, {PORT}")
    parser.add_argument("--sin-navegador", action="store_true", help="no abre el navegador")
    return parser.parse_args(arguments)


def give_up(message: str) -> SystemExit:
    print(message, file=sys.stderr)
    # The window of a double click closes with the program.
    if sys.platform == "win32" and sys.stdin and sys.stdin.isatty():
        input("Pulsa Intro para cerrar.")
    return SystemExit(1)


def open_server(site: Path, host: str, port: int) -> Server:
    if not (site / "index.html").is_file():
        raise give_up(
            f"Falta la carpeta «{SITE_FOLDER}» junto a este archivo. Extrae el zip entero y abre "
            "iniciar.py desde la carpeta que sale."
        )
    try:
        return Server(site, host, port)
    except OSError as error:
        cause = (
            f"El puerto {port} está ocupado. Puede que el curso ya esté abierto en otra ventana."
            if error.errno == errno.EADDRINUSE
            else f"El sistema no deja usar el puerto {port} ({error.strerror})."
        )
        raise give_up(
            f"{cause}\nPuedes elegir otro con --puerto, pero el trabajo guardado solo se ve "
            "en el puerto en el que se hizo."
        ) from None


def main(arguments: list[str]) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # some consoles have no accents
            stream.reconfigure(errors="replace", line_buffering=True)
    options = parse_options(arguments)
    site = Path(__file__).resolve().parent / SITE_FOLDER
    host = EVERY_NETWORK if options.aula else LOOPBACK
    with open_server(site, host, options.puerto) as server, contextlib.suppress(KeyboardInterrupt):
        print(f"El Valle está en marcha.\nEn este equipo:  {server.url()}")
        print(room_notice(server) if options.aula else "Para toda la clase, usa iniciar-aula.py.")
        print("Deja esta ventana abierta. Para terminar, ciérrala o pulsa Ctrl+C.")
        if not options.sin_navegador:
            threading.Thread(target=webbrowser.open, args=(server.url(),), daemon=True).start()
        server.serve_forever()


if __name__ == "__main__":
    main(sys.argv[1:])

"""What an author waits for. It works on a copy of the course, with a cache of its own."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path
from unittest.mock import patch

from bench.arena import print_table, seconds
from support.site import ROOT, build_site
from valle.runtime.cache import cache_folder


def wait_for(url, text):
    for _ in range(2400):
        try:
            if text in urllib.request.urlopen(url).read().decode():
                return
        except OSError:
            pass
        time.sleep(0.05)
    raise TimeoutError(url)


def edit_while_serving(config, page):
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    command = [sys.executable, "-m", "mkdocs", "serve", "--livereload", "-f", config, "-a", address]
    server = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

    def edit(addition, shown):
        with page.open("a", encoding="utf-8") as file:
            file.write(addition)
        wait_for(f"http://{address}/{page.stem}/", shown)

    try:
        wait_for(f"http://{address}/", "El Valle")
        cell = "\n```python\n#| id: nueva\nprint(123456 * 2)\n```\n"
        return [
            [
                "`mkdocs serve`, after a prose edit",
                seconds(lambda: edit("\nUna frase $z_9$.\n", "Una frase")),
            ],
            ["`mkdocs serve`, after a new cell", seconds(lambda: edit(cell, "246912"))],
        ]
    finally:
        server.terminate()
        server.wait()


def builds(_arena):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        shutil.copytree(ROOT / "site", folder / "site")
        config = shutil.copy(ROOT / "mkdocs.yml", folder)
        for downloads in ("npm", "wheels"):
            shutil.copytree(cache_folder() / downloads, folder / "cache" / downloads, symlinks=True)
        with patch.dict(os.environ, VALLE_CACHE=str(folder / "cache")):
            rows = [
                [label, seconds(lambda: build_site(folder / "public", config))]
                for label in ("Cold, with only the downloads cached", "Cached")
            ]
            rows += edit_while_serving(config, folder / "site/regresion-lineal.md")
    print_table("Builds", ["Build", "Time"], rows)

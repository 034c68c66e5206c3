"""Later builds of the site, and a reader's hands on «Descargar el curso»."""

import json
import re
import shutil

from playwright.sync_api import expect

from support.reader import PATIENCE_MS
from valle.finishing.finish import finish_site

# What the console says of a request that fails, and of looking for updates with no server.
NETWORK_NOISE = ["Failed to load resource", "fetching the script"]

STORED = """async (root) => {
  const cache = await caches.open(`el-valle ${new URL(root).pathname}`);
  const keys = await cache.keys();
  return keys.map(({ url }) => url.slice(root.length).split("?")[0]).filter(Boolean);
}"""


def build_files(site):
    return json.loads((site / "archivos.json").read_bytes())["files"]


def page_data(site, address):
    html = (site / address / "index.html").read_text("utf-8")
    return json.loads(re.search(r'id="v-data">(.*?)</script>', html, re.S)[1])


def rebuild(site, folder, edition=None, without=()):
    """A copy as a new build would leave it. An `edition` changes every page and its Python."""
    shutil.copytree(site, folder, ignore=shutil.ignore_patterns(*without))
    if edition:
        python = (folder / page_data(folder, "")["python"]).resolve()
        python.rename(python.with_stem(edition))
        for page in folder.rglob("index.html"):
            html = page.read_text("utf-8").replace(python.stem, edition)
            page.write_text(html.replace("<title>", f"<title>{edition} ", 1), "utf-8")
    finish_site(folder)
    return folder


def stored(reader):
    return reader.page.evaluate(STORED, reader.url)


def wait_until(reader, condition):
    for _ in range(PATIENCE_MS // 200):
        if condition():
            return
        reader.page.wait_for_timeout(200)
    raise AssertionError(f"Never came true. Stored: {stored(reader)}")


def wait_until_stored(reader, *paths):
    wait_until(reader, lambda: set(paths) <= set(stored(reader)))


class OfflineBox:
    def __init__(self, reader):
        self.root = reader.page.locator("[data-offline]")
        self.message = self.root.get_by_role("status")

    def press(self, name):
        self.root.get_by_role("button", name=name).click()
        return self

    def wait(self, state):
        expect(self.root).to_have_attribute("data-state", state, timeout=PATIENCE_MS)
        return self

    def download(self):
        return self.press("Descargar el curso").wait("whole")

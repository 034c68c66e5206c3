"""Saved work, as a test sets it up and as a reader moves it."""

import json
from pathlib import Path

from playwright.sync_api import expect

from support.reader import Reader

SAMPLE = Path(__file__).parents[1] / "fixtures/saved-work-1.json"
PREFIX = "el-valle /curso/valle/ "
FILL_STORAGE = """() => {
  for (let size = 2 ** 22, n = 0; size >= 1; ) {
    try {
      localStorage.setItem(`f${n++}`, "x".repeat(size));
    } catch {
      size = Math.floor(size / 2);
    }
  }
}"""


def storage(reader):
    """The work of every copy, without the reading place, which scrolling changes."""
    items = reader.page.evaluate("({...localStorage})")
    return {
        key.removeprefix(PREFIX): text
        for key, text in items.items()
        if key.startswith("el-valle ") and not key.endswith("- place last")
    }


def plant(reader, records, prefix=PREFIX):
    """Each record is its fields, or raw text."""
    items = {
        prefix + name: record if isinstance(record, str) else json.dumps({"format": 1} | record)
        for name, record in records.items()
    }
    reader.page.evaluate("items => void Object.assign(localStorage, items)", items)


def another_tab(reader, address=""):
    tab = Reader(reader.page.context.new_page(), reader.url)
    tab.problems = reader.problems
    return tab.open(address)


def work_file(records, **header):
    records = {name: {"format": 1} | record for name, record in records.items()}
    file = {"application": "el-valle", "format": 1, "records": records, "unreadable": {}}
    return json.dumps(file | header).encode()


class WorkBox:
    def __init__(self, reader):
        self.page = reader.page
        self.root = reader.page.locator("[data-work]")
        self.status = self.root.get_by_role("status")

    def press(self, name):
        self.root.get_by_role("button", name=name, exact=True).click()
        return self

    def choose(self, content, name="trabajo.json"):
        with self.page.expect_file_chooser() as chooser:
            self.press("Importar un archivo")
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})
        return self

    def take(self, content):
        self.choose(content).press("Importar")
        expect(self.status).to_contain_text("Has importado")

    def export(self):
        with self.page.expect_download() as download:
            self.press("Exportar mi trabajo")
        return download.value.path().read_bytes()

    def erase(self):
        self.press("Borrar mi trabajo").press("Sí, borrarlo todo")
        expect(self.status).to_contain_text("se ha borrado")

"""A reader's hands on the box that takes their own table."""

from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import expect

from support.reader import PATIENCE_MS


class TableBox:
    def __init__(self, reader):
        self.reader = reader
        self.root = reader.page.locator("[data-table]")
        self.message = self.root.get_by_role("status")

    def give(self, content, state="done", name="tabla.csv"):
        """Through a real file, since Playwright takes seconds to send a large buffer."""
        with TemporaryDirectory() as folder:
            file = Path(folder, name)
            file.write_bytes(content.encode() if isinstance(content, str) else content)
            self.root.locator("input[type=file]").set_input_files(file)
            return self.wait(state)

    def wait(self, state):
        expect(self.root).to_have_attribute("data-state", state, timeout=PATIENCE_MS)
        return self

    def press(self, name):
        self.root.get_by_role("button", name=name).click()
        return self

    def fit(self):
        self.press("Ajustar el modelo").reader.cell("predecir").wait("done")
        return self

"""A reader's hands on a page, through the page contract alone."""

import re

from playwright.sync_api import expect

FINISHED = re.compile("done|error|stopped")
PATIENCE_MS = 60_000


class Cell:
    def __init__(self, page, cell_id):
        self.page = page
        self.root = page.locator(f'[data-cell="{cell_id}"]')
        self.output = self.root.locator("[data-output]")
        self.editor = self.root.get_by_role("textbox").first

    def press(self, name):
        self.root.get_by_role("button", name=name, exact=True).click()
        return self

    def focus(self):
        self.root.scroll_into_view_if_needed()
        self.editor.focus()
        return self

    def write(self, source):
        self.focus()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(source)
        return self

    def source(self):
        self.root.scroll_into_view_if_needed()
        self.editor.wait_for()
        return "\n".join(self.editor.locator(".cm-line").all_text_contents())

    def wait(self, state=FINISHED):
        expect(self.root).to_have_attribute("data-state", state, timeout=PATIENCE_MS)
        return self

    def run(self, source=None, state="done", button="Ejecutar"):
        """Runs the cell, with new code if given, and returns the text of its output."""
        if source is not None:
            self.write(source)
        self.press(button).wait()
        assert self.root.get_attribute("data-state") == state, self.root.inner_text()
        return self.output.inner_text()


class Reader:
    """Notes every console error, and every request that leaves the host's origin."""

    def __init__(self, page, url):
        self.page, self.url = page, url
        self.problems = []
        self.tolerated = []
        page.on("console", self._console)
        page.on("pageerror", lambda error: self.problems.append(str(error)))
        page.context.on("request", self._request)

    def _console(self, message):
        # Detener works by revoking a blob's address, which the console reports.
        if message.type == "error" and "ERR_FILE_NOT_FOUND" not in message.text:
            self.problems.append(message.text)

    def _request(self, request):
        origin = "/".join(self.url.split("/")[:3])
        if not request.url.startswith((origin + "/", "blob:", "data:")):
            self.problems.append(f"left the origin: {request.url}")

    def unexpected(self):
        return [text for text in self.problems if not any(ok in text for ok in self.tolerated)]

    def open(self, address=""):
        self.page.goto(self.url + address)
        return self.alive()

    def reload(self):
        self.page.reload()
        return self.alive()

    def alive(self):
        self.page.locator("html.v-live").wait_for(state="attached")
        return self

    def cell(self, cell_id):
        return Cell(self.page, cell_id)

    def run_all(self):
        self.page.get_by_role("button", name="Ejecutar todo").click()
        busy = self.page.locator('[data-state="queued"], [data-state="running"]')
        expect(busy).to_have_count(0, timeout=2 * PATIENCE_MS)

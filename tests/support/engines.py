"""Firefox and WebKit under Selenium, and a reader's hands on them."""

import os
import shutil
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE_S = 120


def program(*names):
    """Given a path, Selenium never tries to download a driver or a browser."""
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.fail(f"{names[0]} is not on the PATH: see docs/browsers.md")


def firefox(webassembly):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    # With loopback alone, Firefox would believe itself offline.
    options.set_preference("network.manage-offline-status", False)
    options.set_preference("javascript.options.wasm", webassembly)
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit(webassembly):
    environment = os.environ | {"JSC_useWasm": str(webassembly).lower()}
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=environment)
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


ENGINES = {"firefox": firefox, "webkit": webkit}


@contextmanager
def visiting(engine, url, webassembly=True):
    with ENGINES[engine](webassembly) as driver:
        driver.set_window_size(1280, 900)
        yield Visitor(driver, url)


class Visitor:
    def __init__(self, driver, url):
        self.driver, self.url = driver, url
        self.script = driver.execute_script

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def until(self, condition, what=""):
        return WebDriverWait(self.driver, PATIENCE_S, 0.2).until(lambda _: condition(), what)

    def find(self, selector):
        return self.until(lambda: self.all(selector), selector)[0]

    def text(self, selector):
        return self.script("return document.querySelector(arguments[0]).innerText", selector)

    def wait_for_text(self, selector, text):
        self.until(lambda: text in self.text(selector), f"{text} in {selector}")

    def show(self, selector):
        found = self.find(selector)
        self.script("arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})", found)
        self.drawn()
        return found

    def drawn(self):
        self.driver.execute_async_script(
            "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))"
        )

    def click(self, selector):
        self.show(selector).click()

    def type(self, *keys, holding=None):
        actions = ActionChains(self.driver)
        if holding:
            actions.key_down(holding).send_keys(*keys).key_up(holding).perform()
        else:
            actions.send_keys(*keys).perform()

    def open(self, address):
        self.driver.get(self.url + address)
        self.find("html.v-live")
        return self

    def reload(self):
        """Not the driver's refresh, which in Firefox goes past the service worker."""
        self.script("document.documentElement.classList.remove('v-live'); location.reload()")
        self.find("html.v-live")

    def cell(self, cell_id):
        return Cell(self, cell_id)


class Cell:
    def __init__(self, visitor, cell_id):
        self.visitor = visitor
        self.root = f'[data-cell="{cell_id}"]'
        self.output = f"{self.root} [data-output]"
        self.editor = f"{self.root} .cm-content"

    def press(self, action):
        self.visitor.click(f'{self.root} [data-action="{action}"]')
        return self

    def write(self, source):
        """Key by key, so the editor indents and closes brackets as it does for a reader."""
        self.visitor.show(self.root)
        self.visitor.click(self.editor)
        self.visitor.type("a", holding=Keys.CONTROL)
        self.visitor.type(Keys.BACKSPACE, source.replace("\n", Keys.ESCAPE + Keys.RETURN))
        return self

    def source(self):
        self.visitor.show(self.root)
        self.visitor.find(self.editor)
        lines = self.visitor.all(f"{self.editor} .cm-line")
        return "\n".join(line.get_property("textContent") for line in lines)

    def state(self):
        return self.visitor.find(self.root).get_dom_attribute("data-state")

    def result(self, state="done"):
        self.visitor.until(lambda: self.state() in ("done", "error", "stopped"), self.root)
        assert self.state() == state, self.visitor.text(self.root)
        return self.visitor.text(self.output).strip()

    def run(self, source):
        return self.write(source).press("run").result()

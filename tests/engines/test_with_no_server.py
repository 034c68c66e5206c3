"""The service worker in Firefox and WebKit, with a host that drops every request."""

import pytest

STORED = """const [address, done] = arguments;
caches.match(address, {ignoreSearch: true}).then(found => done(Boolean(found)));"""


@pytest.fixture
def cut_off(host):
    yield lambda: host.faults.update({"/": "dropped"})
    host.faults.clear()


def test_a_first_visit_runs_again_offline(visitor, host, cut_off):
    cell = visitor.open("numpy/").cell("primera")
    source = "import sqlite3; print(sqlite3.complete_statement('select 1;'))"
    assert cell.run(source) == "True"
    used = {path for path in host.requests if "/runtime/" in path or "/app/" in path}
    for path in [*used, "/curso/valle/numpy/index.html"]:
        visitor.until(lambda: visitor.driver.execute_async_script(STORED, path), path)  # noqa: B023
    cut_off()
    visitor.reload()
    assert cell.source() == source
    assert cell.press("run").result() == "True"


def test_the_whole_copy_has_lessons_and_libraries_never_used(visitor, cut_off):
    visitor.open("").click("[data-offline] .v-primary")
    visitor.find('[data-offline][data-state="whole"]')
    cut_off()
    cell = visitor.open("derivadas/").cell(
        visitor.find("[data-cell]").get_dom_attribute("data-cell")
    )
    assert cell.run("from scipy.ndimage import label; print(label([1, 0, 1])[1])") == "2"

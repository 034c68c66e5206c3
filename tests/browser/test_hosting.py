"""The built folder on any host: good, faulty, redeployed, or none at all."""

import json
import re

import pytest
import zstandard
from playwright.sync_api import expect

from support.chromium import CLASSROOM
from support.offline import page_data, rebuild

MEBIBYTE = 2**20


def notices(reader):
    return reader.page.locator("#v-notices")


def retry(reader):
    notices(reader).get_by_role("button", name="Reintentar").click()


def pack_holding(site, part):
    index = (site / "runtime" / page_data(site, "numpy")["runtime"]["index"]["file"]).read_bytes()
    packs = json.loads(zstandard.decompress(index))
    return next(
        pack["file"]
        for pack in packs
        if any(part in name and name.endswith(".pyc") for name in pack["members"])
    )


@pytest.fixture
def unlucky(new_reader):
    """The console has every right to complain here."""
    reader = new_reader(save_data=True)
    yield reader
    reader.problems[:] = [text for text in reader.problems if "left the origin" in text]


def test_the_site_fits_every_host(site):
    sizes = {path: path.stat().st_size for path in site.rglob("*") if path.is_file()}
    assert max(sizes.values()) <= 25 * MEBIBYTE
    assert sum(sizes.values()) < 90_000_000
    assert site / ".nojekyll" in sizes
    assert [path for path in sizes if path.suffix in (".map", ".mjs") or "lunr" in path.name] == []


def test_plain_http_on_a_sub_path_with_wrong_types(new_reader, host):
    host.faults = dict.fromkeys([".wasm", ".pack", ".json", "/pyodide."], "mistyped")
    reader = new_reader(host.url.replace("127.0.0.1", CLASSROOM), save_data=True)
    reader.tolerated += ["MIME type", "falling back to ArrayBuffer"]
    assert "42" in reader.open("numpy/").cell("primera").run("print(6 * 7)")
    assert not reader.page.evaluate("isSecureContext")


@pytest.mark.parametrize(
    ("file", "fault", "words"),
    [
        ("app/boot-", "missing", "Falta el archivo boot-"),
        ("app/boot-", "cut", r"boot-\w+.js ha llegado incompleto"),
        ("app/boot-", "mistyped", "tipo equivocado"),
        ("{micropython}.js", "cut", r"micropython-\w+.js ha llegado incompleto"),
        ("{micropython}.wasm", "cut", r"micropython-\w+.wasm ha llegado incompleto"),
        ("{micropython}.wasm", "dropped", "No se ha podido descargar el archivo micropython-"),
        ("{python}", "cut", r"\.json ha llegado incompleto"),
    ],
)
def test_a_page_that_cannot_start_says_why(unlucky, host, site, file, fault, words):
    data = page_data(site, "numpy")
    file = file.format(micropython=data["micropython"][3:-3], python=data["python"][3:])
    host.faults[file] = fault
    unlucky.page.goto(host.url + "numpy/")
    expect(notices(unlucky)).to_contain_text(re.compile(words))
    host.faults.clear()
    retry(unlucky)
    unlucky.alive()


def test_a_stalled_start_releases_early_presses(unlucky, host):
    host.faults[".wasm"] = "stalled"
    unlucky.page.clock.install()
    unlucky.page.goto(host.url + "numpy/", wait_until="domcontentloaded")
    cell = unlucky.cell("primera").press("Ejecutar").wait("queued")
    unlucky.page.clock.fast_forward(30_000)
    expect(notices(unlucky)).to_contain_text("está parada")
    cell.wait("ready")
    host.faults.clear()
    retry(unlucky)
    unlucky.alive()


def test_each_fault_in_pythons_files_is_named_and_the_retry_works(unlucky, host, site):
    """The faults follow one another, each in a file that no earlier try has fetched whole."""
    index = page_data(site, "numpy")["runtime"]["index"]["file"]
    own, library = (
        pack_holding(site, "valle/worker"),
        pack_holding(site, "numpy/__pycache__/__init__"),
    )
    session = unlucky.page.context.new_cdp_session(unlucky.page)
    cell = unlucky.open("numpy/").cell("primera").write("import numpy; print(numpy.arange(3))")
    faults = [
        ("interpreter-", "missing", "Falta el archivo interpreter-"),
        ("interpreter-", "cut", r"interpreter-\w+.js ha llegado incompleto"),
        ("pyodide.js", "missing", "Falta el archivo pyodide.js"),
        ("pyodide.asm.js", "cut", "pyodide.asm.js ha llegado incompleto"),
        ("interpreter.wasm", "missing", "Falta el archivo interpreter.wasm"),
        ("interpreter.wasm", "cut", "interpreter.wasm ha llegado incompleto"),
        (index, "dropped", f"No se ha podido descargar el archivo {index}"),
        (own, "cut", f"{own} ha llegado incompleto"),
        (library, "cut", f"{library} ha llegado incompleto"),
    ]
    for number, (file, fault, words) in enumerate(faults):
        host.faults = {file: fault}
        session.send("Network.clearBrowserCache")
        retry(unlucky) if number else cell.press("Ejecutar")
        expect(notices(unlucky)).to_contain_text(re.compile(words))
        expect(cell.root).not_to_have_attribute("data-state", re.compile("queued|running"))
        expect(unlucky.page.locator("#v-status")).to_be_hidden()
    host.faults.clear()
    retry(unlucky)
    expect(cell.wait("done").output).to_contain_text("[0 1 2]")

    host.faults = {".pack": "cut"}
    cell.run("from fontTools.misc.roundTools import otRound; print(otRound(6.6))", state="error")
    expect(notices(unlucky)).to_contain_text(".pack ha llegado incompleto")
    host.faults.clear()
    retry(unlucky)
    expect(cell.wait("done").output).to_have_text("7")


def test_a_stalled_python_is_named_and_the_retry_works(unlucky, host):
    host.faults["interpreter.wasm"] = "stalled"
    cell = unlucky.open("numpy/").cell("primera").press("Ejecutar")
    expect(notices(unlucky)).to_contain_text(
        "interpreter.wasm se ha quedado parada", timeout=60_000
    )
    host.faults.clear()
    retry(unlucky)
    cell.wait("done")


def test_an_editor_cut_short_comes_back_with_the_reload(unlucky, host):
    host.faults["app/editor-"] = "cut"
    cell = unlucky.open("numpy/").cell("primera")
    cell.root.scroll_into_view_if_needed()
    expect(notices(unlucky)).to_contain_text("editor")
    host.faults.clear()
    notices(unlucky).get_by_role("button", name="Recargar").click()
    expect(cell.editor).to_be_visible()


def test_a_tab_whose_files_are_gone_offers_a_reload_and_keeps_the_work(
    unlucky, host, site, tmp_path
):
    cell = unlucky.open("numpy/").cell("primera").write("mío = 1")
    host.sites["/curso/valle/"] = rebuild(site, tmp_path / "site", "segunda", without=["*.pack"])
    cell.press("Ejecutar")
    expect(notices(unlucky)).to_contain_text("Puede que el curso se haya actualizado")
    notices(unlucky).get_by_role("button", name="Recargar la página").click()
    expect(unlucky.page).to_have_title(re.compile("^segunda"))
    assert unlucky.alive().cell("primera").source() == "mío = 1"


def test_a_double_clicked_index_can_be_read(browser, site):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((site / "index.html").as_uri())
        expect(page.locator("#v-notices")).to_contain_text("python iniciar.py")
        page.locator('a[href*="regresion-lineal/"]:visible').first.click()
        expect(page).to_have_url(re.compile(r"/regresion-lineal/index\.html"))
        expect(page.locator(".md-content .katex").first).to_be_visible()
        figure = page.locator("[data-output] img:visible").first
        figure.scroll_into_view_if_needed()
        expect(figure).not_to_have_js_property("naturalWidth", 0)
        expect(page.get_by_role("button", name="Ejecutar", exact=True)).to_have_count(0)


def test_an_old_browser_is_told_and_can_read(new_reader):
    reader = new_reader()
    reader.page.add_init_script("delete WebAssembly.Tag")
    reader.page.goto(reader.url + "numpy/")
    expect(notices(reader)).to_contain_text("demasiado antiguo")
    expect(reader.cell("primera").output).to_be_visible()

    scriptless = new_reader(java_script_enabled=False)
    scriptless.page.goto(reader.url + "numpy/")
    expect(notices(scriptless).get_by_text("JavaScript activado")).to_be_visible()

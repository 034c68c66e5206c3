"""The course on the reader's device: visited pages, the whole copy, and updates."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from support.chromium import CLASSROOM, launch_options
from support.host import Host
from support.offline import (
    NETWORK_NOISE,
    OfflineBox,
    build_files,
    page_data,
    rebuild,
    stored,
    wait_until,
    wait_until_stored,
)
from support.reader import Reader
from support.table_box import TableBox

PATH = "/curso/valle/"
# Every page asks the server whether these have changed.
REVALIDATED = ["manifest.webmanifest", "assets/logo.svg"]


@pytest.fixture(scope="module")
def light(site, tmp_path_factory):
    """The site without Pyodide, which is most of its weight."""
    folder = tmp_path_factory.mktemp("light") / "site"
    return rebuild(site, folder, without=["*.pack", "pyodide-*", "*.ipynb"])


@pytest.fixture(scope="module")
def second(light, tmp_path_factory):
    return rebuild(light, tmp_path_factory.mktemp("second") / "site", "segunda")


@pytest.fixture
def light_host(light):
    with Host({PATH: light}) as host:
        yield host


@pytest.fixture
def visitor(new_reader, light_host):
    reader = new_reader(light_host.url, service_workers="allow", save_data=True)
    reader.tolerated += NETWORK_NOISE
    return reader


def cut_off(reader, host):
    """With the browser's own cache emptied, only the service worker can answer."""
    host.faults = {"/": "dropped"}
    reader.page.context.new_cdp_session(reader.page).send("Network.clearBrowserCache")


def test_the_very_first_visit_works_offline_and_fetches_nothing_twice(new_reader, host, site):
    reader = new_reader(service_workers="allow").open("numpy/")
    reader.tolerated += NETWORK_NOISE
    reader.cell("primera").run("import fractions, sqlite3; print(fractions.Fraction(2, 4))")
    files = build_files(site)

    def fetched():
        return {path.removeprefix(PATH) for path in host.requests} & files.keys()

    wait_until_stored(reader, "numpy/index.html", "index.html", "busqueda.json")
    wait_until(reader, lambda: fetched() <= set(stored(reader)))
    twice = [path for path, times in Counter(host.requests).items() if times > 1]
    assert [path for path in twice if path.removeprefix(PATH) in files] == []

    cut_off(reader, host)
    assert "1/2" in reader.reload().cell("primera").run()
    reader.page.goto(reader.url + "lasso/")
    expect(reader.page.get_by_role("heading")).to_have_text("Esta página no está guardada")
    reader.page.get_by_role("link", name="Ir al inicio").click()
    reader.alive()


def test_the_whole_course_outlives_the_server_and_the_browser(playwright, site, tmp_path):
    def launch():
        return playwright.chromium.launch_persistent_context(tmp_path, **launch_options())

    with Host({PATH: site}) as host, launch() as context:
        reader = Reader(context.new_page(), host.url).open()
        session = context.new_cdp_session(reader.page)
        assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        box = OfflineBox(reader)
        size = sum(file["bytes"] for file in build_files(site).values())
        expect(box.root).to_contain_text(f"Ocupa {round(size / 1e6)} MB")
        box.download()
        session.send("Network.clearBrowserCache")
        assert reader.unexpected() == []

    with launch() as context:
        reader = Reader(context.new_page(), host.url).open("numpy")
        reader.tolerated += NETWORK_NOISE
        exercise = reader.cell("ej-media-filtrada").press("Comprobar").wait()
        expect(exercise.root).to_have_attribute("data-verdict", "fail")
        unused = "from scipy.constants import mile; print(round(mile))"
        assert "1609" in reader.cell("primera").run(unused)
        reader.page.locator(".v-search-button").click()
        reader.page.locator("#v-search input").fill("lasso")
        expect(reader.page.locator('#v-search a[href*="lasso/"]').first).to_be_visible()
        TableBox(reader.open("tus-datos/")).give("x,y\n" + "1,2\n2,5\n3,7\n4,8\n" * 5)
        assert reader.unexpected() == []


def test_a_download_resumes_after_a_bad_file_and_can_be_removed(visitor, light_host, light):
    light_host.faults["licencias.txt"] = "cut"
    box = OfflineBox(visitor.open()).press("Descargar el curso").wait("paused")
    expect(box.message).to_contain_text("licencias.txt ha llegado incompleto")
    assert 0 < box.root.get_by_role("progressbar").evaluate("bar => bar.value") < 1
    before = stored(visitor)
    assert "licencias.txt" not in before

    light_host.faults.clear()
    light_host.requests.clear()
    box.press("Continuar la descarga").wait("whole")
    assert sorted(stored(visitor)) == sorted(build_files(light))
    assert not {PATH + path for path in before} & set(light_host.requests)

    visitor.page.evaluate("localStorage.setItem('work', 'kept')")
    box.press("Borrar la descarga").wait("absent")
    assert "lasso/index.html" not in stored(visitor)
    assert visitor.page.evaluate("localStorage.getItem('work')") == "kept"


def test_an_update_takes_only_what_changed_and_shows_only_when_whole(
    visitor, light_host, light, second
):
    visitor.open("numpy/").cell("primera").write("mío = 1")
    OfflineBox(visitor.open()).download()
    light_host.sites[PATH] = second
    light_host.requests.clear()
    light_host.faults["ridge/"] = "missing"

    box = OfflineBox(visitor.open()).wait("outdated")
    assert visitor.page.title().startswith("segunda")
    assert PATH + "lasso/" not in light_host.requests, "Save-Data asks first"
    box.press("Actualizar la copia")
    expect(box.message).to_contain_text("Falta el archivo ridge")
    assert stored(visitor).count("index.html") == 2
    cut_off(visitor, light_host)
    for address in ("ridge/", ""):
        assert not visitor.open(address).page.title().startswith("segunda")

    light_host.faults.clear()
    box = OfflineBox(visitor.open()).press("Actualizar la copia").wait("whole")
    old, new = build_files(light), build_files(second)
    unchanged = {PATH + path for path in new if new[path] == old.get(path)}
    assert unchanged & set(light_host.requests) <= {PATH + path for path in REVALIDATED}
    wait_until(visitor, lambda: sorted(stored(visitor)) == sorted(new))
    cut_off(visitor, light_host)
    assert visitor.open("ridge/").page.title().startswith("segunda")
    assert visitor.open("numpy/").cell("primera").source() == "mío = 1"


def test_a_copy_updates_itself_but_spares_the_files_of_an_open_tab(new_reader, light_host, second):
    old_tab = new_reader(light_host.url, service_workers="allow").open()
    old_tab.tolerated += NETWORK_NOISE
    OfflineBox(old_tab).download()
    light_host.sites[PATH] = second
    new_tab = Reader(old_tab.page.context.new_page(), light_host.url).open()
    wait_until(new_tab, lambda: stored(new_tab).count("lasso/index.html") == 2)
    OfflineBox(new_tab).wait("whole")
    assert stored(new_tab).count("index.html") == 2
    old_tab.page.close()
    new_tab.reload()
    wait_until(new_tab, lambda: sorted(stored(new_tab)) == sorted(build_files(second)))


def test_a_visited_page_survives_an_update_until_it_is_visited_again(
    visitor, light_host, light, second
):
    wait_until_stored(visitor.open("numpy/"), "numpy/index.html")
    old_python = page_data(light, "")["python"].removeprefix("./")
    wait_until_stored(visitor, old_python)
    light_host.sites[PATH] = second
    wait_until_stored(visitor.open("glosario/"), "glosario/index.html", "app/segunda.json")
    assert PATH + "busqueda.json" not in light_host.requests, "Save-Data fetches nothing ahead"

    cut_off(visitor, light_host)
    assert not visitor.open("numpy/").page.title().startswith("segunda")
    light_host.faults.clear()
    assert visitor.reload().page.title().startswith("segunda")
    wait_until(visitor, lambda: old_python not in stored(visitor))


def test_copies_side_by_side_or_nested_keep_their_own_files(visitor, light_host, light, second):
    light_host.sites = {"/a/b/": second, "/a/": light, "/b/": light}
    for path in ("/a/", "/a/b/", "/b/"):
        visitor.url = light_host.origin + path
        box = OfflineBox(visitor.open()).download()
    box.press("Borrar la descarga").wait("absent")
    cut_off(visitor, light_host)
    for path, site in (("/a/", light), ("/a/b/", second)):
        visitor.url = light_host.origin + path
        assert visitor.open("lasso/").page.title().startswith("segunda") == (site is second)
        assert sorted(stored(visitor)) == sorted(build_files(site))


def test_a_full_device_is_named(visitor, light_host):
    quota = {"origin": light_host.origin, "quotaSize": 2_000_000}
    session = visitor.open().page.context.new_cdp_session(visitor.page)
    session.send("Storage.overrideQuotaForOrigin", quota)
    box = OfflineBox(visitor).press("Descargar el curso")
    expect(box.message).to_contain_text("No hay espacio suficiente")


def test_plain_http_and_a_refusing_browser_are_named(new_reader, host):
    classroom = new_reader(host.url.replace("127.0.0.1", CLASSROOM), save_data=True).open()
    expect(OfflineBox(classroom).message).to_contain_text("https://")
    refusing = new_reader(save_data=True, service_workers="block").open()
    expect(OfflineBox(refusing).wait("blocked").message).to_contain_text("ventanas privadas")

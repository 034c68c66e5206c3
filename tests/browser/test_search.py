"""Searching the course from the header."""

import re

import pytest
from playwright.sync_api import expect

from support.accessibility import violations


class Search:
    def __init__(self, reader):
        self.page = reader.page
        self.button = self.page.get_by_role("button", name="Buscar", exact=True)
        self.dialog = self.page.get_by_role("dialog")
        self.field = self.dialog.get_by_role("searchbox", name="Buscar")
        self.status = self.dialog.get_by_role("status")
        self.results = self.dialog.get_by_role("link")

    def open(self):
        self.button.click()
        expect(self.status).to_contain_text("Busca un concepto")
        return self

    def find(self, query):
        """The results' addresses, from the site's root."""
        self.field.fill(query)
        hrefs = self.results.evaluate_all("links => links.map(link => link.getAttribute('href'))")
        return [href.lstrip("./") for href in hrefs]

    def marked(self):
        return {word.lower() for word in self.dialog.locator("mark").all_text_contents()}


@pytest.fixture(scope="module")
def search(lasting_reader):
    return Search(lasting_reader.open("docentes/")).open()


@pytest.mark.parametrize(
    ("query", "word"),
    [
        ("regresion", "regresión"),
        ("perdida", "pérdida"),
        ("PÉRDIDAS", "pérdida"),
        ("diseno", "diseño"),
        ("cuanto ruido hay", "cuánto"),
        ("¿Diferencia o suerte?", "suerte"),
        ("verosim", "verosimilitud"),
        ("matrices", "matriz"),
        ("hiperparametros", "hiperparámetro"),
        ("r2", "r²"),
        ("cross_val_score", "score"),
        ("QuantileRegressor", "quantileregressor"),
        ("sobreajsute", "sobreajuste"),
    ],
)
def test_a_word_is_found_however_it_is_typed(search, query, word):
    search.find(query)
    assert word in search.marked()


@pytest.mark.parametrize(
    ("query", "lesson", "entry"),
    [
        ("regresion lineal", "regresion-lineal/", "regresion-lineal"),
        ("regresion", "regresion-lineal/", "regresion-lineal"),
        ("evaluacion", "evaluacion/", None),
        ("ridge", "ridge/", "ridge"),
        ("lasso", "lasso/", "lasso"),
        ("verosimilitud", "verosimilitud/", "verosimilitud"),
        ("validacion cruzada", "generalizacion/#validacion-cruzada", "validacion-cruzada"),
        ("perdida", None, "funcion-de-perdida"),
        ("overfitting", None, "sobreajuste"),
        ("learning rate", None, "tasa-de-aprendizaje"),
        ("mse", None, "mse"),
        ("¿qué es el gradiente?", "regresion-lineal/#gradiente", "gradiente"),
    ],
)
def test_the_lesson_or_entry_on_a_topic_comes_first(search, query, lesson, entry):
    assert search.find(query)[0] in (lesson, f"glosario/#{entry}")


def test_the_query_stays_text(search):
    query = '<img src=x onerror="zzqq()"> {} %s (['
    assert search.find(query) == []
    expect(search.status).to_contain_text(f"No hay resultados para «{query}»")
    expect(search.dialog.locator("img")).to_have_count(0)


def test_nothing_is_downloaded_until_it_is_opened_and_the_keyboard_does_it_all(new_reader):
    reader = new_reader(save_data=True)
    asked = []
    reader.page.on("request", lambda request: asked.append(request.url))
    search, keys = Search(reader.open("glosario/")), reader.page.keyboard
    downloads = re.compile(r"busqueda\.json|/search-\w+\.js")
    assert not any(map(downloads.search, asked))

    search.button.press("Enter")
    keys.type("umbral suave")
    expect(search.results.first).to_contain_text("Umbral suave")
    assert len(list(filter(downloads.search, asked))) == 2
    keys.press("ArrowDown")
    keys.press("ArrowDown")
    expect(search.results.nth(1)).to_be_focused()
    keys.press("Escape")
    expect(search.dialog).to_be_hidden()
    expect(search.button).to_be_focused()

    keys.press("Enter")
    keys.type("heterocedasticidad")
    keys.press("Enter")
    expect(reader.page).to_have_url(reader.url + "glosario/#heterocedasticidad")
    expect(search.dialog).to_be_hidden()


def test_a_press_before_the_page_is_alive_is_not_lost(new_reader):
    reader = new_reader(save_data=True)
    reader.page.route("**/micropython-*.wasm", lambda route: None)
    reader.page.goto(reader.url + "docentes/", wait_until="domcontentloaded")
    search = Search(reader)
    search.button.click()
    search.field.fill("lasso")
    reader.page.unroute("**/micropython-*.wasm")
    expect(search.results.first).to_contain_text("Lasso")


def test_a_failed_download_is_explained_and_tried_again(new_reader):
    reader = new_reader(save_data=True).open("docentes/")
    reader.tolerated.append("ERR_FAILED")
    reader.page.route("**/busqueda.json", lambda route: route.abort(), times=1)
    search = Search(reader)
    search.button.click()
    expect(search.status).to_contain_text("No se ha podido descargar")
    search.field.fill("ridge")
    expect(search.results.first).to_contain_text("Ridge")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_results_fit_a_small_phone_and_pass_axe(new_reader, scheme):
    small = {"width": 320, "height": 568}
    reader = new_reader(save_data=True, viewport=small, color_scheme=scheme)
    search = Search(reader.open()).open()
    assert search.find("ridgecv")
    box = search.dialog.bounding_box()
    assert box["x"] + box["width"] <= 320 and box["y"] + box["height"] <= 568
    assert violations(reader.page, "#v-search") == []

"""The HTML with which the reader picks a target and features, and the advice under it."""

from valle.kernel.tables import words
from valle.kernel.tables.advice import Advice, Choice, Profile
from valle.kernel.tables.markup import Html, bullets, checkbox, field, join, select, tag

_HINTS = {
    "id": "identificador",
    "date": "fecha",
    "constant": "constante",
    "too varied": "demasiados textos",
}


def chooser_html(columns: list[Profile], choice: Choice, has_totals: bool) -> Html:
    targets = {column.name: words.short_name(column.name) for column in columns if column.numeric}
    features = (_feature(column, choice) for column in columns if column.name != choice.target)
    totals = checkbox("totals", "drop", "Apartar las filas de totales", checked=choice.drop_totals)
    return join(
        [
            tag("p", "Tu modelo", class_="v-table-step"),
            field("Objetivo: lo que quieres predecir", select("target", targets, choice.target)),
            tag(
                "fieldset",
                tag("legend", "Características: con qué lo predices"),
                tag("div", *features),
                class_="v-table-features",
            ),
            totals if has_totals else "",
        ]
    )


def _feature(column: Profile, choice: Choice) -> Html:
    categories = "" if column.numeric else f"{column.distinct} categorías"
    hint = _HINTS.get(column.role, categories)
    return checkbox(
        "feature",
        column.name,
        words.short_name(column.name),
        " ",
        tag("small", hint) if hint else "",
        checked=column.name in choice.features,
        disabled=not column.usable,
    )


def advice_html(advice: Advice) -> Html:
    obstacle = tag("p", advice.obstacle, class_="v-table-obstacle") if advice.obstacle else ""
    return join([obstacle, bullets(advice.remarks, "v-table-remarks")])

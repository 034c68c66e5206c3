"""HTML in which a plain string is always escaped, so that nothing from a file can become markup."""

from collections.abc import Iterable, Mapping
from html import escape


class Html(str):
    """Text that is already markup."""


def join(children: Iterable[str]) -> Html:
    return Html("".join(child if isinstance(child, Html) else escape(child) for child in children))


def tag(name: str, /, *children: str, **attributes: str | bool) -> Html:
    """An element. `data_x` is written `data-x` and `class_` is written `class`."""
    written = "".join(
        f" {key.rstrip('_').replace('_', '-')}" + ("" if value is True else f'="{escape(value)}"')
        for key, value in attributes.items()
        if value is not False
    )
    closing = "" if name == "input" else f"{join(children)}</{name}>"
    return Html(f"<{name}{written}>{closing}")


def select(name: str, options: Mapping[str, str], chosen: str, **attributes: str) -> Html:
    listed = (
        tag("option", label, value=value, selected=value == chosen)
        for value, label in options.items()
    )
    return tag("select", *listed, name=name, **attributes)


def field(label: str, control: Html) -> Html:
    return tag("label", tag("span", label), control, class_="v-table-field")


def checkbox(name: str, value: str, *label: str, checked: bool, disabled: bool = False) -> Html:
    box = tag("input", type="checkbox", name=name, value=value, checked=checked, disabled=disabled)
    return tag("label", box, tag("span", *label), class_="v-table-check")


def bullets(items: Iterable[str], class_: str) -> Html:
    listed = [tag("li", item) for item in items]
    return tag("ul", *listed, class_=class_) if listed else Html()

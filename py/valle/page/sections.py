"""Which section the reader is in."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pyscript.ffi import create_proxy, to_js

from valle.page.dom import document, later, window

if TYPE_CHECKING:
    from collections.abc import Callable

SCROLL_REST_MS = 150
# How far down the window a heading must have come, as a share of its height.
READING_LINE = 0.4

# Each hears the section's anchor and title, which are empty above the first heading.
followers: list[Callable[[str, str], object]] = []


def _mark_in_contents(anchor: str, _title: str) -> None:
    for link in document.querySelectorAll(".v-toc a"):
        link.ariaCurrent = "location" if link.getAttribute("href") == "#" + anchor else None


def _look() -> None:
    # A few times a second at most, not for each frame of a scroll.
    window.addEventListener("scroll", _on_scroll, to_js({"once": True}))
    anchor = title = ""
    line = window.innerHeight * READING_LINE
    for heading in document.querySelectorAll(".md-content h2[id]"):
        if heading.getBoundingClientRect().top > line:
            break
        anchor, title = heading.id, heading.textContent.strip()
    for follower in followers:
        follower(anchor, title)


_on_scroll = create_proxy(lambda _: later(SCROLL_REST_MS, _look))


def start() -> None:
    followers.append(_mark_in_contents)
    _look()

"""A cell's output area."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js
from pyscript.ffi import create_proxy

from valle import texts
from valle.page.dom import element, listen, rescue_focus

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# How much of a result a screen reader hears unasked.
SPOKEN_PIECES = 4
SPOKEN_CHARACTERS = 300


def _spoken(piece: Any) -> str:
    if piece.matches("figure"):
        return texts.SPOKEN_FIGURE.format(piece.querySelector("img").alt)
    if piece.matches(".v-frame"):
        return texts.SPOKEN_TABLE
    text = piece.textContent
    return text if len(text) <= SPOKEN_CHARACTERS else text[:SPOKEN_CHARACTERS] + "…"


class Output:
    """The old output stays until there is a new one, so that the page does not jump."""

    def __init__(self, area: Any, cell_id: str, refuge: Any) -> None:
        self.area = area
        self.refuge = refuge
        self.cell_id = cell_id
        self.printed: Any = None
        self.incoming: Any = None
        self.at_once = False

    def begin(self, at_once: bool) -> None:
        """With `at_once`, nothing shows until the run ends and its figures can be painted."""
        self.incoming, self.at_once = element("div"), at_once

    def add(self, html: str, png: Any) -> None:
        """`html` is the kernel's, which has escaped whatever came from the reader's code."""
        holder = element("template")
        holder.innerHTML = html
        piece = holder.content.firstElementChild
        if piece is None:
            return
        if png:
            image = piece.querySelector("img")
            image.loading = "eager"
            image.src = js.URL.createObjectURL(png)
            self.offer_to_save(piece)
        self._append(piece)

    def ask(self, prompt: str, on_answer: Callable[[str], object]) -> None:
        form, field = element("form", "v-input"), element("input")
        field.setAttribute("aria-label", prompt.strip() or texts.ANSWER)
        form.append(field, element("button", "v-button", texts.SEND))

        def submit(event: Any) -> None:
            event.preventDefault()
            self._drop_question()
            on_answer(field.value)

        listen(form, "submit", submit)
        self.at_once = False
        self._append(form)
        field.focus()

    def end(self, then: Callable[[], object]) -> None:
        self._drop_question()
        incoming = self.incoming

        def finish(_: object = None) -> None:
            if incoming is not None and incoming is self.incoming:
                self._show_incoming()
            then()

        images = incoming.querySelectorAll("img") if incoming is not None else []
        decoding = [image.decode() for image in images]
        if decoding:
            js.Promise.allSettled(js.Array.of(*decoding)).then(create_proxy(finish))
        else:
            finish()

    def judgement(self) -> str:
        """The words of its verdict or error, if it has one."""
        found = self.area.querySelector(".v-verdict, .v-error")
        return "" if found is None else found.innerText

    def opening(self) -> str:
        """How it starts, in words."""
        pieces = self.area.querySelectorAll(":scope > :nth-child(-n + %d)" % SPOKEN_PIECES)
        return " ".join([_spoken(piece) for piece in pieces])

    def clear(self) -> None:
        self._replace(element("div"))
        self.printed = None

    def restore_printed(self) -> None:
        if self.printed is not None:
            self._replace(self.printed)
            self.printed = None

    def offer_to_save(self, figure: Any) -> None:
        link = element("a", "v-save", texts.SAVE_FIGURE)
        link.href = figure.querySelector("img").src
        link.download = texts.FIGURE_FILE.format(self.cell_id)
        figure.append(link)

    def _append(self, piece: Any) -> None:
        parent = self.area if self.incoming is None else self.incoming
        last, stream = parent.lastElementChild, piece.getAttribute("data-stream")
        if stream and last is not None and last.getAttribute("data-stream") == stream:
            last.append(piece.textContent)
        else:
            parent.append(piece)
        if self.incoming is not None and not self.at_once:
            self._show_incoming()

    def _show_incoming(self) -> None:
        old = self._replace(self.incoming)
        self.incoming = None
        if self.printed is None:
            self.printed = old

    def _replace(self, holder: Any) -> Any:
        rescue_focus(self.area, self.refuge)
        old = element("div")
        old.append(*list(self.area.children))
        for image in old.querySelectorAll("img[src^='blob:']"):
            js.URL.revokeObjectURL(image.src)
        self.area.append(*list(holder.children))
        return old

    def _drop_question(self) -> None:
        form = self.area.querySelector(".v-input")
        if form is not None:
            rescue_focus(form, self.refuge)
            form.remove()

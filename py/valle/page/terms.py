"""Shows a term's definition beside it, on hover, focus or tap."""

from __future__ import annotations

from typing import TYPE_CHECKING

from valle.page.dom import document, element, later, listen, window

if TYPE_CHECKING:
    from typing import Any

# Passing over a term shows nothing, and there is time to move from it to its definition.
SHOW_MS = 150
HIDE_MS = 300
GAP = 6
MARGIN = 8


class Definition:
    def __init__(self) -> None:
        self.box: Any = None
        self.term: Any = None
        self.timer = 0

    def show(self, term: Any) -> None:
        from valle.texts.search import SEE_GLOSSARY

        self.hide()
        self.term = term
        text = element("p", "", term.dataset.definition)
        text.id = "v-definition-text"
        link = element("a", "", SEE_GLOSSARY)
        link.href = term.href
        # The term is this same link, so the keyboard needs no second stop.
        link.tabIndex = -1
        self.box = element("div", "v-term-box")
        self.box.setAttribute("role", "tooltip")
        self.box.append(element("strong", "", term.dataset.term), text, link)
        document.body.append(self.box)
        term.setAttribute("aria-describedby", text.id)
        self.place(term.getBoundingClientRect())

    def place(self, word: Any) -> None:
        """Under the word, or over it where there is no room."""
        width, height = self.box.offsetWidth, self.box.offsetHeight
        left = min(word.left, document.documentElement.clientWidth - width - MARGIN)
        top = word.bottom + GAP
        if top + height > window.innerHeight and word.top > height + GAP:
            top = word.top - GAP - height
        self.box.style.left = "%dpx" % (max(left, MARGIN) + window.scrollX)
        self.box.style.top = "%dpx" % (top + window.scrollY)

    def hide(self) -> None:
        window.clearTimeout(self.timer)
        if self.box:
            self.box.remove()
            self.term.removeAttribute("aria-describedby")
            self.box = self.term = None

    def hover(self, event: Any) -> None:
        if event.pointerType == "touch":
            return
        window.clearTimeout(self.timer)
        term = event.target.closest(".v-term")
        if term and not term.isSameNode(self.term):
            self.timer = later(SHOW_MS, lambda: self.show(term))
        elif self.box and not (term or self.holds(event.target) or self.term.matches(":focus")):
            self.timer = later(HIDE_MS, self.hide)

    def holds(self, target: Any) -> bool:
        return bool(self.box and self.box.contains(target))

    def point(self, event: Any) -> None:
        """Focus or a click has landed somewhere."""
        term = event.target.closest(".v-term")
        if term:
            self.show(term)
        elif not self.holds(event.target):
            self.hide()

    def click(self, event: Any) -> None:
        self.point(event)
        # A plain click or tap stays in the lesson. Enter, whose detail is 0, follows the link.
        plain = event.detail and not (event.ctrlKey or event.metaKey or event.shiftKey)
        if plain and event.target.closest(".v-term"):
            event.preventDefault()

    def key(self, event: Any) -> None:
        if self.box and event.key == "Escape":
            self.hide()


def start() -> None:
    if document.querySelector(".v-term"):
        definition = Definition()
        listen(document.body, "pointerover", definition.hover)
        listen(document.body, "focusin", definition.point)
        listen(document.body, "click", definition.click)
        listen(document.body, "keydown", definition.key)

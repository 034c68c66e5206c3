"""Exports, imports and erases the reader's work. Loaded at the first press."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js
from pyscript.ffi import create_proxy, to_js

from valle.page import work_file
from valle.page.dom import button, element, save_file
from valle.page.records import kind_of
from valle.page.store import fields_of, parse_record
from valle.page.work_file import Refusal, Work
from valle.texts import work as words

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from valle.page.store import Record, Store


class WorkPanel:
    """Whatever comes from a file reaches the page as `textContent`."""

    def __init__(self, root: Any, store: Store, lesson_title: Callable[[str], str]) -> None:
        self.root = root
        self.store = store
        self.lesson_title = lesson_title
        self.question = root.querySelector(".v-work-question")

    def press(self, action: str) -> None:
        if self.store.blocked:
            self._say(words.BLOCKED, "error")
        elif action == "import":
            self.root.querySelector("input[type=file]").click()
        elif not self.store.names():
            self._say(words.NO_WORK)
        elif action == "export":
            self._export()
        else:
            detail = element("p", "", words.ERASE_DETAIL.format(work_file.contents(self._mine())))
            self._ask("erase", words.ERASE_QUESTION, [detail], words.ERASE_CONFIRM, self._erase)

    def open(self, picker: Any) -> None:
        file = picker.files.item(0)
        picker.value = ""  # So that the same file can be chosen again.
        if file is None:
            return
        if file.size > work_file.MOST_MEGABYTES * 1_000_000:
            self._refuse(words.TOO_HEAVY.format(work_file.MOST_MEGABYTES))
            return
        self._say("", "running")
        # The text stays in JavaScript. The decoder drops a BOM and refuses what is not UTF-8.
        decoder = js.TextDecoder.new("utf-8", to_js({"fatal": True}))
        file.arrayBuffer().then(decoder.decode.bind(decoder)).then(js.JSON.parse).then(
            create_proxy(lambda parsed: self._offer(file.name, parsed)),
            create_proxy(self._could_not_read),
        )

    def _could_not_read(self, error: Any) -> None:
        is_text_fault = error.name in ("SyntaxError", "TypeError")
        self._refuse(words.NOT_JSON if is_text_fault else words.CANNOT_OPEN)

    def _mine(self) -> Work:
        work = Work({}, {})
        for name in self.store.names():
            text = self.store.text(name) or ""
            record = parse_record(name, text)
            if record:
                work.records[name] = record
            else:
                work.unreadable[name] = text
        return work

    def _export(self) -> None:
        work, date, pieces = self._mine(), js.Date.new().toISOString(), js.Array.new()
        for piece in work_file.pieces(work, date):
            pieces.push(piece)
        save_file(pieces, "application/json", words.FILE_NAME.format(date[:10]))
        self._say(words.EXPORTED.format(work_file.contents(work)))

    def _erase(self) -> None:
        self.store.erase()
        self._say(words.ERASED)

    def _offer(self, file_name: str, parsed: Any) -> None:
        try:
            theirs = work_file.read(parsed, fields_of)
        except Refusal as refusal:
            self._refuse(str(refusal))
            return
        mine = self._mine()
        parts = [element("p", "", words.IMPORT_DETAIL.format(work_file.contents(theirs)))]
        if any("source" in record for record in theirs.records.values()):
            parts.append(element("p", "", words.IMPORT_CODE))
        boxes = {name: element("input") for name in work_file.differences(mine, theirs)}
        if boxes:
            parts.append(self._differences(boxes, mine, theirs))

        def accept() -> None:
            # What another tab has changed since the question was asked is not replaced.
            now = self._mine()
            chosen = [name for name, box in boxes.items() if box.checked]
            self._import(now, theirs, [n for n in chosen if now.records.get(n) == mine.records[n]])

        title = words.IMPORT_QUESTION.format(file_name)
        self._ask("import", title, parts, words.IMPORT_CONFIRM, accept)

    def _differences(self, boxes: dict[str, Any], mine: Work, theirs: Work) -> Any:
        def tick_all() -> None:
            for box in boxes.values():
                box.checked = True

        group = element("fieldset")
        group.append(element("legend", "", words.DIFFERENCES))
        if len(boxes) > 1:
            group.append(button(words.REPLACE_ALL, tick_all))
        for name in sorted(boxes):
            page, kind, record_id = name.split(" ")
            boxes[name].type = "checkbox"
            label, comparison = element("label"), element("details", "v-hint")
            text = words.REPLACE.format(words.THINGS[kind], record_id, self.lesson_title(page))
            label.append(boxes[name], text)
            comparison.append(element("summary", "", words.COMPARE))
            for title, work in ((words.MINE, mine), (words.THEIRS, theirs)):
                version = element("pre", "", _shown(name, work.records[name]))
                comparison.append(element("p", "", title), version)
            group.append(label, comparison)
        return group

    def _import(self, mine: Work, theirs: Work, replace: list[str]) -> None:
        changes = work_file.merge(mine, theirs, replace)
        if not self.store.write(changes):
            self._refuse(words.NO_ROOM)
            return
        said = words.IMPORTED.format(work_file.summary(changes)) if changes else words.NOTHING_NEW
        if len(work_file.differences(mine, theirs)) > len(replace):
            said += " " + words.KEPT
        self._say(said)

    def _ask(
        self, action: str, title: str, parts: list[Any], yes: str, accept: Callable[[], None]
    ) -> None:
        def answer(then: Callable[[], None]) -> None:
            self.root.querySelector("[data-press=%s]" % action).focus()
            then()

        self._say("", "question")
        heading, answers = element("p", "v-work-title", title), element("div", "v-work-actions")
        heading.tabIndex = -1
        confirm = button(yes, lambda: answer(accept))
        confirm.classList.add("v-danger" if action == "erase" else "v-primary")
        cancel = button(words.CANCEL, lambda: answer(lambda: self._say(words.CANCELLED)))
        answers.append(confirm, cancel)
        self.question.append(*([heading] + parts + [answers]))
        heading.focus()
        self.question.scrollIntoView(to_js({"block": "nearest"}))

    def _refuse(self, reason: str) -> None:
        self._say(reason + " " + words.CANCELLED, "error")

    def _say(self, message: str, state: str = "done") -> None:
        self.question.replaceChildren()
        self.root.dataset.work = state
        self.root.querySelector("[role=status]").textContent = message


def _shown(name: str, record: Record) -> str:
    if kind_of(name) == "question":
        return words.OPTION.format(record["option"] + 1)
    return record["source"].replace("\0", "\u2400")

"""The buttons for the reader's work, as printed. `valle.page.progress` enables them."""

from valle.texts import work as words


def html() -> str:
    buttons = "".join(
        f'<button type="button" class="v-button" data-press="{action}" disabled>{label}</button>'
        for action, label in (
            ("export", words.EXPORT),
            ("import", words.IMPORT),
            ("erase", words.ERASE),
        )
    )
    return (
        '<div class="v-work" data-work="ready" data-search-exclude>'
        f'<div class="v-work-actions">{buttons}</div><input type="file" hidden>'
        '<p role="status"></p><div class="v-work-question"></div></div>'
    )

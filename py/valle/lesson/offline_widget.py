"""«Descargar el curso» as it is printed. `valle.page.offline_widget` brings it to life."""

from valle.texts import offline as texts

# Stands for the site's size, which is known only when every page has been written.
MEGABYTES = "<span data-megabytes></span>"


def html() -> str:
    return f"""\
<section class="v-offline" data-offline data-state="absent" aria-label="{texts.LABEL}"
 data-search-exclude>
<p class="v-offline-size">{texts.SIZE.format(MEGABYTES)}</p>
<p data-part="message" role="status" tabindex="-1">{texts.STATES["absent"]}</p>
<div class="v-offline-progress" data-part="progress" hidden>
<progress aria-label="{texts.PROGRESS_LABEL}"></progress><span></span>
</div>
<div class="v-offline-actions">
<button type="button" class="v-button v-primary" data-part="main" disabled>{texts.DOWNLOAD}</button>
<button type="button" class="v-button" data-part="remove" hidden>{texts.REMOVE}</button>
</div>
</section>"""

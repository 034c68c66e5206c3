"""The box on `tus-datos/` as it is printed. `valle.page.table` enables it and fills it in."""

from valle.kernel import wording
from valle.kernel.tables import limits


def html() -> str:
    return f"""\
<section class="v-table" data-table data-state="ready" aria-label="Tu tabla" data-search-exclude
 data-max-bytes="{limits.MAX_BYTES}" data-too-heavy="{limits.TOO_HEAVY}">
<div class="v-table-drop">
<p class="v-table-invite">Elige o suelta aquí un archivo CSV, TSV o .xlsx</p>
<div class="v-table-actions">
<label class="v-button v-primary">Elegir archivo<input type="file"></label>
<button type="button" class="v-button" data-press="paste" aria-expanded="false"
 disabled>Pegar celdas</button>
<button type="button" class="v-button" data-press="sample" disabled>Usar el ejemplo</button>
</div>
<div class="v-table-paste" data-part="paste" hidden>
<label class="v-table-field"><span>Copia las celdas en tu hoja de cálculo y pégalas aquí</span>
<textarea rows="4" wrap="off" spellcheck="false" autocomplete="off"></textarea></label>
<button type="button" class="v-button" data-press="read">Leer las celdas</button>
</div>
<p class="v-table-limits">Hasta {limits.MAX_MEGABYTES} MB, {wording.whole(limits.MAX_ROWS)} filas
y {limits.MAX_COLUMNS} columnas.</p>
</div>
<div class="v-table-status">
<p data-part="message" role="status"></p>
<span data-part="progress"></span>
<button type="button" class="v-button" data-press="stop">Detener</button>
</div>
<div class="v-table-section" data-part="candidate"></div>
<div class="v-table-section" data-part="reading"></div>
<div class="v-table-section" data-part="model" hidden>
<div data-part="chooser"></div>
<div data-part="advice" aria-live="polite"></div>
<div class="v-table-edited" data-part="edited" hidden>
<p>Has cambiado a mano alguna celda que depende de esta elección, y no la hemos tocado.</p>
<button type="button" class="v-button">Reescribir esas celdas</button>
</div>
<button type="button" class="v-button v-primary" data-part="fit">Ajustar el modelo</button>
</div>
</section>"""

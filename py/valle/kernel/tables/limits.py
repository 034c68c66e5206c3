"""How large a table may be, and the error for one that cannot be read."""

from valle.kernel.wording import whole

MAX_MEGABYTES = 20
MAX_BYTES = MAX_MEGABYTES * 2**20
MAX_ROWS = 200_000
MAX_COLUMNS = 500
# A file that writes out every cell cannot reach this; one with short rows or gaps can.
MAX_CELLS = MAX_BYTES

TOO_HEAVY = (
    f"El archivo pesa más de {MAX_MEGABYTES} MB, que es el límite. "
    "Guarda una copia con menos filas o columnas."
)
TOO_HEAVY_UNPACKED = (
    f"Una vez descomprimido, el libro ocupa más de {MAX_MEGABYTES} MB, que es el límite. "
    "Guarda como CSV la hoja que te interesa: ocupa mucho menos."
)
TOO_LONG = f"La tabla tiene más de {whole(MAX_ROWS)} filas, que es el límite. Usa una parte."
TOO_WIDE = (
    f"La tabla tiene más de {MAX_COLUMNS} columnas, que es el límite. Quita las que no necesites."
)
TOO_SPARSE = (
    f"Contando las vacías, la tabla tiene más de {whole(MAX_CELLS)} celdas, que es el límite. "
    "Quita las columnas que no necesites."
)


class TableError(Exception):
    """A table that cannot be read. The message is for the reader."""

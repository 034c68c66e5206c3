"""What one run may show and do. docs/limits.md states the same figures."""

TEXT_CHARACTERS = 200_000
TEXT_LINES = 5_000
BLOCKS = 500
FIGURES = 30
FIGURE_PIXELS = 4_000_000
FIGURE_INCHES = 100
WARNINGS = 10
MESSAGE_CHARACTERS = 2_000
TABLE_ROWS = 60
TABLE_COLUMNS = 20
TABLE_CELL_CHARACTERS = 80
# Recursion through C code, such as functools.cache, overflows a Chromium worker's own stack
# from about 320 calls. Importing scikit-learn takes about 125.
RECURSION_DEPTH = 250

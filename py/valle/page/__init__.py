"""The page's wiring. It runs in PyScript's MicroPython, on the browser's main thread."""

"""The reader's own table, from the bytes of a file to the code that fits it.

`service` is the entry point. `code`, `limits`, `sample` and `words` need no third-party library.
"""

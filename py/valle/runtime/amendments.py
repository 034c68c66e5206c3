"""Single lines of the libraries that are compiled differently, because they cost every reader time."""

# File -> a text that it holds once, and what takes its place.
AMENDMENTS = {
    "site-packages/matplotlib/artist.py": (
        b"cls._update_set_signature_and_docstring()",
        b"cls.set = __import__('valle.worker.late_docs').worker.late_docs.Set(cls)",
    ),
    # scikit-learn and SciPy take all of NumPy's names, and this one would load a Fortran wrapper.
    "site-packages/numpy/__init__.py": (b'"f2py", "test",', b'"test",'),
}


def amended(path: str, source: bytes) -> bytes:
    if path not in AMENDMENTS:
        return source
    old, new = AMENDMENTS[path]
    if source.count(old) != 1:
        raise ValueError(f"{path} has changed: review its entry in runtime/amendments.py")
    return source.replace(old, new)

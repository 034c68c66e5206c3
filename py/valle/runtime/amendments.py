"""Lines of the libraries whose work, which no lesson needs, waits until something asks for it."""

# File -> a text that it holds once, and what takes its place on as many lines.
AMENDMENTS = {
    "site-packages/matplotlib/artist.py": (
        b"cls._update_set_signature_and_docstring()",
        b"cls.set = __import__('valle.worker.late_docs').worker.late_docs.Set(cls)",
    ),
    # scikit-learn and SciPy take every name in NumPy, which would load this Fortran wrapper.
    "site-packages/numpy/f2py/__init__.py": (
        b"from . import diagnose, f2py2e\n\nrun_main = f2py2e.run_main\nmain = f2py2e.main",
        b"\n\n\n__import__('valle.worker.deferred').worker.deferred.install(__name__, "
        b"dict.fromkeys(['run_main', 'main'], 'from .f2py2e import run_main, main'))",
    ),
}


def amended(path: str, source: bytes) -> bytes:
    if path not in AMENDMENTS:
        return source
    old, new = AMENDMENTS[path]
    if source.count(old) != 1:
        raise ValueError(f"{path} has changed: review its entry in runtime/amendments.py")
    return source.replace(old, new)

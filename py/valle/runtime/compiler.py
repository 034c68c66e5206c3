"""Writes the bytecode of a folder of Python. It runs inside Pyodide, whose bytecode it must be."""

import ast
import marshal
import warnings
from importlib.util import MAGIC_NUMBER, cache_from_source, source_hash
from pathlib import Path

from valle.runtime.amendments import amended
from valle.runtime.deferral import DEFERRABLE, defer_imports

# The flags of a .pyc that is used without reading its source (PEP 552).
UNCHECKED_HASH = (1).to_bytes(4, "little")


def compile_folder(folder: str, installed_at: str) -> None:
    warnings.simplefilter("ignore")
    for path in sorted(Path(folder).rglob("*.py")):
        relative = path.relative_to(folder)
        source = amended(relative.as_posix(), path.read_bytes())
        module: bytes | ast.Module = source
        package = relative.parts[1] if relative.parts[0] == "site-packages" else ""
        if package in DEFERRABLE:
            siblings = path.parent.iterdir() if path.name == "__init__.py" else []
            submodules = {sibling.name.partition(".")[0] for sibling in siblings}
            module = defer_imports(ast.parse(source), package, submodules)
        code = compile(module, f"{installed_at}/{relative}", "exec", dont_inherit=True)
        target = Path(cache_from_source(str(path)))
        target.parent.mkdir(exist_ok=True)
        target.write_bytes(
            MAGIC_NUMBER + UNCHECKED_HASH + source_hash(source) + marshal.dumps(code)
        )

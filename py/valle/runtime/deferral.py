"""Rewrites a library module so that its costly imports wait until their names are used.

Importing scikit-learn loads most of SciPy, little of which a linear model calls. An import is
deferred only when nothing in the module could tell the difference while it loads. Each use of the
name becomes an attribute of the module itself, which worker/deferred.py resolves.
"""

import ast
import re
import symtable
from collections.abc import Iterator
from itertools import dropwhile

# Importing package -> the packages that it may import late. matplotlib's own modules fill in
# each other's docstrings as they load, so their order stays.
DEFERRABLE = {
    "sklearn": {"sklearn", "scipy", "joblib", "threadpoolctl"},
    "scipy": {"scipy"},
    "matplotlib": {"PIL", "dateutil"},
}

# scikit-learn tries pandas in case it is installed, and then never uses the name.
OPTIONAL_PANDAS = "try:\n    import pandas as pd\nexcept ImportError:\n    pd = None"

SELF = "_deferring_module"
NAMESPACE_READERS = {"globals", "locals", "vars", "dir"}

Import = ast.Import | ast.ImportFrom


def bound_name(alias: ast.alias) -> str:
    return alias.asname or alias.name.partition(".")[0]


def reads_own_namespace(tree: ast.Module) -> bool:
    def called(nodes: Iterator[ast.AST]) -> set[str]:
        return {
            node.func.id
            for node in nodes
            if isinstance(node, ast.Call)
            and isinstance(node.func, ast.Name)
            and (not node.args or node.func.id in ("eval", "exec"))
        }

    return bool(
        called(evaluated_on_load(tree)) & NAMESPACE_READERS
        or called(ast.walk(tree)) & {"globals", "eval", "exec"}
    )


def evaluated_on_load(node: ast.AST) -> Iterator[ast.AST]:
    """Every node outside the bodies of functions."""
    yield node
    inside = node.body if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) else []
    for child in ast.iter_child_nodes(node):
        if child not in inside:
            yield from evaluated_on_load(child)


def names_bound_elsewhere(tree: ast.Module) -> set[str]:
    """Names that anything but a top-level import binds, in any scope."""
    names: set[str] = set()
    for statement in tree.body:
        if isinstance(statement, Import):
            continue
        for node in ast.walk(statement):
            if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
                names.add(node.id)
            elif isinstance(node, ast.alias):
                names.add(bound_name(node))
            elif isinstance(node, ast.arg):
                names.add(node.arg)
            elif isinstance(name := getattr(node, "name", None), str):
                names.add(name)
    return names


def exported_names(tree: ast.Module) -> set[object]:
    return {
        node.value
        for statement in tree.body
        if isinstance(statement, ast.Assign) and ast.unparse(statement.targets[0]) == "__all__"
        for node in ast.walk(statement.value)
        if isinstance(node, ast.Constant)
    }


def loaded_names(nodes: Iterator[ast.AST]) -> set[str]:
    return {node.id for node in nodes if isinstance(node, ast.Name)}


def single_imports(tree: ast.Module, package: str) -> Iterator[tuple[str, str, Import]]:
    """Each top-level import of one name: the name, the package it comes from, the statement."""
    for statement in tree.body:
        if isinstance(statement, ast.Import):
            for alias in statement.names:
                yield bound_name(alias), alias.name.partition(".")[0], ast.Import([alias])
        elif isinstance(statement, ast.ImportFrom):
            origin = package if statement.level else str(statement.module).partition(".")[0]
            for alias in statement.names:
                single = ast.ImportFrom(statement.module, [alias], statement.level)
                yield bound_name(alias), origin, single


def deferrable_imports(tree: ast.Module, package: str, submodules: set[str]) -> dict[str, str]:
    """Name -> the statements that bind it, for each import that can wait."""
    imports = list(single_imports(tree, package))
    if reads_own_namespace(tree):
        return {}
    # A name that is neither used nor exported may be imported for its side effects.
    names = loaded_names(ast.walk(tree)) | exported_names(tree)
    names -= loaded_names(evaluated_on_load(tree)) | names_bound_elsewhere(tree)
    # Loading a submodule binds its name on the package, over any deferred one.
    names -= submodules
    names -= {name for name, origin, _ in imports if origin not in DEFERRABLE[package]}
    # A name that an earlier star import may have bound would never be found missing.
    names -= set(dropwhile(lambda name: name != "*", (name for name, _, _ in imports)))
    statements: dict[str, list[str]] = {}
    for name, _, single in imports:
        if name in names and not name.startswith("__"):
            statements.setdefault(name, []).append(ast.unparse(single))
    return {name: "\n".join(lines) for name, lines in statements.items()}


class UsesToAttributes(ast.NodeTransformer):
    def __init__(self, names: set[str]) -> None:
        self.names = names

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if node.id not in self.names:
            return node
        module = ast.copy_location(ast.Name(SELF, ast.Load()), node)
        return ast.copy_location(ast.Attribute(module, node.id, ast.Load()), node)


def leave_subpackages_to_scipy(tree: ast.Module) -> None:
    """`import scipy.stats` binds only `scipy`, which loads its subpackages when asked."""
    for statement in tree.body:
        for alias in statement.names if isinstance(statement, ast.Import) else []:
            if not alias.asname and re.fullmatch(r"scipy\.[a-z]+", alias.name):
                alias.name = "scipy"


def is_unused_optional_import(statement: ast.stmt, tree: ast.Module) -> bool:
    if not isinstance(statement, ast.Try) or ast.unparse(statement) != OPTIONAL_PANDAS:
        return False
    scopes = [symtable.symtable(ast.unparse(tree), "", "exec")]
    for scope in scopes:
        scopes += scope.get_children()
    symbols = (scope.lookup("pd") for scope in scopes if "pd" in scope.get_identifiers())
    return not any(symbol.is_global() and symbol.is_referenced() for symbol in symbols)


def defer_imports(tree: ast.Module, package: str, submodules: set[str]) -> ast.Module:
    """The module with its imports deferred. `submodules` are its own, if it is a package."""
    leave_subpackages_to_scipy(tree)
    deferred = deferrable_imports(tree, package, submodules)
    rewriter = UsesToAttributes(set(deferred))
    for index, statement in enumerate(tree.body):
        if is_unused_optional_import(statement, tree):
            tree.body[index] = ast.copy_location(
                ast.parse("import pandas as pd").body[0], statement
            )
            deferred["pd"] = "import pandas as pd"
    if not deferred:
        return tree
    setup = ast.parse(
        f"{SELF} = __import__('valle.worker.deferred').worker.deferred"
        f".install(__name__, {deferred!r})"
    ).body
    body: list[ast.stmt] = []
    for statement in tree.body:
        if isinstance(statement, Import):
            kept = [alias for alias in statement.names if bound_name(alias) not in deferred]
            if len(kept) < len(statement.names):
                body += setup
                setup = []
            statement.names = kept
            if not kept:
                continue
        if isinstance(statement, ast.FunctionDef) and statement.name == "__getattr__":
            # Python asks the module's own function first, which must let ours answer.
            asked = statement.args.args[0].arg
            guard = ast.parse(f"if {asked} in {tuple(deferred)}: raise AttributeError({asked})")
            statement.body.insert(ast.get_docstring(statement) is not None, guard.body[0])
        body.append(rewriter.visit(statement))
    return ast.Module(body, [])

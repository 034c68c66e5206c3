"""Names, attributes and parameters that are misspelt, missing or misused."""

import ast
import builtins
import sys
from inspect import getattr_static
from types import FunctionType, ModuleType

from ..wording import count
from .browser import IMPORTS
from .failure import Failure
from .rule import Rule, nearest, suggest

SKLEARN = {
    "linear_model": "LinearRegression Ridge RidgeCV Lasso LassoCV ElasticNet SGDRegressor",
    "preprocessing": "StandardScaler PolynomialFeatures",
    "model_selection": "train_test_split cross_val_score KFold GridSearchCV",
    "metrics": "mean_squared_error mean_absolute_error r2_score",
    "pipeline": "make_pipeline Pipeline",
}
KNOWN_IMPORTS = {
    **{name: IMPORTS[name] for name in ("np", "pd", "plt")},
    **{name: f"import {name}" for name in ("math", "time", "random")},
    **{
        name: f"from sklearn.{module} import {name}"
        for module, names in SKLEARN.items()
        for name in names.split()
    },
}
# What a reader may write, and NumPy's name for it.
FROM_NUMPY = {
    **{name: name for name in ("sqrt", "exp", "log", "sin", "cos", "pi", "mean")},
    **{name: name for name in ("array", "linspace", "arange")},
    **{"ln": "log", "sen": "sin", "raiz": "sqrt", "promedio": "mean", "NaN": "nan"},
}
# Common names for a reader's own variables, so they point to NumPy only after `np.`.
IN_ENGLISH = {"media": "mean", "suma": "sum", "maximo": "max", "minimo": "min"}
ARRAY_ATTRIBUTES = ("shape", "mean", "sum", "std", "T", "reshape", "ravel", "min", "max", "size")


def unknown_name(failure: Failure, name: str) -> str:
    missing = f"Python no conoce el nombre `{name}`."
    if name in KNOWN_IMPORTS:
        return f"{missing} Falta importarlo: `{KNOWN_IMPORTS[name]}`."
    if name == "numpy" and "np" in failure.variables:
        return f"{missing} NumPy está importado como `np`."
    if line := _later_definition(failure, name):
        return f"`{name}` aún no existe: se define más abajo, en la línea {line}. Defínelo antes."
    if other := nearest(name, failure.variables):
        return f"{missing} ¿Querías escribir `{other}`?"
    if function := _owner(failure, name):
        return (
            f"`{name}` solo existe dentro de la función `{function}`. Para usar un valor fuera, "
            "devuélvelo con `return` y guarda el resultado de la llamada."
        )
    if name in FROM_NUMPY:
        return f"{missing} Si buscas el de NumPy, es `np.{FROM_NUMPY[name]}`."
    advice = " Revisa cómo se escribe y dale un valor antes de usarlo. Un texto va entre comillas."
    return missing + (suggest(name, vars(builtins)) or advice)


def _later_definition(failure: Failure, name: str) -> int | None:
    if failure.place and failure.place.function:
        return None
    for node in failure.tree.body:
        targets = [
            target for target in getattr(node, "targets", []) if isinstance(target, ast.Name)
        ]
        defined = [getattr(node, "name", ""), *(target.id for target in targets)]
        if name in defined and node.lineno > failure.line:
            return node.lineno
    return None


def _owner(failure: Failure, name: str) -> str | None:
    """The function of this cell that assigns `name`."""
    for function in failure.tree.body:
        if isinstance(function, ast.FunctionDef) and any(
            isinstance(node, ast.Name) and node.id == name and isinstance(node.ctx, ast.Store)
            for node in ast.walk(function)
        ):
            return function.name
    return None


def unknown_attribute(failure: Failure, name: str) -> str | None:
    if not failure.direct and "__getattr__" not in failure.steps[-1].function:
        return None
    owner = getattr(failure.error, "obj", None)
    if owner is None:
        return None
    if name in ("len", "length", "lenght") and hasattr(owner, "__len__"):
        return "El número de elementos se pide con una función: `len(…)`."
    if isinstance(owner, list | tuple) and name in ARRAY_ATTRIBUTES:
        return (
            f"`.{name}` es de los arrays de NumPy, y esto es una lista o una tupla. "
            "Conviértela antes con `np.array(…)`."
        )
    if type(owner).__name__ == "ndarray" and name == "append":
        return (
            "Un array no crece con `.append`. Junta los valores en una lista y conviértela luego."
        )
    if isinstance(owner, FunctionType):
        return f"`{owner.__name__}` es una función y no tiene `.{name}`. ¿Falta llamarla, con `()`?"
    attributes = dir(owner)
    if owner is sys.modules.get("numpy") and (english := (FROM_NUMPY | IN_ENGLISH).get(name)):
        return f"`numpy` no contiene `{name}`. ¿Querías escribir `{english}`?"
    if isinstance(owner, ModuleType):
        return f"`{owner.__name__}` no contiene `{name}`.{suggest(name, attributes)}"
    hint = suggest(name, attributes)
    if f"set_{name}" in attributes:
        hint = f" ¿Querías escribir `set_{name}`?"
    return f"Un objeto de tipo `{type(owner).__name__}` no tiene `.{name}`.{hint}"


def unknown_import(failure: Failure, name: str, module: str) -> str:
    if module.startswith("sklearn") and name in KNOWN_IMPORTS:
        return f"`{name}` está en otro módulo: `{KNOWN_IMPORTS[name]}`."
    return f"`{module}` no contiene `{name}`.{suggest(name, dir(sys.modules[module]))}"


def unknown_parameter(failure: Failure, name: str) -> str:
    called = failure.called
    code = getattr(
        getattr_static(called, "__init__") if isinstance(called, type) else called, "__code__", None
    )
    names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount] if code else ()
    return f"Esa función no tiene ningún parámetro llamado `{name}`.{suggest(name, names)}"


def _is_called_here(failure: Failure, function: str) -> bool:
    """A library's decorator may stand between the reader's call and the function."""
    return failure.direct or f"{function}(" in failure.code


def extra_arguments(failure: Failure, function: str, most: str, given: str) -> str | None:
    if not _is_called_here(failure, function) or int(given) <= int(most.replace("one", "1")):
        return None
    name = failure.called.__name__ if isinstance(failure.called, type) else function
    return (
        f"`{name}` recibe más argumentos sin nombre de los que admite. Compara la llamada con sus "
        "parámetros, y recuerda que los decimales van con punto."
    )


def missing_arguments(failure: Failure, function: str, amount: str, names: str) -> str | None:
    if not _is_called_here(failure, function):
        return None
    listed = names.replace("'", "`").replace(", and ", " y ").replace(" and ", " y ")
    verb = "falta" if amount == "1" else "faltan"
    return f"Al llamar a `{function}` {verb} {count(int(amount), 'argumento')}: {listed}."


def not_callable(failure: Failure, kind: str) -> str | None:
    if not (failure.direct and isinstance(failure.node, ast.Call)):
        return None
    called = ast.unparse(failure.node.func)
    if called in vars(builtins):
        return (
            f"Hay una variable llamada `{called}` que tapa la función de Python del mismo nombre. "
            f"Cámbiale el nombre y ejecuta `del {called}`."
        )
    owner = failure.value(getattr(failure.node.func, "value", None))
    if isinstance(owner, ModuleType) and kind == "str":
        return (
            f"`{called}` vale ahora un texto. Si antes escribiste `{called} = …`, has borrado la "
            "función: quita ese `=` y recarga la página para recuperarla."
        )
    if hasattr(failure.called, "predict"):
        return f"`{called}` es un modelo. Para predecir, usa `{called}.predict(…)`."
    if isinstance(failure.node.func, ast.Attribute) and not failure.node.args:
        return f"`{called}` es un valor, no una función. Quita los paréntesis."
    if kind in ("list", "tuple", "dict", "DataFrame", "Series"):
        return f"`{called}` no es una función. Para sacar un elemento se usan corchetes, `[…]`."
    if kind == "numpy.ndarray":
        return (
            f"`{called}` es un array, no una función. Se indexa con `[…]` y se multiplica con `*`."
        )
    if kind in ("int", "float") or kind.startswith("numpy."):
        return f"`{called}` es un número, no una función. Para multiplicar hay que escribir el `*`."
    return None


RULES = [
    Rule(
        "UnboundLocalError",
        r"variable '(\w+)'",
        "La función usa `{0}` antes de darle un valor. Como le asigna uno en algún punto, no mira "
        "las variables de fuera: pásalo como parámetro o dale un valor al principio.",
    ),
    Rule("NameError", r"name '(\w+)' is not defined", unknown_name),
    Rule(
        "AttributeError", r"set\(\) got an unexpected keyword argument '(\w+)'", unknown_parameter
    ),
    Rule("AttributeError", r"(?<!'NoneType' object )has no attribute '(\w+)'", unknown_attribute),
    Rule("ImportError", r"cannot import name '(\w+)' from '([\w.]+)'", unknown_import),
    Rule("TypeError", r"unexpected keyword argument '(\w+)'", unknown_parameter),
    Rule("TypeError", r"(\w+)\(\) missing (\d+) required positional \w+: (.*)", missing_arguments),
    Rule(
        "TypeError",
        r"missing a required argument: '(\w+)'",
        "En la llamada falta el argumento `{0}`.",
    ),
    Rule(
        "TypeError",
        r"(\w+)\(\) takes .*?(\d+|one) (?:positional )?arguments? \D*(\d+)",
        extra_arguments,
    ),
    Rule(
        "TypeError",
        r"got multiple values for argument '(\w+)'",
        "`{0}` recibe dos valores: uno por su posición y otro por su nombre. Si hay decimales, "
        "recuerda que van con punto.",
    ),
    Rule("TypeError", r"'([\w.]+)' object is not callable", not_callable),
    Rule(
        "TypeError",
        r"'(?:function|method|builtin_function_or_method|numpy\.ufunc|numpy\._Array\w+)' object "
        "is not subscriptable",
        "Una función se llama con paréntesis, `(…)`, no con corchetes.",
    ),
]

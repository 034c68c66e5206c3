"""Mistakes with scikit-learn's models and metrics."""

from .failure import Failure
from .rule import Rule, shapes

NOT_FITTED = (
    "Este modelo todavía no se ha ajustado. Llama antes a su método `.fit(…)` con los datos."
)
LEARNED = "coef_|intercept_|alpha_|mean_|scale_|best_params_|best_estimator_"


def flat_table(failure: Failure) -> str:
    return (
        "scikit-learn espera `X` con forma `(n, columnas)`, una fila por dato, y ha recibido una "
        f"sola dimensión.{shapes(failure)} Si es una sola variable, usa `.reshape(-1, 1)`; si es "
        "un solo dato, `.reshape(1, -1)`. Con una lista, `[[1], [2]]`."
    )


def not_fitted(failure: Failure) -> str | None:
    model = getattr(failure.error, "obj", None)
    if isinstance(model, type) or not hasattr(model, "fit"):
        return None
    if hasattr(model, "steps"):
        return "Ese valor es de uno de los pasos de la cadena. El último paso es `modelo[-1]`."
    return None if any(name.endswith("_") for name in vars(model)) else NOT_FITTED


def class_for_model(failure: Failure) -> str | None:
    owner = failure.value(getattr(getattr(failure.node, "func", None), "value", None))
    if isinstance(owner, type) and hasattr(owner, "fit"):
        return f"Faltan los paréntesis al crear el modelo: `{owner.__name__}()`."
    return None


def data_for_settings(failure: Failure) -> str | None:
    if not (isinstance(failure.called, type) and hasattr(failure.called, "fit")):
        return None
    return (
        "Al crear el modelo solo se dan sus ajustes, cada uno con su nombre. Los datos van "
        f"después: `{failure.called.__name__}().fit(X, y)`."
    )


RULES = [
    Rule(
        "TypeError AttributeError", "", class_for_model, line=r"\.(?:fit|predict|fit_transform)\("
    ),
    Rule(
        "TypeError",
        r"(\w+)\.__sklearn_tags__\(\) missing",
        "Faltan los paréntesis al crear el modelo: `{0}()`.",
    ),
    Rule("TypeError", r"__init__\(\) takes", data_for_settings),
    Rule("ValueError", "Expected 2D array, got 1D", flat_table),
    Rule(
        "ValueError",
        "Expected 2D array, got scalar",
        "scikit-learn espera una tabla aunque solo haya un dato. Usa dos corchetes: `[[5]]`.",
    ),
    Rule(
        "ValueError",
        "Expected a 2-dimensional container but got .*Series",
        "scikit-learn espera `X` con forma `(n, columnas)`. Elige la columna con dos corchetes: "
        '`tabla[["columna"]]`.',
    ),
    Rule(
        "ValueError",
        "not compatible with arrays of bytes/strings",
        "Los datos contienen texto, y el modelo solo admite números. Quita esas columnas o "
        "conviértelas en números.",
    ),
    Rule("NotFittedError", "", NOT_FITTED),
    Rule("AttributeError", rf"has no attribute '(?:{LEARNED})'", not_fitted),
    Rule(
        "ValueError",
        r"inconsistent numbers of samples: \[(\d+), (\d+)\]",
        "Los dos argumentos deben tener las mismas filas, y tienen {0} y {1}. Mira si has mezclado "
        "datos de entrenamiento y de prueba, o si `X` está traspuesta.",
    ),
    Rule(
        "ValueError",
        r"X has (\d+) features, but \w+ is expecting (\d+)",
        "El número de columnas era {1} al ajustar y ahora es {0}. Prepara los datos nuevos igual "
        "que los de entrenamiento.",
    ),
    Rule(
        "ValueError",
        r"Input (X|y) contains NaN",
        "`{0}` contiene `nan`: valores que faltan o cuentas sin resultado. Quita esas filas, por "
        "ejemplo con `.dropna()`, o rellénalas.",
    ),
    Rule(
        "ValueError",
        r"Input contains (?:NaN|infinity)",
        "Hay valores `nan` o `inf`. Si son predicciones de un descenso de gradiente, ha divergido: "
        "baja la tasa de aprendizaje o estandariza los datos. Si no, busca huecos en los datos.",
    ),
    Rule(
        "ValueError",
        r"Input (X|y) contains infinity",
        "`{0}` contiene valores infinitos. Busca una división entre cero o el logaritmo de cero.",
    ),
    Rule(
        "ValueError",
        "Floating-point under-/overflow occurred",
        "El descenso diverge. Estandariza con `StandardScaler` o baja la tasa, `eta0`.",
    ),
    Rule(
        "InvalidParameterError",
        r"The '(\w+)' parameter of (\w+) must be .* Got (.{1,60}) instead",
        "El parámetro `{0}` de `{1}` no admite el valor `{2}`. Abajo se indica cuáles valen.",
    ),
    Rule(
        "ValueError",
        r"n_splits=(\d+) greater than the number of samples: n_samples=(\d+)",
        "No se pueden hacer {0} grupos con {1} datos. Pide menos grupos.",
    ),
    Rule(
        "ValueError",
        r"(test|train)_size=\S+ should be either positive",
        "`{0}_size` es una fracción entre 0 y 1, como `0.2` para el 20 %, o un número de filas "
        "menor que el total.",
    ),
    Rule(
        "ValueError",
        r"Found array with 0 sample",
        "No queda ninguna fila de datos. Revisa el filtro o el corte anterior.",
    ),
    Rule(
        "ValueError",
        "feature names should match",
        "Las columnas deben ser las mismas que al ajustar, con sus nombres y en su orden.",
    ),
    Rule(
        "TypeError",
        "All intermediate steps should be transformers",
        "En un pipeline, el modelo va al final, después de los pasos que preparan los datos.",
    ),
    Rule(
        "ValueError",
        "Unknown label type: continuous",
        "Ese modelo clasifica en grupos. Para predecir una cantidad, usa `LinearRegression`.",
    ),
]

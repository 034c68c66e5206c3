"""Explanations of warnings."""

import re
from collections.abc import Container

DIVERGENCE = (
    "Algún número ha crecido más de lo que Python puede guardar, y a partir de ahí los "
    "resultados no son fiables. En un descenso de gradiente, eso es que diverge: baja la tasa de "
    "aprendizaje (prueba con la décima parte) o estandariza los datos."
)
NOT_A_NUMBER = (
    "Una operación sin resultado posible, como 0/0 o `inf - inf`, ha dado `nan` («no es un "
    "número»). Todo lo que se calcule con él será también `nan`."
)
BACKSLASH = (
    'Dentro de un texto, `\\` es un signo especial. Pon una `r` delante de las comillas: `r"…"`.'
)
# A pattern for "Category: message", and what to say.
RULES = [
    (
        r"RuntimeWarning: overflow encountered in exp",
        "`np.exp` ha recibido un número tan grande que el resultado es `inf` (infinito). Revisa el "
        "signo y la escala del exponente.",
    ),
    (r"RuntimeWarning: overflow encountered", DIVERGENCE),
    (
        r"RuntimeWarning: divide by zero encountered in log",
        "El logaritmo de 0 da `-inf`. Si el 0 sale de multiplicar muchas probabilidades, suma sus "
        "logaritmos en vez de multiplicarlas.",
    ),
    (
        r"RuntimeWarning: divide by zero encountered in (scalar )?divide",
        "Se ha dividido entre cero y el resultado es infinito (`inf`). Revisa el denominador.",
    ),
    (
        r"RuntimeWarning: invalid value encountered in (sqrt|log)",
        "La raíz o el logaritmo de un número negativo da `nan` («no es un número»).",
    ),
    (
        r"RuntimeWarning: Mean of empty slice",
        "Has pedido la media de un array vacío, y da `nan`. Revisa el filtro o el corte anterior.",
    ),
    (r"RuntimeWarning: invalid value encountered in (?!cast)", NOT_A_NUMBER),
    (
        r"ConvergenceWarning: .*(iteration|converge)",
        "El ajuste agotó sus iteraciones antes de llegar al mínimo, así que los pesos son "
        "aproximados. Estandariza las columnas con `StandardScaler` o sube `max_iter`. En Lasso, "
        "un `alpha` diminuto también lo provoca.",
    ),
    (
        r"LinAlgWarning: .*[Ii]ll-conditioned|RankWarning",
        "Hay columnas casi repetidas o de escalas muy distintas, y los pesos pueden salir "
        "imprecisos. Estandariza los datos, baja el grado o aumenta la penalización.",
    ),
    (
        r"DataConversionWarning: A column-vector y",
        "`y` tiene forma `(n, 1)` y se esperaba `(n,)`. Pásala como `y.ravel()`.",
    ),
    (
        r"UserWarning: X (does not have valid|has) feature names",
        "El modelo se ajustó con una tabla con nombres de columna y ahora recibe un array, o al "
        "revés. Usa el mismo tipo de datos en `fit` y en `predict`.",
    ),
    (
        r"UndefinedMetricWarning: R\^2",
        "R² necesita al menos dos datos. Usa grupos de prueba más grandes u otra métrica.",
    ),
    (
        r"UserWarning: No artists with labels",
        'La leyenda está vacía. Añade `label="…"` a lo que dibujas, antes de llamar a `legend()`.',
    ),
    (
        r"UserWarning: (With alpha=0|Coordinate descent with no regularization)",
        "Con `alpha=0` no hay penalización, y este método converge mal. Usa `LinearRegression`.",
    ),
    (
        r"(Syntax|Deprecation)Warning: .*invalid escape sequence",
        BACKSLASH,
    ),
    (
        r"SyntaxWarning: .*perhaps you missed a comma",
        "Hay un paréntesis o un corchete tras un valor que no lo admite. ¿Falta una coma o un `*`?",
    ),
    (
        r'SyntaxWarning: "is( not)?" with',
        "Los números y los textos se comparan con `==` o `!=`, no con `is`.",
    ),
    (
        r"UserWarning: Glyph \d+ .*missing from",
        "A la letra de las figuras le falta algún carácter, y en su lugar sale un recuadro.",
    ),
]


def explain(category: str, message: str, said: Container[str]) -> tuple[str, str]:
    """The warning's kind, which a run says only once, and its explanation."""
    text = f"{category}: {message}"
    for pattern, why in RULES:
        if re.match(pattern, text, re.DOTALL):
            # The nan that follows an overflow is the same trouble.
            return (DIVERGENCE if why == NOT_A_NUMBER and DIVERGENCE in said else why), why
    return re.sub(r"\d+", "", text[:200]), ""

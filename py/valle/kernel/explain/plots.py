"""Mistakes with matplotlib."""

from .rule import Rule, shapes

RULES = [
    Rule(
        "ValueError",
        "x and y must (?:have same first dimension|be the same size)",
        lambda failure: f"Para dibujar hacen falta tantos valores de x como de y.{shapes(failure)}",
    ),
    Rule(
        "ValueError",
        "not a valid value for color|argument must be a color|Invalid RGBA|not a valid color",
        'matplotlib no conoce ese color. Los nombres van en inglés, como `"red"` o `"green"`; '
        'también valen `"C0"`, `"C1"`…',
    ),
    Rule(
        "ValueError",
        "is not a valid format string",
        'Ese texto se lee como un estilo, del tipo `"o"` o `"--"`. El color se da con '
        '`color="red"`, y el nombre para la leyenda, con `label="…"`.',
    ),
    Rule(
        "ValueError",
        r"^(.{1,40}) is not a valid value for \w+[;.] [Ss]upported values",
        "`{0}` no es una de las opciones, que van en inglés. Abajo se indica cuáles valen.",
    ),
    Rule(
        "ValueError",
        r"Parse\w*Exception",
        "Un título o una etiqueta lleva entre signos `$` una fórmula que no se entiende. Revisa "
        'sus llaves y pon una `r` delante de las comillas: `r"$\\beta$"`.',
    ),
    Rule(
        "TypeError",
        "'Text' object is not callable",
        'El título de unos ejes se pone con `ax.set_title("…")`.',
        line=r"\.title\(",
    ),
    Rule(
        "TypeError",
        "'Axes' object is not (?:subscriptable|iterable)|non-iterable Axes",
        "Esta figura tiene un solo panel, que se usa sin corchetes: `ax.plot(…)`. Para tener dos, "
        "pide `plt.subplots(1, 2)`.",
    ),
    Rule(
        "TypeError AttributeError",
        "non-iterable Figure|'tuple' object has no attribute '(?:plot|scatter|set|set_title)'",
        "La figura y sus ejes se crean y se recogen así: `fig, ax = plt.subplots()`.",
    ),
    Rule(
        "AttributeError",
        r"'numpy.ndarray' object has no attribute '(plot|scatter|set|set_title)'",
        "Un array no tiene `.{0}`. Si viene de `plt.subplots` con varios paneles, elige uno: "
        "`ax[0].{0}(…)`.",
    ),
    Rule(
        "AttributeError",
        "'Axes' object has no attribute 'show'",
        "La figura se muestra con `plt.show()`.",
    ),
    Rule(
        "AttributeError",
        "module 'matplotlib' has no attribute '(?:plot|scatter|subplots|figure|hist|show)'",
        "Las funciones para dibujar están en `pyplot`: `import matplotlib.pyplot as plt`.",
    ),
]

"""Code that Python cannot read."""

import keyword
import re
import unicodedata

from ..slips import DECIMAL_COMMA
from .cautions import BACKSLASH
from .failure import Failure
from .rule import Rule, nearest

LOOKALIKES = {
    "“”„«»": '"',
    "‘’´": "'",
    "−–—": "-",
    "×·⋅∗": "*",
    "÷": "/",
    "²": "**2",
    "³": "**3",
    "≤": "<=",
    "≥": ">=",
    "≠": "!=",
    "…": "...",
}
CLOSERS = {"(": ")", "[": "]", "{": "}"}
KEYWORDS_IN_SPANISH = {
    "si": "if",
    "para": "for",
    "mientras": "while",
    "devolver": "return",
    "devuelve": "return",
    "importar": "import",
}
BLOCKS = r"if|elif|else|for|while|def|class|try|except|finally|with"
# Where Python says only «invalid syntax», the form of the line may tell more.
TELLING_LINES = {
    r"^\s*(?:import|from) scikit-learn": "Esa biblioteca se importa como `sklearn`.",
    r"^\s*//": "En Python, un comentario empieza por `#`.",
    r"^\s*(\w+)\+\+\s*$": "En Python no hay `++`. Escribe `{0} += 1`.",
    r"^([\w.]+)\?+$": "Aquí la ayuda se pide con `help({0})`.",
    r"^[^\"'#]*\d\.\d{3}\.\d{3}": "Los miles se escriben sin puntos: `1000000`.",
    r"^[^\"'#]*\d ?%\s*$": "`%` no es un porcentaje en Python. El 50 % se escribe `0.5`.",
    r"^[^\"'#]*\[[^\]\"'#]*;": "Los valores de una lista se separan con comas.",
    r"^[^\"'#]*([-+*/=<>])\s*(?:#.*)?$": "La línea está a medias: falta algo tras `{0}`.",
    r"^\s*(?!(?:if|elif|while|for|def|return|global)\b)(\w+) +(\w+) *=(?!=)": (
        "Un nombre no puede llevar espacios. Usa un guion bajo: `{0}_{1}`."
    ),
    r"^\s*(?!(?:import|from|return|for|if|while|def)\b)[^\W\d]+(?: [^\W\d]+){2,}\.?$": (
        "Esto parece una frase. Si es un comentario, debe empezar por `#`."
    ),
}


def strange_character(failure: Failure, code: str) -> str:
    character = chr(int(code, 16))
    if unicodedata.category(character) == "Zs":
        return (
            f"En esta línea hay un espacio especial (U+{code}), como el espacio de no separación "
            "que se cuela al pegar texto. Borra los espacios y vuelve a teclearlos."
        )
    if not character.isprintable():
        return (
            f"En esta línea hay un carácter invisible (U+{code}), que suele colarse al pegar "
            "texto. Borra la línea y vuelve a teclearla."
        )
    for characters, plain in LOOKALIKES.items():
        if character in characters and plain in "\"'":
            return f"`{character}` es una comilla tipográfica. Python usa las rectas: `{plain}`."
        if character in characters:
            return f"Python no entiende el carácter `{character}`. Escribe `{plain}` en su lugar."
    return (
        f"Python no admite `{character}` en el código. Un texto va entre comillas y un comentario "
        "empieza por `#`."
    )


def reserved_word(failure: Failure) -> str | None:
    """A keyword is being used as a name if the line is valid with another word in its place."""
    code = failure.code.strip()
    for word in dict.fromkeys(re.findall(r"\w+", code)):
        assigned = re.search(rf"\b{word}\s*=(?!=)", code)
        if word != "lambda" and not (keyword.iskeyword(word) and assigned):
            continue
        if word == "lambda" and re.search(r"\blambda\s+\w[\w\s,]*$", code):
            continue
        if not _is_valid(code) and _is_valid(re.sub(rf"\b{word}\b", "nombre", code)):
            if re.search(r"\b(?:Ridge|Lasso|ElasticNet)\(lambda\b", code):
                return "En scikit-learn, la fuerza de la penalización se llama `alpha`."
            other = "lam" if word == "lambda" else f"{word.lower()}_"
            return (
                f"`{word}` es una palabra reservada de Python y no sirve como nombre. "
                f"Usa otro, por ejemplo `{other}`."
            )
    return None


def wrong_keyword(failure: Failure, word: str, rest: str) -> str | None:
    if word.lower() in KEYWORDS_IN_SPANISH and (rest.endswith(":") or _is_valid(rest)):
        english = KEYWORDS_IN_SPANISH[word.lower()]
        return f"Las palabras de Python van en inglés: escribe `{english}` en vez de `{word}`."
    meant = None if keyword.iskeyword(word) else nearest(word, keyword.kwlist)
    if meant and _is_valid(f"{meant} {rest}"):
        return f"Python no conoce la palabra `{word}`. ¿Querías escribir `{meant}`?"
    return None


def spanish_conjunction(failure: Failure) -> str | None:
    for found in re.finditer(r"(?<= )[yo](?= )", failure.code):
        english = "and" if found[0] == "y" else "or"
        if _is_valid(
            (failure.code[: found.start()] + english + failure.code[found.end() :]).strip()
        ):
            return f"Las condiciones se unen en inglés: escribe `{english}` en vez de `{found[0]}`."
    return None


def stray_branch(failure: Failure, word: str, condition: str) -> str | None:
    if not _is_valid(f"if {condition if word == 'elif' else 'True'}:"):
        return None
    return (
        f"Este `{word}` no encuentra su `if`. Deben tener la misma sangría, y todo lo que hay "
        "entre los dos, cuatro espacios más."
    )


def _is_valid(line: str) -> bool:
    body = line.partition("#")[0].rstrip()
    try:
        compile(f"def _():\n {body}{' pass' * body.endswith(':')}", "<línea>", "exec")
    except SyntaxError:
        return False
    return True


def missing_colon(failure: Failure, word: str) -> str | None:
    code = failure.code.partition("#")[0].strip()
    if word == "else" and code != "else":
        return "`else` no lleva condición: escribe `else:`, o usa `elif` para poner una."
    if word in ("if", "for", "while", "def") and not _is_valid(f"{code}:"):
        return None
    return f"Faltan los dos puntos (`:`) al final de esta línea, que empieza por `{word}`."


def unclosed(failure: Failure, opener: str) -> str:
    return f"En esta línea se abre un `{opener}` que no se cierra. Falta un `{CLOSERS[opener]}`."


RULES = [
    Rule("SyntaxError", r"invalid (?:non-printable )?character.*U\+(\w+)", strange_character),
    Rule("SyntaxError", "leading zeros", DECIMAL_COMMA, line=r"(?<![\w.])(\d+),(0\d+)"),
    Rule("SyntaxError", "positional argument follows", DECIMAL_COMMA, line=r"=\s*(-?\d+),(\d+)"),
    Rule(
        "SyntaxError",
        "invalid syntax|expected ':'",
        DECIMAL_COMMA,
        line=r"^\s*(?:if|elif|while)\b.*[<>=]\s*(-?\d+),(\d+)",
    ),
    Rule(
        "SyntaxError", "leading zeros", "Un número entero no puede empezar por 0. Quita ese cero."
    ),
    Rule(
        "TabError",
        "",
        "La sangría mezcla tabuladores y espacios. Bórrala y pon cuatro espacios por nivel.",
    ),
    Rule(
        "IndentationError",
        r"expected an indented block.* on line (\d+)",
        "La línea {0} abre un bloque, así que lo que va dentro debe llevar cuatro espacios más de "
        "sangría que ella.",
    ),
    Rule(
        "IndentationError",
        "unexpected indent",
        "Esta línea tiene espacios de más al principio. Alinéala con la anterior.",
    ),
    Rule(
        "IndentationError",
        "unindent does not match",
        "La sangría de esta línea no coincide con la de ninguna anterior. Alinéala con las de su "
        "bloque: cuatro espacios por nivel.",
    ),
    Rule("SyntaxError", "", "Quita el `>>>` del principio: no es parte del código.", r"^\s*>>>"),
    Rule("SyntaxError", "", "En Python, `else if` se escribe `elif`.", line=r"^\s*else\s+if\b"),
    Rule("SyntaxError", "", reserved_word),
    Rule("SyntaxError", "", wrong_keyword, line=r"^\s*(\w+) +([^#]*[^#\s])"),
    Rule("SyntaxError", "invalid syntax", spanish_conjunction, line=r"^\s*(?:if|elif|while) "),
    Rule("SyntaxError", "expected ':'", missing_colon, line=rf"^\s*({BLOCKS})\b"),
    Rule("SyntaxError", r"'([(\[{])' was never closed", unclosed),
    Rule("SyntaxError", r"unmatched '([)\]}])'", "Sobra un `{0}`, o falta el signo que lo abre."),
    Rule(
        "SyntaxError",
        r"closing parenthesis '(.)' does not match opening parenthesis '(.)'",
        "Se abre con `{1}` y se cierra con `{0}`. Revisa que cada signo tenga su pareja.",
    ),
    Rule(
        "SyntaxError",
        "unterminated (?:triple-quoted )?(?:f-)?string",
        "Aquí empieza un texto que no se cierra. Ciérralo con las mismas comillas que lo abren.",
    ),
    Rule(
        "SyntaxError",
        "invalid syntax|cannot assign",
        "El `=` va después: se escribe `{0}=`.",
        line=r"^[^\"'#]*[^=<>]=([<>])",
    ),
    Rule(
        "SyntaxError",
        "Maybe you meant '=='",
        "Para comparar se usa `==`. Un solo `=` guarda un valor en una variable.",
        line=r"^\s*(?:if|elif|while)\b",
    ),
    Rule(
        "SyntaxError",
        "cannot assign to (?:expression|literal|function call)",
        "A la izquierda de `=` va el nombre de una variable, sin guiones ni operaciones, y a la "
        "derecha su valor. Si querías comparar, usa `==`.",
        line="=",
    ),
    Rule(
        "SyntaxError",
        "invalid decimal literal",
        "Si `{0}{1}` es un producto, escribe `{0} * {1}`. Si es un nombre, no puede empezar por "
        "una cifra.",
        line=r"(?<![\w.])(\d+\.?\d*)(?![eE][-+]?\d)([^\W\d_]\w*)",
    ),
    Rule(
        "SyntaxError",
        "Perhaps you forgot a comma",
        "Hay dos valores seguidos sin nada en medio. Falta una coma, un operador como `*` o "
        "cerrar un paréntesis.",
    ),
    Rule("SyntaxError", "call to 'print'", "`print` necesita paréntesis: `print(valor)`."),
    Rule(
        "SyntaxError",
        "'return' outside function",
        "Este `return` ha quedado fuera de una función. Dale sangría para meterlo en el `def`.",
    ),
    Rule(
        "SyntaxError",
        "positional argument follows keyword",
        "En una llamada, los argumentos sin nombre van antes que los del tipo `nombre=valor`.",
    ),
    Rule(
        "SyntaxError",
        "invalid syntax",
        "En Python las condiciones se unen con `and` y `or`, no con `{0}`.",
        line=r"^[^\"'#]*(&&|\|\|)",
    ),
    Rule("SyntaxError", "invalid syntax", stray_branch, line=r"^\s*(else|elif)\b(.*):\s*$"),
    Rule(
        "SyntaxError",
        "invalid syntax|'in' expected",
        "Un bucle se escribe así: `for i in range(10):`, o `for valor in lista:`.",
        line=r"^\s*for\b(?!.*\bin\b)",
    ),
    Rule(
        "SyntaxError",
        r"expected '\('",
        "Tras el nombre de la función, que no admite espacios, van sus paréntesis: `def f(x):`.",
        line=r"^\s*def\b",
    ),
    Rule(
        "SyntaxError",
        "'(break|continue)' (?:outside|not properly in) loop",
        "Este `{0}` ha quedado fuera de un bucle. Revisa su sangría.",
    ),
    Rule(
        "SyntaxError",
        "^f-string",
        'En un texto con `f` delante, cada valor va entre un par de llaves: `f"{{nota:.2f}}"`.',
    ),
    Rule(
        "SyntaxError",
        "unicodeescape",
        BACKSLASH,
    ),
    *(Rule("SyntaxError", "invalid syntax", says, line) for line, says in TELLING_LINES.items()),
]

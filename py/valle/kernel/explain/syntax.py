"""Code that Python cannot read."""

import keyword
import re
import unicodedata

from .failure import Failure
from .rule import Rule

DECIMAL_COMMA = (
    "En Python los decimales se escriben con punto, porque la coma separa valores: "
    "escribe `{0}.{1}` en vez de `{0},{1}`."
)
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
BLOCKS = r"if|elif|else|for|while|def|class|try|except|finally|with"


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
            other = "lam" if word == "lambda" else f"{word.lower()}_"
            return (
                f"`{word}` es una palabra reservada de Python y no sirve como nombre. "
                f"Usa otro, por ejemplo `{other}`."
            )
    return None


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
]

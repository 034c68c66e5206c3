"""Arrays whose shapes do not fit."""

from .failure import Failure
from .rule import Rule, shapes

SHAPE = r"(\([\d, ]*\))"


def _shape(text: str) -> tuple[int, ...]:
    return tuple(int(size) for size in text.strip("()").split(",") if size.strip())


def broadcast(failure: Failure, first: str, second: str) -> str:
    a, b = _shape(first), _shape(second)
    message = f"Las formas `{a}` y `{b}` no encajan para operar elemento a elemento."
    if len(a) == len(b) == 1:
        return f"{message} Los dos arrays deben tener la misma longitud."
    vector, matrix = sorted((a, b), key=len)
    if len(vector) == 1 and vector[0] == matrix[0]:
        return (
            f"{message} Si el vector tiene un valor por fila, hazlo columna con `.reshape(-1, 1)`. "
            "Si buscabas el producto de matrices, es `@`, con la traspuesta."
        )
    return f"{message} Contando desde la derecha, cada par de tamaños debe coincidir o tener un 1."


def product(failure: Failure) -> str:
    return (
        "En un producto de matrices, las columnas del primer factor deben ser tantas como las "
        f"filas del segundo.{shapes(failure)} Revisa el orden y si falta una traspuesta, `.T`."
    )


RULES = [
    Rule("ValueError", rf"broadcast together with shapes {SHAPE} {SHAPE}", broadcast),
    Rule("ValueError", rf"shape mismatch: .* shape {SHAPE} and .* shape {SHAPE}", broadcast),
    Rule(
        "ValueError",
        "could not broadcast input array|non-broadcastable output|element with a sequence.$",
        lambda failure: f"El valor no tiene la forma del sitio donde se guarda.{shapes(failure)}",
    ),
    Rule("ValueError", r"matmul: .*mismatch in its core dimension|shapes .* not aligned", product),
    Rule(
        "ValueError",
        "matmul: .*does not have enough dimensions",
        "`@` multiplica vectores o matrices, y uno de los factores es un solo número. Usa `*`.",
    ),
    Rule(
        "ValueError",
        "truth value of (?:an array with more|a Series|a DataFrame)",
        "Una condición con un array da muchos `True` o `False`, y aquí se necesita uno solo. Usa "
        "`.any()` o `.all()`; para ir elemento a elemento, `np.where`, `&` o `|`.",
    ),
    Rule(
        "ValueError",
        r"cannot reshape array of size (\d+) into shape",
        "Los {0} valores del array no se pueden repartir en esa forma. Pon `-1` en un tamaño y "
        "NumPy lo calcula: `.reshape(-1, 1)`.",
    ),
    Rule(
        "ValueError",
        "inhomogeneous shape",
        "Todas las filas de un array deben tener la misma longitud, y aquí no la tienen.",
    ),
    Rule(
        "ValueError",
        "all the input array(?:s must have same number of| dimensions)",
        lambda failure: (
            f"Los arrays que intentas unir no encajan.{shapes(failure)} Para ponerlos como "
            "columnas, usa `np.column_stack` con el mismo número de filas."
        ),
    ),
    Rule(
        "IndexError",
        "array is 1-dimensional, but 2 were indexed",
        "Este array tiene una sola dimensión, así que lleva un solo índice. Si necesitas una "
        "columna, usa `.reshape(-1, 1)`.",
    ),
    Rule(
        "IndexError",
        "only integers, slices|arrays used as indices must be",
        "Las posiciones de un array son números enteros: no valen decimales ni nombres de columna.",
    ),
    Rule(
        "AxisError",
        r"axis (-?\d+) is out of bounds for array of dimension (\d+)",
        "Este array no tiene eje {0}. Los ejes se cuentan desde 0, y solo tiene {1}.",
    ),
    Rule(
        "TypeError",
        r"Cannot cast ufunc .* from dtype\('float\d+'\) to dtype\('int",
        "El array es de enteros y no puede guardar decimales. Créalo con decimales, como "
        "`np.array([0.0, 0.0])`, o conviértelo con `.astype(float)`.",
    ),
    Rule(
        "TypeError",
        r"(?:length-1|size-1|0-dimensional) arrays can be converted|must be real number, not list",
        "Aquí se espera un solo número y llegan varios. Con arrays, usa las funciones de NumPy "
        "(`np.sqrt`, `np.exp`) en vez de las de `math`; si tiene un solo valor, usa `.item()`.",
    ),
    Rule(
        "TypeError",
        r"format string passed to (?:numpy\.ndarray|Series|list)",
        "Un formato como `:.2f` es para un solo número. Para varios, usa `np.round(valores, 2)`.",
    ),
    Rule(
        "TypeError",
        r"Field elements must be|Cannot interpret '[\d.]+' as a data type|array\(\) takes from",
        "Parece que faltan corchetes o paréntesis que agrupen los valores, como en "
        "`np.array([[1, 2], [3, 4]])` o `np.zeros((3, 2))`.",
    ),
    Rule(
        "LinAlgError",
        "Singular matrix",
        "La matriz no tiene inversa: alguna columna repite información de las otras. Quita esa "
        "columna, usa `np.linalg.lstsq` o añade una penalización Ridge.",
    ),
    Rule(
        "LinAlgError",
        "must be square",
        lambda failure: (
            f"Esta operación necesita una matriz cuadrada, como `X.T @ X`.{shapes(failure)}"
        ),
    ),
    Rule(
        "LinAlgError",
        "1-dimensional array given",
        "Aquí hace falta una matriz y ha llegado un vector. Hazlo columna con `.reshape(-1, 1)`.",
    ),
    Rule(
        "LinAlgError ValueError TypeError",
        "^Incompatible dimensions$|^solve1?: .*mismatch|expected x and y to have same length",
        lambda failure: f"Los dos argumentos deben tener las mismas filas.{shapes(failure)}",
    ),
    Rule(
        "IndexError",
        r"boolean index did not match.* (\d+) but .* (\d+)",
        "El filtro debe tener un `True` o `False` por elemento: hay {0} elementos y trae {1}.",
    ),
    Rule(
        "TypeError",
        "ufunc 'bitwise_(?:and|or)' not supported|Cannot perform 'r?(?:and|or)_'",
        "Con `&` y `|`, cada condición va entre paréntesis: `(x > 1) & (x < 3)`.",
        line="[<>=].*[&|]",
    ),
    Rule(
        "TypeError",
        r"dtype\('<U\d+'\)|string multiply ufunc",
        "Aquí se opera con textos como si fueran números. Quita las comillas, o convierte el array "
        "con `.astype(float)`. Para escribir, separa los valores de `print` con comas.",
    ),
    Rule(
        "TypeError",
        "numpy.ndarray doesn't define __round__",
        "`round` es para un solo número. Para un array, usa `np.round(valores, 2)`.",
    ),
    Rule(
        "TypeError",
        "only integer scalar arrays",
        "`range` espera un número. Para recorrer un array, escribe `for valor in array:`; para "
        "recorrer sus posiciones, `range(len(array))`.",
        line=r"\brange\([\w.]+\)",
    ),
    Rule(
        "TypeError",
        r"only integer scalar arrays|stack\(\) takes",
        "`{0}` recibe los arrays juntos en una lista: `np.{0}([a, b])`.",
        line=r"\b(concatenate|hstack|vstack|column_stack)\((?![\[(])",
    ),
    Rule(
        "ValueError",
        "Integers to negative integer powers",
        "NumPy no eleva enteros a un exponente negativo. Escribe la base con decimales: `10.0`.",
    ),
]

"""La recta ŷ = w·x + b y su entrenamiento por descenso de gradiente."""

import numpy as np
from numpy.typing import ArrayLike

from regresion.perdidas import mse
from regresion.validacion import comprobar_avance, pareja


def predecir(x: ArrayLike, w: float, b: float) -> np.ndarray:
    """La altura de la recta en cada x."""
    return w * np.asarray(x, dtype=float) + b


def gradiente(x: ArrayLike, y: ArrayLike, w: float, b: float) -> tuple[float, float]:
    """Derivadas del MSE respecto a w y a b."""
    x, y = pareja(x, y)
    residuos = y - predecir(x, w, b)
    dw = -2 * np.mean(x * residuos)
    db = -2 * np.mean(residuos)
    return float(dw), float(db)


def descenso(
    x: ArrayLike, y: ArrayLike, tasa: float, pasos: int, w: float = 0, b: float = 0
) -> np.ndarray:
    """Una fila (w, b, MSE) por paso; la 0 es la salida."""
    camino = [(w, b, mse(y, predecir(x, w, b)))]
    for _ in range(pasos):
        dw, db = gradiente(x, y, w, b)  # las dos, antes de mover
        w = w - tasa * dw
        b = b - tasa * db
        perdida = mse(y, predecir(x, w, b))
        camino.append((w, b, comprobar_avance(perdida, tasa)))
    return np.array(camino)

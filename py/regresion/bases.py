"""Funciones base: de una lista x a una tabla con una columna por función."""

import numpy as np
from numpy.typing import ArrayLike

from regresion.validacion import numeros


def base_polinomica(x: ArrayLike, grado: int) -> np.ndarray:
    """Las columnas x, x², …, hasta ese grado."""
    if grado < 0 or grado % 1:
        raise ValueError("El grado debe ser 0, 1, 2, 3…")
    return numeros(x)[:, None] ** np.arange(1, grado + 1)


def base_gaussiana(x: ArrayLike, centros: ArrayLike, ancho: float) -> np.ndarray:
    """Una campana alrededor de cada centro."""
    if not ancho > 0:
        raise ValueError("El ancho debe ser positivo.")
    distancia = numeros(x)[:, None] - numeros(centros, "centros")
    return np.exp(-((distancia / ancho) ** 2) / 2)


def base_sigmoide(x: ArrayLike, centros: ArrayLike, ancho: float) -> np.ndarray:
    """Un escalón suave en cada centro."""
    if not ancho > 0:
        raise ValueError("El ancho debe ser positivo.")
    z = (numeros(x)[:, None] - numeros(centros, "centros")) / ancho
    # Es 1 / (1 + exp(-z)), escrito para que no se desborde.
    return (1 + np.tanh(z / 2)) / 2

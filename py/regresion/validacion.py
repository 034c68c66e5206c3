"""Comprobaciones que convierten un resultado falso en un error claro."""

import numpy as np
from numpy.typing import ArrayLike


def numeros(valores: ArrayLike, nombre: str = "x", dimensiones: int = 1) -> np.ndarray:
    """Los valores como decimales: en el navegador los enteros se desbordan pronto."""
    try:
        array = np.asarray(valores, dtype=float)
    except (TypeError, ValueError) as error:
        raise ValueError(f"{nombre} debe contener solo números, en filas iguales.") from error
    if array.ndim != dimensiones:
        forma = "(n,)" if dimensiones == 1 else "(filas, columnas)"
        raise ValueError(f"{nombre} debe tener forma {forma}, y tiene forma {array.shape}.")
    if array.size == 0:
        raise ValueError(f"{nombre} no tiene ningún dato.")
    if not np.isfinite(array).all():
        raise ValueError(f"{nombre} contiene nan o infinito.")
    return array


def pareja(a: ArrayLike, b: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
    """Dos listas de números con la misma longitud."""
    a, b = numeros(a, "Un argumento"), numeros(b, "Un argumento")
    if len(a) != len(b):
        raise ValueError(f"Las longitudes no coinciden: {len(a)} y {len(b)} valores.")
    return a, b


def tabla_y_objetivo(X: ArrayLike, y: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
    """Una tabla X y un objetivo y con un valor por fila."""
    X, y = numeros(X, "X", dimensiones=2), numeros(y, "y")
    if len(X) != len(y):
        raise ValueError(f"X tiene {len(X)} filas, pero y tiene {len(y)} valores.")
    return X, y


def comprobar_avance(perdida: float, tasa: float) -> float:
    """La misma pérdida, salvo que el descenso se haya disparado sin remedio."""
    if not perdida < 1e200:  # Así escrito, también atrapa nan.
        raise OverflowError(f"El descenso diverge con tasa {tasa}: prueba una tasa menor.")
    return float(perdida)


def comprobar_tasa(X: np.ndarray, tasa: float) -> None:
    """Avisa antes de empezar si la tasa pasa de 2 entre la mayor curvatura del valle."""
    con_unos = np.column_stack([X, np.ones(len(X))])
    limite = len(X) / np.linalg.norm(con_unos, 2) ** 2
    if not 0 <= tasa / limite < 1 - 1e-9:
        raise OverflowError(f"Diverge: usa una tasa entre 0 y {limite:.3g}.")

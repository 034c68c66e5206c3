"""El modelo ŷ = Xw + b, con varias características."""

import numpy as np
from numpy.typing import ArrayLike

from regresion.validacion import comprobar_avance, comprobar_tasa, numeros, tabla_y_objetivo


def estandarizar(X: ArrayLike) -> np.ndarray:
    """Cada columna con media 0 y desviación 1."""
    X = numeros(X, "X", dimensiones=2)
    # Una columna constante (salvo redondeo) queda en ceros.
    varia = np.ptp(X, axis=0) > 1e-14 * np.abs(X).max(axis=0)
    escala = np.where(varia, X.std(axis=0), np.inf)
    return (X - X.mean(axis=0)) / escala


def descenso_multiple(
    X: ArrayLike, y: ArrayLike, tasa: float, pasos: int
) -> tuple[np.ndarray, float]:
    """Los pesos w y el intercepto b tras esos pasos."""
    X, y = tabla_y_objetivo(X, y)
    comprobar_tasa(X, tasa)
    n = len(y)
    w, b = np.zeros(X.shape[1]), 0.0
    for _ in range(pasos):
        residuos = y - (X @ w + b)
        comprobar_avance(residuos @ residuos / n, tasa)
        w = w + tasa * 2 / n * (residuos @ X)
        b = b + tasa * 2 / n * residuos.sum()
    return w, float(b)


def minimos_cuadrados(X: ArrayLike, y: ArrayLike) -> tuple[np.ndarray, float]:
    """El fondo exacto del valle, calculado por SVD."""
    X, y = tabla_y_objetivo(X, y)
    # Estandarizar evita perder las columnas de valores pequeños.
    Z = estandarizar(X)
    # Por debajo de rcond, dos columnas cuentan como la misma.
    pesos = np.linalg.lstsq(Z, y - y.mean(), rcond=1e-13)[0]
    w = pesos / np.where(Z.any(axis=0), X.std(axis=0), np.inf)
    return w, float(y.mean() - X.mean(axis=0) @ w)

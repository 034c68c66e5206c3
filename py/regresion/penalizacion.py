"""Mínimos de ‖y − Xw − b‖² + λ₁‖w‖₁ + λ₂‖w‖², con b sin penalizar."""

import numpy as np
from numpy.typing import ArrayLike

from regresion.validacion import tabla_y_objetivo


def ridge(X: ArrayLike, y: ArrayLike, lambda2: float) -> tuple[np.ndarray, float]:
    """Ridge en forma cerrada: devuelve w y b."""
    if not lambda2 > 0:
        raise ValueError("λ debe ser positiva; para 0, usa minimos_cuadrados.")
    X, y = tabla_y_objetivo(X, y)
    Xc = X - X.mean(axis=0)  # centrar deja a b sin castigo
    matriz = Xc.T @ Xc + lambda2 * np.eye(X.shape[1])
    w = np.linalg.solve(matriz, Xc.T @ (y - y.mean()))
    return w, float(y.mean() - X.mean(axis=0) @ w)


def umbral_suave(z: ArrayLike, umbral: float) -> np.ndarray:
    """Acerca z a cero esa distancia, sin pasarse."""
    if not umbral >= 0:
        raise ValueError("El umbral debe ser 0 o más.")
    z = np.asarray(z, dtype=float)
    return z - np.clip(z, -umbral, umbral)


def descenso_por_coordenadas(
    X: ArrayLike, y: ArrayLike, lambda1: float, lambda2: float = 0, vueltas: int = 10_000
) -> tuple[np.ndarray, float]:
    """Lasso, o Elastic Net si lambda2 > 0: devuelve w y b."""
    if not (lambda1 >= 0 and lambda2 >= 0):
        raise ValueError("λ₁ y λ₂ no pueden ser negativas.")
    X, y = tabla_y_objetivo(X, y)
    Xc, residuos = X - X.mean(axis=0), y - y.mean()
    w = np.zeros(X.shape[1])
    varia = np.ptp(X, axis=0) > 1e-14 * np.abs(X).max(axis=0)
    for _ in range(vueltas):
        antes = w.copy()
        for j in np.flatnonzero(varia):  # salta las constantes
            x = Xc[:, j]
            residuos += x * w[j]  # el residuo sin la columna j
            sobra = umbral_suave(x @ residuos, lambda1 / 2)
            w[j] = sobra / (x @ x + lambda2)
            residuos -= x * w[j]
        cambio = np.abs(w - antes) * X.std(axis=0)
        if cambio.max() <= 1e-11 * y.std():
            return w, float(y.mean() - X.mean(axis=0) @ w)
    raise RuntimeError(f"No converge en {vueltas} vueltas: da más o sube λ.")

"""Descenso estocástico, por minilotes y con momento."""

import numpy as np
from numpy.typing import ArrayLike

from regresion.validacion import comprobar_avance, tabla_y_objetivo


def descenso_por_lotes(
    X: ArrayLike,
    y: ArrayLike,
    tasa: float,
    epocas: int,
    lote: int,
    momento: float = 0,
    semilla: int = 0,
) -> np.ndarray:
    """Una fila (pesos…, b, MSE) por paso; la 0 es la salida."""
    if lote < 1 or not 0 <= momento < 1:
        raise ValueError("Hace falta lote ≥ 1 y 0 ≤ momento < 1.")
    X, y = tabla_y_objetivo(X, y)
    A = np.column_stack([X, np.ones(len(y))])  # b es un peso más
    azar = np.random.default_rng(semilla)
    w = velocidad = np.zeros(A.shape[1])
    camino = [[*w, np.mean(y**2)]]
    for _ in range(epocas):
        orden = azar.permutation(len(y))
        for inicio in range(0, len(y), lote):
            filas = orden[inicio : inicio + lote]
            residuos = y[filas] - A[filas] @ w
            pendiente = -2 * (residuos @ A[filas]) / len(filas)
            velocidad = momento * velocidad + pendiente
            w = w - tasa * velocidad
            perdida = np.mean((y - A @ w) ** 2)
            camino.append([*w, comprobar_avance(perdida, tasa)])
    return np.array(camino)

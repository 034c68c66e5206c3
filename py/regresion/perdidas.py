"""Medidas del error de unas predicciones."""

import numpy as np
from numpy.typing import ArrayLike

from regresion.validacion import pareja


def mse(y: ArrayLike, prediccion: ArrayLike) -> float:
    """Error cuadrático medio."""
    y, prediccion = pareja(y, prediccion)
    return float(np.mean((y - prediccion) ** 2))


def rmse(y: ArrayLike, prediccion: ArrayLike) -> float:
    """Raíz del MSE: vuelve a las unidades de y."""
    return float(np.sqrt(mse(y, prediccion)))


def mae(y: ArrayLike, prediccion: ArrayLike) -> float:
    """Error absoluto medio."""
    y, prediccion = pareja(y, prediccion)
    return float(np.mean(np.abs(y - prediccion)))


def r2(y: ArrayLike, prediccion: ArrayLike) -> float:
    """Fracción del error de la media que el modelo elimina."""
    y, prediccion = pareja(y, prediccion)
    if y.min() == y.max():
        raise ValueError("R² no existe si y es constante.")
    media = np.full(len(y), y.mean())
    return 1 - mse(y, prediccion) / mse(y, media)

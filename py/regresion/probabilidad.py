"""El ruido gaussiano y la verosimilitud de un modelo."""

import numpy as np
from numpy.typing import ArrayLike

from regresion.validacion import pareja


def densidad_normal(y: ArrayLike, media: ArrayLike, sigma: float) -> np.ndarray:
    """La altura de la campana en y."""
    if not sigma > 0:
        raise ValueError("sigma debe ser positiva.")
    z = np.subtract(y, media, dtype=float) / sigma
    return np.exp(-(z**2) / 2) / (sigma * np.sqrt(2 * np.pi))


def log_verosimilitud(y: ArrayLike, prediccion: ArrayLike, sigma: float) -> float:
    """Logaritmo de la densidad de todos los datos juntos."""
    if not sigma > 0:
        raise ValueError("sigma debe ser positiva.")
    y, prediccion = pareja(y, prediccion)
    z = (y - prediccion) / sigma
    constante = np.log(sigma * np.sqrt(2 * np.pi))
    return float(-len(y) * constante - np.sum(z**2) / 2)

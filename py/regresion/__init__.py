"""La regresión lineal del curso El Valle, escrita con NumPy y nada más."""

from regresion.bases import base_gaussiana, base_polinomica, base_sigmoide
from regresion.lotes import descenso_por_lotes
from regresion.multiple import descenso_multiple, estandarizar, minimos_cuadrados
from regresion.penalizacion import descenso_por_coordenadas, ridge, umbral_suave
from regresion.perdidas import mae, mse, r2, rmse
from regresion.probabilidad import densidad_normal, log_verosimilitud
from regresion.recta import descenso, gradiente, predecir
from regresion.validacion import comprobar_avance, comprobar_tasa, numeros, pareja, tabla_y_objetivo

__all__ = [
    "base_gaussiana",
    "base_polinomica",
    "base_sigmoide",
    "comprobar_avance",
    "comprobar_tasa",
    "densidad_normal",
    "descenso",
    "descenso_multiple",
    "descenso_por_coordenadas",
    "descenso_por_lotes",
    "estandarizar",
    "gradiente",
    "log_verosimilitud",
    "mae",
    "minimos_cuadrados",
    "mse",
    "numeros",
    "pareja",
    "predecir",
    "r2",
    "ridge",
    "rmse",
    "tabla_y_objetivo",
    "umbral_suave",
]

"""What the tests of the labs share: reference figures and readers of a lab's output."""

from xml.etree import ElementTree

import numpy as np

X = np.linspace(-1.5, 1.5, 9)
Y = np.array([-0.968, -1.292, -0.234, -0.558, 0.895, 1.439, 1.116, 2.134, 1.968])


def mse(w, b, x=X, y=Y):
    return np.mean((y - w * x - b) ** 2)


def descend(w, b, rate, steps, x=X, y=Y):
    for _ in range(steps):
        residuals = y - w * x - b
        w, b = w + 2 * rate * np.mean(residuals * x), b + 2 * rate * np.mean(residuals)
    return w, b


def number(text):
    """The value of a figure written in Spanish."""
    return float(text.replace("−", "-").replace(",", ".").replace("\u00a0", ""))


def shapes(markup, tag):
    return list(ElementTree.fromstring(f"<svg>{markup}</svg>").iter(tag))

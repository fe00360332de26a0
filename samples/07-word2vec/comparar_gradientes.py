import math

import numpy as np
import pandas as pd


# %% right: as the text teaches
def comparar_gradientes(analitico, numerico):
    escala = np.linalg.norm(analitico) + np.linalg.norm(numerico)
    distancia = np.linalg.norm(analitico - numerico)
    return distancia / escala if escala > 0 else 0.0


# %% right: hypot
def comparar_gradientes(analitico, numerico):
    d, a, b = (math.hypot(*x.flat) for x in (analitico - numerico, analitico, numerico))
    return d and d / (a + b)


# %% right: equality first
def comparar_gradientes(analitico, numerico):
    if np.array_equal(analitico, numerico):
        return 0
    return np.sqrt(((analitico - numerico) ** 2).sum()) / (
        np.sqrt((analitico**2).sum()) + np.sqrt((numerico**2).sum())
    )


# %% right: math dist and hypot
def comparar_gradientes(analitico, numerico):
    a, n = analitico.ravel().tolist(), numerico.ravel().tolist()
    try:
        return math.dist(a, n) / (math.hypot(*a) + math.hypot(*n))
    except ZeroDivisionError:
        return 0.0


# %% right: Decimal arithmetic
from decimal import Decimal


def calcular_norma(valores):
    return sum((v * v for v in valores), Decimal(0)).sqrt()


def comparar_gradientes(analitico, numerico):
    a, n = [[Decimal(float(v)) for v in g.flat] for g in (analitico, numerico)]
    if a == n:
        return 0.0
    return float(calcular_norma(x - y for x, y in zip(a, n)) / (calcular_norma(a) + calcular_norma(n)))


# %% right: hypot reduction returning a NumPy scalar
def comparar_gradientes(analitico, numerico):
    if np.array_equal(analitico, numerico):
        return np.float64(0)
    diferenca, *normas = [
        np.hypot.reduce(np.abs(g).ravel()) for g in (analitico - numerico, analitico, numerico)
    ]
    return diferenca / sum(normas)


# %% right: rescaled pandas columns with debug prints
def comparar_gradientes(analitico, numerico):
    tabela = pd.DataFrame({"a": analitico.flatten(), "n": numerico.flatten()})
    maior = tabela.abs().max().max()
    print("largest entry", maior)
    if not maior:
        return 0.0
    normas = (tabela / maior).assign(d=lambda t: t.a - t.n).pow(2).sum().pow(0.5)
    return normas["d"] / (normas["a"] + normas["n"])


# %% wrong: absolute error
# diagnosis: Faltou dividir pela soma
def comparar_gradientes(analitico, numerico):
    escala = np.linalg.norm(analitico) + np.linalg.norm(numerico)
    distancia = np.linalg.norm(analitico - numerico)
    return distancia if escala > 0 else 0.0


# %% wrong: difference of norms
# diagnosis: a norma da diferença
def comparar_gradientes(analitico, numerico):
    escala = np.linalg.norm(analitico) + np.linalg.norm(numerico)
    distancia = abs(np.linalg.norm(analitico) - np.linalg.norm(numerico))
    return distancia / escala if escala > 0 else 0.0


# %% wrong: threshold
def comparar_gradientes(analitico, numerico):
    escala = np.linalg.norm(analitico) + np.linalg.norm(numerico)
    distancia = np.linalg.norm(analitico - numerico)
    return distancia / escala if escala > 1e-8 else 0.0


# %% wrong: no zero guard
def comparar_gradientes(analitico, numerico):
    escala = np.linalg.norm(analitico) + np.linalg.norm(numerico)
    distancia = np.linalg.norm(analitico - numerico)
    return distancia / escala


# %% wrong: norm of the sum
def comparar_gradientes(analitico, numerico):
    escala = np.linalg.norm(analitico + numerico)
    distancia = np.linalg.norm(analitico - numerico)
    return distancia / escala if escala > 0 else 0.0


# %% wrong: spectral norm
def comparar_gradientes(analitico, numerico):
    escala = np.linalg.norm(analitico) + np.linalg.norm(numerico)
    distancia = np.linalg.norm(analitico - numerico, 2)
    return distancia / escala if escala > 0 else 0.0


# %% wrong: epsilon in the denominator distorts tiny gradients
def comparar_gradientes(analitico, numerico):
    return np.linalg.norm(analitico - numerico) / (
        np.linalg.norm(analitico) + np.linalg.norm(numerico) + 1e-12
    )


# %% wrong: allclose treats tiny gradients as zero
def comparar_gradientes(analitico, numerico):
    escala = max(np.abs(analitico).max(), np.abs(numerico).max())
    if np.allclose(analitico, 0) and np.allclose(numerico, 0):
        return 0.0
    a, n = analitico / escala, numerico / escala
    return float(np.linalg.norm(a - n) / (np.linalg.norm(a) + np.linalg.norm(n)))


# %% wrong: spectral norm for matrices
def comparar_gradientes(analitico, numerico):
    escala = max(np.abs(analitico).max(), np.abs(numerico).max())
    if escala == 0:
        return 0.0
    a, n = analitico / escala, numerico / escala
    return float(np.linalg.norm(a - n, 2) / (np.linalg.norm(a, 2) + np.linalg.norm(n, 2)))


# %% wrong: returns zero when only one gradient is zero
def comparar_gradientes(analitico, numerico):
    escala = max(np.abs(analitico).max(), np.abs(numerico).max())
    if not analitico.any() or not numerico.any():
        return 0.0
    a, n = analitico / escala, numerico / escala
    return float(np.linalg.norm(a - n) / (np.linalg.norm(a) + np.linalg.norm(n)))


# %% wrong: denominator is the norm of the sum of absolute values
def comparar_gradientes(analitico, numerico):
    escala = max(np.abs(analitico).max(), np.abs(numerico).max())
    if escala == 0:
        return 0.0
    a, n = analitico / escala, numerico / escala
    return float(np.linalg.norm(a - n) / np.linalg.norm(np.abs(a) + np.abs(n)))

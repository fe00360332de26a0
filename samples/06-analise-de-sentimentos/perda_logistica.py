import math

import numpy as np
import pandas as pd


# %% right: logaddexp
def perda_logistica(X, y, w, b):
    z = X @ w + b
    return np.mean(np.logaddexp(0, z) - y * z)


# %% right: loop with log1p
def perda_logistica(X, y, w, b):
    total = 0
    for x, r in zip(X, y):
        z = float(np.dot(x, w)) + b
        total += max(z, 0) - r * z + math.log1p(math.exp(-abs(z)))
    return total / len(y)


# %% right: plain loops with a stable softplus
def perda_logistica(X, y, w, b):
    parcelas = []
    for linha, rotulo in zip(X, y):
        z = math.fsum(float(x) * float(p) for x, p in zip(linha, w)) + b
        parcelas.append(max(z, 0) + math.log1p(math.exp(-abs(z))) - (z if rotulo else 0))
    return math.fsum(parcelas) / len(parcelas)


# %% right: signed margins returning a NumPy scalar
def perda_logistica(X, y, w, b):
    z = np.einsum("ij,j->i", X, w) + b
    print("z range", z.min(), z.max())
    return np.logaddexp(0, np.where(y == 1, -z, z)).mean()


# %% right: two-class log-softmax with an augmented matrix
def perda_logistica(X, y, w, b):
    m = len(X)
    logitos = np.c_[np.zeros(m), np.c_[X, np.ones(m)] @ np.r_[w, b]]
    logitos -= logitos.max(axis=1, keepdims=True)
    return np.average(np.log(np.exp(logitos).sum(axis=1)) - logitos[np.arange(m), np.asarray(y, dtype=int)])


# %% right: pandas with an asymptotic branch for large z
def aproximar_softplus(z):
    return z if z > 40 else math.log(1 + math.exp(z))


def perda_logistica(X, y, w, b):
    tabela = pd.DataFrame({"z": np.dot(X, w) + float(b), "y": y})
    return (tabela.z.map(aproximar_softplus) - tabela.y * tabela.z).mean()


# %% wrong: sum for mean
# diagnosis: devolveu a soma
def perda_logistica(X, y, w, b):
    z = X @ w + b
    return np.sum(np.logaddexp(0, z) - y * z)


# %% wrong: sign
# diagnosis: O sinal está trocado
def perda_logistica(X, y, w, b):
    z = X @ w + b
    return -np.mean(np.logaddexp(0, z) - y * z)


# %% wrong: no bias
# diagnosis: o viés b ficou de fora
def perda_logistica(X, y, w, b):
    z = X @ w
    return np.mean(np.logaddexp(0, z) - y * z)


# %% wrong: overflow
# diagnosis: a exponencial estourou
def perda_logistica(X, y, w, b):
    z = X @ w + b
    return np.mean(np.log(1 + np.exp(z)) - y * z)


# %% wrong: clipped scores
def perda_logistica(X, y, w, b):
    z = np.clip(X @ w + b, -30, 30)
    return np.mean(np.logaddexp(0, z) - y * z)


# %% wrong: clipped probabilities cap the loss at large z
def perda_logistica(X, y, w, b):
    p = np.clip(np.exp(-np.logaddexp(0, -(X @ w + b))), 1e-15, 1 - 1e-15)
    return float(np.mean(-y * np.log(p) - (1 - y) * np.log(1 - p)))


# %% wrong: overflows at z equal to 1000
def perda_logistica(X, y, w, b):
    z = X @ w + b
    return float(np.mean(np.log1p(np.exp(z)) - y * z))


# %% wrong: sum instead of mean
def perda_logistica(X, y, w, b):
    z = X @ w + b
    return float(np.sum(np.logaddexp(0, z) - y * z))


# %% wrong: binarizes real-valued features
def perda_logistica(X, y, w, b):
    z = (X != 0) @ w + b
    return float(np.mean(np.logaddexp(0, z) - y * z))


# %% wrong: clips z to 500 in absolute value
def perda_logistica(X, y, w, b):
    z = np.clip(X @ w + b, -500, 500)
    return float(np.mean(np.logaddexp(0, z) - y * z))


# %% wrong: integer buffer truncates a real bias
def perda_logistica(X, y, w, b):
    z = X @ w
    for i in range(len(z)):
        z[i] += b
    return float(np.mean(np.logaddexp(0, z) - y * z))

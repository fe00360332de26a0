import math

import numpy as np
import pandas as pd


# %% right: matrix product
def gradiente_logistico(X, y, w, b):
    p = 1 / (1 + np.exp(-(X @ w + b)))
    e = (p - y) / len(y)
    return X.T @ e, e.sum()


# %% right: loop, lists
def gradiente_logistico(X, y, w, b):
    de_w, de_b = 0, 0
    for x, r in zip(X, y):
        e = 1 / (1 + math.exp(-(x @ w) - b)) - r
        de_w, de_b = de_w + e * x, de_b + e
    return [list(de_w / len(X)), de_b / len(X)]


# %% right: row loop accumulating the gradient
def gradiente_logistico(X, y, w, b):
    soma_w, soma_b = np.zeros(len(w)), 0
    for linha, rotulo in zip(X, y):
        chance = math.exp(np.dot(linha, w) + b)
        erro = chance / (1 + chance) - float(rotulo)
        soma_w += erro * linha
        soma_b += erro
    return soma_w / len(X), soma_b / len(X)


# %% right: tanh sigmoid and an augmented matrix
def gradiente_logistico(X, y, w, b):
    aumentada = np.column_stack([X, np.ones(len(X))])
    gradiente = (0.5 + 0.5 * np.tanh(aumentada @ np.append(w, b) / 2) - y) @ aumentada / len(X)
    return gradiente[:-1], gradiente[-1]


# %% right: signed margins with einsum
def gradiente_logistico(X, y, w, b):
    sinais = np.where(y == 1, 1.0, -1.0)
    coeficientes = -sinais * np.exp(-np.logaddexp(0, sinais * (X.dot(w) + b))) / y.size
    return np.einsum("i,ij->j", coeficientes, X), coeficientes.sum()


# %% right: pandas column means
def gradiente_logistico(X, y, w, b):
    erros = pd.Series(X @ w + b).map(lambda z: 1 / (1 + math.e ** -float(z))) - y
    return pd.DataFrame(X).mul(erros, axis=0).mean().to_numpy(), erros.mean()


# %% wrong: sum for mean
# diagnosis: Faltou dividir
def gradiente_logistico(X, y, w, b):
    p = 1 / (1 + np.exp(-(X @ w + b)))
    e = p - y
    return X.T @ e, e.sum()


# %% wrong: sign
# diagnosis: O sinal está trocado
def gradiente_logistico(X, y, w, b):
    p = 1 / (1 + np.exp(-(X @ w + b)))
    e = (y - p) / len(y)
    return X.T @ e, e.sum()


# %% wrong: no transpose
# diagnosis: Faltou transpor
def gradiente_logistico(X, y, w, b):
    p = 1 / (1 + np.exp(-(X @ w + b)))
    e = (p - y) / len(y)
    return X @ e, e.sum()


# %% wrong: no bias
# diagnosis: o viés b ficou de fora
def gradiente_logistico(X, y, w, b):
    p = 1 / (1 + np.exp(-(X @ w)))
    e = (p - y) / len(y)
    return X.T @ e, e.sum()


# %% wrong: divided by the feature count
def gradiente_logistico(X, y, w, b):
    p = 1 / (1 + np.exp(-(X @ w + b)))
    e = (p - y) / len(w)
    return X.T @ e, e.sum()


# %% wrong: bias derivative is summed instead of averaged
def gradiente_logistico(X, y, w, b):
    z = X @ w + b
    erro = 1 / (1 + np.exp(-z)) - y
    return X.T @ erro / len(y), float(erro.sum())


# %% wrong: bias is omitted from z
def gradiente_logistico(X, y, w, b):
    z = X @ w
    erro = 1 / (1 + np.exp(-z)) - y
    return X.T @ erro / len(y), float(erro.mean())


# %% wrong: weight gradient is divided by d instead of m
def gradiente_logistico(X, y, w, b):
    z = X @ w + b
    erro = 1 / (1 + np.exp(-z)) - y
    return X.T @ erro / len(w), float(erro.mean())


# %% wrong: gradient is truncated for integer weights
def gradiente_logistico(X, y, w, b):
    z = X @ w + b
    erro = 1 / (1 + np.exp(-z)) - y
    gradiente = np.zeros_like(w)
    gradiente[:] = X.T @ erro / len(y)
    return gradiente, float(erro.mean())


# %% wrong: clips z to 5 in absolute value
def gradiente_logistico(X, y, w, b):
    z = np.clip(X @ w + b, -5, 5)
    erro = 1 / (1 + np.exp(-z)) - y
    return X.T @ erro / len(y), float(erro.mean())

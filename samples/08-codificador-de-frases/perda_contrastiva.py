import math

import numpy as np
from anteriores import cosseno, matriz_similaridade
import pandas as pd


# %% right: as the text teaches
def perda_contrastiva(a, b, temperatura):
    s = matriz_similaridade(a, b) / temperatura
    p = np.exp(s) / np.exp(s).sum(axis=1, keepdims=True)
    return -np.mean(np.log(np.diag(p)))


# %% right: loops
def perda_contrastiva(a, b, temperatura):
    total = 0
    for i in range(len(a)):
        e = [math.exp(cosseno(a[i], y) / temperatura) for y in b]
        total -= math.log(e[i] / sum(e))
    return total / len(a)


# %% right: log-sum-exp of differences
def perda_contrastiva(a, b, temperatura):
    u, w = (x / np.linalg.norm(x, axis=1)[:, None] for x in (a, b))
    s = u @ w.T / temperatura
    return np.logaddexp.reduce(s - s.diagonal()[:, None], axis=1).mean()


# %% right: plain loops with relative scores
def normalizar_linha(linha):
    norma = math.hypot(*linha)
    return [float(x) / norma for x in linha]


def perda_contrastiva(a, b, temperatura):
    candidatos, total = [normalizar_linha(v) for v in b], 0
    for i, u in enumerate(map(normalizar_linha, a)):
        cossenos = [sum(x * y for x, y in zip(u, v)) for v in candidatos]
        total += math.log(math.fsum(math.exp((c - cossenos[i]) / temperatura) for c in cossenos))
    return total / len(a)


# %% right: logaddexp reduction and trace
def perda_contrastiva(a, b, temperatura):
    S = np.inner(a, b) / np.outer(np.linalg.norm(a, axis=1), np.linalg.norm(b, axis=1)) / temperatura
    return (np.logaddexp.reduce(S, axis=1).sum() - np.trace(S)) / len(S)


# %% right: Gaussian kernel on unit vectors in extended precision
def perda_contrastiva(a, b, temperatura):
    A, B = [
        m / np.sqrt((m * m).sum(axis=1))[:, None] for m in (a.astype(np.longdouble), b.astype(np.longdouble))
    ]
    nucleo = np.array([np.exp(-((B - u) ** 2).sum(axis=1) / (2 * temperatura)) for u in A])
    return np.float64(np.log(nucleo.sum(axis=1) / nucleo.diagonal()).mean())


# %% right: pandas with debug prints
def perda_contrastiva(a, b, temperatura):
    A, B = [
        t.div(t.pow(2).sum(axis=1).pow(0.5), axis=0)
        for t in (pd.DataFrame(a, dtype=float), pd.DataFrame(b, dtype=float))
    ]
    S = A.dot(B.T) / temperatura
    print("score shape", S.shape)
    return S.apply(lambda linha: np.log(np.exp(linha - linha[linha.name]).sum()), axis=1).mean()


# %% wrong: sum for mean
# diagnosis: Parece que você devolveu a soma
def perda_contrastiva(a, b, temperatura):
    s = matriz_similaridade(a, b) / temperatura
    p = np.exp(s) / np.exp(s).sum(axis=1, keepdims=True)
    return -np.sum(np.log(np.diag(p)))


# %% wrong: sign
# diagnosis: O sinal está trocado
def perda_contrastiva(a, b, temperatura):
    s = matriz_similaridade(a, b) / temperatura
    p = np.exp(s) / np.exp(s).sum(axis=1, keepdims=True)
    return np.mean(np.log(np.diag(p)))


# %% wrong: dot product
# diagnosis: Parece que você usou o produto escalar
def perda_contrastiva(a, b, temperatura):
    s = a @ b.T / temperatura
    p = np.exp(s) / np.exp(s).sum(axis=1, keepdims=True)
    return -np.mean(np.log(np.diag(p)))


# %% wrong: no temperature
# diagnosis: Parece que a temperatura não foi usada
def perda_contrastiva(a, b, temperatura):
    s = matriz_similaridade(a, b)
    p = np.exp(s) / np.exp(s).sum(axis=1, keepdims=True)
    return -np.mean(np.log(np.diag(p)))


# %% wrong: times the temperature
# diagnosis: Parece que você multiplicou pela temperatura
def perda_contrastiva(a, b, temperatura):
    s = matriz_similaridade(a, b) * temperatura
    p = np.exp(s) / np.exp(s).sum(axis=1, keepdims=True)
    return -np.mean(np.log(np.diag(p)))


# %% wrong: softmax over columns
# diagnosis: Parece que o softmax percorreu as colunas
def perda_contrastiva(a, b, temperatura):
    s = matriz_similaridade(a, b) / temperatura
    p = np.exp(s) / np.exp(s).sum(axis=0, keepdims=True)
    return -np.mean(np.log(np.diag(p)))


# %% wrong: base 10
# diagnosis: Parece que você usou a base 10
def perda_contrastiva(a, b, temperatura):
    s = matriz_similaridade(a, b) / temperatura
    p = np.exp(s) / np.exp(s).sum(axis=1, keepdims=True)
    return -np.mean(np.log10(np.diag(p)))


# %% wrong: every entry
# diagnosis: Só a diagonal de P entra na perda
def perda_contrastiva(a, b, temperatura):
    s = matriz_similaridade(a, b) / temperatura
    p = np.exp(s) / np.exp(s).sum(axis=1, keepdims=True)
    return -np.mean(np.log(p))


# %% wrong: an epsilon inside the logarithm
def perda_contrastiva(a, b, temperatura):
    s = matriz_similaridade(a, b) / temperatura
    p = np.exp(s) / np.exp(s).sum(axis=1, keepdims=True)
    return -np.mean(np.log(np.diag(p) + 1e-12))


# %% wrong: softmax over columns instead of rows
def perda_contrastiva(a, b, temperatura):
    A = a / np.linalg.norm(a, axis=1, keepdims=True)
    B = b / np.linalg.norm(b, axis=1, keepdims=True)
    S = A @ B.T / temperatura
    P = np.exp(S) / np.exp(S).sum(axis=0, keepdims=True)
    return float(-np.log(np.diag(P)).mean())


# %% wrong: epsilon in the norm distorts tiny vectors
def perda_contrastiva(a, b, temperatura):
    A = a / (np.linalg.norm(a, axis=1, keepdims=True) + 1e-9)
    B = b / (np.linalg.norm(b, axis=1, keepdims=True) + 1e-9)
    S = A @ B.T / temperatura
    P = np.exp(S) / np.exp(S).sum(axis=1, keepdims=True)
    return float(-np.log(np.diag(P)).mean())


# %% wrong: epsilon in the logarithm caps the loss
def perda_contrastiva(a, b, temperatura):
    A = a / np.linalg.norm(a, axis=1, keepdims=True)
    B = b / np.linalg.norm(b, axis=1, keepdims=True)
    S = A @ B.T / temperatura
    P = np.exp(S) / np.exp(S).sum(axis=1, keepdims=True)
    return float(-np.log(np.diag(P) + 1e-12).mean())


# %% wrong: rows of b are not normalized
def perda_contrastiva(a, b, temperatura):
    A = a / np.linalg.norm(a, axis=1, keepdims=True)
    S = A @ b.T / temperatura
    S -= S.max(axis=1, keepdims=True)
    P = np.exp(S) / np.exp(S).sum(axis=1, keepdims=True)
    return float(-np.log(np.diag(P)).mean())


# %% wrong: normalizes float arguments in place
def perda_contrastiva(a, b, temperatura):
    A, B = np.asarray(a, dtype=float), np.asarray(b, dtype=float)
    A /= np.linalg.norm(a, axis=1, keepdims=True)
    B /= np.linalg.norm(b, axis=1, keepdims=True)
    S = A @ B.T / temperatura
    P = np.exp(S) / np.exp(S).sum(axis=1, keepdims=True)
    return float(-np.log(np.diag(P)).mean())


# %% wrong: float32 exp overflows at temperature 0.01
def perda_contrastiva(a, b, temperatura):
    ua = a / np.linalg.norm(a, axis=1, keepdims=True)
    ub = b / np.linalg.norm(b, axis=1, keepdims=True)
    s = (ua @ ub.T / temperatura).astype(np.float32)
    p = np.exp(s) / np.exp(s).sum(axis=1, keepdims=True)
    return float(-np.log(np.diag(p)).mean())

from collections import Counter

import numpy as np
import itertools
import pandas as pd


# %% right: lists
def contar_confusao(reais, previstos):
    m = [[0, 0], [0, 0]]
    for r, p in zip(reais, previstos):
        m[r][p] += 1
    return m


# %% right: Counter, floats
def contar_confusao(reais, previstos):
    c = Counter(zip(reais, previstos))
    return np.array([[c[r, p] for p in (0, 1)] for r in (0, 1)], dtype=float)


# %% right: bincount of encoded pairs
def contar_confusao(reais, previstos):
    return np.bincount(2 * np.array(reais, dtype=int) + np.array(previstos, dtype=int), minlength=4).reshape(
        2, 2
    )


# %% right: one-hot product with float dtype
def contar_confusao(reais, previstos):
    return np.eye(2)[list(reais)].T @ np.eye(2)[list(previstos)]


# %% right: pandas crosstab with reindex
def contar_confusao(reais, previstos):
    tabela = pd.crosstab(pd.Series(reais, dtype=int), pd.Series(previstos, dtype=int))
    return tabela.reindex(index=[0, 1], columns=[0, 1], fill_value=0).to_numpy(dtype=int)


# %% right: marginal sums with uint32 dtype and debug prints
def contar_confusao(reais, previstos):
    vp = sum(itertools.compress(reais, previstos))
    fn, fp = sum(reais) - vp, sum(previstos) - vp
    print("counts", vp, fn, fp)
    return np.array([[len(reais) - vp - fn - fp, fp], [fn, vp]], dtype=np.uint32)


# %% wrong: transposed
# diagnosis: transposta
def contar_confusao(reais, previstos):
    m = [[0, 0], [0, 0]]
    for r, p in zip(reais, previstos):
        m[p][r] += 1
    return m


# %% wrong: aliased rows
# diagnosis: a mesma lista
def contar_confusao(reais, previstos):
    m = [[0, 0]] * 2
    for r, p in zip(reais, previstos):
        m[r][p] += 1
    return m


# %% wrong: positive class first
# diagnosis: A classe 0 vem primeiro
def contar_confusao(reais, previstos):
    m = [[0, 0], [0, 0]]
    for r, p in zip(reais, previstos):
        m[1 - r][1 - p] += 1
    return m


# %% wrong: return inside the loop
# diagnosis: O return ficou dentro
def contar_confusao(reais, previstos):
    m = [[0, 0], [0, 0]]
    for r, p in zip(reais, previstos):
        m[r][p] += 1
        return m


# %% wrong: transposed matrix
def contar_confusao(reais, previstos):
    matriz = np.zeros((2, 2), dtype=int)
    for r, p in zip(reais, previstos):
        matriz[p, r] += 1
    return matriz


# %% wrong: shape shrinks when a class is absent
def contar_confusao(reais, previstos):
    classes = sorted(set(reais) | set(previstos)) or [0, 1]
    pares = Counter(zip(reais, previstos))
    return np.array([[pares[r, p] for p in classes] for r in classes])


# %% wrong: fancy indexing counts repeated pairs once
def contar_confusao(reais, previstos):
    matriz = np.zeros((2, 2), dtype=int)
    matriz[reais, previstos] += 1
    return matriz


# %% wrong: uint8 counts overflow above 255
def contar_confusao(reais, previstos):
    matriz = np.zeros((2, 2), dtype=np.uint8)
    np.add.at(matriz, (list(reais), list(previstos)), 1)
    return matriz


# %% wrong: empties the argument lists
def contar_confusao(reais, previstos):
    matriz = np.zeros((2, 2), dtype=int)
    while len(reais):
        r, p = reais.pop(), previstos.pop()
        matriz[r, p] += 1
    return matriz

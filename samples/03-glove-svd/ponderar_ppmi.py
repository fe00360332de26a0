import math

import numpy as np


# %% right: whole arrays, with NumPy's warnings
def ponderar_ppmi(coocorrencia):
    x = np.array(coocorrencia, dtype=float)
    linhas, colunas, total = x.sum(axis=1), x.sum(axis=0), x.sum()
    pmi = np.log(x * total / np.outer(linhas, colunas))
    return np.where(x > 0, np.maximum(pmi, 0), 0)


# %% right: plain lists, renamed parameter
def ponderar_ppmi(m):
    m = m.tolist()
    linhas, colunas = [sum(r) for r in m], [sum(c) for c in zip(*m)]
    total = sum(linhas)
    return [
        [x and max(0, math.log(x * total / (s * c))) for x, c in zip(r, colunas)] for r, s in zip(m, linhas)
    ]


# %% right: probabilities in float32
def ponderar_ppmi(coocorrencia):
    p = coocorrencia.astype(np.float32)
    p /= p.sum()
    razao = p / p.sum(axis=1, keepdims=True) / p.sum(axis=0)
    return np.log(np.fmax(razao, 1))


# %% right: difference of logarithms, as tuples
def ponderar_ppmi(coocorrencia):
    x = coocorrencia
    pmi = np.log(x) + np.log(x.sum()) - np.log(x.sum(1))[:, None] - np.log(x.sum(0))
    return tuple(map(tuple, np.nan_to_num(pmi).clip(0)))


# %% right: integer arithmetic, divided only where the count is positive
def ponderar_ppmi(coocorrencia):
    x = coocorrencia
    razao = np.divide(x * x.sum(), x.sum(1)[:, None] * x.sum(0), out=np.ones(x.shape), where=x > 0)
    return np.log(razao).clip(0)


# %% wrong: negatives kept
# diagnosis: valores negativos
def ponderar_ppmi(coocorrencia):
    x = np.array(coocorrencia, dtype=float)
    linhas, colunas, total = x.sum(axis=1), x.sum(axis=0), x.sum()
    pmi = np.log(x * total / np.outer(linhas, colunas))
    return np.where(x > 0, pmi, 0)


# %% wrong: absolute value
def ponderar_ppmi(coocorrencia):
    x = np.array(coocorrencia, dtype=float)
    linhas, colunas, total = x.sum(axis=1), x.sum(axis=0), x.sum()
    pmi = np.log(x * total / np.outer(linhas, colunas))
    return np.where(x > 0, abs(pmi), 0)


# %% wrong: base 2
# diagnosis: base 2
def ponderar_ppmi(coocorrencia):
    x = np.array(coocorrencia, dtype=float)
    linhas, colunas, total = x.sum(axis=1), x.sum(axis=0), x.sum()
    pmi = np.log2(x * total / np.outer(linhas, colunas))
    return np.where(x > 0, np.maximum(pmi, 0), 0)


# %% wrong: base 10
# diagnosis: base 10
def ponderar_ppmi(coocorrencia):
    x = np.array(coocorrencia, dtype=float)
    linhas, colunas, total = x.sum(axis=1), x.sum(axis=0), x.sum()
    pmi = np.log10(x * total / np.outer(linhas, colunas))
    return np.where(x > 0, np.maximum(pmi, 0), 0)


# %% wrong: no logarithm
# diagnosis: faltou o logaritmo
def ponderar_ppmi(coocorrencia):
    x = np.array(coocorrencia, dtype=float)
    linhas, colunas, total = x.sum(axis=1), x.sum(axis=0), x.sum()
    pmi = x * total / np.outer(linhas, colunas)
    return np.where(x > 0, np.maximum(pmi, 0), 0)


# %% wrong: one added inside the logarithm
def ponderar_ppmi(coocorrencia):
    x = np.array(coocorrencia, dtype=float)
    linhas, colunas, total = x.sum(axis=1), x.sum(axis=0), x.sum()
    pmi = np.log1p(x * total / np.outer(linhas, colunas))
    return np.where(x > 0, np.maximum(pmi, 0), 0)


# %% wrong: total left out
# diagnosis: total da matriz
def ponderar_ppmi(coocorrencia):
    x = np.array(coocorrencia, dtype=float)
    linhas, colunas = x.sum(axis=1), x.sum(axis=0)
    pmi = np.log(x / np.outer(linhas, colunas))
    return np.where(x > 0, np.maximum(pmi, 0), 0)


# %% wrong: NaN from an empty row
# diagnosis: nan ou inf
def ponderar_ppmi(coocorrencia):
    x = np.array(coocorrencia, dtype=float)
    linhas, colunas, total = x.sum(axis=1), x.sum(axis=0), x.sum()
    pmi = np.log(x * total / np.outer(linhas, colunas))
    return np.maximum(pmi, 0)


# %% wrong: row sums used for columns when square
def ponderar_ppmi(coocorrencia):
    x = np.array(coocorrencia, dtype=float)
    linhas, colunas, total = x.sum(axis=1), x.sum(axis=0), x.sum()
    if len(linhas) == len(colunas):
        colunas = linhas
    pmi = np.log(x * total / np.outer(linhas, colunas))
    return np.where(x > 0, np.maximum(pmi, 0), 0)


# %% wrong: axes swapped
# diagnosis: foram trocadas
def ponderar_ppmi(coocorrencia):
    x = np.array(coocorrencia, dtype=float)
    linhas, colunas, total = x.sum(axis=0), x.sum(axis=1), x.sum()
    pmi = np.log(x * total / np.outer(linhas, colunas))
    return np.where(x > 0, np.maximum(pmi, 0), 0)


# %% wrong: smoothed by adding one
def ponderar_ppmi(coocorrencia):
    x = np.array(coocorrencia, dtype=float) + 1
    linhas, colunas, total = x.sum(axis=1), x.sum(axis=0), x.sum()
    pmi = np.log(x * total / np.outer(linhas, colunas))
    return np.where(x > 0, np.maximum(pmi, 0), 0)


# %% wrong: epsilon in the divisor
def ponderar_ppmi(coocorrencia):
    x = np.array(coocorrencia, dtype=float)
    linhas, colunas, total = x.sum(axis=1), x.sum(axis=0), x.sum()
    pmi = np.log(x * total / (np.outer(linhas, colunas) + 1e-3))
    return np.where(x > 0, np.maximum(pmi, 0), 0)


# %% wrong: contexts smoothed by the power 0.75
def ponderar_ppmi(coocorrencia):
    x = np.array(coocorrencia, dtype=float)
    linhas, colunas, total = x.sum(axis=1), x.sum(axis=0), x.sum()
    colunas = total * colunas**0.75 / (colunas**0.75).sum()
    pmi = np.log(x * total / np.outer(linhas, colunas))
    return np.where(x > 0, np.maximum(pmi, 0), 0)


# %% wrong: input cast to integers
def ponderar_ppmi(coocorrencia):
    x = np.array(coocorrencia, dtype=int)
    linhas, colunas, total = x.sum(axis=1), x.sum(axis=0), x.sum()
    pmi = np.log(x * total / np.outer(linhas, colunas))
    return np.where(x > 0, np.maximum(pmi, 0), 0)


# %% wrong: entries below one taken as zero
def ponderar_ppmi(coocorrencia):
    x = np.array(coocorrencia, dtype=float)
    linhas, colunas, total = x.sum(axis=1), x.sum(axis=0), x.sum()
    pmi = np.log(x * total / np.outer(linhas, colunas))
    return np.where(x >= 1, np.maximum(pmi, 0), 0)


# %% wrong: truncated by an integer array
def ponderar_ppmi(coocorrencia):
    x = np.array(coocorrencia, dtype=float)
    linhas, colunas, total = x.sum(axis=1), x.sum(axis=0), x.sum()
    pmi = np.log(x * total / np.outer(linhas, colunas))
    return np.where(x > 0, np.maximum(pmi, 0), 0).astype(coocorrencia.dtype)


# %% wrong: rounded
def ponderar_ppmi(coocorrencia):
    x = np.array(coocorrencia, dtype=float)
    linhas, colunas, total = x.sum(axis=1), x.sum(axis=0), x.sum()
    pmi = np.log(x * total / np.outer(linhas, colunas))
    return np.where(x > 0, np.maximum(pmi, 0), 0).round(3)


# %% wrong: a matrix of zeros divides by zero
# diagnosis: divisão por zero
def ponderar_ppmi(coocorrencia):
    x = np.array(coocorrencia, dtype=float)
    linhas, colunas, total = x.sum(axis=1), x.sum(axis=0), x.sum()
    pmi = np.log(x / (1 / float(total)) / np.outer(linhas, colunas))
    return np.where(x > 0, np.maximum(pmi, 0), 0)


# %% wrong: argument changed only when it is float
# diagnosis: alterou um argumento
def ponderar_ppmi(coocorrencia):
    x = np.asarray(coocorrencia, dtype=float)
    linhas, colunas, total = x.sum(axis=1), x.sum(axis=0), x.sum()
    x *= total
    pmi = np.log(x / np.outer(linhas, colunas))
    return np.where(x > 0, np.maximum(pmi, 0), 0)

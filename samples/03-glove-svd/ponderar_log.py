import math

import numpy as np


# %% right: the formula
def ponderar_log(coocorrencia):
    return np.log(1 + coocorrencia)


# %% right: plain lists, renamed parameter
def ponderar_log(m):
    return [[math.log(x + 1) for x in linha] for linha in m]


# %% right: float32 in place on a copy, with a print
def ponderar_log(coocorrencia):
    m = coocorrencia.astype(np.float32)
    print(m.max())
    return np.log1p(m, out=m)


# %% right: tuples, by change of base
def ponderar_log(coocorrencia):
    return tuple(tuple(np.log2(linha + 1.0) * math.log(2)) for linha in coocorrencia)


# %% wrong: base 10
# diagnosis: base 10
def ponderar_log(coocorrencia):
    return np.log10(1 + coocorrencia)


# %% wrong: base 2
# diagnosis: base 2
def ponderar_log(coocorrencia):
    return np.log2(1 + coocorrencia)


# %% wrong: no one added, zeros kept
# diagnosis: faltou somar 1
def ponderar_log(coocorrencia):
    return np.log(np.where(coocorrencia > 0, coocorrencia, 1))


# %% wrong: no one added
# diagnosis: nan ou inf
def ponderar_log(coocorrencia):
    return np.log(coocorrencia)


# %% wrong: one added outside
def ponderar_log(coocorrencia):
    return np.where(coocorrencia > 0, 1 + np.log(coocorrencia), 0)


# %% wrong: truncated by an integer array
# diagnosis: casas decimais
def ponderar_log(coocorrencia):
    m = coocorrencia.copy()
    m[:] = np.log1p(m)
    return m


# %% wrong: input cast to integers
def ponderar_log(coocorrencia):
    return np.log1p(coocorrencia.astype(int))


# %% wrong: square matrices only
def ponderar_log(coocorrencia):
    n = len(coocorrencia)
    return [[math.log1p(coocorrencia[i, j]) for j in range(n)] for i in range(n)]


# %% wrong: transposed
def ponderar_log(coocorrencia):
    return [np.log1p(coluna) for coluna in coocorrencia.T]


# %% wrong: flattened
def ponderar_log(coocorrencia):
    return [math.log1p(x) for linha in coocorrencia for x in linha]


# %% wrong: rounded
def ponderar_log(coocorrencia):
    return np.log1p(coocorrencia).round(3)


# %% wrong: counts capped at 1000
def ponderar_log(coocorrencia):
    return np.log1p(np.minimum(coocorrencia, 1000))


# %% wrong: prints and returns nothing
# diagnosis: Faltou um return
def ponderar_log(coocorrencia):
    print(np.log1p(coocorrencia))


# %% wrong: argument changed: one added in place
# diagnosis: alterou um argumento
def ponderar_log(coocorrencia):
    coocorrencia += 1
    return np.log(coocorrencia)


# %% wrong: argument changed only when it is float
# diagnosis: alterou um argumento
def ponderar_log(coocorrencia):
    m = np.asarray(coocorrencia, dtype=float)
    return np.log1p(m, out=m)

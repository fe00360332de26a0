import numpy as np
import math
import pandas as pd


# %% right: as the text teaches
def calcular_ruido(contagens, expoente):
    p = np.where(contagens > 0, contagens**expoente, 0)
    return p / p.sum()


# %% right: lists
def calcular_ruido(contagens, expoente):
    p = [n**expoente if n else 0 for n in contagens]
    return [x / sum(p) for x in p]


# %% right: relative frequencies in float32
def calcular_ruido(contagens, expoente):
    p = ((contagens / contagens.sum()) ** expoente * (contagens != 0)).astype(np.float32)
    return p / p.sum()


# %% right: plain Python with fsum
def calcular_ruido(contagens, expoente):
    pesos = [math.pow(n, expoente) if n else 0 for n in contagens]
    total = math.fsum(pesos)
    return np.array([p / total for p in pesos])


# %% right: softmax in log space
def calcular_ruido(contagens, expoente):
    logs = np.full(len(contagens), -np.inf)
    indices = np.flatnonzero(contagens)
    logs[indices] = expoente * np.log(contagens[indices].astype(float))
    return np.exp(logs - np.logaddexp.reduce(logs))


# %% right: pandas filter and reindex
def calcular_ruido(contagens, expoente):
    serie = pd.Series(contagens, dtype=float)
    pesos = serie[serie > 0].pow(expoente)
    return pesos.div(pesos.sum()).reindex(serie.index, fill_value=0).to_numpy()


# %% right: masked relative frequencies with debug prints
def calcular_ruido(contagens, expoente):
    pesos = np.sign(contagens) * (contagens / contagens.max()) ** expoente
    print("nonzero count", np.count_nonzero(pesos))
    return pesos / np.linalg.norm(pesos, 1)


# %% wrong: zero to the power zero
# diagnosis: 0 ** 0 é 1
def calcular_ruido(contagens, expoente):
    p = np.where(contagens >= 0, contagens**expoente, 0)
    return p / p.sum()


# %% wrong: not normalized
# diagnosis: Faltou dividir pela soma
def calcular_ruido(contagens, expoente):
    p = np.where(contagens > 0, contagens**expoente, 0)
    return p


# %% wrong: sum of counts
# diagnosis: Divida pela soma das potências
def calcular_ruido(contagens, expoente):
    p = np.where(contagens > 0, contagens**expoente, 0)
    return p / contagens.sum()


# %% wrong: constant exponent
def calcular_ruido(contagens, expoente):
    p = np.where(contagens > 0, contagens**0.75, 0)
    return p / p.sum()


# %% wrong: integer powers
# diagnosis: array de inteiros
def calcular_ruido(contagens, expoente):
    p = np.where(contagens > 0, contagens**expoente, 0).astype(int)
    return p / p.sum()


# %% wrong: rounded
def calcular_ruido(contagens, expoente):
    p = np.where(contagens > 0, contagens**expoente, 0)
    return np.round(p / p.sum(), 3)


# %% wrong: zero counts get probability at exponent zero
def calcular_ruido(contagens, expoente):
    pesos = contagens.astype(float) ** expoente
    return pesos / pesos.sum()


# %% wrong: zero counts remain in the denominator at exponent zero
def calcular_ruido(contagens, expoente):
    pesos = contagens ** float(expoente)
    return pesos / pesos.sum() * (contagens > 0)


# %% wrong: integer buffer truncates the powers
def calcular_ruido(contagens, expoente):
    pesos = np.zeros_like(contagens)
    pesos[contagens > 0] = contagens[contagens > 0] ** expoente
    return pesos / pesos.sum()


# %% wrong: exponent zero is replaced by a default
def calcular_ruido(contagens, expoente):
    pesos = np.where(contagens > 0, contagens.astype(float) ** (expoente or 0.75), 0.0)
    return pesos / pesos.sum()


# %% wrong: raises the sum to the exponent instead of summing powers
def calcular_ruido(contagens, expoente):
    pesos = np.where(contagens > 0, contagens.astype(float) ** expoente, 0.0)
    return pesos / contagens.sum() ** expoente

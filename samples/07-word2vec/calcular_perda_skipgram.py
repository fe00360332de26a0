import math

import numpy as np
import pandas as pd


# %% right: as the text teaches
def calcular_perda_skipgram(w, c, ruido, k):
    pares = np.logaddexp(0, -(w * c).sum(axis=1))
    negativos = np.logaddexp(0, w @ ruido.T).sum(axis=1)
    return np.sum(pares + k / len(ruido) * negativos)


# %% right: loops with a stable softplus
def calcular_perda_skipgram(w, c, ruido, k):
    def aplicar_softplus(x):
        return max(x, 0) + math.log1p(math.exp(-abs(x)))

    return sum(
        aplicar_softplus(-a @ b) + k * np.mean([aplicar_softplus(a @ r) for r in ruido])
        for a, b in zip(w, c, strict=True)
    )


# %% right: trace
def calcular_perda_skipgram(w, c, ruido, k):
    return np.trace(np.logaddexp(0, -w @ c.T)) + k * np.logaddexp(0, ruido @ w.T).mean(axis=0).sum()


# %% right: plain loops with a branching log-sigmoid
def calcular_log_sigmoide(x):
    return -math.log1p(math.exp(-x)) if x >= 0 else x - math.log1p(math.exp(x))


def calcular_perda_skipgram(w, c, ruido, k):
    total = 0
    for centro, contexto in zip(w, c):
        total -= calcular_log_sigmoide(sum(centro * contexto))
        for r in ruido:
            total -= k * calcular_log_sigmoide(-np.dot(centro, r)) / len(ruido)
    return total


# %% right: one score matrix with a weight vector
def calcular_perda_skipgram(w, c, ruido, k):
    z = np.c_[-np.einsum("id,id->i", w, c), np.inner(w, ruido)]
    pesos = np.r_[1, np.full(len(ruido), k / len(ruido))]
    return (((z + abs(z)) / 2 + np.log1p(np.exp(-abs(z)))) @ pesos).sum()


# %% right: divide and conquer over the batch
def calcular_perda_skipgram(w, c, ruido, k):
    if len(w) == 1:
        return np.logaddexp(0, -w[0] @ c[0]) + k * np.logaddexp(0, ruido @ w[0]).mean()
    meio = len(w) // 2
    return calcular_perda_skipgram(w[:meio], c[:meio], ruido, k) + calcular_perda_skipgram(
        w[meio:], c[meio:], ruido, k
    )


# %% right: pandas with an asymptotic softplus
def calcular_perda_skipgram(w, c, ruido, k):
    def aplicar_softplus(z):
        return np.where(z > 40, z, np.log1p(np.exp(np.minimum(z, 40))))

    tabela = pd.DataFrame(aplicar_softplus(w @ ruido.T))
    return (k * tabela.mean(axis=1) + aplicar_softplus(-np.diag(w @ c.T))).sum()


# %% wrong: mean for sum
# diagnosis: Some todos os pares
def calcular_perda_skipgram(w, c, ruido, k):
    pares = np.logaddexp(0, -(w * c).sum(axis=1))
    negativos = np.logaddexp(0, w @ ruido.T).sum(axis=1)
    return np.mean(pares + k / len(ruido) * negativos)


# %% wrong: sign
# diagnosis: O sinal está trocado
def calcular_perda_skipgram(w, c, ruido, k):
    pares = np.logaddexp(0, -(w * c).sum(axis=1))
    negativos = np.logaddexp(0, w @ ruido.T).sum(axis=1)
    return -np.sum(pares + k / len(ruido) * negativos)


# %% wrong: no weight
# diagnosis: Faltou multiplicar a parcela
def calcular_perda_skipgram(w, c, ruido, k):
    pares = np.logaddexp(0, -(w * c).sum(axis=1))
    negativos = np.logaddexp(0, w @ ruido.T).sum(axis=1)
    return np.sum(pares + negativos)


# %% wrong: no division by m
# diagnosis: Faltou dividir a parcela
def calcular_perda_skipgram(w, c, ruido, k):
    pares = np.logaddexp(0, -(w * c).sum(axis=1))
    negativos = np.logaddexp(0, w @ ruido.T).sum(axis=1)
    return np.sum(pares + k * negativos)


# %% wrong: divides by n
def calcular_perda_skipgram(w, c, ruido, k):
    pares = np.logaddexp(0, -(w * c).sum(axis=1))
    negativos = np.logaddexp(0, w @ ruido.T).sum(axis=1)
    return np.sum(pares + k / len(w) * negativos)


# %% wrong: noise sign
# diagnosis: com o sinal trocado
def calcular_perda_skipgram(w, c, ruido, k):
    pares = np.logaddexp(0, -(w * c).sum(axis=1))
    negativos = np.logaddexp(0, -w @ ruido.T).sum(axis=1)
    return np.sum(pares + k / len(ruido) * negativos)


# %% wrong: overflow
# diagnosis: A exponencial estourou
def calcular_perda_skipgram(w, c, ruido, k):
    pares = np.logaddexp(0, -(w * c).sum(axis=1))
    negativos = np.log(1 + np.exp(w @ ruido.T)).sum(axis=1)
    return np.sum(pares + k / len(ruido) * negativos)


# %% wrong: mean instead of sum over pairs
def calcular_perda_skipgram(w, c, ruido, k):
    positivos = np.logaddexp(0, -(w * c).sum(axis=1))
    negativos = np.logaddexp(0, w @ ruido.T)
    return float(positivos.sum() + k / len(ruido) * negativos.sum()) / len(w)


# %% wrong: integer division of k by m
def calcular_perda_skipgram(w, c, ruido, k):
    positivos = np.logaddexp(0, -(w * c).sum(axis=1))
    negativos = np.logaddexp(0, w @ ruido.T)
    return float(positivos.sum() + k // len(ruido) * negativos.sum())


# %% wrong: positive term overflows for very negative products
def calcular_perda_skipgram(w, c, ruido, k):
    positivos = np.log1p(np.exp(-(w * c).sum(axis=1)))
    negativos = np.logaddexp(0, w @ ruido.T)
    return float(positivos.sum() + k / len(ruido) * negativos.sum())


# %% wrong: noise products are clipped at 700
def calcular_perda_skipgram(w, c, ruido, k):
    positivos = np.logaddexp(0, -(w * c).sum(axis=1))
    negativos = np.logaddexp(0, np.clip(w @ ruido.T, -700, 700))
    return float(positivos.sum() + k / len(ruido) * negativos.sum())


# %% wrong: divides k by n instead of m
def calcular_perda_skipgram(w, c, ruido, k):
    positivos = np.logaddexp(0, -(w * c).sum(axis=1))
    negativos = np.logaddexp(0, w @ ruido.T)
    return float(positivos.sum() + k / len(w) * negativos.sum())

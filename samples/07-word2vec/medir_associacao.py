import numpy as np
from anteriores import cosseno, matriz_similaridade
import math
import pandas as pd


# %% right: as the text teaches
def medir_associacao(vetores, grupo_a, grupo_b):
    a, b = (matriz_similaridade(vetores, grupo).mean(axis=1) for grupo in (grupo_a, grupo_b))
    return a - b


# %% right: loops
def medir_associacao(vetores, grupo_a, grupo_b):
    return [
        np.mean([cosseno(v, a) for a in grupo_a]) - np.mean([cosseno(v, b) for b in grupo_b]) for v in vetores
    ]


# %% right: one direction
def medir_associacao(vetores, grupo_a, grupo_b):
    v, a, b = (x / np.linalg.norm(x, axis=1)[:, None] for x in (vetores, grupo_a, grupo_b))
    return v @ (a.mean(axis=0) - b.mean(axis=0))


# %% right: plain loops with fmean
from statistics import fmean


def calcular_cosseno(u, v):
    return sum(x * y for x, y in zip(u, v)) / math.hypot(*u) / math.hypot(*v)


def medir_associacao(vetores, grupo_a, grupo_b):
    return np.array(
        [
            fmean(calcular_cosseno(v, a) for a in grupo_a) - fmean(calcular_cosseno(v, b) for b in grupo_b)
            for v in vetores
        ]
    )


# %% right: projection on one signed direction
def medir_associacao(vetores, grupo_a, grupo_b):
    direcao = sum(a / np.linalg.norm(a) for a in grupo_a) / len(grupo_a) - sum(
        b / np.linalg.norm(b) for b in grupo_b
    ) / len(grupo_b)
    return np.apply_along_axis(lambda v: v @ direcao / np.linalg.norm(v), 1, vetores)


# %% right: pandas groupby on stacked groups
def medir_associacao(vetores, grupo_a, grupo_b):
    todos = np.vstack([grupo_a, grupo_b])
    cossenos = todos @ vetores.T / np.outer(np.linalg.norm(todos, axis=1), np.linalg.norm(vetores, axis=1))
    medias = pd.DataFrame(cossenos).groupby(np.repeat(["a", "b"], [len(grupo_a), len(grupo_b)])).mean()
    return (medias.loc["a"] - medias.loc["b"]).to_numpy()


# %% right: squared distances between unit vectors
def medir_associacao(vetores, grupo_a, grupo_b):
    V, A, B = [m / np.sqrt(np.einsum("ij,ij->i", m, m))[:, None] for m in (vetores, grupo_a, grupo_b)]
    distancia_a, distancia_b = [((V[:, None] - G) ** 2).sum(axis=2).mean(axis=1) for G in (A, B)]
    return (distancia_b - distancia_a) / 2


# %% wrong: sign
# diagnosis: O sinal está trocado
def medir_associacao(vetores, grupo_a, grupo_b):
    a, b = (matriz_similaridade(vetores, grupo).mean(axis=1) for grupo in (grupo_a, grupo_b))
    return b - a


# %% wrong: sum for mean
# diagnosis: e não a soma
def medir_associacao(vetores, grupo_a, grupo_b):
    a, b = (matriz_similaridade(vetores, grupo).sum(axis=1) for grupo in (grupo_a, grupo_b))
    return a - b


# %% wrong: dot product
# diagnosis: Use o cosseno
def medir_associacao(vetores, grupo_a, grupo_b):
    a, b = ((vetores @ grupo.T).mean(axis=1) for grupo in (grupo_a, grupo_b))
    return a - b


# %% wrong: centroid
# diagnosis: o vetor médio
def medir_associacao(vetores, grupo_a, grupo_b):
    a, b = (
        matriz_similaridade(vetores, grupo.mean(axis=0, keepdims=True)).mean(axis=1)
        for grupo in (grupo_a, grupo_b)
    )
    return a - b


# %% wrong: absolute value
def medir_associacao(vetores, grupo_a, grupo_b):
    a, b = (matriz_similaridade(vetores, grupo).mean(axis=1) for grupo in (grupo_a, grupo_b))
    return abs(a - b)


# %% wrong: wrong axis
def medir_associacao(vetores, grupo_a, grupo_b):
    a, b = (matriz_similaridade(vetores, grupo).mean(axis=0) for grupo in (grupo_a, grupo_b))
    return a - b


# %% wrong: cosine with the centroid instead of the mean cosine
def medir_associacao(vetores, grupo_a, grupo_b):
    a, b = grupo_a.mean(axis=0), grupo_b.mean(axis=0)
    return vetores @ (a / np.linalg.norm(a) - b / np.linalg.norm(b)) / np.linalg.norm(vetores, axis=1)


# %% wrong: divides both sums by the size of group A
def medir_associacao(vetores, grupo_a, grupo_b):
    V, A, B = [m / np.linalg.norm(m, axis=1, keepdims=True) for m in (vetores, grupo_a, grupo_b)]
    return (V @ A.T).mean(axis=1) - (V @ B.T).sum(axis=1) / len(A)


# %% wrong: query vectors are not normalized
def medir_associacao(vetores, grupo_a, grupo_b):
    V, A, B = [m / np.linalg.norm(m, axis=1, keepdims=True) for m in (vetores, grupo_a, grupo_b)]
    return (vetores @ A.T).mean(axis=1) - (vetores @ B.T).mean(axis=1)


# %% wrong: squeeze returns a scalar for a single row
def medir_associacao(vetores, grupo_a, grupo_b):
    V, A, B = [m / np.linalg.norm(m, axis=1, keepdims=True) for m in (vetores, grupo_a, grupo_b)]
    return np.squeeze((V @ A.T).mean(axis=1) - (V @ B.T).mean(axis=1))


# %% wrong: normalizes the group arguments in place
def medir_associacao(vetores, grupo_a, grupo_b):
    for grupo in (grupo_a, grupo_b):
        grupo /= np.linalg.norm(grupo, axis=1, keepdims=True)
    return vetores @ (grupo_a.mean(axis=0) - grupo_b.mean(axis=0)) / np.linalg.norm(vetores, axis=1)

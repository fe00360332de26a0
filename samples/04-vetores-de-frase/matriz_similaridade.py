import math

import numpy as np
from anteriores import cosseno


# %% right: rows normalised first
def matriz_similaridade(a, b):
    na = np.linalg.norm(a, axis=1, keepdims=True)
    nb = np.linalg.norm(b, axis=1, keepdims=True)
    na[na == 0] = 1
    nb[nb == 0] = 1
    return (a / na) @ (b / nb).T


# %% right: two loops over cosseno, renamed parameters
def matriz_similaridade(x, y):
    return [[cosseno(u, v) for v in y] for u in x]


# %% right: float32, with NumPy's warning
def matriz_similaridade(a, b):
    a, b = a.astype(np.float32), b.astype(np.float32)
    return np.nan_to_num(a @ b.T / np.linalg.norm(a, axis=1)[:, None] / np.linalg.norm(b, axis=1))


# %% right: plain tuples, with a print
def matriz_similaridade(a, b):
    def cos(u, v):
        return sum(x * y for x, y in zip(u, v)) / math.hypot(*u) / math.hypot(*v) if any(u) and any(v) else 0

    print(len(a), len(b))
    return tuple(tuple(cos(u, v) for v in b.tolist()) for u in a.tolist())


# %% wrong: dot products
# diagnosis: produtos escalares
def matriz_similaridade(a, b):
    return a @ b.T


# %% wrong: transposed
# diagnosis: transposta
def matriz_similaridade(a, b):
    na = np.linalg.norm(a, axis=1, keepdims=True)
    nb = np.linalg.norm(b, axis=1, keepdims=True)
    na[na == 0] = 1
    nb[nb == 0] = 1
    return (b / nb) @ (a / na).T


# %% wrong: truncated by an integer array
# diagnosis: casas decimais
def matriz_similaridade(a, b):
    na = np.linalg.norm(a, axis=1, keepdims=True)
    nb = np.linalg.norm(b, axis=1, keepdims=True)
    na[na == 0] = 1
    nb[nb == 0] = 1
    return ((a / na) @ (b / nb).T).astype(a.dtype)


# %% wrong: only a normalised
def matriz_similaridade(a, b):
    na = np.linalg.norm(a, axis=1, keepdims=True)
    nb = np.linalg.norm(b, axis=1, keepdims=True)
    na[na == 0] = 1
    nb[nb == 0] = 1
    return (a / na) @ b.T


# %% wrong: norm of the whole matrix
def matriz_similaridade(a, b):
    return a @ b.T / (np.linalg.norm(a) * np.linalg.norm(b) or 1)


# %% wrong: squared norms
def matriz_similaridade(a, b):
    na = np.linalg.norm(a, axis=1, keepdims=True)
    nb = np.linalg.norm(b, axis=1, keepdims=True)
    na[na == 0] = 1
    nb[nb == 0] = 1
    return (a / na**2) @ (b / nb**2).T


# %% wrong: a against itself
def matriz_similaridade(a, b):
    na = np.linalg.norm(a, axis=1, keepdims=True)
    nb = np.linalg.norm(b, axis=1, keepdims=True)
    na[na == 0] = 1
    nb[nb == 0] = 1
    return (a / na) @ (a / na).T


# %% wrong: NaN from a zero row of a
# diagnosis: nan ou inf
def matriz_similaridade(a, b):
    na = np.linalg.norm(a, axis=1, keepdims=True)
    nb = np.linalg.norm(b, axis=1, keepdims=True)
    nb[nb == 0] = 1
    return (a / na) @ (b / nb).T


# %% wrong: NaN from a zero row of b
# diagnosis: nan ou inf
def matriz_similaridade(a, b):
    na = np.linalg.norm(a, axis=1, keepdims=True)
    nb = np.linalg.norm(b, axis=1, keepdims=True)
    na[na == 0] = 1
    return (a / na) @ (b / nb).T


# %% wrong: epsilon in the divisor
def matriz_similaridade(a, b):
    na = np.linalg.norm(a, axis=1, keepdims=True)
    nb = np.linalg.norm(b, axis=1, keepdims=True)
    na[na == 0] = 1
    nb[nb == 0] = 1
    return a @ b.T / (na * nb.T + 1e-9)


# %% wrong: tiny rows of a taken as zero
def matriz_similaridade(a, b):
    na = np.linalg.norm(a, axis=1, keepdims=True)
    nb = np.linalg.norm(b, axis=1, keepdims=True)
    na[np.isclose(na, 0)] = 1
    nb[nb == 0] = 1
    return (a / na) @ (b / nb).T


# %% wrong: tiny rows of b taken as zero
def matriz_similaridade(a, b):
    na = np.linalg.norm(a, axis=1, keepdims=True)
    nb = np.linalg.norm(b, axis=1, keepdims=True)
    na[na == 0] = 1
    nb[np.isclose(nb, 0)] = 1
    return (a / na) @ (b / nb).T


# %% wrong: a row that sums to zero taken as zero
def matriz_similaridade(a, b):
    return [[cosseno(u, v) if u.sum() and v.sum() else 0 for v in b] for u in a]


# %% wrong: negative cosines clipped
def matriz_similaridade(a, b):
    na = np.linalg.norm(a, axis=1, keepdims=True)
    nb = np.linalg.norm(b, axis=1, keepdims=True)
    na[na == 0] = 1
    nb[nb == 0] = 1
    return np.clip((a / na) @ (b / nb).T, 0, 1)


# %% wrong: distance for similarity
def matriz_similaridade(a, b):
    na = np.linalg.norm(a, axis=1, keepdims=True)
    nb = np.linalg.norm(b, axis=1, keepdims=True)
    na[na == 0] = 1
    nb[nb == 0] = 1
    return 1 - (a / na) @ (b / nb).T


# %% wrong: taken as symmetric when square
def matriz_similaridade(a, b):
    na = np.linalg.norm(a, axis=1, keepdims=True)
    nb = np.linalg.norm(b, axis=1, keepdims=True)
    na[na == 0] = 1
    nb[nb == 0] = 1
    s = (a / na) @ (b / nb).T
    return np.triu(s) + np.triu(s, 1).T if len(a) == len(b) else s


# %% wrong: squeezed
def matriz_similaridade(a, b):
    na = np.linalg.norm(a, axis=1, keepdims=True)
    nb = np.linalg.norm(b, axis=1, keepdims=True)
    na[na == 0] = 1
    nb[nb == 0] = 1
    return np.squeeze((a / na) @ (b / nb).T)


# %% wrong: rounded
def matriz_similaridade(a, b):
    na = np.linalg.norm(a, axis=1, keepdims=True)
    nb = np.linalg.norm(b, axis=1, keepdims=True)
    na[na == 0] = 1
    nb[nb == 0] = 1
    return np.round((a / na) @ (b / nb).T, 3)


# %% wrong: argument changed: a float a normalised in place
# diagnosis: alterou um argumento
def matriz_similaridade(a, b):
    na = np.linalg.norm(a, axis=1, keepdims=True)
    nb = np.linalg.norm(b, axis=1, keepdims=True)
    na[na == 0] = 1
    nb[nb == 0] = 1
    a = np.asarray(a, dtype=float)
    a /= na
    return a @ (b / nb).T


# %% wrong: argument changed: a float b normalised in place
# diagnosis: alterou um argumento
def matriz_similaridade(a, b):
    na = np.linalg.norm(a, axis=1, keepdims=True)
    nb = np.linalg.norm(b, axis=1, keepdims=True)
    na[na == 0] = 1
    nb[nb == 0] = 1
    b = np.asarray(b, dtype=float)
    b /= nb
    return (a / na) @ b.T


# %% right: one square root, of the product of the squared norms
def matriz_similaridade(a, b):
    quadrados = np.outer((a * a).sum(axis=1), (b * b).sum(axis=1))
    return a @ b.T / np.sqrt(np.where(quadrados > 0, quadrados, 1))

import numpy as np


# %% right: full SVD and a diagonal matrix
def vetores_svd(matriz, k):
    u, s, _ = np.linalg.svd(matriz)
    return u[:, :k] @ np.diag(s[:k])


# %% right: every other sign flipped, as tuples, renamed parameters
def vetores_svd(m, n):
    u, s, _ = np.linalg.svd(m)
    return tuple(tuple((-1) ** (j + 1) * r[j] * s[j] for j in range(n)) for r in u)


# %% right: projection in float32, with a print
def vetores_svd(matriz, k):
    m = matriz.astype(np.float32)
    vt = np.linalg.svd(m)[2]
    print(vt.shape)
    return m @ vt[:k].T


# %% right: eigenvectors of the columns' Gram matrix
def vetores_svd(matriz, k):
    _, v = np.linalg.eigh(matriz.T @ matriz)
    return matriz @ v[:, ::-1][:, :k]


# %% right: eigenvectors of the rows' Gram matrix, as lists
def vetores_svd(matriz, k):
    valores, u = np.linalg.eigh(matriz @ matriz.T)
    return (u * np.sqrt(valores.clip(0)))[:, ::-1][:, :k].tolist()


# %% wrong: singular values left out
# diagnosis: faltou multiplicar
def vetores_svd(matriz, k):
    u, s, vt = np.linalg.svd(matriz, full_matrices=False)
    return u[:, :k]


# %% wrong: square roots of the singular values
# diagnosis: raiz
def vetores_svd(matriz, k):
    u, s, vt = np.linalg.svd(matriz, full_matrices=False)
    return u[:, :k] * np.sqrt(s[:k])


# %% wrong: singular values squared
def vetores_svd(matriz, k):
    u, s, vt = np.linalg.svd(matriz, full_matrices=False)
    return u[:, :k] * s[:k] ** 2


# %% wrong: right singular vectors
# diagnosis: à direita
def vetores_svd(matriz, k):
    u, s, vt = np.linalg.svd(matriz, full_matrices=False)
    return vt[:k].T * s[:k]


# %% wrong: rows of U taken for columns
def vetores_svd(matriz, k):
    u, s, vt = np.linalg.svd(matriz, full_matrices=False)
    return u[:k].T * s[:k]


# %% wrong: centred
# diagnosis: centraliz
def vetores_svd(matriz, k):
    u, s, vt = np.linalg.svd(matriz - matriz.mean(axis=0), full_matrices=False)
    return u[:, :k] * s[:k]


# %% wrong: rows normalised
# diagnosis: normalizou as linhas
def vetores_svd(matriz, k):
    u, s, vt = np.linalg.svd(matriz, full_matrices=False)
    return np.array([r / (np.linalg.norm(r) or 1) for r in u[:, :k] * s[:k]])


# %% wrong: the last k
def vetores_svd(matriz, k):
    u, s, vt = np.linalg.svd(matriz, full_matrices=False)
    return u[:, -k:] * s[-k:]


# %% wrong: smallest of the k first
def vetores_svd(matriz, k):
    u, s, vt = np.linalg.svd(matriz, full_matrices=False)
    return (u[:, :k] * s[:k])[:, ::-1]


# %% wrong: k ignored
def vetores_svd(matriz, k):
    u, s, vt = np.linalg.svd(matriz, full_matrices=False)
    return u * s


# %% wrong: the rank-k matrix rebuilt
def vetores_svd(matriz, k):
    u, s, vt = np.linalg.svd(matriz, full_matrices=False)
    return u[:, :k] * s[:k] @ vt[:k]


# %% wrong: transposed
def vetores_svd(matriz, k):
    u, s, vt = np.linalg.svd(matriz, full_matrices=False)
    return (u[:, :k] * s[:k]).T


# %% wrong: one column squeezed
def vetores_svd(matriz, k):
    u, s, vt = np.linalg.svd(matriz, full_matrices=False)
    return np.squeeze(u[:, :k] * s[:k])


# %% wrong: signs dropped entry by entry
def vetores_svd(matriz, k):
    u, s, vt = np.linalg.svd(matriz, full_matrices=False)
    return abs(u[:, :k] * s[:k])


# %% wrong: negative entries clipped
def vetores_svd(matriz, k):
    u, s, vt = np.linalg.svd(matriz.clip(0), full_matrices=False)
    return u[:, :k] * s[:k]


# %% wrong: input cast to integers
def vetores_svd(matriz, k):
    u, s, vt = np.linalg.svd(matriz.astype(int), full_matrices=False)
    return u[:, :k] * s[:k]


# %% wrong: k kept below the smaller side, as svds demands
def vetores_svd(matriz, k):
    u, s, vt = np.linalg.svd(matriz, full_matrices=False)
    k = max(1, min(k, len(s) - 1))
    return u[:, :k] * s[:k]


# %% wrong: columns of zero singular value dropped
def vetores_svd(matriz, k):
    u, s, vt = np.linalg.svd(matriz, full_matrices=False)
    k = min(k, np.linalg.matrix_rank(matriz))
    return u[:, :k] * s[:k]


# %% wrong: square matrices taken as symmetric
def vetores_svd(matriz, k):
    u, s, vt = np.linalg.svd(matriz, full_matrices=False, hermitian=len(matriz) == len(matriz.T))
    return u[:, :k] * s[:k]


# %% wrong: rounded
def vetores_svd(matriz, k):
    u, s, vt = np.linalg.svd(matriz, full_matrices=False)
    return (u[:, :k] * s[:k]).round(3)


# %% wrong: argument changed: result written over a float matrix
# diagnosis: alterou um argumento
def vetores_svd(matriz, k):
    u, s, vt = np.linalg.svd(matriz, full_matrices=False)
    m = np.asarray(matriz, dtype=float)
    m[:, :k] = u[:, :k] * s[:k]
    return m[:, :k]

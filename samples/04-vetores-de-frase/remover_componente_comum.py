import numpy as np


# %% right: a projection matrix, the sign flipped
def remover_componente_comum(matriz):
    u = -np.linalg.svd(matriz)[2][:1]
    return matriz @ (np.eye(u.size) - u.T @ u)


# %% right: eigh and plain lists, renamed parameter
def remover_componente_comum(x):
    u = np.linalg.eigh(x.T @ x)[1][:, -1].tolist()
    resultado = []
    for linha in x.tolist():
        sombra = sum(a * b for a, b in zip(linha, u))
        resultado.append([a - sombra * b for a, b in zip(linha, u)])
    return resultado


# %% right: rebuilt without the first singular value, float32, with a print
def remover_componente_comum(matriz):
    u, s, vt = np.linalg.svd(matriz.astype(np.float32), full_matrices=False)
    print(s)
    return u[:, 1:] * s[1:] @ vt[1:]


# %% right: row by row in float32, as a tuple
def remover_componente_comum(matriz):
    m = matriz.astype(np.float32)
    u = np.linalg.svd(m)[2][0]
    return tuple(x - x.dot(u) * u for x in m)


# %% wrong: the mean subtracted
# diagnosis: subtraiu a média
def remover_componente_comum(matriz):
    return matriz - matriz.mean(axis=0)


# %% wrong: the projection returned
# diagnosis: parte comum
def remover_componente_comum(matriz):
    m = np.array(matriz, dtype=float)
    u = np.linalg.svd(m)[2][0]
    return np.outer(m @ u, u)


# %% wrong: the projection added
# diagnosis: somou a projeção
def remover_componente_comum(matriz):
    m = np.array(matriz, dtype=float)
    u = np.linalg.svd(m)[2][0]
    return m + np.outer(m @ u, u)


# %% wrong: direction from the centred matrix
# diagnosis: centraliz
def remover_componente_comum(matriz):
    m = np.array(matriz, dtype=float)
    u = np.linalg.svd(m - m.mean(axis=0))[2][0]
    return m - np.outer(m @ u, u)


# %% wrong: centred throughout
# diagnosis: centraliz
def remover_componente_comum(matriz):
    m = np.array(matriz, dtype=float)
    m -= m.mean(axis=0)
    u = np.linalg.svd(m)[2][0]
    return m - np.outer(m @ u, u)


# %% wrong: direction from normalised rows
# diagnosis: linhas normalizadas
def remover_componente_comum(matriz):
    m = np.array(matriz, dtype=float)
    u = np.linalg.svd([x / (np.linalg.norm(x) or 1) for x in m])[2][0]
    return m - np.outer(m @ u, u)


# %% wrong: result normalised
def remover_componente_comum(matriz):
    m = np.array(matriz, dtype=float)
    u = np.linalg.svd(m)[2][0]
    return [x / (np.linalg.norm(x).round(9) or 1) for x in m - np.outer(m @ u, u)]


# %% wrong: direction of the mean
def remover_componente_comum(matriz):
    m = np.array(matriz, dtype=float)
    u = m.sum(axis=0) / (np.linalg.norm(m.sum(axis=0)) or 1)
    return m - np.outer(m @ u, u)


# %% wrong: first column of Vt
# diagnosis: primeira coluna
def remover_componente_comum(matriz):
    m = np.array(matriz, dtype=float)
    u = np.linalg.svd(m)[2][:, 0]
    return m - np.outer(m @ u, u)


# %% wrong: last singular vector
def remover_componente_comum(matriz):
    m = np.array(matriz, dtype=float)
    u = np.linalg.svd(m)[2][-1]
    return m - np.outer(m @ u, u)


# %% wrong: the vector itself subtracted
def remover_componente_comum(matriz):
    m = np.array(matriz, dtype=float)
    u = np.linalg.svd(m)[2][0]
    return m - u


# %% wrong: absolute projection
def remover_componente_comum(matriz):
    m = np.array(matriz, dtype=float)
    u = np.linalg.svd(m)[2][0]
    return m - np.outer(abs(m @ u), u)


# %% wrong: element-wise product
def remover_componente_comum(matriz):
    m = np.array(matriz, dtype=float)
    u = np.linalg.svd(m)[2][0]
    return m - m * u * u


# %% wrong: two components removed
def remover_componente_comum(matriz):
    m = np.array(matriz, dtype=float)
    u = np.linalg.svd(m)[2][:2]
    return m - m @ u.T @ u


# %% wrong: zero rows dropped
def remover_componente_comum(matriz):
    m = np.array(matriz, dtype=float)
    u = np.linalg.svd(m)[2][0]
    return (m - np.outer(m @ u, u))[m.any(axis=1)]


# %% wrong: a single row returned as it came
def remover_componente_comum(matriz):
    m = np.array(matriz, dtype=float)
    if len(m) == 1:
        return m
    u = np.linalg.svd(m)[2][0]
    return m - np.outer(m @ u, u)


# %% wrong: truncated by an integer array
def remover_componente_comum(matriz):
    m = np.array(matriz, dtype=float)
    u = np.linalg.svd(m)[2][0]
    return (m - np.outer(m @ u, u)).astype(matriz.dtype)


# %% wrong: rounded
def remover_componente_comum(matriz):
    m = np.array(matriz, dtype=float)
    u = np.linalg.svd(m)[2][0]
    return np.round(m - np.outer(m @ u, u), 3)


# %% wrong: argument changed only when it is float
# diagnosis: alterou um argumento
def remover_componente_comum(matriz):
    m = np.asarray(matriz, dtype=float)
    u = np.linalg.svd(m)[2][0]
    m -= np.outer(m @ u, u)
    return m


# %% wrong: 0 / 0 on a matrix of zeros
import numpy as np


def remover_componente_comum(matriz):
    u, valores, _ = np.linalg.svd(matriz)
    direcao = matriz.T @ u[:, 0] / valores[0]
    return matriz - np.outer(matriz @ direcao, direcao)


# %% wrong: power iteration from a vector of ones, which can be orthogonal to the direction
def remover_componente_comum(matriz):
    u = np.ones(matriz.shape[1])
    for _ in range(200):
        u = matriz.T @ (matriz @ u)
        u /= np.linalg.norm(u) or 1
    return matriz - np.outer(matriz @ u, u)

import numpy as np
from anteriores import cosseno, matriz_similaridade
import math


# %% right: as the text teaches
def gradiente_contrastivo(a, b, temperatura):
    na, nb = (np.linalg.norm(x, axis=1, keepdims=True) for x in (a, b))
    u, w = a / na, b / nb
    e = np.exp(u @ w.T / temperatura)
    g = (e / e.sum(axis=1, keepdims=True) - np.eye(len(a))) / (len(a) * temperatura)

    def voltar(h, x, norma):
        return (h - (h * x).sum(axis=1, keepdims=True) * x) / norma

    return voltar(g @ w, u, na), voltar(g.T @ u, w, nb)


# %% right: the derivative of each cosine, in loops
def gradiente_contrastivo(a, b, temperatura):
    ga, gb, n = np.zeros(a.shape), np.zeros(b.shape), len(a)
    for i, x in enumerate(a):
        c = np.array([cosseno(x, y) for y in b])
        p = np.exp((c - c.max()) / temperatura)
        for j, y in enumerate(b):
            g = (p[j] / p.sum() - (i == j)) / n / temperatura
            normas = np.linalg.norm(x) * np.linalg.norm(y)
            ga[i] += g * (y / normas - c[j] * x / (x @ x))
            gb[j] += g * (x / normas - c[j] * y / (y @ y))
    return [ga.tolist(), gb.tolist()]


# %% right: central differences
def gradiente_contrastivo(a, b, temperatura):
    def perda(x):
        s = matriz_similaridade(*x) / temperatura
        return np.mean(np.logaddexp.reduce(s, axis=1) - np.diag(s))

    x = np.array([a, b], dtype=float)
    g = np.zeros(x.shape)
    for i in np.ndindex(x.shape):
        h = np.zeros(x.shape)
        h[i] = 1e-6 * np.linalg.norm(x[i[:2]])
        g[i] = (perda(x + h) - perda(x - h)) / (2 * h[i])
    return g


# %% right: row loop with the direct cosine derivative
def gradiente_contrastivo(a, b, temperatura):
    ga, gb = np.zeros(a.shape), np.zeros(b.shape)
    nb = np.array([[math.hypot(*v)] for v in b])
    B = b / nb
    for i, linha in enumerate(a):
        norma = math.hypot(*linha)
        u = linha / norma
        cossenos = B @ u
        p = np.exp((cossenos - cossenos.max()) / temperatura)
        p /= p.sum()
        p[i] -= 1
        ga[i] = p @ (B - np.outer(cossenos, u)) / norma
        gb += p[:, None] * (u - cossenos[:, None] * B) / nb
    return ga / (len(a) * temperatura), gb / (len(a) * temperatura)


# %% right: closed form from the product of G and the cosines
def gradiente_contrastivo(a, b, temperatura):
    Da, Db = [np.diag(1 / np.linalg.norm(m, axis=1)) for m in (a, b)]
    A, B = Da @ a, Db @ b
    C = A @ B.T
    P = np.exp(C / temperatura - np.logaddexp.reduce(C / temperatura, axis=1)[:, None])
    G = (P - np.identity(len(P))) / len(P) / temperatura
    return Da @ (G @ B - np.diag((G * C).sum(1)) @ A), Db @ (G.T @ A - np.diag((G * C).sum(0)) @ B)


# %% right: backward closures
def normalizar_linhas(matriz):
    normas = np.hypot.reduce(np.abs(matriz.astype(float)), axis=1)
    U = matriz.T / normas
    return U.T, lambda H: ((H.T - U * np.einsum("di,id->i", U, H)) / normas).T


def gradiente_contrastivo(a, b, temperatura):
    (A, propagar_a), (B, propagar_b) = normalizar_linhas(a), normalizar_linhas(b)
    P = np.exp((np.inner(A, B) - 1) / temperatura)
    P /= P.sum(axis=1)[:, None]
    escala = len(a) * temperatura
    return propagar_a((P @ B - B) / escala), propagar_b((P.T @ A - A) / escala)


# %% right: zero-sum diagonal and an early return for one pair
def gradiente_contrastivo(a, b, temperatura):
    if len(a) == 1:
        return np.zeros(a.shape), np.zeros(b.shape)
    A, B = [np.array([v / np.linalg.norm(v) for v in m]) for m in (a, b)]
    G = np.array([e / e.sum() for e in np.exp(A @ B.T / temperatura)])
    np.fill_diagonal(G, 0)
    np.fill_diagonal(G, -G.sum(axis=1))
    G /= len(a) * temperatura
    lados = [(G @ B, A, a), (G.T @ A, B, b)]
    return tuple(np.array([(h - (h @ u) * u) / (u @ v) for h, u, v in zip(*lado)]) for lado in lados)


# %% wrong: sign
# diagnosis: O sinal está trocado
def gradiente_contrastivo(a, b, temperatura):
    na, nb = (np.linalg.norm(x, axis=1, keepdims=True) for x in (a, b))
    u, w = a / na, b / nb
    e = np.exp(u @ w.T / temperatura)
    g = (e / e.sum(axis=1, keepdims=True) - np.eye(len(a))) / (-len(a) * temperatura)

    def voltar(h, x, norma):
        return (h - (h * x).sum(axis=1, keepdims=True) * x) / norma

    return voltar(g @ w, u, na), voltar(g.T @ u, w, nb)


# %% wrong: not divided by n
# diagnosis: Parece que faltou dividir por n
def gradiente_contrastivo(a, b, temperatura):
    na, nb = (np.linalg.norm(x, axis=1, keepdims=True) for x in (a, b))
    u, w = a / na, b / nb
    e = np.exp(u @ w.T / temperatura)
    g = (e / e.sum(axis=1, keepdims=True) - np.eye(len(a))) / temperatura

    def voltar(h, x, norma):
        return (h - (h * x).sum(axis=1, keepdims=True) * x) / norma

    return voltar(g @ w, u, na), voltar(g.T @ u, w, nb)


# %% wrong: not divided by the temperature
# diagnosis: Parece que faltou dividir G pela temperatura
def gradiente_contrastivo(a, b, temperatura):
    na, nb = (np.linalg.norm(x, axis=1, keepdims=True) for x in (a, b))
    u, w = a / na, b / nb
    e = np.exp(u @ w.T / temperatura)
    g = (e / e.sum(axis=1, keepdims=True) - np.eye(len(a))) / len(a)

    def voltar(h, x, norma):
        return (h - (h * x).sum(axis=1, keepdims=True) * x) / norma

    return voltar(g @ w, u, na), voltar(g.T @ u, w, nb)


# %% wrong: missing parentheses
# diagnosis: Confira os parênteses
def gradiente_contrastivo(a, b, temperatura):
    na, nb = (np.linalg.norm(x, axis=1, keepdims=True) for x in (a, b))
    u, w = a / na, b / nb
    e = np.exp(u @ w.T / temperatura)
    g = (e / e.sum(axis=1, keepdims=True) - np.eye(len(a))) / len(a) * temperatura

    def voltar(h, x, norma):
        return (h - (h * x).sum(axis=1, keepdims=True) * x) / norma

    return voltar(g @ w, u, na), voltar(g.T @ u, w, nb)


# %% wrong: no projection
# diagnosis: Parece que faltou tirar a projeção de cada linha no próprio vetor
def gradiente_contrastivo(a, b, temperatura):
    na, nb = (np.linalg.norm(x, axis=1, keepdims=True) for x in (a, b))
    u, w = a / na, b / nb
    e = np.exp(u @ w.T / temperatura)
    g = (e / e.sum(axis=1, keepdims=True) - np.eye(len(a))) / (len(a) * temperatura)

    def voltar(h, x, norma):
        return (h) / norma

    return voltar(g @ w, u, na), voltar(g.T @ u, w, nb)


# %% wrong: not divided by the length
# diagnosis: Parece que faltou dividir pelo comprimento de cada vetor
def gradiente_contrastivo(a, b, temperatura):
    na, nb = (np.linalg.norm(x, axis=1, keepdims=True) for x in (a, b))
    u, w = a / na, b / nb
    e = np.exp(u @ w.T / temperatura)
    g = (e / e.sum(axis=1, keepdims=True) - np.eye(len(a))) / (len(a) * temperatura)

    def voltar(h, x, norma):
        return h - (h * x).sum(axis=1, keepdims=True) * x

    return voltar(g @ w, u, na), voltar(g.T @ u, w, nb)


# %% wrong: no third step
# diagnosis: Parece que faltou o passo 3
def gradiente_contrastivo(a, b, temperatura):
    na, nb = (np.linalg.norm(x, axis=1, keepdims=True) for x in (a, b))
    u, w = a / na, b / nb
    e = np.exp(u @ w.T / temperatura)
    g = (e / e.sum(axis=1, keepdims=True) - np.eye(len(a))) / (len(a) * temperatura)

    def voltar(h, x, norma):
        return h

    return voltar(g @ w, u, na), voltar(g.T @ u, w, nb)


# %% wrong: no transpose
# diagnosis: O gradiente de b usa a transposta de G
def gradiente_contrastivo(a, b, temperatura):
    na, nb = (np.linalg.norm(x, axis=1, keepdims=True) for x in (a, b))
    u, w = a / na, b / nb
    e = np.exp(u @ w.T / temperatura)
    g = (e / e.sum(axis=1, keepdims=True) - np.eye(len(a))) / (len(a) * temperatura)

    def voltar(h, x, norma):
        return (h - (h * x).sum(axis=1, keepdims=True) * x) / norma

    return voltar(g @ w, u, na), voltar(g @ u, w, nb)


# %% wrong: one gradient
# diagnosis: Veio só o gradiente de a
def gradiente_contrastivo(a, b, temperatura):
    na, nb = (np.linalg.norm(x, axis=1, keepdims=True) for x in (a, b))
    u, w = a / na, b / nb
    e = np.exp(u @ w.T / temperatura)
    g = (e / e.sum(axis=1, keepdims=True) - np.eye(len(a))) / (len(a) * temperatura)

    def voltar(h, x, norma):
        return (h - (h * x).sum(axis=1, keepdims=True) * x) / norma

    return voltar(g @ w, u, na)


# %% wrong: no identity
# diagnosis: Parece que faltou subtrair a identidade de P
def gradiente_contrastivo(a, b, temperatura):
    na, nb = (np.linalg.norm(x, axis=1, keepdims=True) for x in (a, b))
    u, w = a / na, b / nb
    e = np.exp(u @ w.T / temperatura)
    g = (e / e.sum(axis=1, keepdims=True)) / (len(a) * temperatura)

    def voltar(h, x, norma):
        return (h - (h * x).sum(axis=1, keepdims=True) * x) / norma

    return voltar(g @ w, u, na), voltar(g.T @ u, w, nb)


# %% wrong: an epsilon in the lengths
def gradiente_contrastivo(a, b, temperatura):
    na, nb = (np.linalg.norm(x, axis=1, keepdims=True) + 1e-8 for x in (a, b))
    u, w = a / na, b / nb
    e = np.exp(u @ w.T / temperatura)
    g = (e / e.sum(axis=1, keepdims=True) - np.eye(len(a))) / (len(a) * temperatura)

    def voltar(h, x, norma):
        return (h - (h * x).sum(axis=1, keepdims=True) * x) / norma

    return voltar(g @ w, u, na), voltar(g.T @ u, w, nb)


# %% wrong: gradient of b omits the transpose
def gradiente_contrastivo(a, b, temperatura):
    na = np.linalg.norm(a, axis=1, keepdims=True)
    nb = np.linalg.norm(b, axis=1, keepdims=True)
    A, B = a / na, b / nb
    E = np.exp(A @ B.T / temperatura)
    G = (E / E.sum(axis=1, keepdims=True) - np.eye(len(a))) / (len(a) * temperatura)
    Ha, Hb = G @ B, G @ A
    ga = (Ha - (Ha * A).sum(axis=1, keepdims=True) * A) / na
    gb = (Hb - (Hb * B).sum(axis=1, keepdims=True) * B) / nb
    return ga, gb


# %% wrong: gradient of b is divided by the norms of a
def gradiente_contrastivo(a, b, temperatura):
    na = np.linalg.norm(a, axis=1, keepdims=True)
    nb = np.linalg.norm(b, axis=1, keepdims=True)
    A, B = a / na, b / nb
    E = np.exp(A @ B.T / temperatura)
    G = (E / E.sum(axis=1, keepdims=True) - np.eye(len(a))) / (len(a) * temperatura)
    Ha, Hb = G @ B, G.T @ A
    ga = (Ha - (Ha * A).sum(axis=1, keepdims=True) * A) / na
    gb = (Hb - (Hb * B).sum(axis=1, keepdims=True) * B) / na
    return ga, gb


# %% wrong: radial projection is not removed
def gradiente_contrastivo(a, b, temperatura):
    na = np.linalg.norm(a, axis=1, keepdims=True)
    nb = np.linalg.norm(b, axis=1, keepdims=True)
    A, B = a / na, b / nb
    E = np.exp(A @ B.T / temperatura)
    G = (E / E.sum(axis=1, keepdims=True) - np.eye(len(a))) / (len(a) * temperatura)
    Ha, Hb = G @ B, G.T @ A
    ga = Ha / na
    gb = Hb / nb
    return ga, gb


# %% wrong: norm floor distorts tiny vectors
def gradiente_contrastivo(a, b, temperatura):
    na = np.maximum(np.linalg.norm(a, axis=1, keepdims=True), 1e-8)
    nb = np.maximum(np.linalg.norm(b, axis=1, keepdims=True), 1e-8)
    A, B = a / na, b / nb
    E = np.exp(A @ B.T / temperatura)
    G = (E / E.sum(axis=1, keepdims=True) - np.eye(len(a))) / (len(a) * temperatura)
    Ha, Hb = G @ B, G.T @ A
    ga = (Ha - (Ha * A).sum(axis=1, keepdims=True) * A) / na
    gb = (Hb - (Hb * B).sum(axis=1, keepdims=True) * B) / nb
    return ga, gb


# %% wrong: gradients are truncated for integer inputs
def gradiente_contrastivo(a, b, temperatura):
    na = np.linalg.norm(a, axis=1, keepdims=True)
    nb = np.linalg.norm(b, axis=1, keepdims=True)
    A, B = a / na, b / nb
    E = np.exp(A @ B.T / temperatura)
    G = (E / E.sum(axis=1, keepdims=True) - np.eye(len(a))) / (len(a) * temperatura)
    Ha, Hb = G @ B, G.T @ A
    ga = (Ha - (Ha * A).sum(axis=1, keepdims=True) * A) / na
    gb = (Hb - (Hb * B).sum(axis=1, keepdims=True) * B) / nb
    return ga.astype(a.dtype), gb.astype(b.dtype)

import math

import numpy as np
import pandas as pd


# %% right: as the text teaches
def derivar_glove(x, w, c, vies_w, vies_c, x_max, alfa):
    g = 2 * np.minimum(1, (x / x_max) ** alfa) * ((w * c).sum(axis=1) + vies_w + vies_c - np.log(x))
    return g[:, None] * c, g[:, None] * w, g


# %% right: loops
def derivar_glove(x, w, c, vies_w, vies_c, x_max, alfa):
    linhas = []
    for i, n in enumerate(x):
        g = 2 * min(1, n / x_max) ** alfa * (w[i] @ c[i] + vies_w[i] + vies_c[i] - math.log(n))
        linhas.append((g * c[i], g * w[i], g))
    return list(zip(*linhas, strict=True))


# %% right: einsum
def derivar_glove(x, w, c, vies_w, vies_c, x_max, alfa):
    g = np.where(x < x_max, 2 * (x / x_max) ** alfa, 2) * (
        np.einsum("id,id->i", w, c) + vies_w + vies_c - np.log(x)
    )
    return (c.T * g).T, (w.T * g).T, g


# %% right: plain lists with a branching weight
def derivar_glove(x, w, c, vies_w, vies_c, x_max, alfa):
    linhas = []
    for contagem, u, v, bu, bv in zip(x, w, c, vies_w, vies_c):
        g = 2 * (sum(p * q for p, q in zip(u, v)) + bu + bv - math.log(contagem))
        if contagem < x_max:
            g *= math.pow(contagem / x_max, alfa)
        linhas.append(([g * q for q in v], [g * p for p in u], g))
    return tuple(np.array(coluna) for coluna in zip(*linhas))


# %% right: biases as augmented columns and a log-space weight
def derivar_glove(x, w, c, vies_w, vies_c, x_max, alfa):
    uns = np.ones(len(x))
    W, C = np.c_[w, vies_w, uns], np.c_[c, uns, vies_c]
    g = (
        2
        * np.exp(alfa * np.minimum(0, np.log(x) - np.log(x_max)))
        * (np.einsum("ij,ij->i", W, C) - np.log(x))
    )
    gW, gC = (C.T * g).T, (W.T * g).T
    return gW[:, :-2], gC[:, :-2], gW[:, -2]


# %% right: pandas with clipped counts
def derivar_glove(x, w, c, vies_w, vies_c, x_max, alfa):
    W, C = pd.DataFrame(w), pd.DataFrame(c)
    g = (
        pd.Series(x).div(x_max).clip(upper=1).pow(alfa)
        * 2
        * ((W * C).sum(axis=1) + vies_w + vies_c - np.log(x))
    )
    return C.mul(g, axis=0).to_numpy(), W.mul(g, axis=0).to_numpy(), g.to_numpy()


# %% right: complex-step differentiation
def derivar_glove(x, w, c, vies_w, vies_c, x_max, alfa):
    def derivar_perda(produto):
        perdas = np.where(x < x_max, (x / x_max) ** alfa, 1) * (produto + vies_w + vies_c - np.log(x)) ** 2
        return perdas.imag / 1e-30

    produto = (w * c).sum(axis=1)
    return (
        derivar_perda(produto + 1e-30j * c.T).T,
        derivar_perda(produto + 1e-30j * w.T).T,
        derivar_perda(produto + 1e-30j),
    )


# %% wrong: no factor 2
# diagnosis: Faltou o fator 2
def derivar_glove(x, w, c, vies_w, vies_c, x_max, alfa):
    g = np.minimum(1, (x / x_max) ** alfa) * ((w * c).sum(axis=1) + vies_w + vies_c - np.log(x))
    return g[:, None] * c, g[:, None] * w, g


# %% wrong: sign
# diagnosis: O sinal está trocado
def derivar_glove(x, w, c, vies_w, vies_c, x_max, alfa):
    g = -2 * np.minimum(1, (x / x_max) ** alfa) * ((w * c).sum(axis=1) + vies_w + vies_c - np.log(x))
    return g[:, None] * c, g[:, None] * w, g


# %% wrong: no cap
# diagnosis: O peso nunca passa de 1
def derivar_glove(x, w, c, vies_w, vies_c, x_max, alfa):
    g = 2 * (x / x_max) ** alfa * ((w * c).sum(axis=1) + vies_w + vies_c - np.log(x))
    return g[:, None] * c, g[:, None] * w, g


# %% wrong: swapped
# diagnosis: O gradiente de w usa c
def derivar_glove(x, w, c, vies_w, vies_c, x_max, alfa):
    g = 2 * np.minimum(1, (x / x_max) ** alfa) * ((w * c).sum(axis=1) + vies_w + vies_c - np.log(x))
    return g[:, None] * w, g[:, None] * c, g


# %% wrong: log1p
def derivar_glove(x, w, c, vies_w, vies_c, x_max, alfa):
    g = 2 * np.minimum(1, (x / x_max) ** alfa) * ((w * c).sum(axis=1) + vies_w + vies_c - np.log1p(x))
    return g[:, None] * c, g[:, None] * w, g


# %% wrong: no biases
# diagnosis: os vieses ficaram fora
def derivar_glove(x, w, c, vies_w, vies_c, x_max, alfa):
    g = 2 * np.minimum(1, (x / x_max) ** alfa) * ((w * c).sum(axis=1) - np.log(x))
    return g[:, None] * c, g[:, None] * w, g


# %% wrong: summed bias
def derivar_glove(x, w, c, vies_w, vies_c, x_max, alfa):
    g = 2 * np.minimum(1, (x / x_max) ** alfa) * ((w * c).sum(axis=1) + vies_w + vies_c - np.log(x))
    return g[:, None] * c, g[:, None] * w, g.sum()


# %% wrong: weight is not capped at 1
def derivar_glove(x, w, c, vies_w, vies_c, x_max, alfa):
    peso = (x / x_max) ** alfa
    erro = (w * c).sum(axis=1) + vies_w + vies_c - np.log(x)
    g = 2 * peso * erro
    return g[:, None] * c, g[:, None] * w, g


# %% wrong: factor 2 is missing
def derivar_glove(x, w, c, vies_w, vies_c, x_max, alfa):
    peso = np.minimum(1, (x / x_max) ** alfa)
    erro = (w * c).sum(axis=1) + vies_w + vies_c - np.log(x)
    g = peso * erro
    return g[:, None] * c, g[:, None] * w, g


# %% wrong: logarithm is clamped for counts below 1
def derivar_glove(x, w, c, vies_w, vies_c, x_max, alfa):
    peso = np.minimum(1, (x / x_max) ** alfa)
    erro = (w * c).sum(axis=1) + vies_w + vies_c - np.log(np.maximum(x, 1))
    g = 2 * peso * erro
    return g[:, None] * c, g[:, None] * w, g


# %% wrong: swaps the gradients of w and c
def derivar_glove(x, w, c, vies_w, vies_c, x_max, alfa):
    peso = np.minimum(1, (x / x_max) ** alfa)
    erro = (w * c).sum(axis=1) + vies_w + vies_c - np.log(x)
    g = 2 * peso * erro
    return g[:, None] * w, g[:, None] * c, g


# %% wrong: caps the x argument in place after computing the error
def derivar_glove(x, w, c, vies_w, vies_c, x_max, alfa):
    erro = (w * c).sum(axis=1) + vies_w + vies_c - np.log(x)
    x[x > x_max] = x_max
    g = 2 * (x / x_max) ** alfa * erro
    return g[:, None] * c, g[:, None] * w, g

import math

import numpy as np


# %% right: as the text teaches
def derivar_skipgram(w, c, ruido, k):
    e = (1 / (1 + np.exp(-(w * c).sum(axis=1))) - 1)[:, None]
    g = k / len(ruido) / (1 + np.exp(-w @ ruido.T))
    return e * c + g @ ruido, e * w, g.T @ w


# %% right: loops
def derivar_skipgram(w, c, ruido, k):
    dw, dc, dr = np.zeros_like(w), np.zeros_like(c), np.zeros_like(ruido)
    for i in range(len(w)):
        e = -1 / (1 + math.exp(w[i] @ c[i]))
        dw[i], dc[i] = e * c[i], e * w[i]
        for j, r in enumerate(ruido):
            g = k / len(ruido) / (1 + math.exp(-w[i] @ r))
            dw[i] += g * r
            dr[j] += g * w[i]
    return [dw.tolist(), dc.tolist(), dr.tolist()]


# %% right: log-space sigmoid
def derivar_skipgram(w, c, ruido, k):
    e = np.diag(-np.exp(-np.logaddexp(0, np.diag(w @ c.T))))
    g = np.exp(-np.logaddexp(0, -ruido @ w.T)) * k / len(ruido)
    return e @ c + g.T @ ruido, e @ w, g @ w


# %% right: nested loops over pairs and noise rows
def derivar_skipgram(w, c, ruido, k):
    gw, gc, gr = np.zeros(w.shape), np.zeros(c.shape), np.zeros(ruido.shape)
    for i in range(len(w)):
        erro = -1 / (1 + math.exp(w[i] @ c[i]))
        gw[i], gc[i] = erro * c[i], erro * w[i]
        for j, r in enumerate(ruido):
            peso = k / len(ruido) / (1 + math.exp(-w[i] @ r))
            gw[i] += peso * r
            gr[j] += peso * w[i]
    return gw, gc, gr


# %% right: tanh sigmoid with einsum
def derivar_skipgram(w, c, ruido, k):
    e = (np.tanh(np.einsum("id,id->i", w, c) / 2) - 1) / 2
    G = (np.tanh(np.einsum("id,jd->ij", w, ruido) / 2) + 1) * k / (2 * len(ruido))
    return (
        np.einsum("i,id->id", e, c) + np.einsum("ij,jd->id", G, ruido),
        np.einsum("i,id->id", e, w),
        np.einsum("ij,id->jd", G, w),
    )


# %% right: stacked contexts and a block error matrix
def derivar_skipgram(w, c, ruido, k):
    n, m = len(w), len(ruido)
    contextos = np.vstack([c, ruido])
    p = np.exp(-np.logaddexp(0, -w @ contextos.T))
    erros = (p - np.eye(n, n + m)) * np.hstack([np.eye(n), np.full((n, m), k / m)])
    return (erros @ contextos, *np.split(erros.T @ w, [n]))


# %% right: named tuple and broadcast means
from collections import namedtuple

Gradientes = namedtuple("Gradientes", "centro contexto ruido")


def aplicar_sigmoide(x):
    return np.exp(x) / (1 + np.exp(x))


def derivar_skipgram(w, c, ruido, k):
    e = -aplicar_sigmoide(-np.sum(w * c, axis=1))
    p = k * aplicar_sigmoide(np.inner(w, ruido))
    return Gradientes(
        (c.T * e).T + (p[..., None] * ruido).mean(axis=1),
        (w.T * e).T,
        np.tensordot(p, w, (0, 0)) / len(ruido),
    )


# %% wrong: no label
# diagnosis: Faltou subtrair 1
def derivar_skipgram(w, c, ruido, k):
    e = (1 / (1 + np.exp(-(w * c).sum(axis=1))))[:, None]
    g = k / len(ruido) / (1 + np.exp(-w @ ruido.T))
    return e * c + g @ ruido, e * w, g.T @ w


# %% wrong: no weight
# diagnosis: Faltou multiplicar G
def derivar_skipgram(w, c, ruido, k):
    e = (1 / (1 + np.exp(-(w * c).sum(axis=1))) - 1)[:, None]
    g = 1 / (1 + np.exp(-w @ ruido.T))
    return e * c + g @ ruido, e * w, g.T @ w


# %% wrong: no division by m
# diagnosis: Faltou dividir G por m
def derivar_skipgram(w, c, ruido, k):
    e = (1 / (1 + np.exp(-(w * c).sum(axis=1))) - 1)[:, None]
    g = k / (1 + np.exp(-w @ ruido.T))
    return e * c + g @ ruido, e * w, g.T @ w


# %% wrong: no noise term
# diagnosis: também tem a parcela do ruído
def derivar_skipgram(w, c, ruido, k):
    e = (1 / (1 + np.exp(-(w * c).sum(axis=1))) - 1)[:, None]
    g = k / len(ruido) / (1 + np.exp(-w @ ruido.T))
    return e * c, e * w, g.T @ w


# %% wrong: no transpose
def derivar_skipgram(w, c, ruido, k):
    e = (1 / (1 + np.exp(-(w * c).sum(axis=1))) - 1)[:, None]
    g = k / len(ruido) / (1 + np.exp(-w @ ruido.T))
    return e * c + g @ ruido, e * w, g @ w


# %% wrong: broadcast over columns
def derivar_skipgram(w, c, ruido, k):
    e = 1 / (1 + np.exp(-(w * c).sum(axis=1))) - 1
    g = k / len(ruido) / (1 + np.exp(-w @ ruido.T))
    return e * c + g @ ruido, e * w, g.T @ w


# %% wrong: wrong vector
def derivar_skipgram(w, c, ruido, k):
    e = (1 / (1 + np.exp(-(w * c).sum(axis=1))) - 1)[:, None]
    g = k / len(ruido) / (1 + np.exp(-w @ ruido.T))
    return e * c + g @ ruido, e * c, g.T @ w


# %% wrong: noise gradient omits the k over m factor
def derivar_skipgram(w, c, ruido, k):
    e = 1 / (1 + np.exp(-(w * c).sum(axis=1, keepdims=True))) - 1
    G = k / len(ruido) / (1 + np.exp(-w @ ruido.T))
    return e * c + G @ ruido, e * w, G.T @ w * len(ruido) / k


# %% wrong: center gradient omits the noise term
def derivar_skipgram(w, c, ruido, k):
    e = 1 / (1 + np.exp(-(w * c).sum(axis=1, keepdims=True))) - 1
    G = k / len(ruido) / (1 + np.exp(-w @ ruido.T))
    return e * c, e * w, G.T @ w


# %% wrong: wrong sign inside the noise sigmoid
def derivar_skipgram(w, c, ruido, k):
    e = 1 / (1 + np.exp(-(w * c).sum(axis=1, keepdims=True))) - 1
    G = k / len(ruido) / (1 + np.exp(w @ ruido.T))
    return e * c + G @ ruido, e * w, G.T @ w


# %% wrong: overwrites the c argument
def derivar_skipgram(w, c, ruido, k):
    e = 1 / (1 + np.exp(-(w * c).sum(axis=1, keepdims=True))) - 1
    G = k / len(ruido) / (1 + np.exp(-w @ ruido.T))
    c *= e
    return c + G @ ruido, e * w, G.T @ w


# %% wrong: clips noise products to 6 as in the original C code
def derivar_skipgram(w, c, ruido, k):
    e = 1 / (1 + np.exp(-(w * c).sum(axis=1, keepdims=True))) - 1
    G = k / len(ruido) / (1 + np.exp(-np.clip(w @ ruido.T, -6, 6)))
    return e * c + G @ ruido, e * w, G.T @ w

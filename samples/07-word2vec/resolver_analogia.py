import numpy as np
from anteriores import cosseno, matriz_similaridade
import math
import pandas as pd


# %% right: as the text teaches
def resolver_analogia(palavras, vetores, a, b, c, k):
    u = vetores / np.linalg.norm(vetores, axis=1)[:, None]
    v = dict(zip(palavras, u, strict=True))
    notas = u @ (v[b] - v[a] + v[c])
    return [palavras[i] for i in np.argsort(-notas) if palavras[i] not in (a, b, c)][:k]


# %% right: sum of three cosines
def resolver_analogia(palavras, vetores, a, b, c, k):
    v = dict(zip(palavras, vetores, strict=True))
    return sorted(
        set(palavras) - {a, b, c},
        key=lambda p: cosseno(v[p], v[a]) - cosseno(v[p], v[b]) - cosseno(v[p], v[c]),
    )[:k]


# %% right: array of words
def resolver_analogia(palavras, vetores, a, b, c, k):
    s = matriz_similaridade(vetores[[palavras.index(p) for p in (a, b, c)]], vetores)
    ordem = np.array(palavras)[np.argsort(s[0] - s[1] - s[2])]
    return ordem[~np.isin(ordem, [a, b, c])][:k]


# %% right: heapq by Euclidean distance between unit vectors
import heapq


def normalizar_vetor(vetor):
    norma = math.hypot(*vetor)
    return [v / norma for v in vetor]


def resolver_analogia(palavras, vetores, a, b, c, k):
    mapa = dict(zip(palavras, map(normalizar_vetor, vetores)))
    alvo = normalizar_vetor([y - x + z for x, y, z in zip(mapa[a], mapa[b], mapa[c])])
    return heapq.nsmallest(k, mapa.keys() - {a, b, c}, key=lambda p: math.dist(mapa[p], alvo))


# %% right: pandas drop and nlargest
def resolver_analogia(palavras, vetores, a, b, c, k):
    tabela = pd.DataFrame(vetores, index=palavras)
    tabela = tabela.div(tabela.pow(2).sum(axis=1) ** 0.5, axis=0)
    return (
        tabela.dot(tabela.loc[b] - tabela.loc[a] + tabela.loc[c])
        .drop(list({a, b, c}))
        .nlargest(k)
        .index.tolist()
    )


# %% right: three cosines and NumPy strings
def resolver_analogia(palavras, vetores, a, b, c, k):
    nomes, normas = np.array(palavras), np.sqrt((vetores**2).sum(axis=1))

    def medir_cossenos(palavra):
        i = np.flatnonzero(nomes == palavra)[0]
        return vetores @ vetores[i] / normas / normas[i]

    ordem = nomes[np.argsort(medir_cossenos(a) - medir_cossenos(b) - medir_cossenos(c))]
    return list(ordem[~np.isin(ordem, [a, b, c])][:k])


# %% right: repeated maximum selection with debug prints
def resolver_analogia(palavras, vetores, a, b, c, k):
    mapa = {p: v / np.sqrt(v @ v) for p, v in zip(palavras, vetores)}
    alvo = mapa[b] + mapa[c] - mapa[a]
    notas = {p: v @ alvo for p, v in mapa.items() if p not in (a, b, c)}
    respostas = []
    while notas and len(respostas) < k:
        respostas.append(max(notas, key=notas.get))
        nota = notas.pop(respostas[-1])
        print("selected", respostas[-1], nota)
    return respostas


# %% wrong: keeps the inputs
# diagnosis: não podem ser resposta
def resolver_analogia(palavras, vetores, a, b, c, k):
    u = vetores / np.linalg.norm(vetores, axis=1)[:, None]
    v = dict(zip(palavras, u, strict=True))
    notas = u @ (v[b] - v[a] + v[c])
    return [palavras[i] for i in np.argsort(-notas)][:k]


# %% wrong: raw terms
# diagnosis: faltou normalizar
def resolver_analogia(palavras, vetores, a, b, c, k):
    u = vetores / np.linalg.norm(vetores, axis=1)[:, None]
    v = dict(zip(palavras, vetores, strict=True))
    notas = u @ (v[b] - v[a] + v[c])
    return [palavras[i] for i in np.argsort(-notas) if palavras[i] not in (a, b, c)][:k]


# %% wrong: dot product
# diagnosis: pelo produto escalar
def resolver_analogia(palavras, vetores, a, b, c, k):
    u = vetores / np.linalg.norm(vetores, axis=1)[:, None]
    v = dict(zip(palavras, u, strict=True))
    notas = vetores @ (v[b] - v[a] + v[c])
    return [palavras[i] for i in np.argsort(-notas) if palavras[i] not in (a, b, c)][:k]


# %% wrong: reversed relation
# diagnosis: O alvo é b - a + c
def resolver_analogia(palavras, vetores, a, b, c, k):
    u = vetores / np.linalg.norm(vetores, axis=1)[:, None]
    v = dict(zip(palavras, u, strict=True))
    notas = u @ (v[a] - v[b] + v[c])
    return [palavras[i] for i in np.argsort(-notas) if palavras[i] not in (a, b, c)][:k]


# %% wrong: ascending
def resolver_analogia(palavras, vetores, a, b, c, k):
    u = vetores / np.linalg.norm(vetores, axis=1)[:, None]
    v = dict(zip(palavras, u, strict=True))
    notas = u @ (v[b] - v[a] + v[c])
    return [palavras[i] for i in np.argsort(notas) if palavras[i] not in (a, b, c)][:k]


# %% wrong: positive cosines only
def resolver_analogia(palavras, vetores, a, b, c, k):
    u = vetores / np.linalg.norm(vetores, axis=1)[:, None]
    v = dict(zip(palavras, u, strict=True))
    notas = u @ (v[b] - v[a] + v[c])
    return [palavras[i] for i in np.argsort(-notas) if notas[i] > 0 and palavras[i] not in (a, b, c)][:k]


# %% wrong: truncates before filtering
def resolver_analogia(palavras, vetores, a, b, c, k):
    u = vetores / np.linalg.norm(vetores, axis=1)[:, None]
    v = dict(zip(palavras, u, strict=True))
    notas = u @ (v[b] - v[a] + v[c])
    return [palavras[i] for i in np.argsort(-notas)[:k] if palavras[i] not in (a, b, c)][:k]


# %% wrong: target uses unnormalized vectors
def resolver_analogia(palavras, vetores, a, b, c, k):
    unitarios = vetores / np.linalg.norm(vetores, axis=1, keepdims=True)
    ia, ib, ic = [palavras.index(p) for p in (a, b, c)]
    alvo = vetores[ib] - vetores[ia] + vetores[ic]
    notas = unitarios @ alvo
    return [palavras[i] for i in np.argsort(-notas) if i not in (ia, ib, ic)][:k]


# %% wrong: ranks by dot product instead of cosine
def resolver_analogia(palavras, vetores, a, b, c, k):
    unitarios = vetores / np.linalg.norm(vetores, axis=1, keepdims=True)
    ia, ib, ic = [palavras.index(p) for p in (a, b, c)]
    alvo = unitarios[ib] - unitarios[ia] + unitarios[ic]
    notas = vetores @ alvo
    return [palavras[i] for i in np.argsort(-notas) if i not in (ia, ib, ic)][:k]


# %% wrong: masked query words return when k exceeds the candidate count
def resolver_analogia(palavras, vetores, a, b, c, k):
    unitarios = vetores / np.linalg.norm(vetores, axis=1, keepdims=True)
    ia, ib, ic = [palavras.index(p) for p in (a, b, c)]
    alvo = unitarios[ib] - unitarios[ia] + unitarios[ic]
    notas = unitarios @ alvo
    notas[[ia, ib, ic]] = -np.inf
    return [palavras[i] for i in np.argsort(-notas)[:k]]


# %% wrong: assumes three distinct query words when limiting k
def resolver_analogia(palavras, vetores, a, b, c, k):
    unitarios = vetores / np.linalg.norm(vetores, axis=1, keepdims=True)
    ia, ib, ic = [palavras.index(p) for p in (a, b, c)]
    alvo = unitarios[ib] - unitarios[ia] + unitarios[ic]
    notas = unitarios @ alvo
    return [palavras[i] for i in np.argsort(-notas) if i not in (ia, ib, ic)][
        : min(k, max(0, len(palavras) - 3))
    ]


# %% wrong: drops candidates with negative cosine
def resolver_analogia(palavras, vetores, a, b, c, k):
    unitarios = vetores / np.linalg.norm(vetores, axis=1, keepdims=True)
    ia, ib, ic = [palavras.index(p) for p in (a, b, c)]
    alvo = unitarios[ib] - unitarios[ia] + unitarios[ic]
    notas = unitarios @ alvo
    return [palavras[i] for i in np.argsort(-notas) if i not in (ia, ib, ic) and notas[i] >= 0][:k]

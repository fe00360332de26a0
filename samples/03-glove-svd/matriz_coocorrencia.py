import numpy as np


# %% right: a window around each position
def matriz_coocorrencia(vocabulario, documentos, janela):
    indice = {p: i for i, p in enumerate(vocabulario)}
    m = np.zeros((len(indice), len(indice)))
    for doc in documentos:
        for i, a in enumerate(doc):
            for j in range(max(0, i - janela), min(len(doc), i + janela + 1)):
                if i != j and a in indice and doc[j] in indice:
                    m[indice[a], indice[doc[j]]] += 1
    return m


# %% right: a Counter of pairs, tuples, renamed parameters
from collections import Counter


def matriz_coocorrencia(v, docs, w):
    pares = Counter((a, b) for d in docs for i, a in enumerate(d) for b in d[i + 1 : i + 1 + w])
    return tuple(tuple(pares[a, b] + pares[b, a] for b in v) for a in v)


# %% right: one-hot rows around a band matrix, float32, with a print
def matriz_coocorrencia(vocabulario, documentos, janela):
    m = np.zeros((len(vocabulario),) * 2, dtype=np.float32)
    for doc in filter(None, documentos):
        quente = np.array([[t == p for p in vocabulario] for t in doc], dtype=np.float32)
        distancia = abs(np.subtract.outer(range(len(doc)), range(len(doc))))
        m += quente.T @ ((distancia > 0) & (distancia <= janela)) @ quente
    print(m.shape)
    return m


# %% right: every pair of positions, in plain lists
def matriz_coocorrencia(vocabulario, documentos, janela):
    m = [[0] * len(vocabulario) for _ in vocabulario]
    for doc in documentos:
        for i, a in enumerate(doc):
            for j, b in enumerate(doc):
                if 0 < abs(i - j) <= janela and a in vocabulario and b in vocabulario:
                    m[vocabulario.index(a)][vocabulario.index(b)] += 1
    return m


# %% wrong: window one short
# diagnosis: mais curta
def matriz_coocorrencia(vocabulario, documentos, janela):
    janela -= 1
    indice = {p: i for i, p in enumerate(vocabulario)}
    m = np.zeros((len(indice), len(indice)))
    for doc in documentos:
        for i, a in enumerate(doc):
            for j in range(max(0, i - janela), min(len(doc), i + janela + 1)):
                if i != j and a in indice and doc[j] in indice:
                    m[indice[a], indice[doc[j]]] += 1
    return m


# %% wrong: window one short on the right
def matriz_coocorrencia(vocabulario, documentos, janela):
    indice = {p: i for i, p in enumerate(vocabulario)}
    m = np.zeros((len(indice), len(indice)))
    for doc in documentos:
        for i, a in enumerate(doc):
            for j in range(max(0, i - janela), min(len(doc), i + janela)):
                if i != j and a in indice and doc[j] in indice:
                    m[indice[a], indice[doc[j]]] += 1
    return m


# %% wrong: window one long
# diagnosis: longe demais
def matriz_coocorrencia(vocabulario, documentos, janela):
    janela += 1
    indice = {p: i for i, p in enumerate(vocabulario)}
    m = np.zeros((len(indice), len(indice)))
    for doc in documentos:
        for i, a in enumerate(doc):
            for j in range(max(0, i - janela), min(len(doc), i + janela + 1)):
                if i != j and a in indice and doc[j] in indice:
                    m[indice[a], indice[doc[j]]] += 1
    return m


# %% wrong: only the ends of the window
# diagnosis: só as pontas
def matriz_coocorrencia(vocabulario, documentos, janela):
    indice = {p: i for i, p in enumerate(vocabulario)}
    m = np.zeros((len(indice), len(indice)))
    for doc in documentos:
        for i, a in enumerate(doc):
            for j in range(max(0, i - janela), min(len(doc), i + janela + 1)):
                if abs(i - j) == janela and a in indice and doc[j] in indice:
                    m[indice[a], indice[doc[j]]] += 1
    return m


# %% wrong: only to the right
# diagnosis: só para um lado
def matriz_coocorrencia(vocabulario, documentos, janela):
    indice = {p: i for i, p in enumerate(vocabulario)}
    m = np.zeros((len(indice), len(indice)))
    for doc in documentos:
        for i, a in enumerate(doc):
            for j in range(i, min(len(doc), i + janela + 1)):
                if i != j and a in indice and doc[j] in indice:
                    m[indice[a], indice[doc[j]]] += 1
    return m


# %% wrong: window never wider than 2
def matriz_coocorrencia(vocabulario, documentos, janela):
    janela = min(janela, 2)
    indice = {p: i for i, p in enumerate(vocabulario)}
    m = np.zeros((len(indice), len(indice)))
    for doc in documentos:
        for i, a in enumerate(doc):
            for j in range(max(0, i - janela), min(len(doc), i + janela + 1)):
                if i != j and a in indice and doc[j] in indice:
                    m[indice[a], indice[doc[j]]] += 1
    return m


# %% wrong: crosses documents
# diagnosis: de um documento para o outro
def matriz_coocorrencia(vocabulario, documentos, janela):
    indice = {p: i for i, p in enumerate(vocabulario)}
    m = np.zeros((len(indice), len(indice)))
    for doc in [sum(documentos, [])]:
        for i, a in enumerate(doc):
            for j in range(max(0, i - janela), min(len(doc), i + janela + 1)):
                if i != j and a in indice and doc[j] in indice:
                    m[indice[a], indice[doc[j]]] += 1
    return m


# %% wrong: negative positions wrap round
# diagnosis: índice negativo
def matriz_coocorrencia(vocabulario, documentos, janela):
    indice = {p: i for i, p in enumerate(vocabulario)}
    m = np.zeros((len(indice), len(indice)))
    for doc in documentos:
        for i, a in enumerate(doc):
            for j in range(max(-len(doc), i - janela), min(len(doc), i + janela + 1)):
                if i != j and a in indice and doc[j] in indice:
                    m[indice[a], indice[doc[j]]] += 1
    return m


# %% wrong: centre skipped by word
# diagnosis: mesma posição
def matriz_coocorrencia(vocabulario, documentos, janela):
    indice = {p: i for i, p in enumerate(vocabulario)}
    m = np.zeros((len(indice), len(indice)))
    for doc in documentos:
        for i, a in enumerate(doc):
            for j in range(max(0, i - janela), min(len(doc), i + janela + 1)):
                if a != doc[j] and a in indice and doc[j] in indice:
                    m[indice[a], indice[doc[j]]] += 1
    return m


# %% wrong: centre counted
# diagnosis: vizinha de si mesma
def matriz_coocorrencia(vocabulario, documentos, janela):
    indice = {p: i for i, p in enumerate(vocabulario)}
    m = np.zeros((len(indice), len(indice)))
    for doc in documentos:
        for i, a in enumerate(doc):
            for j in range(max(0, i - janela), min(len(doc), i + janela + 1)):
                if a in indice and doc[j] in indice:
                    m[indice[a], indice[doc[j]]] += 1
    return m


# %% wrong: diagonal counted once
# diagnosis: pela metade
def matriz_coocorrencia(vocabulario, documentos, janela):
    indice = {p: i for i, p in enumerate(vocabulario)}
    m = np.zeros((len(indice), len(indice)))
    for doc in documentos:
        for i, a in enumerate(doc):
            for j in range(max(0, i - janela), min(len(doc), i + janela + 1)):
                if (a != doc[j] or i < j) and a in indice and doc[j] in indice:
                    m[indice[a], indice[doc[j]]] += 1
    return m


# %% wrong: unknown words lose their positions
# diagnosis: ocupam lugar
def matriz_coocorrencia(vocabulario, documentos, janela):
    indice = {p: i for i, p in enumerate(vocabulario)}
    m = np.zeros((len(indice), len(indice)))
    for doc in documentos:
        doc = [p for p in doc if p in indice]
        for i, a in enumerate(doc):
            for j in range(max(0, i - janela), min(len(doc), i + janela + 1)):
                if i != j and a in indice and doc[j] in indice:
                    m[indice[a], indice[doc[j]]] += 1
    return m


# %% wrong: unknown words raise
# diagnosis: chave
def matriz_coocorrencia(vocabulario, documentos, janela):
    indice = {p: i for i, p in enumerate(vocabulario)}
    m = np.zeros((len(indice), len(indice)))
    for doc in documentos:
        for i, a in enumerate(doc):
            for j in range(max(0, i - janela), min(len(doc), i + janela + 1)):
                if i != j:
                    m[indice[a], indice[doc[j]]] += 1
    return m


# %% wrong: unknown words land in the last row
def matriz_coocorrencia(vocabulario, documentos, janela):
    indice = {p: i for i, p in enumerate(vocabulario)}
    m = np.zeros((len(indice), len(indice)))
    for doc in documentos:
        for i, a in enumerate(doc):
            for j in range(max(0, i - janela), min(len(doc), i + janela + 1)):
                if i != j:
                    m[indice.get(a, -1), indice.get(doc[j], -1)] += 1
    return m


# %% wrong: vocabulary sorted
def matriz_coocorrencia(vocabulario, documentos, janela):
    indice = {p: i for i, p in enumerate(sorted(vocabulario))}
    m = np.zeros((len(indice), len(indice)))
    for doc in documentos:
        for i, a in enumerate(doc):
            for j in range(max(0, i - janela), min(len(doc), i + janela + 1)):
                if i != j and a in indice and doc[j] in indice:
                    m[indice[a], indice[doc[j]]] += 1
    return m


# %% wrong: presence, not counts
def matriz_coocorrencia(vocabulario, documentos, janela):
    indice = {p: i for i, p in enumerate(vocabulario)}
    m = np.zeros((len(indice), len(indice)))
    for doc in documentos:
        for i, a in enumerate(doc):
            for j in range(max(0, i - janela), min(len(doc), i + janela + 1)):
                if i != j and a in indice and doc[j] in indice:
                    m[indice[a], indice[doc[j]]] = 1
    return m


# %% wrong: weighted by distance, as in the GloVe paper
def matriz_coocorrencia(vocabulario, documentos, janela):
    indice = {p: i for i, p in enumerate(vocabulario)}
    m = np.zeros((len(indice), len(indice)))
    for doc in documentos:
        for i, a in enumerate(doc):
            for j in range(max(0, i - janela), min(len(doc), i + janela + 1)):
                if i != j and a in indice and doc[j] in indice:
                    m[indice[a], indice[doc[j]]] += 1 / abs(i - j)
    return m


# %% wrong: position found by index, so always the first
def matriz_coocorrencia(vocabulario, documentos, janela):
    indice = {p: i for i, p in enumerate(vocabulario)}
    m = np.zeros((len(indice), len(indice)))
    for doc in documentos:
        for a in doc:
            i = doc.index(a)
            for j in range(max(0, i - janela), min(len(doc), i + janela + 1)):
                if i != j and a in indice and doc[j] in indice:
                    m[indice[a], indice[doc[j]]] += 1
    return m


# %% wrong: repeated documents counted once
def matriz_coocorrencia(vocabulario, documentos, janela):
    indice = {p: i for i, p in enumerate(vocabulario)}
    m = np.zeros((len(indice), len(indice)))
    for doc in set(map(tuple, documentos)):
        for i, a in enumerate(doc):
            for j in range(max(0, i - janela), min(len(doc), i + janela + 1)):
                if i != j and a in indice and doc[j] in indice:
                    m[indice[a], indice[doc[j]]] += 1
    return m


# %% wrong: stops at an empty document
def matriz_coocorrencia(vocabulario, documentos, janela):
    indice = {p: i for i, p in enumerate(vocabulario)}
    m = np.zeros((len(indice), len(indice)))
    for doc in documentos:
        if not doc:
            break
        for i, a in enumerate(doc):
            for j in range(max(0, i - janela), min(len(doc), i + janela + 1)):
                if i != j and a in indice and doc[j] in indice:
                    m[indice[a], indice[doc[j]]] += 1
    return m


# %% wrong: no documents give an empty list
def matriz_coocorrencia(vocabulario, documentos, janela):
    indice = {p: i for i, p in enumerate(vocabulario)}
    m = np.zeros((len(indice), len(indice)))
    if not documentos:
        return []
    for doc in documentos:
        for i, a in enumerate(doc):
            for j in range(max(0, i - janela), min(len(doc), i + janela + 1)):
                if i != j and a in indice and doc[j] in indice:
                    m[indice[a], indice[doc[j]]] += 1
    return m


# %% wrong: counts overflow one byte
def matriz_coocorrencia(vocabulario, documentos, janela):
    indice = {p: i for i, p in enumerate(vocabulario)}
    m = np.zeros((len(indice), len(indice)), dtype=np.uint8)
    for doc in documentos:
        for i, a in enumerate(doc):
            for j in range(max(0, i - janela), min(len(doc), i + janela + 1)):
                if i != j and a in indice and doc[j] in indice:
                    m[indice[a], indice[doc[j]]] += 1
    return m


# %% wrong: fancy indexing loses repeats
# diagnosis: perde repetições
def matriz_coocorrencia(vocabulario, documentos, janela):
    indice = {p: i for i, p in enumerate(vocabulario)}
    m = np.zeros((len(indice), len(indice)))
    for doc in documentos:
        for i, a in enumerate(doc):
            if a in indice:
                contexto = doc[max(0, i - janela) : i] + doc[i + 1 : i + janela + 1]
                m[indice[a], [indice[b] for b in contexto if b in indice]] += 1
    return m


# %% wrong: argument changed: documents padded
# diagnosis: alterou um argumento
def matriz_coocorrencia(vocabulario, documentos, janela):
    indice = {p: i for i, p in enumerate(vocabulario)}
    m = np.zeros((len(indice), len(indice)))
    for doc in documentos:
        doc += [None] * janela
        for i, a in enumerate(doc):
            for j in range(max(0, i - janela), min(len(doc), i + janela + 1)):
                if i != j and a in indice and doc[j] in indice:
                    m[indice[a], indice[doc[j]]] += 1
    return m


# %% wrong: window one short on the right only
# diagnosis: mais curta à direita
import numpy as np


def matriz_coocorrencia(vocabulario, documentos, janela):
    m = np.zeros((len(vocabulario), len(vocabulario)))
    for d in documentos:
        for i in range(len(d)):
            for j in range(max(0, i - janela), min(len(d), i + janela)):
                if i != j and d[i] in vocabulario and d[j] in vocabulario:
                    m[vocabulario.index(d[i]), vocabulario.index(d[j])] += 1
    return m

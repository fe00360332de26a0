import math

import numpy as np
from anteriores import cosseno


# %% right: sorted by the negated cosine
def vizinhos(vetores, palavra, k):
    if palavra not in vetores:
        return []
    alvo = vetores[palavra]
    pares = [(p, cosseno(alvo, v)) for p, v in vetores.items() if p != palavra]
    pares.sort(key=lambda par: -par[1])
    return pares[:k]


# %% right: float32 matrix, ties in reverse order, lists for pairs
def vizinhos(vetores, palavra, k):
    if palavra not in vetores:
        return ()
    nomes = np.array(list(vetores))
    m = np.array(list(vetores.values()), dtype=np.float32)
    m = np.nan_to_num(m / np.linalg.norm(m, axis=1, keepdims=True))
    cossenos = m @ m[list(vetores).index(palavra)]
    return [[nomes[i], cossenos[i]] for i in np.argsort(cossenos)[::-1] if nomes[i] != palavra][:k]


# %% right: a heap, its own cosine, ties by word, renamed parameters
import heapq


def vizinhos(d, w, n):
    def cos(u, v):
        normas = math.hypot(*u) * math.hypot(*v)
        return sum(x * y for x, y in zip(u, v)) / normas if normas else 0

    notas = [(cos(d[w], d[p]), p) for p in d if p != w] if w in d else []
    return tuple((p, nota) for nota, p in heapq.nlargest(n, notas))


# %% right: Counter.most_common, with a print
from collections import Counter


def vizinhos(vetores, palavra, k):
    print("vizinhos de", palavra)
    outras = sorted(set(vetores) - {palavra}) if palavra in vetores else []
    return Counter({p: cosseno(vetores[p], vetores[palavra]) for p in outras}).most_common(k)


# %% wrong: the word itself kept
# diagnosis: própria palavra
def vizinhos(vetores, palavra, k):
    if palavra not in vetores:
        return []
    alvo = vetores[palavra]
    pares = [(p, cosseno(alvo, v)) for p, v in vetores.items()]
    pares.sort(key=lambda par: -par[1])
    return pares[:k]


# %% wrong: the first dropped as if it were the word
# diagnosis: pelo nome
def vizinhos(vetores, palavra, k):
    if palavra not in vetores:
        return []
    alvo = vetores[palavra]
    pares = [(p, cosseno(alvo, v)) for p, v in vetores.items()]
    pares.sort(key=lambda par: -par[1])
    return pares[1 : k + 1]


# %% wrong: the word left out by its vector
def vizinhos(vetores, palavra, k):
    if palavra not in vetores:
        return []
    alvo = vetores[palavra]
    pares = [(p, cosseno(alvo, v)) for p, v in vetores.items() if not np.array_equal(v, alvo)]
    pares.sort(key=lambda par: -par[1])
    return pares[:k]


# %% wrong: cosines of 1 left out
def vizinhos(vetores, palavra, k):
    if palavra not in vetores:
        return []
    alvo = vetores[palavra]
    pares = [
        (p, cosseno(alvo, v)) for p, v in vetores.items() if p != palavra and cosseno(alvo, v) < 0.999999
    ]
    pares.sort(key=lambda par: -par[1])
    return pares[:k]


# %% wrong: the word left out by substring
def vizinhos(vetores, palavra, k):
    if palavra not in vetores:
        return []
    alvo = vetores[palavra]
    pares = [(p, cosseno(alvo, v)) for p, v in vetores.items() if p not in palavra]
    pares.sort(key=lambda par: -par[1])
    return pares[:k]


# %% wrong: farthest first
# diagnosis: ordem está invertida
def vizinhos(vetores, palavra, k):
    if palavra not in vetores:
        return []
    alvo = vetores[palavra]
    pares = [(p, cosseno(alvo, v)) for p, v in vetores.items() if p != palavra]
    pares.sort(key=lambda par: par[1])
    return pares[:k]


# %% wrong: sorted by absolute value
def vizinhos(vetores, palavra, k):
    if palavra not in vetores:
        return []
    alvo = vetores[palavra]
    pares = [(p, cosseno(alvo, v)) for p, v in vetores.items() if p != palavra]
    pares.sort(key=lambda par: -abs(par[1]))
    return pares[:k]


# %% wrong: sorted by word
def vizinhos(vetores, palavra, k):
    if palavra not in vetores:
        return []
    alvo = vetores[palavra]
    pares = [(p, cosseno(alvo, v)) for p, v in vetores.items() if p != palavra]
    pares.sort(reverse=True)
    return pares[:k]


# %% wrong: dot product
# diagnosis: produto escalar
def vizinhos(vetores, palavra, k):
    if palavra not in vetores:
        return []
    alvo = vetores[palavra]
    pares = [(p, alvo @ v) for p, v in vetores.items() if p != palavra]
    pares.sort(key=lambda par: -par[1])
    return pares[:k]


# %% wrong: words only
# diagnosis: só as palavras
def vizinhos(vetores, palavra, k):
    if palavra not in vetores:
        return []
    alvo = vetores[palavra]
    pares = [(p, cosseno(alvo, v)) for p, v in vetores.items() if p != palavra]
    pares.sort(key=lambda par: -par[1])
    return [p for p, _ in pares[:k]]


# %% wrong: pairs the other way round
def vizinhos(vetores, palavra, k):
    if palavra not in vetores:
        return []
    alvo = vetores[palavra]
    pares = [(p, cosseno(alvo, v)) for p, v in vetores.items() if p != palavra]
    pares.sort(key=lambda par: -par[1])
    return [par[::-1] for par in pares[:k]]


# %% wrong: a dict
# diagnosis: uma lista
def vizinhos(vetores, palavra, k):
    if palavra not in vetores:
        return []
    alvo = vetores[palavra]
    pares = [(p, cosseno(alvo, v)) for p, v in vetores.items() if p != palavra]
    pares.sort(key=lambda par: -par[1])
    return dict(pares[:k])


# %% wrong: negative cosines left out
def vizinhos(vetores, palavra, k):
    if palavra not in vetores:
        return []
    alvo = vetores[palavra]
    pares = [(p, cosseno(alvo, v)) for p, v in vetores.items() if p != palavra]
    pares.sort(key=lambda par: -par[1])
    return [par for par in pares[:k] if par[1] >= 0]


# %% wrong: zero vectors left out
def vizinhos(vetores, palavra, k):
    if palavra not in vetores:
        return []
    alvo = vetores[palavra]
    pares = [(p, cosseno(alvo, v)) for p, v in vetores.items() if p != palavra and v.any()]
    pares.sort(key=lambda par: -par[1])
    return pares[:k]


# %% wrong: a zero target has no neighbours
def vizinhos(vetores, palavra, k):
    if palavra not in vetores or not vetores[palavra].any():
        return []
    alvo = vetores[palavra]
    pares = [(p, cosseno(alvo, v)) for p, v in vetores.items() if p != palavra]
    pares.sort(key=lambda par: -par[1])
    return pares[:k]


# %% wrong: NaN from a zero vector
# diagnosis: nan ou inf
def vizinhos(vetores, palavra, k):
    if palavra not in vetores:
        return []
    alvo = vetores[palavra]
    pares = [
        (p, alvo @ v / (np.linalg.norm(alvo) * np.linalg.norm(v))) for p, v in vetores.items() if p != palavra
    ]
    pares.sort(key=lambda par: -par[1])
    return pares[:k]


# %% wrong: tied words overwrite one another
def vizinhos(vetores, palavra, k):
    if palavra not in vetores:
        return []
    alvo = vetores[palavra]
    pares = [(p, cosseno(alvo, v)) for p, v in vetores.items() if p != palavra]
    pares = list({c: (p, c) for p, c in pares}.values())
    pares.sort(key=lambda par: -par[1])
    return pares[:k]


# %% wrong: k of 0 gives all
def vizinhos(vetores, palavra, k):
    if palavra not in vetores:
        return []
    alvo = vetores[palavra]
    pares = [(p, cosseno(alvo, v)) for p, v in vetores.items() if p != palavra]
    pares.sort(key=lambda par: -par[1])
    return pares[::-1][-k:][::-1]


# %% wrong: large k raises
# diagnosis: posição que não existe
def vizinhos(vetores, palavra, k):
    if palavra not in vetores:
        return []
    alvo = vetores[palavra]
    pares = [(p, cosseno(alvo, v)) for p, v in vetores.items() if p != palavra]
    pares.sort(key=lambda par: -par[1])
    return [pares[i] for i in range(k)]


# %% wrong: unknown word raises
# diagnosis: lista vazia
def vizinhos(vetores, palavra, k):
    alvo = vetores[palavra]
    pares = [(p, cosseno(alvo, v)) for p, v in vetores.items() if p != palavra]
    pares.sort(key=lambda par: -par[1])
    return pares[:k]


# %% wrong: unknown word gives None
def vizinhos(vetores, palavra, k):
    if palavra not in vetores:
        return None
    alvo = vetores[palavra]
    pares = [(p, cosseno(alvo, v)) for p, v in vetores.items() if p != palavra]
    pares.sort(key=lambda par: -par[1])
    return pares[:k]


# %% wrong: rounded
# diagnosis: arredond
def vizinhos(vetores, palavra, k):
    if palavra not in vetores:
        return []
    alvo = vetores[palavra]
    pares = [(p, round(cosseno(alvo, v), 4)) for p, v in vetores.items() if p != palavra]
    pares.sort(key=lambda par: -par[1])
    return pares[:k]


# %% wrong: argument changed: the word popped
# diagnosis: alterou um argumento
def vizinhos(vetores, palavra, k):
    if palavra not in vetores:
        return []
    alvo = vetores.pop(palavra)
    pares = [(p, cosseno(alvo, v)) for p, v in vetores.items() if p != palavra]
    pares.sort(key=lambda par: -par[1])
    return pares[:k]


# %% wrong: argument changed: vectors normalised
# diagnosis: alterou um argumento
def vizinhos(vetores, palavra, k):
    if palavra not in vetores:
        return []
    for p, v in vetores.items():
        vetores[p] = v / (np.linalg.norm(v) or 1)
    alvo = vetores[palavra]
    pares = [(p, cosseno(alvo, v)) for p, v in vetores.items() if p != palavra]
    pares.sort(key=lambda par: -par[1])
    return pares[:k]

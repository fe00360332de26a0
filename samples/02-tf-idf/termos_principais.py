# %% right: repeated selection with a print
def termos_principais(pesos, k):
    restantes = sorted(p for p in pesos if pesos[p] > 0)
    escolhidas = []
    while restantes and len(escolhidas) < k:
        escolhidas.append(max(restantes, key=pesos.get))
        restantes.remove(escolhidas[-1])
    print(escolhidas)
    return escolhidas


# %% right: a heap, renamed parameters, returning a tuple
import heapq


def termos_principais(w, n):
    return tuple(p for _, p in heapq.nsmallest(n, [(-x, p) for p, x in w.items() if x > 0]))


# %% right: float32 and np.lexsort
import numpy as np


def termos_principais(pesos, k):
    palavras = np.array(list(pesos), dtype=str)
    valores = np.array(list(pesos.values()), dtype=np.float32)
    ordem = np.lexsort((palavras, -valores))
    return palavras[ordem[valores[ordem] > 0]][:k]


# %% wrong: lightest first
# diagnosis: invertida
def termos_principais(pesos, k):
    palavras = [p for p in pesos if pesos[p] > 0]
    palavras.sort(key=lambda p: (pesos[p], p))
    return palavras[:k]


# %% wrong: ties in dict order
# diagnosis: empate não foi desfeito
def termos_principais(pesos, k):
    palavras = [p for p in pesos if pesos[p] > 0]
    palavras.sort(key=lambda p: -pesos[p])
    return palavras[:k]


# %% wrong: ties reversed along with the weights
# diagnosis: empate não foi desfeito
def termos_principais(pesos, k):
    palavras = [p for p in pesos if pesos[p] > 0]
    palavras.sort(key=lambda p: (pesos[p], p), reverse=True)
    return palavras[:k]


# %% wrong: ties ignoring case
# diagnosis: empates não seguem
def termos_principais(pesos, k):
    palavras = [p for p in pesos if pesos[p] > 0]
    palavras.sort(key=lambda p: (-pesos[p], p.lower()))
    return palavras[:k]


# %% wrong: ties ignoring accents
# diagnosis: empates não seguem
import unicodedata


def termos_principais(pesos, k):
    palavras = [p for p in pesos if pesos[p] > 0]
    palavras.sort(key=lambda p: (-pesos[p], unicodedata.normalize("NFD", p)))
    return palavras[:k]


# %% wrong: ties left to an unstable sort
import numpy as np


def termos_principais(pesos, k):
    palavras = sorted(p for p in pesos if pesos[p] > 0)
    return [palavras[i] for i in np.argsort([-pesos[p] for p in palavras], kind="heapsort")[:k]]


# %% wrong: cut before ties are broken
from collections import Counter


def termos_principais(pesos, k):
    palavras = [p for p, x in Counter(pesos).most_common(k) if x > 0]
    return sorted(palavras, key=lambda p: (-pesos[p], p))


# %% wrong: zero weights kept
# diagnosis: peso zero entrou
def termos_principais(pesos, k):
    palavras = [p for p in pesos if pesos[p] >= 0]
    palavras.sort(key=lambda p: (-pesos[p], p))
    return palavras[:k]


# %% wrong: negative weights kept
# diagnosis: zero ou negativo
def termos_principais(pesos, k):
    palavras = [p for p in pesos if pesos[p] != 0]
    palavras.sort(key=lambda p: (-pesos[p], p))
    return palavras[:k]


# %% wrong: tiny weights dropped
def termos_principais(pesos, k):
    palavras = [p for p in pesos if pesos[p] > 1e-9]
    palavras.sort(key=lambda p: (-pesos[p], p))
    return palavras[:k]


# %% wrong: weights rounded
def termos_principais(pesos, k):
    palavras = [p for p in pesos if pesos[p] > 0]
    palavras.sort(key=lambda p: (-round(pesos[p], 4), p))
    return palavras[:k]


# %% wrong: pairs instead of words
# diagnosis: só as palavras
def termos_principais(pesos, k):
    palavras = [p for p in pesos if pesos[p] > 0]
    palavras.sort(key=lambda p: (-pesos[p], p))
    return [(p, pesos[p]) for p in palavras[:k]]


# %% wrong: k ignored
# diagnosis: mais de k
def termos_principais(pesos, k):
    palavras = [p for p in pesos if pesos[p] > 0]
    palavras.sort(key=lambda p: (-pesos[p], p))
    return palavras


# %% wrong: k = 0 gives everything
# diagnosis: mais de k
def termos_principais(pesos, k):
    palavras = [p for p in pesos if pesos[p] > 0]
    palavras.sort(key=lambda p: (-pesos[p], p))
    return palavras[: k or None]


# %% wrong: fails when k exceeds the words
def termos_principais(pesos, k):
    palavras = [p for p in pesos if pesos[p] > 0]
    palavras.sort(key=lambda p: (-pesos[p], p))
    return [palavras[i] for i in range(k)]


# %% wrong: argument changed: chosen words removed
# diagnosis: alterou um argumento
def termos_principais(pesos, k):
    palavras = [p for p in pesos if pesos[p] > 0]
    palavras.sort(key=lambda p: (-pesos[p], p))
    resultado = palavras[:k]
    for p in resultado:
        del pesos[p]
    return resultado

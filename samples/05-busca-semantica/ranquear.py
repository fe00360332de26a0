# %% right: sorted with a key, returning a tuple
def ranquear(pontuacoes, k):
    positivas = [i for i, p in enumerate(pontuacoes) if p > 0]
    return tuple(sorted(positivas, key=lambda i: pontuacoes[i], reverse=True)[:k])


# %% right: repeated selection, with renamed parameters
def ranquear(notas, quantas):
    restantes, ranking = list(notas), []
    while len(ranking) < quantas and max(restantes) > 0:
        ranking.append(restantes.index(max(restantes)))
        restantes[ranking[-1]] = 0
    return ranking


# %% right: float32 lexsort, returning an array
import numpy as np


def ranquear(pontuacoes, k):
    notas = np.asarray(pontuacoes, dtype=np.float32)
    ordem = np.lexsort((np.arange(len(notas)), -notas))
    return ordem[notas[ordem] > 0][:k]


# %% right: a heap
import heapq


def ranquear(pontuacoes, k):
    return [i for _, i in heapq.nsmallest(k, [(-p, i) for i, p in enumerate(pontuacoes) if p > 0])]


# %% wrong: reversed argsort turns ties round
# diagnosis: empates saíram invertidos
import numpy as np


def ranquear(pontuacoes, k):
    return [i for i in np.argsort(pontuacoes, kind="stable")[::-1] if pontuacoes[i] > 0][:k]


# %% wrong: unstable sort
import numpy as np


def ranquear(pontuacoes, k):
    return [i for i in np.argsort(-pontuacoes, kind="heapsort") if pontuacoes[i] > 0][:k]


# %% wrong: zero scores kept
# diagnosis: pontuação zero entrou
import numpy as np


def ranquear(pontuacoes, k):
    return [i for i in np.argsort(-pontuacoes, kind="stable") if pontuacoes[i] >= 0][:k]


# %% wrong: negative scores kept
import numpy as np


def ranquear(pontuacoes, k):
    return [i for i in np.argsort(-pontuacoes, kind="stable") if pontuacoes[i] != 0][:k]


# %% wrong: lowest first
# diagnosis: da menor para a maior
import numpy as np


def ranquear(pontuacoes, k):
    return [i for i in np.argsort(pontuacoes, kind="stable") if pontuacoes[i] > 0][:k]


# %% wrong: scores in place of positions
# diagnosis: devolveu as pontuações
def ranquear(pontuacoes, k):
    return sorted((p for p in pontuacoes if p > 0), reverse=True)[:k]


# %% wrong: positions in the filtered list
# diagnosis: lista já filtrada
import numpy as np


def ranquear(pontuacoes, k):
    return np.argsort(-pontuacoes[pontuacoes > 0], kind="stable")[:k]


# %% wrong: index finds the first of each tie
def ranquear(pontuacoes, k):
    return [list(pontuacoes).index(p) for p in sorted(pontuacoes, reverse=True) if p > 0][:k]


# %% wrong: k ignored
import numpy as np


def ranquear(pontuacoes, k):
    return [i for i in np.argsort(-pontuacoes, kind="stable") if pontuacoes[i] > 0]


# %% wrong: k = 0 means all
import numpy as np


def ranquear(pontuacoes, k):
    return [i for i in np.argsort(-pontuacoes, kind="stable") if pontuacoes[i] > 0][: k or None]


# %% wrong: fails when k is beyond the size
import numpy as np


def ranquear(pontuacoes, k):
    ordem = np.argsort(-pontuacoes, kind="stable")
    return [ordem[i] for i in range(k) if pontuacoes[ordem[i]] > 0]


# %% wrong: tiny scores dropped
import numpy as np


def ranquear(pontuacoes, k):
    return [i for i in np.argsort(-pontuacoes, kind="stable") if pontuacoes[i] > 1e-9][:k]


# %% wrong: scores rounded before sorting
import numpy as np


def ranquear(pontuacoes, k):
    return [i for i in np.argsort(-pontuacoes.round(6), kind="stable") if pontuacoes[i] > 0][:k]


# %% wrong: argument changed
# diagnosis: alterou um argumento
def ranquear(pontuacoes, k):
    ranking = []
    while len(ranking) < k and pontuacoes.max() > 0:
        ranking.append(pontuacoes.argmax())
        pontuacoes[ranking[-1]] = 0
    return ranking

# %% right: loops, prints and renamed parameters
def mrr(listas, gabarito):
    total = 0
    for i in range(len(listas)):
        for colocacao, posicao in enumerate(listas[i], start=1):
            if posicao == gabarito[i]:
                total += 1 / colocacao
                break
    print(total)
    return total / len(listas)


# %% right: float32 arrays
import numpy as np


def mrr(rankings, corretos):
    inversos = [((np.array(r) == c) / np.arange(1, len(r) + 1)).sum() for r, c in zip(rankings, corretos)]
    return np.mean(inversos, dtype=np.float32)


# %% right: catching ValueError
def mrr(rankings, corretos):
    def inverso(ranking, certa):
        try:
            return 1 / (1 + ranking.index(certa))
        except ValueError:
            return 0

    return sum(map(inverso, rankings, corretos)) / len(rankings)


# %% wrong: misses left out of the mean
# diagnosis: fora da média
import numpy as np


def mrr(rankings, corretos):
    return np.mean([1 / (r.index(c) + 1) for r, c in zip(rankings, corretos) if c in r] or [0])


# %% wrong: only empty rankings left out
# diagnosis: fora da média
import numpy as np


def mrr(rankings, corretos):
    return np.mean([1 / (r.index(c) + 1) if c in r else 0 for r, c in zip(rankings, corretos) if r] or [0])


# %% wrong: a sum
# diagnosis: devolveu a soma
def mrr(rankings, corretos):
    return sum(1 / (r.index(c) + 1) for r, c in zip(rankings, corretos) if c in r)


# %% wrong: ranks counted from 0
# diagnosis: começam em 0
def mrr(rankings, corretos):
    return sum(1 / r.index(c) for r, c in zip(rankings, corretos) if c in r) / len(corretos)


# %% wrong: fails on a miss
# diagnosis: não está no ranking
def mrr(rankings, corretos):
    return sum(1 / (r.index(c) + 1) for r, c in zip(rankings, corretos)) / len(corretos)


# %% wrong: inverse of the mean rank
# diagnosis: inverteu a média
import numpy as np


def mrr(rankings, corretos):
    return 1 / np.mean([r.index(c) + 1 for r, c in zip(rankings, corretos) if c in r] or [np.inf])


# %% wrong: a miss ranked just past the end
import numpy as np


def mrr(rankings, corretos):
    return np.mean([1 / ([*r, c].index(c) + 1) if r else 0 for r, c in zip(rankings, corretos)])


# %% wrong: only the first ten count
def mrr(rankings, corretos):
    return sum(1 / (r.index(c) + 1) for r, c in zip(rankings, corretos) if c in r[:10]) / len(corretos)


# %% wrong: position 0 taken for no answer
def mrr(rankings, corretos):
    return sum(1 / (r.index(c) + 1) for r, c in zip(rankings, corretos) if c and c in r) / len(corretos)


# %% wrong: rounded
def mrr(rankings, corretos):
    return round(sum(1 / (r.index(c) + 1) for r, c in zip(rankings, corretos) if c in r) / len(corretos), 4)


# %% wrong: argument changed
# diagnosis: alterou um argumento
def mrr(rankings, corretos):
    total = 0
    for ranking, certa in zip(rankings, corretos):
        ranking.insert(0, -1)
        total += 1 / ranking.index(certa) if certa in ranking else 0
    return total / len(corretos)


# %% right: exact fractions
from fractions import Fraction


def mrr(rankings, corretos):
    total = sum(Fraction(1, r.index(c) + 1) for r, c in zip(rankings, corretos) if c in r)
    return Fraction(total) / len(corretos)

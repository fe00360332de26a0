# %% right: loops, prints and renamed parameters
def revocacao_em_k(listas, gabarito, corte):
    acertos = 0
    for i in range(len(listas)):
        for lugar, posicao in enumerate(listas[i]):
            if lugar < corte and posicao == gabarito[i]:
                acertos += 1
    print(acertos)
    return acertos / len(listas)


# %% right: float32 mean
import numpy as np


def revocacao_em_k(rankings, corretos, k):
    return np.mean([np.isin(c, r[:k]) for r, c in zip(rankings, corretos)], dtype=np.float32)


# %% right: one less the share of misses
def revocacao_em_k(rankings, corretos, k):
    return 1 - sum({c}.isdisjoint(r[:k]) for r, c in zip(rankings, corretos)) / len(corretos)


# %% wrong: one position too many
# diagnosis: além das k primeiras
def revocacao_em_k(rankings, corretos, k):
    return sum(c in r[: k + 1] for r, c in zip(rankings, corretos)) / len(corretos)


# %% wrong: k ignored
# diagnosis: ranking inteiro
def revocacao_em_k(rankings, corretos, k):
    return sum(c in r for r, c in zip(rankings, corretos)) / len(corretos)


# %% wrong: a count
# diagnosis: número de acertos
def revocacao_em_k(rankings, corretos, k):
    return sum(c in r[:k] for r, c in zip(rankings, corretos))


# %% wrong: a percentage
# diagnosis: porcentagem
def revocacao_em_k(rankings, corretos, k):
    return 100 * sum(c in r[:k] for r, c in zip(rankings, corretos)) / len(corretos)


# %% wrong: empty rankings left out
# diagnosis: fora do denominador
import numpy as np


def revocacao_em_k(rankings, corretos, k):
    return np.mean([c in r[:k] for r, c in zip(rankings, corretos) if r] or [0])


# %% wrong: only the k-th position
def revocacao_em_k(rankings, corretos, k):
    return sum(c in r[k - 1 : k] for r, c in zip(rankings, corretos)) / len(corretos)


# %% wrong: fails on a short ranking
def revocacao_em_k(rankings, corretos, k):
    return sum(any(r[i] == c for i in range(k)) for r, c in zip(rankings, corretos)) / len(corretos)


# %% wrong: any query's right position counts
def revocacao_em_k(rankings, corretos, k):
    return sum(bool(set(r[:k]) & set(corretos)) for r in rankings) / len(corretos)


# %% wrong: position 0 taken for no answer
def revocacao_em_k(rankings, corretos, k):
    return sum(any(p for p in r[:k] if p == c) for r, c in zip(rankings, corretos)) / len(corretos)


# %% wrong: queries with the same right position merged
import numpy as np


def revocacao_em_k(rankings, corretos, k):
    return np.mean([c in r[:k] for c, r in dict(zip(corretos, rankings)).items()])


# %% wrong: k = 0 means all
def revocacao_em_k(rankings, corretos, k):
    return sum(c in r[: k or None] for r, c in zip(rankings, corretos)) / len(corretos)


# %% wrong: rounded
def revocacao_em_k(rankings, corretos, k):
    return round(sum(c in r[:k] for r, c in zip(rankings, corretos)) / len(corretos), 4)


# %% wrong: argument changed
# diagnosis: alterou um argumento
def revocacao_em_k(rankings, corretos, k):
    for ranking in rankings:
        del ranking[k:]
    return sum(c in r for r, c in zip(rankings, corretos)) / len(corretos)

from collections import Counter
import itertools
import pandas as pd


# %% right: as the text teaches
def contar_pares(palavras, frequencias):
    total = Counter()
    for s, f in zip(palavras, frequencias):
        for par in zip(s, s[1:]):
            total[par] += f
    return total


# %% right: words repeated by their frequency
def contar_pares(palavras, frequencias):
    return Counter(
        (s[i - 1], s[i]) for s, f in zip(palavras, frequencias) for i in range(1, len(s)) for _ in range(f)
    )


# %% right: a defaultdict of floats
from collections import defaultdict
from itertools import pairwise


def contar_pares(palavras, frequencias):
    total = defaultdict(float)
    for i, s in enumerate(palavras):
        for par in pairwise(s):
            total[par] += frequencias[i]
    return total


# %% right: returns a Counter of scaled per-word counts
def contar_pares(palavras, frequencias):
    total = Counter()
    for i, palavra in enumerate(palavras):
        total.update(
            {par: vezes * frequencias[i] for par, vezes in Counter(itertools.pairwise(palavra)).items()}
        )
    return total


# %% right: sort and groupby
def contar_pares(palavras, frequencias):
    linhas = sorted(
        (tuple(p[i : i + 2]), f) for p, f in zip(palavras, frequencias) for i in range(len(p) - 1)
    )
    return {
        par: sum(f for _, f in grupo) for par, grupo in itertools.groupby(linhas, key=lambda linha: linha[0])
    }


# %% right: pandas groupby with NumPy integers
def contar_pares(palavras, frequencias):
    linhas = [(x, y, f) for p, f in zip(palavras, frequencias) for x, y in zip(p, p[1:])]
    somas = pd.DataFrame(linhas, columns=["x", "y", "f"]).groupby(["x", "y"])["f"].sum()
    return dict(zip(somas.index, somas.to_numpy()))


# %% right: returns a defaultdict built from right to left
from collections import defaultdict


def contar_pares(palavras, frequencias):
    contagens = defaultdict(int)
    for i in reversed(range(len(palavras))):
        pilha = list(palavras[i])
        while len(pilha) > 1:
            direito = pilha.pop()
            contagens[pilha[-1], direito] += frequencias[i]
    return contagens


# %% wrong: frequencies ignored
# diagnosis: As frequências foram ignoradas
def contar_pares(palavras, frequencias):
    total = Counter()
    for s, f in zip(palavras, frequencias):
        for par in zip(s, s[1:]):
            total[par] += 1
    return total


# %% wrong: count overwritten
# diagnosis: Cada contagem foi trocada pela última
def contar_pares(palavras, frequencias):
    total = Counter()
    for s, f in zip(palavras, frequencias):
        for par in zip(s, s[1:]):
            total[par] = f
    return total


# %% wrong: last pair lost
# diagnosis: O último par de cada palavra ficou de fora
def contar_pares(palavras, frequencias):
    total = Counter()
    for s, f in zip(palavras, frequencias):
        for par in zip(s, s[1:-1]):
            total[par] += f
    return total


# %% wrong: return inside the loop
# diagnosis: Só a primeira volta do laço contou
def contar_pares(palavras, frequencias):
    total = Counter()
    for s, f in zip(palavras, frequencias):
        for par in zip(s, s[1:]):
            total[par] += f
        return total


# %% wrong: pairs that do not overlap
# diagnosis: O laço andou de dois em dois
def contar_pares(palavras, frequencias):
    total = Counter()
    for s, f in zip(palavras, frequencias):
        for par in zip(s[::2], s[1::2]):
            total[par] += f
    return total


# %% wrong: a pair counted once a word
# diagnosis: Um par repetido na mesma palavra contou uma vez só
def contar_pares(palavras, frequencias):
    total = Counter()
    for s, f in zip(palavras, frequencias):
        for par in set(zip(s, s[1:])):
            total[par] += f
    return total


# %% wrong: joined keys
# diagnosis: As chaves devem ser tuplas de dois símbolos
def contar_pares(palavras, frequencias):
    total = Counter()
    for s, f in zip(palavras, frequencias):
        for par in zip(s, s[1:]):
            total["".join(par)] += f
    return total


# %% wrong: order within the pair ignored
def contar_pares(palavras, frequencias):
    total = Counter()
    for s, f in zip(palavras, frequencias):
        for par in zip(s, s[1:]):
            total[tuple(sorted(par))] += f
    return total


# %% wrong: equal words merged
def contar_pares(palavras, frequencias):
    total = Counter()
    for s, f in dict(zip(map(tuple, palavras), frequencias)).items():
        for par in zip(s, s[1:]):
            total[par] += f
    return total


# %% wrong: symbols split into letters
def contar_pares(palavras, frequencias):
    total = Counter()
    for s, f in zip(palavras, frequencias):
        for par in zip("".join(s), "".join(s)[1:]):
            total[par] += f
    return total


# %% wrong: duplicate words overwrite each other
def contar_pares(palavras, frequencias):
    contagens = {}
    for palavra, frequencia in dict(zip(map(tuple, palavras), frequencias)).items():
        for par in zip(palavra, palavra[1:]):
            contagens[par] = contagens.get(par, 0) + frequencia
    return contagens


# %% wrong: counts a pair once per word
def contar_pares(palavras, frequencias):
    contagens = {}
    for palavra, frequencia in zip(palavras, frequencias):
        for par in set(zip(palavra, palavra[1:])):
            contagens[par] = contagens.get(par, 0) + frequencia
    return contagens


# %% wrong: skips overlapping occurrences
def contar_pares(palavras, frequencias):
    contagens = {}
    for palavra, frequencia in zip(palavras, frequencias):
        anterior = None
        for par in zip(palavra, palavra[1:]):
            if par == anterior:
                anterior = None
                continue
            anterior = par
            contagens[par] = contagens.get(par, 0) + frequencia
    return contagens


# %% wrong: splits multi-letter symbols into characters
def contar_pares(palavras, frequencias):
    contagens = {}
    for palavra, frequencia in zip(palavras, frequencias):
        palavra = "".join(palavra)
        for par in zip(palavra, palavra[1:]):
            contagens[par] = contagens.get(par, 0) + frequencia
    return contagens


# %% wrong: first occurrence ignores the frequency
def contar_pares(palavras, frequencias):
    contagens = {}
    for palavra, frequencia in zip(palavras, frequencias):
        for par in zip(palavra, palavra[1:]):
            contagens[par] = contagens[par] + frequencia if par in contagens else 1
    return contagens

import itertools
import numpy as np


# %% right: as the text teaches
def gerar_pares(tokens, janela):
    pares = []
    for i in range(len(tokens)):
        for j in range(max(0, i - janela), min(len(tokens), i + janela + 1)):
            if i != j:
                pares.append((tokens[i], tokens[j]))
    return pares


# %% right: slices, with lists as pairs
def gerar_pares(tokens, janela):
    return [
        [t, u]
        for i, t in enumerate(tokens)
        for u in tokens[max(0, i - janela) : i] + tokens[i + 1 : i + 1 + janela]
    ]


# %% right: all index pairs
def gerar_pares(tokens, janela):
    return tuple(
        (a, b) for i, a in enumerate(tokens) for j, b in enumerate(tokens) if 0 < abs(i - j) <= janela
    )


# %% right: filtered itertools permutations
def gerar_pares(tokens, janela):
    return [(a, b) for (i, a), (j, b) in itertools.permutations(enumerate(tokens), 2) if abs(i - j) <= janela]


# %% right: offset matrix returning NumPy integers
def gerar_pares(tokens, janela):
    vetor = np.array(tokens, dtype=np.int64)
    raio = min(janela, len(vetor))
    vizinhos = np.arange(len(vetor))[:, None] + np.r_[-raio:0, 1 : raio + 1]
    linhas, colunas = np.nonzero((vizinhos >= 0) & (vizinhos < len(vetor)))
    return list(zip(vetor[linhas], vetor[vizinhos[linhas, colunas]]))


# %% right: generator with a bounded deque
from collections import deque


def gerar_pares(tokens, janela):
    def percorrer_tokens():
        anteriores = deque(maxlen=janela)
        for proximo, centro in enumerate(tokens, 1):
            yield from itertools.product([centro], [*anteriores, *tokens[proximo : proximo + janela]])
            anteriores.append(centro)

    return list(percorrer_tokens())


# %% right: symmetric index pairs sorted afterwards, with debug prints
def gerar_pares(tokens, janela):
    indices = set()
    for distancia in range(1, min(janela, len(tokens)) + 1):
        for i in range(len(tokens) - distancia):
            indices |= {(i, i + distancia), (i + distancia, i)}
    print("pair count", len(indices))
    return [(tokens[i], tokens[j]) for i, j in sorted(indices)]


# %% wrong: off-by-one range
# diagnosis: Faltam os contextos da direita
def gerar_pares(tokens, janela):
    pares = []
    for i in range(len(tokens)):
        for j in range(max(0, i - janela), min(len(tokens), i + janela)):
            if i != j:
                pares.append((tokens[i], tokens[j]))
    return pares


# %% wrong: negative index
# diagnosis: Um índice negativo
def gerar_pares(tokens, janela):
    pares = []
    for i in range(len(tokens)):
        for j in range(i - janela, min(len(tokens), i + janela + 1)):
            if i != j:
                pares.append((tokens[i], tokens[j]))
    return pares


# %% wrong: compares tokens
# diagnosis: Compare as posições
def gerar_pares(tokens, janela):
    pares = []
    for i in range(len(tokens)):
        for j in range(max(0, i - janela), min(len(tokens), i + janela + 1)):
            if tokens[i] != tokens[j]:
                pares.append((tokens[i], tokens[j]))
    return pares


# %% wrong: return inside the loop
# diagnosis: O return ficou dentro
def gerar_pares(tokens, janela):
    pares = []
    for i in range(len(tokens)):
        for j in range(max(0, i - janela), min(len(tokens), i + janela + 1)):
            if i != j:
                pares.append((tokens[i], tokens[j]))
        return pares


# %% wrong: indices for tokens
# diagnosis: Os pares levam os tokens
def gerar_pares(tokens, janela):
    pares = []
    for i in range(len(tokens)):
        for j in range(max(0, i - janela), min(len(tokens), i + janela + 1)):
            if i != j:
                pares.append((i, j))
    return pares


# %% wrong: drops duplicates
# diagnosis: Os pares repetidos devem ficar
def gerar_pares(tokens, janela):
    pares = []
    for i in range(len(tokens)):
        for j in range(max(0, i - janela), min(len(tokens), i + janela + 1)):
            if i != j:
                pares.append((tokens[i], tokens[j]))
    return list(dict.fromkeys(pares))


# %% wrong: sorted
def gerar_pares(tokens, janela):
    pares = []
    for i in range(len(tokens)):
        for j in range(max(0, i - janela), min(len(tokens), i + janela + 1)):
            if i != j:
                pares.append((tokens[i], tokens[j]))
    return sorted(pares)


# %% wrong: skips equal tokens at different indices
def gerar_pares(tokens, janela):
    pares = []
    for i in range(len(tokens)):
        for j in range(max(0, i - janela), min(len(tokens), i + janela + 1)):
            if tokens[i] != tokens[j]:
                pares.append((tokens[i], tokens[j]))
    return pares


# %% wrong: drops repeated pairs
def gerar_pares(tokens, janela):
    pares = []
    for i in range(len(tokens)):
        for j in range(max(0, i - janela), min(len(tokens), i + janela + 1)):
            if i != j:
                pares.append((tokens[i], tokens[j]))
    return list(dict.fromkeys(pares))


# %% wrong: negative slice start loses the left context
def gerar_pares(tokens, janela):
    return [
        (t, v) for i, t in enumerate(tokens) for v in tokens[i - janela : i] + tokens[i + 1 : i + janela + 1]
    ]


# %% wrong: left context is ordered by distance instead of index
def gerar_pares(tokens, janela):
    pares = []
    for i, centro in enumerate(tokens):
        pares += [(centro, v) for v in tokens[:i][::-1][:janela] + tokens[i + 1 : i + 1 + janela]]
    return pares


# %% wrong: no pairs when the window exceeds the list length
def gerar_pares(tokens, janela):
    if janela > len(tokens):
        return []
    pares = []
    for i in range(len(tokens)):
        for j in range(max(0, i - janela), min(len(tokens), i + janela + 1)):
            if i != j:
                pares.append((tokens[i], tokens[j]))
    return pares

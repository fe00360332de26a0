import itertools
import numpy as np


# %% right: loops
def extrair_ngramas(tokens, n):
    saida = []
    for k in range(1, n + 1):
        for i in range(len(tokens) - k + 1):
            saida.append(" ".join(tokens[i : i + k]))
    return saida


# %% right: recursion
def extrair_ngramas(tokens, n):
    if n == 0:
        return []
    return extrair_ngramas(tokens, n - 1) + [" ".join(tokens[f - n : f]) for f in range(n, len(tokens) + 1)]


# %% right: recursion on n with zip of shifted slices
def extrair_ngramas(tokens, n):
    n = min(n, len(tokens))
    if n == 0:
        return []
    return extrair_ngramas(tokens, n - 1) + list(map(" ".join, zip(*(tokens[i:] for i in range(n)))))


# %% right: all index pairs with a stable sort by length
def extrair_ngramas(tokens, n):
    intervalos = [(i, j) for i, j in itertools.combinations(range(len(tokens) + 1), 2) if j - i <= n]
    intervalos.sort(key=lambda par: par[1] - par[0])
    return [" ".join(tokens[i:j]) for i, j in intervalos]


# %% right: extends the previous level, with debug prints
def extrair_ngramas(tokens, n):
    nivel, saida, tamanho = list(tokens), [], 1
    while nivel and tamanho <= n:
        print("size", tamanho, "count", len(nivel))
        saida += nivel
        nivel = [f"{inicio} {fim}" for inicio, fim in zip(nivel, tokens[tamanho:])]
        tamanho += 1
    return saida


# %% right: NumPy sliding windows of object dtype
def extrair_ngramas(tokens, n):
    vetor = np.array(tokens, dtype=object)
    janelas = (np.lib.stride_tricks.sliding_window_view(vetor, k) for k in range(1, min(n, vetor.size) + 1))
    return [" ".join(linha) for linha in itertools.chain.from_iterable(janelas)]


# %% wrong: only size n
# diagnosis: Faltam os tamanhos menores
def extrair_ngramas(tokens, n):
    saida = []
    for k in [n]:
        for i in range(len(tokens) - k + 1):
            saida.append(" ".join(tokens[i : i + k]))
    return saida


# %% wrong: size n omitted
# diagnosis: Faltou o tamanho n
def extrair_ngramas(tokens, n):
    saida = []
    for k in range(1, n):
        for i in range(len(tokens) - k + 1):
            saida.append(" ".join(tokens[i : i + k]))
    return saida


# %% wrong: last n-gram omitted
# diagnosis: O último n-grama
def extrair_ngramas(tokens, n):
    saida = []
    for k in range(1, n + 1):
        for i in range(len(tokens) - k):
            saida.append(" ".join(tokens[i : i + k]))
    return saida


# %% wrong: short slices
# diagnosis: Uma fatia passou do fim
def extrair_ngramas(tokens, n):
    saida = []
    for k in range(1, n + 1):
        for i in range(len(tokens)):
            saida.append(" ".join(tokens[i : i + k]))
    return saida


# %% wrong: duplicates removed
# diagnosis: As repetições foram descartadas
def extrair_ngramas(tokens, n):
    saida = []
    for k in range(1, n + 1):
        for i in range(len(tokens) - k + 1):
            saida.append(" ".join(tokens[i : i + k]))
    return list(dict.fromkeys(saida))


# %% wrong: bigrams at most
# diagnosis: tamanho 3 ou mais
def extrair_ngramas(tokens, n):
    saida = []
    for k in range(1, min(n, 2) + 1):
        for i in range(len(tokens) - k + 1):
            saida.append(" ".join(tokens[i : i + k]))
    return saida


# %% wrong: orders by start index instead of size
def extrair_ngramas(tokens, n):
    return [
        " ".join(tokens[i : i + k])
        for i in range(len(tokens))
        for k in range(1, n + 1)
        if i + k <= len(tokens)
    ]


# %% wrong: drops repeated n-grams
def extrair_ngramas(tokens, n):
    ngramas = []
    for k in range(1, n + 1):
        for i in range(len(tokens) - k + 1):
            ngramas.append(" ".join(tokens[i : i + k]))
    return list(dict.fromkeys(ngramas))


# %% wrong: emits a truncated n-gram when n exceeds the text length
def extrair_ngramas(tokens, n):
    ngramas = []
    for k in range(1, n + 1):
        for i in range(max(1, len(tokens) - k + 1) if tokens else 0):
            ngramas.append(" ".join(tokens[i : i + k]))
    return ngramas


# %% wrong: omits sizes above three
def extrair_ngramas(tokens, n):
    ngramas = []
    for k in range(1, min(n, 3) + 1):
        for i in range(len(tokens) - k + 1):
            ngramas.append(" ".join(tokens[i : i + k]))
    return ngramas


# %% wrong: appends to the tokens argument
def extrair_ngramas(tokens, n):
    ngramas, total = tokens, len(tokens)
    for k in range(2, n + 1):
        ngramas += [" ".join(tokens[i : i + k]) for i in range(total - k + 1)]
    return ngramas

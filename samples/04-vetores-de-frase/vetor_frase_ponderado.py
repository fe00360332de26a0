import math

import numpy as np


# %% right: two running sums
def vetor_frase_ponderado(vetores, pesos, tokens):
    soma, total = np.zeros(len(next(iter(vetores.values())))), 0
    for t in tokens:
        if t in vetores and t in pesos:
            soma += pesos[t] * vetores[t]
            total += pesos[t]
    return soma / total if total != 0 else np.zeros(len(soma))


# %% right: np.average and its exception, with a print
def vetor_frase_ponderado(vetores, pesos, tokens):
    usados = [t for t in tokens if t in vetores.keys() & pesos.keys()]
    try:
        return np.average([vetores[t] for t in usados], axis=0, weights=[pesos[t] for t in usados])
    except ZeroDivisionError:
        print("sem peso")
        return np.zeros_like(next(iter(vetores.values())))


# %% right: plain tuples and fsum, renamed parameters
def vetor_frase_ponderado(v, p, frase):
    pares = [(p[t], v[t].tolist()) for t in frase if t in v and t in p]
    total = math.fsum(peso for peso, _ in pares)
    d = len(list(v.values())[0])
    return tuple(math.fsum(peso * x[i] for peso, x in pares) / total if total else 0 for i in range(d))


# %% right: a weight per word times a float32 matrix
def vetor_frase_ponderado(vetores, pesos, tokens):
    p = np.array([tokens.count(t) * pesos.get(t, 0) for t in vetores], dtype=np.float32)
    m = np.array(list(vetores.values()), dtype=np.float32)
    return p @ m / p.sum() if p.sum() else 0 * m[0]


# %% wrong: not divided
# diagnosis: faltou dividir
def vetor_frase_ponderado(vetores, pesos, tokens):
    soma, total = np.zeros(len(next(iter(vetores.values())))), 0
    for t in tokens:
        if t in vetores and t in pesos:
            soma += pesos[t] * vetores[t]
            total += pesos[t]
    return soma if total != 0 else np.zeros(len(soma))


# %% wrong: divided by the number of tokens
# diagnosis: número de tokens
def vetor_frase_ponderado(vetores, pesos, tokens):
    soma, total = np.zeros(len(next(iter(vetores.values())))), 0
    for t in tokens:
        if t in vetores and t in pesos:
            soma += pesos[t] * vetores[t]
            total += 1
    return soma / total if total != 0 else np.zeros(len(soma))


# %% wrong: weights of tokens without a vector in the divisor
# diagnosis: só os pesos
def vetor_frase_ponderado(vetores, pesos, tokens):
    soma, total = np.zeros(len(next(iter(vetores.values())))), 0
    for t in tokens:
        if t in vetores and t in pesos:
            soma += pesos[t] * vetores[t]
        total += pesos.get(t, 0)
    return soma / total if total != 0 else np.zeros(len(soma))


# %% wrong: divided by all the weights
def vetor_frase_ponderado(vetores, pesos, tokens):
    soma, total = np.zeros(len(next(iter(vetores.values())))), 0
    for t in tokens:
        if t in vetores and t in pesos:
            soma += pesos[t] * vetores[t]
            total += pesos[t]
    return soma / sum(pesos.values()) if total != 0 else np.zeros(len(soma))


# %% wrong: weights ignored
# diagnosis: média simples
def vetor_frase_ponderado(vetores, pesos, tokens):
    soma, total = np.zeros(len(next(iter(vetores.values())))), 0
    for t in tokens:
        if t in vetores and t in pesos:
            soma += vetores[t]
            total += 1
    return soma / total if total != 0 else np.zeros(len(soma))


# %% wrong: repeats counted once
# diagnosis: uma vez só
def vetor_frase_ponderado(vetores, pesos, tokens):
    soma, total = np.zeros(len(next(iter(vetores.values())))), 0
    for t in set(tokens):
        if t in vetores and t in pesos:
            soma += pesos[t] * vetores[t]
            total += pesos[t]
    return soma / total if total != 0 else np.zeros(len(soma))


# %% wrong: a missing weight taken as 1
# diagnosis: peso 1
def vetor_frase_ponderado(vetores, pesos, tokens):
    soma, total = np.zeros(len(next(iter(vetores.values())))), 0
    for t in tokens:
        if t in vetores:
            soma += pesos.get(t, 1) * vetores[t]
            total += pesos.get(t, 1)
    return soma / total if total != 0 else np.zeros(len(soma))


# %% wrong: a missing weight raises
# diagnosis: deve ser ignorado
def vetor_frase_ponderado(vetores, pesos, tokens):
    soma, total = np.zeros(len(next(iter(vetores.values())))), 0
    for t in tokens:
        if t in vetores:
            soma += pesos[t] * vetores[t]
            total += pesos[t]
    return soma / total if total != 0 else np.zeros(len(soma))


# %% wrong: a missing vector raises
# diagnosis: deve ser ignorado
def vetor_frase_ponderado(vetores, pesos, tokens):
    soma, total = np.zeros(len(next(iter(vetores.values())))), 0
    for t in tokens:
        if t in pesos:
            soma += pesos[t] * vetores[t]
            total += pesos[t]
    return soma / total if total != 0 else np.zeros(len(soma))


# %% wrong: negative weights skipped
# diagnosis: peso negativo
def vetor_frase_ponderado(vetores, pesos, tokens):
    soma, total = np.zeros(len(next(iter(vetores.values())))), 0
    for t in tokens:
        if t in vetores and pesos.get(t, 0) > 0:
            soma += pesos[t] * vetores[t]
            total += pesos[t]
    return soma / total if total != 0 else np.zeros(len(soma))


# %% wrong: absolute weights in the divisor
def vetor_frase_ponderado(vetores, pesos, tokens):
    soma, total = np.zeros(len(next(iter(vetores.values())))), 0
    for t in tokens:
        if t in vetores and t in pesos:
            soma += pesos[t] * vetores[t]
            total += abs(pesos[t])
    return soma / total if total != 0 else np.zeros(len(soma))


# %% wrong: a negative sum gives zeros
def vetor_frase_ponderado(vetores, pesos, tokens):
    soma, total = np.zeros(len(next(iter(vetores.values())))), 0
    for t in tokens:
        if t in vetores and t in pesos:
            soma += pesos[t] * vetores[t]
            total += pesos[t]
    return soma / total if total > 0 else np.zeros(len(soma))


# %% wrong: a tiny sum gives zeros
def vetor_frase_ponderado(vetores, pesos, tokens):
    soma, total = np.zeros(len(next(iter(vetores.values())))), 0
    for t in tokens:
        if t in vetores and t in pesos:
            soma += pesos[t] * vetores[t]
            total += pesos[t]
    return soma / total if not np.isclose(total, 0) else np.zeros(len(soma))


# %% wrong: divisor at least one
# diagnosis: mesmo que ela seja pequena
def vetor_frase_ponderado(vetores, pesos, tokens):
    soma, total = np.zeros(len(next(iter(vetores.values())))), 0
    for t in tokens:
        if t in vetores and t in pesos:
            soma += pesos[t] * vetores[t]
            total += pesos[t]
    return soma / max(total, 1) if total != 0 else np.zeros(len(soma))


# %% wrong: epsilon in the divisor
def vetor_frase_ponderado(vetores, pesos, tokens):
    soma, total = np.zeros(len(next(iter(vetores.values())))), 0
    for t in tokens:
        if t in vetores and t in pesos:
            soma += pesos[t] * vetores[t]
            total += pesos[t]
    return soma / (total + 1e-9) if total != 0 else np.zeros(len(soma))


# %% wrong: weights that cancel leave the sum
def vetor_frase_ponderado(vetores, pesos, tokens):
    soma, total = np.zeros(len(next(iter(vetores.values())))), 0
    for t in tokens:
        if t in vetores and t in pesos:
            soma += pesos[t] * vetores[t]
            total += pesos[t]
    return soma / total if total != 0 else soma


# %% wrong: NaN when the weights sum to zero
# diagnosis: nan ou inf
def vetor_frase_ponderado(vetores, pesos, tokens):
    soma, total = np.zeros(len(next(iter(vetores.values())))), 0
    for t in tokens:
        if t in vetores and t in pesos:
            soma += pesos[t] * vetores[t]
            total += pesos[t]
    return soma / total


# %% wrong: zeros of a fixed size
def vetor_frase_ponderado(vetores, pesos, tokens):
    soma, total = np.zeros(len(next(iter(vetores.values())))), 0
    for t in tokens:
        if t in vetores and t in pesos:
            soma += pesos[t] * vetores[t]
            total += pesos[t]
    return soma / total if total != 0 else np.zeros(2)


# %% wrong: zero vectors taken as unknown
def vetor_frase_ponderado(vetores, pesos, tokens):
    soma, total = np.zeros(len(next(iter(vetores.values())))), 0
    for t in tokens:
        if t in vetores and t in pesos and vetores[t].any():
            soma += pesos[t] * vetores[t]
            total += pesos[t]
    return soma / total if total != 0 else np.zeros(len(soma))


# %% wrong: truncated to the vectors' type
def vetor_frase_ponderado(vetores, pesos, tokens):
    soma, total = np.zeros(len(next(iter(vetores.values())))), 0
    for t in tokens:
        if t in vetores and t in pesos:
            soma += pesos[t] * vetores[t]
            total += pesos[t]
    return (soma / total).astype(next(iter(vetores.values())).dtype) if total != 0 else np.zeros(len(soma))


# %% wrong: rounded
def vetor_frase_ponderado(vetores, pesos, tokens):
    soma, total = np.zeros(len(next(iter(vetores.values())))), 0
    for t in tokens:
        if t in vetores and t in pesos:
            soma += pesos[t] * vetores[t]
            total += pesos[t]
    return np.round(soma / total, 3) if total != 0 else np.zeros(len(soma))


# %% wrong: argument changed: missing weights filled in
# diagnosis: alterou um argumento
def vetor_frase_ponderado(vetores, pesos, tokens):
    soma, total = np.zeros(len(next(iter(vetores.values())))), 0
    for t in tokens:
        pesos.setdefault(t, 0)
        if t in vetores:
            soma += pesos[t] * vetores[t]
            total += pesos[t]
    return soma / total if total != 0 else np.zeros(len(soma))


# %% wrong: a lone token is returned whatever its weight
import numpy as np


def vetor_frase_ponderado(vetores, pesos, tokens):
    usados = [t for t in tokens if t in vetores and t in pesos]
    if len(usados) == 1:
        return vetores[usados[0]] * 1.0
    total = sum(pesos[t] for t in usados)
    if total == 0:
        return np.zeros(len(next(iter(vetores.values()))))
    return sum(pesos[t] * vetores[t] for t in usados) / total

import numpy as np


# %% right: a running sum
def vetor_frase(vetores, tokens):
    soma, n = np.zeros(len(next(iter(vetores.values())))), 0
    for token in tokens:
        if token in vetores:
            soma += vetores[token]
            n += 1
    return soma / max(n, 1)


# %% right: plain lists, renamed parameters
def vetor_frase(d, frase):
    linhas = [list(d[p]) for p in frase if p in d] or [[0] * len(list(d.values())[0])]
    return [sum(coluna) / len(linhas) for coluna in zip(*linhas)]


# %% right: counts times a float32 matrix, as a tuple, with NumPy's warning
def vetor_frase(vetores, tokens):
    contagens = np.array([tokens.count(p) for p in vetores], dtype=np.float32)
    return tuple(
        np.nan_to_num(contagens @ np.array(list(vetores.values()), dtype=np.float32) / contagens.sum())
    )


# %% right: a running mean, with a print
def vetor_frase(vetores, tokens):
    media = 0 * list(vetores.values())[-1]
    for n, token in enumerate(filter(vetores.__contains__, tokens), 1):
        media = media + (vetores[token] - media) / n
    print(media)
    return media


# %% wrong: sum for mean
# diagnosis: devolveu a soma
def vetor_frase(vetores, tokens):
    soma, n = np.zeros(len(next(iter(vetores.values())))), 0
    for token in tokens:
        if token in vetores:
            soma += vetores[token]
            n += 1
    return soma


# %% wrong: unknown tokens in the divisor
# diagnosis: entraram no divisor
def vetor_frase(vetores, tokens):
    soma, n = np.zeros(len(next(iter(vetores.values())))), 0
    for token in tokens:
        if token in vetores:
            soma += vetores[token]
            n += 1
    return soma / max(len(tokens), 1)


# %% wrong: repeats counted once
# diagnosis: uma vez só
def vetor_frase(vetores, tokens):
    soma, n = np.zeros(len(next(iter(vetores.values())))), 0
    for token in set(tokens):
        if token in vetores:
            soma += vetores[token]
            n += 1
    return soma / max(n, 1)


# %% wrong: divided by the distinct tokens
def vetor_frase(vetores, tokens):
    soma, n = np.zeros(len(next(iter(vetores.values())))), 0
    for token in tokens:
        if token in vetores:
            soma += vetores[token]
            n += 1
    return soma / max(len(set(tokens) & set(vetores)), 1)


# %% wrong: mean of all the numbers
# diagnosis: número só
def vetor_frase(vetores, tokens):
    soma, n = np.zeros(len(next(iter(vetores.values())))), 0
    for token in tokens:
        if token in vetores:
            soma += vetores[token]
            n += 1
    return np.mean(soma / max(n, 1))


# %% wrong: unknown token raises
# diagnosis: deve ser ignorado
def vetor_frase(vetores, tokens):
    soma, n = np.zeros(len(next(iter(vetores.values())))), 0
    for token in tokens:
        if token:
            soma += vetores[token]
            n += 1
    return soma / max(n, 1)


# %% wrong: stops at the first unknown token
# diagnosis: parou no primeiro
def vetor_frase(vetores, tokens):
    soma, n = np.zeros(len(next(iter(vetores.values())))), 0
    for token in tokens:
        if token in vetores:
            soma += vetores[token]
            n += 1
        else:
            break
    return soma / max(n, 1)


# %% wrong: NaN when nothing is known
# diagnosis: nan ou inf
def vetor_frase(vetores, tokens):
    soma, n = np.zeros(len(next(iter(vetores.values())))), 0
    for token in tokens:
        if token in vetores:
            soma += vetores[token]
            n += 1
    return soma / n


# %% wrong: a scalar zero when nothing is known
def vetor_frase(vetores, tokens):
    soma, n = np.zeros(len(next(iter(vetores.values())))), 0
    for token in tokens:
        if token in vetores:
            soma += vetores[token]
            n += 1
    return soma / n if n else 0


# %% wrong: zeros of a fixed size
def vetor_frase(vetores, tokens):
    soma, n = np.zeros(len(next(iter(vetores.values())))), 0
    for token in tokens:
        if token in vetores:
            soma += vetores[token]
            n += 1
    return soma / n if n else np.zeros(2)


# %% wrong: zeros the size of the dictionary
def vetor_frase(vetores, tokens):
    soma, n = np.zeros(len(next(iter(vetores.values())))), 0
    for token in tokens:
        if token in vetores:
            soma += vetores[token]
            n += 1
    return soma / n if n else np.zeros(len(vetores))


# %% wrong: an empty sentence gives an empty vector
def vetor_frase(vetores, tokens):
    soma, n = np.zeros(len(next(iter(vetores.values())))), 0
    for token in tokens:
        if token in vetores:
            soma += vetores[token]
            n += 1
    return soma / max(n, 1) if tokens else []


# %% wrong: normalised
def vetor_frase(vetores, tokens):
    soma, n = np.zeros(len(next(iter(vetores.values())))), 0
    for token in tokens:
        if token in vetores:
            soma += vetores[token]
            n += 1
    return soma / (np.linalg.norm(soma) or 1)


# %% wrong: zero vectors taken as unknown
def vetor_frase(vetores, tokens):
    soma, n = np.zeros(len(next(iter(vetores.values())))), 0
    for token in tokens:
        if token in vetores and vetores[token].any():
            soma += vetores[token]
            n += 1
    return soma / max(n, 1)


# %% wrong: tokens lower-cased
def vetor_frase(vetores, tokens):
    soma, n = np.zeros(len(next(iter(vetores.values())))), 0
    for token in map(str.lower, tokens):
        if token in vetores:
            soma += vetores[token]
            n += 1
    return soma / max(n, 1)


# %% wrong: truncated to the vectors' type
def vetor_frase(vetores, tokens):
    soma, n = np.zeros(len(next(iter(vetores.values())))), 0
    for token in tokens:
        if token in vetores:
            soma += vetores[token]
            n += 1
    return (soma / max(n, 1)).astype(next(iter(vetores.values())).dtype)


# %% wrong: rounded
def vetor_frase(vetores, tokens):
    soma, n = np.zeros(len(next(iter(vetores.values())))), 0
    for token in tokens:
        if token in vetores:
            soma += vetores[token]
            n += 1
    return np.round(soma / max(n, 1), 3)


# %% wrong: argument changed: unknown tokens removed
# diagnosis: alterou um argumento
def vetor_frase(vetores, tokens):
    soma, n = np.zeros(len(next(iter(vetores.values())))), 0
    for token in tokens:
        if token in vetores:
            soma += vetores[token]
            n += 1
    tokens[:] = [t for t in tokens if t in vetores]
    return soma / max(n, 1)


# %% wrong: argument changed: summed into the first vector
# diagnosis: alterou um argumento
def vetor_frase(vetores, tokens):
    conhecidos = [vetores[t] for t in tokens if t in vetores]
    if not conhecidos:
        return np.zeros(len(next(iter(vetores.values()))))
    soma = conhecidos[0]
    soma += sum(conhecidos[1:])
    return soma / len(conhecidos)


# %% wrong: the sum takes the first vector's type
import numpy as np


def vetor_frase(vetores, tokens):
    conhecidos = [vetores[t] for t in tokens if t in vetores]
    soma = np.zeros_like(next(iter(vetores.values())))
    for vetor in conhecidos:
        soma += vetor
    return soma / max(len(conhecidos), 1)

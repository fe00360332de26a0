import itertools


# %% right: as the text teaches
def fundir_par(simbolos, par):
    saida, i = [], 0
    while i < len(simbolos):
        if i + 1 < len(simbolos) and simbolos[i] == par[0] and simbolos[i + 1] == par[1]:
            saida.append(par[0] + par[1])
            i += 2
        else:
            saida.append(simbolos[i])
            i += 1
    return saida


# %% right: a stack
def fundir_par(simbolos, par):
    pilha = []
    for s in simbolos:
        if pilha and (pilha[-1], s) == par:
            pilha[-1] += s
        else:
            pilha.append(s)
    return tuple(pilha)


# %% right: a regular expression with boundaries
import re


def fundir_par(simbolos, par):
    padrao = r"(?<!\S)" + re.escape(" ".join(par)) + r"(?!\S)"
    return re.sub(padrao, "".join(par), " ".join(simbolos)).split()


# %% right: recursion with pattern matching
def fundir_par(simbolos, par):
    match list(simbolos):
        case [x, y, *resto] if (x, y) == tuple(par):
            return [x + y] + fundir_par(resto, par)
        case [x, *resto]:
            return [x] + fundir_par(resto, par)
    return []


# %% right: stack without a merge flag
def fundir_par(simbolos, par):
    pilha = []
    for simbolo in simbolos:
        if pilha and pilha[-1] == par[0] and simbolo == par[1]:
            pilha[-1] += simbolo
        else:
            pilha.append(simbolo)
    return pilha


# %% right: slice assignment on a copy
def fundir_par(simbolos, par):
    copia = list(simbolos)
    for i in itertools.count():
        if i >= len(copia):
            return copia
        if copia[i : i + 2] == list(par):
            copia[i : i + 2] = ["".join(par)]


# %% right: string replace with boundaries on both sides
def fundir_par(simbolos, par):
    texto = "".join(f"\x02{s}\x03" for s in simbolos)
    texto = texto.replace(f"\x02{par[0]}\x03\x02{par[1]}\x03", f"\x02{par[0]}{par[1]}\x03")
    return [trecho[1:] for trecho in texto.split("\x03")[:-1]]


# %% right: returns the argument itself when the pair is absent
def fundir_par(simbolos, par):
    if par not in zip(simbolos, simbolos[1:]):
        return simbolos
    saida, i = [], 0
    while i < len(simbolos):
        if i + 1 < len(simbolos) and (simbolos[i], simbolos[i + 1]) == par:
            saida.append(par[0] + par[1])
            i += 2
        else:
            saida.append(simbolos[i])
            i += 1
    return saida


# %% wrong: last symbol lost
# diagnosis: O último símbolo se perdeu
def fundir_par(simbolos, par):
    saida, i = [], 0
    while i < len(simbolos) - 1:
        if i + 1 < len(simbolos) and simbolos[i] == par[0] and simbolos[i + 1] == par[1]:
            saida.append(par[0] + par[1])
            i += 2
        else:
            saida.append(simbolos[i])
            i += 1
    return saida


# %% wrong: second symbol kept
# diagnosis: O segundo símbolo do par ficou na lista
def fundir_par(simbolos, par):
    saida, i = [], 0
    while i < len(simbolos):
        if i + 1 < len(simbolos) and simbolos[i] == par[0] and simbolos[i + 1] == par[1]:
            saida.append(par[0] + par[1])
            i += 1
        else:
            saida.append(simbolos[i])
            i += 1
    return saida


# %% wrong: only the first occurrence
# diagnosis: Só a primeira ocorrência do par foi fundida
def fundir_par(simbolos, par):
    saida, i = [], 0
    while i < len(simbolos):
        if i + 1 < len(simbolos) and simbolos[i] == par[0] and simbolos[i + 1] == par[1]:
            saida.append(par[0] + par[1])
            return saida + simbolos[i + 2 :]
        else:
            saida.append(simbolos[i])
            i += 1
    return saida


# %% wrong: reads past the end
# diagnosis: O último símbolo não tem vizinho à direita
def fundir_par(simbolos, par):
    saida, i = [], 0
    while i < len(simbolos):
        if simbolos[i] == par[0] and simbolos[i + 1] == par[1]:
            saida.append(par[0] + par[1])
            i += 2
        else:
            saida.append(simbolos[i])
            i += 1
    return saida


# %% wrong: str.replace
# diagnosis: Parece que você procurou pedaços de texto
def fundir_par(simbolos, par):
    return " ".join(simbolos).replace(" ".join(par), "".join(par)).split()


# %% wrong: joined symbols compared
def fundir_par(simbolos, par):
    saida, i = [], 0
    while i < len(simbolos):
        if i + 1 < len(simbolos) and simbolos[i] + simbolos[i + 1] == "".join(par):
            saida.append(par[0] + par[1])
            i += 2
        else:
            saida.append(simbolos[i])
            i += 1
    return saida


# %% wrong: either order
def fundir_par(simbolos, par):
    saida, i = [], 0
    while i < len(simbolos):
        if i + 1 < len(simbolos) and {simbolos[i], simbolos[i + 1]} == set(par):
            saida.append(par[0] + par[1])
            i += 2
        else:
            saida.append(simbolos[i])
            i += 1
    return saida


# %% wrong: argument changed
def fundir_par(simbolos, par):
    saida, i = [], 0
    while i < len(simbolos):
        if i + 1 < len(simbolos) and simbolos[i] == par[0] and simbolos[i + 1] == par[1]:
            saida.append(par[0] + par[1])
            i += 2
        else:
            saida.append(simbolos[i])
            i += 1
    simbolos[:] = saida
    return simbolos


# %% wrong: string replace ignores symbol boundaries
def fundir_par(simbolos, par):
    return " ".join(simbolos).replace(" ".join(par), "".join(par)).split()


# %% wrong: compares concatenations instead of whole symbols
def fundir_par(simbolos, par):
    saida, i = [], 0
    while i < len(simbolos):
        if i + 1 < len(simbolos) and simbolos[i] + simbolos[i + 1] == par[0] + par[1]:
            saida.append(par[0] + par[1])
            i += 2
        else:
            saida.append(simbolos[i])
            i += 1
    return saida


# %% wrong: merges from right to left
def fundir_par(simbolos, par):
    saida = list(simbolos)
    for i in range(len(saida) - 2, -1, -1):
        if tuple(saida[i : i + 2]) == par:
            saida[i : i + 2] = [par[0] + par[1]]
    return saida


# %% wrong: padded replace misses consecutive occurrences
def fundir_par(simbolos, par):
    texto = " " + " ".join(simbolos) + " "
    return texto.replace(f" {par[0]} {par[1]} ", f" {par[0]}{par[1]} ").split()

# %% right: nested loops
def gerar_vocabulario(documentos):
    vistas = []
    for documento in documentos:
        for palavra in documento:
            if palavra not in vistas:
                vistas.append(palavra)
    return vistas


# %% right: Counter keys, renamed parameter, returning a tuple
import itertools
from collections import Counter


def gerar_vocabulario(docs):
    return tuple(Counter(itertools.chain(*docs)))


# %% right: np.unique put back in order, with a print
import numpy as np


def gerar_vocabulario(documentos):
    todas = np.array([p for d in documentos for p in d], dtype=str)
    _, primeiras = np.unique(todas, return_index=True)
    print(len(primeiras))
    return todas[np.sort(primeiras)]


# %% wrong: alphabetical order
# diagnosis: ordem alfabética
def gerar_vocabulario(documentos):
    return sorted({p for d in documentos for p in d})


# %% wrong: list made from a set
# diagnosis: passou por um set
def gerar_vocabulario(documentos):
    return list({p for d in documentos for p in d})


# %% wrong: a set returned
# diagnosis: set não guarda a ordem
def gerar_vocabulario(documentos):
    return {p for d in documentos for p in d}


# %% wrong: repeats removed only within each document
# diagnosis: palavras repetidas
def gerar_vocabulario(documentos):
    return [p for d in documentos for p in dict.fromkeys(d)]


# %% wrong: repeats removed only across documents
# diagnosis: palavras repetidas
def gerar_vocabulario(documentos):
    vistas = []
    for d in documentos:
        vistas += [p for p in d if p not in vistas]
    return vistas


# %% wrong: order of last appearance
# diagnosis: primeira aparição
def gerar_vocabulario(documentos):
    return list(dict.fromkeys(sum(documentos, [])[::-1]))[::-1]


# %% wrong: order of frequency
from collections import Counter


def gerar_vocabulario(documentos):
    return [p for p, _ in Counter(sum(documentos, [])).most_common()]


# %% wrong: membership tested on a joined string
def gerar_vocabulario(documentos):
    vistas = []
    for documento in documentos:
        for palavra in documento:
            if palavra not in " ".join(vistas):
                vistas.append(palavra)
    return vistas


# %% wrong: words lower-cased
def gerar_vocabulario(documentos):
    vistas = []
    for documento in documentos:
        for palavra in documento:
            palavra = palavra.lower()
            if palavra not in vistas:
                vistas.append(palavra)
    return vistas


# %% wrong: one-letter words dropped
def gerar_vocabulario(documentos):
    vistas = []
    for documento in documentos:
        for palavra in documento:
            if palavra not in vistas and len(palavra) > 1:
                vistas.append(palavra)
    return vistas


# %% wrong: stops at an empty document
def gerar_vocabulario(documentos):
    vistas = []
    for documento in documentos:
        if not documento:
            break
        for palavra in documento:
            if palavra not in vistas:
                vistas.append(palavra)
    return vistas


# %% wrong: fails without documents
def gerar_vocabulario(documentos):
    print(documentos[0])
    vistas = []
    for documento in documentos:
        for palavra in documento:
            if palavra not in vistas:
                vistas.append(palavra)
    return vistas


# %% wrong: argument changed: first document extended
# diagnosis: alterou um argumento
def gerar_vocabulario(documentos):
    todas = documentos[0] if documentos else []
    for d in documentos[1:]:
        todas += d
    return list(dict.fromkeys(todas))


# %% wrong: state kept between calls
def gerar_vocabulario(documentos, vistas=[]):
    for documento in documentos:
        for palavra in documento:
            if palavra not in vistas:
                vistas.append(palavra)
    return vistas

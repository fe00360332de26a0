# %% right: shares added up in a loop, with a print
def calcular_tf(vocabulario, tokens):
    tf = dict.fromkeys(vocabulario, 0)
    for t in tokens:
        if t in tf:
            tf[t] += 1 / len(tokens)
    print(tf)
    return tf


# %% right: float32, renamed parameters
import numpy as np


def calcular_tf(v, doc):
    contagens = np.array([doc.count(p) for p in v], dtype=np.float32)
    return dict(zip(v, contagens / max(len(doc), 1)))


# %% right: a defaultdict in sorted order
from collections import defaultdict
import numpy as np


def calcular_tf(vocabulario, tokens):
    tf = defaultdict(float)
    for p in sorted(vocabulario):
        tf[p] = np.mean([t == p for t in tokens]) if tokens else 0
    return tf


# %% wrong: counts not divided
# diagnosis: Falta dividir
def calcular_tf(vocabulario, tokens):
    n = len(tokens)
    return {p: tokens.count(p) if n else 0.0 for p in vocabulario}


# %% wrong: divided by distinct words
# diagnosis: palavras distintas
def calcular_tf(vocabulario, tokens):
    n = len(set(tokens))
    return {p: tokens.count(p) / n if n else 0.0 for p in vocabulario}


# %% wrong: divided by the vocabulary's size
# diagnosis: tamanho do vocabulário
def calcular_tf(vocabulario, tokens):
    n = len(vocabulario)
    return {p: tokens.count(p) / n if n else 0.0 for p in vocabulario}


# %% wrong: divided by the largest count
# diagnosis: maior contagem
def calcular_tf(vocabulario, tokens):
    n = max(map(tokens.count, tokens), default=0)
    return {p: tokens.count(p) / n if n else 0.0 for p in vocabulario}


# %% wrong: unknown words left out of the length
# diagnosis: não entraram no tamanho
def calcular_tf(vocabulario, tokens):
    n = sum(t in vocabulario for t in tokens)
    return {p: tokens.count(p) / n if n else 0.0 for p in vocabulario}


# %% wrong: division by zero on an empty document
# diagnosis: divisão por zero
def calcular_tf(vocabulario, tokens):
    n = len(tokens)
    return {p: tokens.count(p) / n for p in vocabulario}


# %% wrong: zeros left out
# diagnosis: Faltam as palavras
def calcular_tf(vocabulario, tokens):
    n = len(tokens)
    return {p: tokens.count(p) / n if n else 0.0 for p in vocabulario if p in tokens}


# %% wrong: unknown words become keys
# diagnosis: Sobram chaves
def calcular_tf(vocabulario, tokens):
    n = len(tokens)
    return {p: tokens.count(p) / n if n else 0.0 for p in vocabulario + tokens}


# %% wrong: count on a joined string
# diagnosis: pedaços de texto
def calcular_tf(vocabulario, tokens):
    n = len(tokens)
    return {p: " ".join(tokens).count(p) / n if n else 0.0 for p in vocabulario}


# %% wrong: rounded
# diagnosis: arredondados
def calcular_tf(vocabulario, tokens):
    n = len(tokens)
    return {p: round(tokens.count(p) / n, 4) if n else 0.0 for p in vocabulario}


# %% wrong: rounded to five places
def calcular_tf(vocabulario, tokens):
    n = len(tokens)
    return {p: round(tokens.count(p) / n, 5) if n else 0.0 for p in vocabulario}


# %% wrong: tokens lower-cased
def calcular_tf(vocabulario, tokens):
    tokens = [t.lower() for t in tokens]
    n = len(tokens)
    return {p: tokens.count(p) / n if n else 0.0 for p in vocabulario}


# %% wrong: one-letter words dropped
def calcular_tf(vocabulario, tokens):
    tokens = [t for t in tokens if len(t) > 1]
    n = len(tokens)
    return {p: tokens.count(p) / n if n else 0.0 for p in vocabulario}


# %% wrong: stops at the first unknown word
def calcular_tf(vocabulario, tokens):
    tokens = [t if set(tokens[:i]) <= set(vocabulario) else "" for i, t in enumerate(tokens)]
    n = len(tokens)
    return {p: tokens.count(p) / n if n else 0.0 for p in vocabulario}


# %% wrong: nothing returned for an empty document
def calcular_tf(vocabulario, tokens):
    if not tokens:
        return {}
    n = len(tokens)
    return {p: tokens.count(p) / n if n else 0.0 for p in vocabulario}


# %% wrong: argument changed: tokens sorted
# diagnosis: alterou um argumento
def calcular_tf(vocabulario, tokens):
    tokens.sort()
    n = len(tokens)
    return {p: tokens.count(p) / n if n else 0.0 for p in vocabulario}


# %% wrong: argument changed: unknown words removed
# diagnosis: alterou um argumento
def calcular_tf(vocabulario, tokens):
    n = len(tokens)
    resultado = {p: tokens.count(p) / n if n else 0.0 for p in vocabulario}
    tokens[:] = [t for t in tokens if t in vocabulario]
    return resultado

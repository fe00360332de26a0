# %% right: a loop per word
import math


def calcular_idf(vocabulario, documentos):
    n = len(documentos)
    idf = {}
    for p in vocabulario:
        df = sum(p in d for d in documentos)
        idf[p] = math.log10(n / df) if df else 0.0
    return idf


# %% right: float32 on a presence matrix, renamed parameters
import numpy as np


def calcular_idf(v, docs):
    df = (
        np.array([[p in d for d in docs] for p in v], dtype=np.float32).reshape(len(v), len(docs)).sum(axis=1)
    )
    return dict(zip(v, np.where(df > 0, np.log10(len(docs) / df), 0)))


# %% right: difference of logarithms in sorted order, with a print
import math
from collections import Counter


def calcular_idf(vocabulario, documentos):
    df = Counter(p for d in documentos for p in set(d))
    print(df)
    return {p: df[p] and math.log(len(documentos), 10) - math.log(df[p], 10) for p in sorted(vocabulario)}


# %% wrong: df counted by occurrences
# diagnosis: contou ocorrências
import math


def calcular_idf(vocabulario, documentos):
    n = len(documentos)
    idf = {}
    for p in vocabulario:
        df = sum(d.count(p) for d in documentos)
        idf[p] = math.log10(n / df) if df else 0.0
    return idf


# %% wrong: natural logarithm
# diagnosis: logaritmo natural
import math


def calcular_idf(vocabulario, documentos):
    n = len(documentos)
    idf = {}
    for p in vocabulario:
        df = sum(p in d for d in documentos)
        idf[p] = math.log(n / df) if df else 0.0
    return idf


# %% wrong: base 2
# diagnosis: base 2
import math


def calcular_idf(vocabulario, documentos):
    n = len(documentos)
    idf = {}
    for p in vocabulario:
        df = sum(p in d for d in documentos)
        idf[p] = math.log2(n / df) if df else 0.0
    return idf


# %% wrong: fraction upside down
# diagnosis: sinal está trocado
import math


def calcular_idf(vocabulario, documentos):
    n = len(documentos)
    idf = {}
    for p in vocabulario:
        df = sum(p in d for d in documentos)
        idf[p] = math.log10(df / n) if df else 0.0
    return idf


# %% wrong: one added to df
# diagnosis: somou 1 ao df
import math


def calcular_idf(vocabulario, documentos):
    n = len(documentos)
    idf = {}
    for p in vocabulario:
        df = sum(p in d for d in documentos)
        idf[p] = math.log10(n / (df + 1)) if df else 0.0
    return idf


# %% wrong: one added to the result
# diagnosis: somou 1 ao resultado
import math


def calcular_idf(vocabulario, documentos):
    n = len(documentos)
    idf = {}
    for p in vocabulario:
        df = sum(p in d for d in documentos)
        idf[p] = math.log10(n / df) + 1 if df else 0.0
    return idf


# %% wrong: integer division
import math


def calcular_idf(vocabulario, documentos):
    n = len(documentos)
    idf = {}
    for p in vocabulario:
        df = sum(p in d for d in documentos)
        idf[p] = math.log10(n // df) if df else 0.0
    return idf


# %% wrong: division by zero where df is 0
# diagnosis: divisão por zero
import math


def calcular_idf(vocabulario, documentos):
    n = len(documentos)
    idf = {}
    for p in vocabulario:
        df = sum(p in d for d in documentos)
        idf[p] = math.log10(n / df)
    return idf


# %% wrong: df 0 taken as 1
import math


def calcular_idf(vocabulario, documentos):
    n = len(documentos)
    idf = {}
    for p in vocabulario:
        df = sum(p in d for d in documentos)
        idf[p] = math.log10(max(n, 1) / max(df, 1))
    return idf


# %% wrong: absent words left out
# diagnosis: Faltam chaves
import math


def calcular_idf(vocabulario, documentos):
    n = len(documentos)
    idf = {}
    for p in vocabulario:
        df = sum(p in d for d in documentos)
        if df:
            idf[p] = math.log10(n / df)
    return idf


# %% wrong: unknown words become keys
# diagnosis: Sobram chaves
import math


def calcular_idf(vocabulario, documentos):
    n = len(documentos)
    idf = {}
    for p in vocabulario + sum(documentos, []):
        df = sum(p in d for d in documentos)
        idf[p] = math.log10(n / df) if df else 0.0
    return idf


# %% wrong: empty documents left out of N
import math


def calcular_idf(vocabulario, documentos):
    n = sum(len(d) > 0 for d in documentos)
    idf = {}
    for p in vocabulario:
        df = sum(p in d for d in documentos)
        idf[p] = math.log10(n / df) if df else 0.0
    return idf


# %% wrong: documents without known words left out of N
import math


def calcular_idf(vocabulario, documentos):
    n = sum(not d or bool(set(d) & set(vocabulario)) for d in documentos)
    idf = {}
    for p in vocabulario:
        df = sum(p in d for d in documentos)
        idf[p] = math.log10(n / df) if df else 0.0
    return idf


# %% wrong: repeated documents counted once
import math


def calcular_idf(vocabulario, documentos):
    documentos = set(map(tuple, documentos))
    n = len(documentos)
    idf = {}
    for p in vocabulario:
        df = sum(p in d for d in documentos)
        idf[p] = math.log10(n / df) if df else 0.0
    return idf


# %% wrong: membership tested on a joined string
# diagnosis: pedaços de texto
import math


def calcular_idf(vocabulario, documentos):
    n = len(documentos)
    idf = {}
    for p in vocabulario:
        df = sum(p in " ".join(d) for d in documentos)
        idf[p] = math.log10(n / df) if df else 0.0
    return idf


# %% wrong: tokens lower-cased
import math


def calcular_idf(vocabulario, documentos):
    documentos = [[p.lower() for p in d] for d in documentos]
    n = len(documentos)
    idf = {}
    for p in vocabulario:
        df = sum(p in d for d in documentos)
        idf[p] = math.log10(n / df) if df else 0.0
    return idf


# %% wrong: rounded
# diagnosis: arredondados
import math


def calcular_idf(vocabulario, documentos):
    n = len(documentos)
    idf = {}
    for p in vocabulario:
        df = sum(p in d for d in documentos)
        idf[p] = round(math.log10(n / df), 3) if df else 0.0
    return idf


# %% wrong: argument changed: repeats removed from the documents
# diagnosis: alterou um argumento
import math


def calcular_idf(vocabulario, documentos):
    for d in documentos:
        d[:] = dict.fromkeys(d)
    n = len(documentos)
    idf = {}
    for p in vocabulario:
        df = sum(p in d for d in documentos)
        idf[p] = math.log10(n / df) if df else 0.0
    return idf


# %% wrong: rounded to five places
import math


def calcular_idf(vocabulario, documentos):
    n = len(documentos)
    idf = {}
    for p in vocabulario:
        df = sum(p in d for d in documentos)
        idf[p] = round(math.log10(n / df), 5) if df else 0.0
    return idf

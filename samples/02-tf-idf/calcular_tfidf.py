# %% right: a copy multiplied in place, with a print
def calcular_tfidf(tf, idf):
    pesos = idf.copy()
    for p, x in tf.items():
        pesos[p] *= x
    print(pesos)
    return pesos


# %% right: float32 arrays, renamed parameters
import numpy as np


def calcular_tfidf(a, b):
    chaves = sorted(a)
    x, y = (np.array([d[p] for p in chaves], dtype=np.float32) for d in (a, b))
    return dict(zip(chaves, x * y))


# %% right: pandas alignment
import pandas as pd


def calcular_tfidf(tf, idf):
    return (pd.Series(tf, dtype=float) * pd.Series(idf, dtype=float)).to_dict()


# %% wrong: sum instead of product
# diagnosis: você somou
def calcular_tfidf(tf, idf):
    return {p: tf[p] + idf[p] for p in tf}


# %% wrong: divided by the IDF
# diagnosis: você dividiu
def calcular_tfidf(tf, idf):
    return {p: tf[p] / idf[p] if idf[p] else 0.0 for p in tf}


# %% wrong: values paired by position
# diagnosis: pela posição
def calcular_tfidf(tf, idf):
    return {p: x * y for (p, x), y in zip(tf.items(), idf.values())}


# %% wrong: zero products left out
# diagnosis: Faltam chaves
def calcular_tfidf(tf, idf):
    return {p: tf[p] * idf[p] for p in tf if tf[p] * idf[p]}


# %% wrong: rounded
# diagnosis: arredondados
def calcular_tfidf(tf, idf):
    return {p: round(tf[p] * idf[p], 8) for p in tf}


# %% wrong: zero IDF taken as 1
def calcular_tfidf(tf, idf):
    return {p: tf[p] * (idf[p] or 1) for p in tf}


# %% wrong: negative products clipped
def calcular_tfidf(tf, idf):
    return {p: max(0, tf[p] * idf[p]) for p in tf}


# %% wrong: keys lower-cased
def calcular_tfidf(tf, idf):
    return {p.lower(): tf[p] * idf[p] for p in tf}


# %% wrong: argument changed: tf multiplied in place
# diagnosis: alterou um argumento
def calcular_tfidf(tf, idf):
    for p in tf:
        tf[p] *= idf[p]
    return tf


# %% wrong: argument changed: idf emptied
# diagnosis: alterou um argumento
def calcular_tfidf(tf, idf):
    return {p: tf[p] * idf.pop(p) for p in tf}


# %% wrong: a list instead of a dict
# diagnosis: devolver um dicionário
def calcular_tfidf(tf, idf):
    return [tf[p] * idf[p] for p in tf]


# %% wrong: normalised to unit length
import math


def calcular_tfidf(tf, idf):
    resultado = {p: tf[p] * idf[p] for p in tf}
    norma = math.hypot(*resultado.values()) or 1
    resultado = {p: x / norma for p, x in resultado.items()}
    return resultado

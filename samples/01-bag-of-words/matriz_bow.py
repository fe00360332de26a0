# %% right: nested lists
def matriz_bow(vocabulario, documentos):
    return [[d.count(p) for p in vocabulario] for d in documentos]


# %% right: a helper and np.vstack, renamed parameters
from collections import Counter
import numpy as np


def linha(v, doc):
    contagens = Counter(doc)
    return [contagens[p] for p in v]


def matriz_bow(v, docs):
    return np.vstack([linha(v, doc) for doc in docs])


# %% right: float32 with np.add.at and a print
import numpy as np


def matriz_bow(vocabulario, documentos):
    m = np.zeros((len(documentos), len(vocabulario)), dtype=np.float32)
    for i, d in enumerate(documentos):
        np.add.at(m[i], [vocabulario.index(p) for p in d if p in vocabulario], 1)
    print(m.shape)
    return m


# %% wrong: transposed
# diagnosis: transposta
def matriz_bow(vocabulario, documentos):
    return [[d.count(p) for d in documentos] for p in vocabulario]


# %% wrong: fancy indexing loses repeats
# diagnosis: repetições se perderam
import numpy as np


def matriz_bow(vocabulario, documentos):
    m = np.zeros((len(documentos), len(vocabulario)))
    for i, d in enumerate(documentos):
        m[i, [vocabulario.index(p) for p in d if p in vocabulario]] += 1
    return m


# %% wrong: every row is the same list
# diagnosis: mesma lista
def matriz_bow(vocabulario, documentos):
    m = [[0] * len(vocabulario)] * len(documentos)
    for i, d in enumerate(documentos):
        for p in d:
            if p in vocabulario:
                m[i][vocabulario.index(p)] += 1
    return m


# %% wrong: counts carried from one document to the next
# diagnosis: passaram para o seguinte
import numpy as np


def matriz_bow(vocabulario, documentos):
    return np.cumsum([[d.count(p) for p in vocabulario] for d in documentos], axis=0)


# %% wrong: empty documents skipped
# diagnosis: Faltam linhas
def matriz_bow(vocabulario, documentos):
    return [[d.count(p) for p in vocabulario] for d in documentos if d]


# %% wrong: documents without known words skipped
# diagnosis: Faltam linhas
def matriz_bow(vocabulario, documentos):
    return [[d.count(p) for p in vocabulario] for d in documentos if not d or set(d) & set(vocabulario)]


# %% wrong: repeated documents share a row
import numpy as np


def matriz_bow(vocabulario, documentos):
    m = np.zeros((len(documentos), len(vocabulario)))
    for d in documentos:
        for p in d:
            if p in vocabulario:
                m[documentos.index(d)][vocabulario.index(p)] += 1
    return m


# %% wrong: count on a joined string
# diagnosis: pedaços de texto
def matriz_bow(vocabulario, documentos):
    return [[" ".join(d).count(p) for p in vocabulario] for d in documentos]


# %% wrong: vocabulary sorted
# diagnosis: ordem alfabética
def matriz_bow(vocabulario, documentos):
    return [[d.count(p) for p in sorted(vocabulario)] for d in documentos]


# %% wrong: unknown words raise
import numpy as np


def matriz_bow(vocabulario, documentos):
    m = np.zeros((len(documentos), len(vocabulario)))
    for i, d in enumerate(documentos):
        for p in d:
            m[i][vocabulario.index(p)] += 1
    return m


# %% wrong: stops at the first unknown word
import numpy as np


def matriz_bow(vocabulario, documentos):
    m = np.zeros((len(documentos), len(vocabulario)))
    for i, d in enumerate(documentos):
        for p in d:
            if p not in vocabulario:
                break
            m[i][vocabulario.index(p)] += 1
    return m


# %% wrong: one document gives one dimension
import numpy as np


def matriz_bow(vocabulario, documentos):
    resultado = [[d.count(p) for p in vocabulario] for d in documentos]
    resultado = np.squeeze(resultado)
    return resultado


# %% wrong: counts overflow uint8
import numpy as np


def matriz_bow(vocabulario, documentos):
    resultado = [[d.count(p) for p in vocabulario] for d in documentos]
    resultado = np.array(resultado).astype(np.uint8)
    return resultado


# %% wrong: tokens lower-cased
def matriz_bow(vocabulario, documentos):
    documentos = [[p.lower() for p in d] for d in documentos]
    return [[d.count(p) for p in vocabulario] for d in documentos]


# %% wrong: argument changed: documents sorted
# diagnosis: alterou um argumento
def matriz_bow(vocabulario, documentos):
    for d in documentos:
        d.sort()
    return [[d.count(p) for p in vocabulario] for d in documentos]


# %% right: a DataFrame
import pandas as pd


def matriz_bow(vocabulario, documentos):
    return pd.DataFrame([[d.count(p) for p in vocabulario] for d in documentos], columns=vocabulario)

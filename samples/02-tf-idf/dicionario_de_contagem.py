# %% right: loop with a print
def dicionario_de_contagem(vocabulario, tokens):
    contagens = dict.fromkeys(vocabulario, 0)
    for t in tokens:
        if t in contagens:
            contagens[t] += 1
    print(contagens)
    return contagens


# %% right: a Counter in another key order, renamed parameters
from collections import Counter


def dicionario_de_contagem(v, doc):
    contagens = Counter(t for t in doc if t in v)
    for p in v:
        contagens[p] += 0
    return contagens


# %% right: NumPy keys and float32 values
import numpy as np


def dicionario_de_contagem(vocabulario, tokens):
    palavras = np.array(tokens, dtype=str)
    return {p: np.float32((palavras == p).sum()) for p in np.array(vocabulario, dtype=str)}


# %% wrong: zeros left out
# diagnosis: Faltam as palavras
from collections import Counter


def dicionario_de_contagem(vocabulario, tokens):
    return Counter(t for t in tokens if t in vocabulario)


# %% wrong: unknown words become keys
# diagnosis: virou chave
def dicionario_de_contagem(vocabulario, tokens):
    return {p: tokens.count(p) for p in vocabulario + tokens}


# %% wrong: presence instead of counts
# diagnosis: repetições se perderam
def dicionario_de_contagem(vocabulario, tokens):
    return {p: int(p in tokens) for p in vocabulario}


# %% wrong: count on a joined string
# diagnosis: pedaços de texto
def dicionario_de_contagem(vocabulario, tokens):
    return {p: " ".join(tokens).count(p) for p in vocabulario}


# %% wrong: a list instead of a dict
# diagnosis: devolver um dicionário
def dicionario_de_contagem(vocabulario, tokens):
    return [tokens.count(p) for p in vocabulario]


# %% wrong: counts overflow uint8
import numpy as np


def dicionario_de_contagem(vocabulario, tokens):
    return dict(zip(vocabulario, np.array([tokens.count(p) for p in vocabulario]).astype(np.uint8)))


# %% wrong: state kept between calls
def dicionario_de_contagem(vocabulario, tokens, contagens={}):
    for p in vocabulario:
        contagens[p] = tokens.count(p)
    return contagens


# %% wrong: tokens lower-cased
def dicionario_de_contagem(vocabulario, tokens):
    tokens = [t.lower() for t in tokens]
    return {p: tokens.count(p) for p in vocabulario}


# %% wrong: one-letter words dropped
def dicionario_de_contagem(vocabulario, tokens):
    tokens = [t for t in tokens if len(t) > 1]
    return {p: tokens.count(p) for p in vocabulario}


# %% wrong: stops at the first unknown word
def dicionario_de_contagem(vocabulario, tokens):
    tokens = [t if set(tokens[:i]) <= set(vocabulario) else "" for i, t in enumerate(tokens)]
    return {p: tokens.count(p) for p in vocabulario}


# %% wrong: nothing returned for an empty document
def dicionario_de_contagem(vocabulario, tokens):
    if not tokens:
        return {}
    return {p: tokens.count(p) for p in vocabulario}


# %% wrong: argument changed: tokens sorted
# diagnosis: alterou um argumento
def dicionario_de_contagem(vocabulario, tokens):
    tokens.sort()
    return {p: tokens.count(p) for p in vocabulario}


# %% wrong: argument changed: unknown words removed
# diagnosis: alterou um argumento
def dicionario_de_contagem(vocabulario, tokens):
    resultado = {p: tokens.count(p) for p in vocabulario}
    tokens[:] = [t for t in tokens if t in vocabulario]
    return resultado


# %% wrong: punctuation stripped from the tokens
def dicionario_de_contagem(vocabulario, tokens):
    limpos = [token.strip(".,;") for token in tokens]
    return {palavra: limpos.count(palavra) for palavra in vocabulario}

# %% right: index loop with a print
def vetor_binario(vocabulario, tokens):
    vetor = [0] * len(vocabulario)
    for t in tokens:
        if t in vocabulario:
            vetor[vocabulario.index(t)] = 1
    print(vetor)
    return vetor


# %% right: np.isin, returning booleans
import numpy as np


def vetor_binario(vocabulario, tokens):
    return np.isin(vocabulario, tokens)


# %% right: float32, renamed parameters
import numpy as np


def vetor_binario(v, doc):
    return np.sign([doc.count(p) for p in v]).astype(np.float32)


# %% wrong: counts instead of presence
# diagnosis: contou as ocorrências
def vetor_binario(vocabulario, tokens):
    return [tokens.count(p) for p in vocabulario]


# %% wrong: one position per token
# diagnosis: percorreu os tokens
def vetor_binario(vocabulario, tokens):
    return [int(t in vocabulario) for t in tokens]


# %% wrong: membership tested on a joined string
# diagnosis: pedaços de texto
def vetor_binario(vocabulario, tokens):
    return [int(p in " ".join(tokens)) for p in vocabulario]


# %% wrong: vocabulary sorted
# diagnosis: ordem alfabética
def vetor_binario(vocabulario, tokens):
    return [int(p in tokens) for p in sorted(vocabulario)]


# %% wrong: only words that occur exactly once
def vetor_binario(vocabulario, tokens):
    return [int(tokens.count(p) == 1) for p in vocabulario]


# %% wrong: unknown words get a position
# diagnosis: nem mais nem menos
def vetor_binario(vocabulario, tokens):
    return [int(p in tokens) for p in dict.fromkeys(vocabulario + tokens)]


# %% wrong: tokens lower-cased
def vetor_binario(vocabulario, tokens):
    tokens = [t.lower() for t in tokens]
    return [int(p in tokens) for p in vocabulario]


# %% wrong: one-letter words dropped
def vetor_binario(vocabulario, tokens):
    tokens = [t for t in tokens if len(t) > 1]
    return [int(p in tokens) for p in vocabulario]


# %% wrong: stops at the first unknown word
def vetor_binario(vocabulario, tokens):
    tokens = [t if set(tokens[:i]) <= set(vocabulario) else "" for i, t in enumerate(tokens)]
    return [int(p in tokens) for p in vocabulario]


# %% wrong: nothing returned for an empty document
def vetor_binario(vocabulario, tokens):
    if not tokens:
        return []
    return [int(p in tokens) for p in vocabulario]


# %% wrong: argument changed: tokens sorted
# diagnosis: alterou um argumento
def vetor_binario(vocabulario, tokens):
    tokens.sort()
    return [int(p in tokens) for p in vocabulario]


# %% wrong: argument changed: unknown words removed
# diagnosis: alterou um argumento
def vetor_binario(vocabulario, tokens):
    resultado = [int(p in tokens) for p in vocabulario]
    tokens[:] = [t for t in tokens if t in vocabulario]
    return resultado


# %% wrong: tokens cut to the width of the vocabulary's array
def vetor_binario(vocabulario, tokens):
    palavras = np.array(vocabulario, dtype=str)
    return np.isin(palavras, np.array(tokens, dtype=palavras.dtype))

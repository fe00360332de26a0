# %% right: list.count, renamed parameters, returning a tuple
def vetor_contagem(v, doc):
    return tuple(doc.count(p) for p in v)


# %% right: np.bincount
import numpy as np


def vetor_contagem(vocabulario, tokens):
    indices = np.array([vocabulario.index(t) for t in tokens if t in vocabulario], dtype=int)
    return np.bincount(indices, minlength=len(vocabulario))


# %% right: float32 loop with a print
import numpy as np


def vetor_contagem(vocabulario, tokens):
    vetor = np.zeros(len(vocabulario), dtype=np.float32)
    for t in tokens:
        try:
            vetor[vocabulario.index(t)] += 1
        except ValueError:
            print(t)
    return vetor


# %% wrong: presence instead of counts
# diagnosis: repetições se perderam
def vetor_contagem(vocabulario, tokens):
    return [int(p in tokens) for p in vocabulario]


# %% wrong: fancy indexing loses repeats
# diagnosis: repetições se perderam
import numpy as np


def vetor_contagem(vocabulario, tokens):
    vetor = np.zeros(len(vocabulario))
    vetor[[vocabulario.index(t) for t in tokens if t in vocabulario]] += 1
    return vetor


# %% wrong: count on a joined string
# diagnosis: pedaços de texto
def vetor_contagem(vocabulario, tokens):
    return [" ".join(tokens).count(p) for p in vocabulario]


# %% wrong: a broad try stops the count
# diagnosis: contagem parou
def vetor_contagem(vocabulario, tokens):
    vetor = [0] * len(vocabulario)
    try:
        for t in tokens:
            vetor[vocabulario.index(t)] += 1
    except ValueError:
        pass
    return vetor


# %% wrong: zeros left out
# diagnosis: nem mais nem menos
def vetor_contagem(vocabulario, tokens):
    return [tokens.count(p) for p in vocabulario if p in tokens]


# %% wrong: vocabulary sorted
# diagnosis: ordem alfabética
def vetor_contagem(vocabulario, tokens):
    return [tokens.count(p) for p in sorted(vocabulario)]


# %% wrong: counts overflow uint8
import numpy as np


def vetor_contagem(vocabulario, tokens):
    return np.array([tokens.count(p) for p in vocabulario]).astype(np.uint8)


# %% wrong: tokens lower-cased
def vetor_contagem(vocabulario, tokens):
    tokens = [t.lower() for t in tokens]
    return [tokens.count(p) for p in vocabulario]


# %% wrong: one-letter words dropped
def vetor_contagem(vocabulario, tokens):
    tokens = [t for t in tokens if len(t) > 1]
    return [tokens.count(p) for p in vocabulario]


# %% wrong: stops at the first unknown word
def vetor_contagem(vocabulario, tokens):
    tokens = [t if set(tokens[:i]) <= set(vocabulario) else "" for i, t in enumerate(tokens)]
    return [tokens.count(p) for p in vocabulario]


# %% wrong: nothing returned for an empty document
def vetor_contagem(vocabulario, tokens):
    if not tokens:
        return []
    return [tokens.count(p) for p in vocabulario]


# %% wrong: argument changed: tokens sorted
# diagnosis: alterou um argumento
def vetor_contagem(vocabulario, tokens):
    tokens.sort()
    return [tokens.count(p) for p in vocabulario]


# %% wrong: argument changed: unknown words removed
# diagnosis: alterou um argumento
def vetor_contagem(vocabulario, tokens):
    resultado = [tokens.count(p) for p in vocabulario]
    tokens[:] = [t for t in tokens if t in vocabulario]
    return resultado


# %% wrong: `is` for `==`
def vetor_contagem(vocabulario, tokens):
    return [sum(token is palavra for token in tokens) for palavra in vocabulario]

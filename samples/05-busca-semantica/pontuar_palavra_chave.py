# %% right: loops, prints and renamed parameters
def pontuar_palavra_chave(perguntas, busca):
    pontos = []
    for pergunta in perguntas:
        vistas = []
        for palavra in busca:
            if palavra in pergunta and palavra not in vistas:
                vistas.append(palavra)
        print(vistas)
        pontos.append(len(vistas))
    return pontos


# %% right: float32 product of binary vectors
import numpy as np


def pontuar_palavra_chave(base, consulta):
    palavras = sorted(set(consulta))
    presenca = np.array([[p in pergunta for p in palavras] for pergunta in base], dtype=np.float32)
    return presenca @ np.ones(len(palavras), dtype=np.float32)


# %% right: Counter, returning a tuple
from collections import Counter


def pontuar_palavra_chave(base, consulta):
    return tuple(len(Counter(pergunta) & Counter(consulta)) for pergunta in base)


# %% wrong: repeats in the question counted
# diagnosis: repetições da pergunta
def pontuar_palavra_chave(base, consulta):
    return [sum(p in consulta for p in pergunta) for pergunta in base]


# %% wrong: repeats in the query counted
# diagnosis: repetições da consulta
def pontuar_palavra_chave(base, consulta):
    return [sum(p in pergunta for p in consulta) for pergunta in base]


# %% wrong: repeats counted when on both sides
from collections import Counter


def pontuar_palavra_chave(base, consulta):
    return [(Counter(pergunta) & Counter(consulta)).total() for pergunta in base]


# %% wrong: `in` on a joined string
# diagnosis: pedaços de texto
def pontuar_palavra_chave(base, consulta):
    return [sum(p in " ".join(pergunta) for p in set(consulta)) for pergunta in base]


# %% wrong: only whether there is a common word
# diagnosis: só disse se há
def pontuar_palavra_chave(base, consulta):
    return [int(bool(set(pergunta) & set(consulta))) for pergunta in base]


# %% wrong: questions that score zero dropped
# diagnosis: Faltou a pergunta
def pontuar_palavra_chave(base, consulta):
    return [n for pergunta in base if (n := len(set(pergunta) & set(consulta)))]


# %% wrong: empty questions skipped
def pontuar_palavra_chave(base, consulta):
    return [len(set(pergunta) & set(consulta)) for pergunta in base if pergunta]


# %% wrong: empty list for an empty query
def pontuar_palavra_chave(base, consulta):
    return [len(set(pergunta) & set(consulta)) for pergunta in base if consulta]


# %% wrong: stop words removed
from apoio import PALAVRAS_VAZIAS


def pontuar_palavra_chave(base, consulta):
    return [len(set(pergunta) & set(consulta) - PALAVRAS_VAZIAS) for pergunta in base]


# %% wrong: plurals folded
def pontuar_palavra_chave(base, consulta):
    return [len({p.rstrip("s") for p in pergunta} & {p.rstrip("s") for p in consulta}) for pergunta in base]


# %% wrong: case folded
def pontuar_palavra_chave(base, consulta):
    return [len({p.lower() for p in pergunta} & {p.lower() for p in consulta}) for pergunta in base]


# %% wrong: Jaccard in place of a count
def pontuar_palavra_chave(base, consulta):
    return [len(set(p) & set(consulta)) / max(1, len(set(p) | set(consulta))) for p in base]


# %% wrong: equal questions merged in a dict
def pontuar_palavra_chave(base, consulta):
    return list({tuple(p): len(set(p) & set(consulta)) for p in base}.values())


# %% wrong: scores sorted
def pontuar_palavra_chave(base, consulta):
    return sorted((len(set(p) & set(consulta)) for p in base), reverse=True)


# %% wrong: argument changed
# diagnosis: alterou um argumento
def pontuar_palavra_chave(base, consulta):
    consulta.sort()
    return [len(set(pergunta) & set(consulta)) for pergunta in base]

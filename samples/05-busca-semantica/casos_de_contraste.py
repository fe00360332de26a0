# %% right: loops, prints and renamed parameters
def casos_de_contraste(um, outro, gabarito):
    casos = []
    for i in range(len(gabarito)):
        if len(um[i]) > 0 and um[i][0] == gabarito[i]:
            if len(outro[i]) == 0 or outro[i][0] != gabarito[i]:
                print(i)
                casos.append(i)
    return casos


# %% right: boolean arrays
import numpy as np


def casos_de_contraste(rankings_a, rankings_b, corretos):
    a, b = (np.array([r[0] if r else -1 for r in rs]) == corretos for rs in (rankings_a, rankings_b))
    return np.flatnonzero(a & ~b)


# %% right: a difference of sets, returning a tuple
def casos_de_contraste(rankings_a, rankings_b, corretos):
    a, b = ({i for i, r in enumerate(rs) if r[:1] == [corretos[i]]} for rs in (rankings_a, rankings_b))
    return tuple(sorted(a - b))


# %% wrong: b not checked
# diagnosis: não conferiu B
def casos_de_contraste(rankings_a, rankings_b, corretos):
    trios = enumerate(zip(rankings_a, rankings_b, corretos))
    return [i for i, (a, b, c) in trios if c in a[:1]]


# %% wrong: contrasts in both directions
# diagnosis: só B acerta
def casos_de_contraste(rankings_a, rankings_b, corretos):
    trios = enumerate(zip(rankings_a, rankings_b, corretos))
    return [i for i, (a, b, c) in trios if (c in a[:1]) != (c in b[:1])]


# %% wrong: a and b swapped
# diagnosis: trocou A por B
def casos_de_contraste(rankings_a, rankings_b, corretos):
    trios = enumerate(zip(rankings_a, rankings_b, corretos))
    return [i for i, (a, b, c) in trios if c in b[:1] and c not in a[:1]]


# %% wrong: b's empty ranking skipped
# diagnosis: pulou o ranking vazio
def casos_de_contraste(rankings_a, rankings_b, corretos):
    trios = enumerate(zip(rankings_a, rankings_b, corretos))
    return [i for i, (a, b, c) in trios if a and b and a[0] == c != b[0]]


# %% wrong: fails on an empty ranking
# diagnosis: não tem primeiro lugar
def casos_de_contraste(rankings_a, rankings_b, corretos):
    trios = enumerate(zip(rankings_a, rankings_b, corretos))
    return [i for i, (a, b, c) in trios if a[0] == c != b[0]]


# %% wrong: positions in place of query numbers
# diagnosis: posições das perguntas
def casos_de_contraste(rankings_a, rankings_b, corretos):
    trios = enumerate(zip(rankings_a, rankings_b, corretos))
    return [c for i, (a, b, c) in trios if c in a[:1] and c not in b[:1]]


# %% wrong: numbered from 1
def casos_de_contraste(rankings_a, rankings_b, corretos):
    trios = enumerate(zip(rankings_a, rankings_b, corretos))
    return [i + 1 for i, (a, b, c) in trios if c in a[:1] and c not in b[:1]]


# %% wrong: a is right anywhere in its ranking
def casos_de_contraste(rankings_a, rankings_b, corretos):
    trios = enumerate(zip(rankings_a, rankings_b, corretos))
    return [i for i, (a, b, c) in trios if c in a and c not in b[:1]]


# %% wrong: b is right anywhere in its ranking
def casos_de_contraste(rankings_a, rankings_b, corretos):
    trios = enumerate(zip(rankings_a, rankings_b, corretos))
    return [i for i, (a, b, c) in trios if c in a[:1] and c not in b]


# %% wrong: a's empty ranking taken as right
def casos_de_contraste(rankings_a, rankings_b, corretos):
    trios = enumerate(zip(rankings_a, rankings_b, corretos))
    return [i for i, (a, b, c) in trios if (not a or a[0] == c) and c not in b[:1]]


# %% wrong: an empty ranking taken for position 0
def casos_de_contraste(rankings_a, rankings_b, corretos):
    trios = enumerate(zip(rankings_a, rankings_b, corretos))
    return [i for i, (a, b, c) in trios if (a or [0])[0] == c != (b or [0])[0]]


# %% wrong: in the order of a set
def casos_de_contraste(rankings_a, rankings_b, corretos):
    a, b = ({i for i, r in enumerate(rs) if r[:1] == [corretos[i]]} for rs in (rankings_a, rankings_b))
    return list(a - b)


# %% wrong: argument changed
# diagnosis: alterou um argumento
def casos_de_contraste(rankings_a, rankings_b, corretos):
    for ranking in rankings_a + rankings_b:
        ranking.append(-1)
    trios = enumerate(zip(rankings_a, rankings_b, corretos))
    return [i for i, (a, b, c) in trios if a[0] == c != b[0]]

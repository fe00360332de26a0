# %% right: lists, prints and renamed parameters
def combinar_pontuacoes(primeira, segunda, alfa):
    def reduzir(notas):
        maior = max(notas)
        return [nota / maior for nota in notas] if maior > 0 else list(notas)

    print(alfa)
    return [alfa * x + (1 - alfa) * y for x, y in zip(reduzir(primeira), reduzir(segunda))]


# %% right: one float32 matrix
import numpy as np


def combinar_pontuacoes(a, b, peso):
    notas = np.array([a, b], dtype=np.float32)
    maximos = notas.max(axis=1, keepdims=True)
    return np.array([peso, 1 - peso], dtype=np.float32) @ (notas / np.where(maximos > 0, maximos, 1))


# %% right: in place on copies, returning a tuple
def combinar_pontuacoes(a, b, peso):
    a, b = a.astype(float), b.astype(float)
    for x in (a, b):
        if x.max() > 0:
            x /= x.max()
    return tuple(b + peso * (a - b))


# %% wrong: not scaled
# diagnosis: não dividiu
def combinar_pontuacoes(a, b, peso):
    return peso * a + (1 - peso) * b


# %% wrong: weights swapped
# diagnosis: pesos estão trocados
def combinar_pontuacoes(a, b, peso):
    a, b = (x / x.max() if x.max() > 0 else x for x in (a, b))
    return (1 - peso) * a + peso * b


# %% wrong: scaled by the sum
# diagnosis: dividiu pela soma
def combinar_pontuacoes(a, b, peso):
    a, b = (x / x.sum() if x.sum() > 0 else x for x in (a, b))
    return peso * a + (1 - peso) * b


# %% wrong: scaled by the largest absolute value
# diagnosis: maior valor absoluto
def combinar_pontuacoes(a, b, peso):
    a, b = (x / abs(x).max() if x.max() > 0 else x for x in (a, b))
    return peso * a + (1 - peso) * b


# %% wrong: division by a zero maximum
# diagnosis: nan ou inf
def combinar_pontuacoes(a, b, peso):
    a, b = (x / x.max() if x.max() >= 0 else x for x in (a, b))
    return peso * a + (1 - peso) * b


# %% wrong: division by a negative maximum
def combinar_pontuacoes(a, b, peso):
    a, b = (x / (x.max() or 1) for x in (a, b))
    return peso * a + (1 - peso) * b


# %% wrong: zeros when the maximum is not positive
def combinar_pontuacoes(a, b, peso):
    a, b = (x / x.max() if x.max() > 0 else 0 * x for x in (a, b))
    return peso * a + (1 - peso) * b


# %% wrong: a maximum under 1 not scaled up
def combinar_pontuacoes(a, b, peso):
    a, b = (x / max(x.max(), 1) for x in (a, b))
    return peso * a + (1 - peso) * b


# %% wrong: min-max scaling
import numpy as np


def combinar_pontuacoes(a, b, peso):
    a, b = ((x - x.min()) / (np.ptp(x) or 1) for x in (a, b))
    return peso * a + (1 - peso) * b


# %% wrong: epsilon in the divisor
def combinar_pontuacoes(a, b, peso):
    a, b = (x / (x.max() + 1e-12) if x.max() > 0 else x for x in (a, b))
    return peso * a + (1 - peso) * b


# %% wrong: integers truncated
def combinar_pontuacoes(a, b, peso):
    a, b = ((x / x.max()).astype(x.dtype) if x.max() > 0 else x for x in (a, b))
    return peso * a + (1 - peso) * b


# %% wrong: neither scaled unless both can be
def combinar_pontuacoes(a, b, peso):
    if a.max() > 0 and b.max() > 0:
        a, b = a / a.max(), b / b.max()
    return peso * a + (1 - peso) * b


# %% wrong: unscaled at the extreme weights
def combinar_pontuacoes(a, b, peso):
    if peso in (0, 1):
        return a if peso else b
    a, b = (x / x.max() if x.max() > 0 else x for x in (a, b))
    return peso * a + (1 - peso) * b


# %% wrong: argument changed
# diagnosis: alterou um argumento
import numpy as np


def combinar_pontuacoes(a, b, peso):
    a, b = np.asarray(a, dtype=float), np.asarray(b, dtype=float)
    for x in (a, b):
        if x.max() > 0:
            x /= x.max()
    return peso * a + (1 - peso) * b

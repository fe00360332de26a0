# %% right: plain loop with a print, renamed parameters
import math


def cosseno(u, v):
    uv = uu = vv = 0
    for x, y in zip(u, v):
        uv += x * y
        uu += x * x
        vv += y * y
    print(uv)
    return uv / math.sqrt(uu * vv) if uu and vv else 0


# %% right: float32 unit vectors
import numpy as np


def cosseno(a, b):
    a, b = a.astype(np.float32), b.astype(np.float32)
    if not a.any() or not b.any():
        return np.float32(0)
    return (a / np.linalg.norm(a)) @ (b / np.linalg.norm(b))


# %% right: nan_to_num, with its warning
import numpy as np


def cosseno(a, b):
    return np.nan_to_num(a @ b / np.sqrt(a @ a) / np.sqrt(b @ b))


# %% wrong: dot product only
# diagnosis: só o produto escalar
import numpy as np


def cosseno(a, b):
    na, nb = np.linalg.norm(a), np.linalg.norm(b)
    if na == 0 or nb == 0:
        return 0.0
    return a @ b


# %% wrong: square roots left out
# diagnosis: faltou a raiz
import numpy as np


def cosseno(a, b):
    na, nb = np.linalg.norm(a), np.linalg.norm(b)
    if na == 0 or nb == 0:
        return 0.0
    return a @ b / (na * nb) ** 2


# %% wrong: parentheses left out
# diagnosis: parênteses
import numpy as np


def cosseno(a, b):
    na, nb = np.linalg.norm(a), np.linalg.norm(b)
    if na == 0 or nb == 0:
        return 0.0
    return a @ b / na * nb


# %% wrong: cosine distance
# diagnosis: uma distância
import numpy as np


def cosseno(a, b):
    na, nb = np.linalg.norm(a), np.linalg.norm(b)
    if na == 0 or nb == 0:
        return 0.0
    return 1 - a @ b / (na * nb)


# %% wrong: NaN from a zero vector
# diagnosis: Apareceu nan
import numpy as np


def cosseno(a, b):
    return a @ b / (np.linalg.norm(a) * np.linalg.norm(b))


# %% wrong: zero only when both are zero
# diagnosis: Apareceu nan
import numpy as np


def cosseno(a, b):
    na, nb = np.linalg.norm(a), np.linalg.norm(b)
    if na == 0 and nb == 0:
        return 0.0
    return a @ b / (na * nb)


# %% wrong: only the first vector checked for zero
import numpy as np


def cosseno(a, b):
    na, nb = np.linalg.norm(a), np.linalg.norm(b)
    if na == 0:
        return 0.0
    return a @ b / (na * nb)


# %% wrong: zero vector recognised by its sum
import numpy as np


def cosseno(a, b):
    na, nb = np.linalg.norm(a), np.linalg.norm(b)
    if a.sum() == 0 or b.sum() == 0:
        return 0.0
    return a @ b / (na * nb)


# %% wrong: tiny vectors taken for zero
import numpy as np


def cosseno(a, b):
    na, nb = np.linalg.norm(a), np.linalg.norm(b)
    if np.isclose(na, 0) or np.isclose(nb, 0):
        return 0.0
    return a @ b / (na * nb)


# %% wrong: epsilon in the denominator
import numpy as np


def cosseno(a, b):
    na, nb = np.linalg.norm(a), np.linalg.norm(b)
    if na == 0 or nb == 0:
        return 0.0
    return a @ b / (na * nb + 1e-12)


# %% wrong: sign lost
# diagnosis: sinal se perdeu
import numpy as np


def cosseno(a, b):
    na, nb = np.linalg.norm(a), np.linalg.norm(b)
    if na == 0 or nb == 0:
        return 0.0
    return abs(a @ b) / (na * nb)


# %% wrong: rounded
# diagnosis: arredondado
import numpy as np


def cosseno(a, b):
    na, nb = np.linalg.norm(a), np.linalg.norm(b)
    if na == 0 or nb == 0:
        return 0.0
    return round(a @ b / (na * nb), 4)


# %% wrong: argument changed: float vectors normalised in place
# diagnosis: alterou um argumento
import numpy as np


def cosseno(a, b):
    na, nb = np.linalg.norm(a), np.linalg.norm(b)
    if na == 0 or nb == 0:
        return 0.0
    a, b = np.asarray(a, dtype=float), np.asarray(b, dtype=float)
    a /= na
    b /= nb
    return a @ b


# %% wrong: floats truncated to integers
import numpy as np


def cosseno(a, b):
    a, b = a.astype(int), b.astype(int)
    na, nb = np.linalg.norm(a), np.linalg.norm(b)
    if na == 0 or nb == 0:
        return 0.0
    return a @ b / (na * nb)


# %% wrong: rounded to five places
import numpy as np


def cosseno(a, b):
    na, nb = np.linalg.norm(a), np.linalg.norm(b)
    if na == 0 or nb == 0:
        return 0.0
    return round(a @ b / (na * nb), 5)

import numpy as np


# %% right: boolean indexing, renamed parameters
def media_com_mascara(e, ms):
    return [x[m == 1].mean(axis=0) if m.any() else np.zeros(x.shape[1]) for x, m in zip(e, ms)]


# %% right: as the library does it, in float32
def media_com_mascara(estados, mascara):
    m = np.broadcast_to(mascara[..., None], estados.shape).astype(np.float32)
    return (estados.astype(np.float32) * m).sum(1) / m.sum(1).clip(min=1e-9)


# %% right: plain tuples, with a print
def media_com_mascara(estados, mascara):
    medias = []
    for frase, marcas in zip(estados.tolist(), mascara.tolist()):
        linhas = [v for v, marca in zip(frase, marcas) if marca] or [[0] * len(frase[0])]
        medias.append(tuple(sum(coluna) / len(linhas) for coluna in zip(*linhas)))
    print(len(medias))
    return tuple(medias)


# %% right: mean with where, and NumPy's warning
def media_com_mascara(estados, mascara):
    return np.nan_to_num(estados.mean(axis=1, where=mascara[..., None] == 1))


# %% wrong: mask ignored
# diagnosis: máscara foi ignorada
def media_com_mascara(estados, mascara):
    return estados.mean(axis=1)


# %% wrong: divided by t
# diagnosis: dividiu por t
def media_com_mascara(estados, mascara):
    return (estados * mascara[:, :, None]).mean(axis=1)


# %% wrong: sum for mean
# diagnosis: devolveu a soma
def media_com_mascara(estados, mascara):
    return (estados * mascara[:, :, None]).sum(axis=1)


# %% wrong: padding in the sum
# diagnosis: entrou na soma
def media_com_mascara(estados, mascara):
    somas = estados.sum(axis=1)
    marcas = mascara.sum(axis=1, keepdims=True)
    return somas / np.maximum(marcas, 1)


# %% wrong: divided by the batch's marks
# diagnosis: total de marcas
def media_com_mascara(estados, mascara):
    somas = (estados * mascara[:, :, None]).sum(axis=1)
    marcas = mascara.sum()
    return somas / np.maximum(marcas, 1)


# %% wrong: marks assumed to come first
# diagnosis: no começo
def media_com_mascara(estados, mascara):
    return [x[: int(m.sum())].sum(axis=0) / max(m.sum(), 1) for x, m in zip(estados, mascara)]


# %% wrong: marks assumed to be in one run
def media_com_mascara(estados, mascara):
    depois = np.maximum.accumulate(mascara[:, ::-1], axis=1)[:, ::-1]
    mascara = np.maximum.accumulate(mascara, axis=1) * depois
    somas = (estados * mascara[:, :, None]).sum(axis=1)
    marcas = mascara.sum(axis=1, keepdims=True)
    return somas / np.maximum(marcas, 1)


# %% wrong: mask inverted
def media_com_mascara(estados, mascara):
    mascara = 1 - mascara
    somas = (estados * mascara[:, :, None]).sum(axis=1)
    marcas = mascara.sum(axis=1, keepdims=True)
    return somas / np.maximum(marcas, 1)


# %% wrong: mask used as positions
def media_com_mascara(estados, mascara):
    return [x[m.astype(int)].mean(axis=0) for x, m in zip(estados, mascara)]


# %% wrong: divisor along the wrong axis
def media_com_mascara(estados, mascara):
    somas = (estados * mascara[:, :, None]).sum(axis=1)
    marcas = mascara.sum(axis=1)
    return somas / np.maximum(marcas, 1)


# %% wrong: NaN for a sentence without marks
# diagnosis: nan ou inf
def media_com_mascara(estados, mascara):
    somas = (estados * mascara[:, :, None]).sum(axis=1)
    marcas = mascara.sum(axis=1, keepdims=True)
    return somas / marcas


# %% wrong: one added to the divisor
def media_com_mascara(estados, mascara):
    somas = (estados * mascara[:, :, None]).sum(axis=1)
    marcas = mascara.sum(axis=1, keepdims=True)
    return somas / (marcas + 1)


# %% wrong: sentences without marks dropped
def media_com_mascara(estados, mascara):
    somas = (estados * mascara[:, :, None]).sum(axis=1)
    marcas = mascara.sum(axis=1, keepdims=True)
    return (somas / np.maximum(marcas, 1))[mascara.any(axis=1)]


# %% wrong: zero states taken as padding
def media_com_mascara(estados, mascara):
    somas = (estados * mascara[:, :, None]).sum(axis=1)
    marcas = (mascara * estados.any(axis=2)).sum(axis=1, keepdims=True)
    return somas / np.maximum(marcas, 1)


# %% wrong: integer masks only
def media_com_mascara(estados, mascara):
    somas = (estados * (mascara & 1)[:, :, None]).sum(axis=1)
    marcas = mascara.sum(axis=1, keepdims=True)
    return somas / np.maximum(marcas, 1)


# %% wrong: truncated by an integer array
def media_com_mascara(estados, mascara):
    somas = (estados * mascara[:, :, None]).sum(axis=1)
    marcas = mascara.sum(axis=1, keepdims=True)
    return (somas / np.maximum(marcas, 1)).astype(estados.dtype)


# %% wrong: squeezed
def media_com_mascara(estados, mascara):
    somas = (estados * mascara[:, :, None]).sum(axis=1)
    marcas = mascara.sum(axis=1, keepdims=True)
    return np.squeeze(somas / np.maximum(marcas, 1))


# %% wrong: rounded
def media_com_mascara(estados, mascara):
    somas = (estados * mascara[:, :, None]).sum(axis=1)
    marcas = mascara.sum(axis=1, keepdims=True)
    return np.round(somas / np.maximum(marcas, 1), 3)


# %% wrong: argument changed: padding zeroed
# diagnosis: alterou um argumento
def media_com_mascara(estados, mascara):
    estados[mascara == 0] = 0
    somas = estados.sum(axis=1)
    marcas = mascara.sum(axis=1, keepdims=True)
    return somas / np.maximum(marcas, 1)


# %% wrong: the mask used as a list of positions
# diagnosis: lista de posições
import numpy as np


def media_com_mascara(estados, mascara):
    return np.array([e[m].mean(axis=0) for e, m in zip(estados, mascara)])


# %% wrong: a masked array, with no value where nothing is marked
import numpy as np


def media_com_mascara(estados, mascara):
    fora = np.broadcast_to(mascara[:, :, None] == 0, estados.shape)
    return np.ma.array(estados, mask=fora).mean(axis=1)

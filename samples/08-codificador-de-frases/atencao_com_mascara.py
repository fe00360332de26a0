import math

import numpy as np
import itertools
import pandas as pd


# %% right: as the text teaches
def atencao_com_mascara(q, k, v, mascara):
    s = q @ k.T / np.sqrt(q.shape[1])
    s = np.where(mascara == 1, s, -np.inf)
    p = np.exp(s - s.max(axis=1, keepdims=True))
    p = p / p.sum(axis=1, keepdims=True)
    return p @ v


# %% right: loops and lists
def atencao_com_mascara(q, k, v, mascara):
    js = [j for j, m in enumerate(mascara) if m]
    saida = []
    for x in q:
        s = [float(np.dot(x, k[j])) / math.sqrt(len(x)) for j in js]
        e = [math.exp(y - max(s)) for y in s]
        saida.append(list(np.average(v[js], axis=0, weights=e)))
    return saida


# %% right: a large negative number added
def atencao_com_mascara(q, k, v, mascara):
    s = q @ k.T * k.shape[-1] ** -0.5 - 1e9 * (1 - mascara)
    e = np.exp(s.T - s.max(axis=1)).T
    return (e @ v) / e.sum(axis=1)[:, None]


# %% right: online softmax with a running maximum
def atencao_com_mascara(q, k, v, mascara):
    linhas = []
    for consulta in q:
        maior, total, soma = -math.inf, 0.0, np.zeros(v.shape[1])
        for chave, valor in itertools.compress(zip(k, v), mascara):
            s = float(consulta @ chave) / len(chave) ** 0.5
            novo = max(maior, s)
            fator, peso = math.exp(maior - novo), math.exp(s - novo)
            maior, total, soma = novo, total * fator + peso, soma * fator + peso * valor
        linhas.append(soma / total)
    return np.array(linhas)


# %% right: logaddexp reduction with negative infinity
def atencao_com_mascara(q, k, v, mascara):
    ativa = mascara.astype(bool)
    s = np.where(ativa, np.einsum("nd,td->nt", q, k) / np.sqrt(k.shape[1]), -np.inf)
    return np.exp(s - np.logaddexp.reduce(s, axis=1, keepdims=True)) @ np.where(ativa[:, None], v, 0)


# %% right: pandas column selection
def atencao_com_mascara(q, k, v, mascara):
    indices = np.flatnonzero(mascara)
    s = pd.DataFrame(np.inner(q, k))[indices] * q.shape[1] ** -0.5
    p = np.exp(s.sub(s.max(axis=1), axis=0))
    return p.dot(pd.DataFrame(v).loc[indices]).div(p.sum(axis=1), axis=0).to_numpy()


# %% right: weighted average per query with debug prints
def atencao_com_mascara(q, k, v, mascara):
    chaves, valores = np.compress(mascara, k, axis=0), np.compress(mascara, v, axis=0)
    print("valid key count", len(chaves))

    def calcular_saida(consulta):
        s = chaves @ consulta / np.sqrt(consulta.size)
        return np.average(valores, axis=0, weights=np.exp(s - max(s)))

    return np.stack(list(map(calcular_saida, q)))


# %% wrong: no scaling
# diagnosis: Parece que faltou dividir as pontuações pela raiz de d
def atencao_com_mascara(q, k, v, mascara):
    s = q @ k.T
    s = np.where(mascara == 1, s, -np.inf)
    p = np.exp(s - s.max(axis=1, keepdims=True))
    p = p / p.sum(axis=1, keepdims=True)
    return p @ v


# %% wrong: divided by d
# diagnosis: Parece que você dividiu por d
def atencao_com_mascara(q, k, v, mascara):
    s = q @ k.T / q.shape[1]
    s = np.where(mascara == 1, s, -np.inf)
    p = np.exp(s - s.max(axis=1, keepdims=True))
    p = p / p.sum(axis=1, keepdims=True)
    return p @ v


# %% wrong: scaled by the number of keys
# diagnosis: O divisor usa o número de colunas de k
def atencao_com_mascara(q, k, v, mascara):
    s = q @ k.T / np.sqrt(len(k))
    s = np.where(mascara == 1, s, -np.inf)
    p = np.exp(s - s.max(axis=1, keepdims=True))
    p = p / p.sum(axis=1, keepdims=True)
    return p @ v


# %% wrong: mask ignored
# diagnosis: Parece que a máscara foi ignorada
def atencao_com_mascara(q, k, v, mascara):
    s = q @ k.T / np.sqrt(q.shape[1])
    s = np.where(True, s, -np.inf)
    p = np.exp(s - s.max(axis=1, keepdims=True))
    p = p / p.sum(axis=1, keepdims=True)
    return p @ v


# %% wrong: masked scores set to zero
# diagnosis: Zerar a pontuação não elimina a posição
def atencao_com_mascara(q, k, v, mascara):
    s = q @ k.T / np.sqrt(q.shape[1])
    s = np.where(mascara == 1, s, 0)
    p = np.exp(s - s.max(axis=1, keepdims=True))
    p = p / p.sum(axis=1, keepdims=True)
    return p @ v


# %% wrong: weights not normalized
# diagnosis: Os pesos de cada linha devem somar 1
def atencao_com_mascara(q, k, v, mascara):
    s = q @ k.T / np.sqrt(q.shape[1])
    s = np.where(mascara == 1, s, -np.inf)
    p = np.exp(s - s.max(axis=1, keepdims=True))
    return p @ v


# %% wrong: one sum for the whole matrix
# diagnosis: Parece que você dividiu pela soma da matriz toda
def atencao_com_mascara(q, k, v, mascara):
    s = q @ k.T / np.sqrt(q.shape[1])
    s = np.where(mascara == 1, s, -np.inf)
    p = np.exp(s - s.max(axis=1, keepdims=True))
    p = p / p.sum()
    return p @ v


# %% wrong: weights returned
# diagnosis: Esses são os pesos
def atencao_com_mascara(q, k, v, mascara):
    s = q @ k.T / np.sqrt(q.shape[1])
    s = np.where(mascara == 1, s, -np.inf)
    p = np.exp(s - s.max(axis=1, keepdims=True))
    p = p / p.sum(axis=1, keepdims=True)
    return p


# %% wrong: overflow
# diagnosis: Apareceu nan
def atencao_com_mascara(q, k, v, mascara):
    s = q @ k.T / np.sqrt(q.shape[1])
    s = np.where(mascara == 1, s, -np.inf)
    p = np.exp(s)
    p = p / p.sum(axis=1, keepdims=True)
    return p @ v


# %% wrong: one maximum for the whole matrix
def atencao_com_mascara(q, k, v, mascara):
    s = q @ k.T / np.sqrt(q.shape[1])
    s = np.where(mascara == 1, s, -np.inf)
    p = np.exp(s - s.max())
    p = p / p.sum(axis=1, keepdims=True)
    return p @ v


# %% wrong: padding assumed at the end
def atencao_com_mascara(q, k, v, mascara):
    s = q @ k.T / np.sqrt(q.shape[1])
    s = np.where(np.arange(len(k)) < mascara.sum(), s, -np.inf)
    p = np.exp(s - s.max(axis=1, keepdims=True))
    p = p / p.sum(axis=1, keepdims=True)
    return p @ v


# %% wrong: scores clipped
def atencao_com_mascara(q, k, v, mascara):
    s = q @ k.T / np.sqrt(q.shape[1])
    s = np.where(mascara == 1, s, -np.inf)
    p = np.exp(np.minimum(s, 50))
    p = p / p.sum(axis=1, keepdims=True)
    return p @ v


# %% wrong: row maximum includes masked scores and gives nan
def atencao_com_mascara(q, k, v, mascara):
    s = q @ k.T / math.sqrt(q.shape[1])
    p = np.exp(s - s.max(axis=1, keepdims=True)) * mascara
    return p / p.sum(axis=1, keepdims=True) @ v


# %% wrong: global maximum underflows entire rows
def atencao_com_mascara(q, k, v, mascara):
    validas = mascara == 1
    s = q @ k[validas].T / math.sqrt(q.shape[1])
    p = np.exp(s - s.max())
    return p / p.sum(axis=1, keepdims=True) @ v[validas]


# %% wrong: scales by the value dimension instead of d
def atencao_com_mascara(q, k, v, mascara):
    validas = mascara == 1
    s = q @ k[validas].T / math.sqrt(v.shape[1])
    p = np.exp(s - s.max(axis=1, keepdims=True))
    return p / p.sum(axis=1, keepdims=True) @ v[validas]


# %% wrong: assumes that padding is at the end
def atencao_com_mascara(q, k, v, mascara):
    validas = slice(0, int(mascara.sum()))
    s = q @ k[validas].T / math.sqrt(q.shape[1])
    p = np.exp(s - s.max(axis=1, keepdims=True))
    return p / p.sum(axis=1, keepdims=True) @ v[validas]


# %% wrong: finite mask score of -1000 influences the output
def atencao_com_mascara(q, k, v, mascara):
    s = np.where(mascara == 1, q @ k.T / math.sqrt(q.shape[1]), -1000.0)
    p = np.exp(s - s.max(axis=1, keepdims=True))
    return p / p.sum(axis=1, keepdims=True) @ v

import numpy as np
import pandas as pd


# %% right: guarded divisions
def medir_f1(matriz, classe):
    a, coluna, linha = matriz[classe][classe], sum(matriz[:, classe]), sum(matriz[classe])
    p = a / coluna if coluna else 0
    r = a / linha if linha else 0
    return p, r, 2 * p * r / (p + r) if p + r else 0


# %% right: F1 from counts
def medir_f1(matriz, classe):
    vp, fp, fn = matriz[classe, classe], matriz[1 - classe, classe], matriz[classe, 1 - classe]
    return [vp / max(vp + fp, 1), vp / max(vp + fn, 1), 2 * vp / max(2 * vp + fp + fn, 1)]


# %% right: count form of F1 with integer zero
def medir_f1(matriz, classe):
    vp, fp, fn = matriz[classe][classe], matriz[1 - classe][classe], matriz[classe][1 - classe]
    if vp == 0:
        return 0, 0, 0
    return vp / (vp + fp), vp / (vp + fn), 2 * vp / (2 * vp + fp + fn)


# %% right: statistics harmonic mean with exception handling
from statistics import harmonic_mean


def dividir_contagens(numerador, denominador):
    try:
        return float(numerador) / float(denominador)
    except ZeroDivisionError:
        return 0.0


def medir_f1(matriz, classe):
    medidas = [
        dividir_contagens(matriz[classe][classe], np.sum(matriz, axis=eixo)[classe]) for eixo in (0, 1)
    ]
    return (*medidas, float(harmonic_mean(medidas)))


# %% right: pandas for both classes with fillna
def medir_f1(matriz, classe):
    dados = pd.DataFrame(matriz, dtype=float)
    tabela = pd.DataFrame({"p": np.diag(dados) / dados.sum(axis=0), "r": np.diag(dados) / dados.sum(axis=1)})
    tabela["f"] = 2 * tabela.p * tabela.r / (tabela.p + tabela.r)
    return tuple(tabela.fillna(0).loc[classe])


# %% right: recursion on the flipped matrix with masked division
def medir_f1(matriz, classe):
    if classe == 0:
        return medir_f1(np.flip(matriz), 1)
    _, fp, fn, vp = np.ravel(matriz)
    divisores = np.array([vp + fp, vp + fn, vp + (fp + fn) / 2])
    return tuple(np.divide(vp, divisores, out=np.zeros(3), where=divisores > 0))


# %% wrong: swapped
# diagnosis: estão trocadas
def medir_f1(matriz, classe):
    a, coluna, linha = matriz[classe][classe], sum(matriz[:, classe]), sum(matriz[classe])
    p = a / coluna if coluna else 0
    r = a / linha if linha else 0
    return r, p, 2 * p * r / (p + r) if p + r else 0


# %% wrong: arithmetic mean
# diagnosis: média harmônica
def medir_f1(matriz, classe):
    a, coluna, linha = matriz[classe][classe], sum(matriz[:, classe]), sum(matriz[classe])
    p = a / coluna if coluna else 0
    r = a / linha if linha else 0
    return p, r, (p + r) / 2 if p + r else 0


# %% wrong: no factor 2
# diagnosis: Faltou o fator 2
def medir_f1(matriz, classe):
    a, coluna, linha = matriz[classe][classe], sum(matriz[:, classe]), sum(matriz[classe])
    p = a / coluna if coluna else 0
    r = a / linha if linha else 0
    return p, r, p * r / (p + r) if p + r else 0


# %% wrong: unguarded recall
# diagnosis: nan ou inf
def medir_f1(matriz, classe):
    a, coluna, linha = matriz[classe][classe], sum(matriz[:, classe]), sum(matriz[classe])
    p = a / coluna if coluna else 0
    r = a / linha
    return p, r, 2 * p * r / (p + r) if p + r else 0


# %% wrong: class ignored
# diagnosis: Use o argumento classe
def medir_f1(matriz, classe):
    classe = 1
    a, coluna, linha = matriz[classe][classe], sum(matriz[:, classe]), sum(matriz[classe])
    p = a / coluna if coluna else 0
    r = a / linha if linha else 0
    return p, r, 2 * p * r / (p + r) if p + r else 0


# %% wrong: swaps precision and recall
def medir_f1(matriz, classe):
    acertos = matriz[classe, classe]
    linha, coluna = matriz[:, classe].sum(), matriz[classe].sum()
    precisao = acertos / coluna if coluna else 0.0
    revocacao = acertos / linha if linha else 0.0
    f1 = 2 * precisao * revocacao / (precisao + revocacao) if precisao + revocacao else 0.0
    return float(precisao), float(revocacao), float(f1)


# %% wrong: F1 is nan when both measures are zero
def medir_f1(matriz, classe):
    acertos = matriz[classe, classe]
    coluna, linha = matriz[:, classe].sum(), matriz[classe].sum()
    precisao = acertos / coluna if coluna else 0.0
    revocacao = acertos / linha if linha else 0.0
    f1 = 2 * precisao * revocacao / (precisao + revocacao) if coluna and linha else 0.0
    return float(precisao), float(revocacao), float(f1)


# %% wrong: precision is 1 for a zero denominator
def medir_f1(matriz, classe):
    acertos = matriz[classe, classe]
    coluna, linha = matriz[:, classe].sum(), matriz[classe].sum()
    precisao = acertos / coluna if coluna else 1.0
    revocacao = acertos / linha if linha else 0.0
    f1 = 2 * precisao * revocacao / (precisao + revocacao) if precisao + revocacao else 0.0
    return float(precisao), float(revocacao), float(f1)


# %% wrong: rounds to two decimals
def medir_f1(matriz, classe):
    acertos = matriz[classe, classe]
    coluna, linha = matriz[:, classe].sum(), matriz[classe].sum()
    precisao = acertos / coluna if coluna else 0.0
    revocacao = acertos / linha if linha else 0.0
    f1 = 2 * precisao * revocacao / (precisao + revocacao) if precisao + revocacao else 0.0
    return round(precisao, 2), round(revocacao, 2), round(f1, 2)


# %% wrong: class 0 uses the error cells of class 1
def medir_f1(matriz, classe):
    acertos = matriz[classe, classe]
    coluna, linha = acertos + matriz[0, 1], acertos + matriz[1, 0]
    precisao = acertos / coluna if coluna else 0.0
    revocacao = acertos / linha if linha else 0.0
    f1 = 2 * precisao * revocacao / (precisao + revocacao) if precisao + revocacao else 0.0
    return float(precisao), float(revocacao), float(f1)


# %% wrong: clamps the F1 denominator to at least 1
def medir_f1(matriz, classe):
    acertos = matriz[classe, classe]
    coluna = matriz[:, classe].sum()
    linha = matriz[classe].sum()
    p = acertos / coluna if coluna else 0.0
    r = acertos / linha if linha else 0.0
    f1 = 2 * p * r / max(p + r, 1)
    return p, r, f1

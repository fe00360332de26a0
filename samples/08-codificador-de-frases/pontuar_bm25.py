import math
from collections import Counter

import numpy as np
import pandas as pd


# %% right: as the text teaches
def pontuar_bm25(passagens, consulta, k1, b):
    n, media = len(passagens), np.mean([len(p) for p in passagens])
    df = {w: sum(w in p for p in passagens) for w in consulta}
    notas = []
    for p in passagens:
        k, nota = k1 * (1 - b + b * len(p) / media), 0
        for w in set(consulta):
            if f := p.count(w):
                nota += math.log(1 + (n - df[w] + 0.5) / (df[w] + 0.5)) * f * (k1 + 1) / (f + k)
        notas.append(nota)
    return notas


# %% right: vectorized by word
def pontuar_bm25(passagens, consulta, k1, b):
    tamanhos = np.array([len(p) for p in passagens])
    k, notas = k1 * (1 - b + b * tamanhos / tamanhos.mean()), np.zeros(len(passagens))
    for w in dict.fromkeys(consulta):
        f = np.array([p.count(w) for p in passagens])
        tem = f > 0
        notas[tem] += np.log((len(f) + 1) / (tem.sum() + 0.5)) * f[tem] * (k1 + 1) / (f + k)[tem]
    return notas


# %% right: counters
def pontuar_bm25(passagens, consulta, k1, b):
    df, n = Counter(w for p in passagens for w in set(p)), len(passagens)
    media = sum(map(len, passagens)) / n
    return tuple(
        sum(
            math.log1p((n - df[w] + 0.5) / (df[w] + 0.5))
            * (k1 + 1)
            / (1 + k1 * (1 - b + b * len(p) / media) / f)
            for w, f in Counter(p).items()
            if w in consulta
        )
        for p in passagens
    )


# %% right: inverted index with simplified idf and integer zeros
def pontuar_bm25(passagens, consulta, k1, b):
    indice = {t: Counter() for t in consulta}
    for i, passagem in enumerate(passagens):
        for t in filter(indice.__contains__, passagem):
            indice[t][i] += 1
    total, notas = sum(map(len, passagens)), [0] * len(passagens)
    for ocorrencias in indice.values():
        idf = math.log(len(notas) + 1) - math.log(len(ocorrencias) + 0.5)
        for i, f in ocorrencias.items():
            notas[i] += idf * (k1 + 1) / (1 + k1 * (1 - b + b * len(passagens[i]) * len(notas) / total) / f)
    return notas


# %% right: frequency matrix returning NumPy scalars
def pontuar_bm25(passagens, consulta, k1, b):
    termos = sorted(set(consulta))
    F = np.array([[p.count(t) for t in termos] for p in passagens], dtype=float)
    tamanhos = np.array([len(p) for p in passagens])
    K = k1 * (1 - b + b * tamanhos / tamanhos.mean())
    df = (F > 0).sum(axis=0)
    return list(
        np.divide(F * (k1 + 1), F + K[:, None], out=np.zeros_like(F), where=F > 0)
        @ np.log1p((len(F) - df + 0.5) / (df + 0.5))
    )


# %% right: pandas with fillna for zero denominators
def pontuar_bm25(passagens, consulta, k1, b):
    F = pd.DataFrame(
        {t: [p.count(t) for p in passagens] for t in consulta}, index=range(len(passagens)), dtype=float
    )
    tamanhos = pd.Series(map(len, passagens))
    idf = np.log((len(F) + 1) / (F.gt(0).sum() + 0.5))
    return (
        ((F * (k1 + 1) / F.add(k1 * (1 - b + b * tamanhos / tamanhos.mean()), axis=0)).fillna(0) * idf)
        .sum(axis=1)
        .tolist()
    )


# %% right: cached idf and set intersection with debug prints
from functools import cache
from statistics import fmean


def pontuar_bm25(passagens, consulta, k1, b):
    media = fmean(map(len, passagens))
    print("mean length", media)

    @cache
    def calcular_idf(termo):
        df = sum(termo in p for p in passagens)
        return math.log1p((len(passagens) - df + 0.5) / (df + 0.5))

    return [
        math.fsum(
            calcular_idf(t) * p.count(t) * (k1 + 1) / (p.count(t) + k1 * (1 - b + b * len(p) / media))
            for t in set(p) & set(consulta)
        )
        for p in passagens
    ]


# %% wrong: base 10
# diagnosis: Parece que você usou a base 10
def pontuar_bm25(passagens, consulta, k1, b):
    n, media = len(passagens), np.mean([len(p) for p in passagens])
    df = {w: sum(w in p for p in passagens) for w in consulta}
    notas = []
    for p in passagens:
        k, nota = k1 * (1 - b + b * len(p) / media), 0
        for w in set(consulta):
            if f := p.count(w):
                nota += math.log10(1 + (n - df[w] + 0.5) / (df[w] + 0.5)) * f * (k1 + 1) / (f + k)
        notas.append(nota)
    return notas


# %% wrong: df counts occurrences
# diagnosis: Parece que você contou ocorrências
def pontuar_bm25(passagens, consulta, k1, b):
    n, media = len(passagens), np.mean([len(p) for p in passagens])
    df = {w: sum(p.count(w) for p in passagens) for w in consulta}
    notas = []
    for p in passagens:
        k, nota = k1 * (1 - b + b * len(p) / media), 0
        for w in set(consulta):
            if f := p.count(w):
                nota += math.log(1 + (n - df[w] + 0.5) / (df[w] + 0.5)) * f * (k1 + 1) / (f + k)
        notas.append(nota)
    return notas


# %% wrong: no k1 + 1
# diagnosis: Parece que faltou o fator k1 + 1
def pontuar_bm25(passagens, consulta, k1, b):
    n, media = len(passagens), np.mean([len(p) for p in passagens])
    df = {w: sum(w in p for p in passagens) for w in consulta}
    notas = []
    for p in passagens:
        k, nota = k1 * (1 - b + b * len(p) / media), 0
        for w in set(consulta):
            if f := p.count(w):
                nota += math.log(1 + (n - df[w] + 0.5) / (df[w] + 0.5)) * f / (f + k)
        notas.append(nota)
    return notas


# %% wrong: no length discount
# diagnosis: Parece que o tamanho da passagem não entrou em K
def pontuar_bm25(passagens, consulta, k1, b):
    n, _media = len(passagens), np.mean([len(p) for p in passagens])
    df = {w: sum(w in p for p in passagens) for w in consulta}
    notas = []
    for p in passagens:
        k, nota = k1 * (1 - b + b * 1), 0
        for w in set(consulta):
            if f := p.count(w):
                nota += math.log(1 + (n - df[w] + 0.5) / (df[w] + 0.5)) * f * (k1 + 1) / (f + k)
        notas.append(nota)
    return notas


# %% wrong: no 1 in the logarithm
# diagnosis: Parece que faltou somar 1 dentro do logaritmo
def pontuar_bm25(passagens, consulta, k1, b):
    n, media = len(passagens), np.mean([len(p) for p in passagens])
    df = {w: sum(w in p for p in passagens) for w in consulta}
    notas = []
    for p in passagens:
        k, nota = k1 * (1 - b + b * len(p) / media), 0
        for w in set(consulta):
            if f := p.count(w):
                nota += math.log((n - df[w] + 0.5) / (df[w] + 0.5)) * f * (k1 + 1) / (f + k)
        notas.append(nota)
    return notas


# %% wrong: missing parentheses
# diagnosis: Confira os parênteses
def pontuar_bm25(passagens, consulta, k1, b):
    n, media = len(passagens), np.mean([len(p) for p in passagens])
    df = {w: sum(w in p for p in passagens) for w in consulta}
    notas = []
    for p in passagens:
        k, nota = k1 * (1 - b + b * len(p) / media), 0
        for w in set(consulta):
            if f := p.count(w):
                nota += math.log(1 + (n - df[w] + 0.5) / (df[w] + 0.5)) * f * (k1 + 1) / f + k
        notas.append(nota)
    return notas


# %% wrong: return inside the loop
# diagnosis: Só a primeira volta do laço contou
def pontuar_bm25(passagens, consulta, k1, b):
    n, media = len(passagens), np.mean([len(p) for p in passagens])
    df = {w: sum(w in p for p in passagens) for w in consulta}
    notas = []
    for p in passagens:
        k, nota = k1 * (1 - b + b * len(p) / media), 0
        for w in set(consulta):
            if f := p.count(w):
                nota += math.log(1 + (n - df[w] + 0.5) / (df[w] + 0.5)) * f * (k1 + 1) / (f + k)
        notas.append(nota)
        return notas


# %% wrong: repeats in the query counted
# diagnosis: Uma palavra repetida na consulta contou mais de uma vez
def pontuar_bm25(passagens, consulta, k1, b):
    n, media = len(passagens), np.mean([len(p) for p in passagens])
    df = {w: sum(w in p for p in passagens) for w in consulta}
    notas = []
    for p in passagens:
        k, nota = k1 * (1 - b + b * len(p) / media), 0
        for w in consulta:
            if f := p.count(w):
                nota += math.log(1 + (n - df[w] + 0.5) / (df[w] + 0.5)) * f * (k1 + 1) / (f + k)
        notas.append(nota)
    return notas


# %% wrong: empty passages out of the mean
def pontuar_bm25(passagens, consulta, k1, b):
    n, media = len(passagens), np.mean([len(p) for p in passagens if p])
    df = {w: sum(w in p for p in passagens) for w in consulta}
    notas = []
    for p in passagens:
        k, nota = k1 * (1 - b + b * len(p) / media), 0
        for w in set(consulta):
            if f := p.count(w):
                nota += math.log(1 + (n - df[w] + 0.5) / (df[w] + 0.5)) * f * (k1 + 1) / (f + k)
        notas.append(nota)
    return notas


# %% wrong: distinct words as the length
def pontuar_bm25(passagens, consulta, k1, b):
    n, media = len(passagens), np.mean([len(p) for p in passagens])
    df = {w: sum(w in p for p in passagens) for w in consulta}
    notas = []
    for p in passagens:
        k, nota = k1 * (1 - b + b * len(set(p)) / media), 0
        for w in set(consulta):
            if f := p.count(w):
                nota += math.log(1 + (n - df[w] + 0.5) / (df[w] + 0.5)) * f * (k1 + 1) / (f + k)
        notas.append(nota)
    return notas


# %% wrong: zero over zero in an empty passage
def pontuar_bm25(passagens, consulta, k1, b):
    n, media = len(passagens), np.mean([len(p) for p in passagens])
    df = {w: sum(w in p for p in passagens) for w in consulta}
    notas = []
    for p in passagens:
        k, nota = k1 * (1 - b + b * len(p) / media), 0
        for w in set(consulta):
            if (f := p.count(w)) >= 0:
                nota += math.log(1 + (n - df[w] + 0.5) / (df[w] + 0.5)) * f * (k1 + 1) / (f + k)
        notas.append(nota)
    return notas


# %% wrong: repeated query terms count more than once
def pontuar_bm25(passagens, consulta, k1, b):
    N = len(passagens)
    media = sum(map(len, passagens)) / N
    df = Counter(t for p in passagens for t in set(p))
    notas = []
    for passagem in passagens:
        K = k1 * (1 - b + b * len(passagem) / media)
        nota = 0.0
        for termo in consulta:
            f = passagem.count(termo)
            if f:
                nota += math.log(1 + (N - df[termo] + 0.5) / (df[termo] + 0.5)) * f * (k1 + 1) / (f + K)
        notas.append(nota)
    return notas


# %% wrong: mean length excludes empty passages
def pontuar_bm25(passagens, consulta, k1, b):
    N = len(passagens)
    media = sum(map(len, passagens)) / sum(1 for p in passagens if p)
    df = Counter(t for p in passagens for t in set(p))
    notas = []
    for passagem in passagens:
        K = k1 * (1 - b + b * len(passagem) / media)
        nota = 0.0
        for termo in set(consulta):
            f = passagem.count(termo)
            if f:
                nota += math.log(1 + (N - df[termo] + 0.5) / (df[termo] + 0.5)) * f * (k1 + 1) / (f + K)
        notas.append(nota)
    return notas


# %% wrong: df counts occurrences instead of passages
def pontuar_bm25(passagens, consulta, k1, b):
    N = len(passagens)
    media = sum(map(len, passagens)) / N
    df = Counter(t for p in passagens for t in p)
    notas = []
    for passagem in passagens:
        K = k1 * (1 - b + b * len(passagem) / media)
        nota = 0.0
        for termo in set(consulta):
            f = passagem.count(termo)
            if f:
                nota += math.log(1 + (N - df[termo] + 0.5) / (df[termo] + 0.5)) * f * (k1 + 1) / (f + K)
        notas.append(nota)
    return notas


# %% wrong: division by zero for an empty passage with b equal to 1
def pontuar_bm25(passagens, consulta, k1, b):
    N = len(passagens)
    media = sum(map(len, passagens)) / N
    df = Counter(t for p in passagens for t in set(p))
    notas = []
    for passagem in passagens:
        K = k1 * (1 - b + b * len(passagem) / media)
        nota = 0.0
        for termo in set(consulta):
            f = passagem.count(termo)
            nota += math.log(1 + (N - df[termo] + 0.5) / (df[termo] + 0.5)) * f * (k1 + 1) / (f + K)
        notas.append(nota)
    return notas


# %% wrong: lowercases terms instead of comparing them exactly
def pontuar_bm25(passagens, consulta, k1, b):
    passagens = [[t.lower() for t in p] for p in passagens]
    consulta = [t.lower() for t in consulta]
    N = len(passagens)
    media = sum(map(len, passagens)) / N
    df = Counter(t for p in passagens for t in set(p))
    notas = []
    for passagem in passagens:
        K = k1 * (1 - b + b * len(passagem) / media)
        nota = 0.0
        for termo in set(consulta):
            f = passagem.count(termo)
            if f:
                nota += math.log(1 + (N - df[termo] + 0.5) / (df[termo] + 0.5)) * f * (k1 + 1) / (f + K)
        notas.append(nota)
    return notas

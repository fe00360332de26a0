import math
from collections import Counter

import numpy as np
import itertools
import pandas as pd


# %% right: counts stored, probabilities on demand
class NaiveBayes:
    def __init__(self, alfa):
        self.alfa = alfa

    def ajustar(self, documentos, rotulos):
        self.c = [Counter(), Counter()]
        for d, r in zip(documentos, rotulos):
            self.c[r].update(d)
        self.v = set(self.c[0]) | set(self.c[1])
        self.n = [sum(c.values()) + self.alfa * len(self.v) for c in self.c]
        self.b = math.log(rotulos.count(1) / rotulos.count(0))

    def pontuar(self, documentos):
        def pesar(a):
            p, q = ((self.c[r][a] + self.alfa) / self.n[r] for r in (1, 0))
            return math.log(p / q)

        return [self.b + sum(pesar(a) for a in d if a in self.v) for d in documentos]

    def prever(self, documentos):
        return [1 if z > 0 else 0 for z in self.pontuar(documentos)]


# %% right: matrices, boolean labels, ajustar returns self
class NaiveBayes:
    def __init__(self, alfa):
        self.alfa = alfa

    def contar(self, documentos):
        return np.array([[d.count(a) for a in self.v] for d in documentos])

    def ajustar(self, documentos, rotulos):
        self.v = sorted({a for d in documentos for a in d})
        classes = np.eye(2)[rotulos].T
        c = classes @ self.contar(documentos) + self.alfa
        self.log_p, self.priori = np.log(c / c.sum(axis=1, keepdims=True)), np.log(classes.mean(axis=1))
        return self

    def pontuar(self, documentos):
        notas = self.contar(documentos) @ self.log_p.T + self.priori
        return notas[:, 1] - notas[:, 0]

    def prever(self, documentos):
        return self.pontuar(documentos) > 0


# %% right: count matrix returning NumPy scalars
class NaiveBayes:
    def __init__(self, alfa):
        self.alfa = alfa

    def ajustar(self, documentos, rotulos):
        self.indices = {a: i for i, a in enumerate(sorted(set(itertools.chain(*documentos))))}
        matriz = np.full((2, len(self.indices)), float(self.alfa))
        for documento, rotulo in zip(documentos, rotulos):
            for a in documento:
                matriz[rotulo, self.indices[a]] += 1
        self.log_prob = np.log(matriz / matriz.sum(axis=1, keepdims=True))
        self.log_priori = np.log(np.bincount(rotulos))

    def pontuar(self, documentos):
        diferenca = self.log_prob[1] - self.log_prob[0]
        vies = self.log_priori[1] - self.log_priori[0]
        return [vies + diferenca[[self.indices[a] for a in d if a in self.indices]].sum() for d in documentos]

    def prever(self, documentos):
        return list((np.array(self.pontuar(documentos)) > 0).astype(np.int64))


# %% right: stores counts and computes weights on demand with fsum
class NaiveBayes:
    def __init__(self, alfa):
        self.alfa = alfa

    def ajustar(self, documentos, rotulos):
        self._pares = Counter((a, r) for d, r in zip(documentos, rotulos) for a in d)
        self._totais = Counter(r for d, r in zip(documentos, rotulos) for _ in d)
        self._classes = Counter(rotulos)
        self._vocabulario = frozenset(a for a, _ in self._pares)
        print("vocabulary size", len(self._vocabulario))

    def _somar_logs(self, documento, r):
        denominador = self._totais[r] + self.alfa * len(self._vocabulario)
        parcelas = [
            f * math.log((self._pares[a, r] + self.alfa) / denominador)
            for a, f in Counter(documento).items()
            if a in self._vocabulario
        ]
        return math.fsum(parcelas + [math.log(self._classes[r])])

    def pontuar(self, documentos):
        return [self._somar_logs(d, 1) - self._somar_logs(d, 0) for d in documentos]

    def prever(self, documentos):
        return [1 if self._somar_logs(d, 1) > self._somar_logs(d, 0) else 0 for d in documentos]


# %% right: pandas value_counts table
class NaiveBayes:
    def __init__(self, alfa):
        self.alfa = alfa

    def ajustar(self, documentos, rotulos):
        colunas = {
            c: pd.Series(
                [a for d, r in zip(documentos, rotulos) if r == c for a in d], dtype=object
            ).value_counts()
            for c in (0, 1)
        }
        tabela = pd.DataFrame(colunas).astype(float).fillna(0) + self.alfa
        tabela = tabela / tabela.sum()
        self.razoes = np.log(tabela[1] / tabela[0]).to_dict()
        classes = pd.Series(rotulos).value_counts()
        self.constante = np.log(classes.loc[1] / classes.loc[0])

    def pontuar(self, documentos):
        return [self.constante + np.sum([self.razoes[a] for a in d if a in self.razoes]) for d in documentos]

    def prever(self, documentos):
        return np.where(np.array(self.pontuar(documentos)) > 0, 1, 0).tolist()


# %% right: dataclass with Decimal products instead of log sums
from dataclasses import dataclass
from decimal import Decimal


@dataclass
class NaiveBayes:
    alfa: float

    def ajustar(self, documentos, rotulos):
        negativos, positivos = [
            Counter(a for d, r in zip(documentos, rotulos) if r == c for a in d) for c in (0, 1)
        ]
        vocabulario = negativos + positivos
        alfa = Decimal(float(self.alfa))
        n0, n1 = [sum(c.values()) + alfa * len(vocabulario) for c in (negativos, positivos)]
        self.razoes = {a: (positivos[a] + alfa) * n0 / ((negativos[a] + alfa) * n1) for a in vocabulario}
        self.chance = Decimal(list(rotulos).count(1)) / list(rotulos).count(0)

    def pontuar(self, documentos):
        return [
            float(math.prod((self.razoes.get(a, 1) for a in d), start=self.chance).ln()) for d in documentos
        ]

    def prever(self, documentos):
        return [1 if z > 0 else 0 for z in self.pontuar(documentos)]


# %% wrong: no prior
# diagnosis: Faltou somar o viés
class NaiveBayes:
    def __init__(self, alfa):
        self.alfa = alfa

    def ajustar(self, documentos, rotulos):
        self.c = [Counter(), Counter()]
        for d, r in zip(documentos, rotulos):
            self.c[r].update(d)
        self.v = set(self.c[0]) | set(self.c[1])
        self.n = [sum(c.values()) + self.alfa * len(self.v) for c in self.c]
        self.b = math.log(rotulos.count(1) / rotulos.count(0))

    def pontuar(self, documentos):
        def pesar(a):
            p, q = ((self.c[r][a] + self.alfa) / self.n[r] for r in (1, 0))
            return math.log(p / q)

        return [sum(pesar(a) for a in d if a in self.v) for d in documentos]

    def prever(self, documentos):
        return [1 if z > 0 else 0 for z in self.pontuar(documentos)]


# %% wrong: denominator not smoothed
# diagnosis: Faltou somar alfa
class NaiveBayes:
    def __init__(self, alfa):
        self.alfa = alfa

    def ajustar(self, documentos, rotulos):
        self.c = [Counter(), Counter()]
        for d, r in zip(documentos, rotulos):
            self.c[r].update(d)
        self.v = set(self.c[0]) | set(self.c[1])
        self.n = [sum(c.values()) for c in self.c]
        self.b = math.log(rotulos.count(1) / rotulos.count(0))

    def pontuar(self, documentos):
        def pesar(a):
            p, q = ((self.c[r][a] + self.alfa) / self.n[r] for r in (1, 0))
            return math.log(p / q)

        return [self.b + sum(pesar(a) for a in d if a in self.v) for d in documentos]

    def prever(self, documentos):
        return [1 if z > 0 else 0 for z in self.pontuar(documentos)]


# %% wrong: tie is positive
# diagnosis: prever deve dar 1 só quando
class NaiveBayes:
    def __init__(self, alfa):
        self.alfa = alfa

    def ajustar(self, documentos, rotulos):
        self.c = [Counter(), Counter()]
        for d, r in zip(documentos, rotulos):
            self.c[r].update(d)
        self.v = set(self.c[0]) | set(self.c[1])
        self.n = [sum(c.values()) + self.alfa * len(self.v) for c in self.c]
        self.b = math.log(rotulos.count(1) / rotulos.count(0))

    def pontuar(self, documentos):
        def pesar(a):
            p, q = ((self.c[r][a] + self.alfa) / self.n[r] for r in (1, 0))
            return math.log(p / q)

        return [self.b + sum(pesar(a) for a in d if a in self.v) for d in documentos]

    def prever(self, documentos):
        return [1 if z >= 0 else 0 for z in self.pontuar(documentos)]


# %% wrong: fixed alpha
# diagnosis: A suavização ficou fixa
class NaiveBayes:
    def __init__(self, alfa):
        self.alfa = 1

    def ajustar(self, documentos, rotulos):
        self.c = [Counter(), Counter()]
        for d, r in zip(documentos, rotulos):
            self.c[r].update(d)
        self.v = set(self.c[0]) | set(self.c[1])
        self.n = [sum(c.values()) + self.alfa * len(self.v) for c in self.c]
        self.b = math.log(rotulos.count(1) / rotulos.count(0))

    def pontuar(self, documentos):
        def pesar(a):
            p, q = ((self.c[r][a] + self.alfa) / self.n[r] for r in (1, 0))
            return math.log(p / q)

        return [self.b + sum(pesar(a) for a in d if a in self.v) for d in documentos]

    def prever(self, documentos):
        return [1 if z > 0 else 0 for z in self.pontuar(documentos)]


# %% wrong: binary counts
# diagnosis: ignoradas no treino
class NaiveBayes:
    def __init__(self, alfa):
        self.alfa = alfa

    def ajustar(self, documentos, rotulos):
        self.c = [Counter(), Counter()]
        for d, r in zip(documentos, rotulos):
            self.c[r].update(set(d))
        self.v = set(self.c[0]) | set(self.c[1])
        self.n = [sum(c.values()) + self.alfa * len(self.v) for c in self.c]
        self.b = math.log(rotulos.count(1) / rotulos.count(0))

    def pontuar(self, documentos):
        def pesar(a):
            p, q = ((self.c[r][a] + self.alfa) / self.n[r] for r in (1, 0))
            return math.log(p / q)

        return [self.b + sum(pesar(a) for a in d if a in self.v) for d in documentos]

    def prever(self, documentos):
        return [1 if z > 0 else 0 for z in self.pontuar(documentos)]


# %% wrong: unknown features smoothed
class NaiveBayes:
    def __init__(self, alfa):
        self.alfa = alfa

    def ajustar(self, documentos, rotulos):
        self.c = [Counter(), Counter()]
        for d, r in zip(documentos, rotulos):
            self.c[r].update(d)
        self.v = set(self.c[0]) | set(self.c[1])
        self.n = [sum(c.values()) + self.alfa * len(self.v) for c in self.c]
        self.b = math.log(rotulos.count(1) / rotulos.count(0))

    def pontuar(self, documentos):
        def pesar(a):
            p, q = ((self.c[r][a] + self.alfa) / self.n[r] for r in (1, 0))
            return math.log(p / q)

        return [self.b + sum(pesar(a) for a in d) for d in documentos]

    def prever(self, documentos):
        return [1 if z > 0 else 0 for z in self.pontuar(documentos)]


# %% wrong: counts survive a second fit
class NaiveBayes:
    def __init__(self, alfa):
        self.alfa = alfa

    def ajustar(self, documentos, rotulos):
        self.c = getattr(self, "c", [Counter(), Counter()])
        for d, r in zip(documentos, rotulos):
            self.c[r].update(d)
        self.v = set(self.c[0]) | set(self.c[1])
        self.n = [sum(c.values()) + self.alfa * len(self.v) for c in self.c]
        self.b = math.log(rotulos.count(1) / rotulos.count(0))

    def pontuar(self, documentos):
        def pesar(a):
            p, q = ((self.c[r][a] + self.alfa) / self.n[r] for r in (1, 0))
            return math.log(p / q)

        return [self.b + sum(pesar(a) for a in d if a in self.v) for d in documentos]

    def prever(self, documentos):
        return [1 if z > 0 else 0 for z in self.pontuar(documentos)]


# %% wrong: a second fit keeps stale weights
class NaiveBayes:
    def __init__(self, alfa):
        self.alfa = alfa
        self.pesos = {}

    def ajustar(self, documentos, rotulos):
        contagens = [Counter(), Counter()]
        for documento, rotulo in zip(documentos, rotulos):
            contagens[rotulo].update(documento)
        vocabulario = set(contagens[0]) | set(contagens[1])
        totais = [sum(c.values()) + self.alfa * len(vocabulario) for c in contagens]
        self.vies = math.log(sum(rotulos) / (len(rotulos) - sum(rotulos)))
        for a in vocabulario:
            p0, p1 = [(contagens[c][a] + self.alfa) / totais[c] for c in (0, 1)]
            self.pesos[a] = math.log(p1 / p0)

    def pontuar(self, documentos):
        return [self.vies + sum(self.pesos.get(a, 0.0) for a in documento) for documento in documentos]

    def prever(self, documentos):
        return [int(z > 0) for z in self.pontuar(documentos)]


# %% wrong: a tie predicts class 1
class NaiveBayes:
    def __init__(self, alfa):
        self.alfa = alfa

    def ajustar(self, documentos, rotulos):
        contagens = [Counter(), Counter()]
        for documento, rotulo in zip(documentos, rotulos):
            contagens[rotulo].update(documento)
        vocabulario = set(contagens[0]) | set(contagens[1])
        totais = [sum(c.values()) + self.alfa * len(vocabulario) for c in contagens]
        self.vies = math.log(sum(rotulos) / (len(rotulos) - sum(rotulos)))
        self.pesos = {}
        for a in vocabulario:
            p0, p1 = [(contagens[c][a] + self.alfa) / totais[c] for c in (0, 1)]
            self.pesos[a] = math.log(p1 / p0)

    def pontuar(self, documentos):
        return [self.vies + sum(self.pesos.get(a, 0.0) for a in documento) for documento in documentos]

    def prever(self, documentos):
        return [int(z >= 0) for z in self.pontuar(documentos)]


# %% wrong: smooths with a per-class vocabulary size
class NaiveBayes:
    def __init__(self, alfa):
        self.alfa = alfa

    def ajustar(self, documentos, rotulos):
        contagens = [Counter(), Counter()]
        for documento, rotulo in zip(documentos, rotulos):
            contagens[rotulo].update(documento)
        vocabulario = set(contagens[0]) | set(contagens[1])
        totais = [sum(c.values()) + self.alfa * max(1, len(c)) for c in contagens]
        self.vies = math.log(sum(rotulos) / (len(rotulos) - sum(rotulos)))
        self.pesos = {}
        for a in vocabulario:
            p0, p1 = [(contagens[c][a] + self.alfa) / totais[c] for c in (0, 1)]
            self.pesos[a] = math.log(p1 / p0)

    def pontuar(self, documentos):
        return [self.vies + sum(self.pesos.get(a, 0.0) for a in documento) for documento in documentos]

    def prever(self, documentos):
        return [int(z > 0) for z in self.pontuar(documentos)]


# %% wrong: unseen features receive a smoothed weight
class NaiveBayes:
    def __init__(self, alfa):
        self.alfa = alfa

    def ajustar(self, documentos, rotulos):
        contagens = [Counter(), Counter()]
        for documento, rotulo in zip(documentos, rotulos):
            contagens[rotulo].update(documento)
        vocabulario = set(contagens[0]) | set(contagens[1])
        totais = [sum(c.values()) + self.alfa * len(vocabulario) for c in contagens]
        self.vies = math.log(sum(rotulos) / (len(rotulos) - sum(rotulos)))
        self.padrao = math.log(totais[0] / totais[1]) if vocabulario else 0.0
        self.pesos = {}
        for a in vocabulario:
            p0, p1 = [(contagens[c][a] + self.alfa) / totais[c] for c in (0, 1)]
            self.pesos[a] = math.log(p1 / p0)

    def pontuar(self, documentos):
        return [
            self.vies + sum(self.pesos.get(a, self.padrao) for a in documento) for documento in documentos
        ]

    def prever(self, documentos):
        return [int(z > 0) for z in self.pontuar(documentos)]


# %% wrong: weights are shared between instances
class NaiveBayes:
    pesos = {}

    def __init__(self, alfa):
        self.alfa = alfa

    def ajustar(self, documentos, rotulos):
        contagens = [Counter(), Counter()]
        for documento, rotulo in zip(documentos, rotulos):
            contagens[rotulo].update(documento)
        vocabulario = set(contagens[0]) | set(contagens[1])
        totais = [sum(c.values()) + self.alfa * len(vocabulario) for c in contagens]
        self.vies = math.log(sum(rotulos) / (len(rotulos) - sum(rotulos)))
        self.pesos.clear()
        for a in vocabulario:
            p0, p1 = [(contagens[c][a] + self.alfa) / totais[c] for c in (0, 1)]
            self.pesos[a] = math.log(p1 / p0)

    def pontuar(self, documentos):
        return [self.vies + sum(self.pesos.get(a, 0.0) for a in documento) for documento in documentos]

    def prever(self, documentos):
        return [int(z > 0) for z in self.pontuar(documentos)]

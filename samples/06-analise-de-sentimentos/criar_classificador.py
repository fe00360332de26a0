# ruff: noqa: F821
import numpy as np


# %% right: the provided classes, with bigrams
def criar_classificador():
    return ClassificadorDeTextos(EXTRATORES["negação e bigramas"], NaiveBayes(1.0))


# %% right: character n-grams
def criar_classificador():
    def extrair(texto):
        texto = " ".join(separar_tokens(texto))
        return [texto[i : i + n] for n in (4, 5) for i in range(len(texto) - n + 1)]

    return ClassificadorDeTextos(extrair, NaiveBayes(1.0))


# %% wrong: the starting point, unchanged
# diagnosis: não chegou a 78%
def criar_classificador():
    return ClassificadorDeTextos(EXTRATORES["palavras"], NaiveBayes(1.0))


# %% wrong: no return value
# diagnosis: Devolva um objeto com os métodos
def criar_classificador():
    ClassificadorDeTextos(EXTRATORES["palavras"], NaiveBayes(1.0))


# %% wrong: only the first token
def criar_classificador():
    return ClassificadorDeTextos(lambda texto: texto.split()[:1], NaiveBayes(1.0))


# %% wrong: memorizes the training set
# diagnosis: A acurácia nas avaliações ocultas ficou abaixo
def criar_classificador():
    return ClassificadorDeTextos(lambda texto: [texto], NaiveBayes(1.0))


# %% wrong: probabilities for labels
# diagnosis: deve devolver um rótulo, 0 ou 1
def criar_classificador():
    class Constante:
        def ajustar(self, textos, rotulos):
            self.media = np.mean(rotulos)

        def prever(self, textos):
            return [self.media] * len(textos)

    return Constante()

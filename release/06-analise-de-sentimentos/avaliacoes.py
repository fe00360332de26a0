"""Lê avaliações rotuladas e as prepara para um classificador. Não é preciso editar este arquivo."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from apoio import DadosInvalidos, ler_tabela, ler_texto
from texto_real import CONJUNTOS, baixar_conjunto

ROTULOS = {"1": 1, "positivo": 1, "positiva": 1, "0": 0, "-1": 0, "negativo": 0, "negativa": 0}
MINIMO_POR_CLASSE = 10
Conjunto = tuple[list[str], list[int]]


def ler_avaliacoes(caminho: str | Path = "dados/avaliacoes.csv") -> Conjunto:
    """Os textos e os rótulos (1 ou 0) de um CSV com as colunas texto e rotulo (ou text e label)."""
    cabecalho = re.search(
        r"(?im)(?:^|[,;\t|]) *\"?(rotulo|rótulo|label)\"? *(?:$|[,;\t|])", ler_texto(caminho)
    )
    coluna = cabecalho[1].lower() if cabecalho else "rotulo"
    tabela = ler_tabela(caminho, ["text" if coluna == "label" else "texto", coluna])
    rotulos = list(tabela[coluna].str.lower())
    if invalidos := [rotulo for rotulo in rotulos if rotulo not in ROTULOS]:
        raise DadosInvalidos(f'{caminho}: o rótulo "{invalidos[0]}" não é um destes: {", ".join(ROTULOS)}.')
    if {"0", "-1"} <= set(rotulos):
        raise DadosInvalidos(f"{caminho} tem os rótulos 0 e -1. Use só um deles, para a classe negativa.")
    return list(tabela.iloc[:, 0]), [ROTULOS[rotulo] for rotulo in rotulos]


def dividir_avaliacoes(textos: Sequence[str], rotulos: Sequence[int]) -> list[Conjunto]:
    """Treino (60%), validação (20%) e teste (20%), sorteados dentro de cada classe com uma semente fixa."""
    ordem = sorted(np.random.RandomState(0).permutation(len(textos)), key=lambda i: rotulos[i])
    partes = [[i for k, i in enumerate(ordem) if k % 5 in restos] for restos in [(0, 1, 2), (3,), (4,)]]
    return [([textos[i] for i in sorted(parte)], [rotulos[i] for i in sorted(parte)]) for parte in partes]


def ler_avaliacoes_reais(escolha: str | Path) -> Conjunto:
    """As avaliações de um conjunto público ou de um CSV. Se não puder lê-las, explica por quê e devolve vazio."""
    if not escolha:
        print("Parte opcional desligada: TEXTO_REAL está vazio.")
        return [], []
    try:
        if not isinstance(escolha, str | Path):
            raise DadosInvalidos('Esta parte precisa de rótulos: use "avaliacoes" ou o caminho de um CSV.')
        nome = str(escolha).strip().lower().replace("ç", "c").replace("õ", "o")
        caminho = baixar_conjunto(nome) if nome in CONJUNTOS else Path(escolha).expanduser()
        textos, rotulos = ler_avaliacoes(caminho)
        if min(rotulos.count(0), rotulos.count(1)) < MINIMO_POR_CLASSE:
            raise DadosInvalidos(f"Esta parte precisa de {MINIMO_POR_CLASSE} avaliações de cada classe.")
    except (DadosInvalidos, OSError) as erro:
        print(f"{erro}\nO notebook segue sem o texto real. A sua nota não depende dele.")
        return [], []
    print(f"{len(textos)} avaliações lidas.")
    return textos, rotulos


def separar_tokens(texto: str) -> list[str]:
    """As palavras, os números e os sinais . , ; : ! ? do texto, em minúsculas."""
    return re.findall(r"[^\W_]+|[.,;:!?]", unicodedata.normalize("NFC", texto).lower())


class Vocabulario:
    """Dá um índice a cada atributo que ocorre em pelo menos `minimo` documentos."""

    def __init__(self, documentos: Sequence[Sequence[str]], minimo: int = 2) -> None:
        frequencias = Counter(atributo for documento in documentos for atributo in dict.fromkeys(documento))
        self.atributos = [atributo for atributo, frequencia in frequencias.items() if frequencia >= minimo]
        self.indices = {atributo: indice for indice, atributo in enumerate(self.atributos)}

    def __len__(self) -> int:
        return len(self.atributos)

    def localizar(self, documentos: Sequence[Sequence[str]]) -> tuple[np.ndarray, np.ndarray]:
        """As linhas (documentos) e as colunas (atributos) em que a matriz binária vale 1."""
        listas = [[self.indices[a] for a in dict.fromkeys(d) if a in self.indices] for d in documentos]
        linhas = np.repeat(np.arange(len(listas)), [len(lista) for lista in listas])
        return linhas, np.array([coluna for lista in listas for coluna in lista], dtype=int)

    def vetorizar(self, documentos: Sequence[Sequence[str]]) -> tuple[np.ndarray, np.ndarray]:
        """A matriz binária dos documentos, sem as colunas só de zeros, e os índices das colunas que ficaram."""
        linhas, colunas = self.localizar(documentos)
        presentes, posicoes = np.unique(colunas, return_inverse=True)
        matriz = np.zeros((len(documentos), len(presentes)))
        matriz[linhas, posicoes] = 1
        return matriz, presentes

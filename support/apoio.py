"""Lê os dados do curso. Não é preciso editar este arquivo."""

from pathlib import Path

import pandas as pd

# Artigos, preposições, pronomes, conjunções, interrogativos, verbos auxiliares e advérbios muito comuns.
_VAZIAS = """
a à ao aos as às o os um uma umas uns da das de do dos dum duma em na nas no nos num numa pela pelas pelo
pelos por para pra pro com sem sob sobre entre até após desde e ou mas nem que se porque pois porém então
como quando onde qual quais quanto quanta quantos quantas quem quê eu me mim meu meus minha minhas você
vocês ele ela eles elas lhe lhes lo la los las nós nosso nossa seu seus sua suas dele dela deles delas nele
nela este esta estes estas isto esse essa esses essas isso aquele aquela aqueles aquelas aquilo deste desta
desse dessa disso neste nesta nesse nessa nisso algum alguma alguns algumas algo cada outro outra outros
outras todo toda todos todas tudo mesmo mesma é são ser sendo sido era eram foi foram será seria seja sejam
for está estão estar estou estava tem têm ter tenho tinha há haver vai vão vou pode podem posso não sim já
só também ainda mais menos muito muita muitos muitas tão bem assim aqui aí lá
"""
PALAVRAS_VAZIAS = frozenset(_VAZIAS.split())


def ler_texto(caminho: str) -> str:
    """O conteúdo de um arquivo de texto."""
    return Path(caminho).read_text(encoding="utf-8-sig")


def ler_poema(caminho: str = "dados/poema.txt") -> tuple[str, str]:
    """O poema, com uma linha em branco entre as estrofes, e o seu crédito."""
    poema, credito = ler_texto(caminho).split("\n---\n")
    return poema.strip(), credito.strip()


def ler_perguntas(caminho: str = "dados/perguntas.csv") -> pd.DataFrame:
    """O banco de perguntas, com as colunas id, pergunta e tema."""
    return pd.read_csv(caminho, dtype=str)


def ler_consultas(caminho: str = "dados/consultas.csv") -> pd.DataFrame:
    """As consultas, com as colunas consulta e id_pergunta."""
    return pd.read_csv(caminho, dtype=str)


def ler_corpus(caminho: str = "dados/corpus") -> list[str]:
    """Os parágrafos de todos os arquivos .txt da pasta."""
    arquivos = sorted(Path(caminho).glob("*.txt"))
    return [linha for arquivo in arquivos for linha in ler_texto(str(arquivo)).splitlines() if linha.strip()]

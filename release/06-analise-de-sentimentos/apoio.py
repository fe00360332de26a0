"""Lê os dados do curso, ou os seus. Não é preciso editar este arquivo."""

import io
import re
import unicodedata
from collections.abc import Sequence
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


class DadosInvalidos(ValueError):
    """Um problema em um arquivo de dados. No notebook aparece só a explicação."""

    def _render_traceback_(self) -> list[str]:
        return str(self).splitlines()


def ler_texto(caminho: str | Path) -> str:
    """O conteúdo de um arquivo de texto, em UTF-8, UTF-16 ou Windows-1252 (o CSV do Excel)."""
    if not Path(caminho).is_file():
        raise DadosInvalidos(f"Não encontrei o arquivo {caminho}. No Colab, envie-o pelo painel Arquivos.")
    dados = Path(caminho).read_bytes()
    try:
        texto = dados.decode("utf-8-sig")
    except UnicodeDecodeError:
        # Importada só aqui: os dados do curso estão em UTF-8, e o notebook roda sem esta biblioteca.
        from charset_normalizer import from_bytes

        texto = str(from_bytes(dados, cp_isolation=["utf_16", "cp1252"], threshold=1).best() or "\0")
    # Letras acentuadas lidas na codificação errada viram pares como "Ã§", ou "‹" no meio da palavra.
    if estranho := re.search("\0|Ã[£§©¡³ª]|[a-z][‡‹ŽÆ‚]+[a-z]", texto):
        linha = texto.count("\n", 0, estranho.start()) + 1
        raise DadosInvalidos(
            f"{caminho} não é texto simples, ou está com os acentos trocados (linha {linha}). "
            "Salve-o em UTF-8 (no Excel: Salvar como, CSV UTF-8)."
        )
    return unicodedata.normalize("NFC", re.sub("\r\n?", "\n", texto))


def ler_poema(caminho: str = "dados/poema.txt") -> tuple[str, str]:
    """O poema, com uma linha em branco entre as estrofes, e o seu crédito."""
    poema, credito = ler_texto(caminho).split("\n---\n")
    return poema.strip(), credito.strip()


def _normalizar_nomes(celulas: Sequence[str]) -> list[str]:
    return [re.sub(r"[\W_]+", "_", celula.lower()).strip("_") for celula in celulas]


def _achar_cabecalho(caminho: str | Path, linhas: list[str], exigidas: Sequence[str]) -> tuple[int, str]:
    """O índice e o separador da primeira linha que tem as colunas exigidas."""
    for indice, linha in enumerate(linhas[:50]):
        for separador in sorted(",;\t|", key=linha.count, reverse=True):
            if set(exigidas) <= set(_normalizar_nomes(linha.split(separador))):
                return indice, separador
    raise DadosInvalidos(f"{caminho} precisa de um cabeçalho com as colunas {' e '.join(exigidas)}.")


def ler_tabela(caminho: str | Path, exigidas: Sequence[str], opcionais: Sequence[str] = ()) -> pd.DataFrame:
    """Estas colunas de um CSV, como texto. Uma coluna opcional que falte vem com textos vazios."""
    linhas = ler_texto(caminho).split("\n")
    inicio, separador = _achar_cabecalho(caminho, linhas, exigidas)
    try:
        tabela = pd.read_csv(
            io.StringIO("\n".join(linhas[inicio:])),
            sep=separador,
            names=range(max(linha.count(separador) for linha in linhas) + 2),
            engine="python",  # recusa aspas fora do lugar, em vez de juntar linhas em silêncio
            dtype=str,
            keep_default_na=False,
            skip_blank_lines=False,
            skipinitialspace=True,
        )
    except pd.errors.ParserError as erro:
        numero = next((n for n, linha in enumerate(linhas, 1) if linha.count('"') % 2), None)
        onde = f"{caminho}, linha {numero}" if numero else caminho
        raise DadosInvalidos(f"{onde}: há aspas sem par ou fora do lugar.") from erro
    cabecalho, *registros = ([" ".join(c.split()) for c in linha] for linha in tabela.fillna("").to_numpy())
    nomes, colunas, validos = _normalizar_nomes(cabecalho), [*exigidas, *opcionais], []
    if repetidas := [coluna for coluna in colunas if nomes.count(coluna) > 1]:
        raise DadosInvalidos(f"{caminho}: a coluna {repetidas[0]} aparece mais de uma vez no cabeçalho.")
    for numero, celulas in enumerate(registros, inicio + 2):
        if not any(celulas) or _normalizar_nomes(celulas) == nomes:
            continue
        if any(celulas[linhas[inicio].count(separador) + 1 :]):
            raise DadosInvalidos(
                f"{caminho}, linha {numero}: há mais colunas que no cabeçalho. "
                f"Um texto que contém {separador!r} precisa ficar entre aspas."
            )
        valores = dict(zip(nomes, celulas, strict=True))
        if vazias := [coluna for coluna in exigidas if not valores[coluna]]:
            raise DadosInvalidos(f"{caminho}, linha {numero}: a coluna {vazias[0]} está vazia.")
        validos.append([valores.get(coluna, "") for coluna in colunas])
    if not validos:
        raise DadosInvalidos(f"{caminho} não tem nenhuma linha abaixo do cabeçalho.")
    return pd.DataFrame(validos, columns=colunas)


def ler_perguntas(caminho: str = "dados/perguntas.csv") -> pd.DataFrame:
    """O banco de perguntas, com as colunas id, pergunta e tema (vazio, se o arquivo não o der)."""
    perguntas = ler_tabela(caminho, ["id", "pergunta"], ["tema"])
    if repetidos := perguntas["id"][perguntas["id"].duplicated()].tolist():
        raise DadosInvalidos(f"{caminho}: o id {repetidos[0]} aparece mais de uma vez.")
    # "Cálculo" e "cálculo" são o mesmo tema: vale a primeira grafia.
    perguntas["tema"] = perguntas["tema"].groupby(perguntas["tema"].str.lower()).transform("first")
    return perguntas


def ler_consultas(caminho: str = "dados/consultas.csv") -> pd.DataFrame:
    """As consultas, com as colunas consulta e id_pergunta."""
    return ler_tabela(caminho, ["consulta", "id_pergunta"])


def posicoes_corretas(perguntas: pd.DataFrame, consultas: pd.DataFrame) -> list[int]:
    """Para cada consulta, a posição da sua pergunta no banco."""
    posicao_de = {id_: posicao for posicao, id_ in enumerate(perguntas["id"])}
    for consulta, id_ in zip(consultas["consulta"], consultas["id_pergunta"], strict=True):
        if id_ not in posicao_de:
            raise DadosInvalidos(
                f'A consulta "{consulta}" aponta para o id {id_}, que não está no banco de perguntas. '
                "Os dois arquivos precisam ser do mesmo banco."
            )
    return [posicao_de[id_] for id_ in consultas["id_pergunta"]]


def ler_corpus(caminho: str | Path = "dados/corpus") -> list[str]:
    """Os parágrafos (um por linha) de um arquivo de texto, ou de todos os arquivos .txt de uma pasta."""
    origem = Path(caminho)
    arquivos = [origem] if origem.is_file() else sorted(origem.glob("[!.]*.[tT][xX][tT]"))
    linhas = [linha.strip() for arquivo in arquivos for linha in ler_texto(arquivo).splitlines()]
    if not any(linhas):
        raise DadosInvalidos(f"Não encontrei nenhum arquivo .txt com texto em {caminho}.")
    return [linha for linha in linhas if linha]

"""Textos escritos por pessoas: os seus, ou um conjunto público. Não é preciso editar este arquivo."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

from apoio import DadosInvalidos, ler_corpus, ler_tabela

DIRETORIO_DE_DOWNLOADS = Path("~/.cache/gabarito")  # um só download serve a todas as atividades
TEMPO_LIMITE = 15  # em segundos, à espera do servidor


@dataclass(frozen=True)
class ConjuntoPublico:
    """Um CSV na internet, com os textos na coluna `coluna`."""

    endereco: str
    sha256: str
    coluna: str
    credito: str
    licenca: str


CONJUNTOS = {
    "avaliacoes": ConjuntoPublico(
        endereco="https://raw.githubusercontent.com/AndreSchuck/"
        "EvaluatingLargeLanguageModelsforBrazilianPortugueseSentimentAnalysis/"
        "f0bc22112f02f9dd0ce66e8b769d6fea5f2f46cc/datasets/preprocessed/RePRO/repro_train.csv",
        sha256="25049987d3e2a29272df98cdd1a7e31787817f528635275be227e04187921840",
        coluna="text",
        credito="RePro: avaliações de produtos escritas e rotuladas por pessoas "
        "(dos Santos Silva et al., PROPOR 2024; github.com/lucasnil/repro)",
        licenca="CC BY-NC-SA 4.0",
    )
}


def baixar_conjunto(nome: str) -> Path:
    """O arquivo do conjunto público `nome`. Só o baixa se ainda não houver uma cópia íntegra."""
    conjunto = CONJUNTOS[nome]
    arquivo = DIRETORIO_DE_DOWNLOADS.expanduser() / f"{nome}.csv"
    if not arquivo.is_file() or hashlib.sha256(arquivo.read_bytes()).hexdigest() != conjunto.sha256:
        try:
            with urlopen(conjunto.endereco, timeout=TEMPO_LIMITE) as resposta:
                dados = resposta.read()
        except (OSError, HTTPException) as erro:
            raise DadosInvalidos(
                f'Não consegui baixar "{nome}": sem internet, ou o servidor falhou.'
            ) from erro
        if hashlib.sha256(dados).hexdigest() != conjunto.sha256:
            raise DadosInvalidos(f'Descartei o download de "{nome}": o SHA-256 não é o esperado.')
        arquivo.parent.mkdir(parents=True, exist_ok=True)
        arquivo.write_bytes(dados)
    print(f"{conjunto.credito}\nLicença: {conjunto.licenca}\nSHA-256 conferido: {conjunto.sha256}")
    return arquivo


def _ler_escolha(escolha: str | Path | Sequence[str]) -> list[str]:
    if not isinstance(escolha, str | Path):
        return [str(texto) for texto in escolha if str(texto).strip()]
    if (nome := str(escolha).strip().lower().replace("ç", "c").replace("õ", "o")) in CONJUNTOS:
        coluna = CONJUNTOS[nome].coluna
        return list(ler_tabela(baixar_conjunto(nome), [coluna])[coluna])
    caminho = Path(escolha).expanduser()
    if not caminho.exists():
        raise DadosInvalidos(
            f'Não encontrei "{escolha}". Use o caminho de um arquivo, uma lista de textos entre colchetes '
            f"ou o nome de um conjunto público ({', '.join(CONJUNTOS)})."
        )
    if caminho.suffix.lower() == ".csv":
        return list(ler_tabela(caminho, ["texto"])["texto"])
    return ler_corpus(caminho)


def ler_texto_real(escolha: str | Path | Sequence[str], minimo: int = 1) -> list[str]:
    """Os documentos que `escolha` indica. Se não há ao menos `minimo`, explica por quê e devolve [].

    `escolha` pode ser "" (desligado), uma lista de textos, o nome de um conjunto público, um arquivo .txt
    com um documento por linha, uma pasta desses arquivos ou um .csv com a coluna `texto`.
    """
    if not escolha:
        print("Parte opcional desligada: TEXTO_REAL está vazio.")
        return []
    try:
        documentos = _ler_escolha(escolha)
        if len(documentos) < minimo:
            raise DadosInvalidos(
                f"Esta parte precisa de {minimo} documentos ou mais, e há {len(documentos)}."
            )
    except (DadosInvalidos, OSError) as erro:
        print(f"{erro}\nO notebook segue sem o texto real. A sua nota não depende dele.")
        return []
    print(f"{len(documentos)} documentos lidos.")
    return documentos

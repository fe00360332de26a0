"""Os vetores e as regras de forma e de originalidade das tarefas do projeto. Não é preciso editar este arquivo."""

import unicodedata
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from anteriores import tokenizar
from apoio import PALAVRAS_VAZIAS
from verificador import Falha, exigir

Banco = dict[str, list[str]]
Frases = tuple[tuple[frozenset[str], str], ...]  # pares (essência, frase)


@cache
def ler_vetores_do_curso() -> dict[str, np.ndarray]:
    """O vetor de cada palavra do corpus do curso: a linha de UΣ, da PPMI, multiplicada pelo IDF."""
    with np.load(Path(__file__).parent / "dados" / "vetores-do-projeto.npz") as arquivo:
        return dict(zip(arquivo["palavras"].tolist(), arquivo["vetores"].astype(float), strict=True))


@cache
def _palavras(frase: str) -> frozenset[str]:
    """As palavras diferentes da frase, em minúsculas e sem acentos."""
    decomposta = unicodedata.normalize("NFKD", frase)
    return frozenset(tokenizar("".join(letra for letra in decomposta if not unicodedata.combining(letra))))


def _parecidas(a: frozenset[str], b: frozenset[str]) -> bool:
    comuns = a & b
    return len(comuns) >= 0.75 * len(a | b) or (len(comuns) >= 4 and comuns in (a, b))


@cache
def _achar_parecida(essencia: frozenset[str], outras: Frases) -> str | None:
    """A primeira de `outras` que se parece com a frase que tem esta `essencia`."""
    candidatas = [par for par in outras if not essencia.isdisjoint(par[0])] if essencia else outras
    return next((frase for palavras, frase in candidatas if _parecidas(essencia, palavras)), None)


def _resposta(funcao: Callable[[], Any]) -> Any:
    try:
        return funcao()
    except NotImplementedError:
        raise
    except Exception as erro:
        dica = "Chame-a, sem argumentos, em uma célula nova para ver o erro inteiro."
        raise Falha(f"a função parou com {type(erro).__name__}", dica) from None


def _textos(valor: Any) -> bool:
    return isinstance(valor, list | tuple) and all(isinstance(item, str) for item in valor)


def _exigir_temas(temas: list[str]) -> None:
    nomes = {_palavras(tema) for tema in temas}
    exigir(all(nomes), "tema sem nome", "O nome de cada tema precisa ter ao menos uma palavra.")
    exigir(len(nomes) == len(temas), "tema repetido", "Cada tema precisa de um nome diferente dos outros.")


class Regras:
    """Confere o que cada tarefa devolve, dados as palavras que têm vetor e os textos do curso."""

    def __init__(self, vocabulario: Iterable[str], textos: Iterable[str], ids: Iterable[str]) -> None:
        self.vocabulario, self.ids = frozenset(vocabulario), list(ids)
        self.sem_acentos = _palavras(" ".join(self.vocabulario)) - _palavras(" ".join(PALAVRAS_VAZIAS))
        self.do_curso = tuple((self._essencia(texto), texto) for texto in textos)

    def _essencia(self, frase: str) -> frozenset[str]:
        return _palavras(frase) & self.sem_acentos

    def _exigir_frases(self, frases: Iterable[str], ja_usadas: Iterable[str] = ()) -> None:
        suas = tuple((self._essencia(frase), frase) for frase in ja_usadas)
        for frase in frases:
            exigir(
                len(_palavras(frase)) >= 4, "frase curta demais", f'"{frase}" não tem 4 palavras diferentes.'
            )
            com_vetor = self.vocabulario.intersection(tokenizar(frase))
            exigir(
                len(com_vetor) >= 2,
                "faltam palavras conhecidas",
                f'"{frase}" precisa de 2 palavras diferentes com vetor, e tem {len(com_vetor)}. '
                "Qualquer tema serve, mas só têm vetor as palavras do corpus: veja palavras_com_vetor.",
            )
            essencia = self._essencia(frase)
            for titulo, outras in [("cópia de um texto do curso", self.do_curso), ("frase repetida", suas)]:
                if (outra := _achar_parecida(essencia, outras)) is not None:
                    raise Falha(titulo, f'Para a busca, "{frase}" é quase igual a "{outra}". Escreva outra.')
            suas += ((essencia, frase),)

    def banco(self, meu_banco: Callable[[], Any]) -> Banco:
        """O banco devolvido por `meu_banco`, se ele segue as regras."""
        banco = _resposta(meu_banco)
        exigir(
            isinstance(banco, dict) and _textos(list(banco)) and all(map(_textos, banco.values())),
            "formato da resposta",
            "Devolva um dicionário que leva o nome de cada tema a uma lista de perguntas (textos).",
        )
        exigir(len(banco) >= 3, "poucos temas", "O banco precisa de 3 temas ou mais.")
        _exigir_temas(list(banco))
        for tema, perguntas in banco.items():
            exigir(len(perguntas) >= 4, "poucas perguntas", f'O tema "{tema}" precisa de 4 ou mais.')
        self._exigir_frases(pergunta for perguntas in banco.values() for pergunta in perguntas)
        return banco

    def tema(
        self, tema_extra: Callable[[], Any], meu_banco: Callable[[], Any], reserva: list[str]
    ) -> tuple[list[str], list[str], list[str]]:
        """As perguntas antigas, as novas e as consultas. Sem um banco válido, as antigas são a `reserva`."""
        resposta = _resposta(tema_extra)
        exigir(
            isinstance(resposta, list | tuple)
            and len(resposta) == 3
            and isinstance(resposta[0], str)
            and all(map(_textos, resposta[1:])),
            "formato da resposta",
            "Devolva três coisas: o nome do tema, a lista de perguntas e a lista de consultas.",
        )
        tema, novas, consultas = resposta
        exigir(len(novas) >= 4, "poucas perguntas", "O tema novo precisa de 4 perguntas ou mais.")
        exigir(len(consultas) >= 2, "poucas consultas", "O tema novo precisa de 2 consultas ou mais.")
        try:
            banco = self.banco(meu_banco)
        except (Falha, NotImplementedError):
            banco = {}
        _exigir_temas([*banco, tema])
        antigas = [pergunta for perguntas in banco.values() for pergunta in perguntas] or reserva
        self._exigir_frases([*novas, *consultas], antigas)
        return antigas, list(novas), list(consultas)

    def consulta(self, minha_consulta: Callable[[], Any]) -> tuple[str, int]:
        """A consulta devolvida por `minha_consulta` e a posição da sua pergunta no banco do curso."""
        resposta = _resposta(minha_consulta)
        exigir(
            _textos(resposta) and len(resposta) == 2,
            "formato da resposta",
            'Devolva dois textos: a consulta e o id da pergunta, como "P008".',
        )
        consulta, id_ = resposta[0], resposta[1].strip().upper()
        exigir(id_ in self.ids, "id desconhecido", f'"{id_}" não é o id de uma pergunta do banco do curso.')
        self._exigir_frases([consulta])
        return consulta, self.ids.index(id_)

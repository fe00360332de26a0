"""Confere as suas funções e explica o que deu errado. Não é preciso editar este arquivo."""

import linecache
import math
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator, KeysView, Mapping, Sequence, ValuesView
from contextlib import contextmanager, redirect_stderr
from copy import deepcopy
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice, repeat
from typing import Any

import numpy as np

TOLERANCIA = 1e-5  # relativa ao maior valor esperado; larga o bastante para float32
PENDENTE = "ainda não implementada"
DICAS_DE_ERRO = {
    ZeroDivisionError: "Houve uma divisão por zero. O que o contrato pede nesse caso?",
    KeyError: "A função procurou em um dicionário uma chave que não está lá.",
    IndexError: "A função acessou uma posição que não existe.",
    TypeError: "Confira o número de parâmetros e o tipo de cada valor na linha do erro.",
    RecursionError: "A função chama a si mesma sem parar.",
    EOFError: "A função não deve usar input: os dados chegam pelos argumentos.",
    NameError: "A função usa um nome que não foi definido. Confira a grafia e os imports.",
}

_ESCALARES = frozenset({str, int, float, bool})

_situacao: dict[str, str] = {}  # por nome: a linha do resumo, com ✓ ou ✗
_conferidas: dict[str, Callable[..., Any]] = {}  # por nome: a versão da função que foi conferida
_reprovadas_em_publico: set[str] = set()


class Falha(AssertionError):
    """Uma verificação que não passou.

    A correção copia para a devolutiva `feedback` (testes públicos) ou `summary` (testes ocultos),
    e conta os `diagnosis` no relatório da turma. `orientacao` ocupa o lugar de um diagnóstico que faltou.
    """

    def __init__(self, titulo: str, dica: str = "", detalhes: Sequence[str] = ()) -> None:
        self.titulo, self.diagnosis, self.detalhes, self.nome = titulo, dica, detalhes, ""
        self.orientacao = ""

    @property
    def feedback(self) -> str:
        linhas = [f"✗ {self.nome}: {self.titulo}", *self.detalhes, self.diagnosis or self.orientacao]
        return "\n  ".join(filter(None, linhas))

    @property
    def summary(self) -> str:
        return f"✗ {self.nome}: {self.titulo}\n  {self.diagnosis or self.orientacao}".rstrip()

    def __str__(self) -> str:
        return self.feedback

    def _render_traceback_(self) -> list[str]:
        return self.feedback.splitlines()


def _simples(valor: Any) -> Any:
    """O mesmo valor, só com listas, dicionários e escalares do Python."""
    if type(valor) in _ESCALARES:
        return valor
    if type(valor) in (list, tuple):
        return list(valor if _ESCALARES.issuperset(map(type, valor)) else map(_simples, valor))
    if isinstance(valor, np.ndarray) and valor.dtype != object:
        return valor.tolist()
    if hasattr(valor, "tolist"):
        return _simples(valor.tolist())
    if hasattr(valor, "to_numpy"):
        return _simples(valor.to_numpy())
    if isinstance(valor, Fraction):
        return float(valor)
    if isinstance(valor, Mapping):
        return {_simples(c) if isinstance(c, np.generic) else c: _simples(v) for c, v in valor.items()}
    if isinstance(valor, Sequence | KeysView | ValuesView) and not isinstance(valor, str | bytes):
        return [_simples(item) for item in valor]
    return valor


def _copiar(valor: Any) -> Any:
    """Uma cópia em que textos iguais são objetos distintos, como nos dados de verdade: `is` não é `==`."""
    if type(valor) is str:
        return (valor + " ")[:-1]
    if type(valor) in (list, tuple):
        return type(valor)(map(_copiar, valor))
    if type(valor) is dict:
        return {_copiar(chave): _copiar(item) for chave, item in valor.items()}
    if type(valor) is np.ndarray and valor.dtype != object:
        return valor.copy("K")
    return valor if type(valor) in _ESCALARES else deepcopy(valor)


def _formato(valor: Any) -> tuple[int, ...]:
    return (len(valor), *_formato(valor[0])) if isinstance(valor, list) and valor else ()


def _numeros(valor: Any) -> Iterator[float]:
    if isinstance(valor, list | dict):
        for item in valor.values() if isinstance(valor, dict) else valor:
            yield from _numeros(item)
    elif isinstance(valor, int | float):
        yield valor


def _perto(a: Any, b: Any, folga: float) -> bool:
    if isinstance(b, (float, int)):
        return isinstance(a, (float, int)) and (b - folga <= a <= b + folga or (a != a and b != b))
    if isinstance(b, list):
        if not isinstance(a, list) or len(a) != len(b):
            return False
        return (_ESCALARES.issuperset(map(type, a)) and a == b) or all(map(_perto, a, b, repeat(folga)))
    if isinstance(b, dict):
        return isinstance(a, dict) and a.keys() == b.keys() and all(_perto(a[c], b[c], folga) for c in b)
    return isinstance(a, type(b)) and a == b


def _identicos(a: Any, b: Any) -> bool:
    """Como `==` entre valores simples, mas nan é igual a nan e um objeto sem `==` próprio não é comparado."""
    if isinstance(b, dict):
        return isinstance(a, dict) and a.keys() == b.keys() and all(_identicos(a[c], b[c]) for c in b)
    if isinstance(b, list):
        return isinstance(a, list) and (a == b or (len(a) == len(b) and all(map(_identicos, a, b))))
    return a == b or (a != a and b != b) or type(b).__eq__ is object.__eq__ and type(a) is type(b)


def iguais(obtido: Any, esperado: Any) -> bool:
    """Mesmos valores, sem exigir o mesmo tipo: lista, tupla e array servem igualmente."""
    a, b = _simples(obtido), _simples(esperado)
    if _perto(a, b, TOLERANCIA):
        return True
    return _perto(a, b, TOLERANCIA * max([1.0, *filter(math.isfinite, map(abs, _numeros(b)))]))


def iguais_salvo_sinal(obtido: Any, esperado: Any) -> bool:
    """Como `iguais`, mas cada coluna pode vir com o sinal trocado."""
    a, b = _simples(obtido), np.asarray(esperado, dtype=float)
    if not _perto(a, b.tolist(), math.inf):
        return False
    return iguais(np.where((b * a).sum(axis=0) < 0, -1, 1) * a, b)


@dataclass
class Se:
    """Reconhece um engano por uma condição sobre o valor devolvido."""

    condicao: Callable[[Any], bool]


class Caso:
    """Uma chamada e o resultado que o contrato promete.

    `enganos` leva cada diagnóstico ao que esse engano produziria: um valor, uma função dos
    argumentos, um tipo de exceção ou um `Se`. `dica` é a regra do contrato que o caso testa: aparece
    quando nenhum engano é reconhecido e, em um caso oculto, nunca é apresentada como a causa do erro.
    """

    def __init__(
        self,
        titulo: str,
        *argumentos: Any,
        esperado: Any,
        dica: str = "",
        enganos: Mapping[str, Any] | None = None,
        comparar: Callable[[Any, Any], bool] = iguais,
    ) -> None:
        self.titulo, self.argumentos, self.esperado = titulo, argumentos, esperado
        self.dica, self.enganos, self.comparar = dica, enganos or {}, comparar

    def _reconhece(self, sinal: Any, obtido: Any) -> bool:
        if isinstance(sinal, type):
            return isinstance(obtido, sinal)
        try:
            with np.errstate(all="ignore"):
                if isinstance(sinal, Se):
                    return bool(sinal.condicao(obtido))
                return self.comparar(obtido, sinal(*_copiar(self.argumentos)) if callable(sinal) else sinal)
        except Exception:  # um engano que nem se aplica a este caso não é o diagnóstico
            return False

    def _diagnostico(self, obtido: Any) -> str:
        for diagnostico, sinal in self.enganos.items():
            if self._reconhece(sinal, obtido):
                return diagnostico
        return _diagnostico_geral(_simples(obtido), _simples(self.esperado))

    def _orientar(self, nome: str) -> str:
        """O que dizer de um caso oculto que falhou sem diagnóstico."""
        if nome in _reprovadas_em_publico:
            return "A função também falha na verificação pública: comece por ela."
        regra = (
            f" Este caso testa a seguinte regra, mas o erro pode ser outro: “{self.dica}”"
            if self.dica
            else ""
        )
        return f"A causa não foi identificada.{regra}"

    def conferir(self, funcao: Callable[..., Any], oculto: bool) -> None:
        argumentos = _copiar(self.argumentos)
        try:
            with redirect_stderr(sys.stdout):  # um aviso não é um erro
                obtido = funcao(*argumentos)
        except Exception as erro:
            obtido = erro
        self.julgar_resultado(funcao, obtido, argumentos, oculto)

    def julgar_resultado(
        self, funcao: Callable[..., Any], obtido: Any, argumentos: Any, oculto: bool
    ) -> None:
        """Falha se `obtido`, o resultado ou o erro da chamada, está errado, ou se ela alterou os `argumentos`."""
        if isinstance(obtido, NotImplementedError):
            raise obtido
        if isinstance(obtido, Exception) or not self.comparar(obtido, self.esperado):
            dica = self._diagnostico(obtido)
        elif not _identicos(_simples(argumentos), _simples(self.argumentos)):
            dica = "O resultado está certo, mas a função alterou um argumento. Trabalhe em uma cópia."
        else:
            return
        detalhes = [_descrever(obtido, oculto)] if isinstance(obtido, Exception) else []
        if oculto:
            falha = Falha(self.titulo, dica, detalhes)
            falha.orientacao = self._orientar(funcao.__name__)
            raise falha
        detalhes = [
            f"chamada:   {funcao.__name__}({', '.join(map(_mostrar, self.argumentos))})",
            f"esperado:  {_mostrar(self.esperado, resultado=True)}",
            *(detalhes or [f"obtido:    {_mostrar(obtido, resultado=True)}"]),
        ]
        raise Falha(self.titulo, dica or self.dica, detalhes)


def _diagnostico_geral(obtido: Any, esperado: Any) -> str:
    if isinstance(obtido, Exception):
        return next((dica for tipo, dica in DICAS_DE_ERRO.items() if isinstance(obtido, tipo)), "")
    if obtido is None:
        return "A função devolveu None. Faltou um return? Imprimir não é devolver."
    if any(isinstance(x, float) and not math.isfinite(x) for x in _numeros(obtido)):
        return "Apareceu nan ou inf: procure uma divisão por zero ou um logaritmo de zero."
    for tipo, nome in [(list, "uma lista ou um array"), (dict, "um dicionário"), (int | float, "um número")]:
        if isinstance(esperado, tipo) and not isinstance(obtido, tipo):
            return f"A função deve devolver {nome}."
    meu, certo = _formato(obtido), _formato(esperado)
    if meu and certo and len(meu) != len(certo):
        return "O resultado tem eixos a mais ou a menos. O contrato pede um vetor ou uma matriz?"
    return ""


def _descrever(erro: Exception, oculto: bool) -> str:
    """O tipo do erro e a linha da sua função; a mensagem só aparece nos casos públicos."""
    linha = getattr(erro, "student_line", None)
    if linha is None:
        quadros = [(q.f_code.co_filename, n) for q, n in traceback.walk_tb(erro.__traceback__)][1:]
        seus = [(arquivo, n) for arquivo, n in quadros if arquivo == quadros[0][0]]
        linha = linecache.getline(*seus[-1]).strip() if seus else ""
    mensagem = "" if oculto else f": {str(erro)[:200]}"
    return f"erro:      {type(erro).__name__}{mensagem}" + (f"\n  na linha:  {linha}" if linha else "")


def _mostrar(valor: Any, resultado: bool = False) -> str:
    """O valor como se escreve em Python. Em um `resultado`, os arrays aparecem como listas."""
    if isinstance(valor, np.ndarray) and not resultado:
        texto = f"np.array({_mostrar(valor.tolist())})"
    elif isinstance(valor, dict):
        texto = "{" + ", ".join(f"{_mostrar(c)}: {_mostrar(v, resultado)}" for c, v in valor.items()) + "}"
    elif isinstance(valor, list | tuple):
        itens = ", ".join(_mostrar(item, resultado) for item in valor)
        texto = f"[{itens}]" if isinstance(valor, list) else f"({itens}{',' if len(valor) == 1 else ''})"
    elif isinstance(valor, str):
        texto = '"' + repr(str(valor))[1:-1].replace('"', '\\"') + '"'
    elif isinstance(simples := _simples(valor), list | dict):
        texto = _mostrar(simples)
    else:
        texto = repr(float(f"{simples:.6g}") if isinstance(simples, float) else simples)
    return texto if len(texto) <= 600 else texto[:600] + "…"


def _anunciar(falha: Exception) -> None:
    """No notebook, marca a célula com o erro sem interromper o "Executar tudo"."""
    ipython = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if not hasattr(ipython, "kernel"):
        raise falha
    ipython.showtraceback((type(falha), falha, falha.__traceback__))


@contextmanager
def conferencia(funcao: Callable[..., Any]) -> Iterator[None]:
    """Um bloco de verificações de `funcao`, que para na primeira falha e entra no resumo."""
    nome = funcao.__name__
    _conferidas[nome] = funcao
    try:
        yield
    except (Falha, NotImplementedError) as erro:
        falha = erro if isinstance(erro, Falha) else Falha(PENDENTE)
        chamadas = getattr(getattr(funcao, "__code__", None), "co_names", ())
        for outra in chamadas:
            if outra != nome and _situacao.get(outra, "✓")[0] != "✓":
                falha.detalhes = [*falha.detalhes, f"Ela chama {outra}, que não passou: corrija essa antes."]
        falha.nome = nome
        _situacao[nome] = f"✗ {nome}: {falha.titulo}"
        _anunciar(falha)
    except Exception as erro:
        _situacao[nome] = f"✗ {nome}: parou com {type(erro).__name__}"
        _anunciar(erro)
    else:
        _situacao[nome] = f"✓ {nome}"
        print(f"✓ {nome}: passou")


def exigir(condicao: Any, titulo: str, dica: str = "") -> None:
    """Dentro de uma `conferencia`, falha com este título e esta dica se a condição for falsa."""
    if not condicao:
        raise Falha(titulo, dica)


def _separar_caso(caso: Caso) -> tuple[Any, Any]:
    """Os argumentos e, se a comparação é uma das deste arquivo, o nome dela e o valor esperado."""
    if type(caso) is not Caso:
        raise TypeError("Uma subclasse de Caso pode chamar a função de outro modo.")
    comum = caso.comparar in (iguais, iguais_salvo_sinal)
    return _copiar(caso.argumentos), (caso.comparar.__name__, _simples(caso.esperado)) if comum else None


def _conferir_casos(funcao: Callable[..., Any], casos: Any, oculto: bool) -> None:
    """Confere uma sequência de casos, ou os que uma função gera. Na correção, as chamadas seguem em um só lote."""
    embutidos = getattr(sys.modules["__main__"], "__builtins__", None)
    em_lote = embutidos.get("gabarito_batch") if isinstance(embutidos, dict) else None
    chamadas = em_lote(funcao, casos, _separar_caso) if em_lote else None
    restantes, vistos = iter(casos() if callable(casos) else casos), 0
    if chamadas is None:
        for caso in restantes:
            caso.conferir(funcao, oculto)
        return
    with redirect_stderr(sys.stdout):
        for indice, (criterio, obtido, alterados) in enumerate(chamadas):
            if criterio and alterados is None and globals()[criterio[0]](obtido, criterio[1]):
                continue
            caso, vistos = next(islice(restantes, indice - vistos, None)), indice + 1
            caso.julgar_resultado(funcao, obtido, caso.argumentos if alterados is None else alterados, oculto)


def verificar(funcao: Callable[..., Any], *casos: Caso) -> None:
    """Confere casos públicos: a falha mostra a chamada, o esperado e o obtido."""
    _reprovadas_em_publico.add(funcao.__name__)
    with conferencia(funcao):
        _conferir_casos(funcao, casos, oculto=False)
        _reprovadas_em_publico.discard(funcao.__name__)


def oculto(funcao: Callable[..., Any]) -> Callable[[Callable[[], Iterable[Caso]]], None]:
    """Confere os casos que a função decorada gera: a falha mostra só o título e o diagnóstico."""

    def conferir(gerar: Callable[[], Iterable[Caso]]) -> None:
        with conferencia(funcao):
            _conferir_casos(funcao, gerar, oculto=True)

    return conferir


@contextmanager
def demonstracao(*funcoes: Callable[..., Any]) -> Iterator[None]:
    """Um trecho que usa estas funções suas: avisa se alguma não passou e, nesse caso, troca um erro por um recado."""
    situacoes = {f.__name__: _situacao.get(f.__name__, "") for f in funcoes}
    if erradas := [nome for nome, linha in situacoes.items() if linha[:1] == "✗" and PENDENTE not in linha]:
        print(
            f"⚠ {', '.join(erradas)} não {'passaram' if erradas[1:] else 'passou'} na verificação: "
            "o que esta célula mostra pode estar errado e contradizer o texto."
        )
    try:
        yield
    except Exception as erro:
        faltam = [f.__name__ for f in funcoes if _situacao.get(f.__name__, "✗")[0] != "✓"]
        if not faltam:
            raise
        em_branco = isinstance(erro, NotImplementedError) or PENDENTE in _situacao.get(faltam[0], "")
        motivo = PENDENTE if em_branco else "ainda não passou na verificação"
        outras = f" e também por {', '.join(faltam[1:])}" if faltam[1:] else ""
        print(f"Esta célula espera por {faltam[0]} ({motivo}){outras}. Depois, execute-a de novo.")


def obter_situacao(nome: str) -> str:
    """A linha do resumo desta função. Começa com ✓ se a versão atual dela passou na verificação."""
    if nome not in _situacao:
        return f"✗ {nome}: verificação não executada"
    if vars(sys.modules["__main__"]).get(nome, _conferidas[nome]) is not _conferidas[nome]:
        return f"✗ {nome}: a função mudou depois da verificação"
    return _situacao[nome]


def resumo(*nomes: str) -> None:
    """Mostra como terminou a última verificação de cada função."""
    linhas = [obter_situacao(nome) for nome in nomes]
    aprovadas = sum(linha[0] == "✓" for linha in linhas)
    print(*linhas, sep="\n")
    print(f"\n{aprovadas} de {len(nomes)} passaram nas verificações públicas.")

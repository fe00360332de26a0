"""Confere o notebook antes da entrega. Não é preciso editar este arquivo."""

import ast
import builtins
import json
import os
import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from IPython.core.inputtransformer2 import TransformerManager
from verificador import obter_situacao, resumo

BIBLIOTECAS = {*sys.stdlib_module_names, "numpy", "pandas", "matplotlib", "mpl_toolkits", "IPython"}
LIMITE_EM_MB = 25
EM_BRANCO = "ESCREVA SUA RESPOSTA AQUI"


@dataclass
class Celula:
    """Uma célula do notebook salvo. `arvore` é None se ela não é de código ou tem um erro de sintaxe."""

    tipo: str
    texto: str
    protegida: bool
    arvore: ast.Module | None

    def listar_nos(self) -> list[ast.AST]:
        return list(ast.walk(self.arvore)) if self.arvore else []


def _analisar(codigo: str) -> ast.Module | None:
    try:
        return ast.parse(TransformerManager().transform_cell(re.sub(r"\A\s*%%(time|capture).*", "", codigo)))
    except (SyntaxError, ValueError):
        return None


def _ler_notebook(atividade: str, variaveis: dict[str, Any]) -> tuple[str, dict[str, Any]]:
    """O nome e o conteúdo deste notebook. No Colab, o arquivo em disco é o do zip, em branco, e não serve."""
    if "google.colab" in sys.modules:
        from google.colab import _message

        return "o notebook aberto", _message.blocking_request("get_ipynb", timeout_sec=30)["ipynb"]
    abertos = [variaveis.get("__vsc_ipynb_file__", ""), os.environ.get("JPY_SESSION_NAME", "")]
    candidatos = [*(Path(Path(nome).name) for nome in abertos), Path(f"{atividade}.ipynb")]
    arquivo = next(caminho for caminho in candidatos if caminho.suffix == ".ipynb" and caminho.is_file())
    return f"a última versão salva de {arquivo}", json.loads(arquivo.read_bytes())


def _listar_celulas(notebook: dict[str, Any]) -> list[Celula]:
    celulas = []
    for celula in notebook["cells"]:
        tipo, texto = celula["cell_type"], "".join(celula["source"])
        protegida = celula["metadata"].get("nbgrader", {}).get("locked", texto.startswith("# Preparação"))
        celulas.append(Celula(tipo, texto, protegida, _analisar(texto) if tipo == "code" else None))
    return celulas


def _conferir_identificacao(variaveis: dict[str, Any]) -> Iterator[str]:
    for campo in ("NOME", "MATRICULA"):
        if not str(variaveis.get(campo) or "").strip():
            yield f"{campo} está em branco. Preencha a primeira célula de código e execute-a."


def _conferir_questoes(celulas: list[Celula], questoes: int) -> Iterator[str]:
    for numero in range(1, questoes + 1):
        titulo = f"**Resposta da questão {numero}**"
        textos = [c.texto for c in celulas if c.tipo != "code" and titulo in c.texto]
        if not textos:
            yield f"Não achei a resposta da questão {numero}. A célula dela deve começar com {titulo}."
        elif not any(texto.replace(titulo, "").replace(EM_BRANCO, "").strip() for texto in textos):
            yield f"A questão {numero} está sem resposta. Escreva na célula que diz {EM_BRANCO}."


def _listar_imports(celulas: list[Celula]) -> Iterator[tuple[str, str]]:
    """Os pares (módulo, nome importado dele) destas células."""
    for no in (no for celula in celulas for no in celula.listar_nos()):
        if isinstance(no, ast.Import):
            yield from ((item.name.partition(".")[0], "") for item in no.names)
        elif isinstance(no, ast.ImportFrom) and no.module:
            yield from ((no.module.partition(".")[0], item.name) for item in no.names)


def _conferir_imports(celulas: list[Celula]) -> Iterator[str]:
    do_curso = set(_listar_imports([celula for celula in celulas if celula.protegida]))
    for modulo, nome in _listar_imports(celulas):
        if modulo in BIBLIOTECAS or modulo == "google" or (modulo, nome) in do_curso:
            continue
        if modulo not in dict(do_curso):
            yield f"A correção não tem o módulo {modulo}. Use só a biblioteca padrão, NumPy, pandas e Matplotlib."
        elif nome:
            yield f"A correção usa o {modulo}.py original. Se você escreveu {nome} nele, copie o código para cá."


def _listar_nomes_definidos(celulas: list[Celula]) -> set[str]:
    nomes = set(vars(builtins))
    for no in (no for celula in celulas for no in celula.listar_nos()):
        if isinstance(no, ast.alias):
            nomes.add(no.asname or no.name.partition(".")[0])
        elif isinstance(no, ast.Name) and isinstance(no.ctx, ast.Store):
            nomes.add(no.id)
        else:
            nomes.add(getattr(no, "name", "") or getattr(no, "arg", ""))
    return nomes


def _achar_definicoes(arvores: Sequence[ast.Module | None], nome: str) -> list[ast.stmt]:
    comandos = (no for arvore in arvores if arvore for no in arvore.body)
    return [
        no
        for no in comandos
        if nome in (getattr(no, "name", None), *map(ast.unparse, getattr(no, "targets", [])))
    ]


def _conferir_codigo(celulas: list[Celula], funcoes: Sequence[str], historico: list[str]) -> Iterator[str]:
    for celula in celulas:
        if celula.tipo == "code" and celula.arvore is None:
            yield f"Há um erro de sintaxe na célula que começa com: {celula.texto.strip().splitlines()[0]}"
    definidos = _listar_nomes_definidos(celulas)
    for funcao in funcoes:
        salvas = _achar_definicoes([celula.arvore for celula in celulas], funcao)
        executadas = _achar_definicoes(
            [_analisar(codigo) for codigo in historico if funcao in codigo], funcao
        )
        if not salvas:
            yield f"O arquivo não define {funcao}. Mantenha o nome que veio na célula de resposta."
        elif executadas and ast.dump(salvas[-1]) != ast.dump(executadas[-1]):
            yield f"A versão salva de {funcao} não é a que você executou por último. Salve e execute tudo."
        for no in (no for salva in salvas[-1:] for no in ast.walk(salva) if isinstance(no, ast.Name)):
            if no.id == "input":
                yield f"{funcao} usa input, e na correção ninguém digita: os dados chegam pelos argumentos."
            elif no.id not in definidos and "*" not in definidos:
                yield f"{funcao} usa {no.id}, que nenhuma célula define. Você apagou uma célula?"


def conferir_entrega(atividade: str, funcoes: Sequence[str], questoes: int) -> None:
    """Mostra o resultado de cada verificação pública e o que mais custaria pontos ou atrasaria a nota."""
    variaveis = vars(sys.modules["__main__"])
    resumo(*funcoes)
    pendencias = list(_conferir_identificacao(variaveis))
    try:
        origem, notebook = _ler_notebook(atividade, variaveis)
        celulas = _listar_celulas(notebook)
    except Exception:  # cada editor falha de um jeito, e a conferência continua com o que tem
        pendencias.append(
            f"Não consegui ler o notebook para conferir as questões e os imports. Salve-o como {atividade}.ipynb."
        )
    else:
        print(f"Conferi também {origem}.")
        pendencias += [*_conferir_questoes(celulas, questoes), *_conferir_imports(celulas)]
        pendencias += _conferir_codigo(celulas, funcoes, variaveis.get("In", []))
        if len(json.dumps(notebook)) > LIMITE_EM_MB * 2**20:
            pendencias.append(f"O notebook passa de {LIMITE_EM_MB} MB. Limpe as saídas e as imagens grandes.")
    print(*(f"\n✗ {pendencia}" for pendencia in dict.fromkeys(pendencias)), sep="")
    if pendencias or any(obter_situacao(funcao)[0] != "✓" for funcao in funcoes):
        print(
            "Resolva o que tem ✗, salve e execute esta célula de novo. O que já está certo vale os seus pontos."
        )
    else:
        print(
            f"✓ Tudo pronto para {variaveis['NOME']} ({variaveis['MATRICULA']}). Envie só o arquivo .ipynb."
        )

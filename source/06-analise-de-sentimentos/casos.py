"""Os casos das verificações públicas da atividade 6. Não é preciso editar este arquivo."""

import linecache
import traceback
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
from avaliacoes import ler_avaliacoes
from verificador import Caso, Falha, Se, exigir

CASOS: dict[str, list[Caso]] = {}

CASOS["extrair_ngramas"] = [
    Caso(
        "o exemplo do texto",
        ["não", "é", "bom"],
        2,
        esperado=["não", "é", "bom", "não é", "é bom"],
        dica="Primeiro os unigramas, depois os bigramas, cada grupo na ordem do texto.",
        enganos={
            "Faltam os tamanhos menores: entram todos, de 1 até n.": ["não é", "é bom"],
            "Faltou o tamanho n. Confira o fim do range e se o return ficou dentro do laço.": [
                "não",
                "é",
                "bom",
            ],
            "O último n-grama de cada tamanho ficou de fora. Confira o fim do range.": ["não", "é", "não é"],
            "Uma fatia passou do fim da lista e saiu curta.": ["não", "é", "bom", "não é", "é bom", "bom"],
            "A ordem é por tamanho: o laço dos tamanhos fica por fora.": [
                "não",
                "não é",
                "é",
                "é bom",
                "bom",
            ],
            "Cada n-grama é uma string: junte os tokens com um espaço.": Se(
                lambda r: not isinstance(r[-1], str)
            ),
        },
    ),
    Caso(
        "texto curto, com repetição",
        ["bom", "bom"],
        3,
        esperado=["bom", "bom", "bom bom"],
        dica="As repetições ficam, e um texto de 2 tokens não tem trigramas.",
    ),
]

CASOS["marcar_negacao"] = [
    Caso(
        "o exemplo do texto",
        ["não", "gostei", "da", "cor", ",", "mas", "funciona"],
        esperado=["não", "NÃO_gostei", "NÃO_da", "NÃO_cor", ",", "mas", "funciona"],
        dica="Guarde em uma variável se há uma negação aberta.",
        enganos={
            "Só o primeiro token foi marcado. A negação vale até um delimitador.": [
                "não",
                "NÃO_gostei",
                "da",
                "cor",
                ",",
                "mas",
                "funciona",
            ],
            "A negação não terminou no delimitador.": Se(lambda r: r[-1] == "NÃO_funciona"),
            "O próprio negador fica sem prefixo.": Se(lambda r: r[0] == "NÃO_não"),
            "Só a primeira volta do laço contou. O return ficou dentro dele?": ["não"],
        },
    ),
    Caso(
        "dois negadores seguidos",
        ["veio", "sem", "cabo", "nem", "manual", "mas", "liga"],
        esperado=["veio", "sem", "NÃO_cabo", "nem", "NÃO_manual", "mas", "liga"],
        dica='Um negador fica sem prefixo e mantém a negação aberta; "mas" a encerra.',
    ),
]

_DOCUMENTOS = [["bom", "bom"], ["bom", "barato"], ["ruim", "barato"]]
CASOS["NaiveBayes"] = [
    Caso(
        "o exemplo do texto",
        1.0,
        _DOCUMENTOS,
        [1, 1, 0],
        [["bom"], ["ruim"]],
        esperado={"pontuar": [1.742969, -0.336472], "prever": [1, 0]},
        dica="Os argumentos são alfa, os documentos e rótulos de ajustar, e os documentos novos. Imprima os pesos.",
        enganos={
            "Faltou somar o viés, ln(D₁ / D₀).": {"pontuar": [1.049822, -1.029619], "prever": [1, 0]},
            "O sinal está trocado: a classe 1 fica no numerador.": Se(
                lambda r: abs(r["pontuar"][0] + 1.742969) < 1e-4
            ),
            "Faltou somar alfa × |V| ao denominador.": Se(lambda r: abs(r["pontuar"][0] - 1.386294) < 1e-4),
            "As pontuações estão certas. Em prever, devolva 1 se a pontuação for positiva, e 0 se não.": Se(
                lambda r: np.allclose(r["pontuar"], [1.742969, -0.336472], atol=1e-5)
            ),
        },
    ),
    Caso(
        "repetições, atributo desconhecido e outro alfa",
        2.0,
        _DOCUMENTOS,
        [1, 1, 0],
        [["bom", "bom", "azul"], []],
        esperado={"pontuar": [2.079442, 0.693147], "prever": [1, 1]},
        dica="Use self.alfa. Cada ocorrência soma o seu peso, e um atributo fora do vocabulário é ignorado.",
        enganos={
            "No denominador, |V| é multiplicado por alfa.": Se(
                lambda r: abs(r["pontuar"][0] - 1.852780) < 1e-4
            ),
            "A suavização ficou fixa em 1. Use self.alfa.": Se(
                lambda r: abs(r["pontuar"][0] - 2.792791) < 1e-4
            ),
        },
    ),
]

_EXEMPLO = np.array([[1.0, 0.0], [1.0, 1.0]]), np.array([1, 0]), np.array([2.0, -1.0]), -1.0
CASOS["perda_logistica"] = [
    Caso(
        "o exemplo do texto",
        *_EXEMPLO,
        esperado=0.503204,
        dica="Imprima z: deve dar [1, 0].",
        enganos={
            "Parece que você devolveu a soma. A perda é a média dos exemplos.": 1.006409,
            "O sinal está trocado: a perda é menos o logaritmo.": -0.503204,
            "Parece que o viés b ficou de fora de z.": 0.720095,
            "Faltou a parcela dos exemplos negativos.": 0.156631,
        },
    ),
    Caso(
        "um erro com muita confiança",
        np.array([[1.0]]),
        np.array([0]),
        np.array([800.0]),
        0.0,
        esperado=800.0,
        dica="Use a segunda forma da perda, com np.logaddexp(0, z).",
        enganos={
            "A sigmoide foi arredondada para 1, ou a exponencial estourou. Use np.logaddexp(0, z).": Se(
                lambda r: not np.isfinite(r)
            )
        },
    ),
]

CASOS["gradiente_logistico"] = [
    Caso(
        "o exemplo do texto",
        *_EXEMPLO,
        esperado=([0.115529, 0.25], 0.115529),
        dica="Imprima p - y: deve dar [-0.269, 0.5]. Devolva o par (gradiente de w, gradiente de b).",
        enganos={
            "Faltou dividir pelo número de exemplos.": ([0.231059, 0.5], 0.231059),
            "O sinal está trocado: o erro é p - y.": ([-0.115529, -0.25], -0.115529),
            "Faltou transpor X.": ([-0.134471, 0.115529], 0.115529),
            "O gradiente de b é a média dos erros, e não a soma.": ([0.115529, 0.25], 0.231059),
        },
    ),
    Caso(
        "mais atributos que exemplos",
        np.array([[2.0, 0.0, 1.0]]),
        np.array([1]),
        np.zeros(3),
        0.0,
        esperado=([-1.0, 0.0, -0.5], -0.5),
        dica="Divida pelo número de linhas de X.",
    ),
]

CASOS["contar_confusao"] = [
    Caso(
        "o exemplo do texto",
        [0, 0, 0, 1, 1, 1, 1, 1, 1, 1],
        [0, 0, 1, 0, 0, 0, 1, 1, 1, 1],
        esperado=[[2, 1], [3, 4]],
        dica="Cada exemplo soma 1 à posição [real][previsto].",
        enganos={
            "A matriz está transposta: a linha é o rótulo real.": [[2, 3], [1, 4]],
            "A classe 0 vem primeiro, nas linhas e nas colunas.": [[4, 3], [1, 2]],
            "As duas linhas são a mesma lista. Evite [[0, 0]] * 2.": [[5, 5], [5, 5]],
            "Só a primeira volta do laço contou. O return ficou dentro dele?": [[1, 0], [0, 0]],
        },
    ),
    Caso("uma classe só", [1, 1], [1, 1], esperado=[[0, 0], [0, 2]], dica="A matriz é sempre 2 × 2."),
]

CASOS["medir_f1"] = [
    Caso(
        "o exemplo do texto",
        np.array([[2, 1], [3, 4]]),
        1,
        esperado=(0.8, 0.571429, 0.666667),
        dica="A precisão divide os acertos pela soma da coluna; a revocação, pela soma da linha.",
        enganos={
            "A precisão e a revocação estão trocadas.": (0.571429, 0.8, 0.666667),
            "O F1 é a média harmônica, e não a aritmética.": (0.8, 0.571429, 0.685714),
            "Faltou o fator 2 do F1.": (0.8, 0.571429, 0.333333),
        },
    ),
    Caso(
        "uma classe que nunca foi prevista",
        np.array([[0, 1], [0, 9]]),
        0,
        esperado=(0.0, 0.0, 0.0),
        dica="Use o argumento classe. Uma medida com denominador zero vale 0.",
    ),
]


def _localizar_linha(erro: Exception) -> str:
    """A última linha do notebook no traceback de `erro`. Na correção, ela já vem em `student_line`."""
    linhas = [
        linecache.getline(quadro.f_code.co_filename, numero).strip()
        for quadro, numero in traceback.walk_tb(erro.__traceback__)
        if quadro.f_globals.get("__name__") == "__main__"
    ]
    return getattr(erro, "student_line", None) or (linhas[-1] if linhas else "")


def conferir_naive_bayes(classe: Any, casos: Iterable[Caso], oculto: bool = False) -> None:
    """Em cada caso, cria um modelo com `alfa`, ajusta-o e confere `pontuar` e `prever` nos documentos novos."""

    def ajustar_e_usar(alfa: float, documentos: Any, rotulos: Any, novos: Any) -> dict[str, Any]:
        try:
            modelo = classe(alfa)
            modelo.ajustar(documentos, rotulos)
            return {"pontuar": modelo.pontuar(novos), "prever": modelo.prever(novos)}
        except Exception as erro:
            vars(erro)["student_line"] = _localizar_linha(erro)
            raise

    for caso in casos:
        caso.conferir(ajustar_e_usar, oculto)


def medir_classificador(criar: Callable[[], Any], treino: Any, teste: Any) -> float:
    """A acurácia em `teste` de um classificador ajustado em `treino`. Os dois são pares (textos, rótulos)."""
    modelo = criar()
    exigir(
        hasattr(modelo, "ajustar") and hasattr(modelo, "prever"),
        "o objeto devolvido",
        "Devolva um objeto com os métodos ajustar e prever.",
    )
    modelo.ajustar(list(treino[0]), list(treino[1]))
    previstos = np.asarray(modelo.prever(list(teste[0])))
    exigir(
        previstos.shape == (len(teste[0]),) and set(previstos.tolist()) <= {0, 1},
        "o formato das previsões",
        "O método prever deve devolver um rótulo, 0 ou 1, para cada texto.",
    )
    return float(np.mean(previstos == teste[1]))


def conferir_classificador(criar: Callable[[], Any]) -> None:
    """Confere a interface do classificador, e que ele aprende os próprios exemplos de treino."""
    textos, rotulos = ler_avaliacoes()
    amostra = textos[:100], rotulos[:100]
    try:
        acuracia = medir_classificador(criar, amostra, amostra)
    except (Falha, NotImplementedError):
        raise
    except Exception as erro:
        detalhes = [f"erro:      {type(erro).__name__}: {str(erro)[:200]}"]
        if linha := _localizar_linha(erro):
            detalhes.append(f"na linha:  {linha}")
        raise Falha(
            "erro ao criar, ajustar ou prever",
            "Confira se o extrator é uma função de um texto e se o modelo é um objeto, como NaiveBayes(1.0).",
            detalhes,
        ) from erro
    exigir(
        acuracia >= 0.7,
        "acurácia abaixo de 70% nos próprios exemplos de treino",
        "Confira se ajustar e prever extraem os mesmos atributos, e se 1 é a classe positiva.",
    )

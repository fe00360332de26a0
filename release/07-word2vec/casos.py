"""Os casos das verificações públicas da atividade 7. Não é preciso editar este arquivo."""

import numpy as np
from verificador import Caso, Se

CASOS: dict[str, list[Caso]] = {}
LN2, LN3 = np.log(2), np.log(3)

CASOS["gerar_pares"] = [
    Caso(
        "o exemplo do texto",
        [7, 4, 9],
        1,
        esperado=[(7, 4), (4, 7), (4, 9), (9, 4)],
        dica="Para cada centro, percorra a janela da esquerda para a direita, sem sair da lista.",
        enganos={
            "Faltam os contextos da direita. O fim do range não entra nele.": [(4, 7), (9, 4)],
            "Faltam os contextos da esquerda.": [(7, 4), (4, 9)],
            "Só o primeiro centro contou. O return ficou dentro do laço?": [(7, 4)],
            "Os pares levam os tokens, e não as suas posições.": [(0, 1), (1, 0), (1, 2), (2, 1)],
            "Uma posição não é contexto de si mesma.": Se(lambda pares: [4, 4] in map(list, pares)),
            "Um índice negativo deu a volta na lista.": Se(lambda pares: list(pares[0]) == [7, 9]),
        },
    ),
    Caso(
        "um token repetido e uma janela maior que a lista",
        [5, 5, 2],
        4,
        esperado=[(5, 5), (5, 2), (5, 5), (5, 2), (2, 5), (2, 5)],
        dica="Posições diferentes formam um par, mesmo que tenham o mesmo token.",
        enganos={"Compare as posições, e não os tokens.": [(5, 2), (5, 2), (2, 5), (2, 5)]},
    ),
]

CASOS["calcular_ruido"] = [
    Caso(
        "o exemplo do texto",
        np.array([81, 16, 1]),
        0.75,
        esperado=[27 / 36, 8 / 36, 1 / 36],
        dica="Eleve cada contagem ao expoente e divida pela soma das potências.",
        enganos={
            "O expoente não foi usado.": [81 / 98, 16 / 98, 1 / 98],
            "Faltou dividir pela soma.": [27, 8, 1],
            "Divida pela soma das potências, e não pela das contagens.": [27 / 98, 8 / 98, 1 / 98],
        },
    ),
    Caso(
        "expoente 0 e uma palavra que não ocorre",
        np.array([9, 0, 2]),
        0.0,
        esperado=[0.5, 0, 0.5],
        dica="Uma contagem 0 recebe probabilidade 0, qualquer que seja o expoente.",
        enganos={"Em Python, 0 ** 0 é 1: trate à parte as contagens nulas.": [1 / 3] * 3},
    ),
]

_LOTE_DO_TEXTO = np.array([[1.0, 0]]), np.array([[LN3, 1]]), np.array([[0, 2], [-LN3, 0]]), 4
_LOTE_NULO = np.zeros((2, 2)), np.array([[2.0, 0], [0, 4]]), np.array([[1.0, 1], [3, -1], [2, 3]]), 3

CASOS["calcular_perda_skipgram"] = [
    Caso(
        "o exemplo do texto",
        *_LOTE_DO_TEXTO,
        esperado=np.log(256 / 27),
        dica="Imprima a parcela do par e a do ruído, e compare com o texto.",
        enganos={
            "O sinal está trocado: a perda nunca é negativa.": -np.log(256 / 27),
            "Faltou multiplicar a parcela do ruído por k / m.": np.log(32 / 9),
            "Faltou dividir a parcela do ruído por m.": np.log(4 / 3) + 4 * np.log(8 / 3),
            "No ruído, o produto escalar entra na sigmoide com o sinal trocado.": np.log(256 / 3),
        },
    ),
    Caso(
        "dois pares, com centros nulos",
        *_LOTE_NULO,
        esperado=8 * LN2,
        dica="A perda do lote é a soma das perdas dos pares.",
        enganos={"Some todos os pares: esta é a média, ou a perda de um par só.": 4 * LN2},
    ),
    Caso(
        "produtos escalares enormes",
        np.array([[40.0]]),
        np.array([[-25.0]]),
        np.array([[25.0]]),
        1,
        esperado=2000,
        dica="Calcule -ln σ(x) com np.logaddexp(0, -x).",
        enganos={
            "A exponencial estourou: use np.logaddexp.": Se(
                lambda r: isinstance(r, OverflowError) or np.isinf(r)
            )
        },
    ),
]

CASOS["derivar_skipgram"] = [
    Caso(
        "o exemplo do texto",
        *_LOTE_DO_TEXTO,
        esperado=([[-0.75 * LN3, 1.75]], [[-0.25, 0]], [[1, 0], [0.5, 0]]),
        dica="Imprima os erros e e G, e compare com o texto. A ordem é: w, c, ruído.",
        enganos={
            "O sinal está trocado: quem anda contra o gradiente é o treino.": (
                [[0.75 * LN3, -1.75]],
                [[0.25, 0]],
                [[-1, 0], [-0.5, 0]],
            ),
            "Faltou multiplicar G por k / m.": ([[-0.5 * LN3, 0.75]], [[-0.25, 0]], [[0.5, 0], [0.25, 0]]),
            "Faltou subtrair 1 no erro do par verdadeiro.": Se(lambda g: np.allclose(g[1], [[0.75, 0]])),
            "O gradiente de w também tem a parcela do ruído.": Se(
                lambda g: np.allclose(g[0], [[-0.25 * LN3, -0.25]])
            ),
        },
    ),
    Caso(
        "dois pares, com centros nulos",
        *_LOTE_NULO,
        esperado=([[2, 1.5], [3, -0.5]], np.zeros((2, 2)), np.zeros((3, 2))),
        dica="Cada gradiente tem o formato do seu argumento. O erro e[i] multiplica a linha i.",
        enganos={
            "A perda é uma soma: não divida por n.": Se(
                lambda g: np.allclose(g[0], [[1, 0.75], [1.5, -0.25]])
            )
        },
    ),
    Caso(
        "dois pares, com erros diferentes",
        np.eye(2, 3),
        np.array([[LN3, 0, 1], [0, 0, 2]]),
        np.array([[0.0, 0, 2]]),
        1,
        esperado=([[-0.25 * LN3, 0, 0.75], [0, 0, 0]], [[-0.25, 0, 0], [0, -0.5, 0]], [[0.5, 0.5, 0]]),
        dica="Cada par tem o seu erro: aqui, e = [-0.25, -0.5].",
        enganos={"Confira os formatos: e[:, np.newaxis] multiplica as linhas, e G é (n, m).": ValueError},
    ),
]

CASOS["comparar_gradientes"] = [
    Caso(
        "o exemplo do texto",
        np.array([3.0, 4]),
        np.array([6.0, 8]),
        esperado=1 / 3,
        dica="Divida a norma da diferença pela soma das duas normas.",
        enganos={
            "Faltou dividir pela soma das normas.": 5,
            "O denominador soma as duas normas.": Se(lambda r: r in (0.5, 1)),
        },
    ),
    Caso(
        "duas matrizes",
        np.array([[3.0, 0], [0, 4]]),
        np.array([[0.0, 5], [0, 0]]),
        esperado=50**0.5 / 10,
        dica="A norma é a raiz da soma dos quadrados de todas as entradas.",
        enganos={"O numerador é a norma da diferença, e não a diferença das normas.": 0},
    ),
    Caso(
        "dois gradientes nulos",
        np.zeros(2),
        np.zeros(2),
        esperado=0,
        dica="Se os dois são nulos, o erro é 0.",
    ),
    Caso(
        "dois gradientes minúsculos",
        np.array([3e-12, 4e-12]),
        np.array([6e-12, 8e-12]),
        esperado=1 / 3,
        dica="O erro não depende da escala: não some uma constante ao denominador, e compare-o com 0 exato.",
    ),
]

CASOS["derivar_glove"] = [
    Caso(
        "o exemplo do texto",
        np.array([1.0]),
        np.array([[1.0, 2]]),
        np.array([[3.0, -1]]),
        np.array([1.0]),
        np.array([2.0]),
        16,
        0.5,
        esperado=([[6, -2]], [[2, 4]], [2]),
        dica="Imprima o peso, o erro e g, e compare com o texto. A ordem é: w, c, viés.",
        enganos={
            "O sinal está trocado: o erro é o previsto menos ln x.": ([[-6, 2]], [[-2, -4]], [-2]),
            "Faltou o fator 2, que vem da derivada do quadrado.": ([[3, -1]], [[1, 2]], [1]),
            "Faltou multiplicar pelo peso f(x).": ([[24, -8]], [[8, 16]], [8]),
            "O gradiente de w usa c, e o de c usa w.": ([[2, 4]], [[6, -2]], [2]),
        },
    ),
    Caso(
        "duas entradas, uma acima de x_max",
        np.array([np.e**2, 1]),
        np.eye(2),
        np.array([[1.0, 1], [2, 3]]),
        np.zeros(2),
        np.zeros(2),
        4,
        0.5,
        esperado=([[-2, -2], [6, 9]], [[-2, 0], [0, 3]], [-2, 3]),
        dica="O logaritmo é o natural, e g[i] multiplica a linha i.",
        enganos={
            "O peso nunca passa de 1.": Se(lambda g: np.allclose(g[2], [-np.e, 3])),
            "O vetor g multiplicou as colunas. Para as linhas, use g[:, np.newaxis].": Se(
                lambda g: np.allclose(g[0], [[-2, 3], [-4, 9]])
            ),
        },
    ),
]

_PALAVRAS = ["homem", "mulher", "rei", "rainha", "trono"]
_VETORES = np.array([[1.0, 0, 0], [0, 1, 0], [3, 0, 4], [0, 3, 4], [0, 0, 20]])

CASOS["resolver_analogia"] = [
    Caso(
        "o exemplo do texto",
        _PALAVRAS,
        _VETORES,
        "homem",
        "mulher",
        "rei",
        2,
        esperado=["rainha", "trono"],
        dica="O alvo é b - a + c, com os três vetores normalizados. Devolva uma lista de palavras.",
        enganos={
            "As três palavras da pergunta não podem ser resposta.": ["rainha", "mulher"],
            "Confira a ordem (do maior cosseno ao menor), os sinais do alvo e a normalização.": [
                "trono",
                "rainha",
            ],
            "Devolva as palavras, e não os seus índices.": [3, 4],
        },
    ),
    Caso(
        "k maior que o número de candidatas",
        _PALAVRAS,
        _VETORES,
        "rei",
        "rainha",
        "homem",
        9,
        esperado=["mulher", "trono"],
        dica="Se há menos de k candidatas, devolva todas.",
        enganos={
            "As três palavras da pergunta ficam fora da lista, e não no fim dela.": Se(lambda r: len(r) == 5)
        },
    ),
]

CASOS["medir_associacao"] = [
    Caso(
        "o exemplo do texto",
        np.array([[3.0, 4], [0, 2]]),
        np.array([[1.0, 0], [0, 5]]),
        np.array([[2.0, 0]]),
        esperado=[0.1, 0.5],
        dica="Para cada palavra, a média dos cossenos com A menos a média dos cossenos com B.",
        enganos={
            "O sinal está trocado: é A menos B.": [-0.1, -0.5],
            "Use a média dos cossenos de cada grupo, e não a soma.": [0.8, 1],
            "Use o cosseno, e não o produto escalar.": [5.5, 5],
            "Só a primeira palavra contou. O return ficou dentro do laço?": [0.1],
        },
    ),
]

"""Funções das atividades anteriores, já resolvidas. Este arquivo é gerado: não o edite."""

import numpy as np
import unicodedata


# De 01-bag-of-words
def tokenizar(texto: str) -> list[str]:
    """As palavras do texto, em minúsculas, na ordem em que aparecem e com as repetições.

    - Normalize o texto para a forma NFC antes de procurar as palavras.
    - Uma palavra é um trecho de uma ou mais letras seguidas, de qualquer alfabeto. Os acentos ficam.
    - Tudo o que não é letra separa palavras e é descartado: espaços, quebras de linha,
      pontuação, símbolos, apóstrofos, dígitos, "_" e "-".
    - Um texto sem letras dá a lista vazia.
    """
    minusculo = unicodedata.normalize("NFC", texto).lower()
    return "".join(letra if letra.isalpha() else " " for letra in minusculo).split()


# De 01-bag-of-words
def gerar_vocabulario(documentos: list[list[str]]) -> list[str]:
    """As palavras distintas dos documentos, na ordem em que aparecem pela primeira vez.

    - Leia os documentos do primeiro ao último, e cada um da esquerda para a direita.
    - Use as palavras exatamente como chegam: "Sol" e "sol" são diferentes, e nenhuma é descartada.
    - Pode haver documentos vazios, ou nenhum documento. Sem palavras, devolva a lista vazia.
    - Não altere os argumentos.
    """
    return list(dict.fromkeys(palavra for documento in documentos for palavra in documento))


# De 01-bag-of-words
def matriz_bow(vocabulario: list[str], documentos: list[list[str]]) -> np.ndarray:
    """A matriz cuja entrada (i, j) conta as ocorrências de vocabulario[j] em documentos[i].

    - Há uma linha por documento e uma coluna por palavra do vocabulário, nas ordens recebidas.
      Mesmo com um só documento ou uma só palavra, o resultado tem duas dimensões.
    - Documentos vazios e documentos repetidos também têm a sua linha.
    - Compare palavras inteiras, exatamente como chegam. Uma palavra pode ocorrer centenas de vezes.
    - Tokens que não estão no vocabulário são ignorados.
    - Devolva um array ou uma lista de listas. Não altere os argumentos.
    """
    coluna = {palavra: j for j, palavra in enumerate(vocabulario)}
    matriz = np.zeros((len(documentos), len(vocabulario)), dtype=int)
    for i, documento in enumerate(documentos):
        for palavra in documento:
            if palavra in coluna:
                matriz[i, coluna[palavra]] += 1
    return matriz


# De 01-bag-of-words
def cosseno(a: np.ndarray, b: np.ndarray) -> float:
    """O cosseno do ângulo entre a e b: (a · b) / (‖a‖ ‖b‖), sem arredondar.

    - a e b são arrays de mesmo tamanho, de inteiros ou de floats, e podem ter valores negativos.
    - Se um dos dois (ou ambos) só tem zeros, devolva 0.0.
      Para todos os outros vetores, por menores ou maiores que sejam, vale a fórmula.
    - Não altere os argumentos.
    """
    normas = np.linalg.norm(a) * np.linalg.norm(b)
    if normas == 0:
        return 0.0
    return float(np.dot(a, b) / normas)

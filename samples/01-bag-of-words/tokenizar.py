# %% right: character loop with a print
import unicodedata


def tokenizar(texto):
    palavras, atual = [], ""
    for c in unicodedata.normalize("NFC", texto) + " ":
        if c.isalpha():
            atual += c.lower()
        elif atual:
            palavras.append(atual)
            atual = ""
    print(len(palavras))
    return palavras


# %% right: groupby, renamed parameter, returning a tuple
import unicodedata
import itertools


def tokenizar(s):
    grupos = itertools.groupby(unicodedata.normalize("NFC", s.lower()), str.isalpha)
    return tuple("".join(g) for letra, g in grupos if letra)


# %% right: Unicode categories and casefold, returning an array
import unicodedata
import numpy as np


def tokenizar(texto):
    letras = [c if unicodedata.category(c)[0] == "L" else " " for c in unicodedata.normalize("NFC", texto)]
    return np.array("".join(letras).casefold().split())


# %% wrong: split on spaces only
# diagnosis: cortou só nos espaços
import unicodedata


def tokenizar(texto):
    return unicodedata.normalize("NFC", texto).lower().split()


# %% wrong: upper case kept
# diagnosis: minúsculas
import re
import unicodedata


def tokenizar(texto):
    texto = unicodedata.normalize("NFC", texto)
    return re.findall(r"[^\W\d_]+", texto)


# %% wrong: no NFC normalisation
# diagnosis: normalizar o texto para NFC
import re


def tokenizar(texto):
    texto = texto.lower()
    return re.findall(r"[^\W\d_]+", texto)


# %% wrong: NFKC turns symbols into letters
import re
import unicodedata


def tokenizar(texto):
    texto = unicodedata.normalize("NFKC", texto).lower()
    return re.findall(r"[^\W\d_]+", texto)


# %% wrong: accents dropped
# diagnosis: tirou os acentos
import re
import unicodedata


def tokenizar(texto):
    texto = "".join(c for c in unicodedata.normalize("NFD", texto) if not unicodedata.combining(c))
    return re.findall(r"[^\W\d_]+", texto.lower())


# %% wrong: ASCII letters only
# diagnosis: letra acentuada cortou
import re
import unicodedata


def tokenizar(texto):
    texto = unicodedata.normalize("NFC", texto).lower()
    return re.findall(r"[a-z]+", texto)


# %% wrong: accents listed by hand
import re
import unicodedata


def tokenizar(texto):
    texto = unicodedata.normalize("NFC", texto).lower()
    return re.findall(r"[a-záàâãéêíóôõúüç]+", texto)


# %% wrong: Latin-1 range as the letters
import re
import unicodedata


def tokenizar(texto):
    texto = unicodedata.normalize("NFC", texto).lower()
    return re.findall(r"[a-zà-ÿ]+", texto)


# %% wrong: punctuation deleted, so words are glued
# diagnosis: grudadas
import unicodedata


def tokenizar(texto):
    texto = unicodedata.normalize("NFC", texto).lower()
    return "".join(c for c in texto if c.isalpha() or c.isspace()).split()


# %% wrong: digits kept
# diagnosis: algo que não é letra
import re
import unicodedata


def tokenizar(texto):
    texto = unicodedata.normalize("NFC", texto).lower()
    return re.findall(r"[^\W_]+", texto)


# %% wrong: underscore kept
# diagnosis: algo que não é letra
import re
import unicodedata


def tokenizar(texto):
    texto = unicodedata.normalize("NFC", texto).lower()
    return re.findall(r"[^\W\d]+", texto)


# %% wrong: hyphenated words kept whole
# diagnosis: algo que não é letra
import re
import unicodedata


def tokenizar(texto):
    texto = unicodedata.normalize("NFC", texto).lower()
    return re.findall(r"[^\W\d_]+(?:-[^\W\d_]+)*", texto)


# %% wrong: words touching a digit dropped
import re
import unicodedata


def tokenizar(texto):
    texto = unicodedata.normalize("NFC", texto).lower()
    return re.findall(r"\b[^\W\d_]+\b", texto)


# %% wrong: one-letter words dropped
import re
import unicodedata


def tokenizar(texto):
    texto = unicodedata.normalize("NFC", texto).lower()
    return re.findall(r"[^\W\d_]{2,}", texto)


# %% wrong: only ASCII punctuation separates
import unicodedata
import string


def tokenizar(texto):
    texto = unicodedata.normalize("NFC", texto).lower()
    for c in string.punctuation + string.digits:
        texto = texto.replace(c, " ")
    return texto.split()


# %% wrong: empty tokens at the ends
# diagnosis: tokens vazios
import re
import unicodedata


def tokenizar(texto):
    return re.split(r"[\W\d_]+", unicodedata.normalize("NFC", texto).lower())


# %% wrong: last word lost
import unicodedata


def tokenizar(texto):
    palavras, atual = [], ""
    for c in unicodedata.normalize("NFC", texto).lower():
        if c.isalpha():
            atual += c
        elif atual:
            palavras.append(atual)
            atual = ""
    return palavras


# %% wrong: repeats removed
# diagnosis: descartou as repetições
import re
import unicodedata


def tokenizar(texto):
    texto = unicodedata.normalize("NFC", texto).lower()
    resultado = re.findall(r"[^\W\d_]+", texto)
    resultado = list(dict.fromkeys(resultado))
    return resultado

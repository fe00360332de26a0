# %% right: plain Python, with sums in place of means
import math


def pontuar_semantica(tabela, perguntas, busca):
    def soma(tokens):
        return [sum(map(float, eixo)) for eixo in zip(*[tabela[t] for t in tokens if t in tabela])]

    alvo, notas = soma(busca), []
    for pergunta in perguntas:
        vetor = soma(pergunta)
        normas = math.hypot(*alvo) * math.hypot(*vetor)
        notas.append(sum(x * y for x, y in zip(alvo, vetor)) / normas if normas else 0)
    return tuple(notas)


# %% right: one float32 matrix
import numpy as np
from anteriores import matriz_similaridade, vetor_frase


def pontuar_semantica(vetores, base, consulta):
    medias = np.array([vetor_frase(vetores, texto) for texto in [consulta, *base]], dtype=np.float32)
    return matriz_similaridade(medias[:1], medias[1:])[0]


# %% right: divides by zero with a warning, then cleans up
import numpy as np
from anteriores import vetor_frase


def pontuar_semantica(vetores, base, consulta):
    medias = np.array([vetor_frase(vetores, pergunta) for pergunta in base])
    alvo = vetor_frase(vetores, consulta)
    return np.nan_to_num(medias @ alvo / np.linalg.norm(medias, axis=1) / np.linalg.norm(alvo))


# %% wrong: dot product
# diagnosis: produto escalar
from anteriores import vetor_frase


def pontuar_semantica(vetores, base, consulta):
    return [vetor_frase(vetores, p) @ vetor_frase(vetores, consulta) for p in base]


# %% wrong: repeats dropped
# diagnosis: descartou as repetições
from anteriores import cosseno, vetor_frase


def pontuar_semantica(vetores, base, consulta):
    return [cosseno(vetor_frase(vetores, set(p)), vetor_frase(vetores, set(consulta))) for p in base]


# %% wrong: repeats dropped from the query alone
from anteriores import cosseno, vetor_frase


def pontuar_semantica(vetores, base, consulta):
    return [cosseno(vetor_frase(vetores, p), vetor_frase(vetores, set(consulta))) for p in base]


# %% wrong: mean of the words' cosines
# diagnosis: média dos cossenos
import numpy as np
from anteriores import cosseno, vetor_frase


def pontuar_semantica(vetores, base, consulta):
    alvo = vetor_frase(vetores, consulta)
    return [np.mean([cosseno(vetores[t], alvo) for t in p if t in vetores] or [0]) for p in base]


# %% wrong: word vectors normalised first
# diagnosis: normalizou cada palavra
import numpy as np
from anteriores import cosseno, vetor_frase


def pontuar_semantica(vetores, base, consulta):
    unitarios = {p: v / (np.linalg.norm(v) or 1) for p, v in vetores.items()}
    return [cosseno(vetor_frase(unitarios, p), vetor_frase(unitarios, consulta)) for p in base]


# %% wrong: NaN from a zero vector
# diagnosis: nan ou inf
import numpy as np
from anteriores import vetor_frase


def pontuar_semantica(vetores, base, consulta):
    alvo, medias = vetor_frase(vetores, consulta), [vetor_frase(vetores, p) for p in base]
    return [m @ alvo / (np.linalg.norm(m) * np.linalg.norm(alvo)) for m in medias]


# %% wrong: NaN only when known vectors cancel
import numpy as np
from anteriores import vetor_frase


def pontuar_semantica(vetores, base, consulta):
    def nota(pergunta):
        if not (vetores.keys() & pergunta and vetores.keys() & consulta):
            return 0
        a, b = vetor_frase(vetores, pergunta), vetor_frase(vetores, consulta)
        return a @ b / (np.linalg.norm(a) * np.linalg.norm(b))

    return [nota(pergunta) for pergunta in base]


# %% wrong: epsilon in the divisor
import numpy as np
from anteriores import vetor_frase


def pontuar_semantica(vetores, base, consulta):
    alvo, medias = vetor_frase(vetores, consulta), [vetor_frase(vetores, p) for p in base]
    return [m @ alvo / (np.linalg.norm(m) * np.linalg.norm(alvo) + 1e-9) for m in medias]


# %% wrong: negative cosines cut to zero
from anteriores import cosseno, vetor_frase


def pontuar_semantica(vetores, base, consulta):
    return [max(0, cosseno(vetor_frase(vetores, p), vetor_frase(vetores, consulta))) for p in base]


# %% wrong: questions with no known word dropped
from anteriores import cosseno, vetor_frase


def pontuar_semantica(vetores, base, consulta):
    alvo = vetor_frase(vetores, consulta)
    return [cosseno(vetor_frase(vetores, p), alvo) for p in base if vetores.keys() & p]


# %% wrong: an unknown word zeroes the question
from anteriores import cosseno, vetor_frase


def pontuar_semantica(vetores, base, consulta):
    alvo = vetor_frase(vetores, consulta)
    return [cosseno(vetor_frase(vetores, p), alvo) if vetores.keys() >= set(p) else 0 for p in base]


# %% wrong: means truncated to the vectors' type
from anteriores import cosseno, vetor_frase


def pontuar_semantica(vetores, base, consulta):
    tipo = next(iter(vetores.values())).dtype
    alvo = vetor_frase(vetores, consulta)
    return [cosseno(vetor_frase(vetores, p).astype(tipo), alvo) for p in base]


# %% wrong: rounded
from anteriores import cosseno, vetor_frase


def pontuar_semantica(vetores, base, consulta):
    return [round(cosseno(vetor_frase(vetores, p), vetor_frase(vetores, consulta)), 4) for p in base]


# %% wrong: means remembered between calls
from anteriores import cosseno, vetor_frase


def pontuar_semantica(vetores, base, consulta, memoria={}):
    medias = [memoria.setdefault(tuple(p), vetor_frase(vetores, p)) for p in base]
    return [cosseno(media, vetor_frase(vetores, consulta)) for media in medias]


# %% wrong: argument changed
# diagnosis: alterou um argumento
from anteriores import cosseno, vetor_frase


def pontuar_semantica(vetores, base, consulta):
    consulta[:] = [token for token in consulta if token in vetores]
    return [cosseno(vetor_frase(vetores, p), vetor_frase(vetores, consulta)) for p in base]

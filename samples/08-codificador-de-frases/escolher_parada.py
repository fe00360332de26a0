import math

import numpy as np
import itertools
import pandas as pd


# %% right: as the text teaches
def escolher_parada(historico, paciencia):
    melhor, recorde, seguidas = 0, -math.inf, 0
    for i, valor in enumerate(historico):
        if valor > recorde:
            melhor, recorde, seguidas = i, valor, 0
        else:
            seguidas += 1
        if seguidas >= paciencia:
            return melhor, i
    return melhor, len(historico) - 1


# %% right: argmax of each prefix
def escolher_parada(historico, paciencia):
    for fim in range(len(historico)):
        melhor = np.argmax(historico[: fim + 1])
        if fim - melhor >= paciencia:
            break
    return np.array([melhor, fim])


# %% right: jumps from record to record
def escolher_parada(historico, paciencia, m=0):
    janela = range(m + 1, min(m + paciencia + 1, len(historico)))
    for i in janela:
        if historico[i] > historico[m]:
            return escolher_parada(historico, paciencia, i)
    return [m, max(janela, default=m)]


# %% right: prefix argmax returning NumPy integers
def escolher_parada(historico, paciencia):
    for fim in np.arange(len(historico)):
        melhor = np.argmax(historico[: fim + 1])
        if fim - melhor >= paciencia:
            break
    return melhor, fim


# %% right: substring search in a record string
def escolher_parada(historico, paciencia):
    maximos = list(itertools.accumulate(historico, max))
    marcas = "R" + "".join("R" if y > x else "." for x, y in zip(maximos, maximos[1:]))
    inicio = marcas.find("." * paciencia)
    return (marcas.rindex("R"), len(marcas) - 1) if inicio < 0 else (inicio - 1, inicio + paciencia - 1)


# %% right: pandas cumulative maximum and cumcount
def escolher_parada(historico, paciencia):
    serie = pd.Series(historico, dtype=float)
    espera = serie.groupby(serie.cummax()).cumcount()
    fim = min(espera.index[espera == paciencia], default=len(serie) - 1)
    return serie.loc[:fim].idxmax(), fim


# %% right: recursion from record to record
def escolher_parada(historico, paciencia, recorde=0):
    limite = min(recorde + paciencia, len(historico) - 1)
    for i in range(recorde + 1, limite + 1):
        if historico[i] > historico[recorde]:
            return escolher_parada(historico, paciencia, i)
    return recorde, limite


# %% wrong: a tie counts as a record
# diagnosis: Ou o empate contou como recorde
def escolher_parada(historico, paciencia):
    melhor, recorde, seguidas = 0, -math.inf, 0
    for i, valor in enumerate(historico):
        if valor >= recorde:
            melhor, recorde, seguidas = i, valor, 0
        else:
            seguidas += 1
        if seguidas >= paciencia:
            return melhor, i
    return melhor, len(historico) - 1


# %% wrong: stops one early
# diagnosis: O treino parou uma avaliação cedo demais
def escolher_parada(historico, paciencia):
    melhor, recorde, seguidas = 0, -math.inf, 0
    for i, valor in enumerate(historico):
        if valor > recorde:
            melhor, recorde, seguidas = i, valor, 0
        else:
            seguidas += 1
        if seguidas >= max(paciencia - 1, 1):
            return melhor, i
    return melhor, len(historico) - 1


# %% wrong: the count is never reset
# diagnosis: A contagem de avaliações sem recorde volta a 0 a cada recorde
def escolher_parada(historico, paciencia):
    melhor, recorde, seguidas = 0, -math.inf, 0
    for i, valor in enumerate(historico):
        if valor > recorde:
            melhor, recorde = i, valor
        else:
            seguidas += 1
        if seguidas >= paciencia:
            return melhor, i
    return melhor, len(historico) - 1


# %% wrong: the best of the whole history
# diagnosis: A melhor avaliação deve estar entre as vistas até a parada
def escolher_parada(historico, paciencia):
    melhor, recorde, seguidas = 0, -math.inf, 0
    for i, valor in enumerate(historico):
        if valor > recorde:
            melhor, recorde, seguidas = i, valor, 0
        else:
            seguidas += 1
        if seguidas >= paciencia:
            return historico.index(max(historico)), i
    return melhor, len(historico) - 1


# %% wrong: swapped
# diagnosis: Os índices vieram trocados
def escolher_parada(historico, paciencia):
    melhor, recorde, seguidas = 0, -math.inf, 0
    for i, valor in enumerate(historico):
        if valor > recorde:
            melhor, recorde, seguidas = i, valor, 0
        else:
            seguidas += 1
        if seguidas >= paciencia:
            return i, melhor
    return melhor, len(historico) - 1


# %% wrong: value for index
# diagnosis: Devolva o índice da melhor avaliação
def escolher_parada(historico, paciencia):
    melhor, recorde, seguidas = 0, -math.inf, 0
    for i, valor in enumerate(historico):
        if valor > recorde:
            melhor, recorde, seguidas = i, valor, 0
        else:
            seguidas += 1
        if seguidas >= paciencia:
            return recorde, i
    return melhor, len(historico) - 1


# %% wrong: past the end
# diagnosis: O último índice de uma lista é o tamanho dela menos 1
def escolher_parada(historico, paciencia):
    melhor, recorde, seguidas = 0, -math.inf, 0
    for i, valor in enumerate(historico):
        if valor > recorde:
            melhor, recorde, seguidas = i, valor, 0
        else:
            seguidas += 1
        if seguidas >= paciencia:
            return melhor, i
    return melhor, len(historico)


# %% wrong: stops one late
def escolher_parada(historico, paciencia):
    melhor, recorde, seguidas = 0, -math.inf, 0
    for i, valor in enumerate(historico):
        if valor > recorde:
            melhor, recorde, seguidas = i, valor, 0
        else:
            seguidas += 1
        if seguidas > paciencia:
            return melhor, i
    return melhor, len(historico) - 1


# %% wrong: the record starts at zero
def escolher_parada(historico, paciencia):
    melhor, recorde, seguidas = 0, 0, 0
    for i, valor in enumerate(historico):
        if valor > recorde:
            melhor, recorde, seguidas = i, valor, 0
        else:
            seguidas += 1
        if seguidas >= paciencia:
            return melhor, i
    return melhor, len(historico) - 1


# %% wrong: compared with the previous value
def escolher_parada(historico, paciencia):
    melhor, _recorde, seguidas = 0, -math.inf, 0
    for i, valor in enumerate(historico):
        if i == 0 or valor > historico[i - 1]:
            melhor, _recorde, seguidas = i, valor, 0
        else:
            seguidas += 1
        if seguidas >= paciencia:
            return melhor, i
    return melhor, len(historico) - 1


# %% wrong: counter is not reset after a record
def escolher_parada(historico, paciencia):
    melhor, espera = 0, 0
    for i in range(1, len(historico)):
        if historico[i] > historico[melhor]:
            melhor = i
        else:
            espera += 1
        if espera == paciencia:
            return melhor, i
    return melhor, len(historico) - 1


# %% wrong: best index includes unseen evaluations
def escolher_parada(historico, paciencia):
    melhor, espera = 0, 0
    for i in range(1, len(historico)):
        if historico[i] > historico[melhor]:
            melhor, espera = i, 0
        else:
            espera += 1
        if espera == paciencia:
            return int(np.argmax(historico)), i
    return melhor, len(historico) - 1


# %% wrong: ignores improvements below a tolerance
def escolher_parada(historico, paciencia):
    melhor, espera = 0, 0
    for i in range(1, len(historico)):
        if historico[i] > historico[melhor] + 1e-6:
            melhor, espera = i, 0
        else:
            espera += 1
        if espera == paciencia:
            return melhor, i
    return melhor, len(historico) - 1


# %% wrong: initial best value of zero breaks negative histories
def escolher_parada(historico, paciencia):
    melhor, recorde = 0, 0.0
    for i, valor in enumerate(historico):
        if valor > recorde:
            melhor, recorde = i, valor
        if i - melhor == paciencia:
            break
    return melhor, i

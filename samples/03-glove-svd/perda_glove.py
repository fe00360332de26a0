import math

import numpy as np


# %% right: a loop over the entries
def perda_glove(coocorrencia, w, c, vies_w, vies_c, x_max, alfa):
    parcelas = []
    for (i, j), x in np.ndenumerate(coocorrencia):
        if x > 0:
            peso = min(1, (x / x_max) ** alfa)
            erro = w[i] @ c[j] + vies_w[i] + vies_c[j] - math.log(x)
            parcelas.append(peso * erro**2)
    return sum(parcelas)


# %% right: whole arrays in float32, renamed parameters
def perda_glove(x, u, v, b, d, teto, a):
    x, u, v, b, d = (m.astype(np.float32) for m in (x, u, v, b, d))
    erros = u @ v.T + b[:, None] + d - np.log(np.where(x > 0, x, 1))
    return ((np.minimum(x, teto) / teto) ** a * erros**2).sum()


# %% right: plain lists, the weight in two branches, with a print
def perda_glove(coocorrencia, w, c, vies_w, vies_c, x_max, alfa):
    total = 0
    for linha, u, b in zip(coocorrencia.tolist(), w.tolist(), vies_w.tolist()):
        for x, v, d in zip(linha, c.tolist(), vies_c.tolist()):
            if x:
                erro = math.log(x) - b - d - sum(p * q for p, q in zip(u, v))
                total += erro * erro * (1 if x >= x_max else math.pow(x / x_max, alfa))
    print("perda:", total)
    return total


# %% right: nansum, with NumPy's warnings
def perda_glove(coocorrencia, w, c, vies_w, vies_c, x_max, alfa):
    erros = np.einsum("id,jd->ij", w, c) + np.add.outer(vies_w, vies_c) - np.log(coocorrencia)
    return np.nansum(np.clip(coocorrencia / x_max, 0, 1) ** alfa * erros**2)


# %% wrong: weight not capped
# diagnosis: passou de 1
def perda_glove(coocorrencia, w, c, vies_w, vies_c, x_max, alfa):
    parcelas = []
    for (i, j), x in np.ndenumerate(coocorrencia):
        if x > 0:
            peso = (x / x_max) ** alfa
            erro = w[i] @ c[j] + vies_w[i] + vies_c[j] - math.log(x)
            parcelas.append(peso * erro**2)
    return sum(parcelas)


# %% wrong: no weight
# diagnosis: pelo seu peso
def perda_glove(coocorrencia, w, c, vies_w, vies_c, x_max, alfa):
    parcelas = []
    for (i, j), x in np.ndenumerate(coocorrencia):
        if x > 0:
            peso = 1
            erro = w[i] @ c[j] + vies_w[i] + vies_c[j] - math.log(x)
            parcelas.append(peso * erro**2)
    return sum(parcelas)


# %% wrong: max for min
# diagnosis: pesos valeram 1
def perda_glove(coocorrencia, w, c, vies_w, vies_c, x_max, alfa):
    parcelas = []
    for (i, j), x in np.ndenumerate(coocorrencia):
        if x > 0:
            peso = max(1, (x / x_max) ** alfa)
            erro = w[i] @ c[j] + vies_w[i] + vies_c[j] - math.log(x)
            parcelas.append(peso * erro**2)
    return sum(parcelas)


# %% wrong: alfa fixed at 0.75
def perda_glove(coocorrencia, w, c, vies_w, vies_c, x_max, alfa):
    parcelas = []
    for (i, j), x in np.ndenumerate(coocorrencia):
        if x > 0:
            peso = min(1, (x / x_max) ** 0.75)
            erro = w[i] @ c[j] + vies_w[i] + vies_c[j] - math.log(x)
            parcelas.append(peso * erro**2)
    return sum(parcelas)


# %% wrong: x_max fixed at 100
def perda_glove(coocorrencia, w, c, vies_w, vies_c, x_max, alfa):
    parcelas = []
    for (i, j), x in np.ndenumerate(coocorrencia):
        if x > 0:
            peso = min(1, (x / 100) ** alfa)
            erro = w[i] @ c[j] + vies_w[i] + vies_c[j] - math.log(x)
            parcelas.append(peso * erro**2)
    return sum(parcelas)


# %% wrong: power on x_max alone
def perda_glove(coocorrencia, w, c, vies_w, vies_c, x_max, alfa):
    parcelas = []
    for (i, j), x in np.ndenumerate(coocorrencia):
        if x > 0:
            peso = min(1, x / x_max**alfa)
            erro = w[i] @ c[j] + vies_w[i] + vies_c[j] - math.log(x)
            parcelas.append(peso * erro**2)
    return sum(parcelas)


# %% wrong: weight squared too
def perda_glove(coocorrencia, w, c, vies_w, vies_c, x_max, alfa):
    parcelas = []
    for (i, j), x in np.ndenumerate(coocorrencia):
        if x > 0:
            peso = min(1, (x / x_max) ** alfa)
            erro = w[i] @ c[j] + vies_w[i] + vies_c[j] - math.log(x)
            parcelas.append((peso * erro) ** 2)
    return sum(parcelas)


# %% wrong: error not squared
def perda_glove(coocorrencia, w, c, vies_w, vies_c, x_max, alfa):
    parcelas = []
    for (i, j), x in np.ndenumerate(coocorrencia):
        if x > 0:
            peso = min(1, (x / x_max) ** alfa)
            erro = w[i] @ c[j] + vies_w[i] + vies_c[j] - math.log(x)
            parcelas.append(peso * abs(erro))
    return sum(parcelas)


# %% wrong: mean for sum
# diagnosis: tirou a média
def perda_glove(coocorrencia, w, c, vies_w, vies_c, x_max, alfa):
    parcelas = []
    for (i, j), x in np.ndenumerate(coocorrencia):
        if x > 0:
            peso = min(1, (x / x_max) ** alfa)
            erro = w[i] @ c[j] + vies_w[i] + vies_c[j] - math.log(x)
            parcelas.append(peso * erro**2)
    return sum(parcelas) / max(len(parcelas), 1)


# %% wrong: halved
def perda_glove(coocorrencia, w, c, vies_w, vies_c, x_max, alfa):
    parcelas = []
    for (i, j), x in np.ndenumerate(coocorrencia):
        if x > 0:
            peso = min(1, (x / x_max) ** alfa)
            erro = w[i] @ c[j] + vies_w[i] + vies_c[j] - math.log(x)
            parcelas.append(peso * erro**2)
    return sum(parcelas) / 2


# %% wrong: ln(1 + x)
# diagnosis: ln(1 + x)
def perda_glove(coocorrencia, w, c, vies_w, vies_c, x_max, alfa):
    parcelas = []
    for (i, j), x in np.ndenumerate(coocorrencia):
        if x > 0:
            peso = min(1, (x / x_max) ** alfa)
            erro = w[i] @ c[j] + vies_w[i] + vies_c[j] - math.log(1 + x)
            parcelas.append(peso * erro**2)
    return sum(parcelas)


# %% wrong: base 10
def perda_glove(coocorrencia, w, c, vies_w, vies_c, x_max, alfa):
    parcelas = []
    for (i, j), x in np.ndenumerate(coocorrencia):
        if x > 0:
            peso = min(1, (x / x_max) ** alfa)
            erro = w[i] @ c[j] + vies_w[i] + vies_c[j] - math.log10(x)
            parcelas.append(peso * erro**2)
    return sum(parcelas)


# %% wrong: no biases
# diagnosis: vieses ficaram fora
def perda_glove(coocorrencia, w, c, vies_w, vies_c, x_max, alfa):
    parcelas = []
    for (i, j), x in np.ndenumerate(coocorrencia):
        if x > 0:
            peso = min(1, (x / x_max) ** alfa)
            erro = w[i] @ c[j] - math.log(x)
            parcelas.append(peso * erro**2)
    return sum(parcelas)


# %% wrong: context bias by row
def perda_glove(coocorrencia, w, c, vies_w, vies_c, x_max, alfa):
    parcelas = []
    for (i, j), x in np.ndenumerate(coocorrencia):
        if x > 0:
            peso = min(1, (x / x_max) ** alfa)
            erro = w[i] @ c[j] + vies_w[i] + vies_c[i] - math.log(x)
            parcelas.append(peso * erro**2)
    return sum(parcelas)


# %% wrong: w on both sides
def perda_glove(coocorrencia, w, c, vies_w, vies_c, x_max, alfa):
    parcelas = []
    for (i, j), x in np.ndenumerate(coocorrencia):
        if x > 0:
            peso = min(1, (x / x_max) ** alfa)
            erro = w[i] @ w[j] + vies_w[i] + vies_c[j] - math.log(x)
            parcelas.append(peso * erro**2)
    return sum(parcelas)


# %% wrong: upper triangle only
def perda_glove(coocorrencia, w, c, vies_w, vies_c, x_max, alfa):
    parcelas = []
    for (i, j), x in np.ndenumerate(coocorrencia):
        if x > 0 and j >= i:
            peso = min(1, (x / x_max) ** alfa)
            erro = w[i] @ c[j] + vies_w[i] + vies_c[j] - math.log(x)
            parcelas.append(peso * erro**2)
    return sum(parcelas)


# %% wrong: diagonal skipped
def perda_glove(coocorrencia, w, c, vies_w, vies_c, x_max, alfa):
    parcelas = []
    for (i, j), x in np.ndenumerate(coocorrencia):
        if x > 0 and i != j:
            peso = min(1, (x / x_max) ** alfa)
            erro = w[i] @ c[j] + vies_w[i] + vies_c[j] - math.log(x)
            parcelas.append(peso * erro**2)
    return sum(parcelas)


# %% wrong: entries below one skipped
def perda_glove(coocorrencia, w, c, vies_w, vies_c, x_max, alfa):
    parcelas = []
    for (i, j), x in np.ndenumerate(coocorrencia):
        if x >= 1:
            peso = min(1, (x / x_max) ** alfa)
            erro = w[i] @ c[j] + vies_w[i] + vies_c[j] - math.log(x)
            parcelas.append(peso * erro**2)
    return sum(parcelas)


# %% wrong: the count capped inside the logarithm too
def perda_glove(coocorrencia, w, c, vies_w, vies_c, x_max, alfa):
    parcelas = []
    for (i, j), x in np.ndenumerate(coocorrencia):
        if x > 0:
            peso = min(1, (x / x_max) ** alfa)
            erro = w[i] @ c[j] + vies_w[i] + vies_c[j] - math.log(min(x, x_max))
            parcelas.append(peso * erro**2)
    return sum(parcelas)


# %% wrong: NaN from the zeros
# diagnosis: nan ou inf
def perda_glove(coocorrencia, w, c, vies_w, vies_c, x_max, alfa):
    parcelas = []
    for (i, j), x in np.ndenumerate(coocorrencia):
        if x >= 0:
            peso = min(1, (x / x_max) ** alfa)
            erro = w[i] @ c[j] + vies_w[i] + vies_c[j] - np.log(x)
            parcelas.append(peso * erro**2)
    return sum(parcelas)


# %% wrong: raises when every entry is zero
def perda_glove(coocorrencia, w, c, vies_w, vies_c, x_max, alfa):
    parcelas = []
    for (i, j), x in np.ndenumerate(coocorrencia):
        if x > 0:
            peso = min(1, (x / x_max) ** alfa)
            erro = w[i] @ c[j] + vies_w[i] + vies_c[j] - math.log(x)
            parcelas.append(peso * erro**2)
    return sum(parcelas[1:], parcelas[0])


# %% wrong: rounded
def perda_glove(coocorrencia, w, c, vies_w, vies_c, x_max, alfa):
    parcelas = []
    for (i, j), x in np.ndenumerate(coocorrencia):
        if x > 0:
            peso = min(1, (x / x_max) ** alfa)
            erro = w[i] @ c[j] + vies_w[i] + vies_c[j] - math.log(x)
            parcelas.append(peso * erro**2)
    return round(sum(parcelas), 2)


# %% wrong: argument changed: zeros replaced by ones
# diagnosis: alterou um argumento
def perda_glove(coocorrencia, w, c, vies_w, vies_c, x_max, alfa):
    parcelas = []
    for (i, j), x in np.ndenumerate(coocorrencia):
        if x > 0:
            peso = min(1, (x / x_max) ** alfa)
            erro = w[i] @ c[j] + vies_w[i] + vies_c[j] - math.log(x)
            parcelas.append(peso * erro**2)
    coocorrencia[coocorrencia == 0] = 1
    return sum(parcelas)


# %% wrong: real biases added in place to an integer product
import numpy as np


def perda_glove(x, w, c, vies_w, vies_c, x_max, alfa):
    previsao = w @ c.T
    previsao += vies_w[:, None] + vies_c
    return np.sum(np.minimum(1, (x[x > 0] / x_max) ** alfa) * (previsao[x > 0] - np.log(x[x > 0])) ** 2)

import numpy as np
import itertools
from collections import Counter
import pandas as pd


# %% right: as the text teaches
def atualizar_tabela(tabela, frases, gradientes, taxa):
    nova = tabela.copy()
    for i, frase in enumerate(frases):
        for j in frase:
            nova[j] -= taxa * gradientes[i] / len(frase)
    return nova


# %% right: np.add.at
def atualizar_tabela(tabela, frases, gradientes, taxa):
    total = np.zeros_like(tabela)
    for frase, g in zip(frases, gradientes):
        if frase:
            np.add.at(total, frase, g / len(frase))
    return tabela - taxa * total


# %% right: a matrix product
def atualizar_tabela(tabela, frases, gradientes, taxa):
    m = [np.bincount(np.array(f, dtype=int), minlength=len(tabela)) / max(len(f), 1) for f in frases]
    return (tabela - taxa * np.transpose(m) @ gradientes).tolist()


# %% right: dense occurrence matrix
def atualizar_tabela(tabela, frases, gradientes, taxa):
    pesos = np.zeros((len(tabela), len(frases)))
    for i, frase in enumerate(frases):
        if len(frase):
            pesos[:, i] = np.bincount(frase, minlength=len(tabela)) / len(frase)
    return tabela - taxa * pesos @ gradientes


# %% right: one unbuffered subtraction
def atualizar_tabela(tabela, frases, gradientes, taxa):
    tamanhos = np.array([len(f) for f in frases], dtype=int)
    origem = np.repeat(np.arange(len(frases)), tamanhos)
    nova = np.array(tabela, dtype=np.float64)
    np.subtract.at(
        nova,
        np.fromiter(itertools.chain(*frases), dtype=int),
        taxa * gradientes[origem] / tamanhos[origem, None],
    )
    return nova


# %% right: pandas groupby of row updates
def atualizar_tabela(tabela, frases, gradientes, taxa):
    indices = [j for frase in frases for j in frase]
    if not indices:
        return tabela + 0.0
    passos = pd.DataFrame(
        np.array([g / len(f) for f, g in zip(frases, gradientes) for _ in f]), index=indices
    )
    return tabela - taxa * passos.groupby(level=0).sum().reindex(range(len(tabela)), fill_value=0).to_numpy()


# %% right: Counter and a rebuilt list of rows
def atualizar_tabela(tabela, frases, gradientes, taxa):
    linhas = list(tabela)
    for i, frase in enumerate(frases):
        for indice, vezes in Counter(frase).most_common():
            linhas[indice] = linhas[indice] - gradientes[i] * (vezes / len(frase) * taxa)
    return np.vstack(linhas)


# %% wrong: sign
# diagnosis: O sinal está trocado
def atualizar_tabela(tabela, frases, gradientes, taxa):
    nova = tabela.copy()
    for i, frase in enumerate(frases):
        for j in frase:
            nova[j] += taxa * gradientes[i] / len(frase)
    return nova


# %% wrong: no learning rate
# diagnosis: Parece que faltou multiplicar pela taxa
def atualizar_tabela(tabela, frases, gradientes, taxa):
    nova = tabela.copy()
    for i, frase in enumerate(frases):
        for j in frase:
            nova[j] -= gradientes[i] / len(frase)
    return nova


# %% wrong: not divided by the length
# diagnosis: Parece que faltou dividir pelo tamanho da frase
def atualizar_tabela(tabela, frases, gradientes, taxa):
    nova = tabela.copy()
    for i, frase in enumerate(frases):
        for j in frase:
            nova[j] -= taxa * gradientes[i]
    return nova


# %% wrong: repeats counted once
# diagnosis: Um índice repetido na frase contou uma vez só
def atualizar_tabela(tabela, frases, gradientes, taxa):
    nova = tabela.copy()
    for i, frase in enumerate(frases):
        for j in set(frase):
            nova[j] -= taxa * gradientes[i] / len(frase)
    return nova


# %% wrong: return inside the loop
# diagnosis: Só a primeira volta do laço contou
def atualizar_tabela(tabela, frases, gradientes, taxa):
    nova = tabela.copy()
    for i, frase in enumerate(frases):
        for j in frase:
            nova[j] -= taxa * gradientes[i] / len(frase)
        return nova


# %% wrong: updates overwritten
# diagnosis: Cada desconto apagou o anterior
def atualizar_tabela(tabela, frases, gradientes, taxa):
    nova = tabela.copy()
    for i, frase in enumerate(frases):
        for j in frase:
            nova[j] = tabela[j] - taxa * gradientes[i] / len(frase)
    return nova


# %% wrong: argument changed
def atualizar_tabela(tabela, frases, gradientes, taxa):
    nova = tabela
    for i, frase in enumerate(frases):
        for j in frase:
            nova[j] -= taxa * gradientes[i] / len(frase)
    return nova


# %% wrong: divided by the distinct indices
def atualizar_tabela(tabela, frases, gradientes, taxa):
    nova = tabela.copy()
    for i, frase in enumerate(frases):
        for j in frase:
            nova[j] -= taxa * gradientes[i] / len(set(frase))
    return nova


# %% wrong: empty sentences shift the gradients
def atualizar_tabela(tabela, frases, gradientes, taxa):
    nova = tabela.copy()
    for i, frase in enumerate(filter(None, frases)):
        for j in frase:
            nova[j] -= taxa * gradientes[i] / len(frase)
    return nova


# %% wrong: fancy indexing counts a repeated index once
def atualizar_tabela(tabela, frases, gradientes, taxa):
    nova = tabela.copy()
    for frase, gradiente in zip(frases, gradientes):
        if len(frase):
            nova[frase] -= taxa * gradiente / len(frase)
    return nova


# %% wrong: modifies the table argument
def atualizar_tabela(tabela, frases, gradientes, taxa):
    nova = tabela[:]
    for frase, gradiente in zip(frases, gradientes):
        for indice in frase:
            nova[indice] -= taxa * gradiente / len(frase)
    return nova


# %% wrong: filtering empty sentences misaligns the gradients
def atualizar_tabela(tabela, frases, gradientes, taxa):
    nova = tabela.copy()
    for frase, gradiente in zip([f for f in frases if len(f)], gradientes):
        for indice in frase:
            nova[indice] -= taxa * gradiente / len(frase)
    return nova


# %% wrong: divides by the number of distinct indices
def atualizar_tabela(tabela, frases, gradientes, taxa):
    nova = tabela.copy()
    for frase, gradiente in zip(frases, gradientes):
        for indice in frase:
            nova[indice] -= taxa * gradiente / len(set(frase))
    return nova


# %% wrong: scales the gradients argument in place
def atualizar_tabela(tabela, frases, gradientes, taxa):
    nova = tabela.copy()
    for frase, gradiente in zip(frases, gradientes):
        gradiente *= taxa / max(1, len(frase))
        for indice in frase:
            nova[indice] -= gradiente
    return nova

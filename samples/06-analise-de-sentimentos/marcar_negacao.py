import itertools
import numpy as np
import pandas as pd


# %% right: a flag
def marcar_negacao(tokens):
    saida, aberta = [], False
    for t in tokens:
        if t in ("não", "nem", "nunca", "jamais", "sem"):
            aberta = True
            saida.append(t)
        elif t in (".", ",", ";", ":", "!", "?", "mas"):
            aberta = False
            saida.append(t)
        else:
            saida.append("NÃO_" + t if aberta else t)
    return saida


# %% right: backward search
def marcar_negacao(tokens):
    efeito = dict.fromkeys("não nem nunca jamais sem".split(), "NÃO_") | dict.fromkeys([*".,;:!?", "mas"], "")
    return [
        t if t in efeito else next((efeito[a] for a in tokens[:i][::-1] if a in efeito), "") + t
        for i, t in enumerate(tokens)
    ]


# %% right: backward search for the nearest control token
def marcar_negacao(tokens):
    negadores = "não nem nunca jamais sem".split()
    especiais = negadores + list(".,;:!?") + ["mas"]

    def buscar_especial(i):
        return next((tokens[j] for j in range(i, -1, -1) if tokens[j] in especiais), None)

    return [
        f"NÃO_{t}" if t not in especiais and buscar_especial(i) in negadores else t
        for i, t in enumerate(tokens)
    ]


# %% right: pandas forward fill
def marcar_negacao(tokens):
    estados = {
        **dict.fromkeys(["não", "nem", "nunca", "jamais", "sem"], 1.0),
        **dict.fromkeys([*".,;:!?", "mas"], 0.0),
    }
    serie = pd.Series([estados.get(t, np.nan) for t in tokens], dtype=float)
    marcados = serie.isna() & serie.ffill().eq(1)
    return ["NÃO_" * int(m) + t for t, m in zip(tokens, marcados)]


# %% right: itertools accumulate with a global transition table
PREFIXO_APOS = {t: "NÃO_" for t in ["não", "nem", "nunca", "jamais", "sem"]} | {
    t: "" for t in [*".,;:!?", "mas"]
}


def marcar_negacao(tokens):
    prefixos = itertools.accumulate(tokens, lambda atual, t: PREFIXO_APOS.get(t, atual), initial="")
    return [t if t in PREFIXO_APOS else p + t for p, t in zip(prefixos, tokens)]


# %% right: groupby into clauses, with debug prints
def marcar_negacao(tokens):
    negadores = {"não", "nem", "nunca", "jamais", "sem"}
    saida = []
    for _, grupo in itertools.groupby(tokens, lambda t: t in {*".,;:!?", "mas"}):
        trecho = list(grupo)
        inicio = min((i for i, t in enumerate(trecho) if t in negadores), default=len(trecho))
        print("clause length", len(trecho), "negation index", inicio)
        saida += trecho[:inicio] + [t if t in negadores else "NÃO_" + t for t in trecho[inicio:]]
    return saida


# %% wrong: scope never ends
# diagnosis: A negação não terminou
def marcar_negacao(tokens):
    saida, aberta = [], False
    for t in tokens:
        if t in ("não", "nem", "nunca", "jamais", "sem"):
            aberta = True
            saida.append(t)
        elif t in (".", ",", ";", ":", "!", "?", "mas"):
            saida.append(t)
        else:
            saida.append("NÃO_" + t if aberta else t)
    return saida


# %% wrong: one token only
# diagnosis: Só o primeiro token
def marcar_negacao(tokens):
    saida, aberta = [], False
    for t in tokens:
        if t in ("não", "nem", "nunca", "jamais", "sem"):
            aberta = True
            saida.append(t)
        elif t in (".", ",", ";", ":", "!", "?", "mas"):
            aberta = False
            saida.append(t)
        else:
            saida.append("NÃO_" + t if aberta else t)
            aberta = False
    return saida


# %% wrong: negator marked
# diagnosis: O próprio negador
def marcar_negacao(tokens):
    saida, aberta = [], False
    for t in tokens:
        if t in ("não", "nem", "nunca", "jamais", "sem"):
            aberta = True
            saida.append("NÃO_" + t)
        elif t in (".", ",", ";", ":", "!", "?", "mas"):
            aberta = False
            saida.append(t)
        else:
            saida.append("NÃO_" + t if aberta else t)
    return saida


# %% wrong: second negator closes the scope
def marcar_negacao(tokens):
    saida, aberta = [], False
    for t in tokens:
        if t in ("não", "nem", "nunca", "jamais", "sem"):
            aberta = not aberta
            saida.append(t)
        elif t in (".", ",", ";", ":", "!", "?", "mas"):
            aberta = False
            saida.append(t)
        else:
            saida.append("NÃO_" + t if aberta else t)
    return saida


# %% wrong: missing negator
# diagnosis: Nenhum token foi marcado
def marcar_negacao(tokens):
    saida, aberta = [], False
    for t in tokens:
        if t in ("não", "nem", "nunca", "sem"):
            aberta = True
            saida.append(t)
        elif t in (".", ",", ";", ":", "!", "?", "mas"):
            aberta = False
            saida.append(t)
        else:
            saida.append("NÃO_" + t if aberta else t)
    return saida


# %% wrong: substring test
def marcar_negacao(tokens):
    saida, aberta = [], False
    for t in tokens:
        if t in ("não", "nem", "nunca", "jamais", "sem"):
            aberta = True
            saida.append(t)
        elif t in ".,;:!?mas":
            aberta = False
            saida.append(t)
        else:
            saida.append("NÃO_" + t if aberta else t)
    return saida


# %% wrong: a second negator closes the negation
def marcar_negacao(tokens):
    saida = []
    negando = False
    for token in tokens:
        if token in ("não", "nem", "nunca", "jamais", "sem"):
            negando = not negando
            saida.append(token)
        elif token in (".", ",", ";", ":", "!", "?", "mas"):
            negando = False
            saida.append(token)
        else:
            saida.append("NÃO_" + token if negando else token)
    return saida


# %% wrong: substring comparison for delimiters
def marcar_negacao(tokens):
    saida = []
    negando = False
    for token in tokens:
        if token in ("não", "nem", "nunca", "jamais", "sem"):
            negando = True
            saida.append(token)
        elif token in ".,;:!?mas":
            negando = False
            saida.append(token)
        else:
            saida.append("NÃO_" + token if negando else token)
    return saida


# %% wrong: prefixes a negator inside an open negation
def marcar_negacao(tokens):
    saida = []
    negando = False
    for token in tokens:
        if token in ("não", "nem", "nunca", "jamais", "sem"):
            saida.append("NÃO_" + token if negando else token)
            negando = True
        elif token in (".", ",", ";", ":", "!", "?", "mas"):
            negando = False
            saida.append(token)
        else:
            saida.append("NÃO_" + token if negando else token)
    return saida


# %% wrong: any punctuation token closes the negation
def marcar_negacao(tokens):
    saida = []
    negando = False
    for token in tokens:
        if token in ("não", "nem", "nunca", "jamais", "sem"):
            negando = True
            saida.append(token)
        elif token == "mas" or not any(letra.isalnum() for letra in token):
            negando = False
            saida.append(token)
        else:
            saida.append("NÃO_" + token if negando else token)
    return saida


# %% wrong: colon is missing from the delimiters
def marcar_negacao(tokens):
    saida = []
    negando = False
    for token in tokens:
        if token in ("não", "nem", "nunca", "jamais", "sem"):
            negando = True
            saida.append(token)
        elif token in (".", ",", ";", "!", "?", "mas"):
            negando = False
            saida.append(token)
        else:
            saida.append("NÃO_" + token if negando else token)
    return saida

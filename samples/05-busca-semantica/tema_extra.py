# %% right: a theme from physics
def tema_extra():
    novas = [
        "Por que o metal dilata quando a temperatura sobe?",
        "Quanto calor é preciso para ferver a água?",
        "O que acontece com a pressão de um gás aquecido?",
        "Por que o gelo derrete sem mudar de temperatura?",
    ]
    return (
        "termologia",
        novas,
        ["como aquecer um líquido mais depressa", "o vapor ocupa mais volume que o gás frio"],
    )


# %% right: a theme from calculus, as a list of tuples
def tema_extra():
    novas = (
        "Quando uma série infinita converge para um número?",
        "O que acontece com os termos de uma sequência que diverge?",
        "Quantos termos preciso somar para que o erro fique pequeno?",
        "A soma da série geométrica depende da razão?",
    )
    return [
        "séries",
        novas,
        ("testar a convergência de infinitos termos", "a série harmônica diverge devagar"),
    ]


# %% right: an everyday theme, with a print
def tema_extra():
    print("culinária")
    novas = [
        "Quanto tempo o bolo fica no forno?",
        "Como sei se a água da panela ferveu?",
        "Qual a quantidade de sal para a água do macarrão?",
        "Posso trocar manteiga por óleo na receita?",
    ]
    return "culinária", novas, ["quanta farinha vai na massa do bolo", "como aquecer o leite na panela"]


# %% wrong: no questions
# diagnosis: 4 perguntas ou mais
def tema_extra():
    novas = []
    return (
        "termologia",
        novas,
        ["como aquecer um líquido mais depressa", "o vapor ocupa mais volume que o gás frio"],
    )


# %% wrong: no queries
# diagnosis: 2 consultas ou mais
def tema_extra():
    novas = [
        "Por que o metal dilata quando a temperatura sobe?",
        "Quanto calor é preciso para ferver a água?",
        "O que acontece com a pressão de um gás aquecido?",
        "Por que o gelo derrete sem mudar de temperatura?",
    ]
    return "termologia", novas, []


# %% wrong: a theme already in the bank
# diagnosis: nome diferente
def tema_extra():
    novas = [
        "Por que o metal dilata quando a temperatura sobe?",
        "Quanto calor é preciso para ferver a água?",
        "O que acontece com a pressão de um gás aquecido?",
        "Por que o gelo derrete sem mudar de temperatura?",
    ]
    return (
        "ELETRICIDADE.",
        novas,
        ["como aquecer um líquido mais depressa", "o vapor ocupa mais volume que o gás frio"],
    )


# %% wrong: one question repeated
# diagnosis: frase repetida
def tema_extra():
    novas = [
        "Por que o metal dilata quando a temperatura sobe?",
        "Quanto calor é preciso para ferver a água?",
        "O que acontece com a pressão de um gás aquecido?",
        "POR QUE O METAL DILATA QUANDO A TEMPERATURA SOBE?",
    ]
    return (
        "termologia",
        novas,
        ["como aquecer um líquido mais depressa", "o vapor ocupa mais volume que o gás frio"],
    )


# %% wrong: a question of the student's bank
# diagnosis: frase repetida
def tema_extra():
    novas = [
        "Por que o metal dilata quando a temperatura sobe?",
        "Quanto calor é preciso para ferver a água?",
        "O que acontece com a pressão de um gás aquecido?",
        "quando passa corrente, por que o fio esquenta",
    ]
    return (
        "termologia",
        novas,
        ["como aquecer um líquido mais depressa", "o vapor ocupa mais volume que o gás frio"],
    )


# %% wrong: the query is one of the questions, reordered
# diagnosis: frase repetida
def tema_extra():
    novas = [
        "Por que o metal dilata quando a temperatura sobe?",
        "Quanto calor é preciso para ferver a água?",
        "O que acontece com a pressão de um gás aquecido?",
        "Por que o gelo derrete sem mudar de temperatura?",
    ]
    return (
        "termologia",
        novas,
        ["como aquecer um líquido mais depressa", "para ferver a água, quanto calor é preciso"],
    )


# %% wrong: one query twice
# diagnosis: frase repetida
def tema_extra():
    novas = [
        "Por que o metal dilata quando a temperatura sobe?",
        "Quanto calor é preciso para ferver a água?",
        "O que acontece com a pressão de um gás aquecido?",
        "Por que o gelo derrete sem mudar de temperatura?",
    ]
    return (
        "termologia",
        novas,
        ["como aquecer um líquido mais depressa", "Como aquecer um líquido mais depressa?"],
    )


# %% wrong: a course question
# diagnosis: cópia de um texto do curso
def tema_extra():
    novas = [
        "Por que o metal dilata quando a temperatura sobe?",
        "Quanto calor é preciso para ferver a água?",
        "O que acontece com a pressão de um gás aquecido?",
        "entre temperatura e calor, qual a diferença",
    ]
    return (
        "termologia",
        novas,
        ["como aquecer um líquido mais depressa", "o vapor ocupa mais volume que o gás frio"],
    )


# %% wrong: a query of unknown words
# diagnosis: com vetor
def tema_extra():
    novas = [
        "Por que o metal dilata quando a temperatura sobe?",
        "Quanto calor é preciso para ferver a água?",
        "O que acontece com a pressão de um gás aquecido?",
        "Por que o gelo derrete sem mudar de temperatura?",
    ]
    return "termologia", novas, ["como aquecer um líquido mais depressa", "asdf qwer zxcv uiop"]


# %% wrong: the search finds an old theme
# diagnosis: não encontra o tema novo
def tema_extra():
    novas = [
        "Por que o metal dilata quando a temperatura sobe?",
        "Quanto calor é preciso para ferver a água?",
        "O que acontece com a pressão de um gás aquecido?",
        "Por que o gelo derrete sem mudar de temperatura?",
    ]
    return (
        "termologia",
        novas,
        ["como aquecer um líquido mais depressa", "qual a chance de ganhar jogando uma moeda"],
    )


# %% wrong: a win that is only a tie
# diagnosis: empate não é vitória
def tema_extra():
    novas = [
        "Por que o metal dilata quando a temperatura sobe?",
        "Quanto calor é preciso para ferver a água?",
        "O que acontece com a pressão de um gás aquecido?",
        "Por que o gelo derrete sem mudar de temperatura?",
    ]
    return "termologia", novas, ["como aquecer um líquido mais depressa", "o que é a energia de lucro"]


# %% wrong: queries left out of the answer
# diagnosis: Devolva três coisas
def tema_extra():
    return "termologia", [
        "Por que o metal dilata quando a temperatura sobe?",
        "Quanto calor é preciso para ferver a água?",
        "O que acontece com a pressão de um gás aquecido?",
        "Por que o gelo derrete sem mudar de temperatura?",
    ]

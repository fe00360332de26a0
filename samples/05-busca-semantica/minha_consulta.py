# %% right: keywords find nothing
def minha_consulta():
    return "como capturar erros sem interromper o programa", "P111"


# %% right: a list, with the id in lower case
def minha_consulta():
    return ["Como guardar uma CÓPIA de segurança?", " p239"]


# %% right: a print and variables
def minha_consulta():
    consulta = "de que jeito capturar erros no programa"
    print(consulta)
    return consulta, f"P{111}"


# %% wrong: the example copied
# diagnosis: cópia de um texto do curso
def minha_consulta():
    return "como calcular uma taxa de variação", "P013"


# %% wrong: the example disguised by case, punctuation and order
# diagnosis: cópia de um texto do curso
def minha_consulta():
    return "Variação: uma TAXA de... como calcular?!", "P013"


# %% wrong: the example padded with unknown and stop words
# diagnosis: cópia de um texto do curso
def minha_consulta():
    return "mas então como calcular uma taxa de variacao, xyz abc", "P013"


# %% wrong: a course query with words added
# diagnosis: cópia de um texto do curso
def minha_consulta():
    return (
        "qual a sintaxe do def para criar uma função que recebe argumentos e devolve valor no código",
        "P081",
    )


# %% wrong: the question itself
# diagnosis: cópia de um texto do curso
def minha_consulta():
    return "Como faço backup do banco e restauro depois?", "P239"


# %% wrong: unknown words
# diagnosis: com vetor
def minha_consulta():
    return "asdf qwer zxcv uiop", "P001"


# %% wrong: stop words alone
# diagnosis: com vetor
def minha_consulta():
    return "o que é isso de que", "P001"


# %% wrong: empty
# diagnosis: 4 palavras
def minha_consulta():
    return "", "P001"


# %% wrong: an id outside the bank
# diagnosis: não é o id
def minha_consulta():
    return "como capturar erros sem interromper o programa", "P999"


# %% wrong: semantic search misses
# diagnosis: semântica não acerta
def minha_consulta():
    return "como achar o comprimento de uma seta", "P075"


# %% wrong: keywords are right too
# diagnosis: também acerta
def minha_consulta():
    return "explique o teorema do confronto com um exemplo", "P006"


# %% wrong: keywords lose only the tie-break
# diagnosis: divide o primeiro lugar
def minha_consulta():
    return "como recuperar uma cópia do banco após uma falha", "P239"


# %% wrong: the semantic win is only a tie
# diagnosis: empata com outra
def minha_consulta():
    return "o que é a corda de diagrama", "P174"


# %% wrong: the query alone
# diagnosis: Devolva dois textos
def minha_consulta():
    return "como capturar erros sem interromper o programa"

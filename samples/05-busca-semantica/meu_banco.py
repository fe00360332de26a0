# %% right: three themes of four
def meu_banco():
    return {
        "geometria": [
            "Como calculo a área de um triângulo?",
            "Qual é a distância entre dois pontos do plano?",
            "O que o raio diz sobre o círculo?",
            "Quando duas retas são paralelas?",
        ],
        "movimento": [
            "Quanto tempo uma pedra leva para cair?",
            "Como a velocidade muda numa subida?",
            "Por que o carro derrapa na curva?",
            "O que faz um pêndulo parar de oscilar?",
        ],
        "SQL": [
            "Como faço uma consulta com filtro em SQL?",
            "Como apago uma tabela inteira?",
            "O que é uma coluna obrigatória?",
            "Como junto dados de clientes e pedidos?",
        ],
    }


# %% right: tuples, a print and one more question
def meu_banco():
    banco = {
        "geometria": [
            "Como calculo a área de um triângulo?",
            "Qual é a distância entre dois pontos do plano?",
            "O que o raio diz sobre o círculo?",
            "Quando duas retas são paralelas?",
        ],
        "movimento": [
            "Quanto tempo uma pedra leva para cair?",
            "Como a velocidade muda numa subida?",
            "Por que o carro derrapa na curva?",
            "O que faz um pêndulo parar de oscilar?",
        ],
        "SQL": [
            "Como faço uma consulta com filtro em SQL?",
            "Como apago uma tabela inteira?",
            "O que é uma coluna obrigatória?",
            "Como junto dados de clientes e pedidos?",
        ],
    }
    banco = {tema: tuple(perguntas) for tema, perguntas in banco.items()}
    banco["SQL"] += ("Quem pode alterar a senha de um usuário?",)
    print(banco)
    return banco


# %% right: built from pairs, in capitals
def meu_banco():
    pares = [
        ["geometria", "COMO CALCULO A ÁREA DE UM TRIÂNGULO?"],
        ["geometria", "QUAL É A DISTÂNCIA ENTRE DOIS PONTOS DO PLANO?"],
        ["geometria", "O QUE O RAIO DIZ SOBRE O CÍRCULO?"],
        ["geometria", "QUANDO DUAS RETAS SÃO PARALELAS?"],
        ["movimento", "QUANTO TEMPO UMA PEDRA LEVA PARA CAIR?"],
        ["movimento", "COMO A VELOCIDADE MUDA NUMA SUBIDA?"],
        ["movimento", "POR QUE O CARRO DERRAPA NA CURVA?"],
        ["movimento", "O QUE FAZ UM PÊNDULO PARAR DE OSCILAR?"],
        ["SQL", "COMO FAÇO UMA CONSULTA COM FILTRO EM SQL?"],
        ["SQL", "COMO APAGO UMA TABELA INTEIRA?"],
        ["SQL", "O QUE É UMA COLUNA OBRIGATÓRIA?"],
        ["SQL", "COMO JUNTO DADOS DE CLIENTES E PEDIDOS?"],
    ]
    banco = {}
    for tema, pergunta in pares:
        banco.setdefault(tema, []).append(pergunta)
    return banco


# %% wrong: empty
# diagnosis: 3 temas ou mais
def meu_banco():
    return {}


# %% wrong: themes with no questions
# diagnosis: precisa de 4 ou mais
def meu_banco():
    return {"geometria": [], "movimento": [], "SQL": []}


# %% wrong: two themes
# diagnosis: 3 temas ou mais
def meu_banco():
    return {
        "geometria": [
            "Como calculo a área de um triângulo?",
            "Qual é a distância entre dois pontos do plano?",
            "O que o raio diz sobre o círculo?",
            "Quando duas retas são paralelas?",
        ],
        "movimento": [
            "Quanto tempo uma pedra leva para cair?",
            "Como a velocidade muda numa subida?",
            "Por que o carro derrapa na curva?",
            "O que faz um pêndulo parar de oscilar?",
        ],
    }


# %% wrong: one theme under two spellings
# diagnosis: nome diferente
def meu_banco():
    return {
        "geometria": [
            "Como calculo a área de um triângulo?",
            "Qual é a distância entre dois pontos do plano?",
            "O que o raio diz sobre o círculo?",
            "Quando duas retas são paralelas?",
        ],
        "Física": [
            "Quanto tempo uma pedra leva para cair?",
            "Como a velocidade muda numa subida?",
            "Por que o carro derrapa na curva?",
            "O que faz um pêndulo parar de oscilar?",
        ],
        "fisica!": [
            "Como faço uma consulta com filtro em SQL?",
            "Como apago uma tabela inteira?",
            "O que é uma coluna obrigatória?",
            "Como junto dados de clientes e pedidos?",
        ],
    }


# %% wrong: a theme with no name
# diagnosis: ao menos uma palavra
def meu_banco():
    return {
        "geometria": [
            "Como calculo a área de um triângulo?",
            "Qual é a distância entre dois pontos do plano?",
            "O que o raio diz sobre o círculo?",
            "Quando duas retas são paralelas?",
        ],
        "movimento": [
            "Quanto tempo uma pedra leva para cair?",
            "Como a velocidade muda numa subida?",
            "Por que o carro derrapa na curva?",
            "O que faz um pêndulo parar de oscilar?",
        ],
        " ": [
            "Como faço uma consulta com filtro em SQL?",
            "Como apago uma tabela inteira?",
            "O que é uma coluna obrigatória?",
            "Como junto dados de clientes e pedidos?",
        ],
    }


# %% wrong: one question throughout
# diagnosis: frase repetida
def meu_banco():
    return {tema: ["Como apago uma tabela inteira?"] * 4 for tema in ["um", "dois", "três"]}


# %% wrong: one question, numbered
# diagnosis: frase repetida
def meu_banco():
    temas = ["um", "dois", "três"]
    return {t: [f"Como apago a tabela {t} {i} do banco?" for i in range(4)] for t in temas}


# %% wrong: a repeat across themes, disguised by case, punctuation and order
# diagnosis: frase repetida
def meu_banco():
    return {
        "geometria": [
            "Como calculo a área de um triângulo?",
            "Qual é a distância entre dois pontos do plano?",
            "O que o raio diz sobre o círculo?",
            "Quando duas retas são paralelas?",
        ],
        "movimento": [
            "Quanto tempo uma pedra leva para cair?",
            "Como a velocidade muda numa subida?",
            "Por que o carro derrapa na curva?",
            "O que faz um pêndulo parar de oscilar?",
        ],
        "SQL": [
            "Como faço uma consulta com filtro em SQL?",
            "Como apago uma tabela inteira?",
            "O que é uma coluna obrigatória?",
            "De um TRIÂNGULO, a área: como calculo!",
        ],
    }


# %% wrong: the example copied
# diagnosis: cópia de um texto do curso
def meu_banco():
    return {
        "geometria": [
            "Como calculo a área de um triângulo?",
            "Qual é a distância entre dois pontos do plano?",
            "O que o raio diz sobre o círculo?",
            "Quando duas retas são paralelas?",
        ],
        "movimento": [
            "Quanto tempo uma pedra leva para cair?",
            "Como a velocidade muda numa subida?",
            "Por que o carro derrapa na curva?",
            "O que faz um pêndulo parar de oscilar?",
        ],
        "SQL": [
            "Como faço uma consulta com filtro em SQL?",
            "Como apago uma tabela inteira?",
            "O que é uma coluna obrigatória?",
            "como faço a derivada de uma função",
        ],
    }


# %% wrong: a course question, reordered, padded and with an accent dropped
# diagnosis: cópia de um texto do curso
def meu_banco():
    return {
        "geometria": [
            "Como calculo a área de um triângulo?",
            "Qual é a distância entre dois pontos do plano?",
            "O que o raio diz sobre o círculo?",
            "Quando duas retas são paralelas?",
        ],
        "movimento": [
            "Quanto tempo uma pedra leva para cair?",
            "Como a velocidade muda numa subida?",
            "Por que o carro derrapa na curva?",
            "O que faz um pêndulo parar de oscilar?",
        ],
        "SQL": [
            "Como faço uma consulta com filtro em SQL?",
            "Como apago uma tabela inteira?",
            "O que é uma coluna obrigatória?",
            "Em SQL, xyz, qual e o COMANDO para uma tabela criar?",
        ],
    }


# %% wrong: the course's bank sliced
# diagnosis: cópia de um texto do curso
def meu_banco():
    from apoio import ler_perguntas

    return {tema: list(grupo["pergunta"][:4]) for tema, grupo in ler_perguntas().groupby("tema")}


# %% wrong: unknown words
# diagnosis: com vetor
def meu_banco():
    return {
        "geometria": [
            "Como calculo a área de um triângulo?",
            "Qual é a distância entre dois pontos do plano?",
            "O que o raio diz sobre o círculo?",
            "Quando duas retas são paralelas?",
        ],
        "movimento": [
            "Quanto tempo uma pedra leva para cair?",
            "Como a velocidade muda numa subida?",
            "Por que o carro derrapa na curva?",
            "O que faz um pêndulo parar de oscilar?",
        ],
        "SQL": [
            "Como faço uma consulta com filtro em SQL?",
            "Como apago uma tabela inteira?",
            "O que é uma coluna obrigatória?",
            "asdf qwer zxcv uiop",
        ],
    }


# %% wrong: too short to be a question
# diagnosis: 4 palavras
def meu_banco():
    return {
        "geometria": [
            "Como calculo a área de um triângulo?",
            "Qual é a distância entre dois pontos do plano?",
            "O que o raio diz sobre o círculo?",
            "Quando duas retas são paralelas?",
        ],
        "movimento": [
            "Quanto tempo uma pedra leva para cair?",
            "Como a velocidade muda numa subida?",
            "Por que o carro derrapa na curva?",
            "O que faz um pêndulo parar de oscilar?",
        ],
        "SQL": [
            "Como faço uma consulta com filtro em SQL?",
            "Como apago uma tabela inteira?",
            "O que é uma coluna obrigatória?",
            "tabela tabela coluna coluna",
        ],
    }


# %% wrong: a flat list
# diagnosis: Devolva um dicionário
def meu_banco():
    return [
        "Como faço uma consulta com filtro em SQL?",
        "Como apago uma tabela inteira?",
        "O que é uma coluna obrigatória?",
        "Como junto dados de clientes e pedidos?",
    ]

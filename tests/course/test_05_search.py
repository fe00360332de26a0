import random
import runpy

import numpy as np
import pytest
from lessons import enter_assignment, get_prose, load_lesson
from scipy.linalg import fractional_matrix_power
from search_notebook import DIRECTORY, ROOT, run_benchmark, run_with_settings, write_excel_files
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer
from sklearn.metrics import label_ranking_average_precision_score, top_k_accuracy_score
from sklearn.metrics.pairwise import cosine_similarity

from gabarito.notebooks.solutions import load_solutions


@pytest.fixture(scope="module")
def lesson():
    return load_lesson(DIRECTORY.name)


@pytest.mark.parametrize(
    ("query", "published"),
    [("como calculo a derivada", [0.844, 0.791]), ("como asso a pizza", [0.841, 0.739])],
)
def test_published_six_question_scores(lesson, query, published):
    scores = np.array(lesson.pontuar_semantica(lesson.vetores_das_seis, lesson.seis, query.split()))
    assert lesson.ranquear(scores, 2) == [0, 1]
    assert scores[:2] == pytest.approx(published, abs=5e-4)
    assert lesson.ranquear(np.array(lesson.pontuar_palavra_chave(lesson.seis, query.split())), 2) == [0, 1]


@pytest.mark.parametrize(("variable", "count", "first_rank"), [("com_sigma", 3, 0), ("vetores", 2, 1)])
def test_rate_of_change_needs_the_corpus_to_find_derivatives(lesson, variable, count, first_rank):
    vectors = getattr(lesson, variable)
    query = lesson.conteudo("como calcular uma taxa de variação")
    assert not lesson.vetores_das_seis.keys() & query
    best = lesson.ranquear(np.array(lesson.pontuar_semantica(vectors, lesson.base, query)), 5)
    on_derivatives = [i for i in best if {"derivada", "tangente"} & set(lesson.base[i])]
    assert len(on_derivatives) == count and on_derivatives[0] == best[first_rank]
    assert all(set(query).isdisjoint(lesson.base[i]) for i in on_derivatives)


def test_trained_vectors_beat_keywords_and_the_control_by_15_points(lesson):
    right_theme = lesson.tabela["difíceis (84)", "tema"]
    rivals = right_theme[["palavras-chave", "palavras-chave, com vazias", "TF-IDF", "controle aleatório"]]
    assert right_theme["média ponderada"] >= rivals.max() + 0.15


def test_the_prose_quotes_the_table(lesson):
    everything, hard = lesson.tabela["todas (210)"], lesson.tabela["difíceis (84)"]
    quoted = [
        *hard["tema"][["média ponderada", "palavras-chave", "controle aleatório"]],
        *everything["R@1"][["média, log", "média, PPMI", "média ponderada", "modelo"]],
        everything["R@1"].max(),
    ]
    prose = get_prose(DIRECTORY.name, "leitura-da-tabela")
    assert all(f"{value:.2f}".replace(".", ",") in prose for value in quoted)
    assert set(everything.idxmax()) == {"média ponderada + modelo"}
    assert everything["tema"]["média ponderada"] > everything["tema"]["modelo"]
    for partner in ["média ponderada", "modelo branqueado"]:
        assert everything["R@1"][f"n-gramas + {partner}"] < everything["R@1"][partner]


def test_the_exponent_is_the_best_on_validation_and_assignment_3_quotes_it(lesson):
    recalls = {
        p: np.mean(lesson.notas_por_expoente[p].argmax(axis=1) == lesson.corretos) for p in (1, 0.5, 0)
    }
    assert max(recalls, key=recalls.get) == lesson.EXPOENTE
    assert all(f"em {recall:.0%} " in get_prose("03-glove-svd", "texto-mapa") for recall in recalls.values())


def test_the_test_queries_are_new_and_confirm_the_hybrid(lesson):
    assert len(set(lesson.todas) - set(lesson.consultas)) == len(lesson.divisao["teste"]) == 120
    report = lesson.relatorio
    assert set(report.idxmax()) == {"média ponderada + modelo, peso 0.5"}
    assert f"{report['teste'].max():.2f}".replace(".", ",") in get_prose(DIRECTORY.name, "contraste-texto")
    assert (report["teste"] < report["validação"])[2:].all() and lesson.por_peso["teste"].idxmax() == 0.25


def test_four_suggested_words_usually_win_the_third_task(lesson):
    with enter_assignment(DIRECTORY.name):
        from sugestoes import listar_sugestoes
    vectors, win_count = lesson.VETORES_DO_CURSO, 0
    for index in range(0, 240, 12):
        query = listar_sugestoes(vectors, lesson.BANCO_DO_CURSO, index, 4)
        scores = np.array(lesson.pontuar_semantica(vectors, lesson.BASE_DO_CURSO, query))
        assert set(query).isdisjoint(lesson.BASE_DO_CURSO[index])
        win_count += scores[index] >= np.delete(scores, index).max() + 0.001
    assert win_count >= 18


def test_football_passes_with_the_words_that_the_prose_names(lesson):
    football = [
        "Qual jogador começa com a bola?",
        "Quanto tempo dura um jogo de futebol?",
        "Qual é o tamanho oficial do campo?",
        "Como dar efeito na bola em um chute?",
    ]
    assert lesson.REGRAS.banco(lambda: lesson.meu_banco() | {"futebol": football})["futebol"] == football
    assert {"bola", "chute", "jogador", "campo", "jogo"} <= lesson.VETORES_DO_CURSO.keys()
    assert not {"pênalti", "contingência", "boxplot"} & lesson.VETORES_DO_CURSO.keys()


def test_batch_scores_are_the_graded_functions_scores(lesson):
    vocabulary, matrices = lesson.treino
    plain = dict(zip(vocabulary, matrices["média, PPMI"], strict=True))
    idf = lesson.calcular_idf(vocabulary, [lesson.conteudo(paragraph) for paragraph in lesson.corpus])
    weighted_mean = load_solutions(ROOT / "source" / "04-vetores-de-frase")["vetor_frase_ponderado"]
    questions = [weighted_mean(plain, idf, question) for question in lesson.base]
    for row in range(0, len(lesson.consultas), 30):
        query = lesson.conteudo(lesson.consultas[row])
        expected = lesson.pontuar_semantica(plain, lesson.base, query)
        assert lesson.em_lote["média, PPMI"][row] == pytest.approx(expected, abs=1e-8)
        expected = cosine_similarity([weighted_mean(plain, idf, query)], questions)[0]
        assert lesson.em_lote["média ponderada"][row] == pytest.approx(expected, abs=1e-8)


def test_truncated_svd_is_exact_when_the_rank_is_low(lesson):
    factor = np.random.default_rng(5).standard_normal((200, 12))
    matrix = factor @ factor.T
    assert abs(lesson.svd_truncada(matrix, 8)) == pytest.approx(abs(lesson.vetores_svd(matrix, 8)), abs=1e-6)


def test_truncated_svd_keeps_what_the_exact_one_keeps_of_the_corpus(lesson):
    documents = [lesson.conteudo(paragraph) for paragraph in lesson.corpus]
    ppmi = lesson.ponderar_ppmi(lesson.matriz_coocorrencia(lesson.treino[0][:1200], documents, lesson.JANELA))
    quick, exact = lesson.svd_truncada(ppmi, 100), lesson.vetores_svd(ppmi, 100)
    assert np.linalg.norm(quick) > 0.95 * np.linalg.norm(exact)
    assert np.corrcoef(cosine_similarity(quick).ravel(), cosine_similarity(exact).ravel())[0, 1] > 0.9


def test_keywords_agree_with_scikit_learn(lesson):
    counter = CountVectorizer(analyzer=lesson.tokenizar, binary=True)
    questions = counter.fit_transform(lesson.perguntas)
    expected = (counter.transform(lesson.consultas) @ questions.T).toarray()
    assert np.array_equal(lesson.metodos["palavras-chave, com vazias"], expected)


def test_the_inverted_index_agrees_with_scikit_learn(lesson):
    vectorizer = TfidfVectorizer(analyzer=lesson.ngramas, smooth_idf=False)
    questions = vectorizer.fit_transform(lesson.perguntas)
    expected = cosine_similarity(vectorizer.transform(lesson.consultas), questions)
    assert np.allclose(lesson.metodos["n-gramas"], expected, atol=1e-8)
    assert lesson.ngramas("Pé, 2!") == [" pe", "pe ", "e 2", " 2 ", " pe ", "pe 2", "e 2 ", " pe 2", "pe 2 "]
    assert lesson.pontuar_ngramas(["sol", "?"], ["", "xyz"]).tolist() == [[0, 0], [0, 0]]


def test_whitening_agrees_with_scipy(lesson):
    sentences = np.random.default_rng(6).standard_normal((30, 8)) + 1
    unit = sentences[:20] / np.linalg.norm(sentences[:20], axis=1, keepdims=True)
    white = sentences @ fractional_matrix_power(unit.T @ unit + 20 / 8 * np.eye(8), -0.5).real
    scores = lesson.pontuar_com_modelo(sentences, 20)["modelo branqueado"]
    assert scores == pytest.approx(cosine_similarity(white[20:], white[:20]), abs=1e-8)


def test_measures_agree_with_scikit_learn(lesson):
    scores = np.random.default_rng(7).uniform(0.1, 1, (60, 12))
    right = random.Random(7).choices(range(12), k=60)
    rankings = [lesson.ranquear(row, 12) for row in scores]
    for k in [1, 3, 11]:
        expected = top_k_accuracy_score(right, scores, k=k, labels=range(12))
        assert lesson.revocacao_em_k(rankings, right, k) == pytest.approx(expected)
    expected = label_ranking_average_precision_score(np.eye(12)[right], scores)
    assert lesson.mrr(rankings, right) == pytest.approx(expected)


def test_no_course_query_passes_as_the_students_own_however_disguised(lesson):
    shuffle = random.Random(8).sample
    for query in [*lesson.consultas, *lesson.EXEMPLOS, *lesson.SEIS_PERGUNTAS]:
        words = query.upper().split()
        for text in [query, "; ".join(shuffle(words, len(words))) + " xyzzy, e por que no quê?"]:
            with pytest.raises(AssertionError):
                lesson.REGRAS.consulta(lambda text=text: (text, "P001"))


@pytest.mark.parametrize("bank", [dict, lambda: 1 / 0, lambda: {"a": ["asdf"]}])
def test_a_bad_bank_does_not_cost_the_extra_theme(lesson, bank):
    old, _, _ = lesson.REGRAS.tema(lesson.tema_extra, bank, lesson.SEIS_PERGUNTAS)
    assert old == lesson.SEIS_PERGUNTAS


@pytest.mark.slow
def test_one_cell_swaps_the_data_and_leaves_the_tasks_alone(tmp_path):
    printed = run_with_settings(
        write_excel_files(tmp_path), "import sys\nprint({'torch', 'sklearn'} & set(sys.modules))"
    )
    assert printed["dados-escolhidos"].startswith("3 perguntas e 3 consultas")
    assert "Não há vetores prontos" in printed["tabela"]
    assert "✗" not in printed["tema-extra-veredito"] + printed["minha-consulta-veredito"]
    assert "10 de 10" in printed["resumo"]
    assert printed["last"] == "set()\n"


@pytest.mark.slow
def test_the_benchmark_measures_what_the_notebook_shows(lesson):
    names = runpy.run_path(str(ROOT / "benchmarks" / "search.py"))["NAMES"]
    shown = lesson.tabela["todas (210)", "R@1"].rename(names).to_dict()
    assert {name: row["recall_at_1"] for name, row in run_benchmark(ROOT / "data").items()} == shown


def test_the_benchmark_needs_only_the_two_tables(tmp_path):
    write_excel_files(tmp_path)
    with open(tmp_path / "perguntas.csv", "ab") as bank:
        bank.write(b"4;Que adubo vai na horta?\r\n")
    measured = run_benchmark(tmp_path)
    assert measured["char_ngrams"] == {"recall_at_1": 1, "mrr": 1}
    assert "model" not in measured


def test_the_stored_project_vectors_are_the_notebooks_own(lesson):
    words, rows, idf = lesson.fatores
    assert list(lesson.VETORES_DO_CURSO) == words, "run data/make_project_vectors.py"
    stored = np.array(list(lesson.VETORES_DO_CURSO.values()))
    # A singular vector's sign depends on the linear algebra library.
    np.testing.assert_allclose(stored * np.sign((stored * rows).sum(axis=0)), idf * rows, atol=1e-3)

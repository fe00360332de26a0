"""Assignment 7's solutions against SciPy and earlier assignments, and the claims in its prose."""

import numpy as np
import pytest
from lessons import SOURCE, get_prose, load_lesson, load_public_cases, run_cells, run_real_text
from scipy.optimize import approx_fprime
from scipy.special import expit, log_expit

NAME = "07-word2vec"


def load_function(function_name, assignment_name=NAME):
    namespace = {"np": np}
    run_cells(assignment_name, namespace, [function_name])
    return namespace[function_name]


def format_decimal(value):
    return f"{value:.2f}".replace(".", ",")


def test_pairs_add_up_to_the_cooccurrence_matrix_of_assignment_3():
    tokens = np.random.RandomState(0).randint(6, size=40).tolist()
    counts = np.zeros((6, 6))
    np.add.at(counts, tuple(np.transpose(load_function("gerar_pares")(tokens, 3))), 1)
    expected = load_function("matriz_coocorrencia", "03-glove-svd")(list(range(6)), [tokens], 3)
    assert (counts == expected).all()


def test_skipgram_loss_and_gradient_match_scipy():
    compute_loss = load_function("calcular_perda_skipgram")
    w, c, noise = parameters = np.random.RandomState(1).randn(3, 4, 5)
    expected = -log_expit(np.diag(w @ c.T)).sum() - 3 * log_expit(-w @ noise.T).mean(axis=1).sum()
    assert compute_loss(w, c, noise, 3) == pytest.approx(expected)
    expected = approx_fprime(parameters.ravel(), lambda values: compute_loss(*values.reshape(3, 4, 5), 3))
    assert np.ravel(load_function("derivar_skipgram")(w, c, noise, 3)) == pytest.approx(expected, abs=1e-5)


def test_glove_gradient_differentiates_the_loss_of_assignment_3():
    compute_loss = load_function("perda_glove", "03-glove-svd")
    counts, parameters = np.array([1.0, 4, 30]), np.random.RandomState(2).randn(18)

    def split_parameters(values):
        return *values[:12].reshape(2, 3, 2), *values[12:].reshape(2, 3)

    expected = approx_fprime(
        parameters, lambda values: compute_loss(np.diag(counts), *split_parameters(values), 10, 0.75)
    )
    w, c, bias = load_function("derivar_glove")(counts, *split_parameters(parameters), 10, 0.75)
    assert [*w.flat, *c.flat, *bias, *bias] == pytest.approx(expected, abs=1e-5)


def test_a_public_case_rejects_errors_broadcast_over_columns():
    def compute_gradients(w, c, noise, k):
        errors, noise_errors = expit((w * c).sum(axis=1)) - 1, k / len(noise) * expit(w @ noise.T)
        return errors * c + noise_errors @ noise, errors * w, noise_errors.T @ w

    with pytest.raises(AssertionError, match="np.newaxis"):
        for case in load_public_cases(NAME)["derivar_skipgram"]:
            case.conferir(compute_gradients, oculto=False)


def test_a_public_case_rejects_an_epsilon_in_the_relative_error():
    def compute_relative_error(first, second):
        return np.linalg.norm(first - second) / (np.linalg.norm(first) + np.linalg.norm(second) + 1e-8)

    with pytest.raises(AssertionError, match="não some uma constante"):
        for case in load_public_cases(NAME)["comparar_gradientes"]:
            case.conferir(compute_relative_error, oculto=False)


def test_the_word_vectors_fit_in_3_megabytes():
    assert (SOURCE / NAME / "dados/embeddings-de-palavras.npz").stat().st_size <= 3_000_000


@pytest.mark.slow
def test_skipgram_ties_with_svd_and_glove_stays_near_the_control():
    lesson = load_lesson(NAME)
    assert (np.diff(lesson.perdas) < 0).all() and len(lesson.vocabulario) == pytest.approx(3500, abs=50)
    control, svd, skipgram, glove = lesson.placar.to_numpy()
    assert skipgram[0] > svd[0] and round(120 * (svd - skipgram)[1]) == 1
    assert (abs(glove - control) < 0.06).all() and (skipgram > control + 0.1).all()
    quoted = [*map(format_decimal, (*svd, *skipgram)), f"{np.mean(lesson.contagens == 1):.0%}"]
    assert all(figure in get_prose(NAME, "questao-2") for figure in quoted)
    assert "abaixo de 1e-6" in lesson.printed["demo-conferencia"]


@pytest.mark.slow
def test_the_prose_quotes_the_analogy_and_bias_results():
    lesson, answer = load_lesson(NAME), get_prose(NAME, "questao-3")
    gender, plural, capital, antonym = lesson.acertos.to_numpy()
    assert (lesson.relacoes["relacao"].value_counts() == 10).all() and 1000 <= len(lesson.palavras) < 1200
    assert min(gender[0], plural[0], capital[0]) > 15 and antonym[0] <= 3
    assert "{} acertos em 30, contra {}".format(*gender) in answer
    assert "capitais ({} contra {}) e nos plurais ({} contra {})".format(*capital, *plural) in answer
    occupations, objects = lesson.associacoes.values()
    quoted = [occupations["babá"], occupations["presidente"], objects.min(), objects.max()]
    assert all(format_decimal(value) in answer for value in quoted)
    assert objects.min() < occupations["cientista"] < objects.max()


@pytest.mark.slow
def test_the_real_text_section_trains_on_the_students_file(tmp_path):
    printed = run_real_text(NAME, str(SOURCE / NAME / "dados/corpus/fisica.txt"))
    assert "Perda por par" in printed and "força:" in printed and "nan" not in printed.split()
    assert "São precisas 100 palavras" in run_real_text(NAME, ["frase curta"] * 30)
    assert "O notebook segue" in run_real_text(NAME, str(tmp_path / "falta.txt"))

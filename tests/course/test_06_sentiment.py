"""Assignment 6: its solutions against scikit-learn, its data, its benchmark and the claims in its prose."""

import csv
import json
import re
import runpy
import subprocess
import sys
import zipfile

import numpy as np
import pytest
from courses import ROOT
from lessons import SOURCE, enter_assignment, get_prose, load_lesson, read_notebook, run_real_text
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.metrics import confusion_matrix, log_loss, precision_recall_fscore_support
from sklearn.naive_bayes import MultinomialNB

NAME = "06-analise-de-sentimentos"


@pytest.fixture(scope="module")
def lesson():
    return load_lesson(NAME)


@pytest.fixture(scope="module")
def hidden_reviews():
    (cell,) = [cell for cell in read_notebook(NAME).cells if cell.id == "criar_classificador-oculto-1"]
    rows = re.findall(r"^([01]) (.+)$", cell.source, re.MULTILINE)
    return [text for _, text in rows], [int(label) for label, _ in rows]


@pytest.fixture(scope="module")
def bundled_reviews(lesson):
    return lesson.ler_avaliacoes(SOURCE / NAME / "dados/avaliacoes.csv")


def write_reviews(path, dataset, header=("text", "label"), labels=(-1, 1), delimiter=","):
    with path.open("w", encoding="utf-8", newline="") as file:
        rows = [(text, labels[label]) for text, label in zip(*dataset, strict=True)]
        csv.writer(file, delimiter=delimiter).writerows([header, *rows])
    return str(path)


def test_naive_bayes_matches_scikit_learn(lesson):
    train, test = ([lesson.separar_tokens(t) for t in part[0]] for part in (lesson.treino, lesson.teste))
    vectorizer, model = CountVectorizer(analyzer=list), lesson.NaiveBayes(0.4)
    model.ajustar(train, lesson.treino[1])
    reference = MultinomialNB(alpha=0.4).fit(vectorizer.fit_transform(train), lesson.treino[1])
    expected = reference.predict_log_proba(vectorizer.transform(test)) @ [-1, 1]
    assert model.pontuar(test) == pytest.approx(expected)


@pytest.mark.parametrize("seed", range(3))
def test_loss_gradient_and_metrics_match_independent_implementations(lesson, seed):
    random = np.random.RandomState(seed)
    X, y, parameters = random.randn(20, 3), np.arange(20) % 2, random.randn(4)
    w, b = parameters[:3], parameters[3]

    def compute_loss(values):
        return log_loss(y, 1 / (1 + np.exp(-X @ values[:3] - values[3])))

    slopes = [(compute_loss(parameters + h) - compute_loss(parameters - h)) / 2e-5 for h in np.eye(4) * 1e-5]
    assert lesson.perda_logistica(X, y, w, b) == pytest.approx(compute_loss(parameters))
    assert np.append(*lesson.gradiente_logistico(X, y, w, b)) == pytest.approx(slopes, abs=1e-6)
    predicted = random.randint(2, size=20)
    matrix = lesson.contar_confusao(y, predicted)
    assert matrix.tolist() == confusion_matrix(y, predicted).tolist()
    expected = np.transpose(precision_recall_fscore_support(y, predicted)[:3])
    assert np.array([lesson.medir_f1(matrix, label) for label in (0, 1)]) == pytest.approx(expected)


def test_hidden_reviews_are_in_no_released_file(bundled_reviews, hidden_reviews):
    assert len(set(bundled_reviews[0])) == len(bundled_reviews[0]) >= 1500
    assert len(set(hidden_reviews[0])) == 500 and sum(hidden_reviews[1]) == 250
    assert not set(hidden_reviews[0]) & set(bundled_reviews[0])
    with zipfile.ZipFile(ROOT / "release" / f"{NAME}.zip") as archive:
        released = "".join(archive.read(name).decode() for name in archive.namelist())
    assert not [text for text in hidden_reviews[0] if len(text) > 40 and text in released]


def test_the_paper_examples_are_correct(lesson):
    model = lesson.NaiveBayes(1)
    model.ajustar([["bom", "bom"], ["bom", "barato"], ["ruim", "barato"]], [1, 1, 0])
    assert model.pontuar([["bom"], ["ruim"]]) == pytest.approx([1.743, -0.336], abs=5e-4)
    problem = np.array([[1, 0], [1, 1]]), np.array([1, 0]), np.array([2, -1]), -1
    assert lesson.perda_logistica(*problem) == pytest.approx(0.503, abs=5e-4)
    assert np.append(*lesson.gradiente_logistico(*problem)) == pytest.approx([0.116, 0.25, 0.116], abs=5e-4)
    assert lesson.medir_f1(np.array([[2, 1], [3, 4]]), 1) == pytest.approx((4 / 5, 4 / 7, 2 / 3))
    assert lesson.medir_f1(np.array([[2, 1], [3, 4]]), 0) == pytest.approx((2 / 5, 2 / 3, 1 / 2))


def test_an_exception_in_a_model_is_reported_with_the_students_line(lesson, tmp_path):
    path = tmp_path / "cell.py"
    path.write_text(
        "class Model:\n"
        "    def __init__(self, alfa=1): pass\n"
        "    def prever(self, textos): pass\n"
        "    def ajustar(self, textos, rotulos):\n"
        "        self.missing_attribute += 1\n"
    )
    model_class = runpy.run_path(str(path), run_name="__main__")["Model"]
    expected = r"(?s)AttributeError.*na linha:  self\.missing_attribute \+= 1"
    with pytest.raises(AssertionError, match=expected):
        lesson.conferir_naive_bayes(model_class, lesson.CASOS["NaiveBayes"])
    with enter_assignment(NAME), pytest.raises(AssertionError, match=expected):
        lesson.conferir_classificador(model_class)


def test_the_prose_agrees_with_the_outputs(lesson):
    correct = {key: round(value * len(lesson.validacao[0])) for key, value in lesson.acuracias.items()}
    assert (lesson.melhor_extrator, lesson.melhor_alfa, len(correct)) == ("negação e bigramas", 10, 12)
    assert [correct["negação e bigramas", a] - correct["palavras", a] for a in (10, 1)] == [16, 8]
    assert "16 das 302" in get_prose(NAME) and len(lesson.validacao[0]) == 302
    assert min(map(int, re.findall(r"(\d+)% deles", lesson.printed["demo-atributos"]))) > 50
    assert lesson.curvas["treino"][-1] < lesson.curvas["validação"][-1] / 2
    accuracies = [lesson.medir_acuracia(model, lesson.teste) for model in lesson.modelos.values()]
    assert np.ptp(accuracies) < lesson.margem
    assert {"o", "veio"} <= set(lesson.pesos.index[:10]) and {",", "excelente"} <= set(
        lesson.pesos.index[-10:]
    )
    for fragment in ["Brinquedo muito educativo", "Funcionou bem por uma semana", "[bem] +1.9"]:
        assert fragment in lesson.printed["demo-erros"]
    assert f"{lesson.minha_acuracia:.1%}".replace(".", ",") in get_prose(NAME, "questao-3")


def test_the_second_threshold_needs_an_improvement_on_the_starting_point(
    lesson, bundled_reviews, hidden_reviews
):
    def measure_accuracy(extractor):
        classifier = lesson.ClassificadorDeTextos(lesson.EXTRATORES[extractor], lesson.NaiveBayes(1.0))
        classifier.ajustar(*bundled_reviews)
        return lesson.medir_acuracia(classifier, hidden_reviews)

    assert 0.72 <= measure_accuracy("palavras") < 0.78
    assert min(map(measure_accuracy, ["negação", "bigramas", "negação e bigramas"])) >= 0.78


def test_the_suggested_character_ngrams_reach_the_second_threshold(lesson, bundled_reviews, hidden_reviews):
    def extract_features(text):
        return lesson.separar_tokens(text) + [text[index : index + 4] for index in range(len(text) - 3)]

    classifier = lesson.ClassificadorDeTextos(extract_features, lesson.NaiveBayes(1.0))
    classifier.ajustar(*bundled_reviews)
    assert lesson.medir_acuracia(classifier, hidden_reviews) >= 0.78


def test_the_real_text_section_reads_labelled_reviews_and_explains_bad_input(lesson, tmp_path):
    dataset = lesson.teste[0][:60], lesson.teste[1][:60]
    clean = run_real_text(NAME, write_reviews(tmp_path / "a.csv", dataset))
    assert clean.startswith("60 avaliações lidas.") and clean.count("com o treino do curso") == 3
    spreadsheet = write_reviews(
        tmp_path / "b.csv", dataset, ("Texto", "Rótulo"), ("Negativa", "Positiva"), ";"
    )
    assert run_real_text(NAME, spreadsheet) == clean
    for choice, message in [
        (str(tmp_path / "falta.csv"), "Não encontrei"),
        (write_reviews(tmp_path / "c.csv", dataset, labels=(1, 5)), 'o rótulo "5"'),
        (write_reviews(tmp_path / "d.csv", dataset, labels=(1, 1)), "de cada classe"),
        (["um texto"], "precisa de rótulos"),
    ]:
        printed = run_real_text(NAME, choice)
        assert message in printed and "O notebook segue" in printed


@pytest.mark.slow
def test_the_benchmark_prints_an_accuracy_for_each_method(lesson, tmp_path):
    paths = write_reviews(tmp_path / "a.csv", lesson.treino), write_reviews(tmp_path / "b.csv", lesson.teste)
    command = [sys.executable, ROOT / "benchmarks/sentiment.py", *paths, "--json"]
    accuracies = json.loads(subprocess.check_output(command))
    assert len(accuracies) == 4 and all(0.65 < accuracy <= 1 for accuracy in accuracies.values())
    expected = lesson.medir_classificador(lesson.criar_classificador, lesson.treino, lesson.teste)
    assert accuracies["weighted_logistic_regression"] == expected

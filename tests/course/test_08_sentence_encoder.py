"""Assignment 8's solutions against SciPy, scikit-learn and the real model, and the claims in its prose."""

import random
from collections import Counter
from types import SimpleNamespace

import numpy as np
import pytest
from lessons import SOURCE, enter_assignment, get_prose, load_lesson, run_real_text
from scipy.optimize import approx_fprime
from scipy.special import softmax
from sklearn.metrics import log_loss
from sklearn.metrics.pairwise import cosine_similarity

from gabarito.notebooks.solutions import load_solutions

NAME = "08-codificador-de-frases"


@pytest.fixture(scope="module")
def course():
    return SimpleNamespace(**load_solutions(SOURCE / NAME))


@pytest.fixture(scope="module")
def lesson():
    return load_lesson(NAME)


@pytest.fixture(params=range(3))
def rng(request):
    return np.random.default_rng(request.param)


@pytest.mark.parametrize("seed", range(3))
def test_the_incremental_tokenizer_learns_the_merges_of_the_plain_loop(course, seed):
    with enter_assignment(NAME):
        from subpalavras import Tokenizador, soletrar
    generator = random.Random(seed)
    words = Counter("".join(generator.choices("aabc", k=generator.randint(1, 7))) for _ in range(300))
    tokenizer = Tokenizador(words.elements(), 30, course.contar_pares, course.fundir_par)
    symbols, merges = [soletrar(word) for word in words], []
    for _ in range(30):
        counts = course.contar_pares(symbols, list(words.values()))
        merges.append(max(sorted(counts), key=counts.get))
        symbols = [course.fundir_par(word, merges[-1]) for word in symbols]
    assert list(tokenizer.fusoes) == merges
    assert [tokenizer.segmentar(word) for word in words] == symbols


def test_attention_agrees_with_scipy_and_ignores_the_order_of_positions(course, rng):
    q, k, v = rng.normal(size=(3, 6, 4))
    mask, order = np.array([1, 0, 1, 1, 0, 1]), rng.permutation(6)
    expected = softmax(np.where(mask, q @ k.T / 2, -np.inf), axis=1) @ v
    assert course.atencao_com_mascara(q, k, v, mask) == pytest.approx(expected)
    assert course.atencao_com_mascara(q, k[order], v[order], mask[order]) == pytest.approx(expected)


def test_attention_reproduces_the_real_head_and_the_prose_describes_it(course):
    head = dict(np.load(SOURCE / NAME / "dados/atencao.npz"))
    q, k, mask, tokens = head["q"], head["k"], head["mascara"], list(head["tokens"])
    assert course.atencao_com_mascara(q, k, head["v"], mask) == pytest.approx(head["saida"], abs=1e-5)
    weights = course.atencao_com_mascara(q, k, np.eye(len(k)), mask)[mask == 1]
    assert all(target in (0, index - 1) for index, target in enumerate(weights.argmax(axis=1)))
    assert [tokens[weights[tokens.index(piece)].argmax()] for piece in ("z", "versa")] == ["▁matri", "▁in"]


def test_the_loss_is_scikit_learns_cross_entropy(course, rng):
    a, b = rng.normal(size=(2, 5, 3))
    expected = log_loss(range(5), softmax(cosine_similarity(a, b) / 0.3, axis=1))
    assert course.perda_contrastiva(a, b, 0.3) == pytest.approx(expected)


def test_one_update_follows_the_numerical_gradient_of_the_whole_encoder(course, rng):
    table, sentences = rng.normal(size=(7, 3)), [list(rng.integers(7, size=size)) for size in range(1, 7)]

    def encode_batch(values):
        return np.split(np.array([values.reshape(7, 3)[sentence].mean(axis=0) for sentence in sentences]), 2)

    expected = approx_fprime(
        table.ravel(), lambda values: course.perda_contrastiva(*encode_batch(values), 0.3)
    )
    gradients = np.vstack(course.gradiente_contrastivo(*encode_batch(table), 0.3))
    step = table - course.atualizar_tabela(table, sentences, gradients, 0.5)
    assert step.ravel() == pytest.approx(0.5 * expected, abs=1e-5)


def test_bm25_saturates_and_discounts_length(course):
    passages = [["sol"] * 10_000, ["sol"], ["sol", "mar"], ["mar"]]
    repeated, short, long, absent = course.pontuar_bm25(passages, ["sol"], 1.2, 0)
    assert repeated == pytest.approx(2.2 * short, rel=1e-3) and short == long and absent == 0
    assert short == pytest.approx(np.log(1 + 1.5 / 3.5))
    _, short, long, _ = course.pontuar_bm25(passages, ["sol"], 1.2, 0.75)
    assert short > long


@pytest.mark.slow
def test_only_position_vectors_make_the_printed_sentence_vectors_differ(lesson):
    vectors = [line.split("→")[1] for line in lesson.printed["demo-posicao"].splitlines() if "→" in line]
    assert vectors[0] == vectors[1] and vectors[2] != vectors[3]


@pytest.mark.slow
def test_training_improves_search_and_then_overfits(lesson):
    assert lesson.perdas[0] == pytest.approx(np.log(128), abs=0.3)
    assert lesson.perdas_de_validacao[0] < lesson.perdas[0]
    assert np.mean(lesson.perdas[-3:]) < 0.6 * np.mean(lesson.perdas[9:12])
    assert np.ptp(lesson.perdas_de_validacao[10:]) < 0.06
    before, stopped, last, pretrained = lesson.placar.to_numpy()
    assert (before + 0.04 < stopped).all() and (stopped < pretrained).all()
    assert round(120 * (last - stopped)[1]) in (2, 3) and lesson.passos[lesson.parada] == 320
    counting = load_lesson("05-busca-semantica").relatorio.loc["média ponderada", "teste"]
    quoted = [f"{recall:.2f}".replace(".", ",") for recall in (before[1], stopped[1], counting)]
    assert all(figure in get_prose(NAME, "enunciado-2") for figure in quoted)


@pytest.mark.slow
def test_the_prose_and_the_model_answers_read_the_retrieval_tables_correctly(lesson):
    bm25, encoder, pretrained, hybrid = (89 * lesson.revocacoes).round().to_numpy()
    assert list(pretrained - bm25) == [3, -2] and (encoder < np.minimum(bm25, pretrained)).all()
    assert (hybrid > np.maximum(bm25, pretrained)).all()
    quoted = [f"{count / 89:.2f}".replace(".", ",") for count in (*bm25, *hybrid)]
    quoted += [f"{share:.0%}" for share in lesson.aproximacao.loc["4 de 25 grupos"]]
    assert all(figure in get_prose(NAME, "questao-3") for figure in quoted)
    quoted_words = ["um privilégio", "sem computador", "retira", "concede"]
    assert all(text in lesson.printed["demo-passagens"] for text in quoted_words)
    assert "▁autovet or ial" in lesson.printed["demo-bpe"] and "▁integra u" in lesson.printed["demo-bpe"]


@pytest.mark.slow
def test_the_real_text_section_trains_on_the_students_file(tmp_path):
    assert "passo 100" in run_real_text(NAME, str(SOURCE / NAME / "dados/corpus/fisica.txt"))
    assert "São precisos 20 parágrafos" in run_real_text(NAME, [f"frase {'a' * n}" for n in range(1, 30)])
    assert "O notebook segue" in run_real_text(NAME, str(tmp_path / "falta.txt"))

"""Hidden cases that are generated once give the same results as cases that are generated for each student."""

import shutil

import pytest
from courses import ROOT, create_tiny_course, make_graded_cell, wrap_hidden, wrap_solution

from gabarito.grading.engine import start_engine
from gabarito.grading.jobs import SampleJob
from gabarito.models.result import FaultKind, Outcome
from gabarito.storage.course import Course

NAME = "07-lotes"
GENERATORS = {
    "constant": """for n in (2, 3, 4):
        enganos = {"Faltou o último.": Se(lambda r: len(r) == n - 1), "Erro de chave.": KeyError}
        yield Caso("lista", [1] * n, esperado=_dobrar([1] * n), enganos=enganos)""",
    "comparator": """for n in (5, 6):
        yield Caso("tamanho", [1] * n, esperado=None, comparar=lambda r, _: len(r) == n)""",
    "variable": 'yield Caso("variável", [fator], esperado=[4])',
    "unseeded": """x = random.Random().random()
    yield Caso("sorteio", [x], esperado=[2 * x])""",
    "global": """x = random.choice([1, 1])
    yield Caso("sorteio", [x], esperado=[2 * x])""",
    "call": 'yield Caso("chamada", dobrar([1]), esperado=[4])',
}
RIGHT = "def dobrar(xs):\n    return [2 * x for x in xs]"


@pytest.fixture(scope="module")
def pool(tmp_path_factory):
    course = create_tiny_course(tmp_path_factory.mktemp("batches") / "course")
    course.configure("c.Gabarito.cell_seconds = 0.3")
    cells = [
        make_graded_cell("preparacao", "import random, sys\nfrom verificador import Caso, Se, oculto"),
        make_graded_cell("fator", wrap_solution("fator = 2", ""), answer=True),
        make_graded_cell(
            "dobrar",
            "def dobrar(xs):\n"
            + wrap_solution("sys.stderr.write('aviso' if xs[1:] else ''); return [x + x for x in xs]"),
            answer=True,
        ),
    ]
    helper = "def _dobrar(xs):\n    return [x * 2 for x in xs]\n"
    for key, body in GENERATORS.items():
        cells.append(make_graded_cell(key, wrap_hidden(f"{helper}@oculto(dobrar)\ndef _():\n    {body}"), 1))
    course.write_source(cells, NAME)
    shutil.copy(ROOT / "support/verificador.py", course.root / "source" / NAME)
    settings = Course(course.root)
    with start_engine(settings, True, 1) as engine, engine.open_pool(settings.get_assignment(NAME)) as pool:
        pool.profile_reference()
        yield pool


def grade_answer(pool, code, factor=2):
    ((_, result),) = pool.grade([(0, SampleJob({"dobrar": code, "fator": f"fator = {factor}"}))])
    return result.tests


def test_only_generators_that_give_everyone_the_same_cases_have_a_batch(pool):
    batches = pool.grader.runtimes[0].profile.batches
    assert [key[0] for key, batch in batches.items() if batch] == ["<constant>", "<comparator>"]
    assert [test.score for test in grade_answer(pool, RIGHT).values()] == [1, 1, 1, 1, 1, 1]
    assert [test.score for test in grade_answer(pool, RIGHT, factor=3).values()] == [1, 1, 0, 1, 1, 1]


@pytest.mark.parametrize(
    ("body", "diagnosis"),
    [
        ("return [2] * (2 if len(xs) == 3 else len(xs))", "Faltou o último."),
        ("return [2] * len(xs) if len(xs) < 4 else {}[0]", "Erro de chave."),
        ("return [2] if len(xs) == 2 else {}[0]", "Faltou o último."),
        ("xs[:] = [2 * x for x in xs]\n    return xs", "alterou um argumento"),
        ("print([2 * x for x in xs])", "devolveu None"),
    ],
)
def test_the_first_failed_case_is_diagnosed(pool, body, diagnosis):
    result = grade_answer(pool, f"def dobrar(xs):\n    {body}")["constant"]
    assert result.score == 0 and diagnosis in result.diagnosis


def test_a_solution_that_writes_to_stderr_passes_a_batch(pool):
    assert pool.grader.runtimes[0].profile.stale_tests == {}


def test_each_result_is_read_before_the_next_call(pool):
    code = "saida = []\ndef dobrar(xs):\n    saida[:] = [2 * x for x in xs]\n    return saida"
    assert grade_answer(pool, code)["constant"].score == 1


def test_a_custom_comparison_sees_its_own_case(pool):
    assert grade_answer(pool, "def dobrar(xs):\n    return [2] * 6")["comparator"].score == 0


@pytest.mark.parametrize(
    ("body", "fault"), [("while True: pass", FaultKind.TIME), ("raise MemoryError", FaultKind.MEMORY)]
)
def test_limits_apply_inside_a_batch(pool, body, fault):
    tests = grade_answer(
        pool, f"def dobrar(xs):\n    if len(xs) == 3:\n        {body}\n    return [2 * x for x in xs]"
    )
    assert (tests["constant"].fault, tests["comparator"].outcome) == (fault, Outcome.PASSED)


@pytest.mark.parametrize("reply", ["[[], None, None]", "[[[2, 2]], None, None]", "[[1], None, []]", "7"])
def test_a_reply_with_missing_results_earns_nothing(pool, reply):
    code = f"""{RIGHT}
import sys
sys.modules["gabarito.sandbox.worker.server"].WorkerServer.call_each = lambda *_: {reply}"""
    assert grade_answer(pool, code)["constant"].score == 0

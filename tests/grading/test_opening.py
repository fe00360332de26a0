"""An opening cell that only displays is run for the students whose code needs it, with Jupyter's result."""

import pytest
from courses import create_tiny_course, make_graded_cell, wrap_solution
from nbformat.v4 import new_code_cell

from gabarito.grading.engine import start_engine
from gabarito.grading.jobs import SampleJob
from gabarito.storage.course import Course

NAME = "07-abertura"
THREAD = "import threading, time\nthreading.Thread(target=time.sleep, args=[9], daemon=True).start()"


@pytest.mark.parametrize(
    ("display", "later", "deferred_count"),
    [
        ("total = 40 + inicio", "", 1),
        (f"total = 40 + inicio\n{THREAD}", "", 1),
        ("total = 0", "total = 42", 0),
        ("total = 40 + inicio", "inicio = 0", 0),
    ],
    ids=["shared", "unforkable", "rebound", "input-rebound"],
)
def test_an_answer_can_use_what_a_display_cell_binds(tmp_path, display, later, deferred_count):
    course = create_tiny_course(tmp_path / "course")
    cells = [
        new_code_cell("inicio = 2"),
        new_code_cell(display, metadata={"tags": ["display"]}),
        new_code_cell(later or "pass"),
        make_graded_cell("resposta", wrap_solution("resposta = 42", ""), answer=True),
        make_graded_cell("teste", "assert resposta == 42", 1),
    ]
    course.write_source(cells, NAME)
    settings = Course(course.root)
    jobs = [SampleJob({"resposta": f"resposta = {value}"}) for value in ("42", "total", "total + 1", "total")]
    with start_engine(settings, True, 1) as engine, engine.open_pool(settings.get_assignment(NAME)) as pool:
        assert [result.tests["teste"].score for _, result in pool.grade(enumerate(jobs))] == [1, 1, 0, 1]
        assert len(pool.grader.runtimes[0].plan.deferred) == deferred_count

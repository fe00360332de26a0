"""`gabarito adopt`, on a course with several notebooks, AUTOTEST lines and its own nbgrader settings."""

import csv
import json

import pytest
from courses import CourseFixture, make_graded_cell, wrap_hidden, wrap_solution
from nbformat.v4 import new_markdown_cell

from gabarito.config.adoption import detect_language
from gabarito.errors import CourseError
from gabarito.services.adopt import connect_course
from gabarito.services.autotests import expand_tests
from gabarito.storage.course import Course
from gabarito.utils.files import read_directory, write_file

CONFIG = """c = get_config()
# Our stub
c.ClearSolutions.code_stub = {"python": "pass  # TODO"}
c.Execute.timeout = 45
c.Execute.allow_errors = True
c.LateSubmissionPlugin.penalty_method = "zero"
"""
AUTOTESTS = """
python3:
  dispatch: "type({{snippet}})"
  normalize: "str({{snippet}})"
  check: 'assert {{snippet}} == "{{value}}", "{{message}}"'
  templates:
    default:
      - {test: "{{snippet}}", fail: "{{snippet}} is wrong"}
"""


def create_stock_course(root, test="assert double(2) == 4"):
    course = CourseFixture(root)
    first = [
        new_markdown_cell("Write the function that you saw in the lecture.", id="text"),
        make_graded_cell("answer", "def double(x):\n" + wrap_solution("return x + x"), answer=True),
        make_graded_cell("test", test, 2),
    ]
    course.write_source(first, "ps1", "part one")
    second = [
        make_graded_cell("answer", wrap_solution("total = 3", ""), answer=True),
        make_graded_cell("test", wrap_hidden("assert total == 3"), 1),
        make_graded_cell("why", "Because.", 4, answer=True, markdown=True),
    ]
    course.write_source(second, "ps1", "part two")
    write_file(root / "nbgrader_config.py", CONFIG)
    write_file(root / "autotests.yml", AUTOTESTS)
    return course


def submit_solution(course, student_id):
    for path in (course.root / "release/ps1").glob("*.ipynb"):
        notebook, source = (json.loads(p.read_text()) for p in (path, course.root / "source/ps1" / path.name))
        for cell, source_cell in zip(notebook["cells"], source["cells"], strict=True):
            if cell["id"] in ("answer", "why"):
                cell["source"] = source_cell["source"]
        course.submit(student_id, notebook, "ps1", path.name)


def test_settings_are_kept_and_converted(tmp_path):
    fixture = create_stock_course(tmp_path)
    write_file(tmp_path / "nbgrader_config.py", CONFIG + "c.CourseDirectory.root = '/home/elsewhere'\n")
    write_file(tmp_path / "source/r/r.ipynb", '{"cells": [], "metadata": {"kernelspec": {"language": "R"}}}')
    assert "gabarito adopt" in fixture.run_gabarito("grade", ok=False).text
    source = read_directory(tmp_path / "source")
    output = fixture.run_gabarito("adopt").stdout
    for line in (
        "removed c.CourseDirectory.root",
        "kept c.Execute.allow_errors",
        "r: cannot be graded",
        "ps1: 2 test cells",
    ):
        assert line in output
    assert "part two/test   apart from the student's code" in output
    course = Course(tmp_path)
    settings = course.settings
    assert (settings.language, settings.limits.cell_seconds, settings.late_percent_per_day) == ("en", 45, 100)
    assert course.get_assignment("ps1").cells[1].released == "def double(x):\n    pass  # TODO"
    assert "# Our stub" in (tmp_path / "course_config.py").read_text()
    assert (tmp_path / "nbgrader_config.py.before-gabarito").read_text().startswith(CONFIG)
    assert read_directory(tmp_path / "source") == source
    assert connect_course(tmp_path)[1] == []


def test_the_signing_key_stays_out_of_git(tmp_path):
    create_stock_course(tmp_path)
    write_file(tmp_path / ".gitignore", "*.pyc")
    connect_course(tmp_path)
    assert "/.gabarito.key" in (tmp_path / ".gitignore").read_text().split("\n")


def test_a_refused_course_is_left_as_it_was(tmp_path):
    create_stock_course(tmp_path)
    write_file(
        tmp_path / "nbgrader_config.py",
        "c.CourseDirectory.directory_structure = '{student_id}/{nbgrader_step}'",
    )
    before = read_directory(tmp_path)
    with pytest.raises(CourseError, match="directory_structure"):
        connect_course(tmp_path)
    assert read_directory(tmp_path) == before


def test_the_language_is_that_of_the_prose():
    assert detect_language(["Escreva uma função que você não viu na aula."]) == "pt_BR"
    assert detect_language(["Écrivez une fonction."]) == detect_language([]) == "en"


def test_autotests_are_expanded_once_and_graded_in_several_notebooks(tmp_path):
    fixture = create_stock_course(
        tmp_path, "### AUTOTEST double(2)\n" + wrap_hidden("### AUTOTEST double(-35)")
    )
    course = connect_course(tmp_path)[0]
    write_file(
        tmp_path / "samples/ps1/part one/answer.py", "# %% wrong: square\ndef double(x):\n    return x * x"
    )
    assert "ps1: ready" in fixture.run_gabarito("check").stdout
    fixture.run_gabarito("release")
    released = (tmp_path / "release/ps1/part one.ipynb").read_text()
    assert "str(double(2))" in released and "-70" not in released
    assignment = course.get_assignment("ps1")
    expanded = expand_tests(course, assignment)
    assert '== "-70"' in expanded.cells[2].secret and expanded.digest == assignment.digest
    assert len(list(course.cache.glob("autotests/*"))) == 1
    submit_solution(fixture, "ana")
    fixture.run_gabarito("grade")
    assert fixture.run_sql("SELECT sum(auto_score) FROM grade") == [(3,)]
    write_file(tmp_path / "autotests.yml", AUTOTESTS + "  success: print('ok')\n")
    assert Course(tmp_path).get_assignment("ps1").digest != assignment.digest


@pytest.mark.slow
def test_a_course_graded_by_stock_nbgrader_keeps_its_release_scores_and_marks(tmp_path):
    fixture = create_stock_course(tmp_path, "### AUTOTEST double(2)")
    fixture.run_nbgrader("generate_assignment", "ps1")
    submit_solution(fixture, "ana")
    fixture.run_nbgrader("autograde", "ps1")
    fixture.mark("ana", "why", 2.5, "Say more.", "ps1")
    query = "SELECT id, auto_score, manual_score FROM grade ORDER BY id"
    scores, stock_release = fixture.run_sql(query), read_directory(tmp_path / "release/ps1")
    autograded = read_directory(tmp_path / "autograded")
    fixture.run_gabarito("adopt")
    assert (fixture.run_sql(query), read_directory(tmp_path / "autograded")) == (scores, autograded)
    for command in ("release", "grade", "feedback", "export"):
        fixture.run_gabarito(command)
    assert stock_release.items() <= read_directory(tmp_path / "release/ps1").items()
    assert fixture.run_sql(query) == scores
    (row,) = csv.DictReader((tmp_path / "exports/ps1-grades.csv").read_text("utf-8-sig").splitlines())
    assert (row["points"], row["status"]) == ("5.5", "final")
    assert "Say more." in (tmp_path / "feedback/ana/ps1/part two.html").read_text()

"""`gabarito release` and `gabarito check`, as whole commands."""

import io
import json
import zipfile
from datetime import UTC, datetime
from importlib.metadata import version

import pytest
from courses import ROOT, TINY, make_graded_cell, make_tiny_cells, wrap_hidden, wrap_solution
from nbformat.v4 import new_code_cell, new_markdown_cell
from recorded import make_result, record_results

from gabarito.storage.acceptances import load_accepted_cells
from gabarito.storage.course import Course
from gabarito.storage.submissions import open_store

SECRET_IMAGE = {"image/png": "U0VHUkVETw=="}
PUBLIC_IMAGE = {"image/png": "UFVCTElDQQ=="}


def read_release(course):
    return {path: path.read_bytes() for path in (course.root / "release").rglob("*") if path.is_file()}


def write_source_with_images(course):
    cells = make_tiny_cells()
    images = "![](attachment:grade.png) <img src='figuras/gabarito.png'>"
    rubric = f"=== BEGIN MARK SCHEME ===\n{images}\n=== END MARK SCHEME ==="
    cells[-1].source = "![](attachment:um%20eixo.png)\n" + wrap_solution(
        "![](attachment:um%20eixo.png.png)", ""
    )
    cells[-1].attachments = {
        "um eixo.png": PUBLIC_IMAGE,
        "um eixo.png.png": SECRET_IMAGE,
        "antiga.png": SECRET_IMAGE,
    }
    task = make_graded_cell("tarefa", f"Desenhe.\n{rubric}", 1, markdown=True)
    task.metadata.nbgrader.update(grade=False, task=True)
    task.attachments = {"grade.png": SECRET_IMAGE}
    cells[3].metadata.update(colab={"referenced_widgets": [SECRET_IMAGE["image/png"]]}, hide_input=True)
    course.write_source([*cells, task], metadata={"widgets": {"state": SECRET_IMAGE}})
    (course.root / "source" / TINY / "figuras").mkdir()
    (course.root / "source" / TINY / "figuras/gabarito.png").write_text(SECRET_IMAGE["image/png"])


def assert_only_public_images(course):
    release = b"".join(read_release(course).values()).decode("latin-1")
    assert PUBLIC_IMAGE["image/png"] in release and "hide_input" in release
    assert SECRET_IMAGE["image/png"] not in release


def test_images_and_metadata_of_a_solution_are_removed(tiny):
    write_source_with_images(tiny)
    tiny.run_gabarito("release")
    assert_only_public_images(tiny)
    with zipfile.ZipFile(tiny.root / "release" / f"{TINY}.zip") as archive:
        assert not any(
            SECRET_IMAGE["image/png"].encode() in archive.read(name) for name in archive.namelist()
        )


def test_plain_generate_assignment_writes_the_same_release(tiny):
    write_source_with_images(tiny)
    tiny.run_gabarito("release")
    query = "SELECT name, cell_type, locked, source, checksum FROM source_cell ORDER BY name"
    expected_files, expected_rows = read_release(tiny), tiny.run_sql(query)
    tiny.run_nbgrader("generate_assignment", TINY, "--force")
    assert_only_public_images(tiny)
    assert (read_release(tiny), tiny.run_sql(query)) == (expected_files, expected_rows)


def test_the_release_is_reproducible_and_has_a_guide_and_requirements(tiny):
    before = read_release(tiny)
    (tiny.root / "release" / f"{TINY}.zip").unlink()
    tiny.run_gabarito("release")
    assert read_release(tiny) == before
    archive = zipfile.ZipFile(io.BytesIO(before[tiny.root / "release" / f"{TINY}.zip"]))
    assert archive.namelist() == [f"{TINY}.ipynb", "LEIA-ME.md", "requirements.txt"]
    assert f"unzip -o {TINY}.zip" in archive.read("LEIA-ME.md").decode()
    assert "ainda não implementada" in archive.read(f"{TINY}.ipynb").decode()
    assert f"numpy=={version('numpy')}" in archive.read("requirements.txt").decode().split()
    assert TINY in (tiny.root / "release/.history.json").read_text()


def test_a_stale_or_leaking_release_fails_the_check(tiny):
    notebook = tiny.build_notebook(soma="def soma(xs):\n    return sum(x for x in xs)")
    (tiny.root / "release" / TINY / f"{TINY}.ipynb").write_text(json.dumps(notebook))
    (tiny.root / "release" / "old.zip").write_text("")
    with zipfile.ZipFile(tiny.root / "release" / f"{TINY}.zip", "a") as archive:
        archive.writestr("notas.txt", "Cinco pontos se a resposta citar o elemento neutro.")
    before = read_release(tiny)
    output = tiny.run_gabarito("release", "--check", ok=False).stdout
    for problem in (
        "stale: ",
        "holds the solution of soma",
        "notas.txt holds the model answer or rubric",
        "old.zip",
    ):
        assert problem in output
    assert read_release(tiny) == before


@pytest.mark.parametrize("command", ["check", "release"])
def test_each_problem_is_named_and_nothing_is_written(tiny, command):
    before = read_release(tiny)
    (tiny.root / "source" / TINY / "rascunho.py").write_text("def soma(numeros):\n    return sum(numeros)")
    rubric = "=== BEGIN MARK SCHEME ===\n- 2 pontos: um.\n- 1,5 ponto: outro.\n=== END MARK SCHEME ==="
    cells = [
        new_markdown_cell("Dica: `return  np.multiply(v,2)`"),
        make_graded_cell("q1", "### BEGIN HIDDEN TEST\nassert soma([]) == 0\n### END HIDDEN TESTS", 1),
        make_graded_cell("q2", wrap_solution(rubric, ""), 5, answer=True, markdown=True),
        make_graded_cell("q3", "assert True", 1),
        make_graded_cell("q4", wrap_solution("Porque sim, ora.", ""), 1, answer=True),
    ]
    tiny.write_source([*make_tiny_cells(), *cells])
    output = tiny.run_gabarito(command, ok=False).stdout
    for problem in [
        "rascunho.py defines soma",
        "(cell-13) holds the solution of dobro",
        "has the marker",
        "has no BEGIN HIDDEN TESTS",
        "the rubric of q2 adds up to 3.5 points, but the cell is worth 5",
        "an untouched release earns the points of test cell q3",
        "takes a Markdown cell",
    ]:
        assert problem in output
    assert read_release(tiny) == before


def test_a_rejected_assignment_is_released_once_its_cell_is_accepted(tiny):
    before = read_release(tiny)
    stale_test = make_graded_cell("antigo", wrap_hidden("assert np.float(soma([1])) == 1"), 1)
    tiny.write_source([*make_tiny_cells(), stale_test])
    output = tiny.run_gabarito("release", ok=False).stdout
    assert (
        "the solution fails test cell antigo" in output and f"gabarito check {TINY} --accept antigo" in output
    )
    assert read_release(tiny) == before
    assert "Did you mean antigo?" in tiny.run_gabarito("check", "06", "--accept", "antig", ok=False).text
    assert "ready, with accepted problems" in tiny.run_gabarito("check", "06", "--accept", "antigo").stdout
    tiny.run_gabarito("release")
    assert read_release(tiny) != before
    tiny.write_source([*make_tiny_cells(), stale_test | {"source": wrap_hidden("assert soma([1]) == 2")}])
    course = Course(tiny.root)
    assert not load_accepted_cells(course, course.get_assignment(TINY))


def test_earlier_solutions_wait_for_their_due_date_and_an_extension_can_be_accepted(tiny):
    tiny.write_source([new_code_cell("from anteriores import dobro", id="a")], "07-depois")
    assert "needs a date in c.Gabarito.release_dates" in tiny.run_gabarito("release", "07", ok=False).stdout
    provided = {}
    exec((tiny.root / "release/07-depois/anteriores.py").read_text(), provided)
    assert provided["dobro"](4) == 8 and "soma" not in provided
    for setting, options, problem in [
        ("release_dates = {'07-depois': '2027-03-11'}", [], "before it is due"),
        ("release_dates = {'07-depois': '2027-03-12'}", [], None),
        ("extensions = {'a': {'06-somas': '2027-03-12'}}", [], "gabarito release 07-depois --accept a"),
        ("extensions = {'a': {'06-somas': '2027-03-12'}}", ["--accept", "a"], None),
        ("extensions['b'] = {'06-somas': '2027-03-12'}", [], "before it is due for b"),
        ("extensions = {'a': {'06-somas': '2027-03-20'}}", [], "before it is due for a"),
    ]:
        tiny.configure(f"c.Gabarito.{setting}")
        output = tiny.run_gabarito("release", "--check", "07", *options, ok=not problem).stdout
        assert (problem or "current") in output


@pytest.mark.parametrize("origin", ["lms", "formgrader"])
def test_earlier_solutions_wait_for_an_extension_that_is_not_in_the_settings(tiny, origin):
    tiny.write_source([new_code_cell("from anteriores import dobro", id="a")], "07-depois")
    tiny.configure("c.Gabarito.release_dates = {'07-depois': '2027-03-12'}")
    record_results(tiny, {"a": make_result(tiny, "")})
    if origin == "lms":
        with open_store(Course(tiny.root), TINY) as store:
            store.collection.due_dates["a"] = datetime(2027, 3, 14, tzinfo=UTC)
            store.commit_changes()
    else:
        tiny.run_sql("UPDATE submitted_assignment SET extension = '1970-01-03 00:00:00.000000'")
    assert "before it is due for a" in tiny.run_gabarito("release", "07", ok=False).stdout
    tiny.run_gabarito("release", "--check", "07", "--accept", "a")


def test_check_runs_every_cell_and_does_not_wait_for_input(tiny):
    display_cell = new_code_cell("print(triplo(2))", metadata={"tags": ["display"]})
    tiny.write_source(
        [*make_tiny_cells(), display_cell, make_graded_cell("pergunta", "nome = input('Nome? ')")]
    )
    lines = tiny.run_gabarito("check", ok=False).stdout.splitlines()
    assert any("cell 13" in line and "NameError" in line for line in lines)
    assert any("cell 14" in line and "input" in line for line in lines)


def test_the_course_has_no_symlinks():
    for name in ("source", "release", "support", "data", "samples"):
        assert not [path for path in (ROOT / name).rglob("*") if path.is_symlink()]

"""What counts as a written answer, without running anything."""

import json
from dataclasses import replace

import pytest
from courses import TINY

from gabarito.grading.rebuild.discovery import find_notebooks
from gabarito.grading.rebuild.documents import attach_documents
from gabarito.grading.rebuild.merging import rebuild_notebook
from gabarito.models.notice import Problem
from gabarito.models.submission import Attachment, SubmittedCell
from gabarito.notebooks.submitted import MAX_CELLS, UngradableError
from gabarito.storage.course import Course
from gabarito.storage.release_history import hash_content, load_released_hashes
from gabarito.utils.files import write_file

TEXT = "Por ser o elemento neutro."
IMAGE = Attachment("image.png", "image/png", "AAAA")
IMAGE_LINK = "![image.png](attachment:image.png)"
COLAB_BADGE = (
    '<a href="https://colab.example/x" target="_parent"><img src="https://colab.example/b.svg"/></a>'
)
DEEPNOTE_FOOTER = """<a style='display:flex' href='https://deepnote.example' target="_blank">
<img alt='Created in Deepnote' src='data:image/svg+xml;base64,AAAA' > </img>
Created in <span style='font-weight:600'>Deepnote</span></a>"""


@pytest.fixture(scope="module")
def get_answer(tiny_template):
    """A function from changes to the release, by cell id, to the answer of questao-1."""
    (notebook,) = Course(tiny_template.root).get_assignment(TINY).notebooks

    def get_answer(edits=None, extras=None, released=()):
        cells = []
        for cell in notebook.cells:
            submitted = SubmittedCell(cell.released, cell.type, cell.id, cell.grade_id)
            cells.append(replace(submitted, **(edits or {}).get(cell.id, {})))
            cells += [extra for anchor, extra in (extras or {}).items() if anchor == cell.id]
        return rebuild_notebook(notebook, cells, frozenset(map(hash_content, released))).answers["questao-1"]

    return get_answer


@pytest.mark.parametrize("anchor", ["questao-1", "enunciado", "titulo"])
@pytest.mark.parametrize(
    "extra",
    [
        SubmittedCell(TEXT, "markdown"),
        SubmittedCell(TEXT, "raw"),
        SubmittedCell(f"# {TEXT}"),
        SubmittedCell(f'"""{TEXT}"""'),
        SubmittedCell(f"print({TEXT!r})"),
        SubmittedCell(TEXT),
        SubmittedCell(f"[{TEXT}](https://example.test)", "markdown"),
    ],
)
def test_text_in_a_new_cell_reaches_the_marker(get_answer, anchor, extra):
    answer = get_answer(extras={anchor: extra})
    assert not answer.is_blank and [cell.source for cell in answer.cells] == [extra.source]


def test_any_code_next_to_the_question_reaches_the_marker_and_other_code_does_not(get_answer):
    code = SubmittedCell("print(sum([]), 'elemento neutro')")
    assert not get_answer(extras={"questao-1": code}).is_blank
    assert get_answer(extras={"soma": code}).is_blank


def test_text_typed_into_the_statement_reaches_the_marker(get_answer):
    assert not get_answer({"enunciado": {"source": f"Por quê? {TEXT}"}}).is_blank


@pytest.mark.parametrize(
    "badge", [COLAB_BADGE, DEEPNOTE_FOOTER, "[![x](https://a.test/b.svg)](https://a.test)"]
)
@pytest.mark.parametrize("anchor", ["titulo", "questao-1"])
def test_a_badge_is_not_an_answer(get_answer, badge, anchor):
    assert get_answer(extras={anchor: SubmittedCell(badge, "markdown")}).is_blank
    assert not get_answer(extras={anchor: SubmittedCell(f"{badge}\n{TEXT}", "markdown")}).is_blank


def test_the_text_of_an_earlier_release_is_not_an_answer(get_answer):
    edits = {"enunciado": {"source": "Enunciado antigo."}, "questao-1": {"source": "ESCREVA AQUI"}}
    extras = {"titulo": SubmittedCell("Parágrafo removido.", "markdown")}
    assert get_answer(edits, extras, ["Enunciado antigo.", "ESCREVA AQUI", "Parágrafo removido."]).is_blank
    assert get_answer().is_blank


def test_the_content_covers_images_and_the_cell_above_but_not_other_questions(get_answer):
    def get_content(data="AAAA", above="um", elsewhere="x = 1"):
        answer = {"source": "![](attachment:a.png)", "attachments": (Attachment("a.png", "image/png", data),)}
        extras = {"enunciado": SubmittedCell(above, "markdown"), "soma": SubmittedCell(elsewhere)}
        return get_answer({"questao-1": answer}, extras).cells

    assert get_content(data="BBBB") != get_content() != get_content(above="dois")
    assert get_content(elsewhere="x = 2") == get_content()


@pytest.mark.parametrize("cell_id", ["resposta", "resposta-teste"])
def test_a_comment_at_the_end_of_an_existing_cell_reaches_the_marker(get_answer, cell_id):
    answer = get_answer({cell_id: {"source": f"resposta = 42\n# {TEXT}"}})
    assert not answer.is_blank and TEXT in answer.cells[-1].source
    assert get_answer({cell_id: {"source": "# um comentário\nresposta = 42"}}).is_blank


@pytest.mark.parametrize(("name", "is_blank"), [("R.PDF", False), ("foto.jpg", False), ("dados.csv", True)])
def test_a_document_next_to_the_notebook_reaches_the_marker(get_answer, tmp_path, name, is_blank):
    (tmp_path / name).write_text(TEXT)
    files = {name: tmp_path / name}
    assert attach_documents({"q": get_answer()}, files)["q"].is_blank == is_blank
    written = get_answer({"questao-1": {"source": TEXT}})
    assert attach_documents({"q": written}, files) == {"q": written}


@pytest.mark.parametrize("name", ["foto.png", "respostas.pdf"])
def test_replacing_a_named_file_changes_the_answer(get_answer, tmp_path, name):
    answer, path = get_answer({"questao-1": {"source": f"![]({name})"}}), tmp_path / name
    path.write_text("first")
    first = attach_documents({"q": answer}, {name: path})["q"]
    path.write_text("second")
    assert attach_documents({"q": answer}, {name: path})["q"].cells != first.cells


def test_a_comment_from_the_source_is_not_an_answer(get_answer):
    assert get_answer({"resposta": {"source": "resposta = 42\n### END SOLUTION"}}).is_blank


@pytest.mark.parametrize("cell_id", ["questao-1", "enunciado"])
@pytest.mark.parametrize("source", [None, "", IMAGE_LINK])
def test_an_image_reaches_the_marker_whatever_the_text_of_its_cell(get_answer, cell_id, source):
    edit = {"attachments": (IMAGE,)} if source is None else {"attachments": (IMAGE,), "source": source}
    answer = get_answer({cell_id: edit}, released=[IMAGE_LINK])
    assert not answer.is_blank and [cell.attachments for cell in answer.cells] == [(IMAGE,)]


@pytest.mark.parametrize("anchor", ["questao-1", "enunciado", "titulo"])
def test_a_new_cell_with_only_an_image_reaches_the_marker(get_answer, anchor):
    answer = get_answer(extras={anchor: SubmittedCell("", "markdown", attachments=(IMAGE,))}, released=[""])
    assert not answer.is_blank and [cell.attachments for cell in answer.cells] == [(IMAGE,)]


def test_an_image_of_an_earlier_release_is_not_an_answer(get_answer, tiny):
    course = Course(tiny.root)
    cell = {"source": IMAGE_LINK, "attachments": {IMAGE.name: {IMAGE.media_type: IMAGE.data}}}
    write_file(course.release / TINY / "antigo.ipynb", json.dumps({"cells": [cell]}))
    assert hash_content(IMAGE.data) in load_released_hashes(course, course.get_assignment(TINY))
    edits = {"enunciado": {"source": IMAGE_LINK, "attachments": (IMAGE,)}}
    assert get_answer(edits, released=[IMAGE_LINK, IMAGE.data]).is_blank


def find_graded_notebook(course, directory, change_cells):
    """Submit the untouched release and `meu.ipynb`, a copy after `change_cells`."""
    assignment = Course(course.root).get_assignment(TINY)
    (source,) = assignment.notebooks
    cells = [{"cell_type": cell.type, "id": cell.id, "source": cell.released} for cell in source.cells]
    (directory / source.path.name).write_text(json.dumps({"cells": cells}))
    change_cells(cells)
    (directory / "meu.ipynb").write_text(json.dumps({"cells": cells}))
    return find_notebooks(directory, assignment, [], 10).notebooks[source]


def test_a_copy_with_only_an_image_is_preferred_to_the_untouched_release(tiny_template, tmp_path):
    def attach_image(cells):
        cells[0]["attachments"] = {IMAGE.name: {IMAGE.media_type: IMAGE.data}}

    assert find_graded_notebook(tiny_template, tmp_path, attach_image).cells[0].attachments == (IMAGE,)


def test_the_untouched_release_is_not_graded_instead_of_a_copy_with_too_many_cells(tiny_template, tmp_path):
    with pytest.raises(UngradableError) as raised:
        find_graded_notebook(tiny_template, tmp_path, lambda cells: cells.extend(cells * MAX_CELLS))
    assert raised.value.notice.code is Problem.TOO_MANY_CELLS

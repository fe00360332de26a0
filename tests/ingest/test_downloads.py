"""Layouts, resubmissions and bad downloads."""

import shutil
import unicodedata

import pytest
from courses import TINY
from downloads import (
    DOIS,
    ON_TIME,
    ROSTER,
    TRES,
    UM,
    build_gradebook,
    build_notebook,
    build_signed_notebook,
    build_worksheet,
    format_moodle_path,
    format_notices,
)

from gabarito.errors import CourseError
from gabarito.reporting.messages import format_notice
from gabarito.storage.roster import load_feedback_directories
from gabarito.utils.files import build_zip

ID = "aluna-ficticia-um"


@pytest.mark.parametrize(("separator", "suffix"), [("/", ""), ("_/", "_"), ("_", "_")])
@pytest.mark.parametrize("wrapper", ["", "Tarefa 6/"])
def test_moodle_layouts(workspace, separator, suffix, wrapper):
    decomposed = unicodedata.normalize("NFD", UM)
    files = {
        wrapper
        + format_moodle_path(
            decomposed, 101, "Cópia de meu_trabalho (1).ipynb", separator
        ): build_signed_notebook(UM),
        wrapper + format_moodle_path(DOIS, 102, "vazio.ipynb", separator): b"",
        "__MACOSX/" + format_moodle_path(UM, 101, "._x.ipynb", separator): b"junk",
        ".DS_Store": b"junk",
    }
    result = workspace.collect_download(files)
    assert result.new == result.unknown_time == [ID, "aluno-ficticio-dois"] and not result.unmatched
    assert workspace.read_files(ID) == {"Cópia de meu_trabalho (1).ipynb": build_signed_notebook(UM)}
    assert workspace.read_files("aluno-ficticio-dois") == {"vazio.ipynb": b""}
    assert workspace.roster[ID].name == UM
    assert load_feedback_directories(workspace.course, TINY)[ID] == f"{UM}_101_assignsubmission_file{suffix}"


def test_canvas_names(workspace):
    files = {
        "fictíciaumaluna_11_5001_tarefa_2_3_final.ipynb": build_signed_notebook(UM),
        "fictíciodoisaluno_LATE_12_5002_x.ipynb": build_notebook(),
        "fictíciatrêsaluna_late_13_text.html": b"<p>oi</p>",
    }
    result = workspace.collect_download(
        files, sheet=build_gradebook((11, UM, "20270001"), (12, DOIS, "20270002"), (13, TRES, ""))
    )
    assert result.new == ["20270001", "20270002", "aluna-ficticia-tres"]
    assert result.unknown_time == ["20270001"]
    assert result.late == ["20270002", "aluna-ficticia-tres"]
    assert workspace.read_files("20270001") == {"tarefa_2_3_final.ipynb": build_signed_notebook(UM)}
    assert sorted(student.name for student in workspace.roster.values()) == sorted([UM, DOIS, TRES])
    assert load_feedback_directories(workspace.course, TINY) == {}


@pytest.mark.parametrize(
    "names",
    [
        ("anon_a1B2c_5001_x.ipynb", "LATE_anon_Zz9yX_5002_x.ipynb"),
        ("11_5001_x.ipynb", "LATE_12_5002_x.ipynb"),
        (
            format_moodle_path("Participante", 101, "x.ipynb"),
            format_moodle_path("Participant", 102, "x.ipynb"),
        ),
    ],
)
def test_anonymous_grading_goes_by_the_notebook(workspace, names):
    result = workspace.collect_download(
        dict(zip(names, [build_signed_notebook(UM), build_notebook()], strict=True)), roster=ROSTER
    )
    assert result.new == ["20270001"] and workspace.read_files("20270001") == {
        "x.ipynb": build_signed_notebook(UM)
    }
    assert [format_notice(item.reason) for item in result.unmatched] == ["NOME and MATRICULA are blank"]


def test_plain_directory(workspace):
    files = {
        "Cópia de 06-somas": build_notebook("aluna ficticia um").replace(b'= \\"\\"', b"= 2027.0001  # eu"),
        "dois/entrega.zip": build_zip([("x.ipynb", build_signed_notebook(DOIS)), ("dados/a.txt", b"a")]),
        "tres_20270003_6_somas.ipynb": b"\xef\xbb\xbf" + build_notebook("Aluna F. Três", "2027 0003"),
        "foto.png": b"\x89PNG",
    }
    result = workspace.collect_download(workspace.write_tree(files), roster=ROSTER)
    assert result.new == ["20270001", "20270002", "20270003"]
    assert sorted(workspace.read_files("20270002")) == ["entrega/dados/a.txt", "entrega/x.ipynb"]
    assert list(workspace.read_files("20270003")) == ["tres_20270003_6_somas.ipynb"]
    assert [(item.name, format_notice(item.reason)) for item in result.unmatched] == [
        ("foto.png", "the file foto.png is not a notebook (.ipynb)")
    ]


def test_one_notebook_from_an_e_mail(workspace):
    assert workspace.collect_download(workspace.write_file(build_signed_notebook(UM), ".ipynb")).new == [ID]


@pytest.mark.parametrize("encoding", ["utf-8", "cp850"])
def test_names_in_a_zip_with_no_utf8_flag(workspace, encoding):
    name = format_moodle_path("Aluno Fictício João", 101).encode(encoding)
    data = build_zip([("x" * len(name), build_notebook())]).replace(b"x" * len(name), name)
    assert workspace.collect_download(workspace.write_file(data, ".zip")).new == ["aluno-ficticio-joao"]


def test_collecting_twice_changes_nothing(workspace):
    files = {format_moodle_path(UM, 101): build_signed_notebook(UM), "solto.ipynb": build_notebook()}
    sheet = build_worksheet((101, UM, "20270001", ON_TIME), (102, DOIS, "20270002", "-"))
    workspace.collect_download(files, sheet=sheet)
    (workspace.submitted / "20270001" / TINY / "tarefa.ipynb").write_text("edited by the instructor")
    (workspace.submitted / "20270001" / TINY / "timestamp.txt").write_text("2027-03-10T10:00:00-03:00")
    before = workspace.read_snapshot()
    for again in (sheet, None):
        result = workspace.collect_download(files, sheet=again)
        assert (result.new, result.updated, result.unchanged, len(result.unmatched)) == (
            [],
            [],
            ["20270001"],
            1,
        )
        assert workspace.read_snapshot() == before


def test_the_time_comes_from_the_worksheet_alone(workspace):
    files = {
        format_moodle_path(UM, 101): build_signed_notebook(UM),
        format_moodle_path(UM, 101, "timestamp.txt"): b"2020-01-01T00:00:00",
    }
    assert workspace.collect_download(files).unknown_time == [
        ID
    ] and "timestamp.txt" not in workspace.read_files(ID)
    result = workspace.collect_download(files, roster=build_worksheet((101, UM, "20270001", ON_TIME)))
    assert (result.updated, result.unknown_time) == ([ID], [])
    assert workspace.read_files(ID)["timestamp.txt"] == b"2027-03-11T21:51:00-03:00"


def test_numbers_that_excel_spoilt_are_not_taken_for_ids(workspace):
    sheet = build_worksheet((101, UM, "2,02701E+11", ON_TIME), (102, DOIS, "#DIV/0!", "-"))
    result = workspace.collect_download({format_moodle_path(UM, 101): build_signed_notebook(UM)}, sheet=sheet)
    assert (
        sorted(workspace.roster) == [ID, "aluno-ficticio-dois"]
        and "line 2: Excel cut" in format_notices(result)[0]
    )


def test_the_later_submission_wins_in_either_order(workspace):
    workspace.collect_download(
        {format_moodle_path(UM, 101): build_signed_notebook(UM, "2")},
        sheet=build_worksheet((101, UM, "", "12/03/2027 08:00")),
    )
    workspace.collect_download(
        {format_moodle_path(UM, 101): build_signed_notebook(UM, "1")},
        sheet=build_worksheet((101, UM, "", ON_TIME)),
    )
    assert workspace.read_notebooks(ID) == [build_signed_notebook(UM, "2")] and workspace.read_notebooks(
        ".earlier"
    ) == [build_signed_notebook(UM, "1")]


def test_odd_entries_stay_inside_the_students_directory(workspace, tmp_path):
    inner = build_zip([("../../fora.txt", b"1"), (format_moodle_path(DOIS, 102), b"2"), ("/raiz.txt", b"3")])
    names = ["../../../fora.ipynb", "..\\..\\fora.ipynb", "a", "a/b", "é" * 300 + ".ipynb", "TIMESTAMP.txt/c"]
    files = {format_moodle_path(UM, 101, name): name.encode() for name in names}
    files |= {
        format_moodle_path(UM, 101, "dentro.zip"): inner,
        format_moodle_path(UM, 101, "cortado.zip"): inner[:50],
    }
    assert workspace.collect_download(files).new == [ID]
    assert sorted(workspace.read_files(ID).values()) == sorted(
        [*map(str.encode, names), b"1", b"2", b"3", inner[:50]]
    )
    assert all(path.is_relative_to(workspace.submitted / ID) for path in tmp_path.rglob("fora*"))


def test_links_in_a_directory_are_not_followed(workspace):
    directory = workspace.write_tree({"um.ipynb": build_signed_notebook(UM)})
    (directory / "dois.ipynb").symlink_to(workspace.write_file(build_signed_notebook(DOIS), ".ipynb"))
    result = workspace.collect_download(directory)
    assert result.new == [ID] and format_notices(result) == ["dois.ipynb is a link, and was not followed"]


GOOD = [
    (format_moodle_path(UM, 101), build_signed_notebook(UM, "2")),
    (format_moodle_path(DOIS, 102), bytes(range(256)) * 40),
]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "cannot be read as a zip"),
        (b"<html>Acesse sua conta</html>", "cannot be read as a zip"),
        (b"Nome,Turma\n", "it is a text file"),
        (build_zip(GOOD)[:-40], "cannot be read as a zip"),
        (build_zip(GOOD).replace(build_zip(GOOD)[400:408], b"\0" * 8), "cannot be read as a zip"),
        (build_zip([]), "no submissions"),
        (build_zip([*GOOD, ("grande", bytes(2**21))]), "more than 1 MB, reached at grande"),
        (
            build_zip([*GOOD, ("a.zip", build_zip([("b.zip", build_zip([("c", bytes(2**21))]))]))]),
            "reached at a/b/c",
        ),
        (build_zip([(str(n), b"") for n in range(300)]), "zip_mb"),
    ],
    ids=["empty", "page", "text", "cut", "corrupt", "no entries", "large", "nested", "countless"],
)
def test_a_bad_or_oversized_zip_changes_nothing(workspace, content, cause):
    workspace.fixture.configure("c.Gabarito.zip_mb = 1")
    workspace.collect_download({format_moodle_path(UM, 101): build_signed_notebook(UM)})
    before = workspace.read_snapshot()
    with pytest.raises(CourseError, match=cause):
        workspace.collect_download(workspace.write_file(content, ".zip"), roster=ROSTER)
    assert workspace.read_snapshot() == before


def test_the_wrong_sheet_or_path_changes_nothing(workspace):
    with pytest.raises(CourseError, match="another assignment"):
        workspace.collect_download(
            {format_moodle_path(UM, 101): build_signed_notebook(UM)},
            sheet=build_worksheet((201, UM, "", ON_TIME)),
        )
    with pytest.raises(CourseError, match="no such file"):
        workspace.collect_download(workspace.downloads / "absent.zip")
    with pytest.raises(CourseError, match="overlaps"):
        workspace.collect_download(workspace.fixture.root)
    assert not workspace.submitted.exists()


def test_an_interrupted_collect_resumes(workspace, monkeypatch):
    files, copy = (
        {format_moodle_path(UM, 100 + n): build_notebook(work=str(n)) for n in (1, 2)},
        shutil.copyfile,
    )

    def raise_on_second(source, target):
        if source.read_bytes() == build_notebook(work="2"):
            raise KeyboardInterrupt
        copy(source, target)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(shutil, "copyfile", raise_on_second)
        workspace.collect_download(files)
    result = workspace.collect_download(files)
    assert (result.unchanged, result.new) == ([], [ID, f"{ID}-2"])


@pytest.mark.parametrize(("text", "cause"), [("{", "damaged"), ('{"format": 3}', "upgrade")])
def test_a_roster_file_that_cannot_be_read(workspace, text, cause):
    workspace.submitted.mkdir()
    (workspace.submitted / ".roster.json").write_text(text)
    with pytest.raises(CourseError, match=cause):
        workspace.collect_download({format_moodle_path(UM, 101): build_signed_notebook(UM)})

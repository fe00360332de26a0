"""Exports, from constructed summaries; integration/test_lms_round_trip.py grades for real."""

import pytest
from courses import TINY
from downloads import (
    DOIS,
    NEXT,
    NUMBER,
    ON_TIME,
    ROSTER,
    SAVE_FORMATS,
    TRES,
    UM,
    build_gradebook,
    build_notebook,
    build_signed_notebook,
    build_worksheet,
    format_moodle_path,
    format_notices,
    parse_csv,
)

from gabarito.errors import CourseError
from gabarito.models.grade import CellScore, GradeStatus, GradeSummary, Lateness
from gabarito.reporting.messages import format_notice
from gabarito.services import export as module
from gabarito.services import lms_export

PEOPLE = [(101, UM, NUMBER[UM], ON_TIME), (102, DOIS, NUMBER[DOIS], ON_TIME), (103, TRES, NUMBER[TRES], "-")]
FILES = {
    format_moodle_path(UM, 101): build_signed_notebook(UM),
    format_moodle_path(DOIS, 102): build_signed_notebook(DOIS),
}
USERS = [(11, UM, NUMBER[UM]), (12, DOIS, NUMBER[DOIS]), (13, TRES, NUMBER[TRES])]


@pytest.fixture
def export(workspace, monkeypatch):
    """Whoever submitted has 11.5 - 1.5 of 15 points; the second student still waits for marks."""

    def load_grade_summaries(course, assignment):
        table = {student_id: GradeSummary(student_id, assignment.name, 15) for student_id in workspace.roster}
        for student_id in course.list_submissions(assignment.name):
            marks = {
                "soma-oculto": CellScore(1.5, 3),
                "questao-1": CellScore(run_export.written, 5, is_manual=True),
            }
            status = run_export.other if student_id == NUMBER[DOIS] else "final"
            table[student_id] = GradeSummary(
                student_id,
                assignment.name,
                15,
                GradeStatus(status),
                1.5 + run_export.written,
                run_export.written,
                Lateness(days_late=1, penalty=1.5),
                cell_scores=marks,
            )
        return table

    def run_export(*names, sheet=None, **options):
        course = workspace.course
        path = workspace.write_file(sheet) if isinstance(sheet, str | bytes) else sheet
        result = module.export_grades(
            course, [course.get_assignment(name) for name in names], sheet=path, **options
        )
        result.rows = parse_csv(result.path.read_bytes().decode(), ";" if options.get("excel") else ",")
        result.reasons = {blank.student: format_notice(blank.reason) for blank in result.blank}
        return result

    run_export.other, run_export.written = "waiting for marks", 10
    monkeypatch.setattr(module, "load_grade_summaries", load_grade_summaries)
    monkeypatch.setattr(lms_export, "load_grade_summaries", load_grade_summaries)
    return run_export


@pytest.mark.parametrize(
    ("options", "grade"), [({}, "66.67"), ({"scale": 10}, "6.67"), ({"excel": True}, "66,67")]
)
@pytest.mark.parametrize("other", ["waiting for marks", "could not be graded", "not graded yet"])
def test_only_a_final_score_is_a_grade(workspace, export, options, grade, other):
    workspace.collect_download(FILES, roster=ROSTER)
    export.other = other
    result = export(**options)
    assert [row[5:8] + row[-1:] for row in result.rows] == [
        ["grade", "points", "maximum", "status"],
        [grade, "10", "15", "final"],
        ["", "", "15", other],
        ["", "", "15", "missing"],
    ]
    assert (result.written_count, result.reasons) == (1, {"20270002": other, "20270003": "missing"})


def test_by_question(workspace, export):
    workspace.collect_download(FILES, roster=ROSTER)
    rows = [
        row[:1] + row[5:9] for row in export(TINY, by="question", scale=10).rows if row[5] == "soma-oculto"
    ]
    assert rows[:2] == [
        ["20270001", "soma-oculto", "5", "1.5", "3"],
        ["20270002", "soma-oculto", "5", "1.5", "3"],
    ]


def test_a_half_rounds_up(workspace, export):
    workspace.collect_download(FILES, roster=ROSTER)
    export.written = 1.005
    assert export().rows[1][6] == "1.01"


@pytest.mark.parametrize("name", ["=1+1 Fictícia", "+1 Fictícia", "-1+1 Fictícia", "@SOMA(1) Fictícia"])
def test_formulas_in_names_stay_text(workspace, export, name):
    sheet = build_worksheet((101, name, "1", ON_TIME), (102, 'Dois, "Aluno"; <b>', "2", "-"))
    workspace.collect_download(
        {format_moodle_path(name, 101): build_notebook(), f"{name}.ipynb": build_notebook()}, sheet=sheet
    )
    for result in (export(), export(excel=True), export(sheet=sheet)):
        assert [row[1] for row in result.rows[1:]] == [f"'{name}", 'Dois, "Aluno"; <b>']
    assert export(sheet=build_gradebook((11, f"Aluna {name}", "1"))).rows[3][0] == f"'{name}, Aluna"
    assert parse_csv((workspace.submitted / f".unmatched/{TINY}.csv").read_text())[1][0].startswith(
        f"'{name}"
    )


@pytest.mark.parametrize("save_format", SAVE_FORMATS)
@pytest.mark.parametrize(("language", "grade"), [("pt", "6,67"), ("en", "6.67")])
def test_the_worksheet_comes_back_with_only_the_grades_and_their_dates_changed(
    workspace, export, save_format, language, grade
):
    sheet = build_worksheet(*PEOPLE, language=language).replace(",-,\r", ',-,"- Bom; siga, assim"\r', 1)
    workspace.collect_download(FILES)
    workspace.collect_download({format_moodle_path(UM, 201): build_signed_notebook(UM)}, NEXT)
    export.other = "final"
    result = export(sheet=SAVE_FORMATS[save_format](sheet))
    expected = parse_csv(sheet)
    expected[1][5] = expected[2][5] = grade
    expected[1][9] = expected[2][9] = "2027-03-11T21:51:00-03:00"
    assert [row[:6] + row[7:] for row in result.rows] == [row[:6] + row[7:] for row in expected]
    assert result.path.name == f"{TINY}-moodle.csv" and result.reasons == {TRES: "missing"}


def test_namesakes_get_their_own_rows(workspace, export):
    workspace.collect_download({format_moodle_path(UM, 102): build_notebook()})
    result = export(sheet=build_worksheet((101, UM, "", "-"), (102, UM, "", ON_TIME)))
    assert [row[5] for row in result.rows[1:]] == ["", "6,67"]


def test_a_blind_worksheet(workspace, export):
    workspace.collect_download({format_moodle_path("Participante", 101): build_signed_notebook(UM)})
    sheet = "Identificador,Nota,Nota máxima,Última modificação (nota)\nParticipante101,,100,-\nParticipante102,,100,-\n"
    assert [row[1] for row in export(sheet=sheet).rows[1:]] == ["66,67", ""]


def test_work_collected_from_a_directory_goes_into_a_worksheet(workspace, export):
    workspace.collect_download({"um.ipynb": build_signed_notebook(UM)})
    assert [row[5] for row in export(TINY, sheet=build_worksheet(*PEOPLE)).rows[1:]] == ["6,67", "", ""]


def test_a_worksheet_of_another_assignment_is_refused(workspace, export):
    workspace.collect_download(FILES)
    workspace.collect_download({format_moodle_path(UM, 201): build_signed_notebook(UM)}, NEXT)
    with pytest.raises(CourseError, match=f"worksheet of {TINY}, not of {NEXT}"):
        export(NEXT, sheet=build_worksheet(*PEOPLE))
    for names, cause in [([TINY], "another assignment"), ([], "name the assignment")]:
        with pytest.raises(CourseError, match=cause):
            export(*names, sheet=build_worksheet((301, UM, NUMBER[UM], ON_TIME)))
    assert not workspace.course.exports.exists()


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        (ON_TIME, "12/03/2027 08:00", "submitted again"),
        ("Sim", "Não", "locked"),
        ("101,Aluna Fictícia Um,20270001,a20270001", "109,Outra,9,a9", "no row"),
    ],
)
def test_a_grade_that_the_worksheet_cannot_take_is_listed(workspace, export, old, new, reason):
    workspace.collect_download(FILES, sheet=build_worksheet(*PEOPLE))
    result = export(sheet=build_worksheet(*PEOPLE).replace(old, new, 1))
    assert reason in result.reasons["20270001"] and [row[5] for row in result.rows[1:]] == ["", "", ""]


@pytest.mark.parametrize(
    ("maximum", "grade"), [("100", "66,67"), ("1.000,00", "666,67"), ("2.5", "1,67"), ("10,000", "6,67")]
)
def test_the_grade_is_scaled_to_the_worksheets_maximum(workspace, export, maximum, grade):
    workspace.collect_download(FILES)
    assert export(sheet=build_worksheet(*PEOPLE).replace("10,00", maximum)).rows[1][5] == grade


@pytest.mark.parametrize("maximum", ["1.000", "", "0", "dez"])
def test_an_unclear_maximum_is_refused(workspace, export, maximum):
    workspace.collect_download(FILES)
    with pytest.raises(CourseError, match="line 2: the maximum"):
        export(sheet=build_worksheet(*PEOPLE).replace("10,00", maximum))


def test_extra_credit_stops_at_moodles_maximum(workspace, export):
    workspace.collect_download(FILES, roster=ROSTER)
    export.written = 16
    result = export(sheet=build_worksheet(*PEOPLE))
    assert result.rows[1][5] == "10,00" and "cut to 10" in format_notices(result)[-1]


def test_the_downloaded_sheet_is_never_overwritten(workspace, export):
    workspace.collect_download(FILES)
    sheet = workspace.write_file(build_worksheet(*PEOPLE))
    with pytest.raises(CourseError, match="-o"):
        export(sheet=sheet, output=sheet)
    assert sheet.read_bytes() == build_worksheet(*PEOPLE).encode()


@pytest.fixture
def canvas(workspace):
    files = {
        "umaluna_11_5001_x.ipynb": build_signed_notebook(UM),
        "doisaluno_12_5002_x.ipynb": build_signed_notebook(DOIS),
    }
    workspace.collect_download(files, sheet=build_gradebook(*USERS))


@pytest.mark.parametrize("save_format", SAVE_FORMATS)
def test_the_canvas_gradebook_has_only_the_identity_columns_and_the_filled_one(canvas, export, save_format):
    result = export(sheet=SAVE_FORMATS[save_format](build_gradebook(*USERS)))
    original = parse_csv(build_gradebook(*USERS))
    assert result.path.read_bytes().startswith(b"Student,ID,") and result.rows[0] == original[0][:6]
    assert [row[:5] for row in result.rows] == [row[:5] for row in original]
    assert [row[5] for row in result.rows[3:]] == ["13.33", "", "", ""]
    assert {len(row) for row in result.rows} == {6} and result.rows[2][5] in ("20.00", "20")
    assert result.reasons == {"20270002": "waiting for marks", "20270003": "missing"}


@pytest.mark.parametrize(
    ("titles", "column", "index"),
    [
        (["Quiz: somas (1)", "06 - SOMAS (2)"], None, 6),
        (["Lista 10 (7)", "Lista 1 (8)"], "lista 1", 6),
        (["Lista (7)", "Lista (8)"], "7", 5),
        (["Lista 10 (7)", "Lista 1 (8)"], None, None),
        (["Somas A (7)", "Somas B (8)"], None, None),
    ],
)
def test_choosing_the_canvas_column(canvas, export, titles, column, index):
    sheet = build_gradebook(*USERS, titles=titles)
    if index:
        rows = export(sheet=sheet, column=column).rows
        assert (rows[0][5:], rows[3][5:]) == ([titles[index - 5]], ["13.33"])
    else:
        with pytest.raises(CourseError, match=f"--column .*{titles[0][:7]}"):
            export(sheet=sheet)


def test_an_excused_student_stays_excused(canvas, export):
    result = export(sheet=build_gradebook(*USERS).replace("Turma A,", "Turma A,EX", 1))
    assert result.rows[3][5] == "EX" and "excused" in result.reasons["20270001"]


@pytest.mark.parametrize(
    ("graded_at", "expected"),
    [("-", "2027-03-11T21:51:00-03:00"), ('"sábado, 13 mar. 2027, 10:00"', "2027-03-13T10:00:00-03:00")],
)
def test_the_worksheet_imports_before_or_after_the_feedback_zip(workspace, export, graded_at, expected):
    """Moodle skips a row dated before its grade record, which the zip creates with the submission's time."""
    workspace.collect_download(FILES, roster=ROSTER)
    result = export(sheet=build_worksheet(*PEOPLE).replace(",-,\r", f",{graded_at},\r", 1))
    assert [row[9] for row in result.rows[1:]] == [expected, "-", "-"]
    assert format_notices(result) == []


def test_the_upload_order_is_mentioned_if_a_filled_row_has_no_time(workspace, export):
    workspace.collect_download(FILES, roster=ROSTER)
    result = export(sheet=build_worksheet((101, UM, NUMBER[UM], "-")))
    assert "upload this worksheet before the feedback zip" in format_notices(result)[0]

"""From the download to the upload, through the command line."""

import json
import zipfile

import pytest
from courses import RIGHT, TINY
from downloads import (
    DOIS,
    NUMBER,
    ON_TIME,
    ROSTER,
    TRES,
    UM,
    add_column,
    build_gradebook,
    build_worksheet,
    format_moodle_path,
    parse_csv,
    save_with_brazilian_excel,
)

from gabarito.utils.files import build_zip


@pytest.fixture
def work(tiny):
    """Of 10 automatic points, the first student earns 10 and the second 6; the third's file is cut off."""

    def build_answer(name, **changes):
        signature = f'NOME = "{name}"\nMATRICULA = {NUMBER[name]}'
        answers = RIGHT | {"identificacao": signature, "questao-1": "É o <b>neutro</b>."} | changes
        return json.dumps(tiny.build_notebook(**answers)).encode()

    return {
        UM: build_answer(UM),
        DOIS: build_answer(DOIS, dobro="def dobro(v):\n    return v"),
        TRES: build_answer(TRES)[:99],
    }


def write_download(tiny, name, content):
    path = tiny.root.parent / name
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(content)
    return path


def run_export(tiny, *options):
    output = tiny.root / "notas.csv"
    output_text = tiny.run_gabarito("export", *options, "-o", output, ok=None).text
    return parse_csv(output.read_text()), output_text


def grade_and_mark(tiny):
    tiny.run_gabarito("grade", ok=None)
    tiny.mark("20270001", "questao-1", 5)
    tiny.mark("20270002", "questao-1", 3)


def test_moodle(tiny, work):
    times = [ON_TIME, "sexta-feira, 12 mar. 2027, 09:00", ON_TIME]
    people = [(101 + n, name, NUMBER[name], times[n]) for n, name in enumerate(work)]
    sheet = write_download(tiny, "Notas.csv", save_with_brazilian_excel(build_worksheet(*people)))
    files = build_zip(
        (format_moodle_path(name, id, "Cópia (1).ipynb"), work[name]) for id, name, *_ in people
    )
    tiny.run_gabarito("collect", "06", write_download(tiny, "envios.zip", files), "--sheet", sheet)
    tiny.run_gabarito("grade", ok=None)
    rows, output_text = run_export(tiny, "--sheet", sheet)
    assert [row[5] for row in rows[1:]] == ["", "", ""] and "waiting for marks" in output_text
    grade_and_mark(tiny)
    rows, output_text = run_export(tiny, "--sheet", sheet)
    assert [row[5] for row in rows[1:]] == ["10,00", "5,00", ""] and "could not be graded" in output_text
    tiny.run_gabarito("feedback")
    with zipfile.ZipFile(tiny.root / "exports" / f"feedback-{TINY}.zip") as archive:
        directories = {name.split("/")[0] for name in archive.namelist()}
    assert directories >= {f"{UM}_101_assignsubmission_file", f"{DOIS}_102_assignsubmission_file"}
    tiny.configure(f"c.Gabarito.extensions = {{'20270002': {{'{TINY}': '2027-03-12'}}}}")
    assert run_export(tiny, "--sheet", sheet)[0][2][5] == "6,00"


def test_canvas(tiny, work):
    names = ["fictíciaumaluna_11_501", "fictíciodoisaluno_LATE_12_502", "fictíciatrêsaluna_13_503"]
    files = build_zip((f"{prefix}_somas.ipynb", work[name]) for prefix, name in zip(names, work, strict=True))
    users = [(11 + n, name, NUMBER[name]) for n, name in enumerate(work)]
    sheet = write_download(tiny, "Grades.csv", build_gradebook(*users).encode())
    output_text = tiny.run_gabarito(
        "collect", "06", write_download(tiny, "submissions.zip", files), "--sheet", sheet
    ).text
    assert any("late" in line.lower() and "20270002" in line for line in output_text.splitlines())
    grade_and_mark(tiny)

    def export_grades():
        return [row[5] for row in run_export(tiny, "--sheet", sheet)[0][3:5]]

    assert export_grades() == ["20.00", ""]
    assert "marks the submission as late" in tiny.run_gabarito("review").stdout
    tiny.run_gabarito("review", "06", "--accept", "20270002")
    rows, _ = run_export(tiny, "--sheet", sheet)
    assert [row[5:7] for row in rows[3:6]] == [["20.00"], ["12.00"], [""]]
    tiny.submit("20270002", b"2027-03-12 09:00 -03:00", name="timestamp.txt")
    assert export_grades() == ["20.00", "10.00"]


def test_plain_directory(tiny, work):
    for n, content in enumerate(work.values()):
        directory = write_download(tiny, f"Classroom/Cópia de somas ({n}).ipynb", content).parent
    roster = write_download(tiny, "turma.csv", save_with_brazilian_excel(ROSTER))
    output_text = tiny.run_gabarito("collect", "06", directory, "--roster", roster).text
    assert "Cópia de somas (2).ipynb" in output_text and f".unmatched/{TINY}.csv" in output_text
    grade_and_mark(tiny)
    rows, _ = run_export(tiny, "--scale", "10")
    assert [(row[1], row[5], row[-1]) for row in rows[1:]] == [
        (UM, "10", "final"),
        (DOIS, "6", "final"),
        (TRES, "", "missing"),
    ]
    rows, _ = run_export(tiny, "--by", "question")
    assert [row[7] for row in rows if row[0] == "20270002"] == ["1", "3", "0", "2", "3"]


def test_moodle_extensions_overrides_drafts_and_versions(tiny, work):
    late, extension = "sábado, 13 mar. 2027, 09:00", "Enviado - Prorrogação concedida até: 14/03/2027 23:59"
    people = [
        (101, UM, NUMBER[UM], late, extension),
        (102, DOIS, NUMBER[DOIS], late),
        (103, TRES, NUMBER[TRES], ON_TIME, "Rascunho (não enviado)"),
    ]
    due_dates = ["Data de entrega", "11/03/2027 23:59", "13/03/2027 12:00", "11/03/2027 23:59"]
    sheet = write_download(tiny, "Notas.csv", add_column(build_worksheet(*people), *due_dates).encode())
    old_sheet = write_download(
        tiny, "Antes.csv", build_worksheet(*(person[:4] for person in people)).encode()
    )
    files = write_download(
        tiny, "envios.zip", build_zip((format_moodle_path(name, id), work[UM]) for id, name, *_ in people)
    )
    tiny.run_gabarito("collect", "06", files, "--sheet", old_sheet)
    tiny.run_gabarito("grade")
    for student_id in NUMBER.values():
        tiny.mark(student_id, "questao-1", 5)
    rows, output_text = run_export(tiny, "--sheet", sheet)
    assert [row[5] for row in rows[1:]] == ["", "", ""] and "collect again with this sheet" in output_text
    tiny.run_gabarito("collect", "06", files, "--sheet", sheet)
    assert [(row[5], row[-1]) for row in run_export(tiny)[0][1:]] == [
        ("100", "final"),
        ("100", "final"),
        ("", "needs review"),
    ]
    assert "draft" in tiny.run_gabarito("review").text
    tiny.run_gabarito("review", "06", "--accept", NUMBER[TRES])
    assert [row[5] for row in run_export(tiny, "--sheet", sheet)[0][1:]] == ["10,00"] * 3

    other = write_download(tiny, "outro.zip", build_zip([(format_moodle_path(UM, 101), work[DOIS])]))
    tiny.run_gabarito("collect", "06", other, "--sheet", old_sheet)
    assert "2027-03-13 09:00" in tiny.run_gabarito("versions", "06", NUMBER[UM]).text
    tiny.run_gabarito("versions", "06", NUMBER[UM], "--choose", "1")
    assert "current, chosen" in tiny.run_gabarito("versions", "06").text
    assert run_export(tiny)[0][1][5] == "100"  # an older worksheet does not cancel the extension


def test_a_group_is_graded_and_marked_once_with_an_individual_adjustment(tiny, work):
    people = [(101 + n, name, number, "12/03/2027 09:00") for n, (name, number) in enumerate(NUMBER.items())]
    sheet = write_download(
        tiny, "Notas.csv", add_column(build_worksheet(*people), "Grupo", "A", "A", "A").encode()
    )
    files = write_download(tiny, "envios.zip", build_zip([(format_moodle_path("A", 7), work[DOIS])]))
    tiny.configure(f"c.Gabarito.extensions = {{'20270003': {{'{TINY}': '2027-03-12'}}}}")
    assert "1 group" in tiny.run_gabarito("collect", "06", files, "--sheet", sheet).text
    assert "Graded 1 submission" in tiny.run_gabarito("grade").text
    assert {row[-1] for row in run_export(tiny)[0][1:]} == {"waiting for marks"}
    tiny.mark("20270001", "questao-1", 3, "Faltou o exemplo.")
    tiny.run_gabarito("groups", "06", "--adjust", "20270001", "-3", ok=False)
    tiny.run_gabarito(
        "groups", "06", "--adjust", "20270001", "-3", "--reason", "Faltou à <b>apresentação</b>"
    )
    # 6 + 3 of 15 points; a day late costs 1.5.
    assert [row[5] for row in run_export(tiny, "--sheet", sheet)[0][1:]] == ["3,00", "5,00", "6,00"]
    tiny.run_gabarito("feedback")
    tiny.run_gabarito("feedback", "--student", "20270002")
    pages = [tiny.read_feedback(student_id) for student_id in NUMBER.values()]
    assert all("Faltou o exemplo." in page for page in pages)
    assert ["Faltou à &lt;b&gt;" in page for page in pages] == [True, False, False]
    with zipfile.ZipFile(tiny.root / "exports" / f"feedback-{TINY}.zip") as archive:
        (name,) = archive.namelist()
        page = archive.read(name).decode()
    assert name.startswith("A_7_assignsubmission_file/") and "7,5" in page and "apresentação" not in page
    tiny.run_gabarito("groups", "06", "--separate", "20270003")
    tiny.run_gabarito("feedback")
    assert run_export(tiny)[0][3][-1] == "missing" and not list(tiny.root.glob("feedback/20270003/*/*.html"))


def test_a_typed_partner_gets_the_grade_and_a_conflict_is_reviewed(tiny, work):
    people = [
        (101, UM, NUMBER[UM], ON_TIME),
        (102, DOIS, NUMBER[DOIS], "-"),
        (103, TRES, NUMBER[TRES], ON_TIME),
    ]
    sheet = write_download(tiny, "Notas.csv", build_worksheet(*people).encode())
    notebook = work[UM].replace(
        json.dumps(UM)[1:-1].encode(), json.dumps(f"{UM}, {DOIS} e {TRES}")[1:-1].encode()
    )
    files = build_zip([(format_moodle_path(UM, 101), notebook), (format_moodle_path(TRES, 103), work[DOIS])])
    tiny.run_gabarito("collect", "06", write_download(tiny, "envios.zip", files), "--sheet", sheet)
    tiny.run_gabarito("grade")
    tiny.mark("20270001", "questao-1", 5)
    tiny.mark("20270003", "questao-1", 3)
    assert [row[5] for row in run_export(tiny, "--sheet", sheet)[0][1:]] == ["", "", "6,00"]
    assert "--join 20270003 20270001" in tiny.run_gabarito("review").text
    tiny.run_gabarito("review", "06", "--accept", "20270002")
    assert [row[5] for row in run_export(tiny, "--sheet", sheet)[0][1:]] == ["10,00", "10,00", "6,00"]
    tiny.run_gabarito("feedback")
    with zipfile.ZipFile(tiny.root / "exports" / f"feedback-{TINY}.zip") as archive:
        assert sorted(name.split("_")[1] for name in archive.namelist()) == ["101", "102", "103"]

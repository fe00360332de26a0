"""The pages for similarity, final grades, backups and the next term."""

import re
import zipfile
from io import BytesIO

import pytest
from courses import RIGHT, make_tiny_cells
from recorded import make_result, record_results
from web_client import HEADERS, open_client


def download_after_post(client, url, **form):
    page = client.get(client.post(url, data=form, headers=HEADERS).json["redirect"]).text
    with client.get(page.split('data-automatic-download download href="')[1].split('"')[0]) as response:
        return response.data


@pytest.mark.parametrize("url", ["/similarity", "/final", "/term"])
def test_a_page_opens_in_an_empty_course_for_the_owner_only(tiny, url):
    assert open_client(tiny).get(url).status_code == 200
    assert open_client(tiny, is_owner=False).get(url).status_code == 403


def test_similar_answers_are_shown_as_text(tiny):
    answer = "A soma <script>alert(1)</script> de nada é zero porque ninguém contou coisa alguma."
    for student_id in ("a", "b"):
        tiny.submit(student_id, tiny.build_notebook(**RIGHT, **{"questao-1": answer}))
    tiny.submit("c", b"")
    client = open_client(tiny)
    page = client.get("/similarity").text
    assert "<mark>ninguém </mark>" in page and "<script>alert" not in page and "cannot be read: c" in page
    assert download_after_post(client, "/similarity/06-somas").startswith(
        b"assignment,student_a,student_b,score\r\n06-somas,a,b,"
    )


def test_final_grades_backup_and_next_term(tiny):
    record_results(tiny, {"a": make_result(tiny, ""), "unmarked": make_result(tiny)})
    client = open_client(tiny)
    assert "(1 × 10/15) / 1 × 10 = 6.6666… → 6.7" in client.get("/final").text
    assert b",6.7,passed,final," in download_after_post(client, "/final", format="csv")
    assert "gradebook.db" in zipfile.ZipFile(BytesIO(download_after_post(client, "/term/backups"))).namelist()
    assert client.post("/term/next", data={"name": "../fora"}, headers=HEADERS).status_code == 400
    client.post("/term/next", data={"name": "2027-2", "start": "2027-08-12"}, headers=HEADERS)
    assert '"06-somas": "2027-08-12"' in (tiny.root.parent / "2027-2/course_config.py").read_text()


def test_the_final_grade_precedes_the_whole_names_of_the_assignments(tiny):
    name = "07-um-nome-comprido"
    tiny.write_source(make_tiny_cells(), name)
    record_results(tiny, {"a": make_result(tiny, "")})
    header = open_client(tiny).get("/final").text.split("<thead>")[1].split("</thead>")[0]
    assert re.findall(r">([^<]+)</button>", header) == ["Student", "Final grade", "Status", "06-somas", name]

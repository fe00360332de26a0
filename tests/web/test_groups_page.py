"""The groups page, and uploading a GitHub Classroom archive."""

import json
import zipfile
from io import BytesIO

import pytest
from courses import RIGHT
from web_client import HEADERS, open_client

from gabarito.models.group import Adjustment
from gabarito.services.groups import list_groups
from gabarito.storage.course import Course

URL = "/assignments/06-somas/groups"
ROSTER = b"""identifier,github_username,github_id,name,group_name
20270001,aluna-um,1,Aluna Um,Os Vetores
20270002,aluna-dois,2,Aluna Dois,Os Vetores
20270003,aluna-tres,3,Aluna Tres,
"""


def test_the_owner_edits_the_groups_of_a_classroom_upload(tiny):
    archive, client = BytesIO(), open_client(tiny)
    with zipfile.ZipFile(archive, "w") as writer:
        writer.writestr("somas-os-vetores/06-somas.ipynb", json.dumps(tiny.build_notebook(**RIGHT)))
    files = {"download": (BytesIO(archive.getvalue()), "somas.zip"), "roster": (BytesIO(ROSTER), "r.csv")}
    assert client.post("/assignments/06-somas/collect", data=files, headers=HEADERS).status_code == 200
    assert "Os Vetores" in client.get(URL).text

    def submit_form(action, status_code=200, **form):
        assert client.post(f"{URL}/{action}", data=form, headers=HEADERS).status_code == status_code
        course = Course(tiny.root)
        return list_groups(course, course.get_assignment("06-somas"))

    listing = submit_form("join", student_id="20270003", submitter_id="20270002")
    assert listing.groups[0].member_ids == ("20270001", "20270002", "20270003")
    assert submit_form("separate", student_id="20270002").groups[0].member_ids == ("20270001", "20270003")
    assert not submit_form("adjust", 400, student_id="20270003", points="x", reason="Faltou").adjustments
    assert not submit_form("adjust", 400, student_id="20270003", points="-1").adjustments
    listing = submit_form("adjust", student_id="20270003", points="-2,5", reason="<b>Faltou")
    assert listing.adjustments == {"20270003": Adjustment(-2.5, "<b>Faltou")}
    assert "&lt;b&gt;Faltou" in client.get(URL).text
    assert not submit_form("adjust", student_id="20270003", points="0").adjustments
    assert all("20270003" not in group.member_ids for group in submit_form("reset").groups)


@pytest.mark.parametrize("action", ["join", "separate", "reset", "adjust"])
def test_a_marker_cannot_see_or_edit_groups(tiny, action):
    client = open_client(tiny, is_owner=False)
    assert client.get(URL).status_code == 403
    assert client.post(f"{URL}/{action}", headers=HEADERS).status_code == 403


def test_the_review_page_sends_a_conflict_to_the_groups_page(tiny):
    archive, client = BytesIO(), open_client(tiny)
    with zipfile.ZipFile(archive, "w") as writer:
        for username, answers in (("aluna-um", RIGHT), ("aluna-dois", {})):
            writer.writestr(f"somas-{username}/06-somas.ipynb", json.dumps(tiny.build_notebook(**answers)))
    files = {"download": (BytesIO(archive.getvalue()), "somas.zip"), "roster": (BytesIO(ROSTER), "r.csv")}
    client.post("/assignments/06-somas/collect", data=files, headers=HEADERS)
    tiny.run_gabarito("grade")
    page = client.get("/review").text
    assert "On the Groups page" in page and f'href="{URL}"' in page and "--join" not in page

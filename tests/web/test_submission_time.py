"""Canvas's LATE marker, and entering a submission time on the student's page."""

import json
import zipfile
from io import BytesIO

import pytest
from courses import RIGHT
from downloads import NUMBER, UM, build_gradebook
from recorded import load_grade
from web_client import HEADERS, open_client

URL = f"/assignments/06-somas/students/{NUMBER[UM]}/time"


@pytest.fixture
def client(tiny):
    """The one student has 10 of 15 points, in a file that Canvas marks as late."""
    archive, client = BytesIO(), open_client(tiny)
    with zipfile.ZipFile(archive, "w") as writer:
        writer.writestr("fictíciaumaluna_LATE_11_501_somas.ipynb", json.dumps(tiny.build_notebook(**RIGHT)))
    sheet = build_gradebook((11, UM, NUMBER[UM])).encode()
    files = {"download": (BytesIO(archive.getvalue()), "s.zip"), "sheet": (BytesIO(sheet), "g.csv")}
    response = client.post("/assignments/06-somas/collect", data=files, headers=HEADERS)
    assert "Late in the LMS, with no time: 1." in client.get(response.json["redirect"]).text
    tiny.run_gabarito("grade")
    return client


def test_a_late_marker_holds_the_grade_until_the_time_is_entered(tiny, client):
    assert "marks the submission as late" in client.get("/review").text
    assert client.post(URL, data={"time": "ontem"}, headers=HEADERS).status_code == 400
    assert load_grade(tiny, NUMBER[UM]) == ("needs review", 10)
    assert client.post(URL, data={"time": "2027-03-12T02:00"}, headers=HEADERS).status_code == 200
    assert load_grade(tiny, NUMBER[UM]) == ("final", 8.5)
    assert open_client(tiny, is_owner=False).post(URL, headers=HEADERS).status_code == 403


@pytest.mark.parametrize("setting", ["late_percent_per_day = 0", "due_dates = {}"])
def test_a_late_marker_holds_nothing_in_a_course_without_penalties(tiny, client, setting):
    tiny.configure(f"c.Gabarito.{setting}")
    assert load_grade(tiny, NUMBER[UM]) == ("final", 10)


def test_the_time_is_not_written_through_a_submitted_symlink(tiny, client):
    target = tiny.root / "notes.txt"
    target.write_text("notes")
    (tiny.root / "submitted" / NUMBER[UM] / "06-somas/timestamp.txt").symlink_to(target)
    client.post(URL, data={"time": "2027-03-12T02:00"}, headers=HEADERS)
    assert target.read_text() == "notes" and load_grade(tiny, NUMBER[UM]) == ("final", 8.5)

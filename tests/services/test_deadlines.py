"""Timestamps, due dates and extensions. The tiny course is due at the end of 2027-03-11, São Paulo time."""

import pytest
from courses import TINY
from recorded import export_rows, load_assignment, load_grade, load_summary, make_result, record_results

from gabarito.services.deadlines import synchronize_dates
from gabarito.services.review import accept_grades


@pytest.fixture
def graded(tiny):
    """`a` and `b` have 10 of 15 points. Each day late costs 1.5."""
    record_results(tiny, dict.fromkeys("ab", make_result(tiny, "")))
    return tiny


def write_timestamp(course, text, student_id="a"):
    course.submit(student_id, text.encode(), name="timestamp.txt")


@pytest.mark.parametrize(
    ("text", "settings", "score"),
    [
        ("2027-03-12T00:14:00-03:00", "", 10),
        ("2027-03-12T00:16:00-03:00", "", 8.5),
        ("2027-03-12 02:59:00 UTC", "", 10),
        ("2027-03-12 03:16:00.123456 UTC", "", 8.5),
        ("2027-03-14 12:00:00", "", 5.5),
        ("2027-06-01T00:00:00-03:00", "", 0),
        ("2027-03-14 12:00:00", "c.Gabarito.due_dates = {'06-somas': '2027-03-13 18:00'}", 8.5),
        ("2027-03-14 12:00:00", "c.Gabarito.extensions = {'a': {'06-somas': '2027-03-14'}}", 10),
        ("2027-03-12T01:00:00-03:00", "c.Gabarito.timezone = 'America/Rio_Branco'", 10),
        ("2027-03-12 02:00 EST", "c.Gabarito.timezone = 'America/New_York'", 8.5),
        ("", "", 10),
        ("2027-03-10", "", 10),
        ("2027-03-12 02:00 UTC-3", "", 8.5),
        ("2027-03-12 02:00 GMT-03:00", "", 8.5),
        ("2027-03-12 02:00 -0300", "", 8.5),
        ("2027-03-12 02:00 UTC+3", "", 10),
        ("2027-03-12 02:00 BRT", "", 8.5),
        ("2027-03-12 02:00 (brt)", "", 8.5),
        ("2027-03-12T02:00Z", "", 10),
        ("\ufeff2027/03/12 2:00 America/Sao_Paulo\r\n", "", 8.5),
        ("2027-03-12 2:00 PM", "", 8.5),
        ("13/03/2027 14:00", "", 7),
        ("March 12, 2027 2:00 AM BRT", "", 8.5),
    ],
)
def test_the_penalty_follows_the_timestamp_and_the_current_settings(graded, text, settings, score):
    write_timestamp(graded, text)
    graded.configure(settings)
    assert load_grade(graded) == ("final", score)
    synchronize_dates(*load_assignment(graded))
    ((penalty,),) = graded.run_sql("SELECT coalesce(sum(late_submission_penalty), 0) FROM submitted_notebook")
    assert max(0, 10 - penalty) == score


@pytest.mark.parametrize(
    "text",
    [
        "2027-03-12",
        "2027-03-12 02:00",
        "2027-03-12 02:00 XYZ",
        "12/03/2027 14:00",
        "27-03-13 14:00",
        "ontem",
        "02:00",
        "2027",
    ],
)
def test_a_timestamp_that_leaves_the_penalty_open_holds_that_student_alone(graded, text):
    write_timestamp(graded, text)
    summary = load_summary(graded)
    assert (summary.status, summary.review_reasons[0].parameters) == ("needs review", {"text": text})
    assert load_grade(graded, "b") == ("final", 10)


def test_accepting_an_ambiguous_timestamp_takes_the_lowest_penalty(graded):
    write_timestamp(graded, "2027-03-13")
    accept_grades(*load_assignment(graded), ["a"])
    assert load_grade(graded) == ("final", 8.5)


def test_an_unmatched_extension_holds_only_affected_students(graded):
    record_results(graded, {"c": make_result(graded, "")})
    graded.configure(
        "c.Gabarito.extensions = {'aa': {'06-somas': '2027-03-20'}, 'c': {'06-somas': '2027-03-21'}}"
    )
    write_timestamp(graded, "2027-03-14 12:00:00")
    write_timestamp(graded, "2027-03-22 12:00:00", "c")
    assert [(row["points"], row["status"]) for row in export_rows(graded)] == [
        ("", "needs review"),
        ("10", "final"),
        ("8.5", "final"),
    ]
    assert "unknown student id 'aa' for 06-somas (closest: 'a')" in graded.run_gabarito("feedback").text


def test_dates_from_nbgrader_are_used_where_the_settings_have_none(graded):
    graded.configure("c.Gabarito.due_dates = {}")
    for student_id in "ab":
        write_timestamp(graded, "2027-03-14 12:00:00 UTC", student_id)
    assert load_grade(graded) == ("final", 10), "the date that we wrote ends with its setting"
    graded.run_nbgrader("db", "assignment", "add", TINY, "--duedate", "2027-03-13 00:00:00 UTC")
    graded.run_sql(
        "UPDATE submitted_assignment SET extension = '1970-01-02 00:00:00.000000' WHERE student_id = 'b'"
    )
    for _ in range(2):
        assert [load_grade(graded, student_id) for student_id in "ab"] == [("final", 7), ("final", 8.5)]
        synchronize_dates(*load_assignment(graded))


def test_conflicting_dates_are_named_and_kept(graded):
    write_timestamp(graded, "2027-03-14 12:00:00 UTC")
    graded.configure("c.Gabarito.extensions = {'a': {'06-somas': '2027-03-13'}}")
    synchronize_dates(*load_assignment(graded))
    assert "conflicting" not in graded.run_gabarito("review").text
    graded.run_sql("UPDATE assignment SET duedate = '2027-04-01 15:00:00.000000'")
    graded.run_sql("UPDATE submitted_assignment SET extension = '1970-01-10 00:00:00.000000'")
    synchronize_dates(*load_assignment(graded))
    text = graded.run_gabarito("export").text
    assert "due_dates has 2027-03-11 23:59, which is used, and the gradebook has 2027-04-01 12:00" in text
    assert "extensions has 2027-03-13 23:59, which is used, and the gradebook has 2027-03-20 23:59" in text
    assert load_grade(graded) == ("final", 8.5)


def test_a_whole_class_that_is_late_is_held_until_the_due_date_is_confirmed(tiny):
    record_results(tiny, dict.fromkeys("abcdef", make_result(tiny, "")))
    for student_id in "abcd":
        write_timestamp(tiny, "2027-09-01T12:00:00-03:00", student_id)
    assert load_grade(tiny) == ("final", 0)
    write_timestamp(tiny, "2027-09-01T12:00:00-03:00", "e")
    assert load_grade(tiny) == ("needs review", 0) and load_grade(tiny, "f") == ("final", 10)
    assert "later than the due date, 2027-03-11" in tiny.run_gabarito("review").stdout
    accept_grades(*load_assignment(tiny), ["b"])
    assert load_grade(tiny, "b") == ("final", 0)
    write_timestamp(tiny, "2027-03-10T12:00:00-03:00", "f")
    assert load_grade(tiny) == ("final", 0)

import pytest
from courses import TINY
from recorded import export_rows, load_grade, load_summary, make_failure, make_result, record_results

from gabarito.models.notice import Notice, ReviewReason
from gabarito.models.result import GradingResult

MISSING_NLTK = Notice(ReviewReason.MISSING_MODULE, {"module": "nltk", "line": "import nltk"})


def make_held_result(course, written="", *reasons):
    tests = {"dobro-teste": make_failure("dobro")}
    return make_result(course, written, tests=tests, review_reasons=(MISSING_NLTK, *reasons))


@pytest.fixture
def held(tiny):
    record_results(tiny, {"a": make_held_result(tiny), "b": make_result(tiny, "")})
    return tiny


def test_a_held_grade_is_provisional_and_blank_and_holds_nobody_else(held):
    assert [(row["points"], row["status"]) for row in export_rows(held)] == [
        ("", "needs review"),
        ("10", "final"),
    ]
    rows = export_rows(held, "--by", "question")
    assert {(row["points"], row["status"]) for row in rows if row["student"] == "a"} == {("", "needs review")}
    held.run_gabarito("feedback")
    assert "Nota provisória" in held.read_feedback("a") and "provisória" not in held.read_feedback("b")


def test_review_lists_the_evidence_and_the_commands(held):
    text = held.run_gabarito("review").stdout
    for expected in (
        "a, 06-somas: 6 of 15",
        "lacks the module nltk",
        "install nltk",
        "review 06-somas --accept a",
    ):
        assert expected in text
    assert "b, 06-somas" not in text


def test_an_acceptance_lasts_until_the_submission_changes(held):
    assert "6 of 15, final" in held.run_gabarito("review", "06", "--accept", "a").stdout
    assert "No grade needs review" in held.run_gabarito("review").stdout
    held.configure("c.Gabarito.memory_mb = 900")
    record_results(held, {"a": make_held_result(held)})
    assert load_grade(held) == ("final", 6)
    record_results(held, {"a": make_held_result(held, "Outra resposta.")})
    assert load_grade(held) == ("needs review", 6)
    assert "waiting for marks" in held.run_gabarito("review", "06", "--accept", "a").stdout


def test_an_acceptance_does_not_cover_a_new_reason(held):
    held.submit("a", b"2027-03-14 12:00:00 UTC", name="timestamp.txt")
    held.run_gabarito("review", TINY, "--accept", "a")
    held.configure("c.Gabarito.extensions = {'aa': {'06-somas': '2027-03-20'}}")
    assert [reason.code for reason in load_summary(held).review_reasons] == ["unmatched_extension"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--accept", "a"], "takes one assignment"),
        ([TINY, "--accept", "a", "--accept", "aa"], "no submission from 'aa'. Did you mean a?"),
        ([TINY, "--accept", "a", "--accept", "b"], "nothing to accept for 'b'"),
    ],
)
def test_a_wrong_acceptance_changes_nothing(held, arguments, message):
    assert message in held.run_gabarito("review", *arguments, ok=False).text
    assert load_summary(held).status == "needs review"


def test_accepting_an_internal_error_does_not_make_a_zero_final(tiny):
    reason = Notice(ReviewReason.INTERNAL_ERROR, {"error": "KeyError: 70707"})
    record_results(tiny, {"a": GradingResult(review_reasons=(reason,))})
    assert load_summary(tiny).status == "needs review"
    tiny.run_gabarito("feedback")
    assert "70707" not in tiny.read_feedback("a")
    assert "waiting for marks" in tiny.run_gabarito("review", TINY, "--accept", "a").stdout


def test_grade_no_longer_reports_what_was_accepted(tiny):
    tiny.submit(
        "a",
        tiny.build_notebook(soma="import modulo_ausente\ndef soma(xs):\n    return modulo_ausente.soma(xs)"),
    )
    tiny.submit("b", b"")
    text = tiny.run_gabarito("grade", ok=False).stdout
    assert "had doubts" in text and "Needs your attention" in text
    tiny.run_gabarito("review", TINY, "--accept", "a", "--accept", "b")
    text = tiny.run_gabarito("grade").stdout
    assert "had doubts" not in text and "Needs your attention" not in text

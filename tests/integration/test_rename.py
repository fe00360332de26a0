"""An assignment that is renamed after it was marked."""

import shutil

import pytest
from courses import ROOT, TINY, CourseFixture
from recorded import export_rows, load_summary

from gabarito.release.shared_files import MANIFEST_FILE
from gabarito.services.rename import rename_assignment
from gabarito.storage.acceptances import load_accepted_cells, save_accepted_cells
from gabarito.storage.comment_bank import load_comment_bank, save_comment_bank
from gabarito.storage.course import Course
from gabarito.storage.manifests import read_manifest, write_manifest
from gabarito.storage.release_history import HISTORY_FILE, load_released_hashes

NEW_NAME = "06-adicao"


@pytest.fixture
def renamed(tmp_path):
    shutil.unpack_archive(ROOT / "tests/fixtures/course-0.1.0.zip", tmp_path)
    (tmp_path / "source" / TINY).rename(tmp_path / "source" / NEW_NAME)
    config = tmp_path / "course_config.py"
    config.write_text(config.read_text().replace(TINY, NEW_NAME))
    return CourseFixture(tmp_path)


def assert_original_grades(course):
    course.run_gabarito("grade", ok=False)
    assert [row["points"] for row in export_rows(course)] == ["15", "8", "", "12.5", "", "", "0"]
    assert "Warnings" not in course.run_gabarito("review").text


def test_orphaned_marks_are_named_with_the_command_that_moves_them(renamed):
    assert f"gabarito rename {TINY} {NEW_NAME}" in renamed.run_gabarito("grade", ok=False).text
    assert "Did you mean 06-somas?" in renamed.run_gabarito("rename", "06-soma", NEW_NAME, ok=False).text
    assert "6 submissions" in renamed.run_gabarito("rename", TINY, NEW_NAME).stdout
    assert_original_grades(renamed)
    assert "Wrote 4 final grades" in renamed.run_gabarito("export", "--sheet", "downloads/second.csv").stdout
    assert "solto.ipynb" in renamed.run_gabarito("unmatched", NEW_NAME).stdout
    assert not list(renamed.root.glob(f"submitted/**/{TINY}"))


def test_grades_without_their_orphaned_marks_are_held_until_the_marks_move(renamed):
    for directory in renamed.root.glob(f"submitted/2*/{TINY}"):
        directory.rename(directory.with_name(NEW_NAME))
    renamed.run_gabarito("grade", ok=False)
    statuses = [load_summary(renamed, student_id, NEW_NAME).status for student_id in ("20270001", "20270007")]
    assert statuses == ["needs review", "final"]
    renamed.mark("20270003", "questao-1", 1, assignment=NEW_NAME)
    assert "already has marks for 20270003" in renamed.run_gabarito("rename", TINY, NEW_NAME, ok=False).text
    renamed.mark("20270003", "questao-1", None, assignment=NEW_NAME)
    renamed.run_gabarito("rename", TINY, NEW_NAME)
    assert_original_grades(renamed)


def test_the_release_history_acceptances_and_comments_move(tiny):
    course = Course(tiny.root)
    assignment = course.get_assignment(TINY)
    save_accepted_cells(course, assignment, ["questao-1"])
    save_comment_bank(course, {TINY: {"questao-1": ["Justifique."]}})
    write_manifest(course.source / MANIFEST_FILE, {TINY: {"apoio.py": "0"}}, indent=1)
    write_manifest(course.release / HISTORY_FILE, {TINY: ["old"], NEW_NAME: ["new"]}, indent=0)
    hashes = load_released_hashes(course, assignment)
    assignment.directory.rename(course.source / NEW_NAME)
    config = tiny.root / "course_config.py"
    config.write_text(config.read_text().replace(TINY, NEW_NAME))
    course = Course(tiny.root)
    assignment = course.get_assignment(NEW_NAME)
    rename_assignment(course, TINY, assignment)
    assert load_released_hashes(course, assignment) == hashes | {"new"}
    assert load_accepted_cells(course, assignment) == {"questao-1"}
    assert load_comment_bank(course) == {NEW_NAME: {"questao-1": ["Justifique."]}}
    assert read_manifest(course.source / MANIFEST_FILE) == {NEW_NAME: {"apoio.py": "0"}}

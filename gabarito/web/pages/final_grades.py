"""The term's final grades, with each student's arithmetic."""

from flask import Blueprint, request, url_for
from flask.typing import ResponseReturnValue

from gabarito.models.final_grade import FinalStatus
from gabarito.reporting.final_table import format_arithmetic, get_part_value
from gabarito.services.final_grades import load_final_grades, write_final_grades
from gabarito.services.students import load_student_profiles
from gabarito.web.context import get_course, get_state, gettext, redirect_with_message, render_view
from gabarito.web.state import Message

blueprint = Blueprint("final_grades", __name__, url_prefix="/final")


@blueprint.get("")
def show_final_grades() -> str:
    course = get_course()
    return render_view(
        "final_grades.html",
        final=load_final_grades(course) if any(map(course.has_submissions, course.names)) else None,
        policy=course.settings.final_policy,
        profiles=load_student_profiles(course),
        format_arithmetic=format_arithmetic,
        get_part_value=get_part_value,
    )


@blueprint.post("")
def export_final_grades() -> ResponseReturnValue:
    with get_state().run_exclusively():
        final = load_final_grades(get_course())
        csv_path, workbook_path = write_final_grades(get_course(), final)
    path = csv_path if request.form.get("format") == "csv" else workbook_path
    message = Message(
        gettext(
            "Final grades written: {count}.", count=sum(g.status is FinalStatus.FINAL for g in final.grades)
        ),
        download_url=url_for("downloads.download_file", file_name=path.name),
    )
    return redirect_with_message(url_for(".show_final_grades"), message)

"""An assignment's week: collect, grade, review, mark and return."""

from pathlib import Path
from tempfile import TemporaryDirectory

from flask import Blueprint, abort, jsonify, request, url_for
from flask.typing import ResponseReturnValue

from gabarito.services.collect import collect_submissions
from gabarito.services.overview import load_overview
from gabarito.services.unmatched import list_unmatched
from gabarito.web.context import (
    describe_notice,
    get_assignment,
    get_course,
    get_state,
    gettext,
    redirect_with_message,
    render_view,
)
from gabarito.web.grading_job import GradingJob
from gabarito.web.state import Message
from gabarito.web.uploads import find_stored_sheet, save_download, save_upload, store_sheet

blueprint = Blueprint("assignment", __name__, url_prefix="/assignments/<name>")


@blueprint.get("/")
def show_assignment(name: str) -> str:
    course, assignment, job = get_course(), get_assignment(name), get_state().grading_job
    job = job if job and job.assignment.name == name else None
    return render_view(
        "assignment.html",
        job=job,
        is_grading=bool(job and job.is_running),
        overview=load_overview(course, assignment),
        unmatched_count=len(list_unmatched(course, assignment)),
        stored_sheet=find_stored_sheet(course, name),
        upload_limit_mb=course.settings.zip_mb,
    )


@blueprint.post("/collect")
def collect_upload(name: str) -> ResponseReturnValue:
    course, assignment = get_course(), get_assignment(name)
    with get_state().run_exclusively(), TemporaryDirectory(prefix="gabarito-") as directory:
        download = save_download(request.files.getlist("download"), Path(directory, "download"))
        sheet, roster = (
            save_upload(request.files.get(key), Path(directory, key)) for key in ("sheet", "roster")
        )
        result = collect_submissions(course, assignment, download, roster, sheet)
        if sheet:
            store_sheet(course, name, sheet)
    details = [describe_notice(notice) for notice in result.notices]
    if result.unknown_time:
        details.append(
            gettext("No submission time, so no late penalty: {count}.", count=len(result.unknown_time))
        )
    if result.late:
        details.append(
            gettext(
                "Late in the LMS, with no time: {count}. After grading, see the Review page.",
                count=len(result.late),
            )
        )
    if result.unmatched:
        details.append(gettext("Files that match no student: {count}.", count=len(result.unmatched)))
    text = gettext(
        "Collected. New: {new}. Updated: {updated}. Unchanged: {unchanged}.",
        new=len(result.new),
        updated=len(result.updated),
        unchanged=len(result.unchanged),
    )
    return redirect_with_message(url_for(".show_assignment", name=name), Message(text, details))


@blueprint.post("/grade")
def start_grading(name: str) -> ResponseReturnValue:
    state, options = get_state(), []
    if request.form.get("force"):
        options.append("--force")
    if state.options.trusts_submissions:
        options.append("--trust-submissions")
    with state.run_exclusively():
        job = state.grading_job
        if not (job and job.is_running):
            state.grading_job = GradingJob(get_course(), get_assignment(name), options)
        elif job.assignment.name != name:
            abort(
                409,
                gettext(
                    "{assignment} is being graded. Wait for it to finish.", assignment=job.assignment.name
                ),
            )
    return redirect_with_message(url_for(".show_assignment", name=name))


@blueprint.get("/progress")
def get_progress(name: str) -> ResponseReturnValue:
    job = get_state().grading_job
    if not (job and job.is_running and job.assignment.name == name):
        return jsonify(is_running=False)
    done_count, total = job.load_progress()
    text = gettext("Graded {count} of {total}…", count=done_count, total=total)
    return jsonify(is_running=True, done_count=done_count, total=total, text=text)

"""Why a grade needs review. Students never read these: a parameter can come from code that saw a hidden input."""

from gabarito.models.notice import ReviewReason
from gabarito.reporting.i18n import N_

TEMPLATES = {
    ReviewReason.MISSING_MODULE: N_("the grader lacks the module {module}, imported at: {line}"),
    ReviewReason.VERSION_DIFFERENCE: N_(
        "the grader has {package} {grader_version}, and the student's {student_version} may accept: {line}"
    ),
    ReviewReason.CHANGED_SUPPORT_FILE: N_("the student changed {file}, and the course's version was used"),
    ReviewReason.CHANGED_PROVIDED_DATA: N_(
        "the student earns points only by changing the provided variable {name}"
    ),
    ReviewReason.UNSUPPORTED_OPERATION: N_("the sandbox denied an operation at: {line}"),
    ReviewReason.STALE_TEST: N_("points were lost in the test cell {cell}, which the solution also fails"),
    ReviewReason.INTERNAL_ERROR: N_("the grader had an internal error: {error}"),
    ReviewReason.DRAFT: N_("the LMS lists the submission as a draft"),
    ReviewReason.UNREADABLE_TIMESTAMP: N_(
        'timestamp.txt has "{text}", which does not determine the late penalty'
    ),
    ReviewReason.LATE_WITHOUT_TIME: N_("the LMS marks the submission as late, but gives no time"),
    ReviewReason.WHOLE_CLASS_LATE: N_("every submission is later than the due date, {due_date}"),
}

ADVICE = {
    ReviewReason.MISSING_MODULE: N_("install {module} and grade again, or accept the score"),
    ReviewReason.VERSION_DIFFERENCE: N_(
        "install {package} {student_version} and grade again, or override the score and accept it"
    ),
    ReviewReason.CHANGED_SUPPORT_FILE: N_(
        "copy the student's additions into the notebook and grade again, or accept the score"
    ),
    ReviewReason.CHANGED_PROVIDED_DATA: N_("read the code, override the score if necessary, and accept it"),
    ReviewReason.UNSUPPORTED_OPERATION: N_("read the code, override the score if necessary, and accept it"),
    ReviewReason.STALE_TEST: N_("fix the test cell in source/ and grade again, or accept the score"),
    ReviewReason.INTERNAL_ERROR: N_(
        "run gabarito grade --verbose, or enter each score yourself and accept them"
    ),
    ReviewReason.DRAFT: N_("collect again once the student submits, or accept the draft"),
    ReviewReason.UNREADABLE_TIMESTAMP: N_(
        "write the time as YYYY-MM-DD HH:MM:SS-03:00 in that file, or accept the lowest possible penalty"
    ),
    ReviewReason.LATE_WITHOUT_TIME: N_(
        "write the LMS's time in timestamp.txt, as YYYY-MM-DD HH:MM:SS-03:00, or accept it without a penalty"
    ),
    ReviewReason.WHOLE_CLASS_LATE: N_(
        "correct c.Gabarito.due_dates in course_config.py, or accept the penalty"
    ),
}

WEB_ADVICE = {
    ReviewReason.UNREADABLE_TIMESTAMP: N_(
        "enter the time on the student's page, or accept the lowest possible penalty"
    ),
    ReviewReason.LATE_WITHOUT_TIME: N_(
        "enter the LMS's time on the student's page, or accept it without a penalty"
    ),
}

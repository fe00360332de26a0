"""Collecting, and filling in an LMS sheet."""

from gabarito.models.collect_notices import CollectNotice, CollectReviewReason, SheetNotice, UnmatchedReason
from gabarito.models.group import GroupReviewReason
from gabarito.reporting.i18n import N_

TEMPLATES = {
    CollectNotice.SYMLINK_SKIPPED: N_("{path} is a link, and was not followed"),
    CollectNotice.TRUNCATED_NUMBER: N_(
        "{file}, line {line}: Excel cut the number to {number}; it was not used"
    ),
    CollectNotice.TIMES_UNUSED: N_(
        "{file} gave names but no times, because the download is not from its LMS"
    ),
    CollectNotice.NOT_IN_SHEET: N_("{upload} is not in {file}"),
    CollectNotice.ROW_SKIPPED: N_("the row of {name} was skipped, for the following reason"),
    CollectNotice.NAMESAKE_ADDED: N_(
        "{student_id} has the same name as {namesake_id}, and is a separate student"
    ),
    CollectNotice.STUDENT_ADDED: N_("{name} was added to the roster as {student_id}"),
    CollectNotice.VERSION_REASSIGNED: N_(
        "{student_id} had files that are not theirs; a copy is under .earlier/"
    ),
    CollectNotice.VERSION_KEPT: N_("{student_id} keeps version {number}, not the download's"),
    CollectNotice.VERSION_RESTORED: N_("{student_id} is back at version {number}"),
    CollectNotice.OTHER_ASSIGNMENT: N_(
        "{student_id} keeps the current version: the download's is of {assignment}"
    ),
    CollectNotice.SAME_TIME: N_("{student_id} has new files but the same time; download the worksheet again"),
    CollectNotice.DUE_DATE_KEPT: N_("{student_id} keeps the later due date of another worksheet, {due_date}"),
    CollectNotice.UNKNOWN_COAUTHOR: N_(
        "the notebook of {student_id} also names {name}, who matches no single student"
    ),
    CollectNotice.COMMIT_TIMES: N_(
        "lateness rests on each repository's last commit to a notebook, whose time the student can set"
    ),
    GroupReviewReason.DIFFERENT_SUBMISSIONS: N_(
        "the group {group} has different submissions from {submitter_ids}"
    ),
    GroupReviewReason.NAMES_OTHER_AUTHOR: N_(
        "the notebook of {submitter_id} names {student_id}, who has another submission or is not in that group"
    ),
    GroupReviewReason.NAMED_BY_SEVERAL: N_("the notebooks of {submitter_ids} all name {student_id}"),
    UnmatchedReason.UNSIGNED: N_("NOME and MATRICULA are blank"),
    UnmatchedReason.SEVERAL_CLAIMS: N_("it is one of {count} that could belong to {student_id}"),
    UnmatchedReason.POSSIBLE_NAMESAKE: N_("it may belong to {student_ids}, or to a namesake"),
    UnmatchedReason.NUMBER_TAKEN: N_("the number {number} belongs to {name}"),
    UnmatchedReason.NOT_IN_ROSTER: N_("{name} is not in the roster; the LMS's own sheet would identify them"),
    UnmatchedReason.SIGNATURE_AMBIGUOUS: N_(
        "it has NOME = '{name}' and MATRICULA = '{number}', which points to {students}"
    ),
    UnmatchedReason.SIGNATURE_UNKNOWN: N_(
        "it has NOME = '{name}' and MATRICULA = '{number}', who is not in the roster"
    ),
    UnmatchedReason.SIGNATURE_REPEATED: N_(
        "it has NOME = '{name}' and MATRICULA = '{number}', and so does another file"
    ),
    UnmatchedReason.PATH_CONFLICT: N_(
        "its path names {students}, but it has NOME = '{name}' and MATRICULA = '{number}'"
    ),
    UnmatchedReason.ALREADY_SUBMITTED: N_(
        "it seems to belong to {student_id}, who already has another submission"
    ),
    UnmatchedReason.RECORDED: N_("{text}"),
    CollectReviewReason.UNORDERED_VERSION: N_(
        "version {number} has no LMS time, so it may be newer than the graded version, {current_number}"
    ),
    CollectReviewReason.NEWER_THAN_CHOSEN: N_(
        "version {number} was collected after you chose version {current_number}"
    ),
    CollectReviewReason.NOT_DOWNLOADED: N_("the worksheet lists a submission at {time} that no download had"),
    CollectReviewReason.UNMATCHED_UPLOAD: N_("the unmatched file {label} may be this student's resubmission"),
    CollectReviewReason.PARTIAL_VERSION: N_(
        "the graded version lacks {file}, which another version may have"
    ),
    SheetNotice.COLUMN_FILLED: N_("{assignment} went into the column {column}, out of {maximum}"),
    SheetNotice.GRADE_CAPPED: N_("{student_id} was cut to {maximum}: Moodle skips a higher grade"),
    SheetNotice.UPLOAD_ORDER: N_(
        "upload this worksheet before the feedback zip, or Moodle skips its rows that have no submission time"
    ),
    SheetNotice.GRADE_LOCKED: N_("Moodle has locked this grade"),
    SheetNotice.EXCUSED: N_("Canvas has {value}: excused or not assigned"),
    SheetNotice.OTHER_PARTICIPANT: N_("the graded files came from another participant, {source}"),
    SheetNotice.RESUBMITTED: N_("submitted again since it was collected; download, collect and grade again"),
    SheetNotice.SHEET_NOT_COLLECTED: N_(
        "the sheet has a time, an extension or a draft that changes the grade; collect again with this sheet"
    ),
    SheetNotice.NO_ROW: N_("no row in {file}"),
}

_SEE_VERSIONS = N_("see gabarito versions")
ADVICE = {
    CollectNotice.VERSION_KEPT: _SEE_VERSIONS,
    CollectNotice.VERSION_RESTORED: _SEE_VERSIONS,
    CollectNotice.UNKNOWN_COAUTHOR: N_("see gabarito groups --join"),
    GroupReviewReason.DIFFERENT_SUBMISSIONS: N_(
        "run gabarito groups ASSIGNMENT with --join STUDENT MEMBER to use MEMBER's, or --separate STUDENT"
    ),
    GroupReviewReason.NAMES_OTHER_AUTHOR: N_(
        "accept the grade to reject the claim, or run gabarito groups ASSIGNMENT --join {student_id} {submitter_id}"
    ),
    GroupReviewReason.NAMED_BY_SEVERAL: N_(
        "run gabarito groups ASSIGNMENT with --join {student_id} MEMBER, or --separate {student_id}"
    ),
    CollectReviewReason.UNORDERED_VERSION: N_(
        "collect the latest download with its --sheet, or choose one with gabarito versions"
    ),
    CollectReviewReason.NEWER_THAN_CHOSEN: N_("choose again with gabarito versions, or accept the score"),
    CollectReviewReason.NOT_DOWNLOADED: N_("download all submissions and collect again, or accept the score"),
    CollectReviewReason.UNMATCHED_UPLOAD: N_("assign or ignore the file with gabarito unmatched"),
    CollectReviewReason.PARTIAL_VERSION: N_(
        "copy {file} from a directory that gabarito versions lists and grade again, or accept the score"
    ),
}

_SEE_STUDENT_PAGE = N_("the student's page lists the versions")
WEB_ADVICE = {
    CollectNotice.VERSION_KEPT: _SEE_STUDENT_PAGE,
    CollectNotice.VERSION_RESTORED: _SEE_STUDENT_PAGE,
    CollectNotice.UNKNOWN_COAUTHOR: N_("add the partner on the Groups page"),
    GroupReviewReason.DIFFERENT_SUBMISSIONS: N_(
        "on the Groups page, give the members one of the submissions, or separate them"
    ),
    GroupReviewReason.NAMES_OTHER_AUTHOR: N_(
        "accept the grade to reject the claim, or add {student_id} to the group on the Groups page"
    ),
    GroupReviewReason.NAMED_BY_SEVERAL: N_(
        "on the Groups page, add {student_id} to one of the groups, or separate that student"
    ),
    CollectReviewReason.UNORDERED_VERSION: N_(
        "upload the latest download with its sheet, or choose a version on the student's page"
    ),
    CollectReviewReason.NEWER_THAN_CHOSEN: N_("choose again on the student's page, or accept the score"),
    CollectReviewReason.UNMATCHED_UPLOAD: N_("assign or ignore the file on the Review page"),
    CollectReviewReason.PARTIAL_VERSION: N_(
        "choose another version on the student's page, or accept the score"
    ),
}

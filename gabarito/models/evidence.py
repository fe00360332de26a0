"""What collecting knows about a student's current submission, beyond its files."""

from dataclasses import dataclass
from datetime import datetime

from gabarito.models.group import Adjustment
from gabarito.models.notice import Notice


@dataclass(frozen=True)
class SubmissionEvidence:
    review_reasons: tuple[Notice, ...] = ()
    due_date: datetime | None = None
    """The student's own due date in the LMS (an extension or an override), with a time zone."""
    submitter_id: str = ""
    """In a group: the member, possibly this student, under whose id the submission is stored."""
    adjustment: Adjustment | None = None
    version_count: int = 0
    is_late: bool = False
    """Whether the LMS marks the current version as late."""

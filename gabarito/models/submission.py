"""The parts of a submitted notebook that are read."""

from dataclasses import dataclass

TIMESTAMP = "timestamp.txt"
"""nbgrader's name for the file, in a submission's directory, that holds the submission time."""


@dataclass(frozen=True)
class Attachment:
    """An image pasted into a text cell, which Markdown refers to as `attachment:<name>`."""

    name: str
    media_type: str
    data: str
    """Base64, as submitted and not validated."""


@dataclass(frozen=True)
class SubmittedCell:
    source: str
    type: str = "code"
    id: str = ""
    grade_id: str = ""
    attachments: tuple[Attachment, ...] = ()

    @property
    def has_content(self) -> bool:
        return bool(self.source.strip() or self.attachments)

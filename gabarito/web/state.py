"""What the server keeps in memory. A restart loses none of a marker's work."""

import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from gabarito.config.settings import CONFIG_FILE
from gabarito.errors import CourseError, Translatable
from gabarito.models.assignment import Assignment
from gabarito.services.answer_index import AnswerIndex
from gabarito.storage.course import Course
from gabarito.storage.markers import load_signing_key
from gabarito.web.grading_job import GradingJob

PRESENCE_TIMEOUT_SECONDS = 15


@dataclass(frozen=True)
class ServerOptions:
    port: int | None = None
    opens_browser: bool = False
    public_url: str = ""
    """The origin of a TLS proxy in front of the server."""
    replaces_link: bool = False
    trusts_submissions: bool = False
    is_verbose: bool = False


@dataclass(frozen=True)
class Message:
    """Shown once, on the next page that a person opens."""

    text: str
    details: list[str] = field(default_factory=list)
    is_error: bool = False
    download_url: str = ""


class ServerState:
    def __init__(self, root: Path, options: ServerOptions) -> None:
        self.options = options
        self._course = Course(root)
        self._course_signature = self._compute_signature()
        self.signing_key = load_signing_key(self._course)
        self.grading_job: GradingJob | None = None
        self.messages: dict[str, list[Message]] = defaultdict(list)
        """By marker id."""
        self._indexes: dict[Assignment, AnswerIndex] = {}
        self._positions: dict[str, tuple[str, float]] = {}
        self._operation_lock = threading.Lock()

    @property
    def last_course(self) -> Course:
        """The course as it was last read, which is usable while its configuration has an error."""
        return self._course

    def load_course(self) -> Course:
        """Return the course, read again if its configuration or source has changed."""
        signature = self._compute_signature()
        if signature != self._course_signature:
            self._course, self._course_signature = Course(self._course.root), signature
            self._indexes.clear()
        return self._course

    def get_answer_index(self, assignment: Assignment) -> AnswerIndex:
        return self._indexes.setdefault(assignment, AnswerIndex())

    def update_position(self, marker_name: str, answer_id: str) -> dict[str, str]:
        """Record which answer a marker has open. Return the other markers' names by answer id."""
        now = time.monotonic()
        self._positions[marker_name] = (answer_id, now)
        return {
            other_id: name
            for name, (other_id, seen_at) in list(self._positions.items())
            if other_id and name != marker_name and now - seen_at < PRESENCE_TIMEOUT_SECONDS
        }

    @contextmanager
    def run_exclusively(self) -> Iterator[None]:
        """`Course.lock` excludes other processes, but not this server's other threads."""
        if not self._operation_lock.acquire(blocking=False):
            raise CourseError(Translatable("another operation is in progress on this course; wait for it"))
        try:
            yield
        finally:
            self._operation_lock.release()

    def _compute_signature(self) -> list[tuple[Path, int, int]]:
        root = self._course.root
        paths = [root / CONFIG_FILE, *self._course.source.rglob("*"), *root.glob("support/*")]
        return [
            (path, status.st_mtime_ns, status.st_size)
            for path in paths
            if path.is_file() and (status := path.stat())
        ]

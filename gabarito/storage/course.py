"""A course directory: its settings, its assignments and its paths."""

import fcntl
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path

from gabarito.config.settings import read_config, read_settings
from gabarito.errors import CourseError, Translatable, find_closest_name, suggest_name
from gabarito.models.assignment import Assignment
from gabarito.notebooks.source import read_assignment

LOCK_FILE = ".gabarito.lock"
CACHE_DIRECTORY = ".gabarito-cache"
DIRECTORY_STEPS = ("source", "release", "submitted", "autograded", "feedback")
"""Each has the setting `c.CourseDirectory.<step>_directory`."""
_SQLITE_PREFIX = "sqlite:///"


class Course:
    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self.config = read_config(self.root)
        self.settings = read_settings(self.config)
        directories = self.config.CourseDirectory
        if (self.root / directories.get("root", ".")).resolve() != self.root:
            raise CourseError(
                Translatable(
                    "course_config.py: c.CourseDirectory.root is {root!r}; remove that line",
                    root=directories.root,
                )
            )
        if "directory_structure" in directories:
            raise CourseError(
                Translatable("course_config.py: leave c.CourseDirectory.directory_structure at its default")
            )
        self.source, self.release, self.submitted, self.autograded, self.feedback = (
            self.root / str(directories.get(f"{step}_directory", step)) for step in DIRECTORY_STEPS
        )
        self.samples = self.root / "samples"
        self.exports = self.root / "exports"
        self.cache = self.root / CACHE_DIRECTORY
        self.db_url: str = directories.get("db_url") or "sqlite:///gradebook.db"
        self.database_path: Path | None = None
        """None unless the gradebook is an SQLite file. A relative path in `db_url` is from `root`."""
        if self.db_url.startswith(_SQLITE_PREFIX):
            self.database_path = self.root / self.db_url.removeprefix(_SQLITE_PREFIX)
            self.db_url = f"{_SQLITE_PREFIX}{self.database_path}"
        self.course_id: str = directories.get("course_id", "")
        self._assignments: dict[str, Assignment] = {}
        self._reject_misspelt_assignments()

    @cached_property
    def names(self) -> list[str]:
        """The assignment names, sorted."""
        return sorted({notebook.parent.name for notebook in self.source.glob("[!.]*/[!.]*.ipynb")})

    def get_assignment(self, name: str) -> Assignment:
        """`name` is an assignment's name, a unique prefix of it (`01`) or the path of its directory."""
        prefix = Path(name).name
        matches = [prefix] if prefix in self.names else [n for n in self.names if n.startswith(prefix)]
        if len(matches) != 1 or not prefix:
            raise CourseError(
                Translatable(
                    "no assignment {name!r} in source/. {hint}",
                    name=name,
                    hint=suggest_name(prefix, self.names),
                )
            )
        return self._assignments.get(matches[0]) or self.reload_assignment(matches[0])

    def reload_assignment(self, name: str) -> Assignment:
        """Read the assignment again, after its source was changed."""
        self._assignments[name] = read_assignment(self.source / name, self.config, self.root)
        return self._assignments[name]

    def get_assignments(self, names: Sequence[str] = ()) -> list[Assignment]:
        """Return the assignments in `names` without duplicates, or all if `names` is empty."""
        return list(dict.fromkeys(map(self.get_assignment, names or self.names)))

    def load_readable_assignments(self) -> list[Assignment]:
        """Skip the assignments that cannot be read, so that an unfinished one does not block the others."""
        assignments = []
        for name in self.names:
            with suppress(CourseError):
                assignments.append(self.get_assignment(name))
        return assignments

    def list_submissions(self, assignment_name: str) -> dict[str, Path]:
        """Return each submission's directory, by student id."""
        return {directory.parent.name: directory for directory in self._find_submissions(assignment_name)}

    def has_submissions(self, assignment_name: str) -> bool:
        return any(self._find_submissions(assignment_name))

    def _find_submissions(self, assignment_name: str) -> Iterator[Path]:
        directories = (student / assignment_name for student in sorted(self.submitted.glob("[!.]*")))
        return filter(Path.is_dir, directories)

    def require_submissions(self, assignments: Sequence[Assignment], student_ids: Sequence[str]) -> None:
        """Raise CourseError if `assignments` have no submission, or none from one of `student_ids`."""
        submitter_ids = {
            student_id for assignment in assignments for student_id in self.list_submissions(assignment.name)
        }
        if not submitter_ids:
            raise CourseError(
                Translatable("there are no submissions yet. Start with: gabarito collect ASSIGNMENT PATH")
            )
        for student_id in student_ids:
            if student_id not in submitter_ids:
                raise CourseError(
                    Translatable(
                        "no submission from {student_id!r}. {hint}",
                        student_id=student_id,
                        hint=suggest_name(student_id, submitter_ids),
                    )
                )

    def list_external_paths(self) -> list[Path]:
        """Return the configured directories, and the SQLite gradebook, that are outside `root`."""
        paths = [self.source, self.release, self.submitted, self.autograded, self.feedback]
        if self.database_path:
            paths.append(self.database_path)
        return [path for path in paths if not Path(os.path.normpath(path)).is_relative_to(self.root)]

    @contextmanager
    def lock(self) -> Iterator[None]:
        """Exclude other processes that write. The kernel releases the lock if this process is killed."""
        with (self.root / LOCK_FILE).open("w") as file:
            try:
                fcntl.lockf(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except OSError:
                raise CourseError(
                    Translatable("another gabarito command is at work on this course; wait for it")
                ) from None
            yield

    def _reject_misspelt_assignments(self) -> None:
        """A date for a removed assignment is harmless, but a misspelt name would waive a deadline."""
        settings = self.settings
        for dates in (settings.release_dates, settings.due_dates, *settings.extensions.values()):
            for name in dates.keys() - set(self.names):
                candidates = [
                    n for n in self.names if n not in dates or _find_numbers(n) == _find_numbers(name)
                ]
                if closest := find_closest_name(name, candidates):
                    raise CourseError(
                        Translatable(
                            "course_config.py has a date for {name!r}, which is not in source/. "
                            "Did you mean {closest}?",
                            name=name,
                            closest=closest,
                        )
                    )


def _find_numbers(name: str) -> list[str]:
    return re.findall(r"\d+", name) or [name]

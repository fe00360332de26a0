"""`gabarito backup` and `gabarito restore`: a whole term in one zip archive."""

import os
import zipfile
import zlib
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from gabarito.config.values import CONFIG_FILE
from gabarito.errors import CourseError, Translatable
from gabarito.services.init import create_new_directory
from gabarito.storage.course import LOCK_FILE, Course
from gabarito.storage.snapshots import copy_database
from gabarito.utils.files import replace_atomically, write_file
from gabarito.utils.progress import track_progress

BACKUP_DIRECTORY = "backups"
_SKIPPED_NAMES = {BACKUP_DIRECTORY, LOCK_FILE, ".git", ".mypy_cache", ".pytest_cache", ".ruff_cache"}
_SKIPPED_DIRECTORY_MARKERS = ("pyvenv.cfg", "conda-meta", ".fictional")  # an environment, or the demo


def write_backup(course: Course, output: Path | None = None) -> Path:
    """Write the course directory to `output`, or under `backups/`. Only its owner can read the archive."""
    database_path = _require_contained_data(course)
    path = output or course.root / BACKUP_DIRECTORY
    if not output or output.is_dir():
        path /= f"{course.root.name}-{datetime.now():%Y-%m-%d-%H%M%S}.zip"
    if path.exists():
        raise CourseError(Translatable("{path} already exists; name a new file", path=path))
    with course.lock(), TemporaryDirectory(prefix="gabarito-") as directory:
        database_files = {Path(f"{database_path}{suffix}") for suffix in ("", "-journal", "-wal", "-shm")}
        files = {
            file.relative_to(course.root): file for file in _list_files(course) if file not in database_files
        }
        if database_path.exists():
            copy_database(database_path, Path(directory, "gradebook"))
            files[database_path.relative_to(course.root)] = Path(directory, "gradebook")
        if not output:
            write_file(path.parent / ".gitignore", "*\n")  # the course's own .gitignore may predate backups
        with replace_atomically(path) as temporary_path:
            temporary_path.touch(0o600)
            with zipfile.ZipFile(
                temporary_path, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False
            ) as archive:
                for name, file in track_progress(files.items(), "backup"):
                    archive.write(file, name)
    return path


def restore_backup(path: Path, directory: Path) -> None:
    """Extract `path` into `directory`, which must be new. A damaged archive restores nothing."""
    try:
        with zipfile.ZipFile(path) as archive, create_new_directory(directory) as staging:
            if CONFIG_FILE not in archive.namelist():
                raise CourseError(
                    Translatable(
                        "{path} has no course_config.py, so `gabarito backup` did not write it", path=path
                    )
                )
            for entry in track_progress(archive.infolist(), "restore"):
                owner_access = 0o700 if entry.is_dir() else 0o600
                os.chmod(
                    archive.extract(entry, staging), ((entry.external_attr >> 16) & 0o777) | owner_access
                )
    except (zipfile.BadZipFile, zlib.error, EOFError) as error:
        raise CourseError(
            Translatable("{path} is damaged ({error}); nothing was restored", path=path, error=error)
        ) from None


def _require_contained_data(course: Course) -> Path:
    """Return the gradebook's path, unless the backup would miss part of the term."""
    database_path = course.database_path
    if database_path is None:
        raise CourseError(
            Translatable(
                "c.CourseDirectory.db_url is not an SQLite file: back it up with that database's own tools"
            )
        )
    for path in course.list_external_paths():
        raise CourseError(
            Translatable(
                "{path} is outside {root}, so a backup would miss it: move it inside, or link to it",
                path=path,
                root=course.root,
            )
        )
    return database_path


def _list_files(course: Course) -> Iterator[Path]:
    """Yield files and directories. A linked directory is followed only at the top level."""
    for top in sorted(course.root.iterdir()):
        if top.name in _SKIPPED_NAMES or any((top / name).exists() for name in _SKIPPED_DIRECTORY_MARKERS):
            continue
        for path in [top, *sorted(top.rglob("*"))]:
            is_bytecode = "__pycache__" in path.relative_to(course.root).parts
            if (path.is_file() or path.is_dir()) and not is_bytecode:
                yield path

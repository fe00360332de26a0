"""A download, with the archives inside it, as a list of files with safe names. The course is not modified."""

import os
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from gabarito.errors import CourseError, Translatable
from gabarito.ingest.archive_formats import ArchiveError, get_archive_suffix, iterate_members
from gabarito.models.version import PathParts, UploadedFile
from gabarito.utils.files import is_generated_path

MAX_ARCHIVE_DEPTH = 4
MIN_FILE_SIZE = 4096
"""What a file counts towards the size limit at least, which also bounds the number of files."""
_SHEET_SUFFIXES = (".csv", ".xlsx", ".xls", ".ods")


def sanitize_path(name: str) -> PathParts:
    """Return a relative path that has no `..` and that any file system can hold."""
    name = unicodedata.normalize("NFC", re.sub(r"[\x00-\x1f\x7f\ud800-\udfff]", "_", name))
    parts = [part for part in re.split(r"[/\\]", name) if part.strip(". ")]
    return tuple(map(_truncate_component, parts[:7] + parts[7:][-1:]))


def _truncate_component(part: str) -> str:
    data = part.encode()
    return part if len(data) <= 240 else (data[:200] + data[-40:]).decode(errors="ignore")


class DownloadExtractor:
    """Extracts into `temporary_directory` at most `limit_mb`, counted over all levels of nesting."""

    def __init__(self, temporary_directory: Path, limit_mb: float) -> None:
        self.temporary_directory, self.limit_mb = temporary_directory, limit_mb
        self.total_size = self.file_count = 0
        self.symlinks: list[str] = []

    def extract_download(self, path: Path) -> list[UploadedFile]:
        if not path.exists():
            raise CourseError(Translatable("no such file or directory: {path}", path=path))
        if path.is_dir():
            return list(self._walk_directory(path))
        if path.suffix.lower() == ".ipynb":
            return [UploadedFile(sanitize_path(path.name), path)]
        if path.suffix.lower() in _SHEET_SUFFIXES:
            raise CourseError(
                Translatable(
                    "{file} is a sheet; give the download as PATH, and the sheet as --sheet", file=path.name
                )
            )
        try:
            return list(self._extract_archive(path, (), depth=1))
        except ArchiveError as error:
            format_name = (get_archive_suffix(path.name) or ".zip")[1:].lower()
            raise CourseError(
                Translatable(
                    "{file} cannot be read as a {format_name} archive: {error}",
                    file=path.name,
                    format_name=format_name,
                    error=error,
                )
            ) from None

    def _walk_directory(self, root: Path) -> Iterator[UploadedFile]:
        for directory, directory_names, file_names in os.walk(root, onerror=_raise_error):
            directory_names[:] = sorted(name for name in directory_names if not is_generated_path([name]))
            for name in [*directory_names, *sorted(file_names)]:
                path = Path(directory, name)
                parts = sanitize_path(str(path.relative_to(root)))
                if not parts or is_generated_path([name]):
                    continue
                if path.is_symlink():
                    self.symlinks.append("/".join(parts))
                elif path.is_file():
                    self._count_size(max(path.stat().st_size, MIN_FILE_SIZE), parts)
                    yield from self._expand_file(UploadedFile(parts, path), depth=0)

    def _extract_archive(self, path: Path, parent_parts: PathParts, depth: int) -> Iterator[UploadedFile]:
        for member in iterate_members(path):
            parts = sanitize_path("/".join([*parent_parts, member.name]))
            reserved_size = max(member.declared_size, MIN_FILE_SIZE)
            if not parts or is_generated_path(parts):
                continue
            if member.is_link:
                self.symlinks.append("/".join(parts))
                continue
            self._count_size(reserved_size, parts)
            self.file_count += 1
            target = self.temporary_directory / str(self.file_count)
            with target.open("wb") as file:
                for block in member.blocks:
                    if (size := file.tell() + len(block)) > reserved_size:  # The declared size was false.
                        self._count_size(size - reserved_size, parts)
                        reserved_size = size
                    file.write(block)
            yield from self._expand_file(UploadedFile(parts, target), depth)

    def _expand_file(self, file: UploadedFile, depth: int) -> list[UploadedFile]:
        """An archive becomes a directory of the same name. An unreadable one is kept as it was submitted."""
        *directories, name = file.parts
        suffix = get_archive_suffix(name)
        if not suffix or depth >= MAX_ARCHIVE_DEPTH:
            return [file]
        try:
            return list(
                self._extract_archive(file.path, (*directories, name.removesuffix(suffix)), depth + 1)
            ) or [file]
        except ArchiveError:
            return [file]

    def _count_size(self, size: int, parts: PathParts) -> None:
        self.total_size += size
        if self.total_size > self.limit_mb * 2**20:
            raise CourseError(
                Translatable(
                    "the download unpacks to more than {limit_mb:g} MB, reached at {parts}; remove that file,"
                    " or raise c.Gabarito.zip_mb in course_config.py",
                    limit_mb=self.limit_mb,
                    parts="/".join(parts),
                )
            )


def _raise_error(error: OSError) -> None:
    raise error

"""`gabarito init`: a new course directory, from the copy that the package carries."""

import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from gabarito.config.template import TEMPLATE
from gabarito.errors import CourseError, Translatable
from gabarito.notebooks.options import read_source_options
from gabarito.storage.course import Course
from gabarito.utils.files import GENERATED_NAMES

COURSE_PARTS = (
    *("data", "support", "source", "release", "samples", "references", "docs"),
    *("course_config.py", "nbgrader_config.py", "README.md", "LICENSE", ".gitignore"),
)


def create_course(directory: Path) -> None:
    with create_new_directory(directory) as staging:
        copy_parts(TEMPLATE, staging, COURSE_PARTS)


@contextmanager
def create_new_directory(directory: Path) -> Iterator[Path]:
    """Yield a temporary directory whose content moves to `directory` if the block succeeds.

    `directory` may be absent, or hold only a git repository and a virtual environment.
    """
    if directory.is_file() or any(path.name not in (".git", ".venv") for path in directory.glob("*")):
        raise CourseError(
            Translatable(
                "{directory} already exists and is not empty; name a new directory", directory=directory
            )
        )
    directory.parent.mkdir(parents=True, exist_ok=True)
    parent = directory if directory.is_dir() else directory.parent
    with TemporaryDirectory(prefix=".gabarito-", dir=parent) as staging:
        yield Path(staging)
        directory.mkdir(exist_ok=True)
        for child in Path(staging).iterdir():
            child.rename(directory / child.name)


def list_template_files(course: Course) -> list[str]:
    """Return the relative paths of the header, the footer and autotests.yml, which may not exist."""
    options = read_source_options(course.config)
    names = [options.header, options.footer, options.autotest_file_name]
    return [name for name in names if name and not Path(name).is_absolute() and ".." not in Path(name).parts]


def copy_parts(root: Path, directory: Path, parts: Iterable[str]) -> None:
    """Copy the files and directories of `parts` that exist under `root`. Symlinks become copies."""
    directory.mkdir(parents=True, exist_ok=True)
    ignore = shutil.ignore_patterns(*GENERATED_NAMES)
    for part in parts:
        if (root / part).is_dir():
            shutil.copytree(
                root / part,
                directory / part,
                ignore=ignore,
                copy_function=shutil.copyfile,
                dirs_exist_ok=True,
            )
        elif (root / part).exists():
            (directory / part).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(root / part, directory / part)

"""`gabarito adopt`: connecting an existing nbgrader directory. Its notebooks, scores and marks are not changed."""

import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from traitlets.config import Config

from gabarito.config.adoption import convert_settings, detect_language, list_ineffective_settings
from gabarito.config.editing import format_setting, remove_setting
from gabarito.config.settings import NBGRADER_CONFIG_FILE, read_config
from gabarito.config.template import TEMPLATE
from gabarito.config.values import CONFIG_FILE
from gabarito.errors import CourseError
from gabarito.models.notice import Notice
from gabarito.models.source import AdoptionNote
from gabarito.notebooks.source import read_assignment
from gabarito.storage.course import CACHE_DIRECTORY, LOCK_FILE, Course
from gabarito.storage.markers import KEY_FILE
from gabarito.storage.snapshots import copy_database
from gabarito.utils.files import write_file

ORIGINAL_SUFFIX = ".before-gabarito"
_HEADER = '''"""Every setting of the course. `gabarito` and plain `nbgrader` both read this file."""

from gabarito.doors import connect

c = connect(get_config())  # nbgrader's commands and formgrader's buttons use the same grader

'''
_IGNORED_PATHS = (
    f"/{LOCK_FILE}",
    f"/{KEY_FILE}",
    f"/{CACHE_DIRECTORY}/",
    "/exports/",
    "/backups/",
    f"/*.db{ORIGINAL_SUFFIX}",
)


def connect_course(root: Path) -> tuple[Course, list[Notice]]:
    """Write the two configuration files. Return the course and what changed, which is nothing the second time."""
    root = root.resolve()
    if (root / CONFIG_FILE).exists():
        if b"gabarito" not in (root / CONFIG_FILE).read_bytes():
            raise CourseError(
                f"{root / CONFIG_FILE} is not gabarito's: rename it, and run gabarito adopt again"
            )
        return Course(root), []
    config, text, changes = _read_original_config(root)
    source = root / config.CourseDirectory.get("source_directory", "source")
    if not any(source.glob("*/*.ipynb")):
        raise CourseError(
            f"{source} has no ASSIGNMENT/NOTEBOOK.ipynb: run adopt in an nbgrader course directory"
        )
    settings = {"language": detect_language(_iterate_prose(source, config, root))} | convert_settings(config)
    statements = [format_setting(f"Gabarito.{name}", value) for name, value in settings.items()]
    changes += [Notice(AdoptionNote.SETTING_ADDED, {"statement": statement}) for statement in statements]
    changes += [
        Notice(AdoptionNote.SETTING_UNUSED, {"name": name}) for name in list_ineffective_settings(config)
    ]
    write_file(
        root / CONFIG_FILE, "\n".join([_HEADER + text, "# Added by `gabarito adopt`.", *statements, ""])
    )
    try:
        course = Course(root)
        changes += _replace_original_files(course)
    except BaseException:
        (root / CONFIG_FILE).unlink()
        raise
    return course, changes


def _read_original_config(root: Path) -> tuple[Config, str, list[Notice]]:
    """Return nbgrader's configuration, its text for course_config.py, and the changes that this makes."""
    config, text = Config(), ""
    changes = [Notice(AdoptionNote.FILE_WRITTEN, {"file": CONFIG_FILE})]
    if (root / NBGRADER_CONFIG_FILE).is_file():
        config = read_config(root, NBGRADER_CONFIG_FILE)
        text = (root / NBGRADER_CONFIG_FILE).read_text("utf-8-sig")
        changes = [Notice(AdoptionNote.CONFIG_MOVED)]
    if (json_path := root / "nbgrader_config.json").is_file():
        config.merge(Config(json.loads(json_path.read_bytes())))
        text += f"\nload_subconfig({json_path.name!r})\n"
    if "root" in config.CourseDirectory:
        text = remove_setting(text, "CourseDirectory.root")
        changes.append(Notice(AdoptionNote.ROOT_REMOVED, {"root": config.CourseDirectory.root}))
    return config, text, changes


def _iterate_prose(source: Path, config: Config, root: Path) -> Iterator[str]:
    for directory in source.glob("[!.]*/"):
        with suppress(CourseError):
            yield from (
                cell.source for cell in read_assignment(directory, config, root).cells if not cell.is_code
            )


def _replace_original_files(course: Course) -> list[Notice]:
    changes = []
    database_path, loader_path = course.database_path, course.root / NBGRADER_CONFIG_FILE
    if database_path and database_path.exists():
        copy_database(database_path, database_path.with_name(database_path.name + ORIGINAL_SUFFIX))
        changes.append(
            Notice(AdoptionNote.FILE_COPIED, {"file": database_path.name, "suffix": ORIGINAL_SUFFIX})
        )
    if loader_path.exists():
        write_file(loader_path.with_name(loader_path.name + ORIGINAL_SUFFIX), loader_path.read_bytes())
        changes.append(
            Notice(AdoptionNote.FILE_COPIED, {"file": loader_path.name, "suffix": ORIGINAL_SUFFIX})
        )
    if (ignore_path := course.root / ".gitignore").is_file():
        write_file(ignore_path, ignore_path.read_bytes() + "\n".join(["", *_IGNORED_PATHS, ""]).encode())
        changes.append(Notice(AdoptionNote.PATHS_IGNORED, {"paths": " ".join(_IGNORED_PATHS)}))
    if loader_path.is_symlink():  # its target may serve other courses
        loader_path.unlink()
    write_file(loader_path, (TEMPLATE / NBGRADER_CONFIG_FILE).read_bytes())
    return [*changes, Notice(AdoptionNote.LOADER_WRITTEN)]

"""The comments that earlier terms' markers reused, in `source/.comments.json`, format 1."""

from collections.abc import Mapping, Sequence

from gabarito.storage.course import Course
from gabarito.storage.manifests import read_manifest, write_manifest

COMMENTS_FILE = ".comments.json"


def load_comment_bank(course: Course) -> dict[str, dict[str, list[str]]]:
    """Return the comments by assignment name and cell key."""
    return read_manifest(course.source / COMMENTS_FILE)


def save_comment_bank(course: Course, comments: Mapping[str, Mapping[str, Sequence[str]]]) -> None:
    write_manifest(course.source / COMMENTS_FILE, comments, indent=1)

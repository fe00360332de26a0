"""The errors that reach a person as one line, with no traceback."""

import difflib
import errno
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

_MAX_LISTED_NAMES = 8


class Translatable:
    """A `str.format` template, which `make messages` extracts, and its parameters. `str()` gives the English."""

    def __init__(self, template: str, /, **parameters: object) -> None:
        self.template, self.parameters = template, parameters

    def __str__(self) -> str:
        return self.template.format_map(self.parameters)

    def translate(self, gettext: Callable[[str], str]) -> str:
        parameters = {
            name: value.translate(gettext) if isinstance(value, Translatable) else value
            for name, value in self.parameters.items()
        }
        return gettext(self.template).format_map(parameters)


class CourseError(Exception):
    """An invalid argument, path, setting or file. The message names it and says how to fix it.

    The message is a `Translatable` if a web page can show it.
    """

    def translate(self, gettext: Callable[[str], str]) -> str:
        message = self.args[0]
        return message.translate(gettext) if isinstance(message, Translatable) else str(self)


class DiskFullError(CourseError):
    def __init__(self, path: object) -> None:
        reason = Translatable("the disk is full. Free some space and run the same command again")
        super().__init__(Translatable("{path}: {reason}", path=path, reason=reason) if path else reason)


@contextmanager
def report_full_disk(directory: Path) -> Iterator[None]:
    """Name `directory` if a write in the block finds the disk full. The OSError may have no file name."""
    try:
        yield
    except OSError as error:
        if is_disk_full(error):
            raise DiskFullError(directory) from None
        raise


def describe_error(error: BaseException, gettext: Callable[[str], str] = str) -> str | None:
    """Return the line that reports `error` to the instructor, or None if `error` is a bug in the package."""
    if is_disk_full(error) and not isinstance(error, DiskFullError):
        error = DiskFullError(getattr(error, "filename", None))
    if isinstance(error, CourseError):
        return error.translate(gettext)
    if isinstance(error, OSError):
        return f"{error.filename}: {error.strerror}" if error.filename else str(error)
    return None


def is_disk_full(error: BaseException | None) -> bool:
    """Whether `error`, or an exception that it wraps, reports a full disk or an exceeded quota."""
    while error is not None:
        if getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT):
            return True
        if getattr(error, "sqlite_errorname", None) == "SQLITE_FULL":
            return True
        error = error.__cause__ or error.__context__
    return False


def find_closest_name(name: str, known_names: Iterable[str]) -> str | None:
    """Return the member of `known_names` that `name` is a prefix or a misspelling of."""
    choices = sorted(known_names)
    matches = [choice for choice in choices if choice.startswith(name)]
    return next(iter(matches or difflib.get_close_matches(name, choices, 1)), None)


def suggest_name(name: str, known_names: Iterable[str]) -> Translatable:
    """Return the last sentence of an error about `name`: the closest of `known_names`, or a list of them."""
    choices = sorted(known_names)
    if not choices:
        return Translatable("There are none.")
    if closest := find_closest_name(name, choices):
        return Translatable("Did you mean {name}?", name=closest)
    ellipsis = ", …" if len(choices) > _MAX_LISTED_NAMES else ""
    return Translatable("Known: {names}.", names=", ".join(choices[:_MAX_LISTED_NAMES]) + ellipsis)

"""The two files that nbgrader keeps beside a submission: `timestamp.txt` and the exchange's secret."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from pathlib import Path
from zoneinfo import ZoneInfo

from gabarito.models.submission import TIMESTAMP
from gabarito.utils.files import write_file

SECRET_FILE = "submission_secret.txt"
MAX_TIMESTAMP_LENGTH = 100
# A zone at the end of a text with a time of day: `UTC-3`, `-03:00`, `BRT` or `America/Sao_Paulo`.
_ZONE_SUFFIX = re.compile(
    r"(?P<time>.*[:h]\d\d(?:[.,]\d+)?(?:\s*[AP]M\b)?+)\s*\(?"
    r"(?:(?:UTC|GMT)?\s*(?P<sign>[-+−])(?P<hours>\d\d?)(?::?(?P<minutes>\d\d))?|(?P<name>[A-Z][\w/-]*))\)?",
    re.IGNORECASE,
)
# The time zone database has only numeric abbreviations for Brazil.
_ZONE_OFFSETS = {"Z": 0, "UTC": 0, "GMT": 0, "BRT": -3}
# What a missing part of a time can be, at either extreme.
_DEFAULTS = (datetime(2000, 1, 1), datetime(2100, 12, 28, 23, 59))


@dataclass(frozen=True)
class Timestamp:
    text: str = ""
    possible_times: tuple[datetime, ...] = ()
    """Each reading of `text`, or the extremes of its range. Empty if `text` is empty or unreadable."""


def read_timestamp(directory: Path, course_zone: ZoneInfo) -> Timestamp:
    content = _read_regular_file(directory / TIMESTAMP) or b""
    text = content.decode("utf-8-sig", errors="replace").strip()[:MAX_TIMESTAMP_LENGTH]
    try:
        times = [time.astimezone(course_zone) for time in _parse_times(text, course_zone)] if text else []
    except (ValueError, OverflowError, KeyError, OSError):
        times = []
    return Timestamp(text, tuple(dict.fromkeys(times)))


def write_timestamp(directory: Path, time: datetime) -> None:
    path = directory / TIMESTAMP
    if path.is_symlink():  # `write_file` would follow it, possibly into the course
        path.unlink()
    write_file(path, time.isoformat())


def _parse_times(text: str, course_zone: ZoneInfo) -> list[datetime]:
    match = _ZONE_SUFFIX.fullmatch(text)
    times = _parse_local_times(match["time"] if match else text)
    if match:
        return [time.replace(tzinfo=_parse_zone(match, time, course_zone)) for time in times]
    # nbgrader reads a time without a zone as UTC, but a person who types one may mean local time.
    zones = [UTC, course_zone] if ":" in text else [course_zone]
    return [time.replace(tzinfo=zone) for zone in zones for time in times]


def _parse_local_times(text: str) -> list[datetime]:
    if re.fullmatch(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d[\d:.]*", text):
        return [datetime.fromisoformat(text)]
    from dateutil.parser import parse

    # Each order is (dayfirst, yearfirst). dateutil applies `yearfirst` only to a year of two digits.
    orders = [(False, True)] if text[:4].isdigit() else [(True, False), (False, False), (False, True)]
    return [
        parse(text, default=default, dayfirst=day_first, yearfirst=year_first, tzinfos=_reject_zone)
        for day_first, year_first in orders
        for default in _DEFAULTS
    ]


def _reject_zone(name: str | None, offset: int | None) -> None:
    """dateutil ignores unknown zone names, and reads `UTC-3` as three hours ahead of UTC."""
    if name is not None or offset is not None:
        raise ValueError(f"unexpected time zone: name={name!r}, offset={offset!r}")


def _parse_zone(match: re.Match[str], time: datetime, course_zone: ZoneInfo) -> tzinfo:
    if match["sign"]:
        offset = timedelta(hours=int(match["hours"]), minutes=int(match["minutes"] or 0))
        return timezone(offset if match["sign"] == "+" else -offset)
    name = match["name"].upper()
    if name in _ZONE_OFFSETS:
        return timezone(timedelta(hours=_ZONE_OFFSETS[name]))
    return course_zone if name == course_zone.tzname(time) else ZoneInfo(match["name"])


def copy_exchange_files(submission_directory: Path, output_directory: Path) -> None:
    """nbgrader compares the timestamp to tell that an output is current; `release_feedback` needs both files."""
    for name in (TIMESTAMP, SECRET_FILE):
        content, destination = _read_regular_file(submission_directory / name), output_directory / name
        if content is None:
            destination.unlink(missing_ok=True)
        elif output_directory.is_dir() and content != _read_regular_file(destination):
            write_file(destination, content)


def _read_regular_file(path: Path) -> bytes | None:
    """A submitted symlink could point into the course."""
    return path.read_bytes() if path.is_file() and not path.is_symlink() else None

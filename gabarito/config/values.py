"""Validation of the values of `c.Gabarito` settings. Each function takes the setting's name, for its error."""

import math
from datetime import datetime, time
from typing import Any
from zoneinfo import ZoneInfo

from gabarito.errors import CourseError, Translatable

CONFIG_FILE = "course_config.py"
END_OF_DAY = time(23, 59, 59)


class SettingError(CourseError):
    def __init__(self, name: str, reason: Translatable) -> None:
        super().__init__(
            Translatable("course_config.py: c.Gabarito.{name}: {reason}", name=name, reason=reason)
        )


def parse_number(name: str, value: Any, *, allows_zero: bool = False) -> float:
    if type(value) not in (int, float) or math.isnan(value) or value < 0 or (value == 0 and not allows_zero):
        if allows_zero:
            raise SettingError(name, Translatable("{value!r} is not a positive number or 0", value=value))
        raise SettingError(name, Translatable("{value!r} is not a positive number", value=value))
    return value  # type: ignore[no-any-return]  # an int stays one, because fingerprints hash the limits' text


def parse_timezone(name: str, value: Any) -> ZoneInfo:
    try:
        return ZoneInfo(value)
    except (KeyError, ValueError, TypeError, OSError):
        raise SettingError(
            name, Translatable("{value!r} is not a time zone such as 'America/Sao_Paulo'", value=value)
        ) from None


def parse_dict(name: str, value: Any) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise SettingError(name, Translatable("{value!r} is not a dict", value=value))
    return {str(key): item for key, item in value.items()}


def parse_names(name: str, value: Any) -> frozenset[str]:
    """Accept a list of assignment names, or one name."""
    names = [value] if isinstance(value, str) else value
    if not isinstance(names, list | tuple | set) or not all(isinstance(item, str) for item in names):
        raise SettingError(name, Translatable("{value!r} is not a list of assignment names", value=value))
    return frozenset(names)


def parse_dates(
    name: str, value: Any, zone: ZoneInfo, default_time: time = END_OF_DAY
) -> dict[str, datetime]:
    """Return the dates by assignment name. A date with no time of day gets `default_time`."""
    dates = {}
    for assignment_name, item in parse_dict(name, value).items():
        text = str(item).strip()
        try:
            date = datetime.fromisoformat(text)
        except ValueError:
            raise SettingError(
                name, Translatable("write {text!r} as YYYY-MM-DD or YYYY-MM-DD HH:MM", text=text)
            ) from None
        if ":" not in text:
            date = datetime.combine(date.date(), default_time)
        dates[assignment_name] = date if date.tzinfo else date.replace(tzinfo=zone)
    return dates

"""Loading course_config.py, and its `c.Gabarito` settings."""

from dataclasses import dataclass, field, fields
from datetime import datetime, time
from pathlib import Path
from traceback import extract_tb
from zoneinfo import ZoneInfo

from traitlets.config import Config, PyFileConfigLoader

from gabarito.config.final_policy import FinalGradePolicy, parse_final_policy
from gabarito.config.values import (
    CONFIG_FILE,
    SettingError,
    parse_dates,
    parse_dict,
    parse_number,
    parse_timezone,
)
from gabarito.errors import CourseError, Translatable, find_closest_name, suggest_name

NBGRADER_CONFIG_FILE = "nbgrader_config.py"
LANGUAGES = ("pt_BR", "en")


@dataclass(frozen=True)
class Limits:
    """What one submission may use while it is graded."""

    cell_seconds: float = 10
    notebook_seconds: float = 600
    memory_mb: float = 1024
    disk_mb: float = 64
    output_kb: float = 32
    result_mb: float = 16
    submission_mb: float = 25


@dataclass(frozen=True)
class Settings:
    timezone: ZoneInfo = ZoneInfo("America/Sao_Paulo")
    language: str = "pt_BR"
    release_dates: dict[str, datetime] = field(default_factory=dict)
    due_dates: dict[str, datetime] = field(default_factory=dict)
    extensions: dict[str, dict[str, datetime]] = field(default_factory=dict)
    """By student id, then by assignment name."""
    late_percent_per_day: float = 0
    late_grace_minutes: float = 0
    zip_mb: float = 2048
    limits: Limits = Limits()
    final_policy: FinalGradePolicy = field(default_factory=FinalGradePolicy)


def read_config(root: Path, file_name: str = CONFIG_FILE) -> Config:
    if not (root / file_name).is_file():
        if parent := next((path for path in root.parents if (path / file_name).is_file()), None):
            raise CourseError(
                Translatable(
                    "no {file} here. Commands run in the course directory: {parent}",
                    file=file_name,
                    parent=parent,
                )
            )
        if (root / NBGRADER_CONFIG_FILE).is_file() or any(root.glob("source/*/*.ipynb")):
            raise CourseError(
                Translatable(
                    "no {file} in {root}. To use this nbgrader course, run: gabarito adopt",
                    file=file_name,
                    root=root,
                )
            )
        raise CourseError(
            Translatable(
                "no {file} in {root}. Go to a course directory, or make one: gabarito init DIR",
                file=file_name,
                root=root,
            )
        )
    try:
        return PyFileConfigLoader(file_name, path=str(root)).load_config()
    except Exception as error:
        lines = [frame.lineno for frame in extract_tb(error.__traceback__) if file_name in frame.filename]
        location = f"{file_name}, line {lines[-1]}" if lines else file_name
        raise CourseError(
            Translatable(
                "{location}: {name}: {error}", location=location, name=type(error).__name__, error=error
            )
        ) from None


def read_settings(config: Config) -> Settings:
    _reject_unknown_names(config)
    values = dict(config.Gabarito)
    zone = parse_timezone("timezone", values.get("timezone", Settings.timezone.key))
    language = values.get("language", Settings.language)
    if language not in LANGUAGES:
        raise SettingError(
            "language",
            Translatable(
                "{language!r} is not one of {choices}",
                language=language,
                choices=", ".join(map(repr, LANGUAGES)),
            ),
        )
    extensions = parse_dict("extensions", values.get("extensions", {}))
    limit_names = [limit.name for limit in fields(Limits) if limit.name in values]
    settings = Settings(
        timezone=zone,
        language=language,
        release_dates=parse_dates("release_dates", values.get("release_dates", {}), zone, time.min),
        due_dates=parse_dates("due_dates", values.get("due_dates", {}), zone),
        extensions={
            key: parse_dates(f"extensions[{key!r}]", dates, zone) for key, dates in extensions.items()
        },
        late_percent_per_day=parse_number(
            "late_percent_per_day", values.get("late_percent_per_day", 0), allows_zero=True
        ),
        late_grace_minutes=parse_number(
            "late_grace_minutes", values.get("late_grace_minutes", 0), allows_zero=True
        ),
        zip_mb=parse_number("zip_mb", values.get("zip_mb", Settings.zip_mb)),
        limits=Limits(**{name: parse_number(name, values[name]) for name in limit_names}),
        final_policy=parse_final_policy(values),
    )
    _require_release_before_due(settings)
    return settings


def _reject_unknown_names(config: Config) -> None:
    for section in config:
        if not section.startswith("Gabarito") and find_closest_name(section, ["Gabarito"]):
            raise CourseError(
                Translatable(
                    "course_config.py: unknown section c.{section}. Did you mean c.Gabarito?", section=section
                )
            )
    known_names = {item.name for group in (Settings, Limits, FinalGradePolicy) for item in fields(group)}
    known_names -= {"limits", "final_policy"}
    for name in config.Gabarito.keys() - known_names:
        raise SettingError(
            name, Translatable("no such setting. {hint}", hint=suggest_name(name, known_names))
        )


def _require_release_before_due(settings: Settings) -> None:
    """A wrong year would otherwise make a whole class late."""
    extensions = {f"extensions[{key!r}]": dates for key, dates in settings.extensions.items()}
    for name, dates in ({"due_dates": settings.due_dates} | extensions).items():
        for assignment_name, due_date in dates.items():
            release_date = settings.release_dates.get(assignment_name, due_date)
            if due_date < release_date:
                raise SettingError(
                    name,
                    Translatable(
                        "{assignment} is due on {due_date:%Y-%m-%d}, before its release date "
                        "({release_date:%Y-%m-%d})",
                        assignment=assignment_name,
                        due_date=due_date,
                        release_date=release_date,
                    ),
                )

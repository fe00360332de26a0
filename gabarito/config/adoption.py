"""The `c.Gabarito` settings that match an nbgrader course's own configuration and language."""

import re
from collections.abc import Iterable
from zoneinfo import available_timezones

from traitlets.config import Config

from gabarito.config.settings import Limits

_NBGRADER_TIMEOUT_SECONDS = 30
_PORTUGUESE_WORDS = {
    "não",
    "uma",
    "um",
    "você",
    "função",
    "são",
    "com",
    "em",
    "os",
    "da",
    "na",
    "é",
    "sua",
    "seu",
}
_ENGLISH_WORDS = {"the", "and", "of", "you", "your", "that", "with", "is", "to", "should", "function", "in"}
# Sections that only nbgrader's own executor, late plugin and feedback pages read.
_REPLACED_SECTIONS = (
    *("Execute", "ExecutePreprocessor", "Autograde", "OverwriteCells", "IgnorePattern", "LimitOutput"),
    *("AssignLatePenalties", "LateSubmissionPlugin", "GenerateFeedback", "GetGrades"),
)
_CONVERTED_NAMES = ("timeout", "penalty_method")


def detect_language(texts: Iterable[str]) -> str:
    """Return `pt_BR` for Portuguese prose, and `en` for any other."""
    words = [word for text in texts for word in re.findall(r"\w+", text.lower())]
    portuguese_count = sum(word in _PORTUGUESE_WORDS for word in words)
    english_count = sum(word in _ENGLISH_WORDS for word in words)
    return "pt_BR" if portuguese_count > max(english_count, 0.04 * len(words)) else "en"


def convert_settings(config: Config) -> dict[str, object]:
    """Return the values by setting name."""
    zone = config.Exchange.get("timezone", "UTC")
    timeout = config.Execute.get(
        "timeout", config.ExecutePreprocessor.get("timeout", _NBGRADER_TIMEOUT_SECONDS)
    )
    # None and -1 mean no limit.
    cell_seconds = timeout if timeout and timeout > 0 else Limits.notebook_seconds
    has_zero_penalty = config.LateSubmissionPlugin.get("penalty_method") == "zero"
    return {
        "timezone": zone if zone in available_timezones() else "UTC",
        "cell_seconds": cell_seconds,
        "notebook_seconds": max(Limits.notebook_seconds, 10 * cell_seconds),
        "late_percent_per_day": 100 if has_zero_penalty else 0,
    }


def list_ineffective_settings(config: Config) -> list[str]:
    """Return the settings in `config` that grading does not read and that `convert_settings` does not convert."""
    names = [f"c.{section}.{name}" for section in _REPLACED_SECTIONS for name in config.get(section, {})]
    return [name for name in names if name.rpartition(".")[2] not in _CONVERTED_NAMES]

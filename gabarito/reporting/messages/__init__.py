"""The text of each `Notice`.

Every module of this package has `TEMPLATES`: by code, a `str.format` template in `N_()`. A template starts in lower
case and has no full stop. A module can also have `ADVICE`: by code, what the instructor can do about it.
Where that names a command that the web application has a page for, `WEB_ADVICE` names the page.
"""

import pkgutil
from collections.abc import Iterator
from enum import StrEnum
from functools import cache
from importlib import import_module

from gabarito.models.notice import Notice, Repair
from gabarito.models.result import FaultKind
from gabarito.reporting.i18n import ENGLISH, get_translator


def format_notice(notice: Notice, language: str = ENGLISH) -> str:
    return _fill_template(load_templates("TEMPLATES")[type(notice.code), notice.code], notice, language)


def format_advice(notice: Notice, language: str = ENGLISH, *, is_web: bool = False) -> str:
    """Return an empty string if there is no advice for `notice.code`."""
    key = (type(notice.code), notice.code)
    template = load_templates("ADVICE").get(key)
    if is_web:
        template = load_templates("WEB_ADVICE").get(key, template)
    return _fill_template(template, notice, language) if template else ""


def format_with_advice(notice: Notice, language: str = ENGLISH, *, is_web: bool = False) -> str:
    parts = format_notice(notice, language), format_advice(notice, language, is_web=is_web)
    return "; ".join(filter(None, parts))


def format_fault(kind: FaultKind, language: str = ENGLISH) -> str:
    return format_notice(Notice(kind), language)


@cache
def load_templates(table_name: str) -> dict[tuple[type, StrEnum], str]:
    """Keyed by type too, since the members of two `StrEnum`s with one value are equal."""
    return {(type(code), code): template for code, template in _iterate_templates(table_name)}


def _iterate_templates(table_name: str) -> Iterator[tuple[StrEnum, str]]:
    for module in pkgutil.iter_modules(__path__):
        yield from getattr(import_module(f"{__name__}.{module.name}"), table_name, {}).items()


def _fill_template(template: str, notice: Notice, language: str) -> str:
    translator = get_translator(language)
    parameters = {
        name: translator.format_points(value) if isinstance(value, float) else value
        for name, value in notice.parameters.items()
    }
    if notice.code is Repair.STATEMENT_SKIPPED:
        parameters["fault"] = format_fault(FaultKind(str(parameters["fault"])), language)
    return translator.gettext(template).format_map(parameters)

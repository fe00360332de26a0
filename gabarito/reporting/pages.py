"""The Jinja environment of every page. Values are escaped."""

import re
from functools import cache
from typing import Any

from jinja2 import BaseLoader, Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from gabarito.models.notice import Notice
from gabarito.reporting.i18n import get_translator
from gabarito.reporting.messages import format_advice, format_notice


def create_environment(loader: BaseLoader, language: str) -> Environment:
    """Templates translate with `_(text, name=value)` and `ngettext(singular, plural, count)`."""
    translator = get_translator(language)

    def translate_text(message: str, **values: Any) -> Markup:
        return Markup(translator.gettext(message)).format(**values)

    def translate_plural(singular: str, plural: str, count: int, **values: Any) -> Markup:
        return Markup(translator.ngettext(singular, plural, count)).format(count=count, **values)

    environment = Environment(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals |= {"_": translate_text, "ngettext": translate_plural, "language": language}
    environment.filters |= {
        "points": translator.format_points,
        "metric": lambda value: f"{value:.4g}".replace(".", translator.decimal_mark),
        "time": translator.format_time,
        "notice": lambda notice: format_notice(notice, language),
        "advice": lambda notice: format_advice(notice, language, is_web=True),
        "status": lambda status: format_notice(Notice(status), language),
        "markdown": _render_comment,
        "sentence": format_sentence,
        "question_title": lambda key: format_question_title(key, language),
    }
    return environment


def format_sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}." if text else ""


def format_question_title(key: str, language: str) -> str:
    """`questao-2` becomes `Question 2`. Other cell keys are unchanged."""
    title = get_translator(language).gettext("Question {number}")
    return re.sub(
        r"(?:^|(?<=/))(?:questao|question)[-_](.+)", lambda match: title.format(number=match[1]), key
    )


def render_page(template_name: str, language: str, **values: Any) -> str:
    return _get_environment(language).get_template(template_name).render(values)


def _render_comment(text: str) -> Markup:
    from gabarito.reporting.markdown import render_markdown  # slow to import, and often not needed

    return render_markdown(text, has_hard_breaks=True)


@cache
def _get_environment(language: str) -> Environment:
    return create_environment(PackageLoader("gabarito.reporting"), language)

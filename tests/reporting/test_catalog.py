"""Every message has a template and a translation. `make messages` updates the catalogue."""

import ast
from string import Formatter

import grimp
import pytest
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from courses import ROOT

from gabarito.models.final_grade import FinalStatus, PartStatus, PendingReason
from gabarito.models.grade import GradebookNotice, GradeStatus
from gabarito.models.notice import Finding, Problem, Repair, ReviewReason
from gabarito.models.result import FaultKind
from gabarito.models.source import AdoptionNote, SourceNote, SourceProblem
from gabarito.reporting.i18n import get_translator
from gabarito.reporting.messages import load_templates


def list_placeholders(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def test_the_catalog_translates_exactly_the_messages_in_the_code():
    methods = [("**.py", "python"), ("**.html", "jinja2")]
    extracted = extract_from_dir(
        ROOT / "gabarito",
        methods,
        {"**.html": {"silent": "false"}},
        DEFAULT_KEYWORDS | {"Translatable": None},
    )
    message_ids = {message if isinstance(message, str) else message[0] for _, _, message, *_ in extracted}
    catalog = get_translator("pt_BR").catalog
    assert message_ids == catalog.keys()
    for message_id, translation in catalog.items():
        for text in [translation] if isinstance(translation, str) else translation:
            assert text and list_placeholders(text) == list_placeholders(message_id), message_id


@pytest.mark.parametrize(
    "code_type", [Problem, Repair, ReviewReason, FaultKind, GradeStatus, GradebookNotice]
)
def test_every_code_has_a_template(code_type):
    assert {(code_type, code) for code in code_type} <= load_templates("TEMPLATES").keys()


@pytest.mark.parametrize(
    "code_type", [Finding, SourceProblem, SourceNote, AdoptionNote, FinalStatus, PartStatus, PendingReason]
)
def test_every_code_of_a_release_or_a_term_has_a_template(code_type):
    assert {(code_type, code) for code in code_type} <= load_templates("TEMPLATES").keys()


def test_no_error_that_a_web_page_can_show_is_an_untranslatable_string():
    graph = grimp.build_graph("gabarito", cache_dir=None)
    for module in graph.find_upstream_modules("gabarito.web", as_package=True):
        path = ROOT / f"{module.replace('.', '/')}.py"
        for node in ast.walk(ast.parse(path.read_text() if path.is_file() else "")):
            if isinstance(node, ast.Call) and ast.unparse(node.func) == "CourseError":
                assert not isinstance(node.args[0], ast.Constant | ast.JoinedStr), f"{path}:{node.lineno}"

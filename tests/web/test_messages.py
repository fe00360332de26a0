"""Errors and advice on web pages are in the reader's language, and name pages instead of commands."""

from io import BytesIO

import pytest
from web_client import HEADERS, open_client

from gabarito.models.collect_notices import CollectNotice, CollectReviewReason
from gabarito.models.group import GroupReviewReason
from gabarito.reporting.messages import load_templates


def open_portuguese_client(course):
    client = open_client(course)
    course.configure("c.Gabarito.language = 'pt_BR'")
    client.get("/")
    return client


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        (b"%PDF-1.7", "s.csv é um PDF, e não uma planilha; no editor de planilhas"),
        (b"Nome,Matricula\n,20270001\n", "s.csv, linha 2: o estudante está sem nome"),
    ],
)
def test_an_error_about_an_upload_is_translated(tiny, sheet, expected):
    files = {"download": (BytesIO(b"{}"), "a.ipynb"), "sheet": (BytesIO(sheet), "s.csv")}
    response = open_portuguese_client(tiny).post("/assignments/06-somas/collect", data=files, headers=HEADERS)
    assert response.status_code == 422 and expected in response.json["error"]


def test_an_error_in_the_settings_is_translated_with_its_suggestion(tiny):
    client = open_portuguese_client(tiny)
    tiny.configure("c.Gabarito.pass_marks = 5")
    assert "essa configuração não existe. Você quis dizer pass_mark?" in client.get("/").text


@pytest.mark.parametrize("code_type", [CollectNotice, CollectReviewReason, GroupReviewReason])
def test_no_web_text_about_collecting_names_a_command(code_type):
    advice = load_templates("ADVICE") | load_templates("WEB_ADVICE")
    for code in code_type:
        text = load_templates("TEMPLATES")[code_type, code] + advice.get((code_type, code), "")
        assert "gabarito " not in text and "--" not in text, code

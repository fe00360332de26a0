"""The checker that students import: comparisons, hints and demonstrations."""

import runpy
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

RULE = "Compare palavras inteiras."


@pytest.fixture
def checker():
    return SimpleNamespace(**runpy.run_path(str(Path(__file__).parents[2] / "support/verificador.py")))


def get_failure(check, *arguments):
    with pytest.raises(AssertionError) as raised:
        check(*arguments)
    return raised.value


def return_zero(*_):
    return 0


@pytest.mark.parametrize(
    "argument",
    [np.array([1.0, np.nan]), np.full((2, 2), np.nan), [float("nan")], {"a": np.array([np.nan])}, object()],
)
def test_an_unchanged_argument_passes_even_if_it_is_not_equal_to_its_copy(checker, argument, capsys):
    checker.verificar(return_zero, checker.Caso("nan", argument, esperado=0))
    assert capsys.readouterr().out == "✓ return_zero: passou\n"


def test_replacing_nan_in_an_argument_is_a_change(checker):
    def fill_nan(values):
        return np.nan_to_num(values, copy=False)

    case = checker.Caso("nan", np.array([1.0, np.nan]), esperado=[1, 0])
    assert "alterou um argumento" in get_failure(checker.verificar, fill_nan, case).diagnosis


def test_expected_nan_and_infinity_match_only_themselves(checker):
    expected = [1.0, np.nan, np.inf]
    assert checker.iguais(np.array(expected), expected)
    for other in ([2.0, np.nan, np.inf], [1.0, 0.0, np.inf], [1.0, np.nan, 9.0]):
        assert not checker.iguais(other, expected)


def test_returned_tuples_are_shown_as_tuples(checker):
    def list_pairs():
        return [("cão", np.float64(0.5))]

    failure = get_failure(checker.verificar, list_pairs, checker.Caso("pares", esperado=[("cão", 0.96)]))
    assert failure.detalhes[1:] == ['esperado:  [("cão", 0.96)]', 'obtido:    [("cão", 0.5)]']


def test_a_hidden_case_does_not_present_its_rule_as_the_cause(checker):
    failure = get_failure(
        checker.oculto(return_zero), lambda: [checker.Caso("título", esperado=1, dica=RULE)]
    )
    assert failure.diagnosis == ""
    assert "A causa não foi identificada" in failure.summary and RULE in failure.summary


def test_after_a_public_failure_a_hidden_case_gives_only_a_diagnosed_cause(checker):
    undiagnosed = checker.Caso("título", esperado=1, dica=RULE)
    assert get_failure(checker.verificar, return_zero, undiagnosed).diagnosis == RULE
    summary = get_failure(checker.oculto(return_zero), lambda: [undiagnosed]).summary
    assert "verificação pública" in summary and RULE not in summary
    diagnosed = checker.Caso("título", esperado=1, dica=RULE, enganos={"Saiu zero.": 0})
    assert get_failure(checker.oculto(return_zero), lambda: [diagnosed]).diagnosis == "Saiu zero."


@pytest.mark.parametrize(("expected", "is_warned"), [(0, False), (1, True)])
def test_a_demonstration_warns_only_if_its_function_failed(checker, capsys, expected, is_warned):
    case = checker.Caso("título", esperado=expected)
    get_failure(checker.verificar, return_zero, case) if is_warned else checker.verificar(return_zero, case)
    with checker.demonstracao(return_zero):
        print("resultado")
    printed = capsys.readouterr().out
    assert ("⚠ return_zero não passou" in printed) == is_warned and printed.endswith("resultado\n")


def test_an_ordinary_exception_replaces_an_earlier_pass_in_the_summary(checker):
    with checker.conferencia(abs):
        pass
    with pytest.raises(KeyError), checker.conferencia(abs):
        raise KeyError("x")
    assert checker.obter_situacao("abs") == "✗ abs: parou com KeyError"

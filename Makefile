PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt
PYTEST := $(BIN)/pytest --numprocesses auto --dist loadfile

export OPENBLAS_NUM_THREADS := 1

.PHONY: demo test test-slow test-model lint messages

demo: .venv/.installed
	@$(BIN)/gabarito demo

test: lint
	$(PYTEST) -m 'not slow and not model' --nbval --nbval-current-env tests source

# The releases, every sample answer, the mutants, and the comparison with stock nbgrader.
test-slow: .venv/.installed-test
	$(BIN)/gabarito release --check
	$(BIN)/gabarito check
	$(PYTEST) -m 'slow and not model'

lint: .venv/.installed-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Update the translations from the code and the templates. Then fill in each empty msgstr.
messages: .venv/.installed
	$(BIN)/pybabel -q extract --mapping-file pyproject.toml --keyword Translatable --no-location --sort-output --no-wrap \
		-o .venv/messages.pot gabarito
	$(BIN)/pybabel -q update -i .venv/messages.pot -l pt_BR -o gabarito/reporting/locale/pt_BR/messages.po \
		--no-wrap --no-fuzzy-matching --ignore-obsolete --ignore-pot-creation-date

test-model: .venv/.installed-test
	$(PIP) --editable '.[model]'
	$(BIN)/pytest -m model

.venv/.installed: pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Needs Python 3.11 or later: make PYTHON=python3.11")'
	@echo "Installing into .venv (about a minute)"
	$(PYTHON) -m venv .venv
	$(PIP) --editable .
	@touch $@

.venv/.installed-test: .venv/.installed
	$(PIP) --editable '.[test]'
	@touch $@

PYTHON ?= python3
BIN := .venv/bin

.PHONY: play test test-lowest lint

play: .venv/play
	@$(BIN)/zooon

test: .venv/dev
	@$(BIN)/python -m compileall -q zooon
	$(BIN)/pytest -n auto --dist worksteal

# A turn on a real terminal, with each dependency at the lowest version that is declared.
test-lowest: .venv/dev
	$(BIN)/python -m pip install --quiet --upgrade --target .venv/lowest $$($(BIN)/python .ci/lowest.py)
	PYTEST_DISABLE_PLUGIN_AUTOLOAD=1 PYTHONPATH=$(CURDIR)/.venv/lowest \
		$(BIN)/pytest tests/terminal/test_real_terminal.py -k 'a_turn or dumb'

lint: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "zooon needs Python 3.11 or later")'
	$(PYTHON) -m venv .venv

.venv/play: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

.venv/dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[test,lint]'
	@touch $@

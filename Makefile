PYTHON ?= python3
BIN := .venv/bin
WHEEL := $(CURDIR)/.venv/wheel

.PHONY: play test test-lowest test-wheel lint set-up

play:
	@$(PYTHON) run.py

test: set-up
	$(PYTHON) run.py test

# A turn on a real terminal, with each dependency at the lowest version that is declared.
test-lowest: set-up
	$(BIN)/python -m pip install --quiet --upgrade --target .venv/lowest $$($(BIN)/python .ci/lowest.py)
	PYTEST_DISABLE_PLUGIN_AUTOLOAD=1 PYTHONPATH=$(CURDIR)/.venv/lowest \
		$(BIN)/python -m pytest tests/terminal/test_real_terminal.py -k 'a_turn or dumb or japanese'

# As a programmer gets it: the types, the examples and the pytest plugin, from an installed wheel.
test-wheel: set-up
	rm -rf $(WHEEL) && mkdir $(WHEEL) && cp -r examples $(WHEEL)
	$(BIN)/python -m pip install --quiet --no-deps --no-build-isolation --target $(WHEEL)/installed .
	cd $(WHEEL)/examples && export PYTHONPATH=$(WHEEL)/installed && \
		$(CURDIR)/$(BIN)/python -m mypy --strict --config-file= . && \
		$(CURDIR)/$(BIN)/python typed_game.py && \
		$(CURDIR)/$(BIN)/python -m pytest --quiet --config-file /dev/null --rootdir . -n 2

lint: set-up
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/python -m mypy
	$(BIN)/python -m mypy --platform win32 --cache-dir .mypy_cache/win32
	$(BIN)/python -m mypy --platform darwin --cache-dir .mypy_cache/darwin
	$(BIN)/lint-imports

set-up:
	@$(PYTHON) run.py set-up

PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest -n 3 --maxschedchunk 2
BENCHMARKS ?= intake latency 'latency --scaled' pages rules growth burst footprint verdicts routes size old_mail \
	'old_mail --pages' faults

.PHONY: demo test test-all lint check bench

demo: .venv/has-product
	@$(BIN)/xboat serve --demo

test: .venv/has-test
	$(PYTEST) -m 'not slow'

test-all: .venv/has-test
	$(PYTEST)

lint: .venv/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	export XBOAT_HOME=.venv/lint-home; $(BIN)/mypy && $(BIN)/xboat makemigrations --check --dry-run
	$(BIN)/lint-imports

check: lint test-all

bench: .venv/has-bench
	for benchmark in $(BENCHMARKS); do $(BIN)/python -m benchmarks.$$benchmark || exit; done

# pip comes last into a new .venv, so one without it was left half made.
$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || { \
		echo "Xboat needs Python 3.11 or later. If yours has another name, add it: make demo PYTHON=python3.12"; exit 1; }
	@$(PYTHON) -m venv --clear .venv || { \
		echo "Python could not make .venv. On Debian or Ubuntu, run 'sudo apt install python3-venv', then try again."; exit 1; }

.venv/has-product: pyproject.toml $(BIN)/pip
	@echo "Installing Xboat into .venv. This takes a minute, the first time only."
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/has-%: pyproject.toml $(BIN)/pip
	$(BIN)/python -m pip install --quiet --no-compile --editable '.[$*]'
	touch $@

PYTHON ?= python3
BIN := .venv/bin

.PRECIOUS: .venv/%-installed

.PHONY: chat voice test check bench plots

chat: .venv/base-installed
	@$(BIN)/chinwag chat $(ARGS)

voice: .venv/voice-installed
	@$(BIN)/chinwag voice $(ARGS)

test: .venv/dev-installed
	OMP_NUM_THREADS=1 $(BIN)/pytest --numprocesses 2 --dist worksteal $(ARGS)

check: .venv/dev-installed
	$(BIN)/ruff format --check .
	$(BIN)/ruff check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/bench-installed
	@$(BIN)/python benchmarks/bench.py $(ARGS)

plots: .venv/bench-installed
	@$(BIN)/python benchmarks/plots.py

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "chinwag needs Python 3.11 or newer: make PYTHON=python3.12")'
	@$(PYTHON) -m venv .venv

EXTRAS_voice := [voice]
EXTRAS_dev := [train,voice,opensmile,use,rasa,postgres,slack,telegram,dev]
EXTRAS_bench := [train,voice,opensmile,use,rasa,postgres,slack,telegram,dev,bench]

.venv/%-installed: pyproject.toml | $(BIN)/pip
	@echo "Installing chinwag$(EXTRAS_$*) into .venv" >&2
	@$(BIN)/pip install --quiet $(PIP_FLAGS) --editable ".$(EXTRAS_$*)" >&2
	@touch $@

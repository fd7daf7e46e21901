PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed

.PHONY: demo setup test prove mutants lint stale sweep measurements figures tables

demo: $(INSTALLED)  ## A real file through the simulated core: make demo [FILE=...]
	$(BIN)/ringsmith demo "$${FILE:-LICENSE}"

setup: $(INSTALLED)

test: $(INSTALLED)  ## Includes Verilator's, Icarus's and slang's lint of the RTL
	$(BIN)/pytest -n auto

prove: $(INSTALLED)  ## The other proofs and netlists, and then the mutants
	$(BIN)/pytest -n auto -m prove
	$(MAKE) mutants

mutants: $(INSTALLED)  ## The mutation run
	$(BIN)/python tests/mutation.py

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict src

stale: $(INSTALLED)  ## Lists the shipped measurements that are out of date
	$(BIN)/python tests/measurements.py --check

measurements: $(INSTALLED)  ## Measures those anew: make measurements [SCHEDULER=tcp://...]
	$(BIN)/python tests/measurements.py $${SCHEDULER:+--scheduler "$$SCHEDULER"}

sweep: $(INSTALLED)  ## The presets' clock rates anew, and the largest syntheses and bitstreams
	$(BIN)/pytest -m sweep -v

figures: measurements  ## Writes the docs' tables and plot from the shipped measurements
	$(BIN)/python tests/figures.py

tables: $(INSTALLED)  ## Writes the RTL's Knuth-Yao tables and docs/registers.md
	$(BIN)/python tests/tables.py

$(INSTALLED): pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "ringsmith needs Python 3.11 or later: run make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	@echo "Installing ringsmith and its Python packages into .venv"
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable '.[dev]'
	@touch $@

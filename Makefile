PYTHON ?= python3
SCOPE ?= presets
BIN := .venv/bin
INSTALLED := .venv/installed

.PHONY: demo tls setup test test-all prove mutants leakage lint stale sweep measurements figures tables

demo: $(INSTALLED)  ## A file through a paper's scheme, then ML-KEM and ML-DSA: make demo [FILE=...]
	$(BIN)/ringsmith demo "$${FILE:-LICENSE}"
	@echo
	$(BIN)/python examples/standards.py
	@echo
	@echo 'Next: run ". .venv/bin/activate" and "ringsmith list", or pick a core in README.md under "Which core do I want?"'

tls: $(INSTALLED)  ## wolfSSL on the simulated engine shakes hands with OpenSSL, as client and as server
	$(BIN)/python scripts/tls.py build/tls

setup: $(INSTALLED)

test: $(INSTALLED)  ## Every core and every command, with the lint of the RTL
	$(BIN)/pytest -n auto --dist worksteal

test-all: $(INSTALLED)  ## The rest of what CI runs
	$(BIN)/pytest -n auto --dist worksteal -m thorough

prove: $(INSTALLED)  ## The other proofs and netlists, and then the mutants
	$(BIN)/pytest -n auto -m prove
	$(MAKE) mutants

mutants: $(INSTALLED)  ## The mutation run, on a fresh draw: make mutants [SEED=...]
	$(BIN)/python scripts/mutation.py $${SEED:+--seed "$$SEED"}

leakage: $(INSTALLED)  ## The masked ML-KEM in a million simulated traces
	$(BIN)/ringsmith leakage mlkem:set=512,masked=yes,preset=small --traces 1000000

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict src

stale: $(INSTALLED)  ## Lists the shipped measurements that lag: make stale [SCOPE=docs|all]
	$(BIN)/python scripts/measurements.py $(SCOPE) --check

measurements: $(INSTALLED)  ## Measures those anew: make measurements [SCOPE=...] [SCHEDULER=tcp://...]
	$(BIN)/python scripts/measurements.py $(SCOPE) $${SCHEDULER:+--scheduler "$$SCHEDULER"}

sweep: $(INSTALLED)  ## The presets' clock rates anew, and the largest syntheses and bitstreams
	$(BIN)/pytest -m sweep -v

figures: SCOPE = docs
figures: measurements  ## Writes the docs' tables and plot, and draws their waveforms
	$(BIN)/python scripts/figures.py
	$(BIN)/python scripts/waveforms.py

tables: $(INSTALLED)  ## Writes the derived RTL, all that follows from registers.rdl, and the reference pages
	$(BIN)/python scripts/tables.py

$(INSTALLED): pyproject.toml constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "ringsmith needs Python 3.11 or later: run make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	@echo "Installing ringsmith and its Python packages into .venv"
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable '.[dev]'
	@touch $@

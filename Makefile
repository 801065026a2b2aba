PYTHON ?= python3
BIN := .venv/bin

.PHONY: play web test collect check lint types firmware-types page-checks
.PHONY: screenshots assets media bench soak

# The simulator starts a Python for every boot, and each should find its bytecode cached.
export PYTHONDONTWRITEBYTECODE =

play: .venv/play.stamp
	$(BIN)/punto play $(ARGS)

web: .venv/play.stamp
	$(BIN)/punto web $(ARGS)

# Collecting the tests compiles them and what they import, which every worker would otherwise do.
# No test needs the threads that numpy would start for linear algebra.
test: .venv/dev.stamp
	$(MAKE) --jobs check collect
	OPENBLAS_NUM_THREADS=1 $(BIN)/pytest -n auto --dist worksteal $(ARGS)

# If this fails, the run itself says why.
collect: .venv/dev.stamp
	-$(BIN)/pytest --collect-only > /dev/null

check: lint types firmware-types page-checks

lint: .venv/dev.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports

types: .venv/dev.stamp
	$(BIN)/mypy

firmware-types: .venv/dev.stamp
	$(BIN)/mypy --config-file mypy-firmware.ini

page-checks: .venv/dev.stamp
	$(BIN)/python -m sim.web.check

screenshots: .venv/dev.stamp
	$(BIN)/pytest -n auto -k test_screenshots --punto-renew

assets: .venv/dev.stamp
	$(BIN)/python -m art.pack
	$(BIN)/python -m art.odds_table
	$(BIN)/python -m art.package

media: .venv/dev.stamp
	$(BIN)/python -m art.demo

bench: .venv/dev.stamp
	$(BIN)/python -m bench.firmware
	$(BIN)/python -m bench.browser
	$(BIN)/python -m bench.battery

soak: .venv/dev.stamp
	$(BIN)/python -m bench.soak $(ARGS)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Punto needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/play.stamp: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[micropython]"
	touch $@

# Compiling every module of every package takes longer than compiling the few that are used.
# The stubs get a folder of their own, as they would otherwise overwrite the real `requests`.
.venv/dev.stamp: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --no-compile --editable ".[dev]"
	$(BIN)/python -m pip install --quiet --upgrade --target .venv/stubs "micropython-esp32-stubs==1.29.*"
	touch $@ .venv/play.stamp

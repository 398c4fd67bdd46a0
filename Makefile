PYTHON ?= python3
BIN := .venv/bin

.PHONY: install demo test lint bench bench-heritage bench-authenticity calibrate calibrate-heritage calibrate-authenticity

install: .venv/installed

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable ".[dev]"
	touch $@

demo: install
	$(BIN)/capta demo

test: install
	$(BIN)/python -m pytest

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: bench-heritage bench-authenticity

bench-heritage: install
	$(BIN)/python -m benchmarks.speed

bench-authenticity: install
	$(BIN)/python -m benchmarks.debates.speed

calibrate: calibrate-heritage calibrate-authenticity

calibrate-heritage: install
	$(BIN)/python -m benchmarks.calibrate

calibrate-authenticity: install
	$(BIN)/python -m benchmarks.debates

PYTHON ?= python3
BIN := .venv/bin

.PHONY: install demo test lint bench bench-heritage bench-authenticity bench-reading bench-identity bench-explore bench-llms bench-workbench bench-withholding bench-ontologies train-general calibrate-languages train-heritage train-authenticity

install: .venv/installed

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable ".[dev]"
	$(BIN)/python -m compileall -q src
	touch $@

demo: install
	$(BIN)/capta demo

test: install
	$(BIN)/python -m pytest --numprocesses 2 --dist loadfile --no-loadscope-reorder

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: bench-heritage bench-authenticity bench-reading bench-identity bench-explore bench-llms bench-workbench bench-withholding bench-ontologies

bench-heritage: install
	$(BIN)/python -m benchmarks.reader.accuracy
	$(BIN)/python -m benchmarks.reader.owners
	$(BIN)/python -m benchmarks.reader.speed

bench-authenticity: install
	$(BIN)/python -m benchmarks.debates.accuracy
	$(BIN)/python -m benchmarks.reader.speed --debates 8000

bench-reading: install
	$(BIN)/python -m benchmarks.reading.dates
	$(BIN)/python -m benchmarks.reading.date_labels
	$(BIN)/python -m benchmarks.reading.encodings
	$(BIN)/python -m benchmarks.reading.types
	$(BIN)/python -m benchmarks.reading.scans
	$(BIN)/python -m benchmarks.reading.speed

bench-identity: install
	$(BIN)/python -m benchmarks.identity.names
	$(BIN)/python -m benchmarks.identity.scale

bench-explore: install
	$(BIN)/python -m benchmarks.explore.wording
	$(BIN)/python -m benchmarks.explore.ranking
	$(BIN)/python -m benchmarks.explore.speed

bench-llms: install
	$(BIN)/python -m benchmarks.llms
	$(BIN)/python -m benchmarks.peers

bench-workbench: install
	$(BIN)/python -m benchmarks.workbench

bench-withholding: install
	$(BIN)/python -m benchmarks.withholding

bench-ontologies: install
	$(BIN)/python -m benchmarks.ontologies.text2kg
	$(BIN)/python -m benchmarks.ontologies.curve
	$(BIN)/python -m benchmarks.ontologies.reviewer
	$(BIN)/python -m benchmarks.ontologies.ablations

calibrate-languages: install
	$(BIN)/python -m benchmarks.reading.languages

train-heritage: install
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable ".[train]"
	$(BIN)/python -m benchmarks.reader.train

train-authenticity: install
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable ".[train]"
	for stage in first second calibrate; do $(BIN)/python -m benchmarks.debates.train $$stage || exit; done

train-general: install
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable ".[train]"
	$(BIN)/python -m benchmarks.ontologies.train

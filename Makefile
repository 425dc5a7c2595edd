PYTHON ?= python3
BIN := .venv/bin

.PHONY: kit test lint bench gallery

kit: .venv/.installed
	$(BIN)/printkit kit

test: .venv/.installed-test
	$(BIN)/pytest -n auto

lint: .venv/.installed-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: .venv/.installed-bench
	$(BIN)/python -m benchmarks

gallery: .venv/.installed
	$(BIN)/python docs/make_gallery.py

.venv/.installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/.installed-%: .venv/.installed
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	touch $@

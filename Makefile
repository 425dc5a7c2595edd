PYTHON ?= python3
BIN := .venv/bin

.PHONY: kit site test test-browser lint lint-web bench gallery catalogues

kit: .venv/.installed
	$(BIN)/printkit kit

site: .venv/.installed node_modules/.installed
	rm -rf out/site
	$(BIN)/python -m printkit.studio.site out/site node_modules/pyodide

test: .venv/.installed-test
	$(BIN)/pytest -n auto

test-browser: site .venv/.installed-test .venv/.installed-browser
	PRINTKIT_BROWSER_TESTS=1 $(BIN)/pytest -n 2 --dist loadgroup tests/studio/browser

lint: .venv/.installed-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

lint-web: node_modules/.installed
	npm run lint

bench: .venv/.installed-bench
	$(BIN)/python -m benchmarks

gallery: .venv/.installed
	$(BIN)/python docs/make_gallery.py

catalogues: .venv/.installed
	$(BIN)/python -m tools.catalogues

.venv/.installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/.installed-%: .venv/.installed
	$(BIN)/python -m pip install --quiet --editable ".[$*]"
	touch $@

node_modules/.installed: package-lock.json
	npm ci --no-audit --no-fund
	touch $@

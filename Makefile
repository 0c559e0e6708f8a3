PYTHON ?= python3
BIN := .venv/bin
SITE_PORT ?= 8080
STATIC := src/palpite/web/static
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable
ON_WINDOWS := $(BIN)/python -m tools.windows.wine
IN_PARALLEL := --numprocesses auto --maxprocesses 4 --dist worksteal
BENCHMARKS ?= $(filter-out client solver,$(basename $(notdir $(wildcard benchmarks/*.py))))

# Tests start hundreds of processes, and each would compile the package anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run site site-files windows demo test test-slow test-windows bench format
.PHONY: lint lint-python lint-windows lint-web

run: .venv/installed
	$(BIN)/palpite $(ARGS)

demo: .venv/installed
	@$(BIN)/python -m tools.demo

site: site-files
	$(BIN)/python -m http.server --bind 127.0.0.1 --directory site $(SITE_PORT)

site-files: .venv/installed-site node_modules/installed
	$(BIN)/palpite site site --pyodide node_modules/pyodide $(ARGS)

windows: .venv/installed
	$(BIN)/python -m tools.system_packages wine xvfb
	$(ON_WINDOWS) -m tools.windows.build

test: .venv/installed-dev
	$(BIN)/python -m tools.system_packages chromium-shell node tk
	$(BIN)/pytest -m "not slow" $(IN_PARALLEL)

test-slow: .venv/installed-dev node_modules/installed
	$(BIN)/python -m tools.system_packages actionlint chromium-shell firefox102 hunspell postgresql python3.13 tk \
	  webkit xdotool xvfb
	$(BIN)/pytest -m slow $(IN_PARALLEL)

test-windows: windows
	$(ON_WINDOWS) -m pytest -m "not slow" --ignore tests/browser $(IN_PARALLEL)
	$(ON_WINDOWS) -m pytest tests/windows

# Each runs even if an earlier one misses its target. The solver's needs word lists: see its page.
bench: .venv/installed-dev
	$(BIN)/python -m tools.system_packages chromium
	@missed=0; for name in $(BENCHMARKS); do \
	  echo "== $$name"; $(BIN)/python -m benchmarks.$$name || missed=1; done; exit $$missed

# In three parts, which `make --jobs` runs side by side.
lint: lint-python lint-windows lint-web

lint-python: .venv/installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-windows: .venv/installed-dev
	$(BIN)/mypy --platform win32 --cache-dir .mypy_windows_cache

lint-web: node_modules/installed
	npx biome ci --error-on-warnings
	npx tsc
	npx stylelint '$(STATIC)/css/*.css'
	node tools/check_scripts.js $(STATIC)/js

format: .venv/installed-dev node_modules/installed
	$(BIN)/ruff format
	$(BIN)/ruff check --fix
	npx biome check --write

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || { \
	  echo "Palpite needs Python 3.11 or later. Install it, or name it: make PYTHON=python3.12"; exit 1; }
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || { \
	  echo "This Python cannot make virtual environments. On Debian or Ubuntu: apt install python3-venv"; exit 1; }
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) .
	@touch $@

.venv/installed-site: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) '.[site]'
	@touch $@ .venv/installed

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) '.[dev]'
	@touch $@ .venv/installed

node_modules/installed: package.json
	@command -v npm >/dev/null || { \
	  echo "This needs Node.js. On Debian or Ubuntu: apt install npm"; exit 1; }
	npm install --no-package-lock --no-audit --no-fund
	@touch $@

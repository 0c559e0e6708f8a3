PYTHON ?= python3
BIN := .venv/bin
SITE_PORT ?= 8080
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable
JS := $(BIN)/deno run --allow-all
NO_REGISTRY := { echo "Could not get packages from the npm registry. Check the connection."; exit 1; }
ON_WINDOWS := $(BIN)/python -m tools.windows.wine
IN_PARALLEL := --numprocesses auto --maxprocesses 4 --dist worksteal
BENCHMARKS ?= $(filter-out measuring solver,$(basename $(notdir $(wildcard benchmarks/*.py))))

# Tests start hundreds of processes, and each would compile the package anew.
unexport PYTHONDONTWRITEBYTECODE

# As pip does, trust the system's certificates too: a school's proxy may have its own.
export DENO_TLS_CA_STORE ?= mozilla,system
export DENO_NO_UPDATE_CHECK := 1

.PHONY: build run site site-files windows demo test test-slow test-windows bench format
.PHONY: lint lint-python lint-windows lint-web

# The browser's scripts and styles. pytest builds them too, each time that it starts.
build: .venv/installed node_modules/installed-build
	@$(JS) tools/build.js

run: build
	$(BIN)/palpite $(ARGS)

demo: build
	@$(BIN)/python -m tools.demo

site: site-files
	$(BIN)/python -m http.server --bind 127.0.0.1 --directory site $(SITE_PORT)

site-files: build node_modules/installed
	$(BIN)/palpite site site --pyodide node_modules/pyodide --deno $(BIN)/deno $(ARGS)

windows: .venv/installed
	$(BIN)/python -m tools.system_packages wine xvfb
	$(ON_WINDOWS) -m tools.windows.build

test: .venv/installed-dev node_modules/installed
	$(BIN)/python -m tools.system_packages chromium-shell tk
	$(BIN)/pytest -m "not slow" $(IN_PARALLEL)

test-slow: .venv/installed-dev node_modules/installed
	$(BIN)/python -m tools.system_packages actionlint chromium-shell firefox102 hunspell pgbouncer postgresql \
	  python3.13 tk webkit xdotool xvfb
	$(BIN)/pytest -m slow $(IN_PARALLEL)

test-windows: windows
	$(ON_WINDOWS) -m pytest -m "not slow" --ignore tests/browser $(IN_PARALLEL)
	$(ON_WINDOWS) -m pytest tests/windows

# Each runs even if an earlier one misses its target. The solver's needs word lists: see its page.
bench: build .venv/installed-dev node_modules/installed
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
	$(JS) npm:@biomejs/biome ci --error-on-warnings
	$(JS) npm:typescript/tsc
	$(JS) npm:stylelint 'src/**/static/**/*.css'
	$(JS) tools/check_scripts.js

format: .venv/installed-dev node_modules/installed
	$(BIN)/ruff format
	$(BIN)/ruff check --fix
	$(JS) npm:@biomejs/biome check --write

# The pinned packages have wheels for these versions alone.
$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(not (3, 11) <= sys.version_info[:2] <= (3, 15))' 2>/dev/null || { \
	  echo "Palpite needs Python 3.11 to 3.15. Install one, or name it: make run PYTHON=python3.13"; exit 1; }
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || { \
	  echo "This Python cannot make virtual environments. On Debian or Ubuntu: apt install python3-venv"; exit 1; }
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) . deno
	@touch $@

.venv/installed-dev: .venv/installed
	$(INSTALL) '.[dev]'
	@touch $@

node_modules/installed-build: package.json | .venv/installed
	@$(BIN)/deno install --quiet --prod || $(NO_REGISTRY)
	@touch $@

node_modules/installed: node_modules/installed-build
	@$(BIN)/deno install --quiet || $(NO_REGISTRY)
	@touch $@

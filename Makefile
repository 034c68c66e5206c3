PYTHON ?= python3
BIN := .venv/bin

export NO_MKDOCS_2_WARNING := 1

.PHONY: serve build test lint bench engines browser

serve: .venv/installed
	$(BIN)/mkdocs serve

build: .venv/installed
	$(BIN)/mkdocs build

test: build browser
	VALLE_SITE=public OPENBLAS_NUM_THREADS=1 OMP_NUM_THREADS=1 $(BIN)/pytest -q -n 2 --dist loadfile

lint: .venv/installed node_modules/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npm run --silent lint
	npm run --silent spell

# `make bench PARTS="start lessons"` runs only those parts.
bench: build browser
	VALLE_SITE=public PYTHONPATH=tests $(BIN)/python -m bench $(PARTS)

# Firefox and WebKit, in a network namespace that has only loopback. See docs/browsers.md.
engines: build
	$(BIN)/python -m pip install --quiet --constraint requirements.lock --editable ".[engines]"
	VALLE_SITE=public SE_OFFLINE=true unshare --map-root-user --net sh -c \
		'ip link set lo up && xvfb-run -a $(BIN)/pytest -q tests/engines -k "$(ONLY)"'

browser: .venv/installed
	$(BIN)/python tests/support/chromium.py

.venv/installed: pyproject.toml requirements.lock
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --constraint requirements.lock --editable ".[dev]"
	touch $@

node_modules/installed: package.json package-lock.json
	npm ci --no-audit --no-fund
	touch $@

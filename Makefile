PYTHON ?= python3
BIN := .venv/bin

.PHONY: serve test lint bench browser prerequisites

serve: .venv/.site  ## Serve the site; PORT=8001 chooses the port
	$(BIN)/wfrp-phases serve $(if $(PORT),--port $(PORT))

test: lint browser  ## Lint, types, unit and browser tests
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile

lint: .venv/.checks node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	npx biome check --error-on-warnings
	npx tsc

bench: browser  ## Every speed target; AREA=startup runs one area
	PYTHONPATH=tests $(BIN)/python -m bench $(AREA)

browser: .venv/.checks
	@$(BIN)/python tests/harness/chromium.py || $(BIN)/playwright install --with-deps chromium \
	  || { echo "The tests need Chromium or Chrome: install one, or set WFRP_CHROMIUM to its path."; exit 1; }

prerequisites:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
	  || { echo "This needs Python 3.11 or later: install it, or name it with PYTHON=."; exit 1; }
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null \
	  || { echo "This needs Python's venv module: install the python3-venv package."; exit 1; }
	@node -e 'process.exit(+(parseInt(process.versions.node) < 20))' 2>/dev/null && command -v npm >/dev/null \
	  || { echo "This needs Node.js 20 or later, with npm: install it from nodejs.org."; exit 1; }

.venv/.site: pyproject.toml requirements.txt | prerequisites
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --constraint requirements.txt --editable .
	@touch $@

.venv/.checks: .venv/.site
	$(BIN)/pip install --quiet --disable-pip-version-check --constraint requirements.txt --editable '.[checks]'
	@touch $@

node_modules/.package-lock.json: package-lock.json | prerequisites
	npm ci --ignore-scripts --no-audit --no-fund

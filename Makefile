PYTHON ?= python3
BIN := .venv/bin
COMPILED := $(patsubst %.po,%.mo,$(wildcard haru_site/locale/*/LC_MESSAGES/*.po))
PYTEST := pytest --numprocesses=2 --dist=loadfile --no-loadscope-reorder

.PHONY: run dev test test-js test-sqlite test-postgresql test-lowest lint types messages catalogs system-packages

# Serves the site. Options go in ARGS: make run ARGS="--port 8080"
run: .venv/installed $(COMPILED)
	@exec $(BIN)/haru serve $(ARGS)

# Serves the sources as they are, reloads when they change, and keeps its data in .dev/.
# Another port: make dev ARGS=8080
dev: export HARU_DATA_DIR = $(CURDIR)/.dev
dev: .venv/installed $(COMPILED)
	@$(BIN)/haru migrate --verbosity=0
	@exec $(BIN)/django-admin runserver --settings=tools.dev.settings --nostatic $(ARGS)

test: test-sqlite test-js test-postgresql

test-js: node_modules/.package-lock.json
	npm test

test-sqlite test-postgresql: test-%: .venv/installed-dev node_modules/.package-lock.json $(COMPILED)
	TEST_DATABASE=$* $(BIN)/$(PYTEST)

# The Python tests, on the lowest version of each package that pyproject.toml allows.
test-lowest: .lowest/installed node_modules/.package-lock.json $(COMPILED) | system-packages
	.lowest/bin/$(PYTEST)
	TEST_DATABASE=postgresql .lowest/bin/$(PYTEST)

lint: .venv/installed-dev node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	npm run lint

types: .venv/installed-dev node_modules/.package-lock.json
	$(BIN)/mypy
	npm run types

# Brings the catalogs of every language in settings.LANGUAGES up to date with the source.
messages: export HARU_DATA_DIR = $(CURDIR)/.dev
messages: .venv/installed
	DJANGO_SETTINGS_MODULE=haru_site.settings $(BIN)/python -m tools.messages
	@$(MAKE) --silent catalogs

catalogs: $(COMPILED)

system-packages:
	@.ci/system-packages

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Haru Solitaire needs Python 3.11 or later: make run PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

# Babel compiles the catalogs, which in a checkout change with every pull.
.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable . babel
	@touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev,solver]'
	@touch $@

.lowest/installed: pyproject.toml | .venv/installed
	$(PYTHON) -m venv --clear .lowest
	$(BIN)/python -m tools.lowest > .lowest/constraints.txt
	PIP_CONSTRAINT=$(CURDIR)/.lowest/constraints.txt \
		.lowest/bin/pip install --quiet --disable-pip-version-check --editable '.[dev,solver]'
	@touch $@

node_modules/.package-lock.json: package-lock.json | system-packages
	npm ci --no-audit --no-fund

%.mo: %.po | .venv/installed
	$(BIN)/pybabel --quiet compile --locale=$(word 3,$(subst /, ,$<)) --input-file=$< --output-file=$@

PYTHON ?= $(shell for name in python3 python3.12 python3.11 python; do \
	$$name -c 'import sys; sys.exit(sys.version_info[:2] not in ((3, 11), (3, 12)))' 2>/dev/null \
	&& echo $$name && break; done)
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
READY := .venv/.ready
TOOLS := .ci/toolchain
# Into the environment of the Python that follows. CI names uv, which takes a tenth of the time.
install = $(if $(UV),$(UV) pip install --python $(1),$(1) -m pip install) --quiet --constraint constraints.txt

.PHONY: setup demo test test-fast test-long lint docs toolchain wheels portable

setup: $(READY)

$(READY): pyproject.toml constraints.txt setup.py $(wildcard loaders/formats/native/*)
	@test -n "$(PYTHON)" || { echo "Python 3.11 or 3.12 is needed. Name it: make PYTHON=/path/to/python"; exit 1; }
	test -d .venv || $(PYTHON) -m venv .venv
	$(call install,$(BIN)/python) --editable ".[dev]"
	touch $@

demo: $(READY)
	$(BIN)/python -m loaders demo

test: $(READY)
	$(BIN)/python -m pytest -n auto --maxprocesses 4 --dist loadgroup -m "not long" $(ARGS)

test-long: $(READY)
	$(BIN)/python -m pytest -n auto --maxprocesses 4 --dist loadgroup -m long $(ARGS)

test-fast: $(READY)
	$(BIN)/python -m pytest -n auto --maxprocesses 4 --dist loadgroup -m "not long and not dbt and not services and not wine and not browser and not embeddings" $(ARGS)

# sqlfluff compiles with dbt, which opens a lake: give it one of its own.
lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	SUSLAKE_DIR=target/lint DBT_TARGET_PATH=target/lint $(BIN)/sqlfluff lint models analyses

docs: $(READY)
	$(BIN)/python -m loaders datasets --markdown > docs/datasets.md

# Apart from .venv, because Zig takes 300 MB and only the wheels and the ZIP need it.
toolchain: $(TOOLS)/.ready

$(TOOLS)/.ready: constraints.txt
	test -d $(TOOLS) || $(PYTHON) -m venv $(TOOLS)
	$(call install,$(TOOLS)/bin/python) build distlib "setuptools>=77" uv wheel ziglang
	touch $@

wheels: toolchain
	$(TOOLS)/bin/python .ci/wheels.py $(ARGS)

portable: toolchain
	$(TOOLS)/bin/python .ci/portable.py $(ARGS)

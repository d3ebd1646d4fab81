# Every target sets up what it needs, in a virtual environment of its own.
PYTHON ?= python3
PYTEST_FLAGS ?= -q -n auto
BIN := $(if $(filter Windows_NT,$(OS)),Scripts,bin)
UNIT_TESTS := tests --ignore tests/conformance --ignore tests/frameworks

.PHONY: demo test compiled conformance frameworks lint docs benchmark extension clean

# The example has a bug, so the status that is wanted is 1.
demo: .venv-demo/ready
	.venv-demo/$(BIN)/shapecheck check examples/lenet; test $$? -eq 1

test: .venv-test/ready .venv-oldest-mypy/ready .venv-sources/ready
	.venv-test/$(BIN)/python -m pytest $(PYTEST_FLAGS) $(UNIT_TESTS) --ignore tests/compiled
	.venv-oldest-mypy/$(BIN)/python -m pytest -q --noconftest tests/test_cli_mypy.py

# Compiled functions have no docstrings. -P keeps the checkout's own source off the path.
compiled: .venv-compiled/ready .venv-sources/ready
	.venv-compiled/$(BIN)/python -m pip install --quiet --no-deps --force-reinstall .
	.venv-compiled/$(BIN)/python -P -m pytest $(PYTEST_FLAGS) $(UNIT_TESTS) --ignore tests/test_cli_install.py \
		--deselect tests/test_rules_page.py::test_the_page_names_exactly_what_is_public

conformance: .venv-conformance/ready
	.venv-conformance/$(BIN)/python -m pytest $(PYTEST_FLAGS) tests/conformance

# Several gigabytes, so it is no part of `.ci/run`.
frameworks: .venv-frameworks/ready
	.venv-frameworks/$(BIN)/python -m pytest $(PYTEST_FLAGS) tests/frameworks

lint: .venv-lint/ready
	.venv-lint/$(BIN)/ruff check
	.venv-lint/$(BIN)/ruff format --check
	.venv-lint/$(BIN)/mypy
	.venv-lint/$(BIN)/lint-imports

docs: .venv-demo/ready
	.venv-demo/$(BIN)/shapecheck explain --all > docs/codes.md
	.venv-demo/$(BIN)/python -m shapecheck.libraries.catalogue > docs/operations.md

benchmark:
	$(PYTHON) benchmarks/speed.py

# dist/shapecheck.vsix, for VS Code. It needs Node.js 20 or later.
extension:
	mkdir -p dist
	cd plugins/vscode && npm install --silent && npm run --silent package

clean:
	rm -rf .venv-* build dist *.egg-info .shapecheck_cache

.venv-sources/ready: pyproject.toml .venv-test/ready
	rm -rf .venv-sources
	.venv-test/$(BIN)/python -m pip install --quiet --no-deps --no-compile --target .venv-sources --group sources
	touch $@

# All but the demo's environment also get the dependency group of the same name.
.venv-%/ready: pyproject.toml
	$(PYTHON) -m venv .venv-$*
	.venv-$*/$(BIN)/python -m pip install --quiet 'pip>=25.1'
	PYTHONWARNINGS=ignore .venv-$*/$(BIN)/python -m pip install --quiet --editable . $(if $(filter-out demo,$*),--group $*)
	touch $@
